"""Recognise columns by the names that people give them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kg.errors import InputError

# The keys under which an item of a list, when it is an object, holds its name.
ITEM_NAMES = ("name", "tag", "label", "title", "term", "display_name", "text", "value", "slug")
_SHOWN = 12


def plain(name: str) -> str:
    """A column's name without case, spaces and punctuation.

    >>> plain(" Tag_Name: ")
    'tagname'
    """
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold()) or name.strip()


@dataclass(frozen=True)
class Wanted:
    """The columns to look for."""

    names: Mapping[str, Sequence[str]]
    """The names under which each may appear, best first."""
    required: Sequence[str]
    remedy: str
    """What to tell the user if one is missing."""
    listed: str | None = None
    """The column that may hold several values. When it does, they come as the list column `items`."""

    def find(self, header: Sequence[str]) -> dict[str, list[int]]:
        """The place of each column that is there. Only `listed` can have several, as in tag1, tag2, tag3."""
        cells = [plain(cell) for cell in header]
        found: dict[str, list[int]] = {}
        for column in sorted(self.names, key=lambda column: column not in self.required):
            taken = {place for places in found.values() for place in places}
            for name in self.names[column]:
                pattern = re.compile(re.escape(plain(name)) + (r"\d*" if column == self.listed else ""))
                places = [n for n, cell in enumerate(cells) if n not in taken and pattern.fullmatch(cell)]
                if places:
                    exact = [n for n in places if header[n] == name]
                    found[column] = places if column == self.listed else (exact or places)[:1]
                    break
        return found

    def satisfied(self, found: Mapping[str, object]) -> bool:
        return bool(found) and all(column in found for column in self.required)

    def missing(self, path: Path, header: Sequence[str]) -> InputError:
        found = self.find(header)
        column = next(column for column in (*self.required, *self.names) if column not in found)
        cells = [repr(cell.strip()[:30]) for cell in header if cell.strip()]
        if not cells:
            return empty(path)
        shown = ", ".join(cells[:_SHOWN]) + (", ..." if len(cells) > _SHOWN else "")
        return InputError(f"{path.name} has no column {self.names[column][0]!r} (it has {shown}); {self.remedy}.")


def empty(path: Path) -> InputError:
    return InputError(f"{path.name} has no rows of data; check that it is the right file and was saved whole.")
