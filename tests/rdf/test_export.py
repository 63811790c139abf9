import subprocess
from dataclasses import replace

import polars as pl
import pyoxigraph
import pyshacl
import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib.namespace import OWL, RDF, SKOS

from kg.graph import Articles, Documents
from kg.rdf.export import write_rdf
from kg.rdf.names import segment
from kg.rdf.vocabulary import PREFIXES
from tests.graphs import released
from tests.support import ROOT, program

AWKWARD = ["C++", "c#", ".net", "..", "Ferrow Inc.", "In/Out Süd", "99% Tea", 'Why "Now"?', "A^B", "a\\b", "<b>", "雲"]


def oxigraph_triples(**source):
    return {str(quad.triple) for quad in pyoxigraph.parse(**source)}


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    graph = released(AWKWARD, [(name, AWKWARD[0]) for name in AWKWARD[1:]])
    documents = Documents(
        pl.DataFrame({"id": AWKWARD, "title": "line\nbreak\x00"}),
        pl.DataFrame({"document": AWKWARD, "concept": "tag/c#"}),
    )
    fields = ["area km²", "2nd", "a/b", "?"] * 3
    facts = pl.DataFrame({"title": AWKWARD, "infobox": "x", "field": fields, "text": "t", "link": AWKWARD[::-1]})
    folder = tmp_path_factory.mktemp("awkward")
    write_rdf(
        replace(graph, documents=documents, articles=Articles(facts=facts)), folder, ["ntriples", "jsonld", "rdfxml"]
    )
    return folder


@pytest.fixture(params=["example", "awkward"])
def folder(request):
    built = request.getfixturevalue(request.param)
    return getattr(built, "folder", built)


def test_three_parsers_read_the_same_triples(folder):
    for file in folder.glob("*.ttl"):
        ours = oxigraph_triples(path=file)
        rapper = subprocess.run([program("rapper"), "-q", "-i", "turtle", file], capture_output=True, check=True)
        for ntriples in (rapper.stdout, rdflib.Graph().parse(file).serialize(format="nt")):
            assert oxigraph_triples(input=ntriples, format=pyoxigraph.RdfFormat.N_TRIPLES) == ours, file.name


@pytest.mark.parametrize("extension", ["nt", "jsonld", "rdf"])
def test_every_syntax_holds_the_same_triples(folder, extension):
    for file in folder.glob("*.ttl"):
        assert set(rdflib.Graph().parse(file.with_suffix(f".{extension}"))) == set(rdflib.Graph().parse(file))


def test_output_is_sorted_and_has_no_blank_nodes(folder):
    for file in folder.glob("*.ttl"):
        quads = list(pyoxigraph.parse(path=file))
        keys = [(quad.subject.value, quad.predicate.value, quad.object.value) for quad in quads]
        assert keys == sorted(keys)
        assert not any(isinstance(term, pyoxigraph.BlankNode) for quad in quads for term in quad.triple)


def test_labels_are_as_typed(awkward):
    graph = rdflib.Graph().parse(awkward / "taxonomy.ttl")
    assert {str(graph.value(c, SKOS.prefLabel)) for c in graph.subjects(RDF.type, SKOS.Concept)} == set(AWKWARD)


@settings(max_examples=200)
@given(st.sets(st.text(min_size=1), min_size=1))
def test_any_text_gives_a_valid_iri_of_its_own(texts):
    iris = {pyoxigraph.NamedNode(f"https://example.org/{part}") for part in segment(pl.Series(sorted(texts)))}
    assert len(iris) == len(texts)


def test_the_example_fits_the_shapes_and_a_broken_copy_does_not(example):
    graph, shapes = example.to_rdflib(), rdflib.Graph().parse(ROOT / "ontology/shapes.ttl")
    conforms, _, report = pyshacl.validate(graph, shacl_graph=shapes)
    assert conforms, report
    graph.remove(next(graph.triples((None, SKOS.narrower, None))))
    assert not pyshacl.validate(graph, shacl_graph=shapes, abort_on_first=True)[0]


def test_every_term_of_ours_is_documented(example):
    vocabulary = rdflib.Graph().parse(ROOT / "ontology/kg.ttl")
    used = {term for triple in example.to_rdflib() for term in triple if term.startswith(PREFIXES["kg"])}
    assert len(used) > 10
    assert used - {rdflib.URIRef(PREFIXES["kg"])} <= set(vocabulary.subjects(rdflib.RDFS.comment))


def test_void_counts_the_triples_and_skosmos_points_at_the_scheme(example):
    void = rdflib.Graph().parse(example.folder / "void.ttl")
    graph = example.to_rdflib()
    dataset = void.value(None, RDF.type, rdflib.VOID.Dataset)
    assert void.value(dataset, rdflib.VOID.triples).value == len(graph) - len(void)
    config = rdflib.Graph().parse(example.folder / "skosmos/config.ttl")
    [scheme] = config.objects(None, rdflib.URIRef(PREFIXES["skosmos"] + "mainConceptScheme"))
    assert (scheme, RDF.type, SKOS.ConceptScheme) in graph
    assert (None, RDF.type, OWL.Class) in graph
