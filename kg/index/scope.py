"""The part of a wiki that a build looks at: everything within some steps of the root categories."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from kg.errors import InputError
from kg.index.reader import Index
from kg.settings.base import is_url
from kg.sources.examples import cleaned_name
from kg.sources.pages import CATEGORY, Site
from kg.sources.titles import near_titles


@dataclass(frozen=True, eq=False)
class Scope:
    roots: tuple[str, ...]
    """Empty when the scope is the whole source, where every depth is null."""
    categories: pl.DataFrame
    """name, depth (0 for a root)."""
    edges: pl.DataFrame
    """child, parent: the edges between those categories."""
    articles: pl.DataFrame
    """title, depth (that of its shallowest category)."""


def find_scope(index: Index, roots: Sequence[str], depth: int) -> Scope:
    """Walk down from the roots breadth first, visiting each category once however the graph loops."""
    edges = index.subcategories().collect()
    if not roots:
        unknown = pl.lit(None, pl.Int64).alias("depth")
        categories = index.categories().select("name", unknown).sort("name").collect()
        return Scope((), categories, edges, index.articles().select("title", unknown).sort("title").collect())
    known = index.categories().select("name").collect().to_series()
    names = tuple(dict.fromkeys(root_name(index.site, root, known) for root in roots))
    categories = walk(edges, names, depth)
    inside = categories["name"].implode()
    articles = (
        index.filings()
        .join(categories.lazy(), left_on="category", right_on="name")
        .group_by("title")
        .agg(pl.col("depth").min())
        .sort("title")
        .collect(engine="streaming")
    )
    return Scope(
        names, categories, edges.filter(pl.col("child").is_in(inside), pl.col("parent").is_in(inside)), articles
    )


def walk(edges: pl.DataFrame, roots: Sequence[str], depth: int) -> pl.DataFrame:
    """Return the name and least depth of each category within `depth` steps below the roots."""
    frontier = reached = pl.DataFrame({"name": list(roots), "depth": 0}, schema={"name": pl.String, "depth": pl.Int64})
    for level in range(1, depth + 1):
        frontier = (
            edges.join(frontier, left_on="parent", right_on="name", how="semi")
            .select(pl.col("child").unique().alias("name"))
            .join(reached, on="name", how="anti")
            .with_columns(depth=pl.lit(level, pl.Int64))
        )
        if frontier.is_empty():
            break
        reached = pl.concat([reached, frontier])
    return reached.sort("name")


def category_name(site: Site, typed: str) -> str:
    """Return a category's name as the wiki stores it, from a name with or without its prefix, or a pasted address.

    >>> category_name(Site(), "https://en.wikipedia.org/wiki/Category:Text_editors")
    'Text editors'
    """
    text = cleaned_name(typed) if is_url(typed) else typed
    prefix, colon, rest = text.partition(":")
    prefixed = colon and prefix.strip().lower() in ("category", site.namespaces.get(CATEGORY, "").lower())
    return site.title(rest if prefixed else text)


def root_name(site: Site, root: str, known: pl.Series) -> str:
    """Return the one of the `known` categories that a root means, or say which are near."""
    name = category_name(site, root)
    if name in known:
        return name
    lowered = known.str.to_lowercase()
    if len(same := known.filter(lowered == name.lower())) == 1:
        return str(same[0])
    near = near_titles(name, known)
    remedy = f"did you mean {' or '.join(map(repr, near))}?" if near else "give the name of one of its categories."
    raise InputError(f"The wiki has no category {root!r} to use as a root; {remedy}")
