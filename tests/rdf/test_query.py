import json
import shutil

import pyoxigraph
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kg
from kg.rdf import store
from kg.rdf.parameters import bind, required
from kg.rdf.query import shipped_queries
from tests.support import run_kg

# query, parameters, a column, a value that is in it, and one that is not
CASES = [
    ("top-concepts", {}, "label", "Software language", "Markup languages"),
    ("ancestors", {"name": "markup LANGUAGES"}, "label", "Software language", "Query languages"),
    ("subtree", {"name": "Programming languages"}, "label", "Scripting languages", "Markup languages"),
    ("extract-subtree", {"name": "Programming languages"}, "object", "Scripting languages", "Markup languages"),
    ("classes", {}, "label", "Software language", "python"),
    ("members", {"name": "Software language"}, "title", "OCaml", "Doom (1993 video game)"),
    ("documents", {"name": "developer-tools"}, "title", "Neovim", "Django"),
    ("expand", {"name": "javascript"}, "term", "ECMAScript", "haskell"),
    ("search", {"text": "DATAB"}, "label", "graph-database", "linter"),
    ("why", {"name": "OCaml"}, "object", "Software language", "Markup languages"),
    ("facts", {"name": "C++"}, "value", "C (programming language)", ".py"),
    ("documents-by-class", {"name": "Computer languages"}, "member", "Rust (programming language)", "Rust"),
]


@pytest.mark.parametrize(("name", "parameters", "column", "present", "absent"), CASES, ids=[case[0] for case in CASES])
def test_shipped_query(example, name, parameters, column, present, absent):
    values = {row[column] for row in example.query(name, **parameters)}
    assert present in values and absent not in values


def test_a_class_counts_the_members_of_its_subclasses(example):
    counts = {row["label"]: int(row["members"]) for row in example.query("classes")}
    assert counts["Computer languages"] == len(list(example.query("members", name="Computer languages"))) > 0


def test_doubtful_edges_come_weakest_first(example):
    scores = [float(row["score"]) for row in example.query("doubtful")]
    assert scores == sorted(scores) and scores[0] == pytest.approx(
        example.graph.taxonomy.edges["score"].min(), abs=1e-3
    )


def test_shipped_queries_are_documented_and_need_no_predefined_prefix():
    for name, text in shipped_queries().items():
        assert text.startswith("# ") and all(f"# {parameter}" in text for parameter in required(text)), name
        pyoxigraph.Store().query(text.replace("SERVICE", "GRAPH"))


@given(st.text())
def test_a_parameter_is_a_value_and_never_syntax(text):
    query = bind("SELECT ?out { BIND(?in AS ?out) } # ?in {", {"in": text})
    assert [row["out"].value for row in pyoxigraph.Store().query(query)] == [text]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT (EXISTS { ?a ?b ?c } AS ?e) ?x WHERE { BIND(?n + 1 AS ?x) }",
        "PREFIX a: <urn:a#> CONSTRUCT { a:s a:p ?x } WHERE { BIND(?n + 1 AS ?x) }",
        "SELECT ?x { { BIND(?n + 1 AS ?x) } UNION { FILTER(?n = 5) } }",
        "SELECT ?x WHERE { SELECT (?n + 1 AS ?x) {} }",
        "CONSTRUCT { <urn:s> <urn:p> ?x } { { SELECT ?x { VALUES ?x { 1 2 } FILTER(?x > ?n) } } }",
        "SELECT ?x { { SELECT ?x { VALUES ?n { 7 } BIND(?n + 1 AS ?x) } } }",
    ],
)
def test_a_parameter_reaches_the_pattern(example, query):
    [row] = example.query(query, n=1)
    assert "2" in row.values()


@pytest.mark.parametrize("query", ["DESCRIBE ?c # all of it", "CONSTRUCT WHERE { ?c skos:prefLabel ?label }"])
def test_a_parameter_reaches_the_short_forms(example, query):
    concept = "https://example.org/software-languages/concept/sql"
    assert {row["subject"] for row in example.query(query, c=pyoxigraph.NamedNode(concept))} == {concept}


@pytest.mark.parametrize(
    ("query", "parameters", "message"),
    [
        ("membres", {}, "did you mean members"),
        ("members", {}, "--param name=VALUE"),
        ("classes", {"name": "x"}, r"no variable \?name"),
        ("SELECT * { ?s ?p }", {}, "not a valid"),
        ("DELETE WHERE { ?s ?p ?o }", {}, "not a valid"),
        ("ASK " + "{" * 50_000 + "}" * 50_000, {}, "limit of 100"),
    ],
    ids=range(6),
)
def test_mistakes_are_named(example, query, parameters, message):
    with pytest.raises(kg.InputError, match=message):
        example.query(query, **parameters)


def test_the_command_prints_each_format(example, tmp_path):
    def printed(query, *options):
        return run_kg("query", example.folder, query, *options).stdout

    (tmp_path / "q.rq").write_text("SELECT ?a ?b { BIND(-1 AS ?b) BIND(?text AS ?a) }", "utf-8-sig")
    assert printed(tmp_path / "q.rq", "-p", "text==1+1").split() == ["a", "b", "----", "--", "=1+1", "-1"]
    assert printed(tmp_path / "q.rq", "-p", "text==1+1", "-f", "csv") == "a,b\n'=1+1,-1\n"
    tsv = printed(tmp_path / "q.rq", "-p", "text==1+1", "-f", "tsv")
    [row] = pyoxigraph.parse_query_results(tsv, pyoxigraph.QueryResultsFormat.TSV)
    assert "=" not in tsv and row["a"].value == "=1+1"
    assert json.loads(printed("ASK { ?s a skos:Concept }", "-f", "json"))["boolean"] is True
    turtle = printed("extract-subtree", "-p", "name=Programming languages")
    (tmp_path / "part.ttl").write_text(turtle)
    assert "broader" in turtle and not kg.check(tmp_path / "part.ttl").errors


def test_the_store_on_disk_follows_the_export(example, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_SMALL", 0)
    folder = shutil.copytree(example.folder, tmp_path / "export")
    for number in range(6):
        (folder / "links.ttl").write_text(f"<urn:a> <urn:b> {number} .")
        for _ in range(2):
            assert list(kg.Export(folder).query("SELECT ?n { <urn:a> ?p ?n }")) == [{"n": str(number)}]
    assert len([path for path in store.saved_store(folder).parent.iterdir() if path.is_dir()]) == 4


def test_a_store_loaded_in_pieces_holds_every_triple(example, monkeypatch):
    whole = set(store.open_store(example.folder))
    monkeypatch.setattr(store, "_SMALL", 0)
    monkeypatch.setattr(store, "_PIECE", 20_000)
    assert len(store._pieces(example.folder / "evidence.ttl", 20_000)) > 2
    assert set(store.open_store(example.folder)) == whole
