import pytest

from kg.graph import Graph
from tests.link.linked import DBR, WD, graph_of, linked, triples, wiki


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return wiki(tmp_path_factory.mktemp("index"))


def test_an_article_is_the_same_as_its_resource_and_item(index):
    assert triples(linked(graph_of(articles=["Brisk", "Émile's 100% C++", "Odd", "Absent"]), index)) == {
        ("Brisk", "owl:sameAs", f"{DBR}Brisk"),
        ("Brisk", "owl:sameAs", f"{WD}Q900000001"),
        ("Émile's 100% C++", "owl:sameAs", f"{DBR}Émile's_100%25_C++"),
        ("Odd", "owl:sameAs", f"{DBR}Odd"),
    }


def test_concepts_are_never_the_same_as_anything(index):
    graph = graph_of({"tag/brisk": "Brisk", "category/In/Out": None}, matches=[("tag/brisk", "Brisk", 0.8, "context")])
    graph = linked(graph, index)
    assert triples(graph) == {
        ("tag/brisk", "foaf:focus", f"{DBR}Brisk"),
        ("tag/brisk", "skos:closeMatch", f"{WD}Q900000001"),
        ("category/In/Out", "skos:closeMatch", f"{DBR}Category:In/Out"),
    }
    matched = graph.links.links.filter(concept="tag/brisk").select("confidence", "justification")
    assert matched.unique().rows() == [(0.8, "semapv:CompositeMatching")]


def test_redirect_to_section(index):
    graph = graph_of({"tag/a": "Brisk lang", "tag/b": "BriskScript", "tag/c": "Brisk Lite"}, articles=["Brisk lang"])
    assert triples(linked(graph, index)) == {
        ("tag/a", "foaf:focus", f"{DBR}Brisk"),
        ("tag/a", "skos:closeMatch", f"{WD}Q900000001"),
        ("tag/b", "skos:closeMatch", f"{WD}Q900000002"),
    }


@pytest.mark.parametrize(
    ("host", "targets"),
    [
        ("de.wikipedia.org", {"http://de.dbpedia.org/resource/Brisk", "http://de.dbpedia.org/resource/Kategorie:Tee"}),
        ("ltg.wikipedia.org", set()),
    ],
)
def test_each_edition_has_its_own_dbpedia_or_none(tmp_path, host, targets):
    graph = linked(graph_of({"category/Tee": None}, ["Brisk"]), wiki(tmp_path, host, "Kategorie"))
    assert set(graph.links.links["target"]) == targets | {f"{WD}Q900000001"}


@pytest.mark.parametrize("host", ["wiki.example.org", "en.wikipedia.org.example.org", "en.wiktionary.org"])
def test_another_wiki_gets_no_links_and_no_lookups(tmp_path, proxy, host):
    endpoint = proxy()
    graph = graph_of({"category/Tea": "Brisk"}, ["Brisk", "Émile's 100% C++"])
    assert linked(graph, wiki(tmp_path, host), wikidata=endpoint.url).links.links.is_empty()
    assert not endpoint.requests


def test_an_empty_graph_has_no_links(index):
    assert linked(Graph(), index).links.links.is_empty()
