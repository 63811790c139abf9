import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.taxonomy.tags.hierarchy.selection import choose


def chosen(scores, least=0.2):
    child, parent = np.array(list(scores), int).reshape(-1, 2).T
    return {list(scores)[n] for n in choose(child, parent, np.array(list(scores.values())), least)}


@pytest.mark.parametrize(
    ("scores", "edges"),
    [
        pytest.param({(0, 1): 0.19}, set(), id="no forced parent"),
        pytest.param({(0, 1): 0.4, (0, 2): 0.45}, {(0, 2)}, id="one parent on weak evidence"),
        pytest.param({(0, 1): 0.8, (0, 2): 0.7}, {(0, 1), (0, 2)}, id="two on strong evidence"),
        pytest.param({(0, 1): 0.8, (0, 2): 0.9, (1, 2): 0.3}, {(0, 1), (1, 2)}, id="no shortcut"),
        pytest.param({(0, 1): 0.8, (1, 0): 0.4, (1, 2): 0.3}, {(0, 1), (1, 2)}, id="next best after a cycle"),
    ],
)
def test_cases(scores, edges):
    assert chosen(scores) == edges


@given(st.dictionaries(st.tuples(st.integers(0, 6), st.integers(0, 6)).filter(lambda e: e[0] != e[1]), st.floats(0, 1)))
def test_the_result_is_a_reduced_acyclic_graph(scores):
    edges = chosen(scores)
    assert set(nx.transitive_reduction(nx.DiGraph(edges)).edges) == edges
    assert all(scores[edge] >= 0.2 for edge in edges)
