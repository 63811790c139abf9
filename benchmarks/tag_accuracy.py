"""Accuracy of the tag hierarchy on each corpus, from a scorer that was trained without it.

Usage: python -m benchmarks.tag_accuracy DATA_FOLDER [--only SOURCE] [--seed N]
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import polars as pl

from benchmarks.measure import print_table
from benchmarks.tag_scorer.corpora import Labelled, tagged_corpora, wiki_corpus
from benchmarks.tag_scorer.examples import Example, examples
from benchmarks.tag_scorer.fit import train
from kg.evaluation.hierarchy import compare_hierarchies, projection
from kg.evaluation.scores import Score
from kg.settings import Settings
from kg.settings.tags import TagSettings
from kg.taxonomy.tags import paper
from kg.taxonomy.tags.hierarchy import find_parents
from kg.taxonomy.tags.hierarchy.scorer import Scorer, closure, regimes
from kg.taxonomy.tags.hierarchy.usage import Usage
from kg.taxonomy.tags.text import TextProfile, profile_text

CONFIDENCES = (0.1, 0.2, 0.35, 0.5)
SCORE_BANDS = (0.1, 0.2, 0.35, 0.5, 0.75, 1.001)
DEFAULTS = Settings()


@dataclass(frozen=True)
class Trial:
    labelled: Labelled
    scorer: Scorer

    @cached_property
    def text(self) -> TextProfile:
        return profile_text(self.labelled.corpus, self.labelled.vocabulary, "en")

    @cached_property
    def judged(self) -> set[str]:
        """The tags, as typed, that are on enough documents and that the published hierarchy knows."""
        common = self.labelled.corpus.taggings.filter(pl.len().over("tag") >= DEFAULTS.tags.min_documents)
        return set(common["tag"]) & {tag for edge in self.labelled.gold for tag in edge}

    def edges(self, text: TextProfile | None = None, **settings: object) -> pl.DataFrame:
        options = TagSettings.model_validate(settings)
        return find_parents(self.labelled.vocabulary, text or self.text, options, scorer=self.scorer)

    def spelt(self, edges: pl.DataFrame) -> list[tuple[str, str]]:
        names, variants = self.labelled.vocabulary.names, self.labelled.vocabulary.variants
        return [
            (low, high)
            for child, parent in edges.select("child", "parent").rows()
            for low in (names[child], *variants[child])
            for high in (names[parent], *variants[parent])
        ]

    def scores(self, edges: pl.DataFrame) -> tuple[Score, Score]:
        return compare_hierarchies(self.spelt(edges), self.labelled.gold, self.judged)

    def f1(self, edges: pl.DataFrame) -> str:
        return " / ".join(f"{score.f1 or 0:.3f}" for score in self.scores(edges))


def regimes_of(labelled: Labelled) -> list[str]:
    usage = Usage(labelled.vocabulary.incidence)
    return list(regimes(*closure(usage.inside(), usage.count)))


def held_out(corpora: Sequence[Labelled], pool: Sequence[Example], seed: int) -> Iterator[Trial]:
    for source in dict.fromkeys(labelled.source for labelled in corpora):
        group = [labelled for labelled in corpora if labelled.source == source]
        needed = sorted({regime for labelled in group for regime in regimes_of(labelled)})
        scorer = train([example for example in pool if example.source != source], needed, seed)
        yield from (Trial(labelled, scorer) for labelled in group)


def accuracy(trial: Trial, references: dict[str, str]) -> list[object]:
    labelled = trial.labelled
    distances = paper.distances(labelled.vocabulary, trial.text.vectors, DEFAULTS.tags.document_weight)
    no_text = profile_text(replace(labelled.corpus, texts=lambda: iter(())), labelled.vocabulary, "en")
    return [
        labelled.name,
        " and ".join(regimes_of(labelled)),
        trial.f1(trial.edges()),
        trial.f1(paper.cluster_hierarchy(distances, DEFAULTS)),
        " / ".join(references.get(f"{labelled.name} {kind} F1", "-") for kind in ("edge", "ancestor")),
        trial.f1(trial.edges(no_text)),
        trial.f1(trial.edges(language="und")),
    ]


def trade(trial: Trial) -> Iterator[str]:
    yield trial.labelled.name
    for least in CONFIDENCES:
        edges = trial.edges(min_confidence=least)
        placed = edges["child"].n_unique() / len(trial.labelled.vocabulary)
        yield f"{trial.scores(edges)[0].precision or 0:.2f}, {placed:.0%}"


def calibration(trial: Trial) -> Iterator[str]:
    yield trial.labelled.name
    edges = trial.edges(min_confidence=SCORE_BANDS[0])
    direct, _ = projection(trial.labelled.gold, trial.judged)
    for low, high in pairwise(SCORE_BANDS):
        band = trial.spelt(edges.filter(pl.col("score").is_between(low, high, closed="left")))
        right = [edge in direct for edge in band if trial.judged.issuperset(edge)]
        yield f"{sum(right) / len(right):.2f} ({len(right)})" if right else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", action="append", help="a source to measure, such as biotools; all by default")
    parser.add_argument("--seed", type=int, default=0, help="of the simulated taggings and the training")
    options = parser.parse_args()
    corpora = list(tagged_corpora(options.data))
    pool = [
        example for labelled in (*corpora, wiki_corpus(options.data)) for example in examples(labelled, options.seed)
    ]
    measured = [labelled for labelled in corpora if not options.only or labelled.source in options.only]
    trials = list(held_out(measured, pool, options.seed))
    published = options.data / "targets.tsv"
    references = {}
    if published.exists():
        references = dict(
            pl.read_csv(published, separator="\t", infer_schema=False).select("figure", "reference").rows()
        )
    print("Edge F1 / ancestor F1\n")
    header = ("corpus", "tagging", "default", "`--method paper`", "best published", "no text", "no WordNet")
    print_table(header, (accuracy(trial, references) for trial in trials))
    print("\nEdge precision, and the share of tags with a parent, by min_confidence\n")
    print_table(("corpus", *map(str, CONFIDENCES)), (list(trade(trial)) for trial in trials))
    print("\nShare of edges that are right (and their number), by score\n")
    bands = [f"{low} to {min(high, 1)}" for low, high in pairwise(SCORE_BANDS)]
    print_table(("corpus", *bands), (list(calibration(trial)) for trial in trials))


if __name__ == "__main__":
    main()
