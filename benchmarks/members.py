"""Membership on 15 classes: the published method, a plain category walk and the default, side by side.

    python -m benchmarks.members DATA_FOLDER [--part methods|seeds|review|speed] [--classes N]

F1 is the mean over classes on members/test.tsv, which no method sees. Examples come from seeds.tsv and labels.tsv.
"""

import argparse
import logging
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
import polars as pl

from benchmarks.measure import KG, measure, print_table
from kg.classify import classify
from kg.classify.default import learn_class
from kg.classify.features import Mask, Rows, Signals
from kg.classify.labels import Labels, Outcome
from kg.classify.signals import default_space
from kg.graph import Classification, Graph
from kg.index.importer import open_index
from kg.index.scope import find_scope
from kg.review.questions import choose_questions
from kg.settings import Settings
from kg.sources.examples import read_examples

ANSWERS, ROUNDS, RANDOM_DRAWS = 50, 2, 3
Method = Callable[[Labels], Mask]


class Bench:
    """The wiki's features, made once, and the labelled files as rows of them."""

    def __init__(self, data: Path, classes: int) -> None:
        self.folder = data / "members"
        self.index = open_index(data / "dumps/en/leads-2019.xml.bz2")
        self.signals = Signals(self.index)
        self.eligible = self.signals.pages["thing"].to_numpy()
        self.space = default_space(self.signals)
        self.seeds, self.labels, self.test = (self._read(name) for name in ("seeds", "labels", "test"))
        self.names = sorted(self.seeds)[:classes]

    def _read(self, name: str) -> dict[str, Labels]:
        table = pl.read_csv(self.folder / f"{name}.tsv", separator="\t", quote_char=None)
        return {
            str(kind): Labels(
                str(kind),
                self.signals.rows(part["name"]),
                (part["member"] == "yes").to_numpy(),
                np.zeros(len(part), bool),
            )
            for (kind,), part in table.group_by("class")
        }

    def f1(self, name: str, accepted: Mask) -> float:
        found, wanted = accepted[self.test[name].rows], self.test[name].member
        return float(2 * (found & wanted).sum() / (found.sum() + wanted.sum()))

    def mean_f1(self, method: Method, examples: list[Labels]) -> float:
        return float(np.mean([self.f1(labels.name, method(labels)) for labels in examples]))

    def outcome(self, labels: Labels) -> Outcome:
        return learn_class(self.space, self.eligible, labels, Settings())

    def default(self, labels: Labels) -> Mask:
        outcome = self.outcome(labels)
        return outcome.scores >= outcome.threshold

    def paper(self, labels: Labels) -> Mask:
        from kg.classify import paper

        outcome = paper.learn_class(self._paper_features, self.eligible, labels, Settings())
        return outcome.scores >= outcome.threshold

    @cached_property
    def _paper_features(self):
        from kg.classify import paper

        return paper.paper_features(self.signals, Settings().classify.min_articles)

    @cached_property
    def _filed(self):
        return self.signals.categories().matrix

    def walk(self, labels: Labels, least: int) -> Mask:
        """Everything in the categories that hold at least `least` of the members. This wiki has no subcategories."""
        return self._filed @ (self._filed[labels.rows[labels.member]].sum(axis=0) >= least) > 0

    def methods(self) -> list[Method]:
        return [self.paper, lambda labels: self.walk(labels, 1), lambda labels: self.walk(labels, 2), self.default]

    def some_seeds(self, name: str, count: int, draw: int = 0) -> Labels:
        """Some of the ten seeds, or all of them and further members from labels.tsv."""
        rng, ten, labels = np.random.default_rng(draw), self.seeds[name].rows, self.labels[name]
        rows = np.concatenate([rng.permutation(ten), rng.permutation(np.setdiff1d(labels.rows[labels.member], ten))])
        rows = rows[:count]
        return Labels(name, rows, np.ones(len(rows), bool), np.zeros(len(rows), bool))

    def answered(self, labels: Labels, rows: Rows) -> Labels:
        """Add the answers that labels.tsv gives for these articles."""
        known = self.labels[labels.name]
        return Labels(
            labels.name,
            np.concatenate([labels.rows, rows]),
            np.concatenate([labels.member, np.isin(rows, known.rows[known.member])]),
            np.pad(labels.corrected, (0, len(rows)), constant_values=True),
        )

    def reviewed(self, name: str) -> Labels:
        """Answer the questions of `kg review`, which may ask only about articles that labels.tsv can answer for."""
        labels = self.seeds[name]
        for _ in range(ROUNDS):
            outcome = self.outcome(labels)
            open_rows = pl.Series(np.setdiff1d(self.labels[name].rows, labels.rows))
            asked = outcome.reasons.filter(pl.col("row").is_in(open_rows.implode()))
            rows = asked["row"].to_numpy()
            verdicts = asked.drop("row").with_columns(
                name=pl.lit(name), title=self.signals.titles.gather(rows), score=outcome.scores[rows]
            )
            graph = Graph(classification=Classification(verdicts=verdicts))
            questions = choose_questions(graph, [], ANSWERS // ROUNDS)
            labels = self.answered(labels, self.signals.rows([question.subject for question in questions]))
        return labels

    def randomly_labelled(self, name: str, draw: int) -> Labels:
        pool = np.setdiff1d(self.labels[name].rows, self.seeds[name].rows)
        return self.answered(self.seeds[name], np.random.default_rng(draw).permutation(pool)[:ANSWERS])

    def one_run(self) -> float:
        """All the classes' seeds in one file, through name matching and the rest of `classify`."""
        examples = [e for e in read_examples(self.folder / "seeds.tsv", None) if e.class_name in self.names]
        members = classify(self.index, find_scope(self.index, (), 0), examples, Settings()).verdicts.filter("member")
        accepted = (self.signals.titles.is_in(members.filter(name=name)["title"].implode()) for name in self.names)
        return float(np.mean([self.f1(name, rows.to_numpy()) for name, rows in zip(self.names, accepted, strict=True)]))


def side_by_side(bench: Bench, part: str) -> Iterator[tuple[object, ...]]:
    def row(label: str, examples: list[Labels]) -> tuple[object, ...]:
        classes = len({labels.name for labels in examples})
        return label, classes, *(bench.mean_f1(method, examples) for method in bench.methods())

    if part == "methods":
        yield row("990 yes and no labels", [bench.labels[name] for name in bench.names])
        yield row("10 seeds, one class a run", [bench.seeds[name] for name in bench.names])
        yield "10 seeds, all classes in one run", len(bench.names), "", "", "", bench.one_run()
        return
    yield row("3 seeds", [bench.some_seeds(name, 3) for name in bench.names])
    if large := [name for name in bench.names if bench.labels[name].member.sum() >= 30]:
        for count in (3, 10, 30):
            yield row(
                f"{count} seeds, classes with 30 known members", [bench.some_seeds(name, count) for name in large]
            )


def review(bench: Bench) -> Iterator[tuple[object, ...]]:
    yield "10 seeds", bench.mean_f1(bench.default, [bench.seeds[name] for name in bench.names])
    drawn = [bench.randomly_labelled(name, draw) for name in bench.names for draw in range(RANDOM_DRAWS)]
    yield f"and {ANSWERS} random labels", bench.mean_f1(bench.default, drawn)
    yield f"and {ANSWERS} review answers", bench.mean_f1(bench.default, [bench.reviewed(name) for name in bench.names])


def speed(data: Path, classes: int) -> Iterator[tuple[object, ...]]:
    """Whole builds from an index, each into a new folder: the first on that index, and a later one."""
    index = open_index(data / "dumps/en/leads-2019.xml.bz2").folder
    seeds = data / "members/seeds.tsv"
    for name in sorted({example.class_name for example in read_examples(seeds, None)})[:classes]:
        with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ):
            build = (*KG, "build", "--wiki", index, "--examples", seeds, "--class", name)
            seconds = {}
            for method, run in product(("paper", "default"), ("first", "later")):
                os.environ["KG_CACHE"] = str(Path(scratch, method))
                seconds[method, run] = measure(*build, "--method", method, "-o", Path(scratch, method + run)).seconds
        pairs = [(seconds["paper", run], seconds["default", run]) for run in ("first", "later")]
        yield name, *(figure for paper, default in pairs for figure in (paper, default, paper / default))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("methods", "seeds", "review", "speed"), action="append")
    parser.add_argument("--classes", type=int, help="how many classes to run: all, or 5 for speed, by default")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    parts = options.part or ("methods", "seeds", "review", "speed")
    if "speed" in parts:
        print_table(
            ("class", "first: paper s", "default s", "times as fast", "later: paper s", "default s", "times as fast"),
            speed(options.data, options.classes or 5),
        )
    if set(parts) == {"speed"}:
        return
    bench = Bench(options.data, options.classes or 15)
    if compared := [part for part in ("methods", "seeds") if part in parts]:
        header = ("examples", "classes", "paper", "walk, any seed's categories", "walk, shared categories", "default")
        print()
        print_table(header, (row for part in compared for row in side_by_side(bench, part)))
    if "review" in parts:
        print()
        print_table(("examples", "default"), review(bench))


if __name__ == "__main__":
    main()
