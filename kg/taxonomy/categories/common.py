"""What the category taxonomy and the domain's taxonomy both make of categories."""

import numpy as np
import polars as pl

from kg.graph import Trail
from kg.index.reader import Index
from kg.index.scope import Scope
from kg.taxonomy.curate import CYCLE
from kg.taxonomy.dag import Nodes, cycle_cuts

col = pl.col

FILED = "The wiki files it there."


def key_of(name: str) -> pl.Expr:
    """The concept of the category named in a column."""
    return "category/" + col(name)


def category_concepts(nodes: pl.DataFrame) -> pl.DataFrame:
    return nodes.select("size", "page_id", "article", key=key_of("name"), label="name", origin=pl.lit("category"))


def former_names(index: Index, concepts: pl.DataFrame) -> pl.DataFrame:
    """Alternative labels: the names that redirect to these categories (name, key)."""
    redirects = index.category_redirects().join(concepts.lazy(), left_on="target", right_on="name")
    return redirects.select(concept="key", label="name", kind=pl.lit("alt")).sort("concept", "label").collect()


def plain_edges(scope: Scope) -> pl.DataFrame:
    """The scope's edges with their kinds not told apart."""
    edges = scope.edges.select("child", "parent").filter(col("child") != col("parent")).sort("child", "parent")
    return edges.with_columns(kind=pl.lit("broader"), score=pl.lit(None, pl.Float64), reason=pl.lit(FILED))


def numbered(edges: pl.DataFrame) -> tuple[Nodes, Nodes]:
    """Number the names in the columns child and parent."""
    numbers = pl.concat([edges["child"], edges["parent"].alias("child")]).rank("dense").to_numpy()
    return numbers[: len(edges)].astype(np.int64), numbers[len(edges) :].astype(np.int64)


def without_cycles(edges: pl.DataFrame, scope: Scope) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the edges that are left when cycles are cut, and rows for `dropped`.

    The weakest edge is one that leads away from the roots; then one that is no is-a edge; then one from a
    category with more subcategories to one with fewer; then the one with the lowest score.
    """
    if edges.is_empty():
        return edges, pl.DataFrame()
    child, parent = numbered(edges)
    fan = np.bincount(parent, minlength=child.max() + 1)
    depth = {
        end: col(end).replace_strict(*scope.categories["name", "depth"], default=None) for end in ("child", "parent")
    }
    strength = edges.select(
        8 * (depth["child"] - depth["parent"]).sign().fill_null(0)
        + 4 * col("kind").is_in(["subclass", "instance"])
        + pl.Series(2 * (fan[parent] > fan[child]))
        + col("score").fill_null(0)
    )
    cut = pl.Series(cycle_cuts(child, parent, strength.to_series().to_numpy()))
    logged = edges.filter(cut).select("score", name="child", other="parent")
    return edges.filter(~cut), logged.with_columns(kind=pl.lit("edge"), reason=pl.lit(CYCLE))


def stack(*tables: pl.DataFrame) -> pl.DataFrame:
    """Concatenate tables by column name; a missing column is null."""
    return pl.concat([table for table in tables if table.width] or [pl.DataFrame()], how="diagonal_relaxed")


def trail_of(index: Index, titles: pl.Series | None, edges: pl.DataFrame) -> Trail:
    """Keep what `kg explain` shows of these articles, or of all, and of the edges between categories."""
    row = pl.concat_str("list", pl.lit(", section ") + col("section"), ignore_nulls=True)
    lists = index.listings().drop_nulls("title").group_by("title").agg(lists=row.unique().sort())
    infoboxes = col("infoboxes").list.eval(pl.element().struct.field("name"))
    articles = index.articles(titles).select("title", "sentence", "categories", infoboxes)
    articles = articles.join(lists, on="title", how="left").sort("title")
    return Trail(articles=articles.collect(engine="streaming"), edges=edges)
