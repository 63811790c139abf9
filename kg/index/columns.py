"""Turn records into columns, by their type annotations.

Polars converts nested Python objects slowly, so each leaf becomes one flat column and the nesting is put back after.
"""

from collections.abc import Sequence
from dataclasses import is_dataclass
from functools import cache
from itertools import chain
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

import polars as pl

_LEAVES = {str: pl.String, int: pl.Int64, bool: pl.Boolean}
_fields = cache(get_type_hints)


def record_frame(records: Sequence[object], kind: type) -> pl.DataFrame:
    """Return one row for each dataclass instance, with tuples as lists and inner dataclasses as structs."""
    return pl.DataFrame(
        {name: _column(list(map(attrgetter(name), records)), hint) for name, hint in _fields(kind).items()}
    )


def _column(values: list[Any], hint: Any) -> pl.Series:
    if isinstance(hint, UnionType):
        (hint,) = set(get_args(hint)) - {NoneType}
    if get_origin(hint) is tuple:
        items = _column(list(chain.from_iterable(values)), get_args(hint)[0])
        return nest(items, pl.Series(list(map(len, values)), dtype=pl.UInt32))
    if isinstance(hint, type) and is_dataclass(hint):
        return record_frame(values, hint).to_struct()
    return pl.Series(values, dtype=_LEAVES[hint])


def nest(items: pl.Series, lengths: pl.Series) -> pl.Series:
    """Cut a column into lists of these lengths.

    >>> nest(pl.Series([1, 2, 3]), pl.Series([2, 0, 1])).to_list()
    [[1, 2], [], [3]]
    """
    if items.is_empty():
        return items.implode().new_from_index(0, len(lengths))
    ends = lengths.cast(pl.Int64).cum_sum()
    positions = pl.int_ranges(ends - lengths, ends, eager=True)
    return pl.select(pl.lit(items.implode()).first().list.gather(positions)).to_series()
