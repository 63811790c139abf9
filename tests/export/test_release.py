import json
from dataclasses import replace

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kg
from kg.export.release import release
from kg.graph import Graph, Input, Scheme
from tests.graphs import publish, released, taxonomy
from tests.support import run_kg


def rows(graph):
    concepts = graph.taxonomy.concepts.select("path", "label", "deprecated", "replaced_by")
    return {path.removeprefix("concept/"): tuple(rest) for path, *rest in concepts.iter_rows()}


def test_a_renamed_category_keeps_its_iri_and_a_merged_one_is_replaced(tmp_path):
    first = released(["Text editors", "Code editors"], origin="category", ids=[11, 12])
    name = "Editors (software)"
    second = released([name], origin="category", ids=[11], alt=[(name, "Code editors")], after=first)
    assert rows(second) == {
        "Text_editors": (name, False, None),
        "Code_editors": ("Code editors", True, f"category/{name}"),
    }
    answer = kg.Export(publish(second, tmp_path)).query(
        "SELECT ?new { ?old owl:deprecated true ; dcterms:isReplacedBy/skos:prefLabel ?new "
        "FILTER NOT EXISTS { ?old skos:topConceptOf|skos:broader ?any } }"
    )
    assert list(answer) == [{"new": name}]


def test_a_tag_keeps_its_iri_when_another_spelling_takes_the_lead():
    first = released(["js"], alt=[("js", "javascript")])
    assert rows(released(["javascript"], after=first)) == {"js": ("javascript", False, None)}


def test_a_replacement_follows_a_second_merge_and_a_concept_can_return():
    first = released(["a", "b", "c"])
    second = released(["b", "c"], alt=[("b", "a")], after=first)
    third = released(["c"], alt=[("c", "b")], after=second)
    assert rows(third)["a"] == ("a", True, "tag/c")
    assert rows(released(["a", "c"], after=third))["a"] == ("a", False, None)


def test_merged_tags_that_part_again_leave_the_iri_with_its_first_holder():
    merged = released(["darts"], alt=[("darts", "dart")], after=released(["dart"]))
    assert rows(released(["dart", "darts"], after=merged)) == {n: (n, False, None) for n in ("dart", "darts")}


def test_a_tag_keeps_its_iri_when_it_is_respelt_or_was_a_heading():
    assert rows(released(["Web App"], after=released(["web-app"]))) == {"web-app": ("Web App", False, None)}
    assert rows(released(["game"], after=released(["game"], origin="group"))) == {"game": ("game", False, None)}
    assert rows(released(["c++"], after=released(["c"])))["c"] == ("c", True, None)


def test_diff_names_an_edge_of_another_kind(tmp_path):
    first = released(["a", "b"], [("a", "b")])
    second = replace(first.taxonomy, edges=first.taxonomy.edges.with_columns(kind=pl.lit("topic")))
    [move] = kg.diff(publish(first, tmp_path / "old"), publish(replace(first, taxonomy=second), tmp_path / "new")).moved
    assert (move.before, move.after) == (("b (broader)",), ("b (topic)",))


def test_diff_names_another_base(tmp_path):
    other = release(Graph(Scheme(base="https://example.org/other/"), taxonomy(["a"])), None)
    changed = run_kg("diff", publish(released(["a"]), tmp_path / "old"), publish(other, tmp_path / "new")).stdout
    assert changed == f"Base (1)\n  Every IRI: {Scheme().base} -> https://example.org/other/\n"


def test_ids_of_a_renumbered_wiki_identify_nothing():
    first = released(["Birds", "Fish"], origin="category", ids=[1, 2])
    second = released(["Ants", "Birds"], origin="category", ids=[2, 3], after=first)
    assert rows(second)["Fish"] == ("Fish", True, None)


@settings(max_examples=25)
@given(st.lists(st.sets(st.sampled_from(["a b", "a_b", "a_b~2", "A", "a", ".", "é/#"]), min_size=1), max_size=4))
def test_an_iri_is_never_lost_nor_given_to_another_concept(releases):
    graph, owners = None, {}
    for names in releases:
        graph = released(sorted(names), origin="category", after=graph)
        concepts = graph.taxonomy.concepts
        now = dict(concepts.select("path", "label").iter_rows())
        assert len(now) == concepts.height and owners.items() <= now.items()
        assert set(concepts.filter(deprecated=False)["label"]) == names
        owners = now


def test_diff_names_each_kind_of_change(tmp_path):
    first = released(["top", "other", "child", "twin", "gone", "js"], [("child", "top")])
    names, alt = ["top", "other", "child", "new", "javascript"], [("top", "twin"), ("javascript", "js")]
    second = released(names, [("child", "other"), ("new", "top")], alt=alt, after=first)
    old, new = publish(first, tmp_path / "old"), publish(second, tmp_path / "new")
    assert run_kg("diff", old, new).stdout.splitlines() == [
        *("Added (1)", "  new (under top)", "Renamed (1)", "  js -> javascript"),
        *("Moved (1)", "  child: top -> other", "Merged (1)", "  twin -> top", "Removed (1)", "  gone"),
    ]
    assert json.loads(run_kg("diff", old, new, "--format", "json").stdout)["removed"][0]["iri"].endswith(
        "/concept/gone"
    )
    assert not kg.diff(new, new)


@pytest.mark.parametrize(
    "scheme", [Scheme(base="https://example.org/other/"), Scheme(inputs=(Input("b.csv", "tags"),))]
)
def test_another_schemes_concepts_are_not_published_again(scheme):
    assert rows(release(Graph(scheme, taxonomy(["public"])), released(["secret"]))) == {
        "public": ("public", False, None)
    }
