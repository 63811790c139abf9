"""The order in which every view lists concepts, and the columns that they share."""

import polars as pl

from kg.graph import Graph


def ordered_concepts(graph: Graph) -> pl.DataFrame:
    """Return the concepts alphabetically, numbered as `n`, with `iri` and the sorted lists `alt` and `hidden`."""
    label = pl.col("label")
    further = graph.taxonomy.labels.group_by(key="concept").agg(
        label.filter(kind=kind).unique().sort().alias(kind) for kind in ("alt", "hidden")
    )
    return (
        graph.taxonomy.concepts.join(further, on="key", how="left")
        .with_columns(
            pl.col("alt", "hidden").fill_null([]),
            pl.col("deprecated").fill_null(False),
            iri=pl.lit(graph.scheme.base) + pl.col("path"),
        )
        .sort(label.str.to_lowercase(), label, "key")
        .with_row_index("n")
    )


def numbered(rows: pl.DataFrame, concepts: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """Put the concepts' numbers in place of their keys, keeping the rows that name concepts."""
    number = pl.col(columns).replace_strict(concepts["key"], concepts["n"], default=None, return_dtype=pl.UInt32)
    return rows.with_columns(number).drop_nulls(columns)


def ordered_edges(graph: Graph, concepts: pl.DataFrame) -> pl.DataFrame:
    """Return the edges by number, in the order of their children, each child's best parent first."""
    edges = numbered(graph.taxonomy.edges, concepts, "child", "parent")
    return edges.sort("child", "score", "parent", descending=[False, True, False], nulls_last=True)


class Outline:
    """The hierarchy as lists to walk from the top. Concepts are their numbers in `concepts`."""

    def __init__(self, graph: Graph) -> None:
        self.concepts = ordered_concepts(graph)
        self.edges = ordered_edges(graph, self.concepts)
        self.children: dict[int, list[int]] = {}
        for child, parent in self.edges.select("child", "parent").iter_rows():
            self.children.setdefault(parent, []).append(child)
        grouped = numbered(graph.taxonomy.collections, self.concepts, "concept").sort("label", "concept")
        self.collections: dict[str, list[int]] = dict(
            grouped.group_by("label", maintain_order=True).agg("concept").iter_rows()
        )
        placed = pl.concat([self.edges["child"], grouped["concept"]]).implode()
        self.tops: list[int] = self.concepts.filter(~pl.col("deprecated"), ~pl.col("n").is_in(placed))["n"].to_list()
