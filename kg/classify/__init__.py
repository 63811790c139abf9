"""From a few examples to every member of their classes."""

import logging
from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl

from kg.classify import default, summary
from kg.classify.features import Mask, Signals
from kg.classify.labels import Labels, Outcome
from kg.classify.matching import Match, labels_from, match_examples, match_table, report
from kg.classify.names import find_candidates
from kg.classify.signals import Space
from kg.classify.space_cache import space_of
from kg.classify.suggest import Suggestion, advise, suggest_for_titles
from kg.errors import InputError
from kg.graph.classification import Classification
from kg.index.reader import Index
from kg.index.scope import Scope
from kg.settings import Settings
from kg.sources.examples import Example

_BACKGROUND = 15_000

log = logging.getLogger(__name__)


def classify(index: Index, scope: Scope, examples: Sequence[Example], settings: Settings) -> Classification:
    """Give a verdict on each class for every article in scope, and for every example wherever it is."""
    signals, space, matches = _match(index, scope, examples)
    inside = signals.titles.is_in(scope.articles["title"].implode()).to_numpy()
    eligible = inside & signals.pages["thing"].to_numpy()
    classes = labels_from(matches, signals)

    if settings.method == "paper":
        from kg.classify import paper

        eligible &= settings.classify.stubs | ~signals.pages["stub"].to_numpy()
        outcomes = paper.learn(signals, eligible, classes, settings)
    else:
        outcomes = default.learn(space, eligible, classes, settings)
    result = Classification(
        examples=match_table(matches), nouns=summary.nouns(index, scope.articles["title"] if scope.roots else None)
    )
    for labels, outcome in zip(classes, outcomes, strict=True):
        result += _tables(labels, outcome, _verdicts(signals, inside, eligible, labels, outcome))
    seeds = np.unique(np.concatenate([labels.rows[labels.member & ~labels.corrected] for labels in classes]))
    advise(index, scope, signals.titles.gather(seeds), result.verdicts.filter("member")["title"].unique())
    return result + Classification(
        depths=summary.depths(scope, result.verdicts),
        relevance=summary.relevance(index, scope, result.verdicts, settings.wiki.depth),
    )


def match_names(index: Index, names: Iterable[str], class_name: str = "") -> pl.DataFrame:
    """Match the names of one class's members to articles. The result has the columns of `Classification.examples`."""
    examples = [Example(name, class_name, place=f"name {number}") for number, name in enumerate(names, 1)]
    return match_table(_match(index, None, list({example.name: example for example in examples}.values()))[2])


def suggest_scope(index: Index, names: Iterable[str]) -> Suggestion | None:
    """Suggest root categories and a depth for the members so named. None if no category reaches two of them."""
    return suggest_for_titles(index, match_names(index, names)["title"].drop_nulls().unique())


def too_large(index: Index, scope: Scope, examples: Sequence[Example], limit: int) -> InputError:
    """Refuse a scope, and name one that fits the examples if there is one."""
    seeds = [example.name for example in examples if example.member]
    found = suggest_scope(index, seeds) if seeds else None
    remedy = "lower --depth" if scope.roots else "give --root"
    if found and found.articles <= limit:
        reach = len(found.missed)
        remedy = (
            f"try {found.flags()} ({found.articles:,} articles{f', without {reach} of the seeds' if reach else ''})"
        )
    return InputError(
        f"The scope has {scope.articles.height:,} articles, over the limit of {limit:,}; {remedy}, "
        "or raise wiki.max_articles if you have the memory."
    )


def _sample(index: Index) -> pl.Series:
    """Enough articles to tell common words from rare ones, when names are matched without a scope."""
    titles = index.articles().select("title").collect().to_series()
    return titles.gather_every(len(titles) // _BACKGROUND + 1)


def _match(index: Index, scope: Scope | None, examples: Sequence[Example]) -> tuple[Signals, Space, list[Match]]:
    candidates = find_candidates(index, (example.name for example in examples))
    around = _sample(index) if scope is None else scope.articles["title"] if scope.roots else None
    signals = Signals(index, None if around is None else pl.concat([around, candidates["title"]]).unique())
    space = space_of(signals)
    matches = match_examples(examples, candidates, signals, space)
    report(matches)
    return signals, space, matches


def _verdicts(signals: Signals, inside: Mask, eligible: Mask, labels: Labels, outcome: Outcome) -> pl.DataFrame:
    """Lay the user's own labels over the method's scores."""
    given = pl.DataFrame({"row": labels.rows, "given": labels.member, "corrected": labels.corrected})
    said = pl.format(
        "{} as {}.",
        pl.when("corrected").then(pl.lit("Marked in your corrections")).otherwise(pl.lit("Given in your examples")),
        pl.when("given").then(pl.lit("a member")).otherwise(pl.lit("no member")),
    )
    reason = (
        pl.when(pl.col("given").is_not_null())
        .then(said)
        .when(~pl.col("thing"))
        .then(pl.lit("Lists and disambiguation pages are never members."))
        .when(~pl.col("eligible"))
        .then(pl.lit("The paper method leaves stubs out."))
        .otherwise("reason")
    )
    score = pl.coalesce(pl.col("given").cast(pl.Float64), pl.when("eligible").then("score"), 0).round(3)
    return (
        signals.pages.with_columns(
            row=pl.int_range(pl.len()), inside=inside, eligible=eligible, score=outcome.scores.astype(np.float64)
        )
        .join(given, on="row", how="left")
        .join(outcome.reasons.cast({"row": pl.Int64}), on="row", how="left")
        .filter(pl.col("inside") | pl.col("given").is_not_null())
        .select("title", "given", "cue", score=score, member=score >= outcome.threshold, reason=reason)
        .sort("title")
    )


def _tables(labels: Labels, outcome: Outcome, verdicts: pl.DataFrame) -> Classification:
    members, judged = verdicts["member"].sum(), verdicts.height
    log.info(
        "%s: %s members among %s articles. %s", labels.name, f"{members:,}", f"{judged:,}", outcome.estimate.sentence
    )
    name = pl.lit(labels.name).alias("name")
    return Classification(
        classes=pl.DataFrame([{"name": labels.name, "threshold": outcome.threshold, **outcome.estimate.columns()}]),
        verdicts=verdicts.with_columns(name),
        indicators=outcome.indicators.select(name, "signal", "feature", "weight"),
        trees=outcome.tree.with_columns(name) if outcome.tree.height else outcome.tree,
    )
