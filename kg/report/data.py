"""The tables that the page's script reads. Concepts are numbered, and long lists are cut to keep the page quick."""

import json
from bisect import bisect_right
from typing import Any

import polars as pl

from kg.graph import Graph
from kg.report import doubts
from kg.report.outline import numbered, ordered_concepts, ordered_edges

LIMITS = {"members": 10_000, "articles": 200, "documents": 50, "similar": 10, "related": 20, "matches": 5, "links": 20}
"""The most of each that one concept lists."""
ROWS = 60_000
"""The most of each on the whole page, unless that leaves fewer than one to a concept: a few megabytes."""
MAPPED = 600
"""The most used tags, which the map shows: its layout is quadratic, and more dots cannot be read."""
DROPPED = 25_000
"""The most dropped items of each kind."""
CATEGORIES = 5_000
"""The most categories of each class in the table of relevance."""

_TITLE_LENGTH = 200  # a corpus may use a whole text as a title

CONCEPT, SCORE = pl.col("concept"), pl.col("score")


def page_tables(graph: Graph) -> dict[str, pl.DataFrame]:
    """Return the tables by name. For each list of LIMITS, `concepts` has a column with its full length."""
    concepts, taxonomy = ordered_concepts(graph), graph.taxonomy
    lists = _lists(graph, concepts)
    tables = {}
    for name, rows in lists.items():
        lengths = rows.group_by(n="concept").len(name)
        concepts = concepts.join(lengths, on="n", how="left", maintain_order="left")
        limit = fair_limit(lengths[name], LIMITS[name], ROWS)
        kept = rows.group_by(CONCEPT, maintain_order=True).head(limit)
        if name == "similar":  # the map needs all the neighbours of the tags on it
            mapped = concepts.drop_nulls(name).sort(-pl.col("size"), "n", nulls_last=True)["n"].head(MAPPED)
            whole = (
                rows.filter(CONCEPT.is_in(mapped.implode())).group_by(CONCEPT, maintain_order=True).head(LIMITS[name])
            )
            kept = pl.concat([whole, kept.join(whole, on="concept", how="anti", maintain_order="left")])
        tables[name] = kept.sort(CONCEPT, maintain_order=True)
    tables["documents"] = _with_titles(tables["documents"], graph.documents.documents)
    tables["member_links"] = (
        graph.links.links.filter(doubts.ACCEPTED, pl.col("title").is_in(tables["members"]["title"].implode()))
        .select("title", "dataset", "target")
        .sort(pl.all())
    )
    tables["concepts"] = concepts.select(
        pl.col("key")
        .str.extract("^((?:category|list)/.*)")
        .str.replace("^category/", "Category:")
        .str.strip_prefix("list/")
        .alias("page"),
        *("label", "language", "origin", "size", "article", "definition", "definition_source", "path", "deprecated"),
        *("alt", "hidden"),
        pl.col(*lists).name.prefix("all_"),
        pl.col("replaced_by").replace_strict(concepts["key"], concepts["n"], default=None, return_dtype=pl.UInt32),
    )
    tables["edges"] = ordered_edges(graph, concepts)
    tables["collections"] = numbered(taxonomy.collections, concepts, "concept").sort("label", "concept")
    # Unusual reasons come first, so that it is the tags on a single document that are cut.
    tables["dropped"] = _first(taxonomy.dropped, "kind", DROPPED, -SCORE, pl.len().over("reason"), "name")
    tables["relevance"] = _first(
        graph.classification.relevance, "name", CATEGORIES, ~pl.col("root"), -pl.col("members"), "category"
    )
    tables["trees"] = (
        graph.classification.trees.join(graph.classification.classes.select("name", "threshold"), on="name")
        .select(pl.exclude("score", "threshold"), member=SCORE.ge(pl.col("threshold")))
        .sort("name", "node")
    )
    tables["unmatched"] = graph.classification.examples.filter(pl.col("title").is_null()).sort("name", "example")
    tables["doubtful_articles"] = doubts.articles(graph)
    tables["doubtful_edges"] = doubts.edges(tables["edges"])
    tables["doubtful_links"] = doubts.links(graph)
    return tables


def fair_limit(lengths: pl.Series, most: int, total: int) -> int:
    """Return the highest limit from 1 to `most` on each list's length that keeps their sum within `total`.

    >>> fair_limit(pl.Series([2, 50, 900]), 1000, 152)
    100
    """
    limits = range(1, most + 1)
    return max(1, bisect_right(limits, total, key=lambda limit: int(lengths.clip(upper_bound=limit).sum())))


def as_json(tables: dict[str, pl.DataFrame], **more: Any) -> str:
    """Return JSON that is safe inside a script element, with each table as columns."""
    columns = {name: {column.name: _packed(column) for column in rows} for name, rows in tables.items()}
    text = json.dumps({"tables": columns, **more}, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c")


def _packed(column: pl.Series) -> Any:
    """Write a text that is often repeated, such as a reason, only once."""
    if column.dtype.is_float():
        return column.set(~column.is_finite().fill_null(True), None).round(3).to_list()
    if column.dtype == pl.String and column.n_unique() * 2 < column.len():
        codes = column.rank("dense") - 1
        return {"values": column.drop_nulls().unique().sort().to_list(), "codes": codes.fill_null(-1).to_list()}
    return column.to_list()


def _lists(graph: Graph, concepts: pl.DataFrame) -> dict[str, pl.DataFrame]:
    """Return what concepts list, best first."""
    taxonomy = graph.taxonomy
    related = pl.concat([taxonomy.related, taxonomy.related.select(concept="other", other="concept", score=SCORE)])
    members = graph.membership.members
    articles = graph.articles.subjects.join(members, on=["title", "concept"], how="anti")
    links = graph.links.links.filter(doubts.ACCEPTED).drop("title", "rejected")
    lists = {
        "members": members.sort(-SCORE, "title", nulls_last=True),
        "articles": articles.sort("title"),
        "documents": graph.documents.subjects,  # as the collection has them: there may be millions
        "similar": numbered(taxonomy.similar, concepts, "other").sort(-SCORE, "other", nulls_last=True),
        "related": numbered(related, concepts, "other").sort(-SCORE, "other", nulls_last=True),
        "matches": taxonomy.matches.sort("title"),
        "links": links.sort("dataset", "predicate", "target"),
    }
    return {name: numbered(rows, concepts, "concept") for name, rows in lists.items()}


def _with_titles(subjects: pl.DataFrame, documents: pl.DataFrame) -> pl.DataFrame:
    titles = documents.filter(pl.col("id").is_in(subjects["document"].implode())).unique("id", keep="first")
    titled = subjects.join(titles, left_on="document", right_on="id", how="left", maintain_order="left")
    return titled.with_columns(pl.col("title").str.head(_TITLE_LENGTH))


def _first(rows: pl.DataFrame, group: str, limit: int, *order: pl.Expr | str) -> pl.DataFrame:
    rest = [column for column in rows.columns if column != group]
    ranked = rows.sort(rest).sort(group, *order, nulls_last=True, maintain_order=True)
    return ranked.group_by(group, maintain_order=True).head(limit)
