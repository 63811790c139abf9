"""Fit weights.json: `python -m benchmarks.train_category_kinds FOLDER`.

The folder holds wiki.xml.bz2 and gold.tsv (child, parent, relation). The three models are fitted together by
maximum likelihood. Each weight is drawn toward a prior set by hand, and stays there if the data never shows its
feature: a wiki without articles says nothing about the features that read articles.
"""

import json
import sys
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from kg.index.importer import open_sources
from kg.index.scope import find_scope
from kg.settings.wiki import WikiSettings
from kg.taxonomy.categories import features
from kg.taxonomy.categories.contents import read_articles
from kg.taxonomy.categories.kinds import QUESTIONS, Evidence, Weights, gather_evidence

Floats = NDArray[np.float64]

PULL = 1.5
"""Precision of the Gaussian prior: strong enough that one subject's few hundred edges cannot overturn grammar."""
NOISE = 0.02
"""The share of labels taken to be arbitrary, so that a stray one does not drag the weights."""
PRIORS: Weights = {
    "set": {
        "bias": -4.0,
        "plural head": 7.0,
        "mass noun": 6.5,
        "capitalised head": -5.0,
        "capitalised head before a preposition": 4.5,
        "capitalised head names people often": 4.5,
        "head is capitalised elsewhere": -2.0,
        "unknown single word": -1.0,
        "title with a preposition": -1.0,
        "starts with an article": -3.0,
        "qualifier names a parent": -2.0,
        "qualifier names a person or group": -4.0,
        "name modifies its children": -4.0,
        "children cite it with its capitals": -4.0,
        "a depiction": -8.0,
        "plural shared with kin": 3.0,
        "sorted into containers": 1.0,
        "articles are what it says": 6.0,
        "articles are something else": -0.5,
        "main article is one thing": -4.0,
    },
    "subclass": {
        "bias": 0.7,
        "same head": 3.0,
        "head ends with the parent's": 2.0,
        "parent's head is a modifier": -2.0,
        "is about the parent": -1.5,
        "a kind of it in WordNet": 2.0,
        "a wider word in WordNet": -0.5,
        "another realm in WordNet": -1.0,
        "only one names people": -1.5,
        "both name people": 1.5,
        "articles are the parent's kind": 2.5,
        "articles are another kind": -0.7,
        "no article is called what the parent's are": -2.0,
    },
    "instance": {
        "capitalised": 1.5,
        "unknown single word": 1.5,
        "common noun": -1.5,
        "a common noun of another realm": -1.0,
        "a kind of it in WordNet": 1.0,
        "a depiction": -4.0,
        "starts with a date": -2.0,
        "common noun with a preposition": -1.5,
        "same head": 2.5,
        "qualifier is the parent's head": 2.5,
        "parent is named after it": -1.5,
        "subject in a set of subjects": 2.5,
        "main article is the parent's kind": 3.0,
        "main article is filed in the parent": 1.0,
        "main article is generic": -1.5,
    },
}


def load(folder: Path) -> tuple[Evidence, pl.DataFrame]:
    """Return the evidence about a folder's wiki, and its labelled edges."""
    index = open_sources(WikiSettings.model_validate({"sources": folder / "wiki.xml.bz2"}))
    scope = find_scope(index, (), 0)
    evidence = gather_evidence(index, scope.categories["name"], scope.edges, read_articles(index, None))
    return evidence, pl.read_csv(folder / "gold.tsv", separator="\t", quote_char=None, infer_schema=False)


def fit(evidence: Evidence, gold: pl.DataFrame) -> Weights:
    """Return the most probable weights, given the labelled edges."""
    edges = evidence.edges.join(gold, on=["child", "parent"], maintain_order="left")
    rows, sets = features.edge_rows(evidence.nodes, edges), features.values(evidence.nodes, features.SET)
    lower, upper = sets[edges["low"]].to_numpy(), sets[edges["high"]].to_numpy()
    subsets, members = (features.values(rows, QUESTIONS[name]).to_numpy() for name in ("subclass", "instance"))
    subclass, instance, topic = ((edges["relation"] == kind).to_numpy() for kind in ("subclass", "instance", "topic"))
    names = [(question, name) for question, table in QUESTIONS.items() for name in table]
    prior = np.array([PRIORS[question].get(name, 0.0) for question, name in names])

    def loss(weights: Floats) -> float:
        for_set, for_subclass, for_instance = np.split(weights, np.cumsum([sets.width, subsets.shape[1]]))
        child, parent = expit(lower @ for_set), expit(upper @ for_set)
        below = parent * child * expit(subsets @ for_subclass)
        within = parent * (1 - child) * expit(members @ for_instance)
        chance = subclass * below + instance * within + topic * (1 - below - within)
        return float(PULL / 2 * np.sum((weights - prior) ** 2) - np.log((1 - NOISE) * chance + NOISE / 3).sum())

    fitted: Weights = {question: {} for question in QUESTIONS}
    for (question, name), weight in zip(names, minimize(loss, prior, method="L-BFGS-B").x, strict=True):
        fitted[question][name] = round(float(weight), 2)
    return fitted


if __name__ == "__main__":
    model = {"version": 1, "weights": fit(*load(Path(sys.argv[1])))}
    Path(features.__file__).with_name("weights.json").write_text(json.dumps(model, indent=1) + "\n", "utf-8")
