"""From a path to bytes or text, whatever the compression and the encoding."""

import bz2
import gzip
import io
import logging
import lzma
import math
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Any, AnyStr

from kg.errors import InputError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

log = logging.getLogger(__name__)

# What has to be read in one piece needs several times its size in memory.
MAX_WHOLE = 2**29
# Far above any document, and small enough that a file without line ends is refused before it fills memory.
MAX_LINE = 2**24
# The encoding and the layout of a file are told from this much of its start.
SAMPLE = 2**20
# Short files are guessed wrong among all code pages, so only those that editors and Excel offer by default compete.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    b"\x1f\x8b": gzip.open,
    **dict.fromkeys((b"BZh%d" % level for level in range(1, 10)), bz2.open),
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": zstd.open,
}
_DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile, NotImplementedError)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Open a file that may be gzip, bzip2, xz, Zstandard or a zip of one file. A workbook stays zipped."""
    if not path.is_file():
        problem = "is a folder or a pipe; name a file" if path.exists() else "does not exist; check the path"
        raise InputError(f"{path} {problem}.")
    with ExitStack() as stack:
        file: IO[bytes] = stack.enter_context(open(path, "rb"))
        magic = file.read(6)
        file.seek(0)
        if magic == b"7z\xbc\xaf\x27\x1c":
            raise InputError(f"{path.name} is a 7-Zip archive; unpack it (7z x) and name the file inside.")
        try:
            if magic.startswith(b"PK\x03\x04"):
                file = stack.enter_context(_unzipped(file, path))
            for start, decompress in _DECOMPRESSORS.items():
                if magic.startswith(start):
                    file = stack.enter_context(decompress(path))
            yield file
        except _DAMAGE as error:
            if isinstance(error, OSError) and error.errno:
                raise
            raise InputError(f"{path.name} is damaged or cut short ({error}); download or save it again.") from error


def _unzipped(file: IO[bytes], path: Path) -> IO[bytes]:
    archive = zipfile.ZipFile(file)
    members = [m for m in archive.infolist() if not m.is_dir() and not m.filename.startswith("__MACOSX/")]
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        if sum(member.file_size for member in members) > MAX_WHOLE:
            raise _too_large(path)
        file.seek(0)
        return file
    if len(members) != 1 or members[0].flag_bits & 1:
        raise InputError(f"{path.name} holds several files or has a password; unpack it and name the file to read.")
    return archive.open(members[0])


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Open a file as text with Unix line ends and no byte order mark."""
    with open_bytes(path) as file:
        encoding = _encoding(file.read(SAMPLE), path)
        file.seek(0)
        if encoding == "cp1252":
            _mention_code_page(path)
        try:
            yield io.TextIOWrapper(file, encoding)
        except UnicodeError as error:
            raise _not_text(path) from error


def _encoding(sample: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    if len(sample) == SAMPLE:  # end it where a character starts, in UTF-8 and UTF-16 alike
        starts = (n for n in range(SAMPLE - 2, 0, -2) if sample[n] >> 6 != 0b10 and sample[n + 1] >> 2 != 0b110111)
        sample = sample[: next(starts, SAMPLE)]
    found = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    fitting = {name for match in found for name in match.could_be_from_charset}
    for encoding in _ENCODINGS:
        if encoding in fitting:
            return encoding.replace("utf_8", "utf_8_sig")
    raise _not_text(path)


@cache
def _mention_code_page(path: Path) -> None:
    log.info(f"{path.name} is read as Windows-1252; if it is in another code page, save it as UTF-8.")


def read_text(path: Path) -> str:
    """Return the whole of a text file."""
    with open_text(path) as file:
        return whole(file, path)


def whole(file: IO[AnyStr], path: Path) -> AnyStr:
    """Read all that is left, up to the limit."""
    parts, size = [file.read(0)], 0
    while part := file.read(MAX_LINE):
        parts.append(part)
        if (size := size + len(part)) > MAX_WHOLE:
            raise _too_large(path)
    return parts[0].join(parts)


def blocks(file: IO[str], path: Path) -> Iterator[str]:
    """Yield the text in large blocks of whole lines."""
    while block := file.read(MAX_LINE // 2):
        rest = file.readline(MAX_LINE)
        if len(rest) == MAX_LINE:
            raise InputError(f"{path.name} has a line of over {MAX_LINE >> 20} MB; put one record on each line.")
        yield block + rest


def _too_large(path: Path) -> InputError:
    return InputError(
        f"{path.name} is over {MAX_WHOLE >> 20} MB unpacked, too much to read in one piece; "
        "use CSV, JSON Lines or an uncompressed Parquet file, which are streamed."
    )


def _not_text(path: Path) -> InputError:
    return InputError(f"{path.name} is not text in one known encoding; save it as UTF-8.")
