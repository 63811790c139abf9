"""Graph questions about pairs of terms, which unlike a built taxonomy may hold cycles."""

from functools import cached_property

import numpy as np
import polars as pl

from kg.taxonomy import dag

_SMALL = 20_000  # nodes; below this, searching them all is quicker than importing SciPy


class Hierarchy:
    """The graph in which each pair's `a` is directly below its `b`."""

    def __init__(self, edges: pl.DataFrame) -> None:
        self.edges = edges
        self.nodes = pl.concat([edges["a"], edges["b"]]).unique().sort().to_frame("a").with_row_index("n")
        self.child, self.parent = self._numbers(edges)[1:]

    def _numbers(self, pairs: pl.DataFrame) -> tuple[pl.DataFrame, dag.Nodes, dag.Nodes]:
        """Return the pairs whose ends are both nodes, and the numbers of those ends."""
        known = pairs.join(self.nodes, on="a", maintain_order="left")
        known = known.join(self.nodes.rename({"a": "b", "n": "m"}), on="b", maintain_order="left")
        return known.drop("n", "m"), known["n"].cast(pl.Int64).to_numpy(), known["m"].cast(pl.Int64).to_numpy()

    @cached_property
    def _looping(self) -> dag.Mask:
        return dag.on_cycles(self.child, self.parent)

    @cached_property
    def _component(self) -> dag.Nodes:
        """One number for all the nodes of a cycle, which leaves a graph without any."""
        return dag.strong_components(self.child, self.parent) if self._looping.any() else np.arange(self.nodes.height)

    @cached_property
    def _condensed(self) -> tuple[dag.Nodes, dag.Nodes]:
        return self._component[self.child[~self._looping]], self._component[self.parent[~self._looping]]

    def cycles(self) -> pl.DataFrame:
        """Return as `all` each set of two or more nodes that are above each other."""
        nodes = self.nodes.with_columns(group=self._component).filter(pl.col("group").is_duplicated())
        return nodes.group_by("group").agg(all="a").drop("group")

    def ascending(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Keep the pairs in which a path of one edge or more leads from `a` up to `b`."""
        known, lower, upper = self._numbers(pairs)
        lower, upper = self._component[lower], self._component[upper]
        round_trip = (lower == upper) & np.isin(lower, self._component[self.child[self._looping]])
        _, child, parent, number = _above(*self._condensed, np.concatenate([lower, upper]))
        return known.filter(round_trip | dag.is_ancestor(child, parent, number[lower], number[upper]))

    def shortcuts(self) -> pl.DataFrame:
        """Return the edges that a longer path implies, apart from those on a cycle."""
        forks = np.flatnonzero(np.bincount(self._condensed[0]) > 1)
        kept, child, parent, _ = _above(*self._condensed, forks)
        return self.edges.filter(~self._looping).filter(kept).filter(dag.shortcuts(child, parent))


def _above(child: dag.Nodes, parent: dag.Nodes, starts: dag.Nodes) -> tuple[dag.Mask, dag.Nodes, dag.Nodes, dag.Nodes]:
    """Cut a graph down to the starts and their ancestors, usually a small part of it.

    Return which edges are kept, their two ends renumbered, and each old node's new number.
    """
    source = int(np.concatenate([child, parent, starts]).max(initial=0)) + 1
    reached = np.full(source + 1, source < _SMALL)
    if source >= _SMALL:
        from scipy.sparse import csgraph, csr_array

        tails, heads = np.concatenate([child, np.full(len(starts), source)]), np.concatenate([parent, starts])
        matrix = csr_array((np.ones(len(tails)), (tails, heads)), (source + 1, source + 1))
        reached[csgraph.breadth_first_order(matrix, source, return_predecessors=False)] = True
    kept, number = reached[child], np.cumsum(reached) - 1
    return kept, number[child[kept]], number[parent[kept]], number


def groups(pairs: pl.DataFrame) -> pl.DataFrame:
    """Return each end as `a`, with a `group` that it shares with all that the pairs join it to, either way."""
    if pairs.is_empty():
        return pl.DataFrame(schema={"a": pl.String, "group": pl.Int32})
    graph = Hierarchy(pairs)
    both_ways = np.concatenate([graph.child, graph.parent]), np.concatenate([graph.parent, graph.child])
    return graph.nodes.select("a").with_columns(group=dag.strong_components(*both_ways))
