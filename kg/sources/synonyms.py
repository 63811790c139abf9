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
    return [(synonym, preferred) for synonym, preferred in table.select(tidy(pl.col(*COLUMNS), one_line=True)).rows()]
