"""What the page says about each class: estimates, indicators, depths, examples and the drawn decision tree."""

from dataclasses import dataclass
from typing import Any

import polars as pl

from kg.graph import Classification

INDICATORS = 20
"""For the class, and again against it."""
NOUNS = 40
TREE_NODES = 600
"""The most that are drawn, from the root down."""

Row = dict[str, Any]


@dataclass(frozen=True)
class Box:
    """A decision tree's node on a grid. Where its feature is present, go right; where absent, down to `absent_row`."""

    column: int
    row: int
    feature: str | None
    members: int
    others: int
    absent_row: int | None = None
    """None for a leaf, and for a node whose branches are not drawn."""


def class_summaries(classification: Classification) -> list[Row]:
    return [_summary(classification, row) for row in classification.classes.sort("name").iter_rows(named=True)]


def commonest_nouns(classification: Classification) -> list[Row]:
    return classification.nouns.sort(-pl.col("articles"), "noun").head(NOUNS).to_dicts()


def _summary(classification: Classification, row: Row) -> Row:
    mine, weight = pl.col("name") == row["name"], pl.col("weight")
    verdicts, examples = classification.verdicts.filter(mine), classification.examples.filter(mine)
    indicators = classification.indicators.filter(mine).sort(-weight.abs(), "signal", "feature")
    return row | {
        "articles": verdicts.height,
        "members": verdicts["member"].sum(),
        "examples": examples.height,
        "unmatched": examples.filter(pl.col("title").is_null()).height,
        "favouring": indicators.filter(weight > 0).head(INDICATORS).to_dicts(),
        "opposing": indicators.filter(weight < 0).head(INDICATORS).to_dicts(),
        "heaviest": indicators["weight"].abs().max(),
        "depths": classification.depths.filter(mine).sort("depth").to_dicts(),
        "categories": classification.relevance.filter(mine).height,
        "tree": lay_out(classification.trees.filter(mine)),
    }


def lay_out(tree: pl.DataFrame) -> list[Box]:
    """Place the nodes so that each leaf has a row of its own. Such trees are mostly one long chain of absences."""
    nodes = {node["node"]: node for node in tree.iter_rows(named=True)}
    drawn, branching = [0] if nodes else [], []
    for number in drawn:
        if nodes[number]["feature"] is not None and len(drawn) + 2 <= TREE_NODES:
            branching.append(number)
            drawn += nodes[number]["present"], nodes[number]["absent"]
    heights = dict.fromkeys(drawn, 1)
    for number in reversed(branching):
        heights[number] = heights[nodes[number]["present"]] + heights[nodes[number]["absent"]]
    places, boxes = {0: (0, 0)}, []
    for number in drawn:
        node, (column, row), absent_row = nodes[number], places[number], None
        if heights[number] > 1:
            absent_row = row + heights[node["present"]]
            places[node["present"]], places[node["absent"]] = (column + 1, row), (column, absent_row)
        boxes.append(Box(column, row, node["feature"], node["members"] or 0, node["others"] or 0, absent_row))
    return sorted(boxes, key=lambda box: (box.row, box.column))
