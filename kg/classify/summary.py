"""The study's views of a result: members by depth and by category, and the commonest nouns."""

import polars as pl

from kg.index.reader import Index
from kg.index.scope import Scope, walk

_NOUNS = 50
_COUNTS = {
    "articles": pl.len(),
    "seeds": pl.col("given").sum(),
    "members": pl.col("member").sum(),
}


def depths(scope: Scope, verdicts: pl.DataFrame) -> pl.DataFrame:
    """Articles, seeds and members at each depth. The depth is null outside the roots' reach."""
    placed = verdicts.join(scope.articles, on="title", how="left")
    return placed.group_by("name", "depth").agg(**_COUNTS).sort("name", "depth", nulls_last=True)


def relevance(index: Index, scope: Scope, verdicts: pl.DataFrame, depth: int) -> pl.DataFrame:
    """Articles, seeds and members: of everything under each root, and directly in each category that has a member."""
    filings = index.filings().join(scope.categories.lazy(), left_on="category", right_on="name", how="semi").collect()
    parts = [filings.with_columns(root=False)]
    for root in scope.roots:
        below = filings.join(walk(scope.edges, [root], depth), left_on="category", right_on="name", how="semi")
        parts.append(below.select(pl.col("title").unique(), category=pl.lit(root), root=True))
    pairs = pl.concat(parts, how="diagonal").filter(pl.col("root") | ~pl.col("category").is_in(list(scope.roots)))
    sizes = pairs.group_by("category", "root").agg(articles=pl.len())
    return (
        verdicts.filter("member")
        .join(pairs, on="title")
        .group_by("name", "category", "root")
        .agg(seeds=_COUNTS["seeds"], members=pl.len())
        .join(sizes, on=["category", "root"])
        .sort("name", ~pl.col("root"), -pl.col("members").cast(pl.Int64), "category")
    )


def nouns(index: Index, titles: pl.Series | None) -> pl.DataFrame:
    """The nouns that first sentences most often define their subjects by, with how many articles use each."""
    heads = pl.col("hypernyms").list.eval(pl.element().struct.field("head").str.to_lowercase()).list.unique()
    counted = index.articles(titles).select(noun=heads.explode(empty_as_null=False)).drop_nulls().group_by("noun")
    return counted.agg(articles=pl.len()).sort("articles", "noun", descending=[True, False]).head(_NOUNS).collect()
