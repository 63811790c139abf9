"""Outright claims that one concept is a kind of another: from definitions, from the documents, and from outside."""

import numpy as np
import polars as pl
from scipy import sparse

from kg.taxonomy.tags.hierarchy.pairs import Pairs, Values
from kg.taxonomy.tags.text import TextProfile

# Too few corpora hold such claims to learn their weight, so each is taken as an independent chance of being right.
DEFINITION = 0.5
NAMESAKE = 0.4
STATEMENT = 0.15
# Documents copy their sentences from one another, so no more than this many count.
MOST_STATEMENTS = 3
# What is not certain scores at most this.
ALMOST = 0.999


def collect(text: TextProfile, hints: pl.DataFrame | None) -> pl.DataFrame:
    """child, parent, strength and reason, once for each pair. The reason is that of its strongest claim."""
    count = pl.col("count")
    tables = [
        text.defined_as.with_columns(strength=DEFINITION, reason=pl.lit("Its definition says so")),
        text.described_as.with_columns(strength=NAMESAKE, reason=pl.lit("The document of that name says so")),
        text.statements.with_columns(
            strength=1 - (1 - STATEMENT) ** count.clip(upper_bound=MOST_STATEMENTS),
            reason=pl.when(count == 1)
            .then(pl.lit("A document says so"))
            .otherwise(pl.format("{} documents say so", count)),
        ),
        *([] if hints is None else [hints]),
    ]
    columns = (
        pl.col("child", "parent").cast(pl.UInt32),
        pl.col("strength").cast(pl.Float64),
        pl.col("reason").cast(pl.String),
    )
    return (
        pl.concat(table.select(columns) for table in tables)
        .filter(pl.col("child") != pl.col("parent"), pl.col("strength") > 0)
        .sort("child", "parent", -pl.col("strength"), "reason")
        .group_by("child", "parent", maintain_order=True)
        .agg(
            pl.when(pl.col("strength").max() >= 1)
            .then(1.0)
            .otherwise((1 - (1 - pl.col("strength")).product()).clip(upper_bound=ALMOST))
            .alias("strength"),
            pl.col("reason").first(),
        )
    )


def as_matrix(claims: pl.DataFrame, concepts: int) -> sparse.csr_matrix:
    cells = (claims["child"].to_numpy().astype(np.int32), claims["parent"].to_numpy().astype(np.int32))
    return sparse.csr_matrix((claims["strength"].to_numpy(), cells), (concepts, concepts))


def raised(chance: Values, strength: Values, pairs: Pairs) -> Values:
    """The probability that the scorer or the claim is right. A claim lowers its reverse as much as it raises itself."""
    chance = chance.astype(np.float64) * (1 - strength[pairs.reverse])
    return np.where(strength >= 1, 1, np.minimum(1 - (1 - chance) * (1 - strength), ALMOST))
