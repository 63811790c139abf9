import bz2
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.sources import dump_bzip2
from kg.sources.dump_bzip2 import Corrupt, blocks, ends_whole

TEXT = bytes(random.Random(0).choices(b"abc", k=450_000))
SINGLE = bz2.compress(TEXT, 1)
MULTI = b"".join(bz2.compress(part, 1) for part in (TEXT[:10], b"", TEXT[10:250_000], TEXT[250_000:]))


def decoded(data, size):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dump_bzip2, "READ_BYTES", size)
        return b"".join(block.decode() for block in blocks(io.BytesIO(data)))


@given(st.sampled_from([SINGLE, MULTI]), st.integers(5_000, 120_000))
def test_reads_of_any_size_give_the_text_once(data, size):
    assert decoded(data, size) == TEXT


def test_a_read_that_stops_in_a_streams_header_or_end_loses_nothing():
    start = MULTI.rindex(b"BZh1")
    for size in range(start - 12, start + 12):
        assert decoded(MULTI, size) == TEXT


@given(st.sampled_from([SINGLE, MULTI]), st.data())
def test_a_flipped_bit_never_gives_other_text(data, draw):
    at = draw.draw(st.integers(0, len(data) - 1))
    check_damage(data, at, draw.draw(st.integers(0, 7)))


def test_damage_to_the_marks_between_streams_never_drops_a_block():
    second = MULTI.index(b"BZh1", 1)
    for start in (0, second, MULTI.index(b"BZh1", second + 1), MULTI.rindex(b"BZh1")):
        for at in range(max(start - 10, 0), start + 16):
            check_damage(MULTI, at, 7)


def check_damage(data, at, bit):
    damaged = data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]
    try:
        text = decoded(damaged, 50_000)
    except Corrupt:
        return
    assert text == TEXT, at


def test_a_truncated_stream_is_seen_from_its_last_bytes():
    assert ends_whole(SINGLE[-16:])
    assert not ends_whole(SINGLE[-17:-1])
    with pytest.raises(Corrupt):
        decoded(SINGLE[:-500], 50_000)
