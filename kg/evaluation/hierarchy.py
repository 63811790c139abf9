"""Compare two hierarchies on the concepts that both have."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Set

from kg.evaluation.scores import Score

Edge = tuple[str, str]


def compare_hierarchies(found: Iterable[Edge], gold: Iterable[Edge], judged: Set[str]) -> tuple[Score, Score]:
    """Score direct edges and ancestor pairs, given as (child, parent), among the `judged` concepts.

    Paths run through other concepts, so one that only a single side has neither earns nor costs anything.

    >>> edges, ancestors = compare_hierarchies([("a", "x"), ("x", "c")], [("a", "b"), ("b", "c")], {"a", "b", "c"})
    >>> edges.f1, ancestors.f1
    (0.0, 0.5)
    """
    ours, theirs = projection(found, judged), projection(gold, judged)
    return Score.of(ours[0], theirs[0]), Score.of(ours[1], theirs[1])


def projection(edges: Iterable[Edge], judged: Set[str]) -> tuple[set[Edge], set[Edge]]:
    """The transitive reduction and the transitive closure of a hierarchy, restricted to the judged concepts."""
    parents: dict[str, set[str]] = defaultdict(set)
    for child, parent in edges:
        parents[child].add(parent)
    nearest = {concept: _reached(concept, parents, stops=judged) & judged for concept in judged}
    above = {concept: _reached(concept, nearest) for concept in judged}
    direct = {
        (concept, parent)
        for concept, near in nearest.items()
        for parent in near
        if not any(parent in above[other] for other in near)
    }
    return direct, {(concept, ancestor) for concept, ancestors in above.items() for ancestor in ancestors}


def _reached(start: str, parents: Mapping[str, Iterable[str]], stops: Container[str] = ()) -> set[str]:
    seen, waiting = {start}, [start]
    while waiting:
        for parent in parents.get(waiting.pop(), ()):
            if parent not in seen:
                seen.add(parent)
                if parent not in stops:
                    waiting.append(parent)
    return seen - {start}
