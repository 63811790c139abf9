"""The published baseline: the best binary features by mutual information, SMOTE, and one decision tree.

Heinz, Lämmel and Acher, "Discovering Indicators for Classifying Wikipedia Articles in a Domain", SEKE 2019.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from imblearn.over_sampling import SMOTE
from sklearn.feature_selection import mutual_info_classif
from sklearn.tree import DecisionTreeClassifier

from kg.classify.estimates import from_held_out
from kg.classify.features import Features, Mask, Matrix, Rows, Signals, join
from kg.classify.labels import Labels, Outcome
from kg.classify.reasons import phrase
from kg.errors import InputError
from kg.settings import Settings

_FOLDS = 5
_LEAF = -1  # scikit-learn's child of a leaf
_MAJORITY = 0.5


def learn(signals: Signals, eligible: Mask, classes: Sequence[Labels], settings: Settings) -> Iterator[Outcome]:
    """Grow a tree for each class."""
    features = paper_features(signals, settings.classify.min_articles)
    for labels in classes:
        yield learn_class(features, eligible, labels, settings)


def paper_features(signals: Signals, min_articles: int) -> Features:
    blocks = {
        "infobox": signals.infoboxes(),
        "title word": signals.qualifiers(),
        "lemma": signals.lemmas(),
        "hypernym": signals.hypernyms("head", instances_only=True),
        "list": signals.lists(),
    }
    features = join({signal: block.frequent(min_articles) for signal, block in blocks.items()})
    if features.columns.is_empty():
        raise InputError(
            f"No feature occurs in {min_articles} articles in scope, which --method paper needs; "
            "widen the scope or lower classify.min_articles."
        )
    return features


def learn_class(features: Features, eligible: Mask, given: Labels, settings: Settings) -> Outcome:
    labels = _with_negatives(given, eligible, settings)
    chosen, tree = _grow(features.matrix, labels, settings)
    values = features.matrix[:, chosen].toarray()
    columns = features.columns[chosen]
    phrases = columns.select(phrase()).to_series().to_list()
    threshold = settings.classify.threshold or _MAJORITY + 1e-4  # an evenly split leaf says no
    paths = pl.Series(_paths(tree, phrases)).gather(tree.apply(values))
    reasons = pl.DataFrame({"reason": paths, "cue": paths}).with_row_index("row")

    fold, accepted = labels.folds(_FOLDS, settings.seed), np.zeros(len(labels.rows), bool)
    for held_out in (fold == number for number in range(_FOLDS)):
        if held_out.any() and len(set((rest := labels.without(held_out)).member)) == 2:
            kept, other = _grow(features.matrix, rest, settings)
            accepted[held_out] = other.predict_proba(features.matrix[labels.rows[held_out]][:, kept])[:, 1] >= threshold
    scores = tree.predict_proba(values)[:, 1]
    own = ~labels.corrected
    return Outcome(
        scores=scores,
        threshold=threshold,
        reasons=reasons,
        estimate=from_held_out(
            labels.member[own], accepted[own], sampled=given.is_sample(float((scores >= threshold).mean()))
        ),
        indicators=_indicators(tree, columns, values[labels.rows], labels.member),
        tree=_nodes(tree, phrases, values[labels.rows], labels.member),
    )


def _with_negatives(labels: Labels, eligible: Mask, settings: Settings) -> Labels:
    """Given seeds alone, take random articles in scope as non-members. They count in no estimate."""
    if (~labels.member & ~labels.corrected).any():
        return labels
    others = np.setdiff1d(np.flatnonzero(eligible), labels.rows)
    drawn = np.random.default_rng(settings.seed).permutation(others)[: settings.classify.negatives]
    if not len(drawn) and labels.member.all():
        raise InputError(
            f"Every article in scope is an example of {labels.name!r}, so --method paper has no negatives; "
            "widen the scope."
        )
    return Labels(
        labels.name,
        np.concatenate([labels.rows, drawn]),
        np.pad(labels.member, (0, len(drawn))),
        np.pad(labels.corrected, (0, len(drawn)), constant_values=True),
    )


def _grow(matrix: Matrix, labels: Labels, settings: Settings) -> tuple[Rows, DecisionTreeClassifier]:
    options, training, member = settings.classify, matrix[labels.rows], labels.member
    chosen = most_informative(training, member, options.features)
    values = training[:, chosen].toarray()
    if neighbors := min(options.smote_neighbors, int(min(member.sum(), (~member).sum())) - 1):
        values, member = SMOTE(k_neighbors=neighbors, random_state=settings.seed).fit_resample(values, member)
    return chosen, DecisionTreeClassifier(max_depth=options.tree_depth, random_state=settings.seed).fit(values, member)


def most_informative(training: Matrix, member: Mask, count: int) -> Rows:
    """Features with the same counts among members and others carry the same information, so one stands for all."""
    counts = np.stack([training[member].sum(axis=0), training[~member].sum(axis=0)], axis=1)
    _, first, same = np.unique(counts, axis=0, return_index=True, return_inverse=True)
    information = mutual_info_classif(training[:, first].astype(np.int8), member, discrete_features=True)[same]
    return np.argsort(-information.round(12), kind="stable")[:count]


def _paths(tree: DecisionTreeClassifier, phrases: list[str]) -> list[str]:
    """The tests that lead to each node. A parent is always numbered before its children."""
    nodes = tree.tree_
    tests: list[tuple[tuple[str, ...], tuple[str, ...]]] = [((), ())] * nodes.node_count
    for node in np.flatnonzero(nodes.children_left != _LEAF):
        (present, absent), tested = tests[node], phrases[nodes.feature[node]]
        tests[nodes.children_left[node]] = present, (*absent, tested)
        tests[nodes.children_right[node]] = (*present, tested), absent
    return [
        " ".join(
            f"{verb} {', '.join(dict.fromkeys(side))}."
            for verb, side in zip(("Has", "Lacks"), sides, strict=True)
            if side
        )
        or "The tree has no test."
        for sides in tests
    ]


def _indicators(tree: DecisionTreeClassifier, columns: pl.DataFrame, values: Matrix, member: Mask) -> pl.DataFrame:
    """The features that the tree tests, by importance; negative where members have the feature less often."""
    sign = np.where(values[member].mean(axis=0) >= values[~member].mean(axis=0), 1, -1)
    weighted = columns.with_columns(weight=(sign * tree.feature_importances_).round(4))
    tested = np.unique(tree.tree_.feature[tree.tree_.children_left != _LEAF])
    return weighted[tested].sort("weight", descending=True, maintain_order=True)


def _nodes(tree: DecisionTreeClassifier, phrases: list[str], values: Matrix, member: Mask) -> pl.DataFrame:
    """The tree as a table, counting real training articles and not SMOTE's."""
    nodes, visits = tree.tree_, tree.decision_path(values).T
    return pl.DataFrame(
        {
            "node": np.arange(nodes.node_count),
            "feature": [phrases[feature] if feature >= 0 else None for feature in nodes.feature],
            "absent": pl.Series(nodes.children_left).replace(_LEAF, None),
            "present": pl.Series(nodes.children_right).replace(_LEAF, None),
            "members": visits @ member.astype(np.int64),
            "score": nodes.value[:, 0, 1].round(3),
            "others": visits @ (~member).astype(np.int64),
        },
        schema_overrides={"feature": pl.String},
    )
