"""From a few examples to every member of their classes."""

import logging
from collections.abc import Sequence

import numpy as np
import polars as pl

from kg.classify import default, summary
from kg.classify.features import Mask, Signals
from kg.classify.labels import Labels, Outcome
from kg.classify.matching import labels_from, match_examples, match_table, report
from kg.classify.names import find_candidates
from kg.classify.signals import default_features
from kg.classify.suggest import advise
from kg.graph.classification import Classification
from kg.index.reader import Index
from kg.index.scope import Scope
from kg.settings import Settings
from kg.sources.examples import Example

log = logging.getLogger(__name__)


def classify(index: Index, scope: Scope, examples: Sequence[Example], settings: Settings) -> Classification:
    """Give a verdict on each class for every article in scope, and for every example wherever it is."""
    candidates = find_candidates(index, (example.name for example in examples))
    titles = pl.concat([scope.articles["title"], candidates["title"]]).unique() if scope.roots else None
    signals = Signals(index, titles)
    inside = signals.titles.is_in(scope.articles["title"].implode()).to_numpy()
    eligible = inside & signals.pages["thing"].to_numpy()

    features = default_features(signals)
    matches = match_examples(examples, candidates, signals, features)
    report(matches)
    classes = labels_from(matches, signals)
    seeds = np.unique(np.concatenate([labels.rows[labels.member & ~labels.corrected] for labels in classes]))
    advise(index, scope, signals.titles.gather(seeds))

    if settings.method == "paper":
        from kg.classify import paper

        eligible &= settings.classify.stubs | ~signals.pages["stub"].to_numpy()
        outcomes = paper.learn(signals, eligible, classes, settings)
    else:
        outcomes = default.learn(features, eligible, classes, settings)
    result = Classification(examples=match_table(matches), nouns=summary.nouns(index, titles))
    for labels, outcome in zip(classes, outcomes, strict=True):
        result += _tables(labels, outcome, _verdicts(signals, inside, eligible, labels, outcome))
    return result + Classification(
        depths=summary.depths(scope, result.verdicts),
        relevance=summary.relevance(index, scope, result.verdicts, settings.wiki.depth),
    )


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
        indicators=outcome.indicators.with_columns(name),
        trees=outcome.tree.with_columns(name) if outcome.tree.height else outcome.tree,
    )
