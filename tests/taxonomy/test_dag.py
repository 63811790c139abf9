import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.taxonomy import dag

pairs = st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), unique=True, max_size=40)
seeded = settings(derandomize=True, deadline=None, max_examples=150)


def ends(edges):
    return np.array(edges, dtype=int).reshape(-1, 2).T


@seeded
@given(pairs)
def test_each_cut_is_the_weakest_edge_of_a_cycle_and_none_is_left(edges):
    cut = dag.cycle_cuts(*ends(edges), -np.arange(len(edges), dtype=float))
    kept = nx.DiGraph()
    kept.add_nodes_from(range(12))
    for (child, parent), gone in zip(edges, cut, strict=True):
        assert gone == nx.has_path(kept, parent, child)
        if not gone:
            kept.add_edge(child, parent)


def test_shortcuts_and_ancestors_agree_with_networkx():
    for seed in range(20):
        random = np.random.default_rng(seed)
        size = int(random.integers(5, 600))
        name = random.permutation(size)
        edges = sorted({(name[a], name[b]) for a, b in random.integers(size, size=(size * 5, 2)) if a < b})
        graph = nx.DiGraph(edges)
        graph.add_nodes_from(range(size))
        reduced = nx.transitive_reduction(graph)
        assert dag.shortcuts(*ends(edges)).tolist() == [not reduced.has_edge(*edge) for edge in edges]
        asked = random.integers(size, size=(300, 2))
        assert dag.is_ancestor(*ends(edges), *asked.T).tolist() == [
            a != b and nx.has_path(graph, a, b) for a, b in asked
        ]


def test_a_very_long_ring_with_shortcuts():
    nodes = np.arange(50_000)
    assert dag.cycle_cuts(nodes, np.roll(nodes, -1), np.ones(len(nodes))).sum() == 1
    child, parent = np.r_[nodes[:-1], nodes[:-2]], np.r_[nodes[1:], np.full(len(nodes) - 2, nodes[-1])]
    assert dag.shortcuts(child, parent).sum() == len(nodes) - 2
