"""Give each concept its IRI so that one release follows another.

A concept keeps the IRI that it had in the earlier release, where it is recognised by its page id, its key, a
label that it shares, or another spelling of its name. An IRI is never given to another concept: one that
disappears stays, deprecated.
"""

import itertools
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace

import polars as pl

from kg.extract.lexicon import base_code
from kg.graph import Graph, Scheme, Taxonomy
from kg.graph.lookup import name_in
from kg.rdf.names import slug
from kg.taxonomy.tags.spelling import surface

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
    earlier_labels = _all_labels(old).join(before.select("key", "path"), on="key")
    promoted = new.concepts.join(earlier_labels, on=["label", "origin"]).sort("key", "path_right")
    # When merged concepts part again, the IRI stays with the one that it was made for.
    founders = promoted.filter(pl.col("path_right") == _own_paths(promoted))
    founders = founders.sort(pl.col("key") != pl.col("key_right"), maintain_order=True)
    paths: dict[str, str] = {}
    taken = set()

    def take(pairs: Iterable[tuple[str, str]]) -> None:
        for key, path in pairs:
            if key not in paths and path not in taken:
                paths[key] = path
                taken.add(path)

    for table in (by_id, founders, by_key, renamed.rename({"path": "path_right"}), promoted):
        take(table.select("key", "path_right").iter_rows())
    left = before.filter(~pl.col("path").is_in(list(taken))).sort("deprecated", maintain_order=True)
    if left.height:
        take(_respelt(new.concepts.filter(~pl.col("key").is_in(list(paths))).sort("key"), left))
    return paths


def _respelt(new: pl.DataFrame, old: pl.DataFrame) -> Iterator[tuple[str, str]]:
    """Pair keys with paths where a tag is spelt another way, or a heading became a concept of the source, or back."""

    def spelt(concepts: pl.DataFrame) -> pl.DataFrame:
        names = concepts.select(name_in("key"), "language").iter_rows()
        forms = [surface(name, base_code(language or "")) for name, language in names]
        return concepts.select("key", "path", "origin", form=pl.Series(forms, dtype=pl.String))

    pairs = spelt(new).join(spelt(old), on="form", maintain_order="right_left")
    origins = pl.col("origin", "origin_right")
    alike = pl.all_horizontal(origins == "tag") | pl.any_horizontal(origins == "group")
    return pairs.filter(alike).select("key", "path_right").iter_rows()


def _own_paths(concepts: pl.DataFrame) -> pl.Series:
    return "concept/" + slug(concepts.select(name_in("key")).to_series())


def _minted(concepts: pl.DataFrame, paths: dict[str, str], taken: set[str]) -> list[str]:
    """Return a path for each concept: its old one, or its name, numbered if another concept has or had that."""
    result = []
    for key, own in zip(concepts["key"].to_list(), _own_paths(concepts).to_list(), strict=True):
        path = paths.get(key)
        if path is None:
            path = own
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
