"""Print a small table of names and numbers."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from kg.cli.options import Format

if TYPE_CHECKING:
    import polars as pl


def print_figures(table: pl.DataFrame, format: Format) -> None:
    """The first column holds the names."""
    if format is Format.json:
        print(json.dumps(table.to_dicts(), indent=1))
        return
    rows = [table.columns, *([_cell(value) for value in row] for row in table.rows())]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *numbers in rows:
        print("  ".join([name.ljust(first), *map(str.rjust, numbers, others)]))


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
