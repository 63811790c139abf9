import json
from dataclasses import replace

import polars as pl
import pytest

from kg.errors import InputError
from kg.graph import Classification, Graph, Taxonomy
from kg.report.explain import explain
from kg.taxonomy.curate import curate
from tests.support import run_kg, write_dump
from tests.taxonomy.categories.wikis import DRIFT, LANGUAGES, article, build, tree


@pytest.fixture(scope="module")
def domain(tmp_path_factory):
    pages = DRIFT | {
        "Brisk": "{{Infobox programming language\n| paradigm = [[Logic programming|logic]]\n}}" + DRIFT["Brisk"],
        "Brisk lang": "#REDIRECT [[Brisk]]",
        "List of toy languages": "== Small ==\n* [[Brisk]]\n",
    }
    return build(tmp_path_factory.mktemp("wiki"), pages, LANGUAGES, roots=["Programming languages"])


@pytest.fixture(scope="module")
def tags():
    names = ["django", "python", "language", "css"]
    edges = [("django", "python"), ("python", "language"), ("django", "language")]
    taxonomy = Taxonomy(
        concepts=pl.DataFrame({"key": [f"tag/{name}" for name in names], "label": names, "origin": "tag", "size": 12}),
        labels=pl.DataFrame({"concept": ["tag/python"], "label": "py\x1bthon3", "kind": "alt"}),
        edges=pl.DataFrame(
            [{"child": f"tag/{a}", "parent": f"tag/{b}", "score": 0.8, "reason": "Often."} for a, b in edges]
        ),
        dropped=pl.DataFrame({"kind": ["tag"], "name": "cobol", "reason": "It is on 2 documents."}),
    )
    return curate(Graph(taxonomy=taxonomy), [])


def test_a_rejected_article_shows_where_its_path_left_the_class(domain):
    [found] = explain(domain, "moth  racer")
    assert (found.summary, found.score) == ("not a member of Language.", 0.1)
    assert [step.category for step in found.path] == [
        "Programming languages",
        "Brisk (programming language)",
        "Video games written in Brisk",
    ]
    assert found.left_at == "Brisk (programming language)"
    assert "Brisk (programming language) [instance]  <- leaves the class here" in str(found)


@pytest.mark.parametrize("name", ["Brisk", "brisk_lang"])
def test_a_member_shows_its_evidence_and_a_path_that_stays_in_the_class(domain, name):
    [found] = explain(domain, name)
    assert found.summary == "a member of Language." and found.left_at is None
    assert found.path[-1].category == "Logic programming languages"
    for text in (
        "0.90; a member needs 0.50",
        "Brisk is a logic",
        "paradigm = logic",
        "List of toy languages, section Small",
    ):
        assert text in str(found)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        (["Category:logic programming languages"], "kept as a concept, with 2 articles"),
        (["Video games written in Brisk"], "left out. None of its articles is a member"),
        (["Programming languages by year"], "only sorts other categories"),
        (["Brisk (programming language)", "Programming languages"], "kept (instance"),
        (["Video games written in Brisk", "Brisk (programming language)"], "is not a concept"),
        (["Dart", "Logic programming languages"], "not typed directly"),
        (["Moth Racer", "language"], "not a member of Language"),
    ],
)
def test_categories_edges_and_types(domain, asked, answer):
    [found] = explain(domain, *asked)
    assert answer in found.summary


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        (["Django"], "kept as a concept, with 12 documents"),
        (["py thon3"], 'merged into "python"'),
        (["COBOL"], "left out. It is on 2 documents."),
        (["django", "python"], "kept (score 0.80). Often."),
        (["django", "language"], "shortcut"),
        (["language", "django"], "runs the other way"),
        (["django", "css"], "no edge, and no path"),
    ],
)
def test_tags(tags, asked, answer):
    [found] = explain(tags, *asked)
    assert answer in found.summary


def test_an_unused_example_lists_its_candidates():
    examples = pl.DataFrame({"name": ["Language"], "example": "Red", "candidates": [["Red (colour)", "Red\x1b[2J"]]})
    [found] = explain(replace(Graph(), classification=Classification(examples=examples)), "red")
    assert "Red (colour)" in str(found) and "\x1b" not in str(found)


def test_a_miss_offers_near_names(domain):
    with pytest.raises(InputError, match="did you mean 'Moth Racer'"):
        explain(domain, "Mothracr")
    with pytest.raises(InputError, match="give the name"):
        explain(Graph(), "anything")


def test_the_command_needs_only_the_export(tmp_path):
    dump = write_dump(tmp_path / "wiki.xml", DRIFT)
    run_kg("build", "--wiki", dump, "--root", "Programming languages", "-o", tmp_path / "out")
    dump.unlink()
    [found] = json.loads(run_kg("explain", tmp_path / "out", "Moth Racer", "--format", "json").stdout)
    assert found["left_at"] == "Brisk (programming language)"


def test_a_family_that_its_members_make_a_subclass_does_not_leave_the_class(tmp_path):
    pages = DRIFT | tree([("Brisk language family", "Programming languages")])
    for title in ("Brisk 2", "Brisk 3"):
        pages |= article(title, "a language", "Brisk language family")
    members = {"Language": LANGUAGES["Language"] | {"Brisk 2", "Brisk 3"}}
    [found] = explain(build(tmp_path, pages, members, roots=["Programming languages"]), "Brisk 2")
    assert (found.path[-1].edge, found.left_at) == ("subclass", None)
