import json
import tomllib
from itertools import product
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, parse, serialize

from kg.errors import InputError
from kg.rdf.check import RULES, check
from kg.rdf.check.reading import read_triples
from kg.rdf.check.terms import SKOS
from kg.rdf.check.vocabulary import Vocabulary
from tests.support import ROOT, run_kg

BASE = "https://example.org/v/"
PREFIXES = f"""@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <{BASE}> .
@prefix x: <https://example.com/> . @prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix iso: <http://purl.org/iso25964/skos-thes#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix dct: <http://purl.org/dc/terms/> .
"""
SOUND = """:s a skos:ConceptScheme ; dct:title "S"@en ; skos:hasTopConcept :top .
:top skos:topConceptOf :s ; skos:narrower :mid . :mid skos:broader :top ; skos:narrower :low . :low skos:broader :mid .
""" + "".join(
    f':{name} a skos:Concept ; skos:inScheme :s ; skos:prefLabel "{name.title()}"@en ; skos:definition "D"@en ;'
    f" rdfs:seeAlso x:{name} .\n"
    for name in ("top", "mid", "low")
)
CASES = tomllib.loads(Path(__file__).with_name("check_cases.toml").read_text("utf-8"))
XML = """<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE rdf:RDF [{entities}]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="http://www.w3.org/2004/02/skos/core#">
{body}</rdf:RDF>"""


def turtle(folder, text):
    path = folder / "v.ttl"
    path.write_text(PREFIXES + text, "utf-8")
    return path


def everything(path, **options):
    findings = check(path, **options)
    return findings.errors + findings.warnings + findings.infos


def found(path, rule):
    findings = everything(path, ignore=[other.id for other in RULES if other.id != rule])
    return [[iri.removeprefix(BASE) for iri in finding.resources] for finding in findings]


def test_sound_vocabulary_has_no_findings(tmp_path):
    assert everything(turtle(tmp_path, SOUND)) == []


@pytest.mark.parametrize(("rule", "case"), [(rule, case) for rule, cases in CASES.items() for case in cases])
def test_rule_fails_and_passes(tmp_path, rule, case):
    failures = found(turtle(tmp_path, SOUND + case["fails"]), rule)
    assert failures == [case["on"]] if "on" in case else failures
    assert found(turtle(tmp_path, SOUND + case["passes"]), rule) == []


def test_every_rule_has_a_case_and_a_row_in_the_manual():
    assert {rule.id for rule in RULES} == {*CASES, "empty", "iri"}  # those two are tested below
    rows = [line.split("|") for line in (ROOT / "docs/check.md").read_text("utf-8").splitlines() if "| `" in line[:3]]
    assert {(rule.id, rule.level) for rule in RULES} <= {(row[1].strip("` "), row[2].strip()) for row in rows}


@pytest.mark.parametrize("text", ["", ":a a owl:Class ."])
def test_file_without_skos_fails(tmp_path, text):
    assert [finding.rule for finding in check(turtle(tmp_path, text)).errors] == ["empty"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        ':a a skos:Concept ; skos:prefLabel "A"@en ; skos:topConceptOf :s . :s skos:hasTopConcept :a .',
        ':a a skos:Concept ; skos:prefLabel "A"@en ; skos:inScheme :s ; owl:deprecated true ; dct:isReplacedBy :b .',
        ':a a skos:Concept ; skos:prefLabel "A"@en . :c a skos:Collection ; skos:inScheme :s ; skos:member :a .',
    ],
)
def test_small_schemes_have_no_errors(tmp_path, text):
    assert check(turtle(tmp_path, ':s a skos:ConceptScheme ; dct:title "S"@en . ' + text)).errors == []


def test_cycle_that_no_top_leads_to(tmp_path):
    text = ":tools skos:broader :editors . :editors skos:broader :modal . :modal skos:broader :tools ."
    assert found(turtle(tmp_path, text), "chr") == [["editors", "modal", "tools"]]
    assert found(turtle(tmp_path, text), "S27") == []


