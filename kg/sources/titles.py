"""The "(qualifier)" that tells apart pages of one name."""

import polars as pl

QUALIFIER = r"\(([^()]*)\)$"


def unqualified(title: pl.Expr) -> pl.Expr:
    """
    >>> pl.select(unqualified(pl.lit("Red (programming language)"))).item()
    'Red'
    """
    return title.str.replace(f" {QUALIFIER}", "")
