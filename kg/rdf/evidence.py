"""links.ttl and evidence.ttl: links to other datasets, and the score and reason behind each inferred statement."""

from collections.abc import Iterator

import polars as pl

from kg.graph import Graph
from kg.rdf.names import Names
from kg.rdf.statements import Term, about, decimal, iri, term, text, typed
from kg.rdf.vocabulary import expand

_ESTIMATES = ("threshold", "precision", "precision_low", "precision_high", "recall", "recall_low", "recall_high")


def named_links(graph: Graph, names: Names) -> pl.DataFrame:
    """The links table with each subject's IRI and label."""
    labels = graph.taxonomy.concepts.select(concept="key", label="label")
    return (
        graph.links.links.join(labels, on="concept", how="left", maintain_order="left")
        .with_columns(
            subject=pl.coalesce(names.concept("concept"), names.entity("title")),
            subject_label=pl.coalesce("label", "title"),
        )
        .drop("label")
    )


def published_links(graph: Graph, names: Names) -> pl.DataFrame:
    links = named_links(graph, names).filter(pl.col("rejected").ne_missing(True))
    predicates = {name: expand(name) for name in links["predicate"].unique()}
    return links.with_columns(pl.col("predicate").replace(predicates))


def link_statements(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    yield about(published_links(graph, names), pl.col("subject"), (pl.col("predicate"), iri(pl.col("target"))))


def evidence_statements(graph: Graph, names: Names) -> Iterator[pl.DataFrame]:
    taxonomy, reason = graph.taxonomy, ("kg:reason", text(pl.col("reason"), "en"))
    yield about(
        taxonomy.edges,
        names.own("evidence/broader/") + names.name("child") + "/" + names.name("parent"),
        *_evidence(names.concept("child"), "skos:broader", names.concept("parent")),
        ("kg:edgeKind", text(pl.col("kind"))),
        reason,
    )
    yield about(
        graph.membership.members,
        names.own("evidence/member/") + names.slug("title") + "/" + names.name("concept"),
        *_evidence(names.entity("title"), "rdf:type", names.owl_class("concept")),
        reason,
    )
    parts = taxonomy.similar.drop("score")
    parts = pl.concat([parts, parts.rename({"concept": "other", "other": "concept"}).select(parts.columns)])
    yield about(
        taxonomy.related.join(parts, on=["concept", "other"], how="left"),
        names.own("evidence/related/") + names.name("concept") + "/" + names.name("other"),
        *_evidence(names.concept("concept"), "skos:related", names.concept("other")),
        ("kg:documentSimilarity", decimal(pl.col("documents"))),
        ("kg:textSimilarity", decimal(pl.col("text"))),
    )
    yield about(
        taxonomy.matches,
        names.own("evidence/match/") + names.name("concept"),
        *_evidence(names.concept("concept"), "foaf:focus", names.entity("title")),
        reason,
    )
    live = taxonomy.concepts.filter(~pl.col("deprecated"))
    size = typed(pl.col("size"), "xsd:integer")
    yield about(live, names.concept("key"), ("kg:origin", text(pl.col("origin"))), ("kg:size", size))
    classes = graph.classification.classes.with_columns(key="class/" + pl.col("name")).join(live, on="key", how="semi")
    yield about(
        classes,
        names.owl_class("key"),
        ("kg:estimate", text(pl.col("estimate"), "en")),
        *((f"kg:{name.replace('_l', 'L').replace('_h', 'H')}", decimal(pl.col(name))) for name in _ESTIMATES),
    )


def _evidence(subject: pl.Expr, predicate: str, object_: pl.Expr) -> list[tuple[str, Term]]:
    return [
        ("rdf:type", term("kg:Evidence")),
        ("rdf:subject", iri(subject)),
        ("rdf:predicate", term(predicate)),
        ("rdf:object", iri(object_)),
        ("kg:score", decimal(pl.col("score"))),
    ]
