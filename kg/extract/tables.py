"""Wiki tables, read only as far as it takes to find the cells that name each row's subject."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import chain
from typing import NamedTuple

from kg.extract.markup import plain

ROWS_SAMPLED = 12
"""The subject column is chosen on the first rows; in the others only that column is read."""
MAX_COLUMNS = 60
"""Cells further right are ignored, which also bounds what a huge colspan or rowspan can cost."""
LEFT_COLUMNS = 4
"""A column further right holds the subjects only if its heading says so."""
MAX_NAME_WORDS = 10
"""A longer cell is a description."""

_EDGE = re.compile(r"\n[: \t]*+(?:(\{\|)|\|\})")
_ROW = re.compile(r"\n[ \t]*+\|-[^\n]*+")
_CELL = re.compile(r"\n[ \t]*+([|!])")
_HEADER_BREAK = re.compile(r"!!|\|\|")
_SPAN = re.compile(r"(row|col)span *+= *+[\"']?(\d{1,4})", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")


class Cell(NamedTuple):
    header: bool
    text: str


Row = list[Cell | None]


class Subjects(NamedTuple):
    cells: list[str]
    """The wikitext of each cell that names a subject."""
    heading: str = ""
    announced: bool = False
    """Whether the heading says that the column holds names, or what the page lists."""
    across: Sequence[str] = ()
    """The other columns' headings, in case the table has its subjects along the top."""


def split_tables(text: str) -> Iterator[tuple[bool, str]]:
    """Yield the stretches of a section in order, each with whether it is a table with no other inside."""
    start, inside = 0, False
    for edge in _EDGE.finditer(text):
        yield inside, text[start : edge.start()]
        start, inside = edge.end(), bool(edge[1])
    yield inside, text[start:]


def _cells(row: str) -> Iterator[tuple[Cell, str]]:
    pieces = _CELL.split(row)
    for mark, line in zip(pieces[1::2], pieces[2::2], strict=True):
        if mark == "|" and line.startswith("+"):
            continue
        for text in _HEADER_BREAK.split(line) if mark == "!" else line.split("||"):
            attributes, bar, content = text.partition("|")
            if bar and "[[" not in attributes:
                yield Cell(mark == "!", content), attributes
            else:
                yield Cell(mark == "!", text), ""


def _rows(table: str, width: list[int]) -> Iterator[Row]:
    """Yield rows with spanning cells repeated. The caller may narrow `width[0]` as it goes."""
    above: dict[int, tuple[Cell, int]] = {}
    for text in _ROW.split(table):
        cells = _cells(text)
        if (upcoming := next(cells, None)) is None:
            continue
        row: Row = []
        while len(row) < width[0]:
            if len(row) in above:
                cell, left = above.pop(len(row))
                if left > 1:
                    above[len(row)] = cell, left - 1
                row.append(cell)
            elif upcoming:
                cell, attributes = upcoming
                spans = {kind.lower(): int(size) for kind, size in _SPAN.findall(attributes)} if attributes else {}
                for _ in range(min(max(1, spans.get("col", 1)), width[0] - len(row))):
                    if spans.get("row", 1) > 1:
                        above[len(row)] = cell, spans["row"] - 1
                    row.append(cell)
                upcoming = next(cells, None)
            elif above and max(above) > len(row):
                row.append(None)
            else:
                break
        yield row


def _is_header(row: Row) -> bool:
    cells = [cell for cell in row if cell]
    headers = sum(cell.header for cell in cells)
    return headers == len(cells) or (headers > 1 and all(cell.header for cell in cells[1:]))


def _is_divider(row: Row) -> bool:
    return len(row) > 1 and row[0] is row[-1]


def _is_name(text: str) -> bool:
    letters = sum(map(str.isalpha, text))
    return letters > sum(map(str.isdigit, text)) / 2 and text.count(" ") < MAX_NAME_WORDS


def _linked(cells: list[Cell]) -> float:
    return sum(cell.text.lstrip(" '\"\n").startswith("[[") for cell in cells) / max(1, len(cells))


def _announcement(heading: str, topic: Set[str], naming: Set[str]) -> float:
    words = _WORD.findall(heading.partition("(")[0].lower())
    if words and all(word in topic or word in naming for word in words):
        return 2
    return 0.4 if words and (words[-1] in topic or words[0] in naming) else 0


def _fitness(cells: list[Cell], column: int, announcement: float) -> float:
    """Score a column: names that differ from row to row, linked, far left, under a heading that announces them."""
    distinct = len({text for cell in cells if _is_name(text := plain(cell.text[:300]))}) / max(1, len(cells))
    merit = 1 + announcement + _linked(cells) / 3 + all(cell.header for cell in cells)
    return distinct * merit + 0.7 / (1 + column) if distinct else 0


def subjects(table: str, topic: Set[str], naming: Set[str], features: Set[str]) -> Subjects:
    """Return the cells that name a table's subjects.

    `topic` holds the words for what the page lists, `naming` headings such as "name", and `features` the headings
    of a first column that lists properties, in a table that has its subjects along the top.
    """
    width = [MAX_COLUMNS]
    rows = _rows(table, width)
    header: Row = []
    headings: list[str] = []
    announced: dict[int, float] = {}
    sample: list[Row] = []
    for row in rows:
        if _is_divider(row):
            continue
        if not _is_header(row) or (header and len(row) == 1 and len(header) == 1):
            sample.append(row)
        elif not sample and not header:
            header = row
            headings = [plain(cell.text) if cell else "" for cell in header]
            announced = {n: merit for n, text in enumerate(headings) if (merit := _announcement(text, topic, naming))}
            width[0] = max([LEFT_COLUMNS, *announced]) + 1
        if len(sample) == ROWS_SAMPLED:
            break
    if not sample:
        return Subjects([])
    columns = [[cell for row in sample if n < len(row) and (cell := row[n])] for n in range(max(map(len, sample)))]
    headings += [""] * len(columns)
    across = [cell for cell in header[1:] if cell]
    corner = headings[0].lower()
    if len(across) > 1 and (corner in features or (not corner and _linked(across) > max(0.5, _linked(columns[0])))):
        return Subjects([cell.text for cell in across], corner)
    candidates = [n for n in range(len(columns)) if n < LEFT_COLUMNS or n in announced]
    scores = {n: _fitness(columns[n], n, announced.get(n, 0)) for n in candidates}
    column = max(scores, key=scores.__getitem__)
    if not scores[column] or (not header and _linked(columns[column]) < 0.5):
        return Subjects([])
    width[0] = column + 2
    cells = [
        cell.text
        for row in chain(sample, rows)
        if column < len(row) and (cell := row[column]) and not _is_divider(row)
        if len(row) == 1 or not _is_header(row) or "[[" in cell.text
        if not header or column >= len(header) or cell != header[column]
    ]
    return Subjects(cells, headings[column].lower(), column in announced, [cell.text for cell in across])
