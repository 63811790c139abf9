from pathlib import Path

import polars as pl
import pytest

from kg.errors import InputError
from kg.taxonomy.categories.kinds import QUESTIONS, shipped_weights
from tests.taxonomy.categories.wikis import DRIFT, article, build, edges, tree, typed


def test_edges_of_subjects_that_the_weights_never_saw(tmp_path):
    """edges.tsv is model-labelled."""
    cases = pl.read_csv(Path(__file__).with_name("edges.tsv"), separator="\t", quote_char=None)
    judged = cases.join(build(tmp_path, tree(cases["child", "parent"].rows())).trail.edges, on=["child", "parent"])
    assert len(judged) == len(cases)
    for column in ("subject", "relation"):
        assert judged.group_by(column).agg(right=(pl.col("kind") == pl.col("relation")).mean())["right"].min() > 0.9
    assert judged["reason"].str.ends_with(".").all() and judged["score"].is_between(0, 1).all()


def test_the_shipped_weights_are_those_of_the_features():
    assert {name: list(table) for name, table in shipped_weights().items()} == {
        n: list(t) for n, t in QUESTIONS.items()
    }


def test_an_instance_edge_types_the_main_article_and_stops(tmp_path):
    graph = build(tmp_path, DRIFT)
    assert edges(graph)["Brisk (programming language)", "Programming languages"] == "instance"
    assert edges(graph)["Video games written in Brisk", "Brisk (programming language)"] == "topic"
    assert typed(graph, "Programming languages") == {"Brisk"}
    assert "category/Brisk (programming language)" not in graph.membership.classes["concept"]
    assert graph.taxonomy.concepts.filter(label="Brisk (programming language)")["article", "page_id"].row(0) == (
        "Brisk",
        2,
    )


def test_articles_about_a_set_are_its_subjects_but_not_its_members(tmp_path):
    pages = {
        **article("Nile", "a river in Africa", "Rivers"),
        **article("Stream gradient", "the slope of a stream", "Rivers"),
        "River": "A '''river''' is a stream of water. [[Category:Rivers]]",
        "List of rivers": "* [[Nile]] [[Category:Rivers]]",
    }
    graph = build(tmp_path, pages)
    assert typed(graph, "Rivers") == {"Nile"}
    assert len(graph.articles.subjects) == 4


def test_a_main_article_shows_that_a_plural_is_a_name(tmp_path):
    pages = tree([("Kings of Leon", "Rock bands")])
    assert edges(build(tmp_path, pages))["Kings of Leon", "Rock bands"] == "subclass"
    pages |= article("Kings of Leon", "an American rock band", "Kings of Leon", "Rock bands")
    assert edges(build(tmp_path, pages))["Kings of Leon", "Rock bands"] == "instance"


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_cycle_is_cut_so_that_the_root_stays_on_top(tmp_path, method):
    ring = [("Harmony", "Music"), ("Chords", "Harmony"), ("Music", "Chords")]
    graph = build(tmp_path, tree(ring), roots=["Music"], method=method)
    assert list(edges(graph)) == sorted(ring[:2])
    assert graph.taxonomy.dropped["name", "other"].rows() == [ring[2]]


def test_the_paper_method_tells_no_kinds_apart(tmp_path):
    graph = build(tmp_path, DRIFT, method="paper")
    assert set(edges(graph).values()) == {"broader"} and graph.membership.members.is_empty()


def test_without_plurals_only_articles_show_sets(tmp_path):
    pages = tree([("Fluss in Bayern", "Fluss"), ("Hochwasser", "Fluss")])
    for title, category in [
        ("Isar", "Fluss in Bayern"),
        ("Lech", "Fluss in Bayern"),
        ("Nil", "Fluss"),
        ("Po", "Fluss"),
    ]:
        pages[title] = f"Die '''{title}''' ist ein Fluss in der Welt. [[Category:{category}]]"
    found = edges(build(tmp_path, pages, language="de"))
    assert found == {("Fluss in Bayern", "Fluss"): "subclass", ("Hochwasser", "Fluss"): "broader"}


def test_a_redirected_category_is_another_label(tmp_path):
    pages = tree([("Lakes", "Water")]) | {"Category:Lochs": "{{Category redirect|Lakes}}"}
    assert build(tmp_path, pages).taxonomy.labels["concept", "label"].rows() == [("category/Lakes", "Lochs")]


def test_pruning_follows_the_subject_and_needs_a_root(tmp_path):
    chain = ["Music", "Music theory", "Acoustics", "Waves", "Surfing"]
    pages = tree(zip(chain[1:], chain, strict=False))
    assert len(build(tmp_path, pages, roots=["Music"]).taxonomy.concepts) == 5
    graph = build(tmp_path, pages, roots=["Music"], categories={"prune": True})
    assert {"Music", "Music theory"} <= set(graph.taxonomy.concepts["label"])
    assert {"Waves", "Surfing"} <= set(graph.taxonomy.dropped["name"])
    with pytest.raises(InputError, match="--root"):
        build(tmp_path, pages, categories={"prune": True})


def test_a_wiki_without_categories_is_refused(tmp_path):
    with pytest.raises(InputError, match="no categories"):
        build(tmp_path, article("Nile", "a river"))
