"""Give each concept its IRI so that one release follows another.

A concept keeps the IRI that it had in the earlier release, where it is recognised by its page id, its key, or a
label that it shares. An IRI is never given to another concept: one that disappears stays, deprecated.
"""

import itertools
import logging
from dataclasses import replace

import polars as pl

from kg.graph import Graph, Scheme, Taxonomy
from kg.rdf.names import slug

_STABLE_IDS = 0.9  # below this share of unchanged page ids the wiki was renumbered, and ids identify nothing

log = logging.getLogger(__name__)


def release(graph: Graph, earlier: Graph | None) -> Graph:
    """Return the graph with each concept's `path` set, and with the concepts that it no longer has."""
    new, old = graph.taxonomy, earlier.taxonomy if earlier else Taxonomy()
    paths = _inherited(new, old, same_wiki=earlier is not None and earlier.scheme.wiki_pages == graph.scheme.wiki_pages)
    if earlier and (difference := _other_scheme(graph.scheme, earlier.scheme, shares_concepts=bool(paths))):
        log.warning("The export that this replaces %s, so it is not treated as an earlier release.", difference)
        old, paths = Taxonomy(), {}
    live = new.concepts.sort("key").with_columns(deprecated=False, replaced_by=pl.lit(None, pl.String))
    live = live.with_columns(path=pl.Series(_minted(live, paths, set(old.concepts["path"])), dtype=pl.String))
    concepts = pl.concat([live, _retired(live, new, old)])
    return replace(graph, taxonomy=replace(new, concepts=concepts))


def _other_scheme(scheme: Scheme, earlier: Scheme, *, shares_concepts: bool) -> str | None:
    """Say why the folder's export is not this scheme's, whose concepts must then not be published again."""
    if earlier.base != scheme.base:
        return f"has another base IRI ({earlier.base})"
    if earlier.inputs != scheme.inputs and not shares_concepts:
        return "has other inputs and no concept in common"
    return None


def carriers(gone: pl.DataFrame, taxonomy: Taxonomy) -> pl.DataFrame:
    """Return path and key: for each concept that is gone, the live concept that now carries its label."""
    return (
        gone.select("path", "label", "origin")
        .join(_all_labels(taxonomy), on="label")
        .sort("path", pl.col("origin") != pl.col("origin_right"), "key")
        .unique("path", keep="first", maintain_order=True)
        .select("path", "key")
    )


def _all_labels(taxonomy: Taxonomy) -> pl.DataFrame:
    live = taxonomy.concepts.filter(pl.col("deprecated").ne_missing(True))
    further = taxonomy.labels.select(key="concept", label="label").join(live.select("key", "origin"), on="key")
    return pl.concat([live.select("key", "label", "origin"), further])


def _inherited(new: Taxonomy, old: Taxonomy, *, same_wiki: bool) -> dict[str, str]:
    """Map keys to the paths that they take over, the surest evidence first and each path once."""
    before = old.concepts.sort(pl.col("size").fill_null(0), "path", descending=[True, False])
    by_key = new.concepts.join(before, on="key")
    unchanged = (by_key["page_id"] == by_key["page_id_right"]).drop_nulls()
    by_id = new.concepts.join(before, on="page_id", maintain_order="right")
    if not same_wiki or unchanged.sum() < _STABLE_IDS * len(unchanged):
        by_id = by_id.clear()
    renamed = _all_labels(new).sort("key").join(before, on=["label", "origin"], maintain_order="right_left")
    promoted = new.concepts.join(_all_labels(old).join(before.select("key", "path"), on="key"), on=["label", "origin"])
    paths: dict[str, str] = {}
    taken = set()
    for pairs in (
        by_id.select("key", "path_right"),
        by_key.select("key", "path_right"),
        renamed.select("key", "path"),
        promoted.select("key", "path_right").sort("key", "path_right"),
    ):
        for key, path in pairs.iter_rows():
            if key not in paths and path not in taken:
                paths[key] = path
                taken.add(path)
    return paths


def _minted(concepts: pl.DataFrame, paths: dict[str, str], taken: set[str]) -> list[str]:
    """Return a path for each concept: its old one, or its name, numbered if another concept has or had that."""
    result = []
    names = slug(concepts["key"].str.splitn("/", 2).struct[1].fill_null(concepts["key"]))
    for key, name in zip(concepts["key"].to_list(), names.to_list(), strict=True):
        path = paths.get(key)
        if path is None:
            path = f"concept/{name}"
            if path in taken:
                path = next(free for number in itertools.count(2) if (free := f"{path}~{number}") not in taken)
            taken.add(path)
        result.append(path)
    return result


def _retired(live: pl.DataFrame, new: Taxonomy, old: Taxonomy) -> pl.DataFrame:
    gone = old.concepts.join(live, on="path", how="anti").sort("path")
    successor = dict(carriers(gone, new).iter_rows()) | dict(live.select("path", "key").iter_rows())
    old_path = dict(old.concepts.select("key", "path").iter_rows())
    replacements = [
        successor.get(path) or successor.get(old_path.get(replaced_by))
        for path, replaced_by in gone.select("path", "replaced_by").iter_rows()
    ]
    key_in_use = pl.col("key").is_in(live["key"].implode())
    return gone.with_columns(
        key=pl.when(key_in_use).then("retired/" + pl.col("path")).otherwise("key"),
        size=pl.lit(0, pl.Int64),
        article=pl.lit(None, pl.String),
        deprecated=True,
        replaced_by=pl.Series(replacements, dtype=pl.String),
    )
