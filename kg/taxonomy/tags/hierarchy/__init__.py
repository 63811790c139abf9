"""Decide which concept is narrower than which."""

from __future__ import annotations

from typing import TYPE_CHECKING

import polars as pl

if TYPE_CHECKING:
    from kg.settings.tags import TagSettings
    from kg.taxonomy.tags.text import TextProfile
    from kg.taxonomy.tags.vocabulary import Vocabulary


def find_parents(
    vocabulary: Vocabulary, text: TextProfile, settings: TagSettings, hints: pl.DataFrame | None = None
) -> pl.DataFrame:
    """child, parent (concept numbers), score and reason: each concept under the commoner one that covers it best."""
    together = (vocabulary.incidence.T @ vocabulary.incidence).tocoo()
    count = together.diagonal()
    return (
        pl.DataFrame({"child": together.row, "parent": together.col, "score": together.data / count[together.row]})
        .with_columns(size=count[together.col])
        .filter(count[together.col] > count[together.row], pl.col("score") >= settings.min_confidence)
        .sort("child", -pl.col("score"), "size", "parent")
        .unique("child", keep="first", maintain_order=True)
        .select(
            pl.col("child", "parent").cast(pl.UInt32),
            pl.col("score").cast(pl.Float64).round(3),
            reason=pl.lit("Its documents often carry the broader tag."),
        )
    )
