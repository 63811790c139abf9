"""The way from a root down to a category, and the step at which it leaves the class."""

import heapq
from collections import defaultdict
from collections.abc import Sequence

import polars as pl

from kg.graph import Graph
from kg.index.scope import walk
from kg.report.explanation import Step

col = pl.col

_OFF_CLASS = ("instance", "topic")


def category_path(graph: Graph, categories: Sequence[str]) -> tuple[tuple[Step, ...], str | None]:
    """Return the path to one of these categories that keeps longest to the class, and where it leaves the class.

    It starts at a root; or without roots, at the topmost category of a class, or else at a category with no parent.
    """
    edges = graph.trail.edges
    above = walk(edges.select(child="parent", parent="child"), categories, len(edges))["name"]
    # Membership and corrections can overrule the kind that the names suggested.
    final = graph.taxonomy.edges.filter(col("child").is_in(("category/" + above).implode()))
    stated = {(child, parent): kind for child, parent, kind in final["child", "parent", "kind"].iter_rows()}
    parents: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for child, parent, kind in edges.filter(col("child").is_in(above.implode()))["child", "parent", "kind"].iter_rows():
        parents[child].append((parent, stated.get((f"category/{child}", f"category/{parent}"), kind)))
    labels = pl.concat([graph.taxonomy.concepts["label"], graph.taxonomy.labels["label"]])
    kept = set(above.filter(above.is_in(labels.implode())))
    starts = set(graph.scheme.roots)
    if not starts and len(graph.classification.classes):
        starts = {name for name in kept if not any(parent in kept for parent, _ in parents[name])}
    starts = starts or {name for name in above if not parents[name]}

    # Dijkstra's search upward: fewest steps off the class, then fewest pruned categories, then fewest steps.
    queue: list[tuple[int, int, int, str, tuple[tuple[str, str], ...]]]
    queue = sorted((0, int(name not in kept), 0, name, ()) for name in categories)
    done = set()
    while queue:
        off, pruned, length, name, below = heapq.heappop(queue)
        if name in starts and (below or name in kept or graph.scheme.roots):
            path = (Step(name, None), *(Step(*step) for step in below))
            return path, _left_at(path, kept) if graph.scheme.roots or len(graph.classification.classes) else None
        if name not in done:
            done.add(name)
            for parent, kind in parents[name]:
                cost = (off + (kind in _OFF_CLASS), pruned + (parent not in kept), length + 1)
                heapq.heappush(queue, (*cost, parent, ((name, kind), *below)))
    return (), None


def _left_at(path: Sequence[Step], kept: set[str]) -> str | None:
    """The first step off the class, counted from the first kept category; else the first after the last kept one."""
    places = [place for place, step in enumerate(path) if step.category in kept]
    first, last = (places[0], places[-1]) if places else (0, len(path))
    steps = [step for step in path[first + 1 :] if step.edge in _OFF_CLASS] or path[last + 1 :]
    return steps[0].category if steps else None
