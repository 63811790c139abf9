"""members.ttl: classes, their members, and what documents and articles are about."""

from collections.abc import Iterator

import polars as pl

from kg.graph import Graph
from kg.rdf.names import Names
from kg.rdf.skos import language_of
from kg.rdf.statements import about, iri, term, text
from kg.sources.iris import page_name


def member_statements(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    yield from _classes(graph, names)
    yield from _entities(graph, names)
    yield from _facts(graph, names)
    documents = graph.documents
    yield about(documents.documents, names.document("id"), ("dcterms:title", text(pl.col("title"))))
    yield about(documents.subjects, names.document("document"), ("dcterms:subject", iri(names.concept("concept"))))


def subclass_edges(graph: Graph) -> pl.DataFrame:
    """The edges that are also an rdfs:subClassOf."""
    classes = graph.membership.classes["concept"].implode()
    return graph.taxonomy.edges.filter(pl.col("child").is_in(classes), pl.col("parent").is_in(classes), kind="subclass")


def _classes(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    classes = graph.taxonomy.concepts.join(graph.membership.classes, left_on="key", right_on="concept", how="semi")
    yield about(
        classes,
        names.owl_class("key"),
        ("rdf:type", term("owl:Class")),
        ("rdfs:label", text(pl.col("label"), language_of(graph.scheme))),
        ("kg:concept", iri(names.concept("key"))),
    )
    yield about(subclass_edges(graph), names.owl_class("child"), ("rdfs:subClassOf", iri(names.owl_class("parent"))))
    yield about(graph.membership.members, names.entity("title"), ("rdf:type", iri(names.owl_class("concept"))))


def _entities(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    scheme, articles, entity = graph.scheme, graph.articles, names.entity("title")
    language = scheme.wiki_language or scheme.language
    named = pl.concat([articles.articles["title"], articles.facts["link"], graph.membership.members["title"]])
    yield about(named.drop_nulls().unique().to_frame("title"), entity, ("rdfs:label", text(pl.col("title"), language)))
    page = pl.lit(scheme.wiki_pages, pl.String) + page_name(pl.col("title"))
    revision = page + ("&" if "?" in (scheme.wiki_pages or "") else "?") + "oldid=" + pl.col("revision").cast(pl.String)
    yield about(
        articles.articles,
        entity,
        ("rdfs:comment", text(pl.col("sentence"), language)),
        ("foaf:isPrimaryTopicOf", iri(page)),
        ("prov:wasDerivedFrom", iri(revision)),
    )
    aliases = articles.articles.select("title", "aliases").explode("aliases")
    yield about(aliases, entity, ("skos:altLabel", text(pl.col("aliases"), language)))
    yield about(articles.subjects, entity, ("dcterms:subject", iri(names.concept("concept"))))
    yield about(graph.taxonomy.concepts, names.concept("key"), ("foaf:focus", iri(names.entity("article"))))


def _facts(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    facts, entity, predicate = graph.articles.facts, names.entity("title"), names.infobox_property("field")
    linked = pl.col("link").is_not_null()
    yield about(facts.filter(linked), entity, (predicate, iri(names.entity("link"))))
    yield about(facts.filter(~linked), entity, (predicate, text(pl.col("text"))))
    yield about(facts.select("title", "infobox").unique(), entity, ("kg:infobox", text(pl.col("infobox"))))
    yield about(
        facts.select(pl.col("field").unique()),
        predicate,
        ("rdf:type", term("kg:InfoboxProperty")),
        ("rdfs:label", text(pl.col("field"))),
    )
