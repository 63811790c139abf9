"""Precision, recall and F1 of one set against another."""

from collections.abc import Hashable, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Score:
    """A figure that the counts leave undefined is None.

    >>> score = Score.of({"a", "b"}, {"b"})
    >>> score.precision, score.recall, round(score.f1, 2)
    (0.5, 1.0, 0.67)
    """

    right: int
    found: int
    wanted: int
    can_be_wrong: bool = True
    """False if the gold holds no negatives, so that nothing found could have counted against precision."""

    @classmethod
    def of(cls, found: Set[Hashable], wanted: Set[Hashable], *, can_be_wrong: bool = True) -> "Score":
        return cls(len(found & wanted), len(found), len(wanted), can_be_wrong)

    @property
    def precision(self) -> float | None:
        return self.right / self.found if self.found and self.can_be_wrong else None

    @property
    def recall(self) -> float | None:
        return self.right / self.wanted if self.wanted else None

    @property
    def f1(self) -> float | None:
        total = self.found + self.wanted
        return 2 * self.right / total if total and self.can_be_wrong else None
