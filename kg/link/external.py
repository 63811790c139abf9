"""Links from articles and concepts to DBpedia and Wikidata. Nothing is contacted unless an endpoint is set."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from kg.graph import Graph, Links
from kg.graph.links import BY_ARTICLE, BY_HAND, BY_IDENTIFIER, BY_MATCH
from kg.index.reader import Index
from kg.link.targets import article_targets, category_targets
from kg.settings.services import ServiceSettings
from kg.sources.corrections import Correction


def link_graph(
    graph: Graph, index: Index | None, corrections: Sequence[Correction], settings: ServiceSettings
) -> Graph:
    """Fill `graph.links`.

    An article is `owl:sameAs` its resource and item. A category is a `skos:closeMatch` of DBpedia's category. A
    concept with an article has that article's resource as its `foaf:focus` and is a `skos:closeMatch` of its item.
    A matched tag's links have the confidence of its match.
    """
    concepts = graph.taxonomy.concepts.filter(~pl.col("deprecated").fill_null(False))
    about = _articles_of(concepts, graph.taxonomy.matches)
    articles = graph.articles.articles.select("title", page="title")
    targets = article_targets(pl.concat([articles["page"], about["page"]]), index, settings)
    own = articles.join(targets.filter(pl.col("page") == pl.col("target_label")), on="page").with_columns(
        predicate=pl.lit("owl:sameAs"), confidence=1.0, justification=pl.lit(BY_IDENTIFIER)
    )
    through = about.join(targets, on="page").with_columns(
        predicate=pl.when(dataset="dbpedia").then(pl.lit("foaf:focus")).otherwise(pl.lit("skos:closeMatch"))
    )
    parts = [own.drop("page"), through.drop("page")]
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
    """Return concept, page, confidence and justification. Without a match, as for a category, there is no score."""
    by_hand = pl.col("reason").str.starts_with("correction")
    matched = pl.when(by_hand).then(pl.lit(BY_HAND)).when(pl.col("score").is_not_null()).then(pl.lit(BY_MATCH))
    return (
        concepts.select(concept="key", title="article")
        .drop_nulls()
        .join(matches, on=["concept", "title"], how="left", maintain_order="left_right")
        .select("concept", page="title", confidence="score", justification=matched.otherwise(pl.lit(BY_ARTICLE)))
    )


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
