"""Cut a bzip2 file into its blocks without decoding them, so that one stream can be shared out among processes.

A stream is a header, blocks, and an end mark with a checksum of the blocks' checksums. Each block starts with a 48-bit
mark, at any bit. A block put between a header and an end mark is a valid stream, which is what the decoder is given.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import IO

READ_BYTES = 4_000_000
LONGEST_BLOCK = 1_200_000
"""A block holds 900 kB, and compression makes nothing a third longer."""
_BLOCK, _END = 0x314159265359, 0x177245385090
_HEADER = re.compile(rb"BZh[1-9]")
_MARK_BITS, _END_BITS = 48, 80


class Corrupt(ValueError):
    """The bytes are not sound bzip2 data."""


@dataclass(frozen=True)
class Block:
    data: bytes
    start: int
    stop: int
    """Both are bits of the data."""
    full: bool
    """Only the last block of a stream is not."""

    @property
    def checksum(self) -> int:
        return _bits(self.data, self.start + _MARK_BITS, 32)

    def decode(self) -> bytes:
        import indexed_bzip2

        count = self.stop - self.start
        bits = _bits(self.data, self.start, count) << _END_BITS | _END << 32 | self.checksum
        stream = b"BZh9" + (bits << (-count % 8)).to_bytes((count + _END_BITS + 7) // 8)
        try:
            with indexed_bzip2.open(io.BytesIO(stream), parallelization=1) as file:
                content: bytes = file.read()
        except (ValueError, RuntimeError, OSError, IndexError) as error:
            raise Corrupt("a block fails its checks") from error
        if not content:
            raise Corrupt("a block is empty")
        return content


def ends_whole(data: bytes) -> bool:
    """Whether these last bytes of a file close a stream."""
    return _end_mark(data, len(data)) is not None


def blocks(file: IO[bytes]) -> Iterator[Block]:
    """Yield the blocks of every stream in a file. The streams' checksums show that none was missed."""
    data, checksum, more = b"", 0, True
    while more:
        fresh = file.read(READ_BYTES)
        data, more = data + fresh, bool(fresh)
        boundaries = [found.start() for found in _HEADER.finditer(data)] + [len(data)] * (not more)
        ends = {end for boundary in boundaries if (end := _end_mark(data, boundary)) is not None}
        marks = sorted([*ends, *_block_marks(data)])
        if not more and not ends_whole(data):
            raise Corrupt("the last stream has no end")
        for start, stop in pairwise(marks if more else [*marks, 8 * len(data)]):
            if start not in ends:
                offset = start // 8
                block = Block(data[offset : (stop + 7) // 8], start % 8, stop - 8 * offset, stop not in ends)
                checksum = (checksum << 1 & 0xFFFFFFFF | checksum >> 31) ^ block.checksum
                yield block
            elif checksum == _bits(data, start + _MARK_BITS, 32):
                checksum = 0
            else:
                raise Corrupt("a stream's checksum is wrong")
        data = data[marks[-1] // 8 :] if marks else data
        if len(data) > LONGEST_BLOCK:
            raise Corrupt("a block has no end")


def _block_marks(data: bytes) -> Iterator[int]:
    for shift in range(8):
        whole_bytes = (_BLOCK << (8 - shift)).to_bytes(7)[1:6]
        at = data.find(whole_bytes, 1)
        while 0 <= at <= len(data) - 14:
            start = 8 * (at - 1) + shift
            # After the checksum come a zero bit and an offset within the block: these rule out most chance matches.
            if _bits(data, start, _MARK_BITS) == _BLOCK and _bits(data, start + 80, 25) <= 900_000:
                yield start
            at = data.find(whole_bytes, at + 1)


def _end_mark(data: bytes, boundary: int) -> int | None:
    """The bit at which an end mark starts, if a stream ends at this byte."""
    starts = (8 * boundary - padding - _END_BITS for padding in range(8))
    return next((start for start in starts if start >= 0 and _bits(data, start, _MARK_BITS) == _END), None)


def _bits(data: bytes, start: int, count: int) -> int:
    stop = start + count
    return (int.from_bytes(data[start // 8 : (stop + 7) // 8]) >> (-stop % 8)) & ((1 << count) - 1)
