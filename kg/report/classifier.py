"""What the page says about each class: estimates, indicators, depths and examples."""

from typing import Any

import polars as pl

from kg.graph import Classification

INDICATORS = 15
"""For the class, and again against it."""
NOUNS = 40

Row = dict[str, Any]


def class_summaries(classification: Classification) -> list[Row]:
    return [_summary(classification, row) for row in classification.classes.sort("name").iter_rows(named=True)]


def commonest_nouns(classification: Classification) -> list[Row]:
    return classification.nouns.sort(-pl.col("articles"), "noun").head(NOUNS).to_dicts()


def _summary(classification: Classification, row: Row) -> Row:
    mine, weight = pl.col("name") == row["name"], pl.col("weight")
    verdicts, examples = classification.verdicts.filter(mine), classification.examples.filter(mine)
    indicators = classification.indicators.filter(mine).sort(-weight.abs(), "signal", "feature")
    depths = classification.depths.filter(mine).sort("depth", nulls_last=True)  # a scope without roots has none
    return row | {
        "articles": verdicts.height,
        "members": verdicts["member"].sum(),
        "examples": examples.height,
        "unmatched": examples.filter(pl.col("title").is_null()).height,
        "favouring": indicators.filter(weight > 0).head(INDICATORS).to_dicts(),
        "opposing": indicators.filter(weight < 0).head(INDICATORS).to_dicts(),
        "heaviest": indicators["weight"].abs().max(),
        "depths": depths.to_dicts() if depths["depth"].count() else [],
        "categories": classification.relevance.filter(mine).height,
        "tree": not classification.trees.filter(mine).is_empty(),
    }
