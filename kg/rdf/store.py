"""An embedded Oxigraph store over an export. A large one is kept on disk, so that a second query starts at once."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyoxigraph
from pyoxigraph import RdfFormat, Store

from kg.errors import InputError
from kg.files import cache_folder
from kg.folder import ExportFolder
from kg.progress import step

_SMALL = 1_000_000  # bytes of Turtle that load into memory faster than a store on disk opens
_KEPT = 4  # stores in the cache


@contextmanager
def parsing(file: Path) -> Iterator[None]:
    """Turn the parser's complaint into one that names the file."""
    try:
        yield
    except SyntaxError as error:
        raise InputError(f"{file} is not valid Turtle ({error.msg}); build the export again.") from None


def open_store(folder: Path) -> Store:
    """Return a store with every Turtle file of the export in its default graph."""
    if saved := saved_store(folder):
        return Store.read_only(str(saved))
    return _load(Store(), ExportFolder(folder).rdf_files())


def saved_store(folder: Path) -> Path | None:
    """Return the cached store of the export as it is now, loading it if need be; None for a small export."""
    files = ExportFolder(folder).rdf_files()
    stats = [file.stat() for file in files]
    if sum(stat.st_size for stat in stats) < _SMALL:
        return None
    identity = [pyoxigraph.__version__, folder.resolve(), [(s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats]]
    cache = cache_folder("stores")
    saved = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:24]
    if not saved.exists():
        from filelock import FileLock

        with FileLock(cache / "lock"), step("Loading the export"):
            if not saved.exists():
                _save(files, saved)
    saved.touch()
    return saved


def _save(files: Sequence[Path], saved: Path) -> None:
    loading = saved.with_name("loading")
    shutil.rmtree(loading, ignore_errors=True)
    others = sorted((path for path in saved.parent.iterdir() if path.is_dir()), key=lambda path: path.stat().st_mtime)
    for stale in others[: 1 - _KEPT]:
        shutil.rmtree(stale.rename(loading))  # renamed first, so that half a store is never found under its name
    _load(Store(loading), files).flush()
    loading.rename(saved)


def _load(store: Store, files: Sequence[Path]) -> Store:
    for file in files:
        with parsing(file):
            store.bulk_load(path=file, format=RdfFormat.TURTLE)
    return store
