"""Pushing to real Virtuoso and Oxigraph servers, and querying there."""

import base64
import shutil
import uuid

import pytest
import rdflib
import requests

import kg
from kg.rdf.parameters import bind, required
from kg.rdf.query import shipped_queries
from kg.settings.services import ServiceSettings
from tests.servers import DROP, Reply
from tests.support import run_kg, write_dump

TITLES = ["C++", "AT&T", "Washington, D.C.", "100% Love", "Émile Zola"]
RESOURCES = ["C++", "AT&T", "Washington,_D.C.", "100%25_Love", "Émile_Zola"]
QUICK = ServiceSettings(retries=1, retry_wait=0)
OLD = "<urn:a> <urn:b> <urn:c> .\n"


@pytest.fixture(params=["oxigraph", "virtuoso"])
def store(request, oxigraph, virtuoso, monkeypatch):
    chosen = {"oxigraph": oxigraph, "virtuoso": virtuoso}[request.param]
    if chosen.user:
        monkeypatch.setenv("KG_STORE_USER", chosen.user)
        monkeypatch.setenv("KG_STORE_PASSWORD", chosen.password)
    return chosen


@pytest.fixture
def graph():
    return f"urn:test:{uuid.uuid4()}"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    """Awkward titles in a category, with Wikidata ids, infoboxes and tagged documents."""
    folder = tmp_path_factory.mktemp("awkward")
    lead = (
        "{{Infobox thing|maker=[[AT&T]]|year=1985}}\n'''%s''' is a famous [[name]] of compilers. [[Category:Odd names]]"
    )
    pages = {title: lead % title for title in TITLES} | {
        "Category:Odd names": "[[Category:Names]]",
        "Category:Names": "",
    }
    rows = ",".join(f"({number},'wikibase_item','Q{number}')" for number in range(1, 6))
    (folder / "page_props.sql").write_text(
        "CREATE TABLE `page_props` (\n `pp_page` int,\n `pp_propname` blob,\n `pp_value` blob\n);\n"
        f"INSERT INTO `page_props` VALUES {rows};\n"
    )
    (folder / "tags.csv").write_text("title,tags\n" + "".join(f"famous compilers {n},c++;names\n" for n in range(10)))
    (folder / "corrections.csv").write_text("action,subject,object\nlink,c++,C++\n")
    return kg.build(
        wiki=[write_dump(folder / "wiki.xml", pages), folder / "page_props.sql"],
        tags=folder / "tags.csv",
        output=folder,
    )


def ask(store, query, *graphs):
    data = {"query": query, "default-graph-uri": graphs}
    reply = requests.post(store.query_url, data, headers={"Accept": "application/sparql-results+json"}, timeout=60)
    assert reply.status_code == 200, reply.text
    answer = reply.json()
    return [
        {name: row.get(name, {}).get("value") for name in answer["head"]["vars"]}
        for row in answer["results"]["bindings"]
    ]


