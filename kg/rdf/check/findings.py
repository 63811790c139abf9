"""Rules, and what they found, as objects, text or JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

import polars as pl

if TYPE_CHECKING:
    from kg.rdf.check.vocabulary import Vocabulary

Level = Literal["error", "warning", "info"]
LEVELS: tuple[Level, ...] = ("error", "warning", "info")
Search = Callable[["Vocabulary"], pl.DataFrame]

_NAMED_IN_MESSAGE = 5  # a cycle or an island may hold thousands of concepts
_VISIBLE = {code: f"\\u{code:04X}" for code in (*range(0x20), *range(0x7F, 0xA0))}  # a terminal would obey these


@dataclass(frozen=True)
class Rule:
    """`search` gives a row for each finding, whose columns fill in `message`.

    The columns `a`, `b` and `all` (a list) hold the resources concerned, as N-Triples terms.
    """

    id: str
    name: str
    level: Level
    message: str
    search: Search


def rule(id: str, name: str, level: Level, message: str) -> Callable[[Search], Rule]:
    return lambda search: Rule(id, name, level, message, search)


@dataclass(frozen=True)
class Finding:
    rule: str
    name: str
    level: Level
    message: str
    resources: tuple[str, ...]
    """IRIs, or `_:b1` and so on for blank nodes in their order in the file."""

    def __str__(self) -> str:
        return f"{self.name} ({self.rule}): {self.message}"


@dataclass(frozen=True, eq=False)
class Findings:
    """The result of a check. A rule runs when its findings are first asked for, so `errors` pays for no others."""

    triples: int
    concepts: int
    schemes: int
    collections: int
    rules: tuple[Rule, ...]
    rows: Callable[[Rule], pl.DataFrame] = field(repr=False)

    @property
    def errors(self) -> list[Finding]:
        return self._at("error")

    @property
    def warnings(self) -> list[Finding]:
        return self._at("warning")

    @property
    def infos(self) -> list[Finding]:
        return self._at("info")

    def count(self, level: Level) -> int:
        return sum(rows.height for _, rows in self._broken(level))

    def to_text(self, limit: int | None = None) -> str:
        """List up to `limit` findings of each rule, errors first, and then the totals."""
        lines = []
        for rule, rows in self._broken(*LEVELS):
            lines.append(f"{rule.level}: {rule.name} ({rule.id}): {rows.height:,}")
            lines += (f"  {finding.message}" for finding in _findings(rule, rows[:limit]))
            if limit and rows.height > limit:
                lines.append(f"  and {rows.height - limit:,} more")
        nouns = {"error": "error", "warning": "warning", "info": "note"}
        totals = ", ".join(_counted(self.count(level), nouns[level]) for level in LEVELS)
        return "\n".join(
            [*lines, f"{_counted(self.concepts, 'concept')} in {_counted(self.triples, 'triple')}: {totals}."]
        )

    def to_json(self, limit: int | None = None) -> str:
        """Give the totals, the count of every rule that ran, and up to `limit` findings of each."""
        document = {
            "version": 1,
            "triples": self.triples,
            "concepts": self.concepts,
            "schemes": self.schemes,
            "collections": self.collections,
            "totals": {level: self.count(level) for level in LEVELS},
            "rules": {rule.id: self.rows(rule).height for rule in self.rules},
            "findings": [
                vars(found) for rule, rows in self._broken(*LEVELS) for found in _findings(rule, rows[:limit])
            ],
        }
        return json.dumps(document, ensure_ascii=False)

    def _broken(self, *levels: Level) -> list[tuple[Rule, pl.DataFrame]]:
        found = ((rule, self.rows(rule)) for level in levels for rule in self.rules if rule.level == level)
        return [(rule, rows) for rule, rows in found if rows.height]

    def _at(self, level: Level) -> list[Finding]:
        return [found for rule, rows in self._broken(level) for found in _findings(rule, rows)]


def _findings(rule: Rule, rows: pl.DataFrame) -> Iterator[Finding]:
    for row in rows.iter_rows(named=True):
        terms = [row[column] for column in ("a", "b") if column in row] + row.get("all", [])
        words = {column: _listed(value) if isinstance(value, list) else value for column, value in row.items()}
        message = rule.message.format_map(words).translate(_VISIBLE)
        resources = tuple(term[1:-1] if term.startswith("<") else term for term in dict.fromkeys(terms))
        yield Finding(rule.id, rule.name, rule.level, message, resources)


def _listed(terms: list[str]) -> str:
    """Name the first few.

    >>> _listed(list("ab")), _listed(list("abcdefg"))
    ('a and b', 'a, b, c, d, e and 2 more')
    """
    rest = len(terms) - _NAMED_IN_MESSAGE
    *first, last = [*terms[:_NAMED_IN_MESSAGE], f"{rest:,} more"] if rest > 0 else terms
    return f"{', '.join(first)} and {last}" if first else last


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
