"""Turn a linear score into a probability, and choose the threshold."""

from dataclasses import dataclass

import numpy as np

from kg.classify.features import Floats, Mask

_EVEN_ODDS = 0.47
"""From members alone, the odds are even at this times the square root of their mean held-out score.

That is midway to a class that is learned perfectly, and nearer the members where they have little in common.
"""
_SLOPE = 6.0  # log odds gained from a score of zero to even odds
_DOUBT = np.array([1.0, 2.0])  # standard deviations of the log odds at that point, and of the slope
_COMMON = 0.7  # how far that score falls as the class comes to fill the scope
_LEAST_MEAN = 0.02
_LEAST_SLOPE = 1.0


@dataclass(frozen=True)
class Calibration:
    slope: float
    intercept: float

    def __call__(self, scores: Floats) -> Floats:
        return 0.5 + 0.5 * np.tanh((self.slope * scores + self.intercept) / 2)


def even_odds(members: Floats, share: float) -> float:
    """The score at which the odds are presumed even, from the members' held-out scores and their share of the scope."""
    return _EVEN_ODDS * float(np.sqrt(max(members.mean(), _LEAST_MEAN))) * (1 - _COMMON * share)


def calibrate(even: float, scores: Floats, labels: Mask) -> Calibration:
    """Platt scaling, starting from even odds at the score `even`.

    `scores` and `labels` may be empty, a random sample, or review answers: choosing articles by their score leaves
    the chance of a yes at a given score as it was.

    >>> from_seeds = calibrate(even_odds(np.array([0.9, 1.0]), 0), np.zeros(0), np.zeros(0, bool))
    >>> from_seeds(np.array([0.0, 0.9])).round(1).tolist()
    [0.0, 1.0]
    """
    design = np.stack([np.ones(len(scores)), scores / even - 1], axis=1)
    expected = np.array([0.0, _SLOPE])
    line = expected.copy()
    for _ in range(100):  # Newton's method, in steps short enough not to overshoot
        chance = Calibration(1, 0)(design @ line)
        gradient = design.T @ (labels - chance) - (line - expected) / _DOUBT**2
        step = np.linalg.solve((design.T * (chance * (1 - chance))) @ design + np.diag(_DOUBT**-2), gradient)
        line += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-6:
            break
    slope = max(line[1], _LEAST_SLOPE)
    return Calibration(float(slope / even), float(line[0] - slope))


def best_threshold(chances: Floats) -> float:
    """The threshold with the best expected F1, which for calibrated scores is half of that F1.

    Lipton, Elkan and Naryanaswamy, "Optimal Thresholding of Classifiers to Maximize F1 Measure", 2014.

    >>> best_threshold(np.array([1.0, 1.0, 0.0]))
    0.5
    """
    found = np.cumsum(np.sort(chances.astype(np.float64))[::-1])
    return round(float((found / (np.arange(1, len(found) + 1) + found[-1])).max()), 3)
