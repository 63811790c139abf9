"""The hierarchy as lines of text."""

from collections.abc import Iterator
from difflib import get_close_matches

import polars as pl

from kg.errors import InputError
from kg.graph import Graph
from kg.graph.lookup import loose
from kg.report.outline import Outline

Node = int | str
"""A concept's number, or a collection's label."""

_BRANCHES = {False: ("├── ", "│   "), True: ("└── ", "    ")}
_PLAIN_BRANCHES = {False: ("|-- ", "|   "), True: ("`-- ", "    ")}


def tree_lines(
    graph: Graph, concept: str | None = None, *, depth: int | None = None, plain: bool = False
) -> Iterator[str]:
    """Draw the scheme, or what is under one concept or collection, down to `depth` levels; in ASCII if `plain`.

    A concept with several parents has its children drawn once, at its first place among the nearest to the top.
    """
    outline = Outline(graph)
    below: dict[Node, list[Node]] = {node: list(under) for node, under in outline.children.items()}
    below.update((label, list(under)) for label, under in outline.collections.items())
    names = _names(outline)
    if concept is None:
        yield _printable(pl.Series([graph.scheme.title])).item()
        yield from _drawn([*outline.tops, *outline.collections], below, names, depth, plain)
        return
    for node in _named(outline, concept):
        yield names[node]
        yield from _drawn(below.get(node, []), below, names, depth, plain)


def _drawn(
    first: list[Node], below: dict[Node, list[Node]], names: dict[Node, str], depth: int | None, plain: bool
) -> Iterator[str]:
    levels = dict.fromkeys(first, 1)
    queue = list(first)
    for node in queue:
        fresh = [child for child in below.get(node, ()) if child not in levels]
        levels.update(dict.fromkeys(fresh, levels[node] + 1))
        queue += fresh

    def steps(nodes: list[Node], indent: str, level: int) -> list[tuple[Node, str, int, bool]]:
        return [(node, indent, level, node == nodes[-1]) for node in reversed(nodes)]

    stack, opened = steps(first, "", 1), set()
    while stack:
        node, indent, level, last = stack.pop()
        branch, gap = (_PLAIN_BRANCHES if plain else _BRANCHES)[last]
        children, note = below.get(node, []), ""
        if children and level == depth:
            note = f" [+{len(children):,}]"
        elif children and (node in opened or level > levels[node]):
            note = f" [+{len(children):,}, shown {'above' if node in opened else 'below'}]"
        else:
            opened.add(node)
            stack += steps(children, indent + gap, level + 1)
        yield indent + branch + names[node] + note


def _names(outline: Outline) -> dict[Node, str]:
    concepts = outline.concepts
    labels = dict(zip(concepts["key"], _printable(concepts["label"]), strict=True))
    names: dict[Node, str] = {}
    for n, key, size, deprecated, heir in concepts.select("n", "key", "size", "deprecated", "replaced_by").iter_rows():
        note = f" [deprecated{f', replaced by {labels[heir]}' if heir in labels else ''}]" if deprecated else ""
        names[n] = labels[key] + (f" ({size:,})" if size else "") + note
    shown = _printable(pl.Series(list(outline.collections), dtype=pl.String))
    names.update((label, f"{text} [collection]") for label, text in zip(outline.collections, shown, strict=True))
    return names


def _printable(texts: pl.Series) -> pl.Series:
    """A terminal would obey control characters."""
    return texts.str.replace_all(r"\p{Cc}", "\ufffd")


def _named(outline: Outline, name: str) -> list[Node]:
    """Find by label, IRI or key; failing that by any label or a collection's, in any case."""
    concepts, folded = outline.concepts, pl.select(loose(pl.lit(name))).item()
    labels = pl.concat_list("label", "alt", "hidden").list.eval(loose(pl.element()))
    exact = concepts.filter(pl.any_horizontal(pl.col("label", "iri", "key") == name))
    found: list[Node] = (exact if exact.height else concepts.filter(labels.list.contains(folded)))["n"].to_list()
    found += [label for label in outline.collections if label.lower() in (folded, name.lower())]
    if found:
        return found
    close = get_close_matches(name, [*concepts["label"].unique(), *outline.collections])
    remedy = f"did you mean {' or '.join(map(repr, close))}?" if close else "leave the name out to see them all."
    raise InputError(f"No concept or collection is called {name!r}; {remedy}")
