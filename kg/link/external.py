"""Links from articles and concepts to DBpedia and Wikidata. Nothing is contacted unless an endpoint is set."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from kg.graph import Graph, Links
from kg.index.reader import Index
from kg.link.targets import article_targets, category_targets
from kg.settings.services import ServiceSettings
from kg.sources.corrections import Correction

BY_IDENTIFIER = "semapv:BackgroundKnowledgeBasedMatching"
"""The justification of a link that follows from the page's own title or item."""
BY_ARTICLE = "semapv:MappingChaining"
"""That of a link which a concept has through its article, where no match says more."""


def link_graph(
    graph: Graph, index: Index | None, corrections: Sequence[Correction], settings: ServiceSettings
) -> Graph:
    """Fill `graph.links`.

    An article is `owl:sameAs` its resource and item. A category is a `skos:closeMatch` of DBpedia's category. A
    concept with an article has that article's resource as its `foaf:focus` and is a `skos:closeMatch` of its item.
    A row without a target, which is a tag's match, gives way to those links and lends them its confidence.
    """
    given = graph.links.links
    concepts = graph.taxonomy.concepts.filter(~pl.col("deprecated").fill_null(False))
    about = _articles_of(concepts, given.filter(pl.col("target").is_null()))
    articles = graph.articles.articles.select("title", page="title")
    targets = article_targets(pl.concat([articles["page"], about["page"]]), index, settings)
    own = articles.join(targets.filter(pl.col("page") == pl.col("target_label")), on="page").with_columns(
        predicate=pl.lit("owl:sameAs"), confidence=1.0, justification=pl.lit(BY_IDENTIFIER)
    )
    through = about.join(targets, on="page").with_columns(
        predicate=pl.when(dataset="dbpedia").then(pl.lit("foaf:focus")).otherwise(pl.lit("skos:closeMatch"))
    )
    parts = [given.drop_nulls("target"), own.drop("page"), through.drop("page")]
    if index:
        parts.append(_category_links(concepts, through, index, settings))
    links = pl.concat([Links(part).links for part in parts])
    if decisions := [correction for correction in corrections if correction.action in ("link", "not-link")]:
        from kg.link.decisions import apply_decisions

        links = apply_decisions(links, decisions, graph, index, settings)
    identity = ["concept", "title", "target"]
    links = links.with_columns(pl.col("rejected").fill_null(False)).unique(identity, keep="first", maintain_order=True)
    return replace(graph, links=Links(links.sort(identity)))


def _articles_of(concepts: pl.DataFrame, matches: pl.DataFrame) -> pl.DataFrame:
    """Return concept, page, confidence and justification. A match whose concept was merged away is dropped."""
    matched = matches.select("concept", "confidence", "justification", "rejected", page="title")
    matched = matched.join(concepts, left_on="concept", right_on="key", how="semi", maintain_order="left")
    others = concepts.select(concept="key", page="article", justification=pl.lit(BY_ARTICLE)).drop_nulls("page")
    return pl.concat([matched, others.join(matched, on=["concept", "page"], how="anti")], how="diagonal")


def _category_links(
    concepts: pl.DataFrame, linked: pl.DataFrame, index: Index, settings: ServiceSettings
) -> pl.DataFrame:
    """The key holds the category's name, whatever label a correction has given it."""
    categories = concepts.filter(origin="category").select(
        concept="key", page=pl.col("key").str.strip_prefix("category/")
    )
    return (
        categories.join(category_targets(categories["page"], index.site, settings), on="page")
        .join(linked.filter(dataset="wikidata"), on=["concept", "dataset"], how="anti")
        .drop("page")
        .with_columns(predicate=pl.lit("skos:closeMatch"), confidence=1.0, justification=pl.lit(BY_IDENTIFIER))
    )
