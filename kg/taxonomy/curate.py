"""The last word on every hierarchy: the user's corrections, and then the rules of sound SKOS."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kg.graph import Graph, Taxonomy
from kg.sources.corrections import Correction
from kg.taxonomy.correct import BY_USER, correct
from kg.taxonomy.dag import Mask, Nodes, cycle_cuts, in_line, shortcuts

log = logging.getLogger(__name__)

CYCLE = "It was the weakest edge of a cycle."
SHORTCUT = "It is a shortcut: a longer path says the same."

_by_user = pl.col("reason").str.starts_with(BY_USER).fill_null(False)


def curate(graph: Graph, corrections: Sequence[Correction]) -> Graph:
    """Apply corrections, cut cycles, remove shortcuts, and settle clashes between relations and between labels."""
    graph = correct(graph, corrections)
    taxonomy = graph.taxonomy
    edges = _numbered(taxonomy.edges, taxonomy, "child", "parent")
    edges = edges.sort(_by_user, "score", "child", "parent", descending=[True, True, False, False], nulls_last=True)
    edges = edges.unique(["low", "high"], keep="first", maintain_order=True)
    cut = pl.Series(cycle_cuts(*_ends(edges), -np.arange(len(edges), dtype=float)))
    cycles, edges = edges.filter(cut), edges.filter(~cut)
    if len(cycles):
        log.info(f"Cut {len(cycles):,} {'edge' if len(cycles) == 1 else 'edges'} to break cycles, each the weakest.")
    implied = pl.Series(_implied(edges)) & ~edges.select(_by_user).to_series()
    redundant, edges = edges.filter(implied), edges.filter(~implied)
    dropped = [taxonomy.dropped, _logged(cycles, taxonomy, CYCLE), _logged(redundant, taxonomy, SHORTCUT)]
    concepts = taxonomy.concepts.with_columns(label=pl.coalesce(_printable("label"), _printable("key")))
    tidy = replace(
        taxonomy,
        concepts=concepts,
        labels=_distinct_labels(concepts, taxonomy.labels, graph.scheme.language),
        edges=edges.drop("low", "high").sort("child", "parent"),
        related=_unrelated_by_descent(taxonomy, edges),
        collections=taxonomy.collections.join(
            edges, left_on="concept", right_on="child", how="anti", maintain_order="left"
        ),
        dropped=pl.concat(dropped),
    )
    return replace(graph, taxonomy=tidy)


def _numbered(table: pl.DataFrame, taxonomy: Taxonomy, low: str, high: str) -> pl.DataFrame:
    """Add the row numbers of two columns of concepts. A key of no concept is a fault of the stage that made it."""
    keys = taxonomy.concepts["key"]
    numbers = pl.int_range(len(keys), eager=True)
    return table.with_columns(
        low=pl.col(low).replace_strict(keys, numbers, return_dtype=pl.Int64),
        high=pl.col(high).replace_strict(keys, numbers, return_dtype=pl.Int64),
    )


def _ends(table: pl.DataFrame) -> tuple[Nodes, Nodes]:
    return table["low"].cast(pl.Int64).to_numpy(), table["high"].cast(pl.Int64).to_numpy()


def _implied(edges: pl.DataFrame) -> Mask:
    """Mark the edges that a longer path of at least the same meaning implies.

    Any path implies a topic edge. Only subclass edges imply a subclass edge, and only an instance edge followed by
    subclass edges implies an instance edge.
    """
    child, parent = _ends(edges)
    implied = shortcuts(child, parent)
    subclass, instance = ((edges["kind"] == kind).fill_null(False).to_numpy() for kind in ("subclass", "instance"))
    is_a = subclass | instance
    if (implied & is_a).any():
        # An instance gets a node of its own, which nothing points at, so no path runs through an instance edge.
        as_instance = child + (max(child.max(), parent.max()) + 1) * instance
        implied[is_a] = shortcuts(as_instance[is_a], parent[is_a])
    return implied


def _logged(edges: pl.DataFrame, taxonomy: Taxonomy, reason: str) -> pl.DataFrame:
    label = taxonomy.concepts["label"]
    low, high = _ends(edges)
    named = pl.DataFrame({"name": label.gather(low), "other": label.gather(high), "score": edges["score"]})
    return named.with_columns(kind=pl.lit("edge"), reason=pl.lit(reason))[taxonomy.dropped.columns].sort(pl.all())


def _unrelated_by_descent(taxonomy: Taxonomy, edges: pl.DataFrame) -> pl.DataFrame:
    """Keep each related pair once, unless one is the other's ancestor (SKOS integrity condition S27)."""
    pairs = _numbered(taxonomy.related, taxonomy, "concept", "other").filter(
        pl.col("low") != pl.col("high"),
        pl.struct(a=pl.min_horizontal("low", "high"), b=pl.max_horizontal("low", "high")).is_first_distinct(),
    )
    return pairs.filter(pl.Series(~in_line(*_ends(edges), *_ends(pairs)))).drop("low", "high")


def _printable(column: str) -> pl.Expr:
    """Return the text with a space for each run of control characters; null if nothing is left to see."""
    text = pl.col(column).str.replace_all(r"\p{Cc}+", " ")
    return pl.when(text.str.contains(r"\S")).then(text)


def _distinct_labels(concepts: pl.DataFrame, labels: pl.DataFrame, language: str) -> pl.DataFrame:
    """Give each text one role in a concept: preferred, else alternative, else hidden (S13)."""
    tag = pl.col("language").fill_null(language).str.to_lowercase()
    same = ["concept", "label", "tag"]
    return (
        labels.with_columns(label=_printable("label"), tag=tag)
        .drop_nulls("label")
        .join(concepts.select(concept="key", label="label", tag=tag), on=same, how="anti")
        .sort(*same, "kind", "language")
        .unique(same, keep="first", maintain_order=True)
        .drop("tag")
    )
