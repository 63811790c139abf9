"""Find concepts by the names that people type."""

from collections.abc import Iterable

import polars as pl

from kg.graph.taxonomy import Taxonomy


def loose(name: pl.Expr) -> pl.Expr:
    """A name without its case, and with underscores as spaces."""
    return name.str.normalize("NFKC").str.to_lowercase().str.replace_all(r"[\s_]+", " ").str.strip_chars()


def name_in(key: str) -> pl.Expr:
    """The name that a concept was built under: a column of keys without their origins."""
    return pl.col(key).str.replace("^[^/]*/", "")


def concept_names(taxonomy: Taxonomy) -> pl.DataFrame:
    """name, concept, rank: a key is the surest name, then the label, the name that it was built under, and the rest."""
    live = taxonomy.concepts.filter(pl.col("deprecated").ne_missing(True))
    own = (pl.col("key"), pl.col("label"), name_in("key"))
    named = [live.select(name=name, concept="key", rank=rank) for rank, name in enumerate(own)]
    return pl.concat([*named, taxonomy.labels.select(name="label", concept="concept", rank=len(own))])


def best_named(known: pl.DataFrame, names: Iterable[str]) -> pl.DataFrame:
    """Add `typed` to the rows of `known` that each name means: as typed or else loosely, and of those the best rank."""
    asked = pl.DataFrame({"typed": sorted(set(names))}, {"typed": pl.String}).with_columns(loose=loose(pl.col("typed")))
    rank = pl.col("rank") + (pl.col("rank").max() + 1) * (pl.col("name") != pl.col("typed"))
    found = known.with_columns(loose=loose(pl.col("name"))).join(asked, on="loose")
    return found.filter(rank == rank.min().over("typed")).drop("loose", "name", "rank").unique().sort(pl.all())


def find_concepts(taxonomy: Taxonomy, names: Iterable[str]) -> dict[str, list[str]]:
    """Map each name that means something to the keys of its concepts."""
    known = concept_names(taxonomy)
    merged = known.filter(pl.col("rank") > 2, pl.col("concept").str.starts_with("tag/"))
    known = pl.concat([known, merged.with_columns(name="tag/" + pl.col("name"))])  # the key of a tag that was merged
    return dict(best_named(known, names).group_by("typed").agg("concept").iter_rows())
