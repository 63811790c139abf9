"""Why a tag or category is a concept, was merged or was left out, and why an edge is there or is not."""

import polars as pl

from kg.graph import Graph
from kg.report.explain_paths import category_path
from kg.report.explanation import Explanation, scored, some

col = pl.col

Named = tuple[str, str]
"""A concept's key and label. What was left out has its name for both."""

_ORIGINS = {
    "class": "a class that you named",
    "list": "a subclass made from a list page",
    "hypernym": "a subclass made from its members' first sentences",
    "infobox": "a subclass made from an infobox value",
    "group": "made up to hold other concepts",
}


def about_concept(graph: Graph, key: str, asked: str) -> Explanation:
    """Explain a concept that was asked about by one of its labels."""
    taxonomy = graph.taxonomy
    label = dict(taxonomy.concepts["key", "label"].iter_rows())
    concept = taxonomy.concepts.row(by_predicate=col("key") == key, named=True)
    name, origin = concept["label"], concept["origin"] or "concept"
    summary = _ORIGINS.get(origin, "kept as a concept")
    if concept["size"]:
        unit = "document" if origin == "tag" else "article"
        summary += f", with {concept['size']:,} {unit}{'' if concept['size'] == 1 else 's'}"
    if concept["deprecated"]:
        heir = label.get(concept["replaced_by"])
        summary = "retired: an earlier release had it" + (f', and "{heir}" replaces it' if heir else "")
    if asked != name:
        summary = f'merged into "{name}", or another name for it; that is {summary}'

    parents = taxonomy.edges.filter(child=key)["parent", "kind", "score", "reason"].rows()
    removed = taxonomy.dropped.filter(kind="edge", name=name)["other", "score", "reason"].rows()
    related = taxonomy.related.filter((col("concept") == key) | (col("other") == key))
    matches = taxonomy.matches.filter(concept=key)["title", "score", "reason"].rows()
    articles = [f"{title}{scored(score)}: {why}" for title, score, why in matches] or [concept["article"]]
    classes = graph.classification.classes.filter("class/" + col("name") == key)
    members = graph.membership.members.filter(concept=key).sort(-col("score"), "title")["title"]
    details = [
        *some(
            "Left out" if concept["deprecated"] else "Merged",
            taxonomy.dropped.filter(col("kind") != "edge", name=asked)["reason"].drop_nulls().to_list(),
        ),
        *some("Other labels", taxonomy.labels.filter(concept=key)["label"].to_list()),
        *some("Article", list(filter(None, articles))),
        *some("Estimate", classes["estimate"].drop_nulls().to_list()),
        *some(
            "Parents",
            [f"{label[up]}{scored(score, kind)}: {why or ''}" for up, kind, score, why in parents],
            lines=True,
        ),
        *some("Parents", [] if parents or concept["deprecated"] else ["None."]),
        *some("Collection", taxonomy.collections.filter(concept=key)["label"].to_list()),
        *some("Edges left out", [f"{up}{scored(score)}: {why}" for up, score, why in removed], lines=True),
        *some("Children", sorted(label[child] for child in taxonomy.edges.filter(parent=key)["child"])),
        *some(
            "Related",
            sorted(label[one if other == key else other] for one, other in related["concept", "other"].rows()),
        ),
        *some("Members", members.to_list()),
    ]
    path, left_at = category_path(graph, [key.partition("/")[2]]) if origin == "category" else ((), None)
    path = path if len(path) > 1 else ()
    score = max((score for _, _, score, _ in parents if score is not None), default=None)
    return Explanation(origin, asked, f"{summary}.", score, tuple(details), path, left_at)


def about_left_out(graph: Graph, name: str) -> Explanation:
    """Explain a tag or category that is no concept."""
    filed = graph.trail.articles.filter(col("categories").list.contains(name))["title"]
    parents = graph.trail.edges.filter(child=name)["parent", "kind", "score", "reason"].rows()
    path, left_at = category_path(graph, [name])
    in_scope = path or not graph.scheme.roots
    why = "None of its articles is a member." if in_scope else "It is outside the scope that the roots and depth set."
    logged = graph.taxonomy.dropped.filter(col("kind") != "edge", name=name)["kind", "score", "reason"].rows()
    kind, score, why = logged[0] if logged else ("category", None, why)
    details = [
        *some("Filed under", [f"{up}{scored(score, kind)}: {why}" for up, kind, score, why in parents], lines=True),
        *some("Articles", filed.to_list() if kind == "category" else None),
    ]
    return Explanation(kind, name, f"left out. {why}", score, tuple(details), path, left_at)


def about_edge(graph: Graph, child: Named, parent: Named) -> Explanation:
    """Explain the edge from one concept up to another, or its absence."""
    taxonomy = graph.taxonomy
    (low, low_name), (high, high_name) = child, parent
    kept = taxonomy.edges.filter(child=low, parent=high)["kind", "score", "reason"].rows()
    removed = taxonomy.dropped.filter(kind="edge", name=low_name, other=high_name)["score", "reason"].rows()
    filed = graph.trail.edges.filter(child=low_name, parent=high_name)["kind", "score", "reason"].rows()
    pair = col("concept").is_in([low, high]) & col("other").is_in([low, high])
    similar = taxonomy.similar.filter(pair)["score", "documents", "text"].head(1).rows()
    up, down = ([], []) if kept else (_chain(graph, low, high), _chain(graph, high, low))
    score = None
    if kept:
        kind, score, why = kept[0]
        summary = f"kept{scored(score, kind)}. {why or ''}"
    elif removed:
        score, why = removed[0]
        summary = f"left out{scored(score)}. {why}"
    elif gone := [name for key, name in (child, parent) if key not in taxonomy.concepts["key"]]:
        summary = f'no edge: "{gone[0]}" is not a concept; explain it alone to see why.'
    elif low == high:
        summary = "no edge: both are names of one concept."
    elif up or down:
        summary = "no edge, but a path leads there." if up else "no edge: the hierarchy runs the other way."
    else:
        summary = "no edge, and no path. To add one, put a `broader` row in your corrections."
    details = [
        *some("Path", [" > ".join(reversed(chain)) for chain in (up, down) if chain]),
        *some("In the wiki", [f"Filed there{scored(score, kind)}. {why}" for kind, score, why in filed if not kept]),
        *some(
            "Similarity",
            [f"{both:.2f}: documents {documents or 0:.2f}, text {text or 0:.2f}" for both, documents, text in similar],
        ),
        *some("Related", ["Yes."] if len(taxonomy.related.filter(pair)) else None),
    ]
    return Explanation("edge", f"{low_name} -> {high_name}", summary.strip(), score, tuple(details))


def _chain(graph: Graph, low: str, high: str) -> list[str]:
    """Return the labels on a shortest path up from one concept to another; none if there is no path."""
    chains, frontier = {low: [low]}, [low]
    while frontier and high not in chains:
        steps = graph.taxonomy.edges.filter(col("child").is_in(frontier))["child", "parent"].rows()
        fresh = {parent: [*chains[child], parent] for child, parent in steps if parent not in chains}
        chains.update(fresh)
        frontier = list(fresh)
    keys = chains.get(high, []) if low != high else []
    label = dict(graph.taxonomy.concepts.filter(col("key").is_in(keys))["key", "label"].iter_rows())
    return [label[key] for key in keys]
