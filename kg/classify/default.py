"""The default method: a calibrated linear model for each class, with its reasons and its estimates."""

from collections.abc import Iterator, Sequence

import numpy as np

from kg.classify.calibration import best_threshold
from kg.classify.estimates import from_held_out
from kg.classify.features import Mask
from kg.classify.labels import Labels, Outcome
from kg.classify.learner import train
from kg.classify.reasons import indicators, strongest
from kg.classify.signals import Space
from kg.progress import step
from kg.settings import Settings

_NEAREST = 2000  # rejected articles of each class that keep their own reason
_INDICATORS = 40


def learn(space: Space, eligible: Mask, classes: Sequence[Labels], settings: Settings) -> Iterator[Outcome]:
    """Learn each class on its own, so that an article may be in several."""
    with step("Learning the classes", total=len(classes)) as advance:
        for labels in classes:
            yield learn_class(space, eligible, labels, settings)
            advance(1)


def learn_class(space: Space, eligible: Mask, labels: Labels, settings: Settings) -> Outcome:
    model = train(space, eligible, labels, settings.seed)
    scores = np.where(eligible, model.chances, 0).astype(np.float64).round(3)
    threshold = settings.classify.threshold or (best_threshold(model.held_out) if model.sampled else 0.5)
    explained = np.argsort(-scores, kind="stable")[: (scores >= threshold).sum() + _NEAREST]
    explained = explained[eligible[explained]]
    contributions = space.features.matrix[explained].multiply(model.weights[None, :]) + model.opinions[explained]
    given = ~labels.corrected
    return Outcome(
        scores=scores,
        threshold=threshold,
        reasons=strongest(space.features, contributions, explained),
        estimate=from_held_out(labels.member[given], model.held_out[given] >= threshold, sampled=model.sampled),
        indicators=indicators(space.features, model.weights * space.typical_values, _INDICATORS),
    )
