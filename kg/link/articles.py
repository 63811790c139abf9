"""Describe the articles that a graph speaks of: identifiers, first sentence, other names and infobox facts."""

from dataclasses import replace

import polars as pl

from kg.graph import Graph
from kg.index.reader import Index


def describe_articles(graph: Graph, index: Index) -> Graph:
    """Fill `articles.articles` and `articles.facts` for every title that the graph names, reading only those."""
    named = [graph.articles.subjects["title"], graph.membership.members["title"], graph.taxonomy.concepts["article"]]
    titles = pl.concat([column.alias("title") for column in named]).drop_nulls().unique().sort()
    articles = (
        index.articles(titles)
        .select("title", "id", "revision", "wikidata", sentence=pl.col("sentence").replace("", None))
        .join(aliases(index, titles), on="title", how="left")
        .with_columns(pl.col("aliases").fill_null([]))
        .sort("title")
    )
    facts = infobox_facts(index, titles).unique().sort(pl.all())
    described = replace(
        graph.articles, articles=articles.collect(engine="streaming"), facts=facts.collect(engine="streaming")
    )
    return replace(graph, articles=described)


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
