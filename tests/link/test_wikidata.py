import pytest

from kg.errors import ServiceError
from kg.link.wikidata import items_of_articles
from kg.settings.services import ServiceSettings
from kg.sources.pages import Site
from tests.link.linked import WD, graph_of, linked, triples, wiki
from tests.servers import Reply
from tests.servers.faults import QUICK

pytestmark = pytest.mark.usefixtures("empty_cache")
TITLE = "Émile's 100% C++"
WIKIDATA = f"""
<https://en.wikipedia.org/wiki/%C3%89mile%27s_100%25_C%2B%2B> <http://schema.org/about> <{WD}Q5> .
<https://en.wikipedia.org/wiki/Brisk> <http://schema.org/about> <{WD}Q666> .
<https://en.wikipedia.org/wiki/Category:Teas> <http://schema.org/about> <{WD}Q10> .
<{WD}Q10> <http://www.wikidata.org/prop/direct/P301> <{WD}Q11> .
<https://en.wikipedia.org/wiki/Category:Tea_and_cake> <http://schema.org/about> <{WD}Q20> .
<{WD}Q20> <http://www.wikidata.org/prop/direct/P301> <{WD}Q11> .
<{WD}Q20> <http://www.wikidata.org/prop/direct/P301> <{WD}Q21> .
"""


@pytest.fixture
def endpoint(oxigraph, proxy):
    """Oxigraph runs only standard SPARQL and knows no prefixes."""
    oxigraph.load(WIKIDATA, "urn:test:sitelinks")
    return proxy(f"{oxigraph.query_url}?default-graph-uri=urn:test:sitelinks")


def look_up(endpoint, titles, **more):
    return items_of_articles(titles, Site(wikipedia="en"), ServiceSettings(wikidata=endpoint.url, **QUICK, **more))


def test_only_missing_ids_and_main_topics_are_looked_up(endpoint, tmp_path):
    graph = graph_of({"category/Teas": None, "category/Tea and cake": None}, ["Brisk", TITLE])
    found = triples(linked(graph, wiki(tmp_path), wikidata=endpoint.url))
    assert {row for row in found if row[2].startswith(WD)} == {
        ("Brisk", "owl:sameAs", f"{WD}Q900000001"),
        (TITLE, "owl:sameAs", f"{WD}Q5"),
        ("category/Teas", "skos:closeMatch", f"{WD}Q11"),
    }


def test_lookups_are_batched_and_cached_until_refreshed(endpoint):
    titles = [TITLE, *(f"Page {number}" for number in range(119))]
    assert look_up(endpoint, titles) == look_up(endpoint, titles) == {TITLE: "Q5"}
    assert len(endpoint.requests) == 3
    assert look_up(endpoint, titles, refresh=True) == {TITLE: "Q5"}
    assert len(endpoint.requests) == 6


def test_titles_never_become_syntax(endpoint):
    assert look_up(endpoint, ["A> } ?key ?p ?value . #", '" \\u003e $after', TITLE]) == {TITLE: "Q5"}


def test_endpoint_200_without_results(endpoint):
    refusal = Reply(200, "Identify your client first.", {"Content-Type": "text/plain"})
    endpoint.faults = [Reply(429, headers={"Retry-After": "1"}), refusal]
    with pytest.raises(ServiceError, match="Identify your client first"):
        look_up(endpoint, [TITLE], contact="ops@example.org")
    first, second = endpoint.requests
    assert second.time - first.time >= 1
    assert first.headers["User-Agent"].startswith("kg/") and "(ops@example.org)" in first.headers["User-Agent"]
    assert look_up(endpoint, [TITLE]) == {TITLE: "Q5"}
