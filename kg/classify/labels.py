"""What goes into a method for one class, and what comes out."""

from dataclasses import dataclass, field

import numpy as np
import polars as pl

from kg.classify.estimates import LEAST_TRIALS, Estimate
from kg.classify.features import Floats, Mask, Rows

_RARE = 0.15  # a smaller share of members than this passes for a sample, whatever the scope holds


@dataclass(frozen=True, eq=False)
class Labels:
    """The matched examples of one class, as rows of the feature matrix."""

    name: str
    rows: Rows
    member: Mask
    corrected: Mask
    """Review answers and corrections: chosen for being doubtful, so no sample of anything."""

    def is_sample(self, share_in_scope: float) -> bool:
        """Whether the examples could be a random sample. Ten yes and ten no of a rare class were picked, not drawn."""
        member = self.member[~self.corrected]
        return bool((~member).sum() >= LEAST_TRIALS and member.mean() <= max(_RARE, 1.5 * share_in_scope))

    def without(self, held_out: Mask) -> "Labels":
        return Labels(self.name, self.rows[~held_out], self.member[~held_out], self.corrected[~held_out])

    def folds(self, count: int, seed: int) -> Rows:
        """Deal the examples into folds, each with its share of the members."""
        order = np.random.default_rng(seed).permutation(len(self.rows))
        order = order[np.argsort(~self.member[order], kind="stable")]
        fold = np.empty(len(order), np.int64)
        fold[order] = np.arange(len(order)) % count
        return fold


@dataclass(frozen=True, eq=False)
class Outcome:
    """A method's answer for one class, before the user's own labels are laid over it."""

    scores: Floats
    threshold: float
    reasons: pl.DataFrame
    """row, cue, reason."""
    estimate: Estimate
    indicators: pl.DataFrame
    """signal, feature, weight."""
    tree: pl.DataFrame = field(default_factory=pl.DataFrame)
