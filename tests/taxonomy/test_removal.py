import pytest

from kg import InputError
from kg.graph import Graph
from kg.sources.corrections import Correction
from kg.taxonomy.curate import curate
from tests.graphs import taxonomy


def edges(graph):
    return graph.taxonomy.edges.select("child", "parent").rows()


def test_a_dropped_concepts_children_move_up():
    graph = Graph(taxonomy=taxonomy(list("abcd"), [("a", "b"), ("b", "c"), ("c", "d")]))
    graph = curate(graph, [Correction("drop", name, "", place="row 2") for name in "cb"])
    assert edges(graph) == [("tag/a", "tag/d")]
    assert sorted(graph.taxonomy.dropped["name"]) == ["b", "c"]


def test_a_heading_of_the_users_can_be_a_parent():
    rows = [Correction("broader", "linux", "Systems"), Correction("add", "Systems", ""), Correction("add", "linux", "")]
    graph = curate(Graph(taxonomy=taxonomy(["linux"])), rows)
    assert edges(graph) == [("tag/linux", "group/Systems")] and graph.taxonomy.concepts.height == 2


def test_a_subclass_refused_under_its_class_leaves_the_domain_with_what_hung_from_it(example):
    rows = [
        Correction("not-broader", "Programming languages", name) for name in ("Computer languages", "Software language")
    ]
    graph = curate(example.graph, rows)
    labels = set(graph.taxonomy.concepts["label"])
    assert not {"Programming languages", "Scripting languages"} & labels and {"haskell", "Markup languages"} <= labels
    assert graph.membership.members.filter(concept="class/Software language").height == 42
    assert set(graph.membership.members["concept"]) <= set(graph.taxonomy.concepts["key"])


def test_a_class_cannot_be_dropped(example):
    with pytest.raises(InputError, match="row 2: a class cannot"):
        curate(example.graph, [Correction("drop", "Software language", "", place="row 2")])
