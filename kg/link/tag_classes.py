"""Join the two hierarchies: a tag whose article is a member of a class is an instance of that class."""

from dataclasses import replace

import polars as pl

from kg.graph import Graph, Taxonomy
from kg.graph.lookup import name_in

STRONG = 0.7
"""The least score at which such a tag also keeps a parent among the tags."""


def place_under_classes(graph: Graph) -> Graph:
    """Put each such tag under the narrowest category or class that holds its article."""
    taxonomy, members = graph.taxonomy, graph.membership.members
    named = taxonomy.concepts.filter(pl.col("origin").is_in(["category", "class"])).select(concept="key")
    classes = members.with_columns(size=pl.len().over("concept")).join(named, on="concept", how="semi")
    instances = (
        taxonomy.matches.select("title", child="concept", match="score")
        .join(classes, on="title")
        .sort("child", "size", "concept")
        .unique("child", keep="first", maintain_order=True)
        .select(
            "child",
            parent="concept",
            kind=pl.lit("instance"),
            score=(pl.col("match") * pl.col("score").fill_null(1)).round(3),
            reason=pl.format("The tag is about {}, which is a member of this class.", "title"),
        )
    )
    weak = pl.col("child").is_in(instances["child"].implode()) & (pl.col("score") < STRONG)
    dropped = taxonomy.edges.filter(weak).select(
        "score",
        kind=pl.lit("edge"),
        name=name_in("child"),
        other=name_in("parent"),
        reason=pl.lit("The tag's article puts it in a class, and this parent is too weak to be a second one."),
    )
    kept = replace(taxonomy, edges=taxonomy.edges.filter(~weak))
    return replace(graph, taxonomy=kept + Taxonomy(edges=instances, dropped=dropped))
