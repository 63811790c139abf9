import re
import subprocess
import sys

import pytest
import requests
from SPARQLWrapper import JSON, SPARQLWrapper

from kg.rdf.serve.app import create_app


@pytest.fixture(scope="module")
def url(example):
    command = [sys.executable, "-m", "kg", "serve", str(example.folder), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
        server.terminate()


def test_a_standard_client_gets_the_same_rows_as_kg_query(url, example):
    query = "SELECT ?c { ?c a <http://www.w3.org/2002/07/owl#Class> } ORDER BY ?c"
    client = SPARQLWrapper(f"{url}/sparql", returnFormat=JSON)
    client.setQuery(query)
    rows = [row["c"]["value"] for row in client.queryAndConvert()["results"]["bindings"]]
    assert rows and rows == [row["c"] for row in example.query(query)]


def test_direct_post_and_content_negotiation(url):
    headers = {"Content-Type": "application/sparql-query", "Accept": "text/csv"}
    reply = requests.post(f"{url}/sparql", 'SELECT ("é service" AS ?service) {}'.encode(), headers=headers)
    assert reply.text.splitlines() == ["service", "é service"]
    reply = requests.get(f"{url}/sparql", {"query": "CONSTRUCT { <urn:a> <urn:b> 1 } {}"})
    assert reply.headers["Content-Type"].startswith("text/turtle") and "<urn:a>" in reply.text


def test_nothing_can_be_changed(url):
    update = "INSERT DATA { <urn:a> <urn:b> <urn:c> }"
    assert requests.post(f"{url}/sparql", {"update": update}).status_code == 403
    assert requests.post(f"{url}/sparql", {"query": update}).status_code == 400
    assert requests.get(f"{url}/sparql", {"query": "ASK { <urn:a> ?p ?o }"}).json()["boolean"] is False


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { ?s ?p ?o .sErViCe SILENT<URL>{} }",
        "PREFIX : <URL> SELECT * { service:x {} }",
        "SELECT * { VALUES ?u { <URL> } SERVICE ?u { ?s ?p ?o } }",
        "SELECT * { \\u0053ERVICE <URL> { ?s ?p ?o } }",
        "LOAD <URL>",
    ],
)
def test_a_query_cannot_make_the_server_fetch_an_address(url, proxy, query):
    listener = proxy()
    assert requests.get(f"{url}/sparql", {"query": query.replace("URL", f"{listener.url}/")}).status_code == 400
    assert not listener.requests


def test_from_is_not_fetched(url, proxy):
    listener = proxy()
    reply = requests.get(f"{url}/sparql", {"query": f"ASK FROM <{listener.url}/> {{ ?s ?p ?o }}"})
    assert reply.json()["boolean"] is False and not listener.requests


def test_another_host_name_is_refused(url):
    assert requests.get(url, headers={"Host": "example.org"}).status_code == 403


def test_an_endless_query_is_stopped(example):
    client = create_app(example.folder, timeout=0.5).test_client()
    reply = client.get("/sparql", query_string={"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"})
    assert reply.status_code == 503 and "0.5 s" in reply.text


def test_the_query_page_shows_results_as_text(url, browser):
    page = browser.new_page()
    page.goto(url)
    page.click("button")
    page.wait_for_selector("td:text-is('Software language')")
    page.fill("textarea", 'SELECT ("<img src=x>" AS ?tag) {}')
    page.press("textarea", "Control+Enter")
    page.wait_for_selector("th:text-is('tag')")
    assert page.inner_text("td") == "<img src=x>"
    page.close()
