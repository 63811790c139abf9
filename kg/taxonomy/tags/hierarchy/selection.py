"""Choose the edges of a hierarchy from scored pairs."""

import numpy as np
from numpy.typing import NDArray

from kg.taxonomy import dag
from kg.taxonomy.tags.hierarchy.pairs import Values

# A further parent must be likelier than not to be a direct one.
FURTHER_PARENT = 0.5


def choose(child: NDArray[np.integer], parent: NDArray[np.integer], chance: Values, least: float) -> NDArray[np.intp]:
    """The places of the chosen pairs, in order: no cycles, no shortcuts, and `chance` at least `least`.

    Each child takes its best parent. Where that closes a cycle, the weakest edge of the cycle is given up and its
    child takes its next best.

    >>> chance = np.array([0.5, 0.4, 0.3])
    >>> choose(np.array([0, 1, 1]), np.array([1, 0, 2]), chance, 0.2).tolist()
    [0, 2]
    """
    left = np.flatnonzero((chance >= least) & (chance > 0))
    left = left[np.lexsort((parent[left], -chance[left], child[left]))]
    while True:
        taken = np.flatnonzero((np.diff(child[left], prepend=-1) != 0) | (chance[left] >= FURTHER_PARENT))
        chosen = left[taken]
        cut = dag.cycle_cuts(child[chosen], parent[chosen], chance[chosen])
        if not cut.any():
            return np.sort(chosen[~dag.shortcuts(child[chosen], parent[chosen])])
        left = np.delete(left, taken[cut])
