"""Unlabelled articles that are very likely members, or very likely not, and so teach as weak examples.

Seeds are famous, with long leads and many categories. A model that met their plain cousins as non-members would
learn fame instead of the class.
"""

import numpy as np
import polars as pl

from kg.classify.features import Features, Floats, Mask, Matrix, Rows
from kg.classify.labels import Labels
from kg.classify.signals import Space
from kg.extract.words import lemmas

_USUAL = 0.8  # the share of the members that have a feature for it to define them
_LIFT = 1.5  # and how many times rarer it must be among the others
_ENOUGH = 0.8  # the share of the defining features' information that makes a lookalike
_LEAST_RECALL, _LEAST_PRECISION = 0.2, 0.8  # of a rule on the examples
_NEARLY_ALL = 0.9
_LEAST_MEMBERS = 5  # fewer may share a word by chance
_KINDS = ("hypernym", "infobox")  # without one of these, members may share nothing but a date of birth


def lookalikes(space: Space, labels: Labels, sample: Rows) -> Mask:
    """Which articles of the sample are defined by the class's name, or have what nearly all the members have.

    Either rule is used only if the examples bear it out.
    """
    rows, count = np.concatenate([labels.rows, sample]), len(labels.rows)
    found = np.zeros(len(sample), bool)
    for rule in (_named(space, labels.name, rows), _alike(space.features, labels.rows[labels.member], sample, rows)):
        met = rule[:count]
        if met[labels.member].mean() >= _LEAST_RECALL and labels.member[met].mean() >= _LEAST_PRECISION:
            found |= rule[count:]
    return found


def _named(space: Space, name: str, rows: Rows) -> Mask:
    words = set(lemmas(pl.Series([name]), space.language)[0])
    columns = space.features.columns
    having = space.features.matrix[rows] > 0

    def count(signal: str) -> Rows:
        said = (columns["signal"] == signal) & columns["feature"].is_in(sorted(words))
        return np.asarray(having[:, said.arg_true().to_numpy()].sum(axis=1))

    named: Mask = (count("hypernym word") == len(words)) & (count("hypernym") > 0)
    return named


def _alike(features: Features, members: Rows, sample: Rows, rows: Rows) -> Mask:
    """A word counts once however many signals have it, so that "river" five times over does not drown "Germany"."""
    among_members = _shares(features.matrix[members])
    usual = np.flatnonzero(among_members >= _USUAL)
    lift = among_members[usual] * (len(sample) + 1) / ((features.matrix[sample][:, usual] > 0).sum(axis=0) + 1)
    defining = (
        features.columns[usual]
        .with_columns(column=usual, information=np.log(lift), kind=pl.col("signal").is_in(_KINDS))
        .filter(lift >= _LIFT)
        .sort("kind", "information", "column", descending=True)
        .unique("feature", keep="first", maintain_order=True)
    )
    if not defining["kind"].any():
        return np.zeros(len(rows), bool)
    information = defining["information"].to_numpy()
    alike: Mask = (
        features.matrix[rows][:, defining["column"].to_numpy()] > 0
    ) @ information > _ENOUGH * information.sum()
    return alike


def misfits(space: Space, labels: Labels) -> Mask:
    """Which articles nowhere have a word that the class depends on, as "Indian" in "Indian film".

    Such a word is in the class's name or in the members' definitions, and nearly every member has it.
    """
    members, columns = labels.rows[labels.member], space.features.columns
    if len(members) < _LEAST_MEMBERS:
        return np.zeros(space.features.matrix.shape[0], bool)
    shared = _shares(space.features.matrix[members]) >= _USUAL
    defining = columns.filter(shared).filter(signal="hypernym word")["feature"]
    words = (
        space.vocabulary.is_in([*defining, *lemmas(pl.Series([labels.name]), space.language)[0]]).arg_true().to_numpy()
    )
    needed = words[_shares(space.vectors(members)[:, words]) >= _NEARLY_ALL]
    lacking: Mask = (space.features.matrix @ space.ties[:, needed].toarray() == 0).any(axis=1)
    return lacking


def _shares(rows: Matrix) -> Floats:
    """The share of rows that have each column. A sparse `mean` would make nine in ten a little less than 0.9."""
    shares: Floats = (rows > 0).sum(axis=0) / rows.shape[0]
    return shares
