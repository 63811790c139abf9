"""Sort the files that a user names into XML dumps and SQL tables, and cut them into pieces for workers."""

import bz2
import glob
import gzip
import logging
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal, cast

from kg.errors import InputError
from kg.sources import dump_bzip2

PIECE_BYTES = 8_000_000
"""Text in one piece: under a second's work, so that workers finish together and an interruption loses little."""
_FULL_BLOCK, _SHORT_BLOCK = 900_000, 100_000
"""The text in a bzip2 block, and the least that is assumed of a stream's last one."""
OPENING_BYTES = 200_000
"""Far more than any siteinfo or CREATE TABLE."""
_ARCHIVES = (b"7z\xbc\xaf", b"PK\x03\x04", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")
_XML_NAME = re.compile(r"\.xml(-p\d+p\d+)?(\.(bz2|gz|7z))?$")
_OTHER_XML = re.compile(r"-(stub-(articles|meta)|pages-logging|abstract)[^/]*$|-rss\.xml$")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Piece:
    """A stretch of a file, cut anywhere. Bzip2 stays compressed until a worker reads it."""

    file: str
    offset: int
    content: bytes | tuple[dump_bzip2.Block, ...]

    def chunks(self) -> Iterator[bytes]:
        if isinstance(self.content, bytes):
            yield self.content
            return
        try:
            yield from map(dump_bzip2.Block.decode, self.content)
        except dump_bzip2.Corrupt as error:
            raise damaged(self.file, f"after byte {self.offset:,}: {error}") from error


@dataclass(frozen=True)
class DumpFile:
    path: Path
    compression: Literal["bz2", "gz"] | None

    @classmethod
    def at(cls, path: Path) -> "DumpFile":
        with path.open("rb") as file:
            magic = file.read(8)
        return cls(path, "bz2" if magic.startswith(b"BZh") else "gz" if magic.startswith(b"\x1f\x8b") else None)

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    def identity(self) -> tuple[object, ...]:
        """Changes whenever the content may have. No tool can set the last of these times back."""
        status = self.path.stat()
        return str(self.path.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns

    @contextmanager
    def open(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """Yield the content, and the raw file, whose position shows progress."""
        with self.path.open("rb") as raw:
            try:
                opener = {"bz2": bz2.open, "gz": gzip.open, None: lambda file: file}[self.compression]
                yield cast("IO[bytes]", opener(raw)), raw  # type: ignore[operator]
            except (EOFError, zlib.error, OSError) as error:
                if getattr(error, "errno", None):
                    raise
                raise damaged(self.path, f"near byte {raw.tell():,}") from error

    def opening(self) -> bytes:
        with self.open() as (content, _):
            return content.read(OPENING_BYTES)

    def check_end(self) -> None:
        """Refuse an unfinished bzip2 download now, not hours into the import."""
        if self.compression == "bz2":
            with self.path.open("rb") as file:
                file.seek(max(self.size - 16, 0))
                if not dump_bzip2.ends_whole(file.read()):
                    raise damaged(self.path, f"it stops at byte {self.size:,}")

    def pieces(self) -> Iterator[tuple[Piece, int]]:
        """Yield each piece with the number of the file's bytes that it stands for."""
        offset = 0
        for content, reached in self._blocks() if self.compression == "bz2" else self._texts():
            yield Piece(str(self.path), offset, content), reached - offset
            offset = reached

    def _texts(self) -> Iterator[tuple[bytes, int]]:
        with self.open() as (content, raw):
            while data := content.read(PIECE_BYTES):
                yield data, raw.tell()

    def _blocks(self) -> Iterator[tuple[tuple[dump_bzip2.Block, ...], int]]:
        """Pieces go by blocks, not by compressed bytes, so they stay small however well the text compresses."""
        batch, text, reached = [], 0, 0
        with self.path.open("rb") as file:
            try:
                for block in dump_bzip2.blocks(file):
                    batch.append(block)
                    reached += len(block.data)
                    text += _FULL_BLOCK if block.full else max(_SHORT_BLOCK, 4 * len(block.data))
                    if text >= PIECE_BYTES:
                        yield tuple(batch), reached
                        batch, text = [], 0
            except dump_bzip2.Corrupt as error:
                raise damaged(self.path, f"after byte {reached:,}: {error}") from error
        if batch:
            yield tuple(batch), reached


def damaged(file: object, where: str) -> InputError:
    return InputError(f"{file} is truncated or corrupt ({where}); download it again.")


def find_dumps(sources: Sequence[str | Path]) -> tuple[list[DumpFile], list[DumpFile]]:
    """Return the XML dumps and the SQL dumps among files, folders and patterns, each in order of name.

    What else a download folder holds (checksums, a multistream index) is passed over. A file that is named like a
    dump and is none is an error, because leaving out a shard would lose pages without a word.
    """
    paths = {path.resolve(): path for source in sources for path in _expand(Path(source))}
    found: dict[str | None, list[DumpFile]] = {"xml": [], "sql": [], None: []}
    for path in sorted(paths.values(), key=lambda path: (path.name, path)):
        file = DumpFile.at(path)
        found[None if len(paths) > 1 and _OTHER_XML.search(path.name) else _kind(file)].append(file)
    if not found["xml"]:
        names = ", ".join(map(str, sources[:3])) or "the sources"
        raise InputError(f"There is no MediaWiki XML dump in {names}; give a pages-articles file or an export.")
    if found[None]:
        log.info("Passing over what holds no pages: %s.", listed([file.path.name for file in found[None]]))
    return found["xml"], found["sql"]


def listed(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _expand(source: Path) -> list[Path]:
    if source.is_dir():
        return [path for path in source.iterdir() if path.is_file() and not path.name.startswith(".")]
    if source.is_file():
        return [source]
    if source.exists():
        raise InputError(f"{source} is a pipe or a device; save the dump as a file, which may stay compressed.")
    if source.parts[0].lower() in ("http:", "https:"):
        raise InputError("Dumps are read from disk, not from a URL; download them, or give `kg build` a wiki's URL.")
    if matches := [Path(name) for name in glob.glob(str(source)) if Path(name).is_file()]:
        return matches
    raise InputError(
        f"{source} does not exist; give a dump, a folder of dumps, an index, or a wiki's URL with https://."
    )


def _kind(file: DumpFile) -> str | None:
    opening, name = file.opening(), file.path.name
    if re.match(rb"(\xef\xbb\xbf)?\s*<", opening) and re.search(rb"<mediawiki[\s>/]", opening):
        return "xml"
    if re.search(rb"(?m)^(CREATE TABLE|INSERT INTO) ", opening):
        return "sql"
    if not _XML_NAME.search(name) and not re.search(r"\.sql(\.gz|\.bz2)?$", name):
        return None
    if not opening.strip():
        raise InputError(f"{file.path} is empty; download it again.")
    if opening.startswith(_ARCHIVES):
        raise InputError(f"{file.path} is an archive of a kind that is not read; unpack it, or use the .bz2 dump.")
    if opening.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError(f"{file.path} is in UTF-16, which MediaWiki does not write; save it as UTF-8.")
    raise InputError(f"{file.path} does not start as a MediaWiki dump does; download or export it again.")
