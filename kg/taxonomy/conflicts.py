"""Refuse corrections that contradict each other."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from kg.errors import InputError
from kg.sources.corrections import Correction
from kg.taxonomy.dag import on_cycles


class Row(NamedTuple):
    subject: str
    object: str
    """Tags, or keys of concepts; but the object of a label row is the label."""
    source: Correction


def refuse(rows: Iterable[Row], problem: str) -> None:
    listed = [f"{row.source.place} ({row.source.subject}, {row.source.object})" for row in rows]
    if listed:
        raise InputError(f"{' and '.join(listed)}: {problem}; change or delete one of the rows.")


def refuse_cycles(rows: list[Row], problem: str) -> None:
    if rows:
        numbers = np.unique([(row.subject, row.object) for row in rows], return_inverse=True)[1].reshape(-1, 2)
        refuse((row for row, bad in zip(rows, on_cycles(*numbers.T), strict=True) if bad), problem)


def one_answer(rows: list[Row], problem: str) -> dict[str, str]:
    answers = {row.subject: row.object for row in rows}
    disputed = {row.subject for row in rows if answers[row.subject] != row.object}
    refuse((row for row in rows if row.subject in disputed), problem)
    return answers


def merge_targets(rows: list[Row]) -> dict[str, str]:
    """Map each subject to the end of its chain of merges."""
    rows = [row for row in rows if row.subject != row.object]
    target = one_answer(rows, "one concept is merged into two")
    refuse_cycles(rows, "these merges make a cycle")
    for key in target:
        while target[key] in target:
            target[key] = target[target[key]]
    return target
