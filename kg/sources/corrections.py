"""The user's corrections: a plain table that always wins and that no build rewrites."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, cast, get_args

import polars as pl
from filelock import FileLock

from kg.errors import InputError
from kg.files import cache_folder
from kg.sheets import unguarded, write_sheet

Action = Literal["member", "not-member", "broader", "not-broader", "merge", "not-merge", "label", "link", "not-link"]
_COLUMNS = {"action": (), "subject": (), "object": (), "note": ()}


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
    link, not-        a concept, article  an article's title, or an IRI
    ================  ==================  ================================
    """

    action: Action
    subject: str
    object: str
    note: str = ""
    place: str = ""
    """Such as "corrections.csv row 4", for messages."""


def read_corrections(path: Path) -> list[Correction]:
    """Read the file; one that does not exist yet holds no corrections."""
    if not path.exists():
        return []
    from kg.sources.tables import read_table

    table = read_table(path, _COLUMNS, required=("action", "subject", "object"), allow_empty=True)
    corrections = []
    for row in table.with_columns(unguarded(pl.col(pl.String))).iter_rows(named=True):
        place = f"{path.name} row {row['row']}"
        action = "-".join((row["action"] or "").lower().replace("_", " ").replace("-", " ").split())
        if action not in get_args(Action):
            raise InputError(f"{place}: the action {row['action']!r} is unknown; use {', '.join(get_args(Action))}.")
        if not row["subject"] or not row["object"]:
            raise InputError(f"{place}: {action} needs both a subject and an object; fill them in or delete the row.")
        corrections.append(Correction(cast(Action, action), row["subject"], row["object"], row["note"] or "", place))
    return corrections


def add_corrections(path: Path, new: Iterable[Correction]) -> None:
    """Save answers at once. An answer replaces an earlier row on the same question."""

    def question(correction: Correction) -> tuple[str, str, str]:
        return correction.action.removeprefix("not-"), correction.subject, correction.object

    with FileLock(cache_folder("locks") / "corrections"):
        answers = {question(correction): correction for correction in new}
        rows = [*(old for old in read_corrections(path) if question(old) not in answers), *answers.values()]
        cells = [(row.action, row.subject, row.object, row.note or None) for row in rows]
        write_sheet(pl.DataFrame(cells, schema=dict.fromkeys(_COLUMNS, pl.String), orient="row"), path)
