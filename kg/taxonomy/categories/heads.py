"""The nouns that the members of a class are called: "band", "group" and "trio", but not "establishment"."""

import polars as pl

from kg.taxonomy.categories.grammar import Grammar
from kg.taxonomy.categories.names import read_name
from kg.taxonomy.categories.nouns import look_up

col = pl.col

MAJOR = 0.1
"""The share of the members that a noun must define to be a name of the class."""
PURE, VERY_PURE, MANY = 0.5, 0.7, 10
"""Shares of members among the articles under a lesser noun, and a count that makes such a share believable."""


def _hypernyms(articles: pl.DataFrame) -> pl.DataFrame:
    """head, members, purity: how many members each noun defines, and their share of all that it defines."""
    heads = articles.select("member", head=col("hypernyms").list.unique()).explode("head").drop_nulls()
    return (
        heads.group_by("head").agg(members=col("member").sum(), purity=col("member").mean()).filter(col("members") >= 2)
    )


def word_usage(filed: pl.DataFrame) -> pl.DataFrame:
    """word, filings: how many articles are filed in categories with each word in their names, members or not."""
    words = filed.lazy().group_by("name").len().select("len", word=col("name").str.to_lowercase().str.split(" "))
    return words.explode("word").group_by("word").agg(filings=col("len").sum()).collect()


def class_heads(
    name: str, articles: pl.DataFrame, categories: pl.DataFrame, usage: pl.DataFrame, grammar: Grammar
) -> pl.DataFrame:
    """head, share (of the members that it defines), own (it heads the class's name), close.

    A close noun names the class or a kind of it.
    The major nouns are the head of the class's name and the hypernyms of a tenth of the members. A lesser hypernym
    counts if it mostly defines members when it stands without a major one, so "a lawyer and politician" does not make
    lawyers politicians. A head of categories counts if WordNet relates it to a major noun.
    `articles` has `member`; `categories` has counts of `members` and `things`; `usage` is `word_usage`.
    """
    defined = articles.filter(col("hypernyms").list.len() > 0)
    total = max(int(defined["member"].sum()), 1)
    share = {head: count / total for head, count in _hypernyms(defined)["head", "members"].iter_rows()}
    own, compound = read_name(name, grammar).head, "".join(name.lower().split())
    major = {own, *(head for head in share if share[head] >= MAJOR)}
    alone = defined.filter(~col("hypernyms").list.eval(pl.element().is_in(sorted(major))).list.any())
    lesser = _hypernyms(alone).filter(col("purity") >= PURE)["head"].to_list()
    by_word = categories.filter(col("set") > 0.5, col("members") > 0).group_by(
        "head", word=col("written").str.to_lowercase()
    )
    sets = by_word.agg(col("members", "things").sum()).join(usage, on="word", how="left")
    totals = sets.group_by("head").agg(col("members").sum(), pl.max_horizontal("things", "filings").sum())
    filed = {head: (members, members / things) for head, members, things in totals.iter_rows()}
    nouns = look_up([compound, *major, *lesser, *filed], grammar.language)
    itself = nouns[compound if nouns[compound].meanings else own]
    names = [itself, *(nouns[head] for head in major - {own})]

    def narrower(head: str) -> bool:
        return head in major or any(nouns[head].is_kind_of(other) for other in names)

    def counts(head: str) -> bool:
        noun, (members, purity) = nouns[head], filed.get(head, (0, 1.0))
        if head in major or noun.is_kind_of(itself):
            return True
        wider = any(other.is_kind_of(noun) for other in names)
        alike = members >= MANY and purity >= VERY_PURE and any("" != noun.realm == other.realm for other in names)
        # "Living people" is no subclass of anything.
        return head != "person" and purity >= PURE and (head in lesser or narrower(head) or wider or alike)

    heads = sorted(filter(counts, {*major, *lesser, *filed}))
    rows = [(head, share.get(head, 0.0), head == own, narrower(head)) for head in heads]
    return pl.DataFrame(rows, ["head", "share", "own", "close"], orient="row")
