"""Hold a corpus's text until it is needed: in memory if it is small, and else on disk."""

import io
import os
import tempfile
import weakref
from collections.abc import Iterator
from typing import IO

import polars as pl

from kg.files import cache_folder

# Enough that most corpora never touch the disk.
IN_MEMORY = 2**28


class Spool:
    """Tables that can be read back any number of times. The file has no name, so nothing outlives the process."""

    def __init__(self) -> None:
        self._held: list[pl.DataFrame] = []
        self._size = 0.0
        self._file: IO[bytes] | None = None
        self._places: list[tuple[int, int]] = []

    def add(self, batch: pl.DataFrame) -> None:
        self._held.append(batch)
        self._size += batch.estimated_size()
        while self._size > IN_MEMORY and self._held:
            self._write(self._held.pop(0))

    def _write(self, batch: pl.DataFrame) -> None:
        if self._file is None:
            self._file = tempfile.TemporaryFile(dir=cache_folder("text"))  # noqa: SIM115
            weakref.finalize(self, self._file.close)
        packed = io.BytesIO()
        batch.write_ipc(packed, compression="lz4")
        self._places.append((self._file.seek(0, os.SEEK_END), self._file.write(packed.getbuffer())))

    def __iter__(self) -> Iterator[pl.DataFrame]:
        yield from self._held
        for start, size in self._places:
            assert self._file
            self._file.seek(start)
            yield pl.read_ipc(self._file.read(size))
