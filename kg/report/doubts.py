"""The decisions that most deserve a second look."""

import polars as pl

from kg.graph import Graph

LISTED = 100
"""Of each sort, and of each class: about what a person checks at one sitting."""

_LONG = r"(?s)^(.{240}).+"  # enough of a sentence to judge it by

SCORE = pl.col("score")
ACCEPTED = ~pl.col("rejected").fill_null(False)


def articles(graph: Graph) -> pl.DataFrame:
    """Return each class's articles that are nearest its threshold, leaving out those that the user labelled."""
    nearest = (
        graph.classification.verdicts.filter(pl.col("given").is_null(), SCORE.is_not_null())
        .join(graph.classification.classes.select("name", "threshold"), on="name")
        .sort("name", (SCORE - pl.col("threshold")).abs(), "title", nulls_last=True)
        .group_by("name", maintain_order=True)
        .head(LISTED)
    )
    said = [part.articles.select("title", "sentence") for part in (graph.trail, graph.articles)]
    sentences = pl.concat(said).drop_nulls().join(nearest, on="title", how="semi").group_by("title").min()
    sentences = sentences.with_columns(pl.col("sentence").str.replace(_LONG, "${1}…"))
    return nearest.drop("given", "cue").join(sentences, on="title", how="left", maintain_order="left")


def edges(rows: pl.DataFrame) -> pl.DataFrame:
    """Return the weakest edges. One with no score, or a score of 1, was not guessed."""
    return rows.filter(SCORE < 1).sort(SCORE, "child", "parent").head(LISTED)


def links(graph: Graph) -> pl.DataFrame:
    """Return the least confident links to outside, each with the `name` of its concept or article."""
    unsure = graph.links.links.filter(pl.col("confidence") < 1, ACCEPTED)
    named = unsure.join(graph.taxonomy.concepts.select(concept="key", label="label"), on="concept", how="left")
    rows = named.select(
        "confidence",
        pl.coalesce("label", "title").alias("name"),
        "target",
        "target_label",
        "predicate",
        "justification",
    )
    return rows.sort(rows.columns).head(LISTED)
