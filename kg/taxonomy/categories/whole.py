"""The taxonomy of every category in scope, for a build without examples."""

import logging
from dataclasses import replace

import polars as pl

from kg.errors import InputError
from kg.graph import Articles, Graph, Membership, Taxonomy
from kg.index.reader import Index
from kg.index.scope import Scope
from kg.settings import Settings
from kg.taxonomy.categories import common
from kg.taxonomy.categories.common import key_of
from kg.taxonomy.categories.contents import filings_of, read_articles
from kg.taxonomy.categories.kinds import gather_evidence, judge
from kg.taxonomy.categories.relevance import drifted
from kg.taxonomy.retype import INSTANCE

log = logging.getLogger(__name__)
col = pl.col

DEFINED, NAMED = 0.95, 0.7
"""Scores of an article in a set category: its first sentence agrees, or it only has a name like a member's."""
_BATCH = 100_000  # articles whose categories are joined at a time


def category_taxonomy(graph: Graph, index: Index, scope: Scope, settings: Settings) -> Graph:
    """Make a concept of each category, and a class of each that names a set of things."""
    if scope.categories.is_empty() and not settings.tags.file:
        raise InputError("The wiki has no categories to build from; add its categorylinks table, or give --examples.")
    if scope.edges.is_empty() and scope.categories.height > 1:
        log.warning(
            "No category in scope has a parent, so the taxonomy is flat; the source may lack the category pages."
        )
    titles = scope.articles["title"] if scope.roots else None
    articles = read_articles(index, titles)
    evidence = gather_evidence(index, scope.categories["name"], scope.edges, articles)
    paper = settings.method == "paper"
    nodes, judged = (evidence.nodes, common.plain_edges(scope)) if paper else judge(evidence)
    edges, dropped = common.without_cycles(judged, scope)
    if len(dropped):
        log.info(f"Cycles among the categories: cut {len(dropped):,} of {len(judged):,} edges, each the weakest.")
    if settings.categories.prune:
        pruned = drifted(nodes, edges, scope)
        log.info(f"Pruned {len(pruned):,} of {len(nodes):,} categories as off the subject.")
        gone = pruned["name"].implode()
        nodes, edges = (
            nodes.filter(~col("name").is_in(gone)),
            edges.filter(~col("child").is_in(gone), ~col("parent").is_in(gone)),
        )
        dropped = common.stack(dropped, pruned.with_columns(kind=pl.lit("category")))
    del evidence  # the largest tables of the stage
    membership = Membership() if paper else _membership(nodes, edges, articles)
    filed = filings_of(articles.select("title", "categories"), nodes["name"])
    taxonomy = Taxonomy(
        concepts=common.category_concepts(nodes),
        labels=common.former_names(index, nodes.select("name", key=key_of("name"))),
        edges=edges.with_columns(child=key_of("child"), parent=key_of("parent")),
        dropped=dropped,
    )
    subjects = filed.join(nodes.select("name", concept=key_of("name")), on="name").drop("name").sort("title", "concept")
    return replace(
        graph,
        taxonomy=graph.taxonomy + taxonomy,
        articles=graph.articles + Articles(subjects=subjects),
        membership=graph.membership + membership,
        trail=common.trail_of(index, titles, judged),
    )


def _membership(nodes: pl.DataFrame, edges: pl.DataFrame, articles: pl.DataFrame) -> Membership:
    """Type the articles of each set, leaving out those that are only about it, and the subject of each instance."""
    # Where most articles say what the category does, one that says something else is likely a stray.
    uniform = (col("fitting") >= 2) & (2 * col("fitting") >= col("defined"))
    sets = nodes.filter(col("set") > 0.5).select(
        "name", "head", "usual", "article", uniform=uniform, concept=key_of("name")
    )
    named = ~col("title").str.contains(r"^[^(]* \p{Ll}+(?: \([^()]*\))?$") & ~col("generic")  # unlike "Type inference"
    agrees = col("hypernyms").list.contains(col("head")) | col("hypernyms").list.contains(col("usual").fill_null(""))
    stray = (col("hypernyms").list.len() > 0) & col("uniform")
    things = articles.filter("thing").select("title", "hypernyms", named=named, name="categories").sort("title")
    direct = [
        batch.explode("name")
        .join(sets, on="name")
        .filter(col("title").ne_missing(col("article")), agrees | (col("named") & ~stray))
        .select(
            "title",
            "concept",
            score=pl.when(agrees).then(DEFINED).otherwise(NAMED),
            reason=pl.when(agrees)
            .then(pl.lit("It is filed there, and its first sentence agrees."))
            .otherwise(pl.lit("It is filed there, and is named like one thing.")),
        )
        for batch in things.iter_slices(_BATCH)
    ]
    subjects = (
        edges.filter(kind="instance")
        .join(nodes.select("name", "article").drop_nulls(), left_on="child", right_on="name")
        .select(
            title="article",
            concept=key_of("parent"),
            score="score",
            reason=pl.format(INSTANCE, "child"),
        )
        .sort("reason")
        .unique(["title", "concept"], keep="first")
    )
    members = [batch.join(subjects, on=["title", "concept"], how="anti") for batch in direct]
    return Membership(sets.select("concept"), pl.concat([subjects, *members]).sort("title", "concept"))
