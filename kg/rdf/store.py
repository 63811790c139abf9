"""An embedded Oxigraph store over an export. A large one is kept on disk, so that a second query starts at once."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from mmap import ACCESS_READ, mmap
from pathlib import Path

import pyoxigraph
from pyoxigraph import RdfFormat, Store

from kg.errors import InputError
from kg.files import cached
from kg.folder import ExportFolder
from kg.progress import step

_SMALL = 1_000_000  # bytes of Turtle that load into memory faster than a store on disk opens
_PIECE = 12_000_000  # bytes; smaller pieces load no faster
_MOST_PIECES, _MOST_THREADS = 32, 4  # each piece adds files that a query must search, and each thread takes memory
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
    store = Store()
    for file in ExportFolder(folder).rdf_files():
        _load(store, file)
    return store


def saved_store(folder: Path) -> Path | None:
    """Return the cached store of the export as it is now, loading it if need be; None for a small export."""
    files = ExportFolder(folder).rdf_files()
    stats = [file.stat() for file in files]
    if sum(stat.st_size for stat in stats) < _SMALL:
        return None
    identity = [pyoxigraph.__version__, folder.resolve(), [(s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats]]
    return cached("stores", identity, lambda saved: _fill(Store(saved), ExportFolder(folder)), keep=_KEPT)


def _fill(store: Store, export: ExportFolder) -> None:
    """Load on every core. Oxigraph gives a file one thread, so files are cut into pieces."""
    files = sorted(export.rdf_files(), key=lambda file: -file.stat().st_size)
    size = max(_PIECE, sum(file.stat().st_size for file in files) // _MOST_PIECES)
    with step("Loading the export"), ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        jobs = [
            pool.submit(_load, store, file, piece)
            for file in files
            for piece in (_pieces(file, size) if file.stat().st_size > size and export.is_as_built(file) else [None])
        ]
    for job in jobs:
        job.result()
    store.flush()


def _pieces(file: Path, size: int) -> list[tuple[slice, slice]]:
    """The prefixes, and each run of whole subjects. In our own Turtle only a subject starts a line with "<"."""
    with open(file, "rb") as stream, mmap(stream.fileno(), 0, access=ACCESS_READ) as text:
        starts = sorted({found + 1 for at in range(0, len(text), size) if (found := text.find(b"\n<", at)) >= 0})
        return [(slice(starts[0]), slice(*ends)) for ends in pairwise([*starts, len(text)])]


def _load(store: Store, file: Path, piece: tuple[slice, slice] | None = None) -> None:
    with parsing(file):
        if piece is None:
            store.bulk_load(path=file, format=RdfFormat.TURTLE)
            return
        with open(file, "rb") as stream, mmap(stream.fileno(), 0, access=ACCESS_READ) as text:
            store.bulk_load(text[piece[0]] + text[piece[1]], RdfFormat.TURTLE)
