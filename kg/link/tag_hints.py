"""What a matched tag's article says about the tag's parent."""

import polars as pl

from kg.classify.names import folded
from kg.index.reader import Index
from kg.taxonomy.tags.vocabulary import Vocabulary

# The chance that each kind of claim names a fit parent, when the match itself is right.
HYPERNYM, CATEGORY, BARE_HEAD = 0.7, 0.4, 0.2
_LONGEST_NAME = 4  # words at the end of a phrase that are tried as a tag


def parent_hints(matches: pl.DataFrame, vocabulary: Vocabulary, index: Index) -> pl.DataFrame:
    """Return child, parent, strength and reason, where a hypernym or a category of the child's article is a tag.

    Of the endings of a phrase that are tags the longest counts: "web framework" before "framework".
    """
    articles = index.articles(matches["title"])
    hypernyms = articles.select("title", "hypernyms").explode("hypernyms").unnest("hypernyms").drop_nulls("phrase")
    said = pl.format("The article {} calls it “{}”.", "title", "phrase")
    filed = pl.format("The article {} is in the category {}.", "title", "phrase")
    categories = articles.select("title", phrase="categories").explode("phrase").drop_nulls()
    claims = pl.concat(
        [
            hypernyms.select("title", "phrase", strength=HYPERNYM, reason=said),
            hypernyms.select("title", phrase="link", strength=HYPERNYM, reason=said).drop_nulls(),
            categories.select("title", "phrase", strength=CATEGORY, reason=filed),
        ]
    ).collect()
    words = pl.col("phrase").str.replace(r" \(.*", "").str.split(" ")
    endings = pl.concat(
        claims.filter(words.list.len() >= length).with_columns(
            key=_key(words.list.tail(length).list.join(" ")),
            length=length,
            strength=pl.when((words.list.len() > length) & (length == 1)).then(BARE_HEAD).otherwise("strength"),
        )
        for length in range(1, _LONGEST_NAME + 1)
    )
    tags = pl.DataFrame(list(vocabulary.numbers.items()), ["tag", "parent"], orient="row")
    return (
        endings.join(tags.select("parent", key=_key(pl.col("tag"))), on="key")
        .join(matches.select("title", child="concept", match="score"), on="title")
        .filter(pl.col("child") != pl.col("parent"))
        .filter(pl.col("length") == pl.col("length").max().over("child", "phrase"))
        .select("child", "parent", (pl.col("strength") * pl.col("match")).round(3), "reason")
        .sort("child", "parent", -pl.col("strength"), "reason")
        .unique(["child", "parent"], keep="first", maintain_order=True)
    )


def _key(name: pl.Expr) -> pl.Expr:
    """A name without its spelling and its plural ending."""
    return folded(name).str.replace(r"ies$", "y").str.replace(r"(.{3})s$", "${1}")
