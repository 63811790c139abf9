"""void.ttl and the Skosmos configuration. Neither reads the clock, so a rebuild gives the same bytes."""

from collections.abc import Iterator
from dataclasses import asdict

import polars as pl

from kg import __version__
from kg.graph import Graph
from kg.rdf.evidence import published_links
from kg.rdf.names import Names
from kg.rdf.skos import publication
from kg.rdf.statements import ONCE, about, iri, term, text, typed
from kg.rdf.vocabulary import PREFIXES

_DATASETS = {"dbpedia": "http://dbpedia.org/void/Dataset", "wikidata": "http://www.wikidata.org/entity/Q2013"}
_USED = ("dcterms", "foaf", "iso", "kg", "owl", "prov", "rdfs", "skos")
_LOCAL_FUSEKI = "http://localhost:3030/skosmos/sparql"


def void_statements(graph: Graph, names: Names, triples: int) -> Iterator[pl.DataFrame]:
    scheme, dataset, build = graph.scheme, names.own("dataset"), names.own("build")
    yield about(
        ONCE,
        dataset,
        ("rdf:type", term("void:Dataset")),
        ("void:uriSpace", text(scheme.base)),
        ("void:rootResource", iri(names.own("scheme"))),
        ("void:triples", typed(pl.lit(triples), "xsd:integer")),
        ("void:sparqlEndpoint", iri(scheme.endpoint)),
        ("prov:wasGeneratedBy", iri(build)),
        *(("void:vocabulary", iri(PREFIXES[prefix])) for prefix in _USED),
        *publication(scheme),
    )
    yield about(
        ONCE,
        build,
        ("rdf:type", term("prov:Activity")),
        ("prov:wasAssociatedWith", iri(names.own("program"))),
        ("kg:method", text(scheme.method)),
        *(("kg:root", text(root)) for root in scheme.roots),
    )
    program = (("rdf:type", term("prov:SoftwareAgent")), ("rdfs:label", text(f"kg {__version__}")))
    yield about(ONCE, names.own("program"), *program)
    inputs = pl.DataFrame(map(asdict, scheme.inputs), schema={"name": pl.String, "role": pl.String})
    source = names.own("input/") + pl.col("role") + "/" + names.slug("name")
    yield about(inputs, source, ("rdf:type", term("prov:Entity")), ("rdfs:label", text(pl.col("name"))))
    yield about(inputs, build, ("prov:used", iri(source)))
    yield from _linksets(graph, names)


def _linksets(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    links = published_links(graph, names).filter(pl.col("dataset").is_in(list(_DATASETS)))
    counts = links.unique(["subject", "predicate", "target"]).group_by("dataset", "predicate").len()
    linkset = names.own("links/") + pl.col("dataset") + "/" + pl.col("predicate").str.extract(r"(\w+)$")
    yield about(counts, names.own("dataset"), ("void:subset", iri(linkset)))
    yield about(
        counts,
        linkset,
        ("rdf:type", term("void:Linkset")),
        ("void:subjectsTarget", iri(names.own("dataset"))),
        ("void:objectsTarget", iri(pl.col("dataset").replace(_DATASETS))),
        ("void:linkPredicate", iri(pl.col("predicate"))),
        ("void:triples", typed(pl.col("len"), "xsd:integer")),
    )


def skosmos_statements(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    """The entry to append to Skosmos's config.ttl. Skosmos takes the vocabulary's id from the end of its IRI."""
    scheme = graph.scheme
    title = text(scheme.title, scheme.language)
    short = pl.lit(scheme.title).str.to_lowercase().str.replace_all(r"[^a-z0-9]+", "-").str.strip_chars("-")
    category = names.own("skosmos/category")
    yield about(ONCE, category, ("rdf:type", term("skos:Concept")), ("skos:prefLabel", text("Vocabularies", "en")))
    yield about(
        ONCE,
        names.own("skosmos/") + pl.when(short.is_in(["", "category"])).then(pl.lit("taxonomy")).otherwise(short),
        ("rdf:type", term("skosmos:Vocabulary")),
        ("rdf:type", term("void:Dataset")),
        ("dcterms:title", title),
        ("dcterms:subject", iri(category)),
        ("skosmos:shortName", title),
        ("void:uriSpace", text(f"{scheme.base}concept/")),
        ("skosmos:language", text(scheme.language)),
        ("skosmos:language", text(scheme.wiki_language)),
        ("skosmos:defaultLanguage", text(scheme.language)),
        ("void:sparqlEndpoint", iri(scheme.endpoint or _LOCAL_FUSEKI)),
        ("skosmos:sparqlGraph", iri(scheme.base)),
        ("skosmos:sparqlDialect", text("Generic")),
        ("skosmos:showTopConcepts", typed(pl.lit(True), "xsd:boolean")),
        ("skosmos:mainConceptScheme", iri(names.own("scheme"))),
        *([("skosmos:groupClass", term("skos:Collection"))] if graph.taxonomy.collections.height else []),
    )
