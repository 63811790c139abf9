from dataclasses import replace

import numpy as np
import polars as pl
import pytest
import Stemmer
from hypothesis import given
from hypothesis import strategies as st

from kg.extract.lexicon import stop_words
from kg.settings import Settings
from kg.taxonomy.tags import text
from kg.taxonomy.tags.text import profile_text, stem_words, tokenise
from kg.taxonomy.tags.text_mentions import PhraseFinder
from kg.taxonomy.tags.vocabulary import build_vocabulary
from tests.taxonomy.tags.corpora import corpus_of

TEXTS = {
    "parser": "Parsing the grammars.\nA parser parses (C++) grammars, quickly",
    "parser, compiler": "The compiler's back-end: compiling\tparsed code",
    "garden": "Roses and a rose garden",
}


def profiled(texts, language="en", others=(), titles=None, definitions=None):
    corpus = corpus_of(dict.fromkeys([*texts, *others], 1), texts)
    if titles:
        corpus = replace(corpus, documents=corpus.documents.with_columns(title=pl.Series(titles)))
    corpus = replace(corpus, definitions=definitions or {})
    vocabulary = build_vocabulary(corpus, [], Settings(tags={"min_documents": 1, "merge": False}))
    return vocabulary.names, profile_text(corpus, vocabulary, language)


def named(names, table):
    return [(names[child], names[parent]) for child, parent in table.select("child", "parent").rows()]


def test_vectors_are_scikit_learns_tf_idf_of_each_tags_text():
    from sklearn.feature_extraction.text import TfidfVectorizer

    def stems(content):
        words = pl.select(tokenise(pl.lit(content))).item()
        return Stemmer.Stemmer("en").stemWords([word for word in words if word not in stop_words("en")])

    names, profile = profiled(TEXTS)
    peer = TfidfVectorizer(analyzer=stems)
    expected = peer.fit_transform(" ".join(t for tags, t in TEXTS.items() if name in tags) for name in names)
    assert profile.stems == peer.get_feature_names_out().tolist()
    np.testing.assert_allclose(profile.vectors.toarray(), expected.toarray(), atol=1e-6)


def test_the_size_of_batches_changes_nothing(monkeypatch):
    _, whole = profiled(TEXTS)
    monkeypatch.setattr(text, "BATCH_BYTES", 10)
    _, cut = profiled(TEXTS)
    assert cut.stems == whole.stems
    assert (cut.vectors != whole.vectors).nnz == (cut.mentions != whole.mentions).nnz == 0


def test_beyond_the_limit_the_rarest_stems_are_forgotten(monkeypatch):
    monkeypatch.setattr(text, "MOST_COUNTS", 10)
    _, profile = profiled({"long": "rose rose " + " ".join(f"w{n}" for n in range(20)), "short": "tulip"})
    assert profile.vectors.nnz <= 4
    assert {"rose", "tulip"} <= set(profile.stems)


@pytest.mark.parametrize("texts", [{}, {"a": "  "}, {"a": "the of ..."}])
def test_no_words_give_no_columns(texts):
    names, profile = profiled(texts, others=["b"])
    assert profile.vectors.shape == (len(names), 0)
    assert profile.stems == []


@pytest.mark.parametrize(
    ("language", "content", "stems"),
    [
        ("de-AT", "Die Häuser und das Haus", ["haus"]),
        ("nb", "bilene og bilen", ["bil"]),
        ("tlh", "the Qapla words", ["qapla", "the", "words"]),
        ("ja", "ＰＣゲームの音", ["pc", "ゲーム", "音"]),
        ("en", "cafe\u0301 café", ["café"]),
    ],
)
def test_stems_in_any_language(language, content, stems):
    assert profiled({"tag": content}, language)[1].stems == stems


def test_stem_words_keeps_places():
    assert stem_words(pl.Series(["cats", None, "the", "cats"]), "en").to_list() == ["cat", None, None, "cat"]
    assert stem_words(pl.Series([], dtype=pl.String), "en").to_list() == []


@pytest.mark.parametrize(
    ("content", "found"),
    [
        ("Two Neural Networks", ["network", "neural-network"]),
        ("It is neural. Network down", ["network"]),
        ("on gene expression", ["GeneExpression"]),
        ("written in C++", ["lang::c++"]),
        ("written in C or C#, if at all", []),
    ],
)
def test_mentions(content, found):
    names, profile = profiled({"x1": content}, others=["neural-network, network, GeneExpression, lang::c++, all"])
    assert sorted(names[n] for n in profile.mentions[0].indices) == found


@pytest.mark.parametrize(
    ("language", "content", "edges"),
    [
        ("en", "Flask is a small Python framework for the web", [("flask", "framework")]),
        ("en", "Flask is a web framework.", [("flask", "web-framework")]),
        ("en", "Frameworks such as Flask", [("flask", "framework")]),
        ("en", "Flask and other frameworks", [("flask", "framework")]),
        ("en", "Flask is a framework killer", []),
        ("en", "I like Flask. Is a framework needed?", []),
        ("de", "Flask ist ein schnelles Framework", [("flask", "framework")]),
        ("fr", "Flask est un framework léger", [("flask", "framework")]),
    ],
)
def test_statements(language, content, edges):
    names, profile = profiled({"x1": content}, language, others=["flask, python, framework, web-framework"])
    assert named(names, profile.statements) == edges


def test_the_opening_phrase_of_a_namesake_gives_its_kind():
    texts = {"x1": "Helm\nThe package manager for clusters", "x2": "Other\nA cluster"}
    names, profile = profiled(texts, others=["helm, package-manager, cluster"], titles=["Helm", "Other", None])
    assert named(names, profile.described_as) == [("helm", "package-manager")]


def test_a_definition_speaks_only_for_its_own_tag():
    definitions = {"lasso": "A penalised regression for sparse data. Ridge is a penalty.", "ridge": "Ridge is a method"}
    names, profile = profiled({}, others=["lasso, ridge, regression, penalty, method"], definitions=definitions)
    assert named(names, profile.defined_as) == [("lasso", "regression"), ("ridge", "method")]


@given(
    st.lists(st.lists(st.integers(1, 4), min_size=1, max_size=3).map(tuple), unique=True, max_size=6),
    st.lists(st.integers(0, 6), max_size=30),
)
def test_the_phrase_finder_finds_what_a_plain_search_does(phrases, stream):
    found = PhraseFinder([(phrase, n) for n, phrase in enumerate(phrases)]).find(np.array([*stream, 0]))
    expected = [
        (n, start, start + len(phrase))
        for n, phrase in enumerate(phrases)
        for start in range(len(stream))
        if tuple(stream[start : start + len(phrase)]) == phrase
    ]
    assert sorted(zip(found.label, found.start, found.end, strict=True)) == expected
