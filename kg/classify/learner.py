"""Learn one class from its examples and the unlabelled articles around them.

A random sample of the scope stands in for the non-members. The members hidden in that sample would teach the model
to reject their like, so each round takes out those that the previous round found likely.
"""

from dataclasses import dataclass

import numpy as np

from kg.classify.calibration import calibrate, even_odds
from kg.classify.features import Floats, Mask, Matrix, Rows
from kg.classify.labels import Labels
from kg.classify.lookalikes import lookalikes, misfits
from kg.classify.ridge import Fit, fit_ridge
from kg.classify.signals import Space

_SAMPLE = 2500
_SAMPLE_WEIGHT = 150  # of the whole sample, where an example has 1
_OUTWEIGHS = 15  # and at least this many times the members, or hundreds of seeds would swallow their neighbours
_MOST_WEIGHT = 1.0  # of one sampled article, in a small wiki
_ROUNDS = (0.1, 1.0)  # the sample's weight in each: little at first, since it may be full of members
_SUSPECT = 0.6  # a sampled article is set aside if it scores this share of the members' mean
_LOOKALIKE = 0.2  # the weight of one as a member; together they never outweigh the examples
_NEAR_MISS = 0.5  # the weight of a misfit that the model would accept
_FOLDS = 5
_NAME = 0.5  # the prior weight of the words in the class's name
_CLEARLY_BETTER = 1.0  # standard errors by which a setting must beat the usual one


@dataclass(frozen=True)
class Setting:
    """The prior variances of the two kinds of weights: the higher, the more closely they follow the examples."""

    words: float
    structure: float


SETTINGS = (Setting(1, 1), Setting(3, 3), Setting(0.5, 3))


@dataclass(frozen=True, eq=False)
class Model:
    weights: Floats
    """Of each feature, in log odds."""
    opinions: Matrix
    """What each article's peers add to its log odds, by feature."""
    chances: Floats
    """Of each article being a member."""
    held_out: Floats
    """The chance that each example got from a model trained without it."""
    setting: Setting
    sampled: bool
    """Whether the examples were taken for a random sample of yes and no."""


class _Problem:
    """The training rows of one class: its examples, then the sample."""

    def __init__(self, space: Space, eligible: Mask, labels: Labels, unfit: Mask, seed: int) -> None:
        unlabelled = np.setdiff1d(np.flatnonzero(eligible), labels.rows, assume_unique=True)
        sample = np.random.default_rng(seed).permutation(unlabelled)[:_SAMPLE]
        self.member, self.sample_size = labels.member, len(sample)
        self.fold = np.concatenate([labels.folds(_FOLDS, seed), np.arange(len(sample)) % _FOLDS])
        self._vectors = space.vectors(np.concatenate([labels.rows, sample]))
        self.misfits = unfit[sample]
        self.lookalikes = lookalikes(space, labels, sample) & ~self.misfits
        self._prior, self._structural = _NAME * space.direction(labels.name), space.structural

    def fit(self, setting: Setting, kept: Mask, scale: float = 1) -> Fit:
        weight = scale * min(max(_SAMPLE_WEIGHT, _OUTWEIGHS * self.member.sum()) / max(len(kept), 1), _MOST_WEIGHT)
        weak = min(_LOOKALIKE, self.member.sum() / max(self.lookalikes.sum(), 1))
        near_misses = self.misfits & ~kept
        against = max(weight, min(_NEAR_MISS, 2 * self.member.sum() / max(near_misses.sum(), 1)))
        return fit_ridge(
            self._vectors,
            np.concatenate([self.member, self.lookalikes]),
            np.concatenate(
                [np.ones(len(self.member)), np.select([self.lookalikes, near_misses], [weak, against], weight * kept)]
            ),
            self.fold,
            self._prior,
            np.where(self._structural, setting.structure, setting.words),
        )

    def held_out(self, fit: Fit) -> tuple[Floats, Floats]:
        """The scores of the examples, and of the sample."""
        return fit.held_out[: len(self.member)], fit.held_out[len(self.member) :]


def train(space: Space, eligible: Mask, labels: Labels, seed: int) -> Model:
    """Fit the class, choose among `SETTINGS` by cross-validation, ask each article's peers, and calibrate."""
    unfit = misfits(space, labels)
    problem = _Problem(space, eligible, labels, unfit, seed)
    kept = _likely_non_members(problem)
    fits = [problem.fit(setting, kept) for setting in SETTINGS]
    best = _best([_losses(*problem.held_out(fit), labels.member, kept) for fit in fits])
    fit, own = fits[best], problem.held_out(fits[best])[0]

    share = float((~kept & ~problem.misfits).mean()) if len(kept) else 1.0
    sampled = labels.is_sample(share)
    judged = labels.corrected | sampled
    seeds = given if (given := labels.member & ~labels.corrected).any() else labels.member
    even = even_odds(own[seeds], share)
    first = calibrate(even, own[judged], labels.member[judged])

    weights = space.ties @ fit.weights()
    scores = space.features.matrix @ weights + fit.biases
    opinions = space.peers.opinion(first(scores[:, 0]), np.arange(len(scores)), unfit)
    own = own + _held_out_opinions(space, first(scores[:, 1:]), labels.rows, problem.fold, unfit) / first.slope
    final = calibrate(even, own[judged], labels.member[judged]) if sampled else first
    opinions *= final.slope / first.slope
    chances = final(scores[:, 0] + opinions.sum(axis=1) / final.slope)
    return Model(final.slope * weights[:, 0], opinions, chances, final(own), SETTINGS[best], sampled)


def _likely_non_members(problem: _Problem) -> Mask:
    kept: Mask = ~problem.lookalikes
    for scale in _ROUNDS if problem.sample_size else ():
        own, others = problem.held_out(problem.fit(SETTINGS[0], kept, scale))
        low = np.quantile(others, 0.1)
        likely = others - low >= _SUSPECT * (own[problem.member].mean() - low)
        kept = ~(problem.lookalikes | likely | (problem.misfits & ~kept))
    return kept


def _held_out_opinions(space: Space, chances: Floats, rows: Rows, fold: Rows, unfit: Mask) -> Floats:
    """What the peers of each example say of it, as scored by the model that never saw it."""
    opinions = np.zeros(len(rows))
    for number in range(chances.shape[1]):
        held = fold[: len(rows)] == number
        opinions[held] = space.peers.opinion(chances[:, number], rows[held], unfit).sum(axis=1)
    return opinions


def _losses(own: Floats, others: Floats, member: Mask, kept: Mask) -> Floats:
    """For each held-out member, the logarithm of its rank among the presumed non-members."""
    rivals = np.sort(np.concatenate([own[~member], others[kept]]))
    return np.log(2 + len(rivals) - np.searchsorted(rivals, own[member]))


def _best(losses: list[Floats]) -> int:
    """The first setting, unless another is clearly better: ten examples tell settings apart mostly by luck."""
    gains = [losses[0] - loss for loss in losses]
    return int(np.argmax([gain.mean() - _CLEARLY_BETTER * gain.std(ddof=1) / np.sqrt(len(gain)) for gain in gains]))
