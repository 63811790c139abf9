"""The one place that reads the tables people save: CSV, TSV, workbooks, JSON, JSON Lines and Parquet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

import polars as pl

from kg.errors import InputError
from kg.sources.tables import grid, records
from kg.sources.tables.columns import Wanted, empty
from kg.sources.tables.opening import SAMPLE, open_bytes, open_text, read_text

__all__ = ["Wanted", "file_format", "read_batches", "read_table", "read_text", "tidy"]

Format = Literal["delimited", "workbook", "json", "json lines", "parquet", "xml"]
_READERS = {
    "delimited": grid.read_delimited,
    "workbook": grid.read_workbook,
    "json": records.read_json,
    "json lines": records.read_json_lines,
    "parquet": records.read_parquet,
}
# Colour codes, control characters other than tab and line feed, and the invisible marks that come with pasted text.
_INVISIBLE = r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\x{200b}\x{feff}\x{fffe}\x{ffff}]"


def read_table(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    *,
    required: Sequence[str],
    allow_empty: bool = False,
    remedy: str = "add a header row that names it",
) -> pl.DataFrame:
    """Read the columns that `columns` names, each under that name or one of its other usual names.

    Cells are trimmed strings, null where absent or blank, and rows with nothing in these columns are left out.
    The further column `row` is the number that an editor or a spreadsheet shows. `remedy` ends the message
    about a missing column.
    """
    wanted = Wanted({name: (name, *others) for name, others in columns.items()}, required, remedy)
    table = pl.DataFrame(schema=dict.fromkeys(columns, pl.String) | {"row": pl.Int64})
    if not (allow_empty and _is_blank(path)):
        table = pl.concat([table, *(batch.drop("items") for batch in read_batches(path, wanted))])
    table = table.with_columns(tidy(pl.col(pl.String))).filter(pl.any_horizontal(pl.col(pl.String).is_not_null()))
    if table.is_empty() and not allow_empty:
        raise empty(path)
    return table


def read_batches(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    """Stream a table: the wanted columns as untrimmed strings, then `items` (see `Wanted.listed`) and `row`."""
    kind = file_format(path)
    if kind == "xml":
        raise InputError(f"{path.name} is XML or HTML, not a table; save it as CSV or xlsx.")
    schema = pl.Schema(dict.fromkeys(wanted.names, pl.String) | {"items": pl.List(pl.String), "row": pl.Int64})
    for batch in _READERS[kind](path, wanted):
        absent = (pl.lit(None).alias(name) for name in schema if name not in batch.columns)
        yield batch.with_columns(absent).select(schema.names()).cast(schema)


def file_format(path: Path) -> Format:
    """Tell the format from the content, since names often mislead."""
    with open_bytes(path) as file:
        magic = file.read(4)
    if magic == b"PAR1":
        return "parquet"
    if magic in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
        return "workbook"
    with open_text(path) as text:
        start = text.read(SAMPLE).lstrip()
    if re.match(r"<(\?xml|!|html|posts|mediawiki)", start, re.IGNORECASE):
        return "xml"
    if re.match(r'\{|\[\s*[\[\]{"]', start):
        return "json lines" if records.is_json_lines(start, path) else "json"
    if {".json", ".jsonl", ".ndjson"} & set(map(str.lower, path.suffixes)) and start:
        return "json"
    return "delimited"


def tidy(text: pl.Expr, *, one_line: bool = False) -> pl.Expr:
    r"""Trim text, compose its accents and drop what cannot be seen. Blank text becomes null.

    >>> pl.select(tidy(pl.lit(" cafe\u0301\x00"))).item() == "caf\xe9"
    True
    """
    visible = text.str.replace_all(_INVISIBLE, "").str.replace_all("\xa0", " ", literal=True)
    if one_line:
        visible = visible.str.replace_all(r" *[\t\n]\s*", " ")
    return visible.str.normalize("NFC").str.strip_chars().replace("", None)


def _is_blank(path: Path) -> bool:
    if file_format(path) != "delimited":
        return False
    with open_text(path) as file:
        return not file.read(SAMPLE).strip()
