"""Fit the scorer's networks by Adam on the cross-entropy of their three outputs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.tag_scorer.examples import Example
from kg.taxonomy.tags.hierarchy.consensus import consensus
from kg.taxonomy.tags.hierarchy.network import ANCESTOR, PARENT, Inputs, Matrix, Network, probability, standardise
from kg.taxonomy.tags.hierarchy.scorer import EXACT, REGIMES, Scorer


@dataclass(frozen=True)
class Recipe:
    decay: float
    """Weight decay. It is heavy, because there are few corpora and the scorer is for others."""
    dropout: float
    units: int = 24
    steps: int = 600
    batch: int = 512
    rate: float = 0.01
    members: int = 5
    """Networks from different random starts, averaged into one."""


FIRST, SECOND = Recipe(decay=1e-2, dropout=0.15), Recipe(decay=4e-3, dropout=0.05)
FIRST_OF = {
    "open": FIRST,
    "partly closed": Recipe(3e-3, 0.15),
    "nearly closed": Recipe(3e-3, 0.15),
    "closed": Recipe(3e-4, 0),
}
# Where software adds every ancestor, containment settles nearly everything, and names only break ties.
CLOSED_ONLY = ("wholly inside", "wholly between", "smallest whole")
CLOSED_FEATURES = (*CLOSED_ONLY, "sole cause", "larger", "log size", "ends with", "name whole", "dictionary")
# The closure that each regime is trained around, and how far from it an example still counts.
CENTRES = {"open": (0.0, 0.2), "partly closed": (0.35, 0.2), "nearly closed": (0.75, 0.15)}
OUTPUT_WEIGHTS = np.array([1, 0.5, 0.3], np.float32)


def relevance(example: Example, regime: str) -> float:
    """How much an example counts in training a regime. Real tagging counts for more than simulated."""
    closed = example.closure > 0.5 and example.exactness >= EXACT
    if closed or regime == "closed":
        return float(closed and regime == "closed")
    centre, width = CENTRES[regime]
    weight = float(np.exp(-(((example.closure - centre) / width) ** 2) / 2)) * (1 if example.is_real else 0.4)
    return weight if weight > 0.1 else 0


def train(examples: Sequence[Example], regimes: Sequence[str] = REGIMES, seed: int = 0) -> Scorer:
    scorer = {}
    for regime in regimes:
        chosen = [example for example in examples if relevance(example, regime)]
        weights = [relevance(example, regime) for example in chosen]
        inputs = [example.evidence.inputs for example in chosen]
        names = [
            name
            for name in _names(inputs)
            if (name in CLOSED_FEATURES if regime == "closed" else name not in CLOSED_ONLY)
        ]
        first = _fit(names, inputs, chosen, weights, FIRST_OF[regime], seed)
        unused = set(_names(inputs)) - set(names)
        inputs = [consensus(each, first.log_odds(each)) for each in inputs]
        names = [name for name in _names(inputs) if name not in unused]
        scorer[regime] = (first, _fit(names, inputs, chosen, weights, SECOND, seed))
    return scorer


def _names(inputs: Sequence[Inputs]) -> list[str]:
    return sorted({name for each in inputs for name in each.names()})


def _fit(
    names: Sequence[str],
    inputs: Sequence[Inputs],
    examples: Sequence[Example],
    weights: Sequence[float],
    recipe: Recipe,
    seed: int,
) -> Network:
    rows = [np.flatnonzero(example.judged) for example in examples]
    table = np.concatenate(
        [np.ascontiguousarray(each.table(names, part)) for each, part in zip(inputs, rows, strict=True)]
    )
    parts = [example.labels[example.judged] for example in examples]
    # A large hierarchy counts for more than a small one, but not in proportion.
    weight = np.concatenate(
        [np.full(len(p), w / np.sqrt(p[:, PARENT].sum())) for p, w in zip(parts, weights, strict=True)]
    )
    mean, scale = np.nanmean(table[::7], axis=0), np.nanstd(table[::7], axis=0) + np.float32(0.1)
    table, labels = standardise(table, mean, scale), np.concatenate(parts)
    random = np.random.default_rng(seed)
    members = [_descend(table, labels, weight, recipe, random) for _ in range(recipe.members)]
    hidden, hidden_bias, output, output_bias, direct = zip(*members, strict=True)
    return Network(
        np.array(names),
        mean,
        scale,
        np.hstack(hidden),
        np.hstack(hidden_bias),
        np.vstack(output) / np.float32(recipe.members),
        np.mean(output_bias, axis=0),
        np.mean(direct, axis=0),
    )


def _descend(
    table: Matrix, labels: Matrix, weight: np.ndarray, recipe: Recipe, random: np.random.Generator
) -> list[Matrix]:
    # The rare positive pairs are drawn more often and weighted down to match, so the outputs stay calibrated.
    boost = 1 + 8 * labels[:, PARENT] + 3 * labels[:, ANCESTOR]
    drawn = weight * boost
    correction = (drawn.sum() / weight.sum() / boost / recipe.batch).astype(np.float32)
    width, outputs = table.shape[1], labels.shape[1]
    start = (
        random.normal(size=(width, recipe.units)) / (2 * np.sqrt(width)),
        np.zeros(recipe.units),
        random.normal(size=(recipe.units, outputs)) / 10,
        np.full(outputs, -3),
        np.zeros((width, outputs)),
    )
    parameters = hidden, hidden_bias, output, output_bias, direct = [array.astype(np.float32) for array in start]
    means, squares = [0 * array for array in parameters], [0 * array for array in parameters]
    batches = random.choice(len(table), (recipe.steps, recipe.batch), p=drawn / drawn.sum())
    kept = (random.random((8 * recipe.batch, width)) >= recipe.dropout) / np.float32(1 - recipe.dropout)
    for step, rows in enumerate(batches, 1):
        batch = table[rows] * kept[random.integers(7 * recipe.batch) :][: recipe.batch]
        units = np.maximum(batch @ hidden + hidden_bias, 0)
        error = probability(units @ output + batch @ direct + output_bias) - labels[rows]
        error *= OUTPUT_WEIGHTS * correction[rows, None]
        back = error @ output.T * (units > 0)
        gradients = (
            batch.T @ back + recipe.decay * hidden,
            back.sum(axis=0),
            units.T @ error + recipe.decay * output,
            error.sum(axis=0),
            batch.T @ error + recipe.decay * direct,
        )
        rate = recipe.rate * min(1, 2 * (1 - step / recipe.steps) + 0.01)
        for parameter, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= rate * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
            # Decay takes the weights of dead units towards numbers so small that arithmetic on them is slow.
            parameter[np.abs(parameter) < 1e-7] = 0
    return parameters
