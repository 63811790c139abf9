"""Write a graph's RDF files."""

from collections.abc import Collection, Iterable
from pathlib import Path

import polars as pl
from pyoxigraph import RdfFormat

from kg.graph import Graph
from kg.progress import step
from kg.rdf.evidence import evidence_statements, link_statements, named_links
from kg.rdf.members import member_statements
from kg.rdf.metadata import skosmos_statements, void_statements
from kg.rdf.names import Names
from kg.rdf.skos import taxonomy_statements
from kg.rdf.statements import ordered, write_statements
from kg.rdf.vocabulary import GRAPH_FORMATS

_FILES = {
    "taxonomy": taxonomy_statements,
    "members": member_statements,
    "links": link_statements,
    "evidence": evidence_statements,
}


def write_rdf(graph: Graph, folder: Path, formats: Collection[str] = ()) -> None:
    """Write Turtle, and the same statements in each other RDF syntax that `formats` names."""
    names = Names(graph)
    syntaxes = [syntax for name, syntax in GRAPH_FORMATS.items() if name in ("turtle", *formats)]

    def write(name: str, tables: Iterable[pl.DataFrame]) -> int:
        with step(f"Writing {name}.ttl"):
            statements = ordered(tables)
            for syntax in syntaxes:
                write_statements([statements], folder / f"{name}.{syntax.file_extension}", syntax)
        return statements.height

    triples = sum(write(name, statements(graph, names)) for name, statements in _FILES.items())
    write("void", void_statements(graph, names, triples))
    (folder / "skosmos").mkdir()
    write_statements([ordered(skosmos_statements(graph, names))], folder / "skosmos/config.ttl", RdfFormat.TURTLE)
    if graph.links.links.height:
        from kg.link.sssom import write_sssom

        write_sssom(graph, folder / "links.sssom.tsv", named_links(graph, names))
