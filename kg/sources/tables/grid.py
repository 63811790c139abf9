"""Tables of rows and cells under a header: delimited text and workbooks."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any

import polars as pl

from kg.errors import InputError
from kg.sources.tables.columns import Wanted
from kg.sources.tables.opening import MAX_LINE, SAMPLE, blocks, open_bytes, open_text, read_text, whole

# Titles and export details take a few rows at most; the header is looked for in this many.
_HEADER_ROWS = 30
_BATCH_ROWS = 20_000
# Above what any real table has.
MAX_COLUMNS = 2_000
# A sheet is loaded as a full rectangle, at 32 bytes a cell.
MAX_CELLS = 30_000_000
# No text holds the unit separator, so with it each line is one cell.
_ONE_COLUMN = "\x1f"
_SEPARATORS = ",\t;|"
_QUOTED_CELL = re.compile(r'(?<![^\t\n]) *"[^"]*(?:""[^"]*)*(?:"(?![^\t\n])|\Z)')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')
_FENCE = re.compile(r"\n```\s*\Z")

Rows = Sequence[Sequence[str]]


def read_delimited(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    csv.field_size_limit(MAX_LINE)
    with open_text(path) as file:
        sample = file.read(SAMPLE)
        file.seek(0)
        layout, top, header = _layout(sample, wanted, path)
        separator = _SEPARATORS[layout] if len(header) > 1 else _ONE_COLUMN
        lines = chain.from_iterable(io.StringIO(_FENCE.sub("\n", block)) for block in blocks(file, path))
        above = _rows(lines, _SEPARATORS[layout], sample, strict=False)
        number = len(list(islice(above, top + 1)))
        rows = _rows(lines, separator, sample, strict=True)
        while batch := _take(rows, number, path):
            _check_width(batch, len(header), number, path)
            cells = list(islice(zip_longest(*batch), len(header)))
            cells += [(None,) * len(batch)] * (len(header) - len(cells))
            found = wanted.find(header)
            used = {str(n): pl.Series(cells[n], dtype=pl.String) for places in found.values() for n in places}
            yield _named(pl.DataFrame(used), found, number)
            number += len(batch)


def read_cells(path: Path, wanted: Wanted) -> tuple[list[list[str]], str, list[str]]:
    """Every row of a small delimited file, with its separator and its header, so that it can be written back."""
    text = read_text(path)
    layout, _, header = _layout(text[:SAMPLE], wanted, path)
    return list(_rows(io.StringIO(text), _SEPARATORS[layout], text[:SAMPLE], strict=False)), _SEPARATORS[layout], header


def _layout(sample: str, wanted: Wanted, path: Path) -> tuple[int, int, list[str]]:
    """Which separator the file has, the place of its header, and that header."""
    layouts = [list(islice(_rows(io.StringIO(sample), s, sample, strict=False), _HEADER_ROWS)) for s in _SEPARATORS]
    layout, top = _find_header(layouts, wanted, path)
    return layout, top, layouts[layout][top]


def _rows(lines: Iterable[str], separator: str, sample: str, *, strict: bool) -> Iterator[list[str]]:
    """TSV is written both with and without quoting: a quote that encloses no whole cell shows that it is text."""
    literal = separator == "\t" and '"' in _QUOTED_CELL.sub("", sample)
    quoting: Any = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    return csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=strict)


def _take(rows: Iterator[list[str]], before: int, path: Path) -> list[list[str]]:
    batch: list[list[str]] = []
    try:
        batch.extend(islice(rows, _BATCH_ROWS))
    except csv.Error as error:
        raise InputError(
            f"{path.name} row {before + len(batch) + 1}: a quoted cell does not end properly ({error}); "
            "close the quote and double any quote inside it, or save the file again if it was cut short."
        ) from error
    return batch


def _check_width(batch: list[list[str]], width: int, before: int, path: Path) -> None:
    if max(map(len, batch)) <= width:
        return
    for number, row in enumerate(batch, before + 1):
        if "".join(row[width:]).strip():
            raise InputError(
                f"{path.name} row {number} has {len(row)} cells where the header has {width}; "
                "put double quotes around a cell that holds the separator."
            )


def read_workbook(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    """Read the sheet whose header fits best; of equals, the first."""
    import fastexcel

    with open_bytes(path) as file:
        data = whole(file, path)
        _check_extent(data, path)
    try:
        book = fastexcel.read_excel(data)
        sheets = [
            book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            for name in book.sheet_names
        ]
    except fastexcel.FastExcelError as error:
        raise InputError(f"{path.name} cannot be read as a workbook; save it again as xlsx or CSV.") from error
    layouts = [[[cell or "" for cell in row] for row in sheet.head(_HEADER_ROWS).rows()] for sheet in sheets]
    layout, top = _find_header(layouts, wanted, path)
    cells = sheets[layout].slice(top + 1).cast(pl.String)
    cells.columns = [str(n) for n in range(cells.width)]
    yield _named(cells, wanted.find(layouts[layout][top]), top + 1)


def _check_extent(data: bytes, path: Path) -> None:
    """One stray cell in a far corner of an xlsx sheet would otherwise fill the memory."""
    if not data.startswith(b"PK"):
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and (cells := _FILLED_CELL.findall(archive.read(name))):
            letters = max({column for column, _ in cells}, key=lambda column: (len(column), column))
            width, height = sum((c - 64) * 26**n for n, c in enumerate(reversed(letters))), int(cells[-1][1])
            if width * height > MAX_CELLS:
                raise InputError(
                    f"{path.name} has a sheet that reaches column {letters.decode()} and row {height}, over "
                    f"{MAX_CELLS:,} cells; delete stray cells, or save it as CSV."
                )


def _find_header(layouts: Sequence[Rows], wanted: Wanted, path: Path) -> tuple[int, int]:
    """The layout and the row in which most of the wanted columns are named."""
    rows = [(layout, top, row) for layout, rows in enumerate(layouts) for top, row in enumerate(rows)]

    def fit(candidate: tuple[int, int, Sequence[str]]) -> tuple[int, ...]:
        layout, top, row = candidate
        found = wanted.find(row[:MAX_COLUMNS])
        return wanted.satisfied(found), len(found), any(row), -top, -layout if found else len(row)

    layout, top, header = max(rows, key=fit, default=(0, 0, []))
    if len(header) > MAX_COLUMNS:
        raise InputError(f"{path.name} row {top + 1} has over {MAX_COLUMNS:,} columns; keep only those needed.")
    if not wanted.satisfied(wanted.find(header)):
        raise wanted.missing(path, header)
    return layout, top


def _named(cells: pl.DataFrame, found: dict[str, list[int]], before: int) -> pl.DataFrame:
    columns = (
        pl.col(str(places[0])).alias(name) if len(places) == 1 else pl.concat_list(map(str, places)).alias("items")
        for name, places in found.items()
    )
    return cells.select(*columns, row=pl.int_range(pl.len()) + before + 1)
