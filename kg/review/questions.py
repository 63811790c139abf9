"""Choose the questions whose answers would teach a build most."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import polars as pl

from kg.graph import Graph
from kg.sources.corrections import Correction

Kind = Literal["member", "broader"]

_EDGE_SHARE = 0.2  # an answer on an edge mends that edge alone, while one on a member retrains its class
_SURE_EDGE = 0.9
_LEAST_DOUBT = 0.01


@dataclass(frozen=True)
class Question:
    """Is `subject` a member of the class `object`; or does the concept `subject` belong under `object`?"""

    kind: Kind
    subject: str
    object: str
    score: float | None = None
    about: str = ""
    reason: str = ""

    @property
    def text(self) -> str:
        if self.kind == "member":
            return f"Is {self.subject!r} a member of {self.object!r}?"
        return f"Does {self.subject!r} belong under {self.object!r}?"

    def answered(self, yes: bool) -> Correction:
        action: dict[Kind, Literal["not-member", "not-broader"]] = {"member": "not-member", "broader": "not-broader"}
        return Correction(self.kind if yes else action[self.kind], self.subject, self.object)


def choose_questions(
    graph: Graph, corrections: Sequence[Correction], count: int, *, only: Kind | None = None
) -> list[Question]:
    """Return up to `count` questions that the corrections do not yet answer: on members first, then on edges."""
    answered = pl.DataFrame(
        [(row.action.removeprefix("not-"), row.subject, row.object) for row in corrections],
        schema=dict.fromkeys(("kind", "subject", "object"), pl.String),
        orient="row",
    )
    members = _members(graph, answered).head(0 if only == "broader" else count)
    edges = _edges(graph, answered).head(0 if only == "member" else max(int(count * _EDGE_SHARE), count - len(members)))
    rows = [*members.head(count - len(edges)).iter_rows(named=True), *edges.iter_rows(named=True)]
    return [Question(**row) for row in rows]


def _members(graph: Graph, answered: pl.DataFrame) -> pl.DataFrame:
    """Doubtful articles, each standing for the many that owe their score to the same feature.

    A group gets questions in proportion to the square root of its doubt, and the classes take turns.
    """
    doubt, group = pl.col("doubt"), ("object", "cue")
    turn = pl.int_range(1, pl.len() + 1)
    return (
        graph.classification.verdicts.filter(pl.col("given").is_null(), pl.col("cue").is_not_null())
        .select("score", "reason", "cue", kind=pl.lit("member"), subject="title", object="name")
        .join(answered, on=answered.columns, how="anti")
        .with_columns(doubt=(pl.col("score") * (1 - pl.col("score"))).clip(_LEAST_DOUBT * pl.col("score")))
        .filter(doubt > 0)
        .sort(-doubt, "subject", "object")
        .with_columns(worth=(doubt * doubt.sum().over(group).sqrt() / turn.over(group)).round(9))
        .sort(-pl.col("worth"), "subject", "object")
        .with_columns(turn=turn.over("object"))
        .join(graph.trail.articles.select(subject="title", about="sentence"), on="subject", how="left")
        .sort("turn", "object")
        .select("kind", "subject", "object", "score", pl.col("about").fill_null(""), "reason")
    )


def _edges(graph: Graph, answered: pl.DataFrame) -> pl.DataFrame:
    """The edges with the lowest scores, first those with most hanging from them."""
    taxonomy = graph.taxonomy
    concepts = taxonomy.concepts.filter(~pl.col("deprecated").fill_null(False), pl.col("origin") != "group")
    # A label that two concepts share would leave the saved answer ambiguous.
    concepts = concepts.with_columns(label=pl.when(pl.col("label").is_unique()).then("label").otherwise("key"))
    children = taxonomy.edges.group_by(child="parent").agg(children=pl.len())
    weight = (2 + pl.col("size").fill_null(0)).log() + (1 + pl.col("children").fill_null(0)).log()
    return (
        taxonomy.edges.filter(pl.col("score") < _SURE_EDGE)
        .join(concepts.select("size", child="key", subject="label", about="definition"), on="child")
        .join(concepts.select(parent="key", object="label"), on="parent")
        .join(children, on="child", how="left")
        .with_columns(kind=pl.lit("broader"))
        .join(answered, on=answered.columns, how="anti")
        .sort(((pl.col("score") - 1) * weight).round(9), "subject", "object")
        .select("kind", "subject", "object", "score", pl.col("about", "reason").fill_null(""))
    )
