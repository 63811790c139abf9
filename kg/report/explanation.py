"""The record that `explain` returns, and its form for a terminal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

SHOWN = 12
"""Items named in one line; the rest are counted."""


@dataclass(frozen=True)
class Step:
    """A category on the way down from a root, and the kind of the edge that led to it (None for the first)."""

    category: str
    edge: str | None


@dataclass(frozen=True)
class Explanation:
    kind: str
    """article, example, edge, or a concept's origin such as tag or category."""
    name: str
    summary: str
    """The answer in a sentence."""
    score: float | None = None
    details: tuple[tuple[str, str], ...] = ()
    """Headings and their text."""
    path: tuple[Step, ...] = ()
    left_at: str | None = None
    """The first category on the path that is not a subclass of the one before it, or that was pruned."""

    def __str__(self) -> str:
        steps = [
            f"{'  ' * depth}{step.category}{f' [{step.edge}]' if step.edge else ''}"
            + ("  <- leaves the class here" if step.category == self.left_at else "")
            for depth, step in enumerate(self.path)
        ]
        rows = [*self.details, *(("Category path", step) for step in steps)]
        width = max((len(heading) for heading, _ in rows), default=0)
        lines = [f"{self.name} ({self.kind}): {self.summary}"]
        for number, (heading, text) in enumerate(rows):
            repeated = number and rows[number - 1][0] == heading
            lines.append(f"  {'' if repeated else heading:{width}}  {text}")
        return "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines)  # a terminal would obey those


def some(heading: str, items: Sequence[str] | None, *, lines: bool = False) -> list[tuple[str, str]]:
    """Return rows of details that name the first few items, on one line or a line each; none for no items."""
    items = items or []
    shown = [*items[:SHOWN], *([f"and {len(items) - SHOWN:,} more"] if len(items) > SHOWN else [])]
    return [(heading, text) for text in (shown if lines or not shown else ["; ".join(shown)])]


def scored(score: float | None, *notes: str | None) -> str:
    """Return such text as " (subclass, score 0.93)", leaving out what is unknown."""
    parts = [*filter(None, notes), *([] if score is None else [f"score {score:.2f}"])]
    return f" ({', '.join(parts)})" if parts else ""
