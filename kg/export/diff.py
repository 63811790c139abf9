"""What changed from one release to another. Concepts are compared by IRI, and named by their labels."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import polars as pl

from kg.export.release import carriers
from kg.export.stored import load_graph
from kg.files import PathLike
from kg.graph import Graph


@dataclass(frozen=True)
class Change:
    name: str
    iri: str | None
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    """With `before`: the labels of a renamed concept, the parents of a moved one, or the classes of a member."""


@dataclass(frozen=True)
class Changes:
    base: list[Change]
    """Has an entry if the base IRI changed. Concepts are then compared by the rest of their IRIs."""
    added: list[Change]
    renamed: list[Change]
    moved: list[Change]
    merged: list[Change]
    removed: list[Change]
    members: list[Change]

    def __bool__(self) -> bool:
        return any(getattr(self, kind.name) for kind in fields(self))


@dataclass(frozen=True)
class _Release:
    labels: dict[str, str]
    """Of live concepts, by path."""
    parents: dict[str, dict[str, str]]
    """Of each concept, with the kinds of the edges."""
    classes: dict[str, list[str]]
    """Of each member, by title."""

    def named(self, paths: Iterable[str] | None) -> tuple[str, ...]:
        return tuple(sorted(self.labels[path] for path in paths or ()))

    def placed(self, path: str, other: "_Release") -> tuple[str, ...]:
        """A concept's parents, with the kind of each edge that the other release has as another kind."""
        there = other.parents.get(path, {})
        edges = self.parents.get(path, {}).items()
        return tuple(sorted(self.labels[up] + f" ({kind})" * (there.get(up, kind) != kind) for up, kind in edges))


def diff(old: PathLike, new: PathLike) -> Changes:
    """Compare two export folders."""
    earlier, later = (load_graph(folder, "taxonomy", "membership") for folder in (old, new))
    was, now, base = _release(earlier), _release(later), later.scheme.base
    kept = [path for path in now.labels if path in was.labels]
    gone = [path for path in was.labels if path not in now.labels]
    into = _replacements(earlier, later, gone)
    return Changes(
        base=[Change("Every IRI", base, (earlier.scheme.base,), (base,))] if earlier.scheme.base != base else [],
        added=[
            Change(label, base + path, after=now.named(now.parents.get(path)))
            for path, label in now.labels.items()
            if path not in was.labels
        ],
        renamed=[
            Change(now.labels[path], base + path, (was.labels[path],), (now.labels[path],))
            for path in kept
            if was.labels[path] != now.labels[path]
        ],
        moved=[
            Change(now.labels[path], base + path, was.placed(path, now), now.placed(path, was))
            for path in kept
            if was.parents.get(path) != now.parents.get(path)
        ],
        merged=[Change(was.labels[path], base + path, after=(into[path],)) for path in gone if path in into],
        removed=[Change(was.labels[path], base + path) for path in gone if path not in into],
        members=[
            Change(title, None, was.named(was.classes.get(title)), now.named(now.classes.get(title)))
            for title in sorted(was.classes.keys() | now.classes.keys())
            if was.classes.get(title) != now.classes.get(title)
        ],
    )


def _release(graph: Graph) -> _Release:
    live = graph.taxonomy.concepts.filter(~pl.col("deprecated")).sort("label", "path")

    def path(key: str) -> pl.Expr:
        return pl.col(key).replace_strict(live["key"], live["path"], return_dtype=pl.String)

    edges = graph.taxonomy.edges.select(path("child"), path("parent"), "kind").group_by("child").agg("parent", "kind")
    members = graph.membership.members.select("title", path("concept"))
    return _Release(
        dict(live.select("path", "label").iter_rows()),
        {child: dict(zip(parents, kinds, strict=True)) for child, parents, kinds in edges.iter_rows()},
        dict(members.group_by("title").agg(pl.col("concept").sort()).iter_rows()),
    )


def _replacements(earlier: Graph, later: Graph, gone: list[str]) -> dict[str, str]:
    """Map each merged concept's path to the label that it went into."""
    concepts = later.taxonomy.concepts
    declared = concepts.select("path", key="replaced_by").drop_nulls()
    found = carriers(earlier.taxonomy.concepts.filter(pl.col("path").is_in(gone)), later.taxonomy)
    pairs = pl.concat([found, declared]).join(concepts.select("key", "label"), on="key", maintain_order="left")
    return dict(pairs.select("path", "label").iter_rows())
