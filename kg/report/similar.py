"""A tag's nearest neighbours, from a built export."""

from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.export.stored import load_graph
from kg.files import PathLike
from kg.graph import Taxonomy
from kg.graph.lookup import best_named, concept_names


def similar(folder: PathLike, tag: str) -> pl.DataFrame:
    """Return `tag`, `score` and its two parts `documents` (Jaccard index) and `text` (cosine), best first."""
    folder = Path(folder)
    taxonomy = load_graph(folder, "taxonomy").taxonomy
    tags = taxonomy.concepts.filter(
        (pl.col("origin") == "tag") | pl.col("key").is_in(taxonomy.similar["concept"].implode()),
        ~pl.col("deprecated").fill_null(False),
    )
    if tags.is_empty():
        raise InputError(f"{folder} has no tags; build it with --tags.")
    return (
        taxonomy.similar.filter(concept=_key(tag.strip(), tags, taxonomy, folder))
        .join(tags.select(other="key", tag="label"), on="other")
        .sort("score", "tag", descending=[True, False])
        .select("tag", "score", "documents", "text")
    )


def _key(tag: str, tags: pl.DataFrame, taxonomy: Taxonomy, folder: PathLike) -> str:
    names = concept_names(taxonomy).join(tags, left_on="concept", right_on="key", how="semi")
    if len(found := best_named(names, [tag])):
        return str(found["concept"][0])
    if len(dropped := taxonomy.dropped.filter(kind="tag", name=tag)):
        reason = dropped["reason"][0].rstrip(".")
        remedy = "delete that row" if reason.startswith("Dropped by you") else "lower tags.min_documents"
        raise InputError(f"{folder} left out {tag!r} ({reason[0].lower()}{reason[1:]}); {remedy}.")
    from difflib import get_close_matches

    close = get_close_matches(tag, sorted(set(names.filter(pl.col("rank") > 0)["name"])))
    remedy = f"did you mean {' or '.join(map(repr, close))}?" if close else f"`kg tree {folder}` lists its tags."
    raise InputError(f"{folder} has no tag {tag!r}; {remedy}")