def test_legal_skos_that_skosmos_cannot_show(tmp_path):
    text = """:scheme a skos:ConceptScheme ; skos:hasTopConcept :tools .
    :tools a skos:Concept ; skos:prefLabel "Tools" .
    :editors a skos:Concept ; skos:prefLabel "Editors"@en ; skos:broader :tools ."""
    path = turtle(tmp_path, text)
    assert found(path, "urc") == [["editors", "tools"], ["scheme", "tools"]]
    assert (found(path, "oilt"), found(path, "ml")) == ([["tools"]], [["scheme"]])


def test_related_to_grandparent_but_not_to_a_stranger(tmp_path):
    text = ":modal skos:broader :editors ; skos:related :tools , :keyboards . :editors skos:broader :tools ."
    assert found(turtle(tmp_path, text), "S27") == [["modal", "tools"]]


def test_copy_of_the_skos_ontology_changes_nothing(tmp_path):
    ontology = """skos:broader rdfs:subPropertyOf skos:broaderTransitive . skos:broadMatch rdfs:subPropertyOf
    skos:broader . skos:topConceptOf rdfs:subPropertyOf skos:inScheme . :top skos:broadMatch x:a ."""
    assert everything(turtle(tmp_path, SOUND + ontology)) == []


PAIRS = st.lists(st.tuples(*[st.sampled_from("abcdefg")] * 2), max_size=10)


@given(broader=PAIRS, related=PAIRS)
def test_hierarchy_rules_agree_with_networkx(tmp_path_factory, broader, related):
    text = "".join(f":{a} skos:{p} :{b} ." for p, rows in (("broader", broader), ("related", related)) for a, b in rows)
    path, network = turtle(tmp_path_factory.mktemp("random"), text), nx.DiGraph(broader)
    above = nx.transitive_closure(network, reflexive=False)
    clashes = {frozenset(pair) for pair in related if above.has_edge(*pair) or above.has_edge(*pair[::-1])}
    assert sorted(map(sorted, found(path, "S27"))) == sorted(map(sorted, clashes))
    assert found(path, "chr") == sorted(sorted(c) for c in nx.strongly_connected_components(network) if len(c) > 1)
    if nx.is_directed_acyclic_graph(network):
        assert found(path, "hr") == sorted(map(list, network.edges - nx.transitive_reduction(network).edges))


def test_large_hierarchy(tmp_path):
    text = "".join(f":c{n} skos:broader :c{n // 2} ." for n in range(1, 25_000))
    path = turtle(tmp_path, text + ":c24000 skos:broader :c3000, :c3001 . :c9 skos:related :c2, :c3 .")
    assert (found(path, "hr"), found(path, "S27")) == ([["c24000", "c3000"]], [["c9", "c2"]])


def test_deep_chain(tmp_path):
    text = "".join(f":c{n} skos:broader :c{n + 1} ; skos:related :c20000 .\n" for n in range(20_000))
    assert json.loads(check(turtle(tmp_path, text)).to_json(1))["rules"]["S27"] == 20_000


@pytest.mark.parametrize("suffix", ["nt", "rdf", "jsonld"])
def test_every_syntax_gives_the_same_findings(tmp_path, suffix):
    source = turtle(tmp_path, SOUND + ':low skos:related :top . [] skos:broader :low ; skos:prefLabel "a \\"> <b\\"" .')
    other = tmp_path / f"v.{suffix}"
    serialize(parse(path=source), other, RdfFormat.from_extension(suffix))
    assert everything(other) == everything(source)
    assert ("_:b1", BASE + "low") in [finding.resources for finding in check(other).errors]


def test_byte_order_mark_and_unknown_name(tmp_path):
    path = tmp_path / "v.skos"
    path.write_text(PREFIXES + SOUND, "utf-8-sig", newline="\r\n")
    assert everything(path, syntax="ttl") == []
    with pytest.raises(InputError, match="--syntax"):
        check(path)


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
def test_xml_with_entities_a_bad_tag_and_a_bad_iri(tmp_path, encoding):
    body = '<skos:Concept rdf:about="&v;a b"><skos:prefLabel xml:lang="fr_FR">é</skos:prefLabel></skos:Concept>'
    path = tmp_path / "v.rdf"
    path.write_text(XML.format(encoding=encoding, entities=f'<!ENTITY v "{BASE}">', body=body), encoding)
    errors = check(path).errors
    assert [(error.rule, error.resources) for error in errors] == [(r, (BASE + "a b",)) for r in ("oilt", "iri")]
    assert '"é"@fr_fr' in errors[0].message


