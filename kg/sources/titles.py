"""Page titles as people type them: without their "(qualifier)", or misspelt."""

from difflib import get_close_matches

import polars as pl

QUALIFIER = r"\(([^()]*)\)$"
_START, _COMPARED = 4, 5000


def unqualified(title: pl.Expr) -> pl.Expr:
    """
    >>> pl.select(unqualified(pl.lit("Red (programming language)"))).item()
    'Red'
    """
    return title.str.replace(f" {QUALIFIER}", "")


def near_titles(name: str, known: pl.Series, *, cutoff: float = 0.6) -> list[str]:
    """Titles that a mistyped name may mean, best first. Only those that share the start of a word are compared."""
    sharing = known.filter(known.str.to_lowercase().str.contains_any([word[:_START] for word in name.lower().split()]))
    by_length = sharing.to_frame("title").sort(
        (pl.col("title").str.len_chars().cast(pl.Int64) - len(name)).abs(), "title"
    )
    return get_close_matches(name, by_length.head(_COMPARED).to_series().to_list(), cutoff=cutoff)
