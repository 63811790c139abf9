import itertools

import pytest

from kg.index.importer import import_dumps
from kg.sources import dump_files
from tests.index.dumps import save


@pytest.fixture
def imported(tmp_path):
    """Import a dump's content, and SQL tables given by name, into a fresh index."""
    numbers = itertools.count()

    def run(content, name="wiki.xml", **tables):
        folder = tmp_path / f"import{next(numbers)}"
        folder.mkdir()
        save(folder / name, content)
        for table, text in tables.items():
            save(folder / f"enwiki-20260101-{table}.sql.gz", text)
        return import_dumps(folder, folder / "index", workers=1)

    return run


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(dump_files, "PIECE_BYTES", 50_000)
