"""Build a SKOS taxonomy with members from a tagged collection or from Wikipedia.

Names are imported on first use, so that `import kg` and `kg --help` load nothing heavy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kg.errors import InputError, KgError, ServiceError

if TYPE_CHECKING:
    from kg.api import Export, build

__version__ = "0.1.0"
__all__ = ["Export", "InputError", "KgError", "ServiceError", "build"]

_HOMES = {
    "Export": "kg.api",
    "build": "kg.api",
    "diff": "kg.export.diff",
    "init": "kg.starter",
    "push": "kg.rdf.push",
    "serve": "kg.rdf.serve.app",
    "check": "kg.rdf.check",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'kg' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
