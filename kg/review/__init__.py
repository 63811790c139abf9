"""Review a built export: ask questions, and keep the answers in the user's corrections file."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

import polars as pl

from kg.errors import InputError
from kg.export.stored import load_graph
from kg.files import PathLike
from kg.graph.lookup import concept_names
from kg.review.questions import Kind, Question, choose_questions
from kg.sheets import unguarded, write_sheet
from kg.sources.corrections import Correction, add_corrections, check_writable, read_corrections
from kg.sources.examples import yes_or_no
from kg.sources.tables import read_table
from kg.sources.tables.columns import plain

_COLUMNS = dict.fromkeys(("answer", "kind", "subject", "object", "note"), ())
_SKIPPED = ("", "?", "-", "s", "skip")


class Review:
    """The open questions of an export folder. Every answer is on disk when the call that takes it returns."""

    def __init__(self, folder: PathLike) -> None:
        self._graph = load_graph(folder, "classification", "taxonomy", "trail")
        self.corrections = Path(os.path.normpath(Path(folder).resolve() / self._graph.scheme.corrections))
        check_writable(self.corrections)

    def questions(self, count: int = 20, *, only: Kind | None = None) -> list[Question]:
        """The unanswered questions that would teach most."""
        return choose_questions(self._graph, read_corrections(self.corrections), count, only=only)

    def answer(self, question: Question, yes: bool) -> None:
        self._save([question.answered(yes)])

    def write_sheet(self, path: Path, questions: Sequence[Question]) -> None:
        """Write questions to fill in. An existing file is never replaced: it may hold answers."""
        if path.suffix.lower() not in (".csv", ".tsv"):
            raise InputError(f"{path.name} cannot be written as a sheet; end its name in .csv or .tsv.")
        if path.exists():
            raise InputError(f"{path} already exists; read its answers with --answers, or choose another name.")
        rows = [(None, q.text, q.about, q.score, q.reason, q.kind, q.subject, q.object, None) for q in questions]
        header = ["answer", "question", "about", "score", "reason", "kind", "subject", "object", "note"]
        write_sheet(pl.DataFrame(rows, schema=header, orient="row"), path)

    def read_sheet(self, path: Path) -> int:
        """Save the answers of a filled-in sheet, all or none, and return how many there were."""
        answers = read_answers(path)
        self._check_names(answers)
        self._save(answers)
        return len(answers)

    def _check_names(self, answers: Sequence[Correction]) -> None:
        """A spreadsheet may have turned a name into a date or a number, which would then correct nothing."""
        verdicts, labels = self._graph.classification.verdicts, set(concept_names(self._graph.taxonomy)["name"])
        saved = {(row.subject, row.object) for row in read_corrections(self.corrections)}
        articles, classes = set(verdicts["title"].unique()), set(self._graph.classification.classes["name"])
        for row in answers:
            subjects, objects = (articles, classes) if row.action.endswith("member") else (labels, labels)
            for name, known in ((row.subject, subjects), (row.object, objects)):
                if name not in known and (row.subject, row.object) not in saved:
                    raise InputError(
                        f"{row.place}: the export has no {name!r}; write the name as the row's question has it."
                    )

    def _save(self, answers: Iterable[Correction]) -> None:
        add_corrections(self.corrections, answers)


def read_answers(path: Path) -> list[Correction]:
    """Read a review sheet. Rows with no answer are skipped."""
    table = read_table(path, _COLUMNS, required=("answer", "kind", "subject", "object"))
    answers: dict[Question, Correction] = {}
    for row in table.with_columns(unguarded(pl.col(pl.String)).fill_null("")).iter_rows(named=True):
        place, kind = f"{path.name} row {row['row']}", plain(row["kind"])
        if row["answer"].lower() in _SKIPPED:
            continue
        if kind not in get_args(Kind) or not row["subject"] or not row["object"]:
            raise InputError(f"{place} has lost its kind, subject or object; restore them or clear the answer.")
        question = Question(cast(Kind, kind), row["subject"], row["object"])
        answer = replace(question.answered(yes_or_no(row["answer"], place)), note=row["note"] or "", place=place)
        if (first := answers.setdefault(question, answer)).action != answer.action:
            raise InputError(f"{first.place} and {place} answer the same question differently; clear one of them.")
    if not answers:
        raise InputError(f"{path.name} has no answers; write yes or no in its answer column and save it.")
    return list(answers.values())
