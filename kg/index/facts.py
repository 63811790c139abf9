"""What an index says about given articles."""

import polars as pl

from kg.index.reader import Index


def aliases(index: Index, titles: pl.Series) -> pl.LazyFrame:
    """title, aliases: the redirects to these articles.

    One to a section, or with a Wikidata item of its own, names another thing than its target and is left out.
    """
    return (
        index.redirects()
        .filter(pl.col("target").is_in(titles.implode()), pl.col("section").is_null(), pl.col("wikidata").is_null())
        .select("title", "target")
        .group_by("target")
        .agg(aliases=pl.col("title").unique().sort())
        .rename({"target": "title"})
    )


def infobox_facts(index: Index, titles: pl.Series) -> pl.LazyFrame:
    """title, infobox, field, text, link: the values in the infoboxes that describe these articles' own subjects."""
    return (
        index.articles(titles)
        .select("title", "infoboxes")
        .explode("infoboxes")
        .unnest("infoboxes")
        .filter("subject")
        .select("title", "values", infobox="name")
        .explode("values")
        .unnest("values")
        .drop_nulls("field")
        .select("title", "infobox", "field", "text", "link")
    )
