import networkx as nx

from kg.graph import Graph
from kg.report.network import to_networkx, write_graphml
from tests.report.graphs import BASE, software


def test_live_concepts_and_edges_that_point_up():
    network = to_networkx(software())
    assert "t/old" not in network
    assert network.nodes["t/vim"] == {
        "label": "vim",
        "iri": BASE + "vim",
        "origin": "tag",
        "size": 9,
        "alt_labels": "Vi Améliorée",
    }
    assert network.nodes["t/jazz"]["collection"] == "Music"
    assert network["t/vim"]["t/editors"] == {"kind": "instance", "score": 0.9, "reason": "named in its documents"}


def test_graphml_reads_back_whatever_the_text(tmp_path):
    graph = software("<a & b>\x0b")
    write_graphml(graph, tmp_path / "g.graphml")
    back, network = nx.read_graphml(tmp_path / "g.graphml"), to_networkx(graph)
    assert (back.nodes, back.edges) == (network.nodes, network.edges)
    assert back.nodes["t/extra"]["label"] == "<a & b>\ufffd"


def test_empty_graph(tmp_path):
    write_graphml(Graph(), tmp_path / "g.graphml")
    assert len(nx.read_graphml(tmp_path / "g.graphml")) == 0
