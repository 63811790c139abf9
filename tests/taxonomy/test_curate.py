import polars as pl
import pytest

from kg.errors import InputError
from kg.graph import Documents, Graph, Taxonomy
from kg.sources.corrections import Correction
from kg.taxonomy.curate import CYCLE, SHORTCUT, curate


def frame(rows, *columns):
    return pl.DataFrame(rows, schema=list(columns), orient="row")


def graph_of(edges, *, more=(), documents=(), **tables):
    """Each edge is child, parent, and optionally a score and a kind."""
    names = sorted({name for edge in edges for name in edge[:2]} | set(more))
    rows = [(*edge, *(0.5, "broader")[len(edge) - 2 :]) for edge in edges]
    concepts = pl.DataFrame({"key": names, "label": [name.title() for name in names], "size": 2})
    taxonomy = Taxonomy(concepts=concepts, edges=frame(rows, "child", "parent", "score", "kind"), **tables)
    return Graph(taxonomy=taxonomy, documents=Documents(subjects=frame(documents, "document", "concept")))


def rows(*cells):
    return [Correction(*row, place=f"fixes.csv row {number}") for number, row in enumerate(cells, 2)]


def pairs(graph):
    return set(graph.taxonomy.edges["child", "parent"].rows())


def test_an_empty_graph_passes():
    assert curate(Graph(), []).taxonomy.concepts.is_empty()


def test_a_cycle_with_no_way_in_is_cut_at_its_weakest_edge():
    graph = curate(graph_of([("tools", "editors", 0.2), ("editors", "modal", 0.1), ("modal", "tools", 0.9)]), [])
    assert pairs(graph) == {("tools", "editors"), ("modal", "tools")}
    assert graph.taxonomy.dropped.rows() == [("edge", "Editors", "Modal", 0.1, CYCLE)]


def test_related_to_a_grandparent_is_pruned():
    related = frame([("modal", "tools"), ("modal", "keyboards"), ("keyboards", "modal")], "concept", "other")
    graph = curate(graph_of([("modal", "editors"), ("editors", "tools")], more=["keyboards"], related=related), [])
    assert graph.taxonomy.related["concept", "other"].rows() == [("modal", "keyboards")]


@pytest.mark.parametrize(
    ("first", "second", "direct", "removed"),
    [
        ("subclass", "subclass", "subclass", True),
        ("instance", "subclass", "instance", True),
        ("topic", "instance", "topic", True),
        ("broader", "broader", "broader", True),
        ("topic", "subclass", "subclass", False),
        ("subclass", "instance", "instance", False),
        ("instance", "instance", "instance", False),
        ("instance", "subclass", "subclass", False),
        ("subclass", "subclass", "instance", False),
    ],
)
def test_a_shortcut_goes_only_if_the_path_means_as_much(first, second, direct, removed):
    graph = curate(graph_of([("a", "b", 0.5, first), ("b", "c", 0.5, second), ("a", "c", 0.5, direct)]), [])
    assert (("a", "c") not in pairs(graph)) == removed
    assert graph.taxonomy.dropped["reason"].to_list() == [SHORTCUT] * removed


def test_a_users_edge_beats_cycles_and_shortcuts_and_leaves_its_collection():
    collections = frame([("Other", "b"), ("Other", "z")], "label", "concept")
    built = graph_of([("a", "b", 1.0), ("c", "d"), ("d", "e")], more="z", collections=collections)
    graph = curate(built, rows(("broader", "b", "A"), ("broader", "C", "E", "Instance")))
    assert pairs(graph) == {("b", "a"), ("c", "d"), ("d", "e"), ("c", "e")}
    assert graph.taxonomy.edges.filter(child="c", parent="e")["kind"].item() == "instance"
    assert graph.taxonomy.collections["concept"].to_list() == ["z"]


def test_removing_an_edge_brings_back_the_shortcut_that_it_implied():
    graph = curate(graph_of([("a", "b"), ("b", "c"), ("a", "c")]), rows(("not-broader", "A", "B")))
    assert pairs(graph) == {("a", "c"), ("b", "c")}
    assert "fixes.csv row 2" in graph.taxonomy.dropped["reason"].item()


def test_merges_follow_chains_and_move_everything():
    built = graph_of([("a", "top"), ("leaf", "b"), ("b", "c")], more="x", documents=[("1", "a"), ("1", "b")])
    fixes = rows(("merge", "A", "B"), ("merge", "B", "C"), ("label", "A", "New"), ("broader", "X", "New"))
    graph = curate(built, fixes)
    assert pairs(graph) == {("c", "top"), ("leaf", "c"), ("x", "c")}
    assert graph.taxonomy.concepts.filter(key="c")["label", "size"].rows() == [("New", 6)]
    assert graph.taxonomy.labels["concept", "label", "kind"].rows() == [("c", name, "alt") for name in "ABC"]
    assert graph.documents.subjects.rows() == [("1", "c")]


def test_a_label_has_one_role():
    given = [("A", "alt", "EN"), ("A", "alt", "de"), ("x", "hidden", None), ("x", "alt", "en"), (" \t", "alt", None)]
    labels = frame(given, "label", "kind", "language").with_columns(concept=pl.lit("a"))
    graph = curate(graph_of([("a", "b")], labels=labels), [])
    assert graph.taxonomy.labels.drop("concept").rows() == [("A", "alt", "de"), ("x", "alt", "en")]


@pytest.mark.parametrize(
    "clash",
    [
        [("broader", "A", "B"), ("broader", "B", "A")],
        [("broader", "A", "B"), ("not-broader", "a", "b")],
        [("merge", "A", "B"), ("merge", "B", "A")],
        [("merge", "A", "B"), ("merge", "A", "C")],
        [("label", "A", "One"), ("label", "A", "Two")],
    ],
)
def test_rows_that_clash_are_named(clash):
    with pytest.raises(InputError, match=r"row 2 .* row 3 ") as caught:
        curate(graph_of([("a", "b"), ("c", "d")]), rows(*clash, ("broader", "C", "D")))
    assert "row 4" not in str(caught.value)


def test_a_row_that_names_nothing_is_reported_and_the_rest_apply(caplog):
    graph = curate(graph_of([("a", "b")]), rows(("broader", "A", "Typo"), ("not-broader", "A", "B")))
    assert not pairs(graph)
    assert "fixes.csv row 2" in caplog.text and "'Typo'" in caplog.text


def test_a_new_label_does_not_take_over_the_name_of_another_concept(caplog):
    graph = graph_of([], more=["apple", "maker"])
    kept = curate(graph, rows(("label", "maker", "Apple"), ("drop", "Apple", "")))
    assert kept.taxonomy.concepts.height == 2 and "write 'apple' or 'maker'" in caplog.text
    swapped = curate(graph, rows(("label", "Apple", "Fruit"), ("label", "maker", "Apple"), ("drop", "Apple", "")))
    assert swapped.taxonomy.concepts["key", "label"].rows() == [("apple", "Fruit")]
