"""The user's corrections: a plain table that always wins and that no build rewrites."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, cast, get_args

import polars as pl
from filelock import FileLock

from kg.errors import InputError
from kg.files import cache_folder, replacing
from kg.sheets import guarded_cell, unguarded

Action = Literal[
    "member", "not-member", "broader", "not-broader", "merge", "not-merge", "label", "add", "drop", "link", "not-link"
]
_COLUMNS = {"action": (), "subject": (), "object": (), "note": ()}
_REQUIRED = ("action", "subject", "object")


@dataclass(frozen=True)
class Correction:
    """One row. Subjects and objects are names as people see them: labels, tags and titles.

    ================  ==================  ================================
    action            subject             object
    ================  ==================  ================================
    member, not-      an article          a class
    broader, not-     a concept           its parent
    merge, not-       a concept           the concept that it becomes
    label             a concept           its new preferred label
    add, drop         a concept
    link, not-        a concept, article  an article's title, or an IRI
    ================  ==================  ================================
    """

    action: Action
    subject: str
    object: str
    note: str = ""
    place: str = ""
    """Such as "corrections.csv row 4", for messages."""
    row: int = field(default=0, compare=False)


def read_corrections(path: Path) -> list[Correction]:
    """Read the file; one that does not exist yet holds no corrections."""
    if not path.exists():
        return []
    from kg.sources.tables import read_table

    table = read_table(path, _COLUMNS, required=_REQUIRED, allow_empty=True)
    corrections = []
    for row in table.with_columns(unguarded(pl.col(pl.String))).iter_rows(named=True):
        if not any(row[name] for name in _REQUIRED) or (row["action"] or "").startswith("#"):
            continue
        place = f"{path.name} row {row['row']}"
        action = "-".join((row["action"] or "").lower().replace("_", " ").replace("-", " ").split())
        if action not in get_args(Action):
            raise InputError(f"{place}: the action {row['action']!r} is unknown; use {', '.join(get_args(Action))}.")
        for needed in ("subject",) if action in ("add", "drop") else ("subject", "object"):
            if not row[needed]:
                raise InputError(f"{place}: {action} needs its {needed}; fill it in or delete the row.")
        cells = (row["subject"], row["object"] or "", row["note"] or "")
        corrections.append(Correction(cast(Action, action), *cells, place, row["row"]))
    return corrections


def check_writable(path: Path) -> None:
    """Answers can be added only to plain CSV or TSV, since anything else would not be written back whole."""
    from kg.sources.tables import file_format

    if path.suffix.lower() not in (".csv", ".tsv", ".txt") or (path.exists() and file_format(path) != "delimited"):
        raise InputError(f"Answers cannot be added to {path.name}; save it as CSV, and build again with that file.")


def add_corrections(path: Path, new: Iterable[Correction]) -> None:
    """Save answers at once. One on the same question as an earlier row changes that row; all else stays as it is."""
    from kg.sources.tables import Wanted, read_text
    from kg.sources.tables.grid import read_cells

    check_writable(path)
    wanted = Wanted({name: (name,) for name in _COLUMNS}, _REQUIRED, "add a header row that names it")
    with FileLock(cache_folder("locks") / "corrections"):
        header = list(_COLUMNS)
        rows, separator = [header], "\t" if path.suffix.lower() == ".tsv" else ","
        earlier = read_corrections(path)
        if path.exists() and read_text(path).strip():
            rows, separator, header = read_cells(path, wanted)
        answers = {_question(answer): answer for answer in new}
        if "note" not in wanted.find(header) and any(answer.note for answer in answers.values()):
            header = rows[rows.index(header)]
            header.append("note")
        places, asked = wanted.find(header), defaultdict(list)
        for old in earlier:
            asked[_question(old)].append(rows[old.row - 1])
        for question, answer in answers.items():
            if question not in asked:
                rows.append([])
            for cells in asked.get(question, rows[-1:]):
                cells += [""] * (len(header) - len(cells))
                for name, (place,) in places.items():
                    cells[place] = guarded_cell(getattr(answer, name)) or cells[place]
        with replacing(path) as temporary, open(temporary, "w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)


def _question(correction: Correction) -> tuple[str, str, str]:
    return correction.action.removeprefix("not-"), correction.subject, correction.object
