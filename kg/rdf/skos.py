"""taxonomy.ttl: the scheme, its concepts and its collections."""

from collections.abc import Iterator

import polars as pl

from kg.graph import Graph, Scheme
from kg.rdf.names import Names
from kg.rdf.statements import ONCE, Term, about, iri, term, text, typed

_KINDS = {"subclass": "Generic", "instance": "Instantial"}


def taxonomy_statements(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    yield about(
        ONCE,
        names.own("scheme"),
        ("rdf:type", term("skos:ConceptScheme")),
        ("skos:prefLabel", text(graph.scheme.title, graph.scheme.language)),
        ("vann:preferredNamespaceUri", text(f"{names.base}concept/")),
        *publication(graph.scheme),
    )
    yield from _concepts(graph, names)
    yield from _relations(graph, names)
    yield about(
        graph.taxonomy.collections,
        names.collection("label"),
        ("rdf:type", term("skos:Collection")),
        ("skos:prefLabel", text(pl.col("label"), graph.scheme.language)),
        ("skos:inScheme", iri(names.own("scheme"))),
        ("skos:member", iri(names.concept("concept"))),
    )


def publication(scheme: Scheme) -> list[tuple[str, Term]]:
    """What both the scheme and the dataset say of themselves."""
    return [
        ("dcterms:title", text(scheme.title, scheme.language)),
        ("dcterms:description", text(scheme.description, scheme.language)),
        ("dcterms:license", iri(scheme.license)),
        ("dcterms:publisher", text(scheme.publisher)),
        ("dcterms:rights", text(scheme.attribution, "en")),
        ("dcterms:source", iri(scheme.wiki_pages)),
        ("owl:versionInfo", text(scheme.version)),
    ]


def language_of(scheme: Scheme) -> pl.Expr:
    """The language of a row of concepts: a wiki's concepts are in the wiki's language."""
    wiki = pl.when(pl.col("origin").is_in(["tag", "group"]).not_()).then(pl.lit(scheme.wiki_language, pl.String))
    return pl.coalesce("language", wiki, pl.lit(scheme.language))


def _concepts(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    scheme = graph.scheme
    concepts = graph.taxonomy.concepts.with_columns(language=language_of(scheme))
    from_wiki = pl.col("definition_source").str.starts_with(scheme.wiki_pages or " ")
    defined_in = pl.when(from_wiki).then(pl.lit(scheme.wiki_language, pl.String)).otherwise("language")
    yield about(
        concepts,
        names.concept("key"),
        ("rdf:type", term("skos:Concept")),
        ("skos:inScheme", iri(names.own("scheme"))),
        ("skos:prefLabel", text(pl.col("label"), pl.col("language"))),
        ("skos:definition", text(pl.col("definition"), defined_in)),
        ("dcterms:source", iri(pl.col("definition_source"))),
    )
    yield about(
        concepts.filter("deprecated"),
        names.concept("key"),
        ("owl:deprecated", typed(pl.col("deprecated"), "xsd:boolean")),
        ("dcterms:isReplacedBy", iri(names.concept("replaced_by"))),
    )
    labels = graph.taxonomy.labels.join(concepts.select(concept="key", own="language"), on="concept")
    for kind in ("alt", "hidden"):
        label = text(pl.col("label"), pl.coalesce("language", "own"))
        yield about(labels.filter(kind=kind), names.concept("concept"), (f"skos:{kind}Label", label))


def _relations(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    taxonomy = graph.taxonomy
    child, parent = names.concept("child"), names.concept("parent")
    yield from _both_ways(taxonomy.edges, child, parent, "skos:broader", "skos:narrower")
    for kind, name in _KINDS.items():
        edges = taxonomy.edges.filter(kind=kind)
        yield from _both_ways(edges, child, parent, f"iso:broader{name}", f"iso:narrower{name}")
    one, other = names.concept("concept"), names.concept("other")
    yield from _both_ways(taxonomy.related, one, other, "skos:related", "skos:related")
    placed = pl.concat([taxonomy.edges["child"], taxonomy.collections["concept"]]).implode()
    tops = taxonomy.concepts.filter(~pl.col("deprecated"), ~pl.col("key").is_in(placed))
    yield from _both_ways(tops, names.concept("key"), names.own("scheme"), "skos:topConceptOf", "skos:hasTopConcept")


def _both_ways(rows: pl.DataFrame, one: pl.Expr, other: pl.Expr, there: str, back: str) -> Iterator[pl.DataFrame]:
    yield about(rows, one, (there, iri(other)))
    yield about(rows, other, (back, iri(one)))
