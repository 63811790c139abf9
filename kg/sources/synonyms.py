"""The user's table of tags that mean the same."""

from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.sources.tables import read_table, tidy

COLUMNS = {
    "synonym": ("alias", "source", "SourceTagName", "variant", "altLabel", "alternative", "from", "old", "a"),
    "preferred": ("target", "TargetTagName", "canonical", "prefLabel", "tag", "topic", "term", "to", "new", "b"),
}


def read_synonyms(path: Path) -> list[tuple[str, str]]:
    """Return (synonym, preferred tag) for each row."""
    table = read_table(path, COLUMNS, required=tuple(COLUMNS))
    if len(half := table.filter(pl.any_horizontal(pl.all().is_null()))):
        raise InputError(f"{path.name} row {half['row'][0]} names only one tag; fill in the other or delete the row.")
    rows = table.select(tidy(pl.col(*COLUMNS), one_line=True), "row").rows()
    _refuse_two_meanings([(a.lower(), b.lower(), row) for a, b, row in rows if a.lower() != b.lower()], path)
    return [(synonym, preferred) for synonym, preferred, _ in rows]


def _refuse_two_meanings(rows: list[tuple[str, str, int]], path: Path) -> None:
    """Following both rows would fuse the two preferred tags."""
    first = {synonym: (preferred, row) for synonym, preferred, row in reversed(rows)}

    def chain(tag: str) -> set[str]:
        passed = set()
        while tag not in passed:
            passed.add(tag)
            tag = first.get(tag, (tag,))[0]
        return passed

    for synonym, preferred, row in rows:
        other, earlier = first[synonym]
        if other != preferred and not chain(other) & chain(preferred):
            raise InputError(
                f"{path.name} rows {earlier} and {row} make {synonym!r} a synonym of both {other!r} and {preferred!r}; "
                "delete one of them."
            )
