"""The default method."""

from collections.abc import Iterator, Sequence

import numpy as np

from kg.classify.estimates import from_held_out
from kg.classify.features import Features, Mask
from kg.classify.labels import Labels, Outcome
from kg.classify.reasons import indicators, strongest
from kg.settings import Settings


def learn(features: Features, eligible: Mask, classes: Sequence[Labels], settings: Settings) -> Iterator[Outcome]:
    for labels in classes:
        matrix = features.matrix
        weights = matrix[labels.positives].mean(axis=0) - matrix[np.flatnonzero(eligible)].mean(axis=0)
        raw = matrix @ weights
        scores = np.clip(raw / np.median(raw[labels.positives]), 0, 1)
        reasons = strongest(features, weights, np.flatnonzero(scores > 0.1))
        nothing = np.zeros(0, bool)
        yield Outcome(scores, 0.4, reasons, from_held_out(nothing, nothing), indicators(features, weights, 40))
