import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from kg.evaluation.hierarchy import projection

nodes = st.sampled_from("abcdefg")


@given(st.lists(st.tuples(nodes, nodes).filter(lambda edge: edge[0] < edge[1])), st.sets(nodes))
def test_the_projection_agrees_with_networkx(edges, judged):
    closure = nx.transitive_closure_dag(nx.DiGraph(edges)).subgraph(judged)
    assert projection(edges, judged) == (set(nx.transitive_reduction(closure).edges), set(closure.edges))


def test_a_cycle_in_the_gold_ends():
    assert projection([("a", "b"), ("b", "a")], {"a", "b"})[1] == {("a", "b"), ("b", "a")}
