"""Plain functions over a hierarchy given as two arrays of node numbers: edge i goes from child[i] up to parent[i]."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

Nodes = NDArray[np.integer]
Mask = NDArray[np.bool_]

FILTER_BITS = 240
"""Width of the Bloom filters that rule out most ancestor searches: eight of Python's 30-bit digits."""


def _size(*arrays: Nodes) -> int:
    return max((int(array.max()) + 1 for array in arrays if len(array)), default=0)


def _neighbours(source: Nodes, target: Nodes, size: int) -> list[list[int]]:
    ordered = target[np.argsort(source, kind="stable")].tolist()
    ends = np.cumsum(np.bincount(source.astype(np.int64), minlength=size)).tolist()
    return [ordered[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _top_down(child: Nodes, parent: Nodes, size: int) -> list[int]:
    """Return the nodes, each after all its parents. Those on or below a cycle are missing."""
    children = _neighbours(parent, child, size)
    waiting = np.bincount(child.astype(np.int64), minlength=size).tolist()
    order = [node for node in range(size) if not waiting[node]]
    for node in order:
        for below in children[node]:
            waiting[below] -= 1
            if not waiting[below]:
                order.append(below)
    return order


def strong_components(child: Nodes, parent: Nodes, size: int = 0) -> Nodes:
    """Number each node's strongly connected component: two nodes share one if a cycle runs through both.

    >>> a, b, c = strong_components(np.array([0, 1, 2]), np.array([1, 0, 0]))
    >>> bool(a == b != c)
    True
    """
    from scipy.sparse import csgraph, csr_array

    size = max(size, _size(child, parent))
    matrix = csr_array((np.ones(len(child), bool), (child.astype(np.int32), parent.astype(np.int32))), (size, size))
    return np.asarray(csgraph.connected_components(matrix, connection="strong")[1])


def on_cycles(child: Nodes, parent: Nodes) -> Mask:
    """Mark the edges that lie on a cycle, self-loops included."""
    size = _size(child, parent)
    if size < 10_000 and len(_top_down(child, parent, size)) == size:  # quicker than importing SciPy
        return np.zeros(len(child), bool)
    component = strong_components(child, parent)
    return np.asarray(component[child] == component[parent])


def cycle_cuts(child: Nodes, parent: Nodes, strength: NDArray[np.floating]) -> Mask:
    """Mark edges whose removal leaves no cycle. Each is the weakest of a cycle; of equals, the last.

    Edges are taken strongest first, and one that would close a cycle is cut.

    >>> cycle_cuts(np.array([0, 1, 2]), np.array([1, 2, 0]), np.array([0.2, 0.1, 0.9])).tolist()
    [False, True, False]
    """
    cut = np.zeros(len(child), bool)
    suspects = np.flatnonzero(on_cycles(child, parent))
    up: dict[int, list[int]] = defaultdict(list)
    down: dict[int, list[int]] = defaultdict(list)
    for edge in suspects[np.argsort(-strength[suspects], kind="stable")].tolist():
        low, high = int(child[edge]), int(parent[edge])
        if _meet(high, up, low, down):
            cut[edge] = True
        else:
            up[low].append(high)
            down[high].append(low)
    return cut


def _meet(start: int, up: dict[int, list[int]], end: int, down: dict[int, list[int]]) -> bool:
    """Whether a path leads up from start to end. The search grows from both, the smaller side first."""
    near, far = ([start], {start}, up), ([end], {end}, down)
    while near[0] and far[0]:
        if len(near[1]) > len(far[1]):
            near, far = far, near
        stack, seen, steps = near
        node = stack.pop()
        if node in far[1]:
            return True
        for step in steps[node]:
            if step in far[1]:
                return True
            if step not in seen:
                seen.add(step)
                stack.append(step)
    return False


class _Ancestry:
    """Answers ancestor questions about a graph without cycles, in memory linear in its size.

    Intervals of a spanning forest say yes at once; levels and Bloom filters of each node's ancestors and
    descendants say no, and prune the search that is left (Su, Zhu, Wei and Yu, "Reachability querying: can it be
    even faster?", IEEE TKDE 2017).
    """

    def __init__(self, child: Nodes, parent: Nodes, size: int) -> None:
        order = _top_down(child, parent, size)
        if len(order) < size:
            raise ValueError("the graph has a cycle")
        self.parents = parents = _neighbours(child, parent, size)
        self.level = level = [0] * size
        deepest = [size] * size  # the forest hangs from an extra node
        for node in order:
            if parents[node]:
                deepest[node] = max(parents[node], key=level.__getitem__)
                level[node] = level[deepest[node]] + 1
        self.span = span = [1] * (size + 1)
        for node in reversed(order):
            span[deepest[node]] += span[node]
        self.first, used = [0] * (size + 1), [1] * (size + 1)
        for node in order:
            self.first[node] = self.first[deepest[node]] + used[deepest[node]]
            used[deepest[node]] += span[node]
        bits = [1 << bit for bit in range(FILTER_BITS)]
        self.above = above = [bits[first * FILTER_BITS // (size + 1)] for first in self.first]
        self.below = below = above.copy()
        for node in order:
            for high in parents[node]:
                above[node] |= above[high]
        for node in reversed(order):
            for high in parents[node]:
                below[high] |= below[node]

    def reach(self, starts: Iterable[int], target: int) -> bool:
        """Whether the target is a proper ancestor of any of the starts."""
        level, above, below = self.level, self.above, self.below
        floor, over, under = level[target], above[target], below[target]
        first, last = self.first[target], self.first[target] + self.span[target]
        stack, seen = [iter(starts)], set()
        while stack:
            for node in stack.pop():
                if level[node] <= floor or node in seen:
                    continue
                if first <= self.first[node] < last:
                    return True
                seen.add(node)
                if above[node] & over == over and below[node] | under == under:
                    if target in self.parents[node]:
                        return True
                    stack.append(iter(self.parents[node]))
        return False


def is_ancestor(child: Nodes, parent: Nodes, lower: Nodes, upper: Nodes) -> Mask:
    """Mark each pair in which upper[i] is a proper ancestor of lower[i]. The graph has no cycle.

    >>> is_ancestor(np.array([0, 1]), np.array([1, 2]), np.array([0, 2, 1]), np.array([2, 0, 1])).tolist()
    [True, False, False]
    """
    if not len(lower):
        return np.zeros(0, bool)
    ancestry = _Ancestry(child, parent, _size(child, parent, lower, upper))
    pairs = zip(lower.tolist(), upper.tolist(), strict=True)
    return np.fromiter((ancestry.reach((low,), high) for low, high in pairs), bool, len(lower))


def in_line(child: Nodes, parent: Nodes, one: Nodes, other: Nodes) -> Mask:
    """Mark each pair in which either is an ancestor of the other."""
    descends = is_ancestor(child, parent, np.concatenate([one, other]), np.concatenate([other, one]))
    return descends[: len(one)] | descends[len(one) :]


def shortcuts(child: Nodes, parent: Nodes) -> Mask:
    """Mark the edges that a longer path implies. Without them, a graph without cycles is its transitive reduction.

    >>> shortcuts(np.array([0, 1, 0]), np.array([1, 2, 2])).tolist()
    [False, False, True]
    """
    found = np.zeros(len(child), bool)
    suspects = np.flatnonzero(np.bincount(child.astype(np.int64))[child] > 1)
    if not len(suspects):
        return found
    ancestry = _Ancestry(child, parent, _size(child, parent))
    level = ancestry.level

    def answers() -> Iterator[bool]:
        for low, high in zip(child[suspects].tolist(), parent[suspects].tolist(), strict=True):
            yield level[low] > level[high] + 1 and ancestry.reach(ancestry.parents[low], high)

    found[suspects] = np.fromiter(answers(), bool, len(suspects))
    return found
