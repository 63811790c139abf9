"""The taxonomy as one flat table, for a spreadsheet or a database."""

from pathlib import Path

import polars as pl

from kg.graph import Graph
from kg.report.outline import Outline
from kg.sheets import write_sheet

_PATH_STEPS = 30  # far deeper than any real taxonomy; without a limit a chain's paths would be quadratic


def to_table(graph: Graph) -> pl.DataFrame:
    """Return a row for each concept and parent, or one with no parent, sorted by path with deprecated concepts last.

    `path` is a shortest way down to the concept through that parent, and `depth` counts from 1 at the top.
    """
    outline = Outline(graph)
    concepts, label = outline.concepts, pl.col("label")
    parents = concepts.select(parent="n", parent_label=label, parent_iri="iri").join(_paths(outline), on="parent")
    heirs = concepts.select(replaced_by="key", replacement="iri")
    collections = graph.taxonomy.collections.group_by(key="concept").agg(collection=label.sort().str.join(" | "))
    return (
        concepts.join(outline.edges.join(parents, on="parent"), left_on="n", right_on="child", how="left")
        .join(collections, on="key", how="left")
        .join(heirs, on="replaced_by", how="left")
        .with_columns(steps=pl.concat_list(pl.col("steps").fill_null([]), label))
        .sort("deprecated", pl.col("steps").list.join("\x00").str.to_lowercase(), "n", "parent")
        .select(
            label,
            pl.col("parent_label").alias("parent"),
            pl.col("steps").list.join(" > ").alias("path"),
            pl.when(~pl.col("deprecated")).then(pl.col("depth").fill_null(0) + 1).alias("depth"),
            "collection",
            pl.col("alt", "hidden").list.join(" | ").replace("", None).name.suffix("_labels"),
            *("definition", "definition_source", "origin", "size", "kind", "score", "reason", "iri", "parent_iri"),
            "deprecated",
            replaced_by="replacement",
        )
    )


def write_table(graph: Graph, path: Path) -> None:
    write_sheet(to_table(graph), path)


def _paths(outline: Outline) -> pl.DataFrame:
    """Return the depth of each parent, and the labels on a shortest way down to it."""
    labels, children = outline.concepts["label"].to_list(), outline.children
    queue = sorted(children.keys() - set(outline.edges["child"]))
    paths = {node: (1, [labels[node]]) for node in queue}
    for node in queue:
        depth, steps = paths[node]
        steps = steps if len(steps) < _PATH_STEPS else [steps[0], "…", *steps[3:]]
        for child in children[node]:
            if child in children and child not in paths:
                paths[child] = depth + 1, [*steps, labels[child]]
                queue.append(child)
    columns = {"parent": list(paths), "depth": [d for d, _ in paths.values()], "steps": [s for _, s in paths.values()]}
    return pl.DataFrame(columns, schema={"parent": pl.UInt32, "depth": pl.Int64, "steps": pl.List(pl.String)})
