"""The files of an index folder. A manifest, replaced last, names the one set of tables that is current."""

import hashlib
import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from kg.errors import InputError
from kg.files import flush, replacing
from kg.sources.pages import Site

VERSION = 1
MANIFEST = "kg-index.json"
LOCK = ".kg-lock"
WORK = "kg-work"
"""Holds what an unfinished import has done so far."""
SCRATCH = "kg-scratch"
"""Holds the tables that the final joins spill to disk."""
_OWN_FOLDER = re.compile(rf"{WORK}|{SCRATCH}|kg-tables-[0-9a-f]{{16}}")
_OWN_FILE = re.compile(r"\.?[a-z0-9_]+-\d{6,}\.(parquet|json)(\.[0-9a-f]{32}\.part)?")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Manifest:
    key: str
    """A digest of what the index was made from."""
    site: Site
    hypernyms: str
    sources: list[str]
    missing_signals: list[str]
    counts: dict[str, int] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    """The first few pages that could not be read, each with the reason."""
    files: dict[str, int] = field(default_factory=dict)
    """How many files each table has."""

    def tables(self, folder: Path) -> Path:
        return folder / f"kg-tables-{self.key}"

    def write(self, folder: Path) -> None:
        with replacing(folder / MANIFEST) as path:
            path.write_text(json.dumps({"version": VERSION, **asdict(self)}, ensure_ascii=False, indent=1), "utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        if not path.is_file():
            if (folder / WORK).is_dir():
                raise InputError(f"The import into {folder} did not finish; run the same `kg import` again to resume.")
            raise InputError(f"{folder} is not an index; make one with `kg import DUMP -o {folder}`.")
        try:
            stored: dict[str, Any] = json.loads(path.read_bytes())
            if (version := stored.pop("version")) != VERSION:
                raise InputError(f"{folder} is an index of version {version}, not {VERSION}; import the dumps again.")
            site = stored.pop("site")
            site["namespaces"] = {int(key): name for key, name in site["namespaces"].items()}
            return cls(site=Site(**site), **stored)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f"{path} is damaged; import the dumps again.") from error


def is_index(path: Path) -> bool:
    """Whether the path is an index folder, finished or not."""
    return (path / MANIFEST).is_file() or (path / WORK).is_dir()


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]


def numbered(folder: Path, name: str, number: int, suffix: str = "parquet") -> Path:
    return folder / f"{name}-{number:06}.{suffix}"


def scan(paths: list[Path]) -> pl.LazyFrame:
    return pl.scan_parquet(paths, glob=False, hive_partitioning=False)


class Table:
    """A table on disk that grows by one file at a time, so that it never has to fit in memory."""

    def __init__(self, folder: Path, name: str, *, row_group: int = 65_536) -> None:
        self.folder, self.name, self.row_group = folder, name, row_group
        self.paths: list[Path] = []
        self.rows = 0

    def add(self, frame: pl.DataFrame) -> None:
        if self.paths and frame.is_empty():
            return
        self.folder.mkdir(exist_ok=True)
        self.paths.append(numbered(self.folder, self.name, len(self.paths)))
        frame.rechunk().write_parquet(self.paths[-1], compression_level=1, row_group_size=self.row_group)
        self.rows += frame.height

    def scan(self) -> pl.LazyFrame:
        return scan(self.paths)

    def frames(self) -> Iterator[pl.DataFrame]:
        return (scan([path]).collect() for path in self.paths)

    def flush(self) -> None:
        for path in self.paths:
            flush(path)


def lookup(table: pl.LazyFrame, key: str, values: pl.Series) -> pl.DataFrame:
    """Stream through a table of any size and keep the rows whose key is one of the values."""
    values = values.drop_nulls().unique()
    if values.is_empty():
        return table.head(0).collect()
    if values.dtype.is_integer():  # Lets whole files be passed over by their statistics.
        table = table.filter(pl.col(key).is_between(values.min(), values.max()))
    return table.filter(pl.col(key).is_in(values.implode())).collect(engine="streaming")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder, and wait until no other process is writing an index in it."""
    from filelock import FileLock, Timeout

    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; name a folder for the index.")
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        log.info("Waiting for another import into %s.", folder)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def clear(folder: Path) -> None:
    """Remove one of an index's subfolders. A file that someone else put there stays, and the folder with it."""
    if folder.is_dir() and not folder.is_symlink():
        for path in folder.iterdir():
            if _OWN_FILE.fullmatch(path.name):
                path.unlink()
        with suppress(OSError):
            folder.rmdir()


def tidy(folder: Path, keep: Path | None = None) -> None:
    """Remove all work and all tables from an index folder, except the tables to keep."""
    for path in folder.iterdir():
        if path != keep and _OWN_FOLDER.fullmatch(path.name):
            clear(path)
