"""Put a verdict's evidence into words."""

import numpy as np
import polars as pl

from kg.classify.features import Features, Floats, Matrix, Rows
from kg.graph.classification import Classification

_FOR, _AGAINST = 4, 2  # features named on each side


def phrase() -> pl.Expr:
    """A feature as people read it, such as: category "Text editors"."""
    return pl.format('{} "{}"', "signal", "feature")


def strongest(features: Features, contributions: Matrix, rows: Rows) -> pl.DataFrame:
    """row, cue, reason: the features that add most to each article's score, and those that take most from it."""
    cells = contributions.tocoo()
    parts = pl.DataFrame({"row": rows[cells.row], "column": cells.col, "part": cells.data})
    parts = parts.with_columns(pl.col("part").cast(pl.Float64).round(2))

    def side(label: str, sign: int, count: int) -> pl.DataFrame:
        best = parts.filter(sign * pl.col("part") > 0).sort(-sign * pl.col("part"), "column")
        best = best.filter(pl.int_range(pl.len()).over("row") < count)
        named = best.with_columns(features.columns[best["column"]])
        text = pl.format("{} {}{}", phrase(), pl.lit("+" if sign > 0 else ""), "part")
        return named.group_by("row").agg(
            (f"{label}: " + text.str.join(", ") + ".").alias(label), phrase().first().alias(f"{label} first")
        )

    return (
        pl.DataFrame({"row": rows})
        .join(side("For", 1, _FOR), on="row", how="left", maintain_order="left")
        .join(side("Against", -1, _AGAINST), on="row", how="left", maintain_order="left")
        .select(
            "row",
            cue="For first",
            reason=pl.concat_str(
                pl.col("For").fill_null("It shares no telling feature with the members."),
                "Against",
                separator=" ",
                ignore_nulls=True,
            ),
        )
    )


def indicators(features: Features, weights: Floats, count: int) -> pl.DataFrame:
    """signal, feature, weight: the heaviest features for membership, then a quarter as many against it."""
    rounded = np.round(weights.astype(np.float64), 3)
    used = np.flatnonzero(rounded)
    table = (
        features.columns[used].with_columns(weight=rounded[used]).sort("weight", descending=True, maintain_order=True)
    )
    weight = pl.col("weight")
    return pl.concat([table.filter(weight > 0).head(count), table.filter(weight < 0).tail(count // 4)])


def reason_for(classification: Classification, name: str, title: str) -> str | None:
    """Explain any verdict from a built graph alone. None if the article was not in scope."""
    verdict = classification.verdicts.filter(name=name, title=title)
    if verdict.is_empty():
        return None
    if reason := verdict["reason"][0]:
        return str(reason)
    telling = classification.indicators.filter(pl.col("weight") > 0, name=name).head(_FOR).select(phrase()).to_series()
    return f"It has too little of what marks the members, which is above all: {', '.join(telling)}."