def size(store, graph):
    return int(ask(store, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }", graph)[0]["n"])


def comparable(rows):
    """Stores differ in how they spell a number."""
    return sorted(str({name: float(v) if v and name == "score" else v for name, v in row.items()}) for row in rows)


def test_every_local_query_gives_the_same_answers(store, graph, export):
    kg.push(export.folder, store.store_url, graph=graph, batch_bytes=5000)
    names = {"facts": "Washington, D.C.", "why": "Émile Zola", "subtree": "Names", "extract-subtree": "Odd names"}
    for name, text in shipped_queries().items():
        if name.startswith("federated"):
            continue
        parameters = dict.fromkeys(required(text), names.get(name, "Odd names"))
        expected, bound = list(export.query(name, **parameters)), bind(text, parameters)
        assert expected, name
        if "CONSTRUCT" in text:
            accept = {"Accept": "text/turtle"}
            reply = requests.post(store.query_url, {"query": bound, "default-graph-uri": graph}, headers=accept)
            found = {tuple(map(str, triple)) for triple in rdflib.Graph().parse(data=reply.content, format="turtle")}
            assert found == {tuple(row.values()) for row in expected}, name
            continue
        assert comparable(ask(store, bound, graph)) == comparable(expected), name


def test_the_export_joins_with_dbpedia_and_wikidata(store, graph, export):
    kg.push(export.folder, store.store_url, graph=graph)
    outside = "".join(
        f'<http://dbpedia.org/resource/{name}> <http://dbpedia.org/ontology/description> "about {number}"@en .\n'
        f'<http://www.wikidata.org/entity/Q{number}> <http://www.wikidata.org/prop/direct/P571> "{number}" .\n'
        for number, name in enumerate(RESOURCES, 1)
    )
    store.load(outside, f"{graph}:outside")
    query = """PREFIX owl: <http://www.w3.org/2002/07/owl#> SELECT ?title ?text ?year {
        ?e <http://www.w3.org/2000/01/rdf-schema#label> ?title ; owl:sameAs ?resource, ?item .
        ?resource <http://dbpedia.org/ontology/description> ?text .
        ?item <http://www.wikidata.org/prop/direct/P571> ?year }"""
    found = {tuple(row.values()) for row in ask(store, query, graph, f"{graph}:outside")}
    assert found == {(title, f"about {number}", str(number)) for number, title in enumerate(TITLES, 1)}


@pytest.mark.parametrize(
    ("name", "public", "parameter", "facts", "answer"),
    [
        (
            "federated-dbpedia",
            "https://dbpedia.org/sparql",
            "category",
            "<http://dbpedia.org/resource/AT&T> <http://purl.org/dc/terms/subject> <urn:kind> .\n"
            '<http://dbpedia.org/resource/AT&T> <http://dbpedia.org/ontology/description> "A company"@en .\n',
            {"title": "AT&T", "description": "A company"},
        ),
        (
            "federated-wikidata",
            "https://query.wikidata.org/sparql",
            "kind",
            "<http://www.wikidata.org/entity/Q1> <http://www.wikidata.org/prop/direct/P31> <urn:kind> .\n"
            '<http://www.wikidata.org/entity/Q1> <http://www.wikidata.org/prop/direct/P571> "1985" .\n',
            {"title": "C++", "inception": "1985"},
        ),
    ],
)
def test_federated_query_against_a_local_stand_in(oxigraph, graph, export, name, public, parameter, facts, answer):
    from pyoxigraph import NamedNode

    oxigraph.load(facts, graph)
    text = shipped_queries()[name].replace(f"<{public}>", f"<{oxigraph.query_url}?default-graph-uri={graph}>")
    assert "SERVICE <http://127.0.0.1" in text
    assert list(export.query(text, name="Odd names", **{parameter: NamedNode("urn:kind")})) == [answer]


def test_a_graph_with_content_is_replaced_only_when_told_to(store, graph, export):
    store.load(OLD, graph)
    refused = run_kg("push", export.folder, store.store_url, "--graph", graph, check=False)
    assert refused.returncode == 1 and "--replace" in refused.stderr and size(store, graph) == 1
    assert "in place of 1." in run_kg("push", export.folder, store.store_url, "--graph", graph, "--replace").stdout
    assert size(store, graph) == len(export.to_rdflib())


@pytest.mark.parametrize("earlier", [0, 1])
@pytest.mark.parametrize("fault", [Reply(500, "disk full"), Reply(201)], ids=["error", "lost batch"])
def test_a_failure_midway_leaves_the_earlier_graph(store, graph, export, proxy, earlier, fault):
    if earlier:
        store.load(OLD, graph)
    front = proxy(store.store_url)
    front.rule = lambda request: fault if request.body.startswith(b"<") and b"#prefLabel" not in request.body else None
    with pytest.raises(kg.ServiceError):
        kg.push(export.folder, front.url, graph=graph, replace=True, batch_bytes=5000, services=QUICK)
    assert size(store, graph) == earlier
    uploaded_to = {request.parameters["graph"] for request in front.requests if "graph" in request.parameters}
    assert uploaded_to and not any(size(store, name) for name in uploaded_to)


@pytest.mark.parametrize("fault", [Reply(403, "no updates"), DROP], ids=["refused", "reply lost"])
def test_the_move_is_never_repeated(oxigraph, graph, export, proxy, fault):
    oxigraph.load(OLD, graph)
    front = proxy(oxigraph.store_url)
    front.rule = lambda request: fault if "update" in request.parameters else None
    if fault is DROP:
        assert kg.push(export.folder, front.url, graph=graph, replace=True).triples == size(oxigraph, graph) > 1
    else:
        with pytest.raises(kg.ServiceError, match="no updates"):
            kg.push(export.folder, front.url, graph=graph, replace=True)
        assert size(oxigraph, graph) == 1
    assert sum("update" in request.parameters for request in front.requests) == 1


def test_a_graph_in_the_url_is_refused_with_the_way_to_name_it(export, oxigraph):
    with pytest.raises(kg.InputError, match="name the graph with --graph"):
        kg.push(export.folder, f"{oxigraph.store_url}?graph=urn:a")


def test_a_damaged_export_is_refused_before_anything_is_sent(export, proxy, tmp_path):
    folder, front = shutil.copytree(export.folder, tmp_path / "export"), proxy()
    (folder / "links.ttl").write_text("<urn:a> <urn:b> <urn:100%> .")
    with pytest.raises(kg.InputError, match=r"links\.ttl is not valid"):
        kg.push(folder, f"{front.url}/store")
    assert not front.requests


def test_basic_credentials_are_sent_when_asked_for_and_never_shown(oxigraph, graph, export, proxy, monkeypatch):
    front, wanted = proxy(oxigraph.store_url), "Basic " + base64.b64encode("user:sécret".encode()).decode()
    challenge = Reply(401, "", {"WWW-Authenticate": 'Basic realm="store"'})
    front.rule = lambda request: None if request.headers.get("Authorization") == wanted else challenge
    monkeypatch.setenv("KG_STORE_USER", "user")
    monkeypatch.setenv("KG_STORE_PASSWORD", "wrong-secret")
    for url in (front.url, front.url.replace("//", "//user:wrong-secret@")):
        refused = run_kg("push", export.folder, url, "--graph", graph, check=False)
        assert "KG_STORE_PASSWORD" in refused.stderr and "wrong-secret" not in refused.stderr + refused.stdout
    monkeypatch.setenv("KG_STORE_PASSWORD", "sécret")
    assert kg.push(export.folder, front.url, graph=graph).triples == size(oxigraph, graph)


def test_a_move_too_large_for_one_transaction_goes_row_by_row(virtuoso, graph, export, proxy, monkeypatch):
    """Repeated, since a move that also clears the target adds a stray row only now and then."""
    monkeypatch.setenv("KG_STORE_USER", virtuoso.user)
    monkeypatch.setenv("KG_STORE_PASSWORD", virtuoso.password)
    front, too_large = proxy(virtuoso.store_url), Reply(500, "Virtuoso 40005 Error SR325: Transaction aborted")
    front.rule = lambda request: too_large if request.parameters.get("update", "").startswith("MOVE") else None
    for name in (f"{graph}:{number}" for number in range(20)):
        virtuoso.load(OLD, name)
        assert kg.push(export.folder, front.url, graph=name, replace=True).triples == size(virtuoso, name) > 1
