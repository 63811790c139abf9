"""Why, or why not: the evidence about an article, a tag, a category or an edge, from a built graph alone."""

import os
from collections.abc import Iterator
from difflib import get_close_matches

import polars as pl

from kg.errors import InputError
from kg.export.stored import load_graph
from kg.graph import Graph
from kg.graph.lookup import loose
from kg.report.explain_articles import about_article, about_example
from kg.report.explain_concepts import about_concept, about_edge, about_left_out
from kg.report.explanation import Explanation
from kg.sources.titles import unqualified

col = pl.col

_CANDIDATES = 5_000  # names compared letter by letter when nothing matches
_MOST = 8  # things explained for one name


def explain(source: Graph | str | os.PathLike[str], name: str, other: str | None = None) -> list[Explanation]:
    """Explain everything of that name in a graph or an export folder.

    With `other`, explain the edge from `name` up to that concept, or the article's membership of that class.
    """
    graph = source if isinstance(source, Graph) else load_graph(os.fspath(source))
    names = _names(graph)
    found = _find(names, name)
    if other is None:
        return [explanation for kind, target, spelled in found for explanation in _about(graph, kind, target, spelled)]
    parents = [
        (kind, target) for kind, target, _ in _find(names.filter(col("kind").is_in(["concept", "left out"])), other)
    ]
    label = dict(graph.taxonomy.concepts["key", "label"].iter_rows())
    classes = [key for _, key in parents if key in graph.membership.classes["concept"]]
    articles = [about_article(graph, title, key) for kind, title, _ in found if kind == "article" for key in classes]
    edges = [
        about_edge(graph, (child, label.get(child, child)), (parent, label.get(parent, parent)))
        for kind, child, _ in found
        if kind in ("concept", "left out")
        for _, parent in parents
    ]
    return [*articles, *edges] or explain(graph, name)


def _about(graph: Graph, kind: str, target: str, spelled: str) -> Iterator[Explanation]:
    if kind == "article":
        yield about_article(graph, target)
    elif kind == "concept":
        yield about_concept(graph, target, spelled)
    elif kind == "example":
        yield about_example(graph, target)
    else:
        yield about_left_out(graph, target)


def _names(graph: Graph) -> pl.DataFrame:
    """name, kind, target: every name that can be asked about, and the title or key that it stands for."""
    taxonomy, examples, trail = graph.taxonomy, graph.classification.examples, graph.trail
    titles = [trail.articles["title"], graph.articles.articles["title"], graph.classification.verdicts["title"]]
    seen = [
        taxonomy.dropped.filter(col("kind") != "edge")["name"],
        trail.edges["child"],
        trail.edges["parent"],
        trail.articles["categories"].explode(),
    ]
    aliases = graph.articles.articles.select("title", "aliases").explode("aliases")
    kept = pl.concat([taxonomy.concepts["label"], taxonomy.labels["label"]]).implode()
    title, left_out = (pl.concat([part.alias("name") for part in parts]).unique() for parts in (titles, seen))
    tables = {
        "article": pl.concat(
            [
                title.to_frame().with_columns(target="name"),
                aliases.select(name="aliases", target="title"),
                examples.select(name="example", target="title"),
            ]
        ),
        "concept": pl.concat(
            [
                taxonomy.concepts.select(name="label", target="key"),
                taxonomy.labels.select(name="label", target="concept"),
            ]
        ),
        "left out": left_out.to_frame().filter(~col("name").is_in(kept)).with_columns(target="name"),
        "example": examples.filter(col("title").is_null()).select(name="example", target="example"),
    }
    return pl.concat(table.drop_nulls().with_columns(kind=pl.lit(kind)) for kind, table in tables.items())


def _find(names: pl.DataFrame, name: str) -> list[tuple[str, str, str]]:
    """Return kind, target and spelling of what has this name: exactly, or in another case, or without a qualifier."""
    folded = pl.select(loose(pl.lit(name))).item()
    prefix, _, rest = folded.partition(":")
    tests = [
        (col("name") == name) | ((col("target") == name) & (col("kind") == "concept")),
        loose(col("name")) == folded,
        (loose(col("name")) == rest.strip()) & (col("kind") != "article") & (prefix == "category"),
        loose(unqualified(col("name"))) == folded,
    ]
    for test in tests:
        if len(found := names.filter(test)):
            found = found.unique(["kind", "target"], keep="first", maintain_order=True).sort("kind", "target")
            return list(found["kind", "target", "name"].head(_MOST).iter_rows())
    raise InputError(f"The export knows nothing called {name!r}; {_remedy(names, folded)}")


def _remedy(names: pl.DataFrame, folded: str) -> str:
    pieces = sorted({folded[start : start + 3] for start in range(max(len(folded) - 2, 1))})[:100]
    likely = (
        names.select(col("name").unique())
        .with_columns(folded=loose(col("name")))
        .with_columns(shared=col("folded").str.find_many(pieces, overlapping=True).list.len())
        .sort(-(col("shared") / (col("folded").str.len_chars() + len(folded))), "name")
        .head(_CANDIDATES)
    )
    spelled = dict(likely["folded", "name"].reverse().iter_rows())
    near = get_close_matches(folded, spelled) or [name for name in reversed(spelled) if folded and folded in name][:3]
    if near:
        return f"did you mean {' or '.join(repr(spelled[name]) for name in near)}?"
    return "give the name of an article, a tag or a category that was in the build's scope."
