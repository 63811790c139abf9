"""Build a SKOS taxonomy with members from a tagged collection or from Wikipedia.

Names are imported on first use, so that `import kg` and `kg --help` load nothing heavy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kg.errors import InputError, KgError, ServiceError

if TYPE_CHECKING:
    from kg.api import Export, build
    from kg.classify import match_names, suggest_scope
    from kg.evaluation import evaluate
    from kg.export.diff import diff
    from kg.index.importer import import_dumps
    from kg.index.lines import extract_articles
    from kg.index.reader import Index
    from kg.rdf.check import check
    from kg.rdf.push import push
    from kg.rdf.serve.app import serve
    from kg.report.explain import explain
    from kg.report.similar import similar
    from kg.review import Review
    from kg.starter import init

__version__ = "0.1.0"
__all__ = [
    "Export",
    "Index",
    "InputError",
    "KgError",
    "Review",
    "ServiceError",
    "build",
    "check",
    "diff",
    "evaluate",
    "explain",
    "extract_articles",
    "import_dumps",
    "init",
    "match_names",
    "push",
    "serve",
    "similar",
    "suggest_scope",
]

_HOMES = {
    "Export": "kg.api",
    "Index": "kg.index.reader",
    "Review": "kg.review",
    "build": "kg.api",
    "check": "kg.rdf.check",
    "diff": "kg.export.diff",
    "evaluate": "kg.evaluation",
    "explain": "kg.report.explain",
    "extract_articles": "kg.index.lines",
    "import_dumps": "kg.index.importer",
    "init": "kg.starter",
    "match_names": "kg.classify",
    "push": "kg.rdf.push",
    "serve": "kg.rdf.serve.app",
    "similar": "kg.report.similar",
    "suggest_scope": "kg.classify",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'kg' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
