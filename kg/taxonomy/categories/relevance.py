"""Find the categories that have drifted from the roots' subject, from names and structure alone.

Relevance flows down from the roots. A subclass edge passes on most of it and any other edge half, but a name that
uses the vocabulary of the categories near the roots loses little. Several parents add up, as a noisy or.
"""

import numpy as np
import polars as pl

from kg.errors import InputError
from kg.index.scope import Scope, walk

col = pl.col

SUBCLASS, OTHER = 0.8, 0.5
"""The share of its parent's relevance that an edge passes on."""
FALL, FAMILIAR = 3.0, 10.0
"""A use of a word counts FALL times less at each depth; FAMILIAR uses at depth 2 halve an edge's loss."""
THRESHOLD = 0.5
ROUNDS = 20


def relevance(nodes: pl.DataFrame, edges: pl.DataFrame, scope: Scope) -> pl.DataFrame:
    """Return each category's name and `score`, from 0 to 1."""
    placed = nodes.select("name", "words").join(scope.categories, on="name", maintain_order="left").with_row_index()
    uses = placed.select("index", "depth", word=col("words").list.unique()).explode("word").drop_nulls("word")
    weight = (FALL ** (2.0 - col("depth"))).sum().over("word")
    best = uses.select("index", weight=weight).group_by("index").agg(col("weight").max())
    familiar = np.zeros(len(placed))
    familiar[best["index"].to_numpy()] = (best["weight"] / (best["weight"] + FAMILIAR)).to_numpy()
    child, parent = (
        edges[end].replace_strict(placed["name"], placed["index"]).cast(pl.Int64).to_numpy()
        for end in ("child", "parent")
    )
    passed = np.where((edges["kind"] == "subclass").to_numpy(), SUBCLASS, OTHER)
    passed += (1 - passed) * familiar[child]
    root = (placed["depth"] == 0).to_numpy()
    score = root.astype(float)
    for _ in range(ROUNDS):
        lost = np.bincount(child, np.log1p(-score[parent] * passed), minlength=len(placed))
        score = np.where(root, 1, 1 - np.exp(lost))
    return placed.select("name", score=pl.Series(score).round(2))


def drifted(nodes: pl.DataFrame, edges: pl.DataFrame, scope: Scope) -> pl.DataFrame:
    """name, score, reason: the categories of low relevance, and those that can only be reached through them."""
    if not scope.roots:
        raise InputError("categories.prune needs a subject to keep to; name its category with --root.")
    scores = relevance(nodes, edges, scope)
    relevant = scores.filter(col("score") >= THRESHOLD)["name"].implode()
    kept = walk(edges.filter(col("child").is_in(relevant)), scope.roots, len(nodes))
    reason = (
        pl.when(col("score") < THRESHOLD)
        .then(pl.lit("It is far from the roots, and its name shares little with the categories near them."))
        .otherwise(pl.lit("All its parents were pruned."))
    )
    return scores.join(kept, on="name", how="anti", maintain_order="left").with_columns(reason=reason)
