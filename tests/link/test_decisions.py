import pytest

from kg.errors import InputError
from tests.link.linked import DBR, WD, graph_of, linked, triples, wiki

TAG = graph_of({"tag/brisk": "Brisk"}, ["Brisk"])


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return wiki(tmp_path_factory.mktemp("index"))


@pytest.mark.parametrize(
    "typed", [f"{WD}Q900000001", "https://www.wikidata.org/wiki/Q900000001", "wd:Q900000001", "Q900000001"]
)
def test_a_rejection_holds_however_the_item_is_typed(index, typed):
    graph = linked(TAG, index, ("not-link", "brisk", typed))
    assert triples(graph, rejected=True) == {("tag/brisk", "skos:closeMatch", f"{WD}Q900000001")}
    assert triples(linked(TAG, index)) - triples(graph) == triples(graph, rejected=True)


def test_a_rejection_beats_a_confirmation_and_a_lookup(index):
    graph = linked(TAG, index, ("link", "brisk", "Brisk"), ("not-link", "brisk", f"{DBR}Brisk"))
    assert ("tag/brisk", "foaf:focus", f"{DBR}Brisk") in triples(graph, rejected=True) - triples(graph)


def test_a_rejected_article_is_recorded_though_nothing_links_to_it(index):
    graph = linked(graph_of({"tag/brisk": None}), index, ("not-link", "brisk", "brisk_(drink)"))
    assert not triples(graph)
    assert {target for _, _, target in triples(graph, rejected=True)} == {f"{DBR}Brisk_(drink)", f"{WD}Q3"}


def test_an_articles_own_link_can_be_rejected_or_replaced(index):
    graph = linked(graph_of(articles=["Brisk"]), index, ("not-link", "Brisk", f"{DBR}Brisk"), ("link", "Brisk", "Q7"))
    assert triples(graph) == {("Brisk", "owl:sameAs", f"{WD}Q7")}


@pytest.mark.parametrize("typed", ["Brisk (drink)", "https://en.wikipedia.org/wiki/Brisk_%28drink%29"])
def test_a_confirmed_article_replaces_the_one_found(index, typed):
    graph = linked(graph_of({"category/Brisk": "Brisk"}), index, ("link", "Brisk", typed))
    assert triples(graph) == {
        ("category/Brisk", "skos:closeMatch", f"{DBR}Category:Brisk"),
        ("category/Brisk", "foaf:focus", f"{DBR}Brisk_(drink)"),
        ("category/Brisk", "skos:exactMatch", f"{WD}Q3"),
    }


@pytest.mark.parametrize(
    ("row", "refused"),
    [
        (("Brisk", "Q900000001"), {"Brisk", "category/Brisk"}),
        (("category/Brisk", "Q900000001"), {"category/Brisk"}),
        (("Brisk", "Brisk"), {"category/Brisk"}),
    ],
)
def test_a_name_shared_by_a_concept_and_an_article(index, row, refused):
    graph = linked(graph_of({"category/Brisk": "Brisk"}, ["Brisk"]), index, ("not-link", *row))
    assert {subject for subject, _, _ in triples(graph, rejected=True)} == refused


def test_links_by_iri_need_no_wiki():
    decisions = [("link", "C++", "https://dbpedia.org/page/C%2B%2B"), ("link", "c++", "https://example.org/terms#cpp")]
    assert triples(linked(graph_of({"tag/c++": None}), None, *decisions)) == {
        ("tag/c++", "foaf:focus", f"{DBR}C++"),
        ("tag/c++", "skos:exactMatch", "https://example.org/terms#cpp"),
    }


@pytest.mark.parametrize("row", [("link", "nobody", "Brisk"), ("link", "brisk", "No such page")])
def test_a_row_that_cannot_apply_is_named(index, caplog, row):
    assert triples(linked(TAG, index, row)) == triples(linked(TAG, index))
    assert "corrections.csv row 2" in caplog.text


def test_a_malformed_iri_is_refused(index):
    with pytest.raises(InputError, match=r"corrections.csv row 2: .* is not an IRI"):
        linked(TAG, index, ("link", "brisk", "https://example.org/a b>"))
