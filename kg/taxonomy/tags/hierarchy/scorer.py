"""The learned scorer: two networks for each way of tagging, chosen by what the corpus looks like."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from kg.taxonomy.tags.hierarchy.consensus import consensus
from kg.taxonomy.tags.hierarchy.network import ANCESTOR, PARENT, Inputs, Network, probability
from kg.taxonomy.tags.hierarchy.pairs import Values
from kg.taxonomy.tags.hierarchy.usage import INSIDE, WHOLLY

FILE = Path(__file__).with_name("scorer.npz")
FORMAT = 1
REGIMES = ("open", "partly closed", "nearly closed", "closed")
Scorer = Mapping[str, tuple[Network, Network]]
"""The first and second stage for each regime."""

# A rarer tag can lie inside another by chance. A corpus with under FEW_TAGS that common is judged by rarer ones too.
TELLING_DOCUMENTS, FEW_TAGS, FEW_DOCUMENTS = 10, 20, 3
# One regime fades into the next between these shares of tags inside another, so that no small change flips a result.
OPEN_TO_PARTLY, PARTLY_TO_NEARLY = (0.1, 0.25), (0.5, 0.7)
# Software added the ancestors if this share of those tags lie wholly inside.
EXACT = 0.95


def closure(inside: Values, count: Values) -> tuple[float, float]:
    """The share of tags that lie inside another, and the share of those that lie wholly inside."""
    common = count >= TELLING_DOCUMENTS
    inside = inside[common if common.sum() >= FEW_TAGS else count >= FEW_DOCUMENTS]
    nearly = int((inside >= INSIDE).sum())
    return nearly / max(len(inside), 1), int((inside >= WHOLLY).sum()) / max(nearly, 1)


def regimes(closed: float, exact: float) -> dict[str, float]:
    """The weight of each regime that applies.

    >>> regimes(0.02, 0.0), regimes(0.9, 1.0)
    ({'open': 1.0}, {'closed': 1.0})
    """
    partly, nearly = (float(np.interp(closed, fade, (0, 1))) for fade in (OPEN_TO_PARTLY, PARTLY_TO_NEARLY))
    last = "closed" if exact >= EXACT else "nearly closed"
    weights = {"open": 1 - partly, "partly closed": partly - nearly, last: nearly}
    return {regime: weight for regime, weight in weights.items() if weight > 0}


def score(scorer: Scorer, inputs: Inputs, weights: Mapping[str, float], boost: Values) -> Values:
    """For each pair, the probability that the second is a parent of the first.

    `boost` is added to the log odds of parent and ancestor between the stages, so that it also sways similar tags.
    """
    total = np.zeros(len(inputs.pairs))
    for regime, weight in weights.items():
        first, second = scorer[regime]
        log_odds = first.log_odds(inputs)
        log_odds[:, [PARENT, ANCESTOR]] += boost[:, None]
        total += weight * probability(second.log_odds(consensus(inputs, log_odds))[:, PARENT])
    return total


@cache
def load_scorer(path: Path = FILE) -> Scorer:
    with np.load(path, allow_pickle=False) as arrays:
        if arrays["format"] != FORMAT:
            raise ValueError(f"{path} holds a scorer of format {arrays['format']}, not {FORMAT}; train it again.")
        return {
            regime: (Network.from_arrays(arrays, f"{regime}.1."), Network.from_arrays(arrays, f"{regime}.2."))
            for regime in REGIMES
        }


def save_scorer(scorer: Scorer, path: Path = FILE) -> None:
    arrays = {
        name: array
        for regime, stages in scorer.items()
        for stage, network in enumerate(stages, 1)
        for name, array in network.to_arrays(f"{regime}.{stage}.").items()
    }
    np.savez_compressed(path, allow_pickle=False, format=FORMAT, **arrays)
