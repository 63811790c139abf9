from dataclasses import replace

import networkx as nx
import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.settings import Settings
from kg.taxonomy.tags import profile_tags
from kg.taxonomy.tags.hierarchy import find_parents, scorer
from kg.taxonomy.tags.hierarchy.consensus import consensus
from kg.taxonomy.tags.hierarchy.evidence import gather
from kg.taxonomy.tags.hierarchy.usage import Usage
from tests.taxonomy.tags.corpora import corpus_of

# Pairs of tags that sometimes meet, so that the corpus looks freely tagged.
FREE = {cell: count for n in range(12) for cell, count in {f"p{n}": 20, f"q{n}": 20, f"p{n}, q{n}": 2}.items()}
TREE = {f"n{a}{b}{c}": f"n{a}{b}" for a in range(3) for b in range(3) for c in range(3)}
TREE |= {f"n{a}{b}": f"n{a}" for a in range(3) for b in range(3)}
CLOSED = {f"{leaf}, {leaf[:3]}, {leaf[:2]}": 20 for leaf in TREE if len(leaf) == 4}


def profiled(counts, texts=None, definitions=None, **tags):
    options = Settings(tags={"merge": False, **tags})
    return profile_tags(replace(corpus_of(counts, texts), definitions=definitions or {}), [], options), options.tags


def parents(counts, texts=None, hints=(), definitions=None, **tags):
    """(child, parent) -> (score, reason), by name."""
    profile, options = profiled(counts, texts, definitions, **tags)
    names, numbers = profile.vocabulary.names, profile.vocabulary.numbers
    rows = [(numbers[child], numbers[parent], strength, "Its article says so.") for child, parent, strength in hints]
    table = pl.DataFrame(rows, ["child", "parent", "strength", "reason"], orient="row") if rows else None
    edges = find_parents(profile.vocabulary, profile.text, options, table)
    return {(names[child], names[parent]): (score, reason) for child, parent, score, reason in edges.rows()}


def regime(counts, **tags):
    usage = Usage(profiled(counts, **tags)[0].vocabulary.incidence)
    return list(scorer.regimes(*scorer.closure(usage.inside(), usage.count)))


def test_tags_closed_upward_give_their_tree_exactly():
    found = parents(CLOSED)
    assert set(found) == set(TREE.items())
    assert found["n000", "n00"][1].startswith("“n00” is also on 20 of its 20 documents")


def test_tags_nearly_closed_give_it_too():
    counts = CLOSED | {leaf: 2 for leaf in TREE if len(leaf) == 4}
    assert regime(counts) == ["nearly closed"]
    assert set(parents(counts)) == set(TREE.items())


def test_a_tag_on_every_document_does_not_make_a_corpus_closed():
    assert regime({f"{cell}, blog": count for cell, count in FREE.items()}) == ["open"]


def test_nor_do_tags_that_were_used_once():
    assert regime(FREE | {f"once{n}, p1": 1 for n in range(200)}, min_documents=1) == ["open"]


@pytest.mark.parametrize(
    ("language", "child", "parent"),
    [
        ("en", "logistic-regression", "regression"),
        ("en", "ProteinSequencing", "Sequencing"),
        ("de", "Rotwein", "Wein"),
        ("fr", "vin rouge", "vin"),
        ("zh", "红葡萄酒", "葡萄酒"),
    ],
)
def test_the_name_gives_the_direction_when_use_does_not(language, child, parent):
    found = parents(FREE | {child: 30, parent: 30, f"{child}, {parent}": 8}, language=language)
    assert f"name contains “{parent}”" in found[child, parent][1]


def test_the_dictionary_gives_it_in_english_only():
    counts = FREE | {"poodle": 30, "dog": 30, "poodle, dog": 8}
    assert "WordNet" in parents(counts)["poodle", "dog"][1]
    assert not any("WordNet" in reason for _, reason in parents(counts, language="fi", min_confidence=0).values())


def test_statements_in_the_text_give_it():
    counts = FREE | {"zork": 30, "blick": 30, "zork, blick": 8}
    for child, parent in (("zork", "blick"), ("blick", "zork")):
        found = parents(counts, {"zork, blick": f"{child} is a fine {parent}."})
        assert found[child, parent][1].startswith("8 documents say so")


def test_a_definition_gives_it():
    found = parents(FREE | {"zork": 10, "blick": 10}, definitions={"zork": "A small blick for tests."})
    assert found["zork", "blick"][1].startswith("Its definition says so")


def test_tags_that_have_nothing_in_common_get_no_parent():
    assert parents({"zork": 50, "blick": 10, "frob": 20}) == parents({"zork": 10}) == {}


def test_a_hint_adds_a_pair_and_a_stronger_one_scores_higher():
    assert ("p0", "q5") not in parents(FREE, min_confidence=0)
    weak, strong = (parents(FREE, hints=[("p0", "q5", strength)])["p0", "q5"] for strength in (0.4, 0.9))
    assert 0.4 <= weak[0] < strong[0] < 1
    assert weak[1].startswith("Its article says so")


def test_a_certain_hint_overrules_the_evidence():
    assert parents(CLOSED, hints=[("n00", "n000", 1.0)])["n00", "n000"] == (1, "Its article says so.")


def test_min_confidence_is_the_least_score():
    counts = FREE | {"red-wine": 30, "wine": 30, "red-wine, wine": 20}
    loose, strict = (parents(counts, min_confidence=least) for least in (0.001, 0.3))
    assert strict == {edge: told for edge, told in loose.items() if told[0] >= 0.3}
    assert 0 < len(strict) < len(loose)


def test_the_shipped_scorer_reads_exactly_the_features_that_the_code_gives():
    profile, _ = profiled(FREE, {"p1": "q1 and p2", "q3": "p1 or q1"})
    first = gather(profile.vocabulary, profile.text, "en").inputs
    second = consensus(first, np.zeros((len(first.pairs), 3), np.float32))
    assert len(set(second.names())) == len(second.names())
    for stage, inputs in enumerate((first, second)):
        read = {name for stages in scorer.load_scorer().values() for name in stages[stage].names}
        assert read == set(inputs.names())


def test_a_scorer_survives_saving_and_one_of_another_format_is_refused(tmp_path, monkeypatch):
    shipped = scorer.load_scorer()
    scorer.save_scorer(shipped, tmp_path / "same.npz")
    assert (scorer.load_scorer(tmp_path / "same.npz")["open"][1].hidden == shipped["open"][1].hidden).all()
    with monkeypatch.context() as patch:
        patch.setattr(scorer, "FORMAT", 0)
        scorer.save_scorer(shipped, tmp_path / "other.npz")
    with pytest.raises(ValueError, match="format 0"):
        scorer.load_scorer(tmp_path / "other.npz")


NAMES = ["c", "c++", "the", "?", "(x)", "a, b", "dog", "hot dog", "DogFood", "a::b", "猫", "🎉", "and", "x and"]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.sets(st.sampled_from(NAMES), min_size=1, max_size=4), st.integers(1, 12)), min_size=1, max_size=8
    ),
    st.lists(st.sampled_from([*NAMES, "is a", "."]), max_size=12),
)
def test_any_corpus_gives_a_reduced_acyclic_graph_with_reasons(cells, words):
    counts = {", ".join(sorted(tag.replace(", ", ",") for tag in tags)): count for tags, count in cells}
    found = parents(counts, dict.fromkeys(counts, " ".join(words)), min_documents=1, min_confidence=0.01)
    assert set(nx.transitive_reduction(nx.DiGraph(list(found))).edges) == set(found)
    assert all(0.01 <= score < 1 and reason.endswith(".") for score, reason in found.values())
