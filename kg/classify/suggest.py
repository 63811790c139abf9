"""Suggest the root categories and depth that reach the seeds and little else."""

import logging
import shlex
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from kg.index.reader import Index
from kg.index.scope import Scope, find_scope, walk

log = logging.getLogger(__name__)

_DEEPEST = 6  # further up than this, nearly every category reaches nearly every article
_MOST_ROOTS = 5
_SHORTLIST = 40  # categories tried at each depth: those that reach most seeds
_SIZE_PENALTY = 0.15  # a root that reaches 100 times the articles must reach twice the seeds


@dataclass(frozen=True)
class Suggestion:
    roots: tuple[str, ...]
    depth: int
    articles: int
    """How many articles that scope holds."""
    missed: tuple[str, ...]
    """The seeds that it does not reach."""

    def flags(self) -> str:
        """The same as options of `kg build`.

        >>> Suggestion(("Text editors",), 2, 90, ()).flags()
        "--root 'Text editors' --depth 2"
        """
        return shlex.join([*(word for root in self.roots for word in ("--root", root)), "--depth", str(self.depth)])


def suggest_for_titles(index: Index, seeds: pl.Series) -> Suggestion | None:
    """Cover the seeds greedily with a few roots. None if no category reaches two of them.

    Ten seeds are a sample, so the scope must also hold members unlike any of them: a root is worth the seeds that it
    reaches, a little less the larger it is, and the depth goes one step past the deepest seed.
    """
    filings, edges = index.filings().collect(), index.subcategories().collect()
    above = _ancestors(filings.filter(pl.col("title").is_in(seeds.implode())), edges)
    shortlist = (
        pl.concat(
            above.filter(pl.col("steps") <= depth)
            .group_by("category")
            .agg(seeds=pl.len(), steps=pl.col("steps").max())
            .filter(pl.col("seeds") > 1)
            .sort("seeds", "category", descending=[True, False])
            .head(_SHORTLIST)
            for depth in range(_DEEPEST + 1)
        )
        .unique(["category", "steps"])
        .sort("category", "steps")
    )
    options = _sized(shortlist, filings, edges).join(above, on="category", suffix="_of_seed")
    options = options.filter(pl.col("steps_of_seed") <= pl.col("steps"))
    chosen: dict[str, int] = {}
    while len(chosen) < _MOST_ROOTS and options.height:
        worth = pl.len() / pl.col("size").first() ** _SIZE_PENALTY
        ranked = options.group_by("category", "steps").agg(worth=worth.round(9))
        root, steps, _ = ranked.sort(-pl.col("worth"), "steps", "category").row(0)
        chosen[root] = steps
        options = options.join(options.filter(category=root, steps=steps), on="title", how="anti")
    if not chosen:
        return None
    reached = walk(edges, list(chosen), max(chosen.values()) + 1)
    articles = filings.join(reached, left_on="category", right_on="name", how="semi")["title"].unique()
    missed = seeds.filter(~seeds.is_in(articles.implode())).sort()
    return Suggestion(tuple(chosen), int(reached["depth"].to_numpy().max()), len(articles), tuple(missed))


def _ancestors(filed: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """title, category, steps: the categories above each seed, with 0 steps for its own."""
    frontier = above = filed.select("title", "category", steps=pl.lit(0))
    for steps in range(1, _DEEPEST + 1):
        frontier = (
            frontier.join(edges, left_on="category", right_on="child")
            .select("title", category="parent", steps=pl.lit(steps))
            .unique()
            .join(above, on=["title", "category"], how="anti")
        )
        above = pl.concat([above, frontier])
    return above


def _sized(shortlist: pl.DataFrame, filings: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """Add the number of filings within each (category, steps), walking down from all of them at once."""
    filed = filings.group_by("category").agg(size=pl.len())
    names = pl.concat([shortlist["category"], edges["child"], edges["parent"]]).unique().sort()
    number = pl.col(pl.String).cast(pl.Enum(names)).to_physical()
    pairs = edges.select("parent", "child").select(number).to_numpy().T
    down = sparse.csr_array((np.ones(edges.height, bool), tuple(pairs)), (len(names), len(names)))
    sizes = names.to_frame("category").join(filed, on="category", how="left", maintain_order="left")["size"]
    weights, found = sizes.fill_null(0).to_numpy(), []
    for start, steps in shortlist.select("category", "steps").with_columns(number).iter_rows():
        reach = sparse.csr_array(([True], ([0], [start])), (1, len(names)))
        for _ in range(steps):
            reach = reach + reach @ down
        found.append(int(weights[reach.indices].sum()))
    return shortlist.with_columns(size=pl.Series(found, dtype=pl.Int64))


def advise(index: Index, scope: Scope, seeds: pl.Series, members: pl.Series) -> None:
    """Report the seeds that the roots miss, and suggest a scope if there are such seeds or no roots.

    A suggestion is tried on the members that the build found: reaching the seeds is no use if it loses those.
    """
    outside = seeds.filter(~seeds.is_in(scope.articles["title"].implode())).sort()
    if len(outside):
        names = ", ".join(map(repr, outside.head(5))) + (" and others" if len(outside) > 5 else "")
        log.warning("The roots do not reach %d of %d seeds, which stay members: %s.", len(outside), len(seeds), names)
    elif scope.roots:
        return
    found = suggest_for_titles(index, seeds)
    if found and len(found.missed) < (len(outside) or len(seeds) / 2):
        kept = members.is_in(find_scope(index, found.roots, found.depth).articles["title"].implode()).sum()
        if kept >= len(members) / 2:
            reach = (
                f"{len(seeds) - len(found.missed):,} of {len(seeds):,} seeds and {kept:,} of {len(members):,} members"
            )
            log.info("Suggested scope: %s reaches %s, in %s articles.", found.flags(), reach, f"{found.articles:,}")
            return
    log.info(
        "No roots are suggested, since %s spread over too many categories.",
        "the missed seeds are" if scope.roots else "the members are",
    )
