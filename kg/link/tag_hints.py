"""What a matched tag's article says about the tag's parent."""

import re

import polars as pl

from kg.classify.names import folded
from kg.extract.words import singular
from kg.index.reader import Index
from kg.sources.titles import unqualified
from kg.taxonomy.categories.grammar import grammar_of
from kg.taxonomy.categories.names import read_names
from kg.taxonomy.tags.vocabulary import Vocabulary

# The chance that each kind of claim names a fit parent, when the match itself is right.
HYPERNYM, CATEGORY = 0.7, 0.4
ONE_WORD = 0.5  # a lone noun such as "system" or "collection" often has another sense as a tag
_LAST_WORD = re.compile(r"\w+$")
_LONGEST_NAME = 4  # words at the end of a phrase that are tried as a tag


def parent_hints(matches: pl.DataFrame, vocabulary: Vocabulary, index: Index) -> pl.DataFrame:
    """Return child, parent, strength and reason, where a hypernym or a category of the child's article is a tag.

    Of the endings of a phrase that are tags the longest counts: "web framework" before "framework".
    """
    articles = index.articles(matches["title"])
    hypernyms = articles.select("title", "hypernyms").explode("hypernyms").unnest("hypernyms").drop_nulls("phrase")
    said = pl.format("The article {} calls it “{}”.", "title", "phrase")
    filed = pl.format("The article {} is in the category {}.", "title", "name")
    categories = articles.select("title", name="categories").explode("name").drop_nulls().collect()
    kinds = categories.join(_kinds(categories["name"].unique(), index.site.language), on="name").lazy()
    claims = pl.concat(
        [
            hypernyms.select("title", "phrase", strength=HYPERNYM, reason=said),
            hypernyms.select("title", phrase="link", strength=HYPERNYM, reason=said).drop_nulls(),
            kinds.select("title", "phrase", strength=CATEGORY, reason=filed),
        ]
    ).collect()
    words = unqualified(pl.col("phrase")).str.split(" ")
    endings = pl.concat(
        claims.filter(words.list.len() >= length).with_columns(
            key=_key(words.list.tail(length).list.join(" "), index.site.language),
            length=length,
            strength=pl.col("strength") * (ONE_WORD if length == 1 else 1),
        )
        for length in range(1, _LONGEST_NAME + 1)
    )
    tags = pl.DataFrame(list(vocabulary.numbers.items()), ["tag", "parent"], orient="row")
    return (
        endings.join(tags.select("parent", key=_key(pl.col("tag"), index.site.language)), on="key")
        .join(matches.select("title", child="concept", match="score"), on="title")
        .filter(pl.col("child") != pl.col("parent"))
        .filter(pl.col("length") == pl.col("length").max().over("child", "phrase"))
        .select("child", "parent", (pl.col("strength") * pl.col("match")).round(3), "reason")
        .sort("child", "parent", -pl.col("strength"), "reason")
        .unique(["child", "parent"], keep="first", maintain_order=True)
    )


def _kinds(categories: pl.Series, language: str) -> pl.DataFrame:
    """name, phrase: the categories that name a kind, each up to its head ("Editors" of "Editors for Linux")."""
    grammar = grammar_of(language)
    names = read_names(categories, grammar).filter(pl.col("plural") | pl.col("mass") | pl.lit(not grammar.plurals))
    up_to_head = pl.col("name").str.split(pl.col("written")).list.first() + pl.col("written")
    return names.select("name", phrase=pl.col("name") if grammar.head_first else up_to_head)


def _key(name: pl.Expr, language: str) -> pl.Expr:
    """A name without its spelling, and with its last word in the singular."""

    def singulars(names: pl.Series) -> pl.Series:
        return pl.Series(
            [_LAST_WORD.sub(lambda word: singular(word[0], language), n.lower()) for n in names], dtype=pl.String
        )

    return folded(name.map_batches(singulars, pl.String))
