"""Say how good a result is, with 95% intervals, or say that the examples cannot tell."""

from dataclasses import dataclass
from math import sqrt

from kg.classify.features import Mask

_Z = 1.96
LEAST_TRIALS = 5  # with fewer, an interval covers most of the scale


@dataclass(frozen=True)
class Share:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


@dataclass(frozen=True)
class Estimate:
    precision: Share | None
    recall: Share | None
    sentence: str

    def columns(self) -> dict[str, float | str | None]:
        """The same as cells of `Classification.classes`."""
        cells: dict[str, float | str | None] = {"estimate": self.sentence}
        for name, share in (("precision", self.precision), ("recall", self.recall)):
            if share:
                cells |= {name: share.value, f"{name}_low": share.low, f"{name}_high": share.high}
        return cells


def share(successes: Mask) -> Share | None:
    """The share of successes with Wilson's score interval, or None if there are too few trials.

    >>> import numpy as np
    >>> print(share(np.arange(10) < 8))
    0.80 (0.49 to 0.94)
    """
    trials = len(successes)
    if trials < LEAST_TRIALS:
        return None
    value, pull = float(successes.mean()), _Z**2 / trials
    middle = (value + pull / 2) / (1 + pull)
    half = _Z * sqrt(value * (1 - value) / trials + pull / (4 * trials)) / (1 + pull)
    return Share(round(value, 3), round(max(middle - half, 0), 3), round(min(middle + half, 1), 3))


def from_held_out(member: Mask, accepted: Mask, *, sampled: bool) -> Estimate:
    """Estimate from the verdicts that examples got from models trained without them.

    Members alone give recall. Precision also needs the examples to be `sampled`: yes and no in their real proportions.
    """
    recall = share(accepted[member])
    precision = share(member[accepted]) if sampled else None
    if precision and recall:
        sentence = (
            f"Precision is about {precision} and recall {recall} on articles like the {len(member):,} labelled ones, "
            "by cross-validation with 95% intervals."
        )
    elif recall:
        cause = (
            "too few labelled articles were accepted" if sampled else "it takes yes and no labels on a random sample"
        )
        sentence = (
            f"Recall is about {recall} on members like the {member.sum():,} examples, by cross-validation with a 95% "
            f"interval. Precision cannot be known: {cause}."
        )
    else:
        precision, sentence = None, f"Precision and recall cannot be known from fewer than {LEAST_TRIALS} members."
    return Estimate(precision, recall, sentence)
