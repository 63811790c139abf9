"""Choose the edges of a hierarchy from scored pairs."""

import numpy as np
from numpy.typing import NDArray

from kg.taxonomy import dag
from kg.taxonomy.tags.hierarchy.pairs import Values

# A further parent must be likelier than not to be a direct one.
FURTHER_PARENT = 0.6
# Between two candidates, being surely above the child counts this much beside being directly above it.
ANCESTOR_WEIGHT = 0.2


def choose(
    child: NDArray[np.integer], parent: NDArray[np.integer], direct: Values, broader: Values, least: float
) -> NDArray[np.intp]:
    """The places of the chosen pairs, in order: no cycles, no shortcuts, and `broader` at least `least`.

    Each child takes its best parent. Where that closes a cycle, the weakest edge of the cycle is given up and its
    child takes its next best.

    >>> chance = np.array([0.5, 0.4, 0.3])
    >>> choose(np.array([0, 1, 1]), np.array([1, 0, 2]), chance, chance, 0.2).tolist()
    [0, 2]
    """
    worth = direct + ANCESTOR_WEIGHT * broader
    left = np.flatnonzero((broader >= least) & (broader > 0))
    left = left[np.lexsort((parent[left], -worth[left], child[left]))]
    while True:
        taken = np.flatnonzero((np.diff(child[left], prepend=-1) != 0) | (direct[left] >= FURTHER_PARENT))
        chosen = left[taken]
        cut = dag.cycle_cuts(child[chosen], parent[chosen], worth[chosen])
        if not cut.any():
            return np.sort(chosen[~dag.shortcuts(child[chosen], parent[chosen])])
        left = np.delete(left, taken[cut])
