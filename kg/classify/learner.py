"""Learn one class from its examples and the unlabelled articles around them.

A random sample of the scope stands in for the non-members. The members hidden in that sample would teach the model
to reject their like, so each round takes out those that the previous round found likely.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kg.classify.calibration import calibrate
from kg.classify.features import Floats, Mask, Matrix, Rows
from kg.classify.labels import Labels
from kg.classify.ridge import Fit, fit_ridge
from kg.classify.signals import Space

_SAMPLE = 2500
_SAMPLE_WEIGHT = 150  # of the whole sample, where an example has 1
_MOST_WEIGHT = 1.0  # of one sampled article, in a small wiki
_FIRST_WEIGHT = 0.1  # in the first round the sample counts for little, since it may be full of members
_SUSPECT = 0.7  # a sampled article is set aside if it scores this share of the members' mean
_ROUNDS = 2
_FOLDS = 5
_NAME = 0.5  # the prior weight of the words in the class's name
_CLEARLY_BETTER = 1.0  # standard errors by which a setting must beat the usual one


@dataclass(frozen=True)
class Setting:
    words: float
    structure: float
    """The prior variances of the two kinds of weights: the higher, the more closely they follow the examples."""


SETTINGS = (Setting(1, 1), Setting(3, 3), Setting(0.5, 3))


@dataclass(frozen=True, eq=False)
class Model:
    weights: Floats
    """Of each feature, in log odds."""
    chances: Floats
    """Of each article being a member."""
    held_out: Floats
    """The chance that each example got from a model trained without it."""
    setting: Setting
    sampled: bool
    """Whether the examples were taken for a random sample of yes and no."""


@dataclass(frozen=True, eq=False)
class _Problem:
    space: Space
    labels: Labels
    sample: Rows
    prior: Floats
    seed: int

    def fit(self, setting: Setting, kept: Mask, scale: float = 1) -> Fit:
        """Train on the examples and the kept part of the sample. Held-out scores cover both, examples first."""
        labels, count = self.labels, len(self.sample)
        weight = scale * min(_SAMPLE_WEIGHT / max(count, 1), _MOST_WEIGHT)
        return fit_ridge(
            self.vectors,
            np.concatenate([labels.member, np.zeros(count)]),
            np.concatenate([np.ones(len(labels.rows)), np.where(kept, weight, 0)]),
            np.concatenate([labels.folds(_FOLDS, self.seed), np.arange(count) % _FOLDS]),
            self.prior,
            np.where(self.space.structural, setting.structure, setting.words),
        )

    @cached_property
    def vectors(self) -> Matrix:
        return self.space.vectors(np.concatenate([self.labels.rows, self.sample]))

    def split(self, fit: Fit) -> tuple[Floats, Floats]:
        return fit.held_out[: len(self.labels.rows)], fit.held_out[len(self.labels.rows) :]


def train(space: Space, eligible: Mask, labels: Labels, seed: int) -> Model:
    unlabelled = np.setdiff1d(np.flatnonzero(eligible), labels.rows, assume_unique=True)
    sample = np.random.default_rng(seed).permutation(unlabelled)[:_SAMPLE]
    problem = _Problem(space, labels, sample, _NAME * space.direction(labels.name), seed)
    kept = np.ones(len(sample), bool)
    for number in range(_ROUNDS):
        own, others = problem.split(problem.fit(SETTINGS[0], kept, 1 if number else _FIRST_WEIGHT))
        low = np.quantile(others, 0.1) if len(others) else 0
        kept = others - low < _SUSPECT * (own[labels.member].mean() - low)
    fits = [problem.fit(setting, kept) for setting in SETTINGS]
    best = _best([_losses(*problem.split(fit), labels.member, kept) for fit in fits])
    fit, (own, _) = fits[best], problem.split(fits[best])
    sampled = labels.is_sample(float((~kept).mean()) if len(kept) else 1)
    judged = labels.corrected | sampled
    seeds = given if (given := labels.member & ~labels.corrected).any() else labels.member
    calibration = calibrate(own[seeds], own[judged], labels.member[judged])
    weights = space.ties @ fit.weights
    return Model(
        calibration.slope * weights,
        calibration(space.features.matrix @ weights + fit.bias),
        calibration(own),
        SETTINGS[best],
        sampled,
    )


def _losses(own: Floats, others: Floats, member: Mask, kept: Mask) -> Floats:
    """For each held-out member, the logarithm of its rank among the presumed non-members."""
    rivals = np.sort(np.concatenate([own[~member], others[kept]]))
    return np.log(2 + len(rivals) - np.searchsorted(rivals, own[member]))


def _best(losses: list[Floats]) -> int:
    """The first setting, unless another is clearly better: ten examples tell settings apart mostly by luck."""
    gains = [losses[0] - loss for loss in losses]
    return int(np.argmax([gain.mean() - _CLEARLY_BETTER * gain.std(ddof=1) / np.sqrt(len(gain)) for gain in gains]))
