"""Write tables that people open in a spreadsheet, where a cell must never run as a formula."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from kg.files import replacing

if TYPE_CHECKING:
    import polars as pl

_FORMULA = r"'*[=+\-@\t\r]"


def guarded(text: pl.Expr) -> pl.Expr:
    """Put an apostrophe before text that a spreadsheet would evaluate.

    >>> import polars as pl
    >>> pl.select(guarded(pl.lit("=1+1"))).item()
    "'=1+1"
    """
    return text.str.replace(f"^({_FORMULA})", "'${1}")


def guarded_cell(text: str) -> str:
    """`guarded` for one cell of unknown type, where a negative number stays a number."""
    return f"'{text}" if re.match(_FORMULA, text) and not re.fullmatch(r"-[0-9.]+([eE]-?[0-9]+)?", text) else text


def unguarded(text: pl.Expr) -> pl.Expr:
    """Undo `guarded`, for a sheet that comes back filled in."""
    return text.str.replace(f"^'({_FORMULA})", "${1}")


def write_sheet(table: pl.DataFrame, path: Path) -> None:
    """Write CSV, or TSV if the name ends so, with the byte order mark that Excel needs to see UTF-8."""
    import polars as pl

    separator = "\t" if path.suffix.lower() == ".tsv" else ","
    with replacing(path) as temporary:
        table.with_columns(guarded(pl.col(pl.String))).write_csv(temporary, separator=separator, include_bom=True)
