import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import Literal, NamedNode, Store

from kg.errors import ServiceError
from kg.settings.services import ServiceSettings
from kg.sources.sparql import Endpoint, fill
from tests.servers import Reply, Spoil, run_virtuoso
from tests.servers.faults import LASTING, PASSING, QUICK, settings_for
from tests.servers.process import free_ports

ONE = "SELECT ?x WHERE { VALUES ?x { 1 } }"
PARTIAL = {
    "206": (Spoil(lambda reply: Reply(206, reply.body)), "partial"),
    "S1TAT": (Spoil(lambda reply: Reply(200, reply.body, {"X-SQL-State": "S1TAT"})), "partial"),
}
PAIRS = "?key <urn:test:pair> ?value ."


def endpoint_at(url, **settings):
    return Endpoint(url, ServiceSettings(**QUICK | settings))


def load_pairs(store, count):
    """Keys in several scripts, which Virtuoso sorts in one order and compares in another."""
    starts = ["a", "Z", "É", "ž", "日本", "😀", "C++"]
    pairs = sorted((f"http://example.org/{starts[n % 7]}{n % 5}", f"http://example.org/é{n}") for n in range(count))
    store.load("".join(f"<{key}> <urn:test:pair> <{value}> .\n" for key, value in pairs), "urn:test:pairs")
    return pairs


@pytest.mark.parametrize("name", PASSING | PARTIAL)
def test_a_passing_fault_is_retried_and_then_reported(oxigraph, proxy, name):
    fault, said = (PASSING | PARTIAL)[name]
    front = proxy(oxigraph.query_url)
    front.faults = [fault]
    with pytest.raises(ServiceError, match=said):
        endpoint_at(front.url, **settings_for(fault) | {"retries": 0}).select(ONE)
    front.faults = [fault]
    assert endpoint_at(front.url, **settings_for(fault)).select(ONE) == [{"x": "1"}]
    assert len(front.requests) == 3


@pytest.mark.parametrize("name", LASTING)
def test_a_lasting_fault_is_reported_at_once(proxy, name):
    front = proxy()
    front.faults, said = [LASTING[name][0]], LASTING[name][1]
    with pytest.raises(ServiceError, match=said):
        endpoint_at(front.url).select(ONE)
    assert len(front.requests) == 1


def test_a_closed_port_is_reported():
    with pytest.raises(ServiceError, match="could not be reached"):
        endpoint_at(f"http://127.0.0.1:{free_ports(1)[0]}/sparql").select(ONE)


def test_virtuosos_row_cap_and_time_limit(virtuoso):
    pairs = load_pairs(virtuoso, 10_050)
    with pytest.raises(ServiceError, match="cut its answer off at 10000 rows"):
        endpoint_at(virtuoso.query_url).select(f"SELECT * WHERE {{ {PAIRS} }}")
    assert endpoint_at(virtuoso.query_url).pairs(PAIRS) == pairs
    endless = (
        "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i FILTER (STR(?c) > STR(?i) && STR(?f) > STR(?g)) }"
    )
    with pytest.raises(ServiceError, match="partial answer"):
        endpoint_at(f"{virtuoso.query_url}?timeout=1001", retries=0).select(endless)


def test_pages_shrink_to_fit_a_lower_cap(tmp_path):
    with run_virtuoso(tmp_path, max_rows=20) as store:
        pairs = load_pairs(store, 95)
        assert endpoint_at(store.query_url).pairs(PAIRS) == pairs


def test_a_long_query_is_posted(oxigraph, proxy):
    front, names = proxy(oxigraph.query_url), [NamedNode(f"urn:{'日本' * 30}{n}") for n in range(50)]
    assert len(endpoint_at(front.url).select(fill("SELECT ?x { VALUES ?x { $names } }", names=names))) == 50
    assert [request.method for request in front.requests] == ["POST"]


@given(st.text())
@example('" } } ; DROP ALL # \\u0022 \\')
def test_text_never_becomes_syntax(text):
    rows = Store().query(fill("SELECT ?x { VALUES ?x { $text } }", text=Literal(text)))
    assert [row["x"].value for row in rows] == [text]


def test_only_terms_fill_a_query():
    with pytest.raises(TypeError):
        fill("VALUES ?x { $text }", text="} DROP ALL")
