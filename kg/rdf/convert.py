"""Hand an export to rdflib."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import pyoxigraph
import rdflib
from rdflib.term import Identifier

from kg.rdf.store import parsing
from kg.rdf.vocabulary import PREFIXES, expand


def to_rdflib(files: Iterable[Path]) -> rdflib.Graph:
    """Parse with Oxigraph, which is many times faster than rdflib's own Turtle parser."""
    graph, convert = rdflib.Graph(), cache(_term)
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, namespace)
    for file in files:
        with parsing(file):
            for quad in pyoxigraph.parse(path=file):
                graph.add((convert(quad.subject), convert(quad.predicate), convert(quad.object)))
    return graph


def _term(term: pyoxigraph.NamedNode | pyoxigraph.BlankNode | pyoxigraph.Literal) -> Identifier:
    if isinstance(term, pyoxigraph.NamedNode):
        return rdflib.URIRef(term.value)
    if isinstance(term, pyoxigraph.BlankNode):
        return rdflib.BNode(term.value)
    if term.language or term.datatype.value == expand("xsd:string"):
        return rdflib.Literal(term.value, lang=term.language)
    return rdflib.Literal(term.value, datatype=term.datatype.value)
