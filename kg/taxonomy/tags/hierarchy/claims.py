"""Outright claims that one concept is a kind of another: from definitions, from the documents, and from outside."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import sparse

from kg.taxonomy.tags.hierarchy.pairs import Pairs, Values

if TYPE_CHECKING:
    from kg.taxonomy.tags.text import TextProfile

# Too few corpora hold such claims to learn their weight. A definition is an independent chance of being right.
DEFINITION = 0.5
# A document may use a name in another sense, so what it says only multiplies the odds that other evidence gives.
NAMESAKE_ODDS = 20
STATEMENT_ODDS = 4
# Documents copy their sentences from one another, so no more than this many count.
MOST_STATEMENTS = 3
# What is not certain scores at most this.
ALMOST = 0.999


def collect(text: TextProfile, hints: pl.DataFrame | None) -> pl.DataFrame:
    """child, parent, strength, boost (in log odds) and the strongest claim's reason, once for each pair."""
    count, said = pl.col("count"), pl.format("{} documents say so", "count")
    tables = [
        text.defined_as.with_columns(strength=DEFINITION, boost=0, reason=pl.lit("Its definition says so")),
        text.described_as.with_columns(
            strength=0, boost=np.log(NAMESAKE_ODDS), reason=pl.lit("The document of that name says so")
        ),
        text.statements.with_columns(
            strength=0,
            boost=count.clip(upper_bound=MOST_STATEMENTS) * np.log(STATEMENT_ODDS),
            reason=pl.when(count == 1).then(pl.lit("A document says so")).otherwise(said),
        ),
        *([] if hints is None else [hints.with_columns(boost=0)]),
    ]
    columns = (
        pl.col("child", "parent").cast(pl.UInt32),
        pl.col("strength", "boost").cast(pl.Float64),
        pl.col("reason").cast(pl.String),
    )
    return (
        pl.concat(table.select(columns) for table in tables)
        .filter(pl.col("child") != pl.col("parent"), pl.col("strength") + pl.col("boost") > 0)
        .sort("child", "parent", -pl.col("strength"), -pl.col("boost"), "reason")
        .group_by("child", "parent", maintain_order=True)
        .agg(
            pl.when(pl.col("strength").max() >= 1)
            .then(1.0)
            .otherwise((1 - (1 - pl.col("strength")).product()).clip(upper_bound=ALMOST))
            .alias("strength"),
            pl.col("boost").sum(),
            pl.col("reason").first(),
        )
    )


def as_matrix(claims: pl.DataFrame, column: str, concepts: int) -> sparse.csr_matrix:
    cells = (claims["child"].to_numpy().astype(np.int32), claims["parent"].to_numpy().astype(np.int32))
    return sparse.csr_matrix((claims[column].to_numpy(), cells), (concepts, concepts))


def raised(chance: Values, strength: Values, pairs: Pairs) -> Values:
    """The probability that the scorer or the claim is right. A claim lowers its reverse as much as it raises itself."""
    chance = chance.astype(np.float64) * (1 - strength[pairs.reverse])
    return np.where(strength >= 1, 1, np.minimum(1 - (1 - chance) * (1 - strength), ALMOST))
