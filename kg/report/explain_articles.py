"""Why an article is a member of a class, or is not."""

from typing import Any

import polars as pl

from kg.classify.reasons import reason_for
from kg.graph import Graph
from kg.report.explain_paths import category_path
from kg.report.explanation import Explanation, scored, some

col = pl.col

_NEAREST = 3  # classes that rejected the article, best first, whose reasons are shown


def about_article(graph: Graph, title: str, concept: str | None = None) -> Explanation:
    """Explain an article's classes, or only its membership of one, given by its key."""
    label = dict(graph.taxonomy.concepts["key", "label"].iter_rows())
    verdicts = graph.classification.verdicts.filter(title=title).sort(~col("member"), -col("score"), "name")
    types = graph.membership.members.filter(~col("concept").str.starts_with("class/"), title=title)
    if concept and concept.startswith("class/"):
        verdicts = verdicts.filter(name=concept.removeprefix("class/"))
    elif concept:
        types = types.filter(concept=concept)
    details = _verdicts(graph, verdicts)
    if len(verdicts) and (concept or "class/").startswith("class/"):
        summary, score = _summary(verdicts), verdicts["score"][0]
    elif len(types):
        summary, score = f"a member of {', '.join(label[key] for key in types['concept'][:3])}", types["score"].max()
        summary += f" and {len(types) - 3} more." if len(types) > 3 else "."
    else:
        summary, score = f"not typed directly with {label[concept] if concept else 'any class'}.", None
    typed = [f"{label[key]}{scored(score)}: {why}" for key, score, why in types["concept", "score", "reason"].rows()]
    seen = next(graph.trail.articles.filter(title=title).iter_rows(named=True), {})
    details += _evidence(graph, title, seen) + some("Types", typed, lines=True)
    path, left_at = category_path(graph, seen.get("categories") or [])
    return Explanation("article", title, summary, score, tuple(details), path, left_at)


def _summary(verdicts: pl.DataFrame) -> str:
    if len(accepted := verdicts.filter("member")["name"]):
        return f"a member of {', '.join(accepted)}."
    return f"not a member of {verdicts['name'][0] if len(verdicts) == 1 else f'any of the {len(verdicts)} classes'}."


def _verdicts(graph: Graph, verdicts: pl.DataFrame) -> list[tuple[str, str]]:
    threshold = dict(graph.classification.classes["name", "threshold"].iter_rows())
    rows = []
    for name, title, score, member in verdicts["name", "title", "score", "member"].rows()[
        : int(verdicts["member"].sum()) + _NEAREST
    ]:
        needed = "" if threshold.get(name) is None else f"; a member needs {threshold[name]:.2f}"
        heading = "Score" if len(verdicts) == 1 else name
        rows.append((heading, f"{score:.2f}{needed}: {'accepted' if member else 'rejected'}."))
        rows.append((heading, reason_for(graph.classification, name, title) or ""))
    return rows


def _evidence(graph: Graph, title: str, seen: dict[str, Any]) -> list[tuple[str, str]]:
    sentence = seen.get("sentence") or next(iter(graph.articles.articles.filter(title=title)["sentence"]), None)
    facts = graph.articles.facts.filter(title=title).group_by("field", maintain_order=True).agg("text")
    examples = graph.classification.examples.filter(col("example") != title, title=title).unique("example")
    tags = graph.taxonomy.matches.filter(title=title).join(graph.taxonomy.concepts, left_on="concept", right_on="key")
    return [
        *some(
            "Example", [f'"{example}", matched by {how}' for example, how in sorted(examples["example", "how"].rows())]
        ),
        *some("Sentence", [sentence] if sentence else None),
        *some("Infobox", seen.get("infoboxes")),
        *some("Infobox", [f"{field} = {', '.join(filter(None, texts))}" for field, texts in facts.rows()]),
        *some("Listed in", seen.get("lists"), lines=True),
        *some("Categories", seen.get("categories")),
        *some("Tags", sorted(tags["label"])),
    ]


def about_example(graph: Graph, example: str) -> Explanation:
    """Explain an example that was not used."""
    rows = graph.classification.examples.filter(col("title").is_null(), example=example)
    candidates = rows["candidates"].explode().drop_nulls().unique(maintain_order=True).to_list()
    advice = "write the title that you mean" if candidates else "check its spelling"
    problem = "no one article" if candidates else "no article"
    return Explanation(
        "example", example, f"not used: it matches {problem}; {advice}.", None, tuple(some("Candidates", candidates))
    )
