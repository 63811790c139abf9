"""Candidate (child, parent) pairs, and the arithmetic on them that every kind of evidence shares."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from kg.taxonomy.tags.hierarchy.neighbours import dot_pairs, rows_of, top_of_rows

Values = NDArray[np.floating]
Features = dict[str, Any]
TINY = 1e-9


class Pairs:
    """Pairs of different concepts, sorted by child and then parent. Each pair's reverse is there too."""

    def __init__(self, proposals: Iterable[sparse.csr_matrix], concepts: int) -> None:
        union = sparse.csr_matrix((concepts, concepts), dtype=bool)
        for proposal in proposals:
            union += proposal.astype(bool)
        union = sparse.triu(union + union.T, 1, format="csr")
        union = (union + union.T).tocsr()
        union.sort_indices()
        self.concepts = concepts
        self.child, self.parent, self.starts = rows_of(union), union.indices, union.indptr

    def __len__(self) -> int:
        return len(self.child)

    @cached_property
    def reverse(self) -> NDArray[np.intp]:
        """The place of (parent, child), for each (child, parent)."""
        return np.argsort(self.parent, kind="stable")

    def matrix(self, values: Values) -> sparse.csr_matrix:
        """The values as a child x parent matrix."""
        return sparse.csr_matrix((values, self.parent, self.starts), (self.concepts, self.concepts), copy=True)

    def look_up(self, matrix: sparse.csr_matrix) -> Values:
        """The value of each pair in a child x parent matrix."""
        if not len(self):
            return np.zeros(0, np.float32)
        matrix.sum_duplicates()
        return np.asarray(matrix[self.child, self.parent], np.float32).ravel()

    def dot(self, vectors: sparse.csr_matrix, others: sparse.csr_matrix | None = None) -> Values:
        """The child's row of `vectors` times the parent's row (of `others`, if given)."""
        if others is not None:
            return dot_pairs(vectors, self.child, self.parent, others)
        half = np.flatnonzero(self.child < self.parent)
        values = np.empty(len(self), np.float32)
        values[half] = values[self.reverse[half]] = dot_pairs(vectors, self.child[half], self.parent[half])
        return values

    def total(self, values: Values) -> Values:
        """For each concept, the sum over the pairs in which it is the child."""
        return np.bincount(self.child, values, self.concepts).astype(np.float32)

    def best(self, values: Values) -> Values:
        """For each concept, the largest value (at least 0) among the pairs in which it is the child."""
        best = np.zeros(self.concepts, values.dtype)
        np.maximum.at(best, self.child, values)
        return best

    def share(self, values: Values) -> Values:
        """Each value as a share of the best for the same child."""
        return values / (self.best(values)[self.child] + TINY)

    def lead(self, values: Values) -> Values:
        """1 / sqrt(rank) among the same child's pairs. Equal values share their worst rank, and zero gives zero."""
        key = (self.child.astype(np.int64) << 32) - np.maximum(values, 0).astype(np.float32).view(np.int32)
        rank = np.searchsorted(np.sort(key), key, side="right") - self.starts[self.child]
        return np.where(values > 0, rank**-0.5, 0).astype(np.float32)


def quantiles(values: NDArray[np.number]) -> Values:
    """The share of the values that lie below each, with ties counted half.

    >>> quantiles(np.array([5, 1, 5, 9])).tolist()
    [0.5, 0.125, 0.5, 0.875]
    """
    ordered = np.sort(values)
    below = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, side="right")
    return (below / (2 * len(values))).astype(np.float32)


def strongest_path(pairs: Pairs, values: Values, width: int) -> Values:
    """For each pair, the largest product of the values of two steps that lead from child to parent."""
    steps = top_of_rows(pairs.matrix(values), width)
    place = np.arange(steps.nnz) - steps.indptr[rows_of(steps)]
    strongest = np.zeros(len(pairs), np.float32)
    for column in range(width):
        strongest = np.maximum(strongest, pairs.look_up(with_values(steps, steps.data * (place == column)) @ steps))
    return strongest


def beyond_trend(values: Values, size: Values) -> Values:
    """The quantile of what is left of each value once a parabola in size is taken away."""
    basis = np.vander((size - size.mean()) / (size.std() + TINY), 3).astype(np.float64)
    return quantiles(np.round(values - basis @ np.linalg.lstsq(basis, values, rcond=None)[0], 4))


def row_sums(matrix: sparse.csr_matrix) -> Values:
    return np.asarray(matrix.sum(axis=1), np.float32).ravel()


def scale_rows(matrix: sparse.csr_matrix, factors: Values) -> sparse.csr_matrix:
    return with_values(matrix, matrix.data * factors[rows_of(matrix)])


def row_shares(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    """Each row scaled to add up to 1."""
    return scale_rows(matrix, 1 / (row_sums(matrix) + TINY))


def with_values(matrix: sparse.csr_matrix, values: NDArray[np.number] | NDArray[np.bool_]) -> sparse.csr_matrix:
    """A matrix with the same cells and other values; zeros are dropped."""
    result = sparse.csr_matrix((values.astype(np.float32), matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)
    result.eliminate_zeros()
    return result
