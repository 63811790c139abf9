"""A second opinion on each article: how the model scores the other articles of its kind.

"Geography of Fiji" is full of island words, but the other articles defined as it is, or filed as it is, are no islands.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kg.classify.features import Features, Floats, Mask, Matrix, Rows

WEIGHTS = {"hypernym": 6.0, "category pattern": 3.0, "category": 1.0, "infobox": 3.0, "list": 1.0}
"""For each signal that groups articles: the log odds between a group with no members and one with nothing else."""
_NEUTRAL = 0.4  # the share of members that speaks neither for nor against
_PRIOR_PEERS = 3  # imagined peers with that share, so that a small group says little


@dataclass(frozen=True, eq=False)
class _Groups:
    weight: float
    columns: Rows
    matrix: Matrix
    """Which article is in which group."""

    def votes(self, chances: Floats, part: Matrix, own: Floats) -> Floats:
        """For each cell of `part`, some of the rows: what the share of members among the group's others is worth."""
        sums, sizes = self.matrix.T @ chances, self.matrix.sum(axis=0)
        others = sums[part.indices] - np.repeat(own, np.diff(part.indptr)) + _PRIOR_PEERS * _NEUTRAL
        votes: Floats = self.weight * (others / (sizes[part.indices] - 1 + _PRIOR_PEERS) - _NEUTRAL)
        return votes


class Peers:
    """The groups that articles form by sharing a feature. Of each signal, an article's best group counts."""

    def __init__(self, features: Features) -> None:
        self._width = features.matrix.shape[1]
        self._groups = []
        for signal, weight in WEIGHTS.items():
            if len(columns := (features.columns["signal"] == signal).arg_true().to_numpy()):
                matrix = features.matrix[:, columns[0] : columns[-1] + 1]
                matrix.data[:] = 1
                self._groups.append(_Groups(weight, columns, matrix))

    def opinion(self, chances: Floats, rows: Rows, unfit: Mask) -> Matrix:
        """The log odds that their peers add to these articles, each under the feature that makes the group.

        Peers cannot speak for an `unfit` article, only against it.
        """
        cells = [(np.zeros(0, np.float32), np.zeros(0, np.int64), np.zeros(0, np.int64))]
        for groups in self._groups:
            part = groups.matrix[rows]
            votes, lengths = groups.votes(chances, part, chances[rows]), np.diff(part.indptr)
            if len(filled := np.flatnonzero(lengths)):
                starts = part.indptr[filled]
                best = np.maximum.reduceat(votes, starts)
                winners = np.flatnonzero(votes == np.repeat(best, lengths[filled]))
                cells.append((best, filled, groups.columns[part.indices[winners[np.searchsorted(winners, starts)]]]))
        values, at_rows, at_columns = map(np.concatenate, zip(*cells, strict=True))
        values = np.where(unfit[rows[at_rows]], np.minimum(values, 0), values)
        return sparse.csr_array((values, (at_rows, at_columns)), (len(rows), self._width))
