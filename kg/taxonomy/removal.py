"""Take concepts out of a graph at the user's word, and put in headings of the user's own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl

from kg.graph import Graph, Taxonomy
from kg.graph.lookup import find_concepts
from kg.sources.corrections import Correction

_OF_A_WIKI = ("category", "list", "hypernym", "infobox")


def with_headings(taxonomy: Taxonomy, corrections: Sequence[Correction]) -> Taxonomy:
    """Add a concept for each `add` row whose name is no concept's yet."""
    names = {row.subject for row in corrections if row.action == "add"}
    new = pl.DataFrame({"label": sorted(names - find_concepts(taxonomy, names).keys())}, {"label": pl.String})
    return taxonomy + Taxonomy(new.with_columns(key="group/" + pl.col("label"), origin=pl.lit("group"), size=0))


def bridged(edges: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    """Hand the children of each of these concepts to its parents. Only a subclass edge passes a kind on."""
    for key in keys:
        above = edges.filter(child=key).select(up="parent", up_kind="kind", up_score="score")
        passed = edges.filter(parent=key).join(above, how="cross")
        kind = (
            pl.when(pl.col("up_kind") == "subclass")
            .then("kind")
            .when(pl.col("kind") != "broader")
            .then(pl.lit("topic"))
        )
        moved = passed.with_columns(
            parent="up",
            kind=kind.otherwise(pl.lit("broader")),
            score=pl.min_horizontal("score", "up_score"),
            reason=pl.lit("You dropped the concept that lay between them."),
        )
        edges = pl.concat([edges.filter(pl.col("child") != key, pl.col("parent") != key), moved[edges.columns]])
    return edges


def cut_off(before: Taxonomy, after: Taxonomy) -> dict[str, str]:
    """The wiki's concepts that lost their last way up to a class, and so are no part of the domain."""
    of_wiki = set(after.concepts.filter(pl.col("origin").is_in(_OF_A_WIKI))["key"])
    had_parents, edges = of_wiki & set(before.edges["child"]), after.edges
    gone: set[str] = set()
    while lost := had_parents - gone - set(edges["child"]):
        gone |= lost
        edges = edges.filter(~pl.col("parent").is_in(list(lost)))
    return dict.fromkeys(sorted(gone), "Your corrections cut its last edge to the class.")


def without(graph: Graph, reasons: Mapping[str, str]) -> Graph:
    """Remove these concepts from every table, and record why."""
    if not reasons:
        return graph

    def rest(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
        return table.filter(~pl.any_horizontal(pl.col(*columns).is_in(list(reasons))))

    old, membership = graph.taxonomy, graph.membership
    dropped = old.concepts.filter(pl.col("key").is_in(list(reasons))).select(
        kind=pl.when(origin="tag").then(pl.lit("tag")).otherwise(pl.lit("category")),
        name="label",
        reason=pl.col("key").replace_strict(reasons),
    )
    taxonomy = replace(
        old,
        concepts=rest(old.concepts, "key"),
        labels=rest(old.labels, "concept"),
        edges=rest(old.edges, "child", "parent"),
        related=rest(old.related, "concept", "other"),
        similar=rest(old.similar, "concept", "other"),
        matches=rest(old.matches, "concept"),
        collections=rest(old.collections, "concept"),
    )
    return replace(
        graph,
        taxonomy=taxonomy + Taxonomy(dropped=dropped),
        documents=replace(graph.documents, subjects=rest(graph.documents.subjects, "concept")),
        articles=replace(graph.articles, subjects=rest(graph.articles.subjects, "concept")),
        membership=replace(
            membership, classes=rest(membership.classes, "concept"), members=rest(membership.members, "concept")
        ),
    )
