"""Tell subclass, instance and topic edges apart.

Three logistic models answer three questions: does a category name a set of things; is a set a subset of its parent
set; is a category's one subject a member of its parent set? Every other edge is a topic edge.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import polars as pl

from kg.index.reader import Index
from kg.taxonomy.categories import features
from kg.taxonomy.categories.contents import describe_contents
from kg.taxonomy.categories.grammar import Grammar, grammar_of
from kg.taxonomy.categories.names import capitalisation, read_names
from kg.taxonomy.categories.nouns import look_up

Weights = dict[str, dict[str, float]]
QUESTIONS = {"set": features.SET, "subclass": features.SUBCLASS, "instance": features.INSTANCE}
_BATCH = 250_000  # edges whose features are in memory at a time

col = pl.col


@dataclass(frozen=True, eq=False)
class Evidence:
    nodes: pl.DataFrame
    """A row for each category: its parsed name, its contents and its context."""
    edges: pl.DataFrame
    """child, parent, and their rows in `nodes` as low and high."""
    grammar: Grammar


@cache
def shipped_weights() -> Weights:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))["weights"])


def gather_evidence(index: Index, names: pl.Series, edges: pl.DataFrame, articles: pl.DataFrame) -> Evidence:
    """Collect what is known of these categories and of the edges (child, parent) between them."""
    grammar = grammar_of(index.site.language)
    names = names.unique().sort()
    numbers = names.to_frame("name").with_row_index()
    edges = (
        edges.select("child", "parent")
        .filter(col("child") != col("parent"))
        .unique()
        .join(numbers.select(child="name", low="index"), on="child")
        .join(numbers.select(parent="name", high="index"), on="parent")
        .sort("low", "high")
    )
    capitals = capitalisation(index.categories().select("name").collect().to_series())
    nodes = describe_contents(index, read_names(names, grammar), articles)
    nouns = look_up({*nodes["head"].unique(), *nodes["qualifier"].unique()}, grammar.language)
    nodes = features.add_context(nodes, edges.select("low", "high"), capitals, nouns, grammar)
    return Evidence(nodes, features.compare_heads(nodes, edges, nouns), grammar)


def _chance(rows: pl.DataFrame, question: str, weights: Weights) -> pl.Series:
    terms = [weights[question][name] * col(name) for name in QUESTIONS[question]]
    odds = sum(terms[1:], terms[0])
    return features.values(rows, QUESTIONS[question]).select(1 / (1 + (-odds).exp())).to_series()


def judge(evidence: Evidence, weights: Weights | None = None) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the categories with `set` (a probability), and the edges as child, parent, kind, score and reason."""
    weights = weights or shipped_weights()
    nodes = evidence.nodes.with_columns(set=_chance(evidence.nodes, "set", weights))
    parts = []
    for start in range(0, max(len(evidence.edges), 1), _BATCH):
        edges = evidence.edges.slice(start, _BATCH)
        rows = features.edge_rows(nodes, edges)
        rows = rows.with_columns(
            parent_set=nodes["set"].gather(edges["high"]),
            parent_written=nodes["written"].gather(edges["high"]),
            subclass=_chance(rows, "subclass", weights),
            instance=_chance(rows, "instance", weights),
        )
        parts.append(_decide(rows, evidence.grammar))
    return nodes.drop("categories", "hypernyms", "called"), pl.concat(parts)


def _decide(rows: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    child_set, parent_set = col("set") > 0.5, col("parent_set") > 0.5
    subclass, instance = child_set & (col("subclass") > 0.5), ~child_set & (col("instance") > 0.5)
    same_head, same_kind = features.SUBCLASS["same head"], features.SUBCLASS["articles are the parent's kind"]
    defined, filed = (
        features.INSTANCE[f"main article is {how}"] for how in ("the parent's kind", "filed in the parent")
    )
    # Where names do not mark sets by a plural, an edge is judged only if a shared head or an article vouches for it.
    vouched = same_head | features.SUBCLASS["head ends with the parent's"] | same_kind | defined
    unsure = pl.lit(not grammar.plurals) & ~(parent_set & (subclass | instance) & vouched.fill_null(False))
    about = features.SUBCLASS["parent's head is a modifier"]
    cases = [
        (unsure, "broader", "The wiki files it there; neither names nor articles show in what sense.", ()),
        (~parent_set, "topic", "The parent names one subject, not a set of things.", ()),
        (subclass & same_head, "subclass", 'Both are sets with the head word "{}".', ("written",)),
        (subclass & same_kind, "subclass", 'Both are sets, and the articles of each say "{}".', ("usual",)),
        (subclass, "subclass", 'Both are sets, and "{}" seem a kind of "{}".', ("written", "parent_written")),
        (child_set & about, "topic", 'Its members are about "{}", not among them.', ("parent_written",)),
        (child_set, "topic", 'Both are sets, but "{}" seem no kind of "{}".', ("written", "parent_written")),
        (instance & defined, "instance", 'Its main article defines it as one of the "{}".', ("parent_written",)),
        (instance & filed, "instance", "It names one thing, whose article is filed in the parent too.", ()),
        (instance, "instance", 'It names one thing, and the parent is a set of "{}".', ("parent_written",)),
        (pl.lit(True), "topic", 'It names a subject, which seems not to be one of the "{}".', ("parent_written",)),
    ]  # fmt: skip
    kind = pl.coalesce(pl.when(holds).then(pl.lit(name)) for holds, name, _, _ in cases)
    reason = pl.coalesce(
        pl.when(holds).then(pl.format(text, *words) if words else pl.lit(text)) for holds, _, text, words in cases
    )
    as_subclass = col("parent_set") * col("set") * col("subclass")
    as_instance = col("parent_set") * (1 - col("set")) * col("instance")
    chances = {"subclass": as_subclass, "instance": as_instance, "topic": 1 - as_subclass - as_instance}
    score = pl.coalesce(*(pl.when(col("kind") == name).then(chance) for name, chance in chances.items()), 0.5)
    return rows.with_columns(kind=kind).select(
        child="name", parent="parent_name", kind="kind", score=score.round(2).clip(0.01, 0.99), reason=reason
    )
