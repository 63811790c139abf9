"""Decide which concept is narrower than which: propose pairs, gather evidence, score it, and choose edges."""

from __future__ import annotations

from typing import TYPE_CHECKING

import polars as pl

from kg.progress import step
from kg.taxonomy.tags.hierarchy import claims
from kg.taxonomy.tags.hierarchy.evidence import gather
from kg.taxonomy.tags.hierarchy.reasons import reasons
from kg.taxonomy.tags.hierarchy.scorer import Scorer, closure, load_scorer, regimes, score
from kg.taxonomy.tags.hierarchy.selection import choose

if TYPE_CHECKING:
    from kg.settings.tags import TagSettings
    from kg.taxonomy.tags.text import TextProfile
    from kg.taxonomy.tags.vocabulary import Vocabulary

SCHEMA = pl.Schema({"child": pl.UInt32(), "parent": pl.UInt32(), "score": pl.Float64(), "reason": pl.String()})
# Scores are rounded before any choice is made, so that the last bits of the arithmetic decide nothing.
DECIMALS = 3


def find_parents(
    vocabulary: Vocabulary,
    text: TextProfile,
    settings: TagSettings,
    hints: pl.DataFrame | None = None,
    *,
    scorer: Scorer | None = None,
) -> pl.DataFrame:
    """child, parent (concept numbers), score and reason, for a hierarchy with no cycles and no shortcuts.

    The score is the probability that an editor would draw the edge, and is at least `settings.min_confidence`.
    `hints` is outside evidence: child, parent, strength and reason. A strength of 1 is certain, and only such an edge
    scores 1. `scorer` replaces the one that comes with the package.
    """
    with step("Finding broader tags"):
        claimed = claims.collect(text, hints)
        strengths, boosts = (claims.as_matrix(claimed, column, len(vocabulary)) for column in ("strength", "boost"))
        evidence = gather(vocabulary, text, settings.language, [strengths, boosts])
        pairs = evidence.inputs.pairs
        if not len(pairs):
            return SCHEMA.to_frame()
        weights = regimes(*closure(evidence.inside, evidence.count))
        chance = score(scorer or load_scorer(), evidence.inputs, weights, pairs.look_up(boosts))
        chance = claims.raised(chance, pairs.look_up(strengths), pairs).round(DECIMALS)
        chosen = choose(pairs.child, pairs.parent, chance, settings.min_confidence)
        edges = pl.DataFrame({"child": pairs.child[chosen], "parent": pairs.parent[chosen], "score": chance[chosen]})
        edges = edges.cast(pl.Schema({name: SCHEMA[name] for name in edges.columns}))
        edges = edges.join(claimed, on=["child", "parent"], how="left", maintain_order="left")
        return edges.select("child", "parent", "score", reason=reasons(edges, chosen, evidence, vocabulary.names))
