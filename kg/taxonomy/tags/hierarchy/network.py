"""A small neural network over named features, stored as plain arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kg.taxonomy.tags.hierarchy.pairs import Features, Pairs

Matrix = NDArray[np.float32]
# The network's outputs: whether the second of a pair is a parent, an ancestor or a sibling of the first.
PARENT, ANCESTOR, SIBLING = range(3)
# Pairs are scored this many at a time, which keeps their features in the processor's cache.
BLOCK_PAIRS = 16_384


@dataclass(frozen=True, eq=False)
class Inputs:
    """What a network reads: a pair's features in both directions, and those of both its concepts."""

    pairs: Pairs
    of_pairs: Features
    of_concepts: Features

    def names(self) -> list[str]:
        return [*self.of_pairs, *self.of_concepts]

    def table(self, names: Sequence[str], rows: NDArray[np.integer]) -> Matrix:
        """Two columns for each name. A feature that this corpus lacks is NaN."""
        table = np.full((len(names), 2, len(rows)), np.nan, np.float32)
        both_ways = np.stack([rows, self.pairs.reverse[rows]])
        both_ends = np.stack([self.pairs.child[rows], self.pairs.parent[rows]]).astype(np.intp)
        for column, name in enumerate(names):
            if name in self.of_pairs:
                table[column] = self.of_pairs[name][both_ways]
            elif name in self.of_concepts:
                table[column] = self.of_concepts[name][both_ends]
        return table.reshape(2 * len(names), len(rows)).T


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer of rectified units, beside a direct path from inputs to outputs."""

    names: NDArray[np.str_]
    mean: Matrix
    scale: Matrix
    hidden: Matrix
    hidden_bias: Matrix
    output: Matrix
    output_bias: Matrix
    direct: Matrix

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[np.generic]], prefix: str) -> "Network":
        return cls(**{name: arrays[prefix + name] for name in cls.__dataclass_fields__})  # type: ignore[arg-type]

    def to_arrays(self, prefix: str) -> dict[str, NDArray[np.generic]]:
        return {prefix + name: array for name, array in vars(self).items()}

    def log_odds(self, inputs: Inputs) -> Matrix:
        """A row for each pair and a column for each output. A missing feature counts as its mean in training."""
        result = np.empty((len(inputs.pairs), len(self.output_bias)), np.float32)
        names = self.names.tolist()
        for start in range(0, len(result), BLOCK_PAIRS):
            rows = np.arange(start, min(start + BLOCK_PAIRS, len(result)))
            table = standardise(inputs.table(names, rows), self.mean, self.scale)
            units = np.maximum(table @ self.hidden + self.hidden_bias, 0)
            result[rows] = units @ self.output + table @ self.direct + self.output_bias
        return result


def standardise(table: Matrix, mean: Matrix, scale: Matrix) -> Matrix:
    """Centre and scale the columns in place, with 0 for what is missing."""
    table -= mean
    table /= scale
    np.copyto(table, 0, where=np.isnan(table))
    return table


def probability(log_odds: Matrix) -> Matrix:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))))
