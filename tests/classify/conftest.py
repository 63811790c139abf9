import pytest

from kg.classify import classify
from kg.index.importer import import_dumps
from kg.index.scope import find_scope
from kg.settings import Settings
from kg.sources.examples import Example
from tests.classify import wiki
from tests.support import write_dump


@pytest.fixture(scope="session")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classify")
    return import_dumps(write_dump(folder / "wiki.xml", wiki.pages()), folder / "index", workers=1)


@pytest.fixture(scope="session")
def run(index):
    """Classify from names of languages, or from examples."""

    def classified(examples, roots=(), **settings):
        examples = [
            Example(given, "language", place=f"line {number}") if isinstance(given, str) else given
            for number, given in enumerate(examples, 1)
        ]
        return classify(index, find_scope(index, roots, 8), examples, Settings(**settings))

    return classified