@given(text=st.text() | st.text('"\\@^<> .\n\0a'), language=st.sampled_from(["en", 'e"n', "e n"]))
def test_any_label_is_read_as_it_was_written(tmp_path_factory, text, language):
    path = tmp_path_factory.mktemp("label") / "v.jsonld"
    path.write_text(json.dumps({"@id": BASE, SKOS + "prefLabel": {"@value": text, "@language": language}}))
    assert Vocabulary(read_triples(path)).labels.select("text", "language").rows() == [(text, language)]


def test_json_ld_with_a_named_graph(tmp_path):
    path = tmp_path / "v.jsonld"
    context = {"@vocab": "http://www.w3.org/2004/02/skos/core#", "@language": "en", "@base": BASE}
    path.write_text(json.dumps({"@context": context, "@id": "g", "@graph": [{"@id": "a", "prefLabel": ["A", "B"]}]}))
    assert found(path, "S14") == [["a"]]


LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
LABELLED = '<skos:Concept rdf:about="a"><skos:prefLabel>&e10;</skos:prefLabel></skos:Concept>'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("v.ttl", PREFIXES + ":a :b :c\n:d :e :f .", "not valid Turtle: at line 6"),
        ("v.ttl", PREFIXES.encode() + b':a :b "\xe9" .', "line 5.*UTF-8"),
        ("v.ttl", "<a> <b> " + "<<( <a> <b> " * 100_000 + "<c>" + " )>>" * 100_000 + " .", "nested"),
        ("v.ttl", f"@prefix : <{BASE}{'a' * 100_000}> ." + ":a :a :a ." * 10_000, "expands"),
        ("v.rdf", "<html><body>Not found", "XML.*line 1"),
        ("v.rdf", XML.format(encoding="UTF-8", entities=LAUGHS, body=LABELLED), "XML"),
        ("v.rdf", XML.format(encoding="UTF-8", entities='<!ENTITY e10 SYSTEM "other.txt">', body=LABELLED), "e10"),
        ("v.rdf", XML.format(encoding="UTF-8", entities="", body='<skos:Concept rdf:about="a&#10;b"/>'), "line break"),
        ("v.jsonld", '{"@context": "context.jsonld", "@id": "a"}', "never fetched"),
        ("v.jsonld", '{"@id": ', "not valid JSON"),
        ("v.jsonld", '{"x:p":' * 100_000 + "1" + "}" * 100_000, "nested"),
    ],
    ids=lambda value: str(value)[-16:],
)
def test_unreadable_file(tmp_path, name, content, cause):
    (tmp_path / "other.txt").write_text("never read")
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        check(tmp_path / name)


def test_text_is_limited_and_safe_for_a_terminal(tmp_path):
    labels = ", ".join(f'"{a}{b}\\u009B"@en' for a, b in product("abc", repeat=2))
    lines = check(turtle(tmp_path, f"{SOUND} :low skos:altLabel {labels} .")).to_text(2).splitlines()
    assert lines[0] == "error: Unprintable character in a label (ucil): 9"
    assert lines[1].endswith('"aa\\u009B"@en.')
    assert lines[3:] == ["  and 7 more", "3 concepts in 32 triples: 9 errors, 0 warnings, 0 notes."]


def test_command_exit_status(tmp_path):
    path = turtle(tmp_path, SOUND + ":low skos:broader :top .")
    failed = run_kg("check", path, "--format", "json", check=False)
    assert (failed.returncode, [f["rule"] for f in json.loads(failed.stdout)["findings"]]) == (1, ["urc", "hr"])
    assert "warning: Redundant parent" in run_kg("check", path, "--ignore", "urc,mc").stdout
    assert run_kg("check", path, "--ignore", "urc", "--strict", check=False).returncode == 1
    missing = run_kg("check", tmp_path / "none.ttl", check=False)
    assert (missing.returncode, "none.ttl: No such file" in missing.stderr) == (2, True)
    with pytest.raises(InputError, match="no rule 'nope'"):
        check(path, ignore=["nope"])
