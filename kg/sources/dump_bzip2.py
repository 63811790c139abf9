"""Decode any stretch of a bzip2 file on its own, so that one stream can be shared out among processes.

A bzip2 stream is a header, blocks, and an end mark with a checksum. Each block starts with a 48-bit mark, at any bit,
and carries its own checksum. A block put between a header and an end mark is a valid stream, which is what the decoder
is given. A stretch owns the blocks that start in it.
"""

import io
import re
from collections.abc import Iterator
from itertools import pairwise

LONGEST_BLOCK = 1_200_000
"""A block holds 900 kB, and compression makes nothing a third longer."""
_BLOCK, _END = 0x314159265359, 0x177245385090
_HEADER = re.compile(rb"BZh[1-9]")
_HEADER_BITS, _END_BITS = 32, 80


class Corrupt(ValueError):
    """The bytes are not sound bzip2 data."""


def ends_whole(data: bytes) -> bool:
    """Whether these last bytes of a file close a stream."""
    return _end_mark(data, len(data)) is not None


def decode(data: bytes, own: int, *, first: bool, last: bool) -> Iterator[bytes]:
    """Yield the content of each block that starts in `data[:own]`.

    `data` goes on for `LONGEST_BLOCK` bytes more, or to the end of the file, in which case `last` is true.
    """
    marks = dict.fromkeys(_block_marks(data), True)
    streams = [0] if first else []
    for boundary in [found.start() for found in _HEADER.finditer(data)] + [len(data)] * last:
        if (end := _end_mark(data, boundary)) is not None:
            marks[end] = False
            streams.append(boundary)
    if any(8 * start + _HEADER_BITS not in marks for start in streams if start < min(own + _END_BITS, len(data))):
        raise Corrupt("a stream's first block is damaged")
    # Any other damaged mark makes the block before it run on, and the decoder refuses that block.
    for start, stop in pairwise([*sorted(marks), None]):
        assert start is not None
        if start >= 8 * own:
            break
        if marks[start]:
            if stop is None:
                raise Corrupt("a block has no end")
            yield _decode_block(data, start, stop)


def _block_marks(data: bytes) -> Iterator[int]:
    for shift in range(8):
        whole_bytes = (_BLOCK << (8 - shift)).to_bytes(7)[1:6]
        at = data.find(whole_bytes, 1)
        while at >= 0:
            start = 8 * (at - 1) + shift
            # After the checksum come a zero bit and an offset within the block: these rule out most chance matches.
            if at + 14 <= len(data) and _bits(data, start, 48) == _BLOCK and _bits(data, start + 80, 25) <= 900_000:
                yield start
            at = data.find(whole_bytes, at + 1)


def _end_mark(data: bytes, boundary: int) -> int | None:
    """The bit at which an end mark starts, if a stream ends at this byte."""
    starts = (8 * boundary - padding - _END_BITS for padding in range(8))
    return next((start for start in starts if start >= 0 and _bits(data, start, 48) == _END), None)


def _bits(data: bytes, start: int, count: int) -> int:
    stop = start + count
    return (int.from_bytes(data[start // 8 : (stop + 7) // 8]) >> (-stop % 8)) & ((1 << count) - 1)


def _decode_block(data: bytes, start: int, stop: int) -> bytes:
    import indexed_bzip2

    count = stop - start + _END_BITS
    bits = _bits(data, start, stop - start) << _END_BITS | _END << 32 | _bits(data, start + 48, 32)
    stream = b"BZh9" + (bits << (-count % 8)).to_bytes((count + 7) // 8)
    try:
        with indexed_bzip2.open(io.BytesIO(stream), parallelization=1) as file:
            content: bytes = file.read()
    except (ValueError, RuntimeError, OSError, IndexError) as error:
        raise Corrupt("a block fails its checks") from error
    if not content:
        raise Corrupt("a block is empty")
    return content
