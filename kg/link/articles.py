"""Describe the articles that a graph speaks of: identifiers, first sentence, other names and infobox facts."""

from dataclasses import replace

import polars as pl

from kg.graph import Graph
from kg.index.facts import aliases, infobox_facts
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
