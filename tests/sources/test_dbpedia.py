import pytest

from kg.errors import InputError, ServiceError
from kg.index.live import fetch_index
from kg.settings import Settings
from tests.servers import Reply, Spoil
from tests.servers.faults import QUICK

pytestmark = pytest.mark.usefixtures("empty_cache")
SUBJECT, BROADER = "http://purl.org/dc/terms/subject", "http://www.w3.org/2004/02/skos/core#broader"
DBO = "http://dbpedia.org/ontology/"
DESCRIPTION = "Tilo is a language with [[brackets]], {{braces}} and '''marks''' by Émile & Co."
STATEMENTS = [
    ("Category:Languages", BROADER, "Category:Computing"),
    ("Category:Lazy_languages", BROADER, "Category:Languages"),
    ("Category:Languages", BROADER, "Category:Lazy_languages"),
    ("Category:Languages", f"{DBO}mainArticleForCategory", "E=mc%5E2"),
    ("E=mc%5E2", f"{DBO}description", '"formula"@en'),
    *((name, SUBJECT, "Category:Languages") for name in ("C++", "100%25_Love", "Émile_Zola", "Why_%22Now%22%3F")),
    ("Tilo_(language)", SUBJECT, "Category:Lazy_languages"),
    ("Tilo_(language)", f"{DBO}description", f'"{DESCRIPTION}"@en'),
    ("Tilo_(language)", f"{DBO}description", '"Eine Sprache"@de'),
    ("Tilo_(language)", f"{DBO}wikiPageID", '"77"^^<http://www.w3.org/2001/XMLSchema#integer>'),
    ("Tilo", f"{DBO}wikiPageDisambiguates", "Tilo_(language)"),
    ("Cpp", f"{DBO}wikiPageRedirects", "C++"),
    ("Brie", SUBJECT, "Category:Cheeses"),
]
TITLES = {"C++", "100% Love", "Émile Zola", 'Why "Now"?', "Tilo (language)", "E=mc^2"}


def serve(store, statements=STATEMENTS, namespace="http://dbpedia.org/resource/"):
    def term(name):
        return name if name.startswith('"') else f"<{namespace}{name}>"

    store.load("".join(f"{term(s)} <{p}> {term(o)} .\n" for s, p, o in statements), "urn:test:dbpedia-source")
    return f"{store.query_url}?default-graph-uri=urn:test:dbpedia-source"


def fetch(url, roots=("Computing",), seeds=(), **services):
    return fetch_index(Settings(wiki={"roots": roots}, services=QUICK | services | {"dbpedia": url}), seeds)


def titles(index):
    return set(index.articles().collect()["title"])


def check(index):
    assert titles(index) == TITLES
    assert index.articles().filter(title="Tilo (language)").collect()["id", "lead"].rows() == [(77, DESCRIPTION)]
    assert index.redirects().collect()["title", "target"].rows() == [("Cpp", "C++")]
    assert ("Lazy languages", "Languages") in index.subcategories().collect().rows()
    assert index.categories().filter(name="Languages").collect()["main_article"].item() == "E=mc^2"
    assert index.site.wikipedia == "en"


def test_on_virtuoso(virtuoso):
    url = serve(virtuoso)
    check(fetch(url))
    assert titles(fetch(url, (), ["cpp", "Tilo", "100% Love", "x> } #"])) == TITLES | {"Tilo"}


def test_on_a_strict_store_and_then_from_the_cache(oxigraph, proxy, caplog):
    front = proxy(serve(oxigraph))
    check(fetch(front.url))
    caplog.clear()
    front.requests.clear()
    check(fetch(front.url))
    assert not front.requests
    assert "returned nothing for dbo:abstract" in caplog.text and "dbo:description" not in caplog.text


def test_one_predicate_is_enough(oxigraph, caplog):
    assert titles(fetch(serve(oxigraph, STATEMENTS[-1:]), ["Cheeses"])) == {"Brie"}
    assert "skos:broader" in caplog.text and "dct:subject" not in caplog.text


def test_another_edition_has_its_own_names(oxigraph):
    url = serve(oxigraph, [("Brie", SUBJECT, "Kategorie:Käse")], "http://de.dbpedia.org/resource/")
    index = fetch(url, ["Kategorie:Käse"], dbpedia_edition="de")
    assert (index.filings().collect().rows(), index.site.language) == ([("Brie", "Käse")], "de")


def test_a_partial_answer_is_not_cached(oxigraph, proxy):
    front = proxy(serve(oxigraph))
    nothing = Spoil(lambda reply: Reply(200, '{"results": {"bindings": []}}', {"X-SQL-State": "S1TAT"}))
    front.rule = lambda request: nothing if "Lazy" in request.parameters["query"] else None
    with pytest.raises(ServiceError, match="partial answer"):
        fetch(front.url)
    front.rule = lambda request: None
    check(fetch(front.url))


def test_the_whole_of_dbpedia_is_refused(proxy):
    with pytest.raises(InputError, match="--root"):
        fetch(proxy().url, ())
