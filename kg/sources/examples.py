"""Read the user's examples: a list of names, or a table of yes and no labels."""

import csv
import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

import polars as pl

from kg.errors import InputError
from kg.sources.corrections import Correction
from kg.sources.tables import file_format, read_table, read_text, tidy
from kg.sources.tables.columns import plain

log = logging.getLogger(__name__)

COLUMNS = {
    "name": ("names", "title", "article", "page", "example", "seed"),
    "class": ("class name", "class_name"),
    "member": ("is member", "is_member", "answer", "label"),
}
_YES = ("yes", "y", "true", "1", "1.0", "member")
_NO = ("no", "n", "false", "0", "0.0", "not-member")
_LONE_HEADERS = ("name", "names", "title", "titles", "seeds", "examples")
_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_HEADER_WITHIN = 10  # lines; a sheet may have a title and notes above its header
_PLACES_NAMED = 5
_URL = re.compile(r"https?://[^/]+/(?:.*?title=|wiki/)([^#?&]+)")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+|^\[\[|\]\]$|^\"(?=.*\"$)|[,;\"]+$")


@dataclass(frozen=True)
class Example:
    name: str
    class_name: str
    member: bool = True
    place: str = ""
    """Such as "seeds.txt line 4", for messages."""
    corrected: bool = False
    """Whether it comes from the corrections file, and so wins and is no random sample."""


def read_examples(
    source: Path | Sequence[str], class_name: str | None, corrections: Sequence[Correction] = ()
) -> list[Example]:
    """Read the examples and lay the corrections over them. With `class_name`, a table gives only that class."""
    class_name = " ".join((class_name or "").split()) or None
    if isinstance(source, Path):
        origin, examples = (
            source.name,
            list(_rows(source, class_name) if _is_table(source) else _lines(source, class_name)),
        )
    elif class_name:
        origin = "The list of examples"
        examples = [Example(name.strip(), class_name, place=f"example {n}") for n, name in enumerate(source, 1)]
    else:
        raise InputError("The examples are a list of names, so say what they are with --class.")
    if not examples:
        raise InputError(f"{origin} has no examples; give the names of a few members, one a line.")
    classes = {_key(example.class_name): example.class_name for example in reversed(examples)}
    if class_name:
        if _key(class_name) not in classes:
            known = ", ".join(sorted(classes.values()))
            raise InputError(f"{origin} has no example of the class {class_name!r}; its classes are {known}.")
        classes = {_key(class_name): class_name}
    answers = [
        Example(row.subject, row.object, row.action == "member", row.place, corrected=True)
        for row in corrections
        if row.action in ("member", "not-member")
    ]
    if strays := [answer for answer in answers if _key(answer.class_name) not in classes]:
        names = ", ".join(sorted({repr(answer.class_name) for answer in strays}))
        log.warning("Corrections for %s are not used: the examples have no such class (%s).", names, places(strays))
    spelled = [
        replace(example, class_name=classes[_key(example.class_name)])
        for example in (*examples, *answers)
        if _key(example.class_name) in classes
    ]
    return list(reconcile((example.name, example) for example in spelled).values())


def cleaned_name(name: str) -> str:
    """The title in a pasted address, or the name without the marks of the list that it was copied from."""
    return unquote(address[1]) if (address := _URL.match(name)) else _BULLET.sub("", name)


def reconcile(examples: Iterable[tuple[str, Example]]) -> dict[tuple[str, str], Example]:
    """Keep one example for each (class, subject). A correction wins, and any other disagreement is an error."""
    kept: dict[tuple[str, str], Example] = {}
    for subject, example in sorted(examples, key=lambda pair: not pair[1].corrected):
        first = kept.setdefault((example.class_name, subject), example)
        if first.member != example.member and first.corrected == example.corrected:
            raise InputError(
                f"{first.place} and {example.place} disagree on whether {subject!r} is a member of "
                f"{example.class_name!r}; delete one of them."
            )
    return kept


def places(examples: Sequence[Example]) -> str:
    """Name the first few rows, for a message."""
    more = len(examples) - _PLACES_NAMED
    return ", ".join(example.place for example in examples[:_PLACES_NAMED]) + (f" and {more} more" if more > 0 else "")


def yes_or_no(cell: str, place: str) -> bool:
    """Read a label as people type it.

    >>> yes_or_no("Y", "row 2"), yes_or_no("FALSE", "row 3")
    (True, False)
    """
    if (word := cell.strip(" .").lower()) not in (*_YES, *_NO):
        raise InputError(f"{place}: {cell!r} is neither yes nor no; write one of those.")
    return word in _YES


def _key(class_name: str) -> str:
    """Spellings of one class agree on this."""
    return unicodedata.normalize("NFKC", class_name).casefold().rstrip(".")


def _is_table(path: Path) -> bool:
    """A table has a header. Without one a comma is part of a name, as in "Washington, D.C."."""
    if file_format(path) in ("workbook", "parquet", "json", "json lines"):
        return True
    lines = [line for line in read_text(path).splitlines() if line.strip()][:_HEADER_WITHIN]
    for number, line in enumerate(lines):
        cells = [plain(cell) for cell in re.split(r"[\t,;|]", line)]
        named = {column for column, aliases in COLUMNS.items() if set(map(plain, (column, *aliases))) & set(cells)}
        if len(named) > 1 or (len(cells) > 1 and ("name" in cells or (number == 0 and named))):
            return True
    return False


def _lines(path: Path, class_name: str | None) -> Iterator[Example]:
    text = pl.Series("line", read_text(path).splitlines(), pl.String).to_frame().with_row_index(offset=1)
    lines = text.with_columns(tidy(pl.col("line").str.strip_chars_end(",;\t "))).drop_nulls().rows()
    if lines and plain(lines[0][1]) in _LONE_HEADERS:
        del lines[0]
    for number, line in lines:
        name, place = line, f"{path.name} line {number}"
        if name.startswith("#"):  # no title can hold a "#"
            continue
        if _QUOTED.fullmatch(name):
            name = next(csv.reader([name]))[0]
        if class_name is None:
            raise InputError(
                f"{path.name} is a list of names, so say what they are with --class, "
                "or give it a header with the columns name and class."
            )
        if "\t" in name:
            raise InputError(f"{place} has several columns; add a header line that calls them name, class and member.")
        yield Example(" ".join(name.split()), class_name, True, place)


def _rows(path: Path, class_name: str | None) -> Iterator[Example]:
    table = read_table(path, COLUMNS, required=("name",))
    labelled = "member" in table.columns and table["member"].null_count() < table.height
    for row in table.iter_rows(named=True):
        place = f"{path.name} row {row['row']}"
        if not row["name"]:
            if row.get("member"):
                raise InputError(f"{place} has a label but no name; fill it in or delete the row.")
            continue
        if not (kind := row.get("class") or class_name):
            raise InputError(f"{place} has no class; fill in a column called class, or give --class.")
        if labelled and not row["member"]:
            raise InputError(f"{place} does not say whether {row['name']!r} is a member; write yes or no.")
        member = yes_or_no(row["member"], place) if labelled else True
        yield Example(" ".join(row["name"].split()), " ".join(kind.split()), member, place)
