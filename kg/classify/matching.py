"""Choose the article that each example means, letting the other examples settle what is ambiguous."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy import sparse

from kg.classify.features import Floats, Matrix, Rows, Signals, field
from kg.classify.labels import Labels
from kg.classify.names import STRENGTH
from kg.classify.signals import Space
from kg.errors import InputError
from kg.extract.words import lemmas
from kg.graph.classification import Classification
from kg.sources.examples import Example, places, reconcile
from kg.sources.titles import near_titles

log = logging.getLogger(__name__)

LEAST_MEMBERS = 2  # one example has nothing in common with another, so nothing can be learned from it
_MARGIN = 1.5  # how many times better than the next a candidate must be
_FITS = 0.25  # an article resembles the examples if it is this alike, where the typical example is 1
_BENEFIT_OF_DOUBT = 0.1  # added to every fit, so that the way of matching decides between articles that fit badly
_APT = 1.8  # the gain of a title that adds only what the members are, as in "Ruby (programming language)"
_SURE = STRENGTH["qualifier"]
_LISTED = 10
_TYPO = 0.8  # how alike a title must be to be offered for a name that matches nothing


@dataclass(frozen=True)
class Candidate:
    title: str
    row: int
    how: str
    strength: float
    extra: str | None


@dataclass(frozen=True)
class Match:
    example: Example
    title: str | None
    how: str
    """The way that led to the article; or "ambiguous", or "unmatched"."""
    candidates: tuple[str, ...] = ()
    """The articles that it could otherwise mean, best first."""


def match_examples(
    examples: Sequence[Example], candidates: pl.DataFrame, signals: Signals, space: Space
) -> list[Match]:
    """Match each example, class by class. `candidates` comes from `find_candidates`."""
    options: dict[str, list[Candidate]] = {}
    for row in candidates.with_columns(row=signals.rows(candidates["title"])).iter_rows(named=True):
        options.setdefault(row.pop("example"), []).append(Candidate(**row))
    matches = []
    for name in dict.fromkeys(example.class_name for example in examples):
        group = [(example, options.get(example.name, [])) for example in examples if example.class_name == name]
        matches += _match_class(name, group, signals, space)
    unknown = [number for number, match in enumerate(matches) if not match.title and not match.candidates]
    for number in unknown[: 2 * _LISTED]:
        near = near_titles(matches[number].example.name, signals.titles, cutoff=_TYPO)
        matches[number] = replace(matches[number], candidates=tuple(near))
    return matches


def _match_class(
    name: str, group: list[tuple[Example, list[Candidate]]], signals: Signals, space: Space
) -> list[Match]:
    wanted = [found for example, found in group if example.member and found]
    doubtful = any(len(found) > 1 or found[0].strength < _SURE for found in wanted)
    fit = _fits(wanted, space) if doubtful else {}
    own_words = (
        _own_words(name, wanted, signals) if doubtful and any(c.extra for found in wanted for c in found) else set()
    )
    return [_choose(example, found, fit, own_words) for example, found in group]


def _fits(wanted: list[list[Candidate]], space: Space) -> dict[tuple[int, int], float]:
    """How much each candidate resembles what the other names mean, by (first candidate's row, its own row).

    Each name spreads one vote over its candidates, and in every round moves it to those that fit the others' votes.
    So ten ambiguous names still settle on the reading that they share.
    """
    flat = [candidate for found in wanted for candidate in found]
    owner = np.repeat(np.arange(len(wanted)), [len(found) for found in wanted])
    vectors = space.vectors(np.array([candidate.row for candidate in flat]))
    strength = np.array([candidate.strength for candidate in flat])
    fit = np.ones(len(flat))
    for _ in range(3):
        merit = (strength * (fit + _BENEFIT_OF_DOUBT)) ** 3
        vote = strength * merit / np.bincount(owner, merit)[owner]
        alike = _likeness_to_others(vectors, vote, owner)
        typical = np.average(alike, weights=vote)
        fit = np.minimum(alike / typical, 1) if typical > 0 else np.zeros(len(flat))
    return {(wanted[name][0].row, c.row): float(value) for name, c, value in zip(owner, flat, fit, strict=True)}


def _likeness_to_others(vectors: Matrix, vote: Floats, owner: Rows) -> Floats:
    votes = sparse.csr_array((vote, (owner, np.arange(len(owner))))) @ vectors
    alike: Floats = np.maximum(vectors @ votes.sum(axis=0) - (vectors * votes[owner]).sum(axis=1), 0)
    return alike


def _own_words(name: str, wanted: list[list[Candidate]], signals: Signals) -> set[str]:
    """The words that a title may add to a name and still be the same thing: those that say what the members are."""
    sure = pl.Series([found[0].title for found in wanted if found[0].strength >= _SURE], dtype=pl.String)
    phrases = signals.index.articles(sure).select(field("hypernyms", "phrase").list.join(" ")).collect().to_series()
    language = signals.index.site.language
    said = lemmas(phrases, language).list.unique().explode(empty_as_null=False).drop_nulls().value_counts(name="n")
    common = said.filter(pl.col("n") >= max(2, len(sure) / 10)).to_series()
    own = {*common, *lemmas(pl.Series([name]), language)[0]}
    extras = pl.Series(sorted({candidate.extra for found in wanted for candidate in found if candidate.extra}))
    return {
        extra
        for extra, words in zip(extras, lemmas(extras, language).to_list(), strict=True)
        if words and own >= set(words)
    }


def _choose(example: Example, found: list[Candidate], fits: dict[tuple[int, int], float], own_words: set[str]) -> Match:
    if not found:
        return Match(example, None, "unmatched")
    exact = found[0].strength >= STRENGTH["redirect"]
    if exact and (example.corrected or not example.member):
        return Match(example, found[0].title, found[0].how)

    def fit(candidate: Candidate) -> float:
        return fits.get((found[0].row, candidate.row), 0) if example.member else 0

    def merit(candidate: Candidate) -> float:
        apt = _APT if example.member and candidate.extra in own_words else 1
        return apt * candidate.strength * (fit(candidate) + _BENEFIT_OF_DOUBT)

    def credible(candidate: Candidate) -> bool:
        if candidate.strength >= _SURE:
            return True
        vouched = candidate.extra in own_words if candidate.how == "longer title" else not exact
        return vouched and fit(candidate) >= _FITS

    ranked = sorted(found, key=merit, reverse=True)
    titles = tuple(candidate.title for candidate in ranked[:_LISTED])
    if not (likely := list(filter(credible, ranked))):
        return Match(example, None, "unmatched", titles)
    best, *others = [c for c in likely if not exact or c is not found[0]] or likely
    if exact and fit(best) < 2 * max(_FITS, fit(found[0])):
        best, others = found[0], []  # an exact title gives way only to an article that fits well, and twice as well
    if others and merit(best) < _MARGIN * merit(others[0]):
        return Match(example, None, "ambiguous", titles)
    rivals = tuple(title for title in titles if title != best.title)
    if best.strength >= STRENGTH["redirect"] and len(likely) > 1 and fit(best) < _FITS:
        return Match(example, best.title, f"{best.how}, though unlike the other examples", rivals)
    settled = (others or best is not found[0]) and best.strength < STRENGTH["redirect"]
    return Match(example, best.title, f"{best.how}, settled by the other examples" if settled else best.how, rivals)


def report(matches: Sequence[Match]) -> None:
    """Tell the user of every name that is not used, and of every one that was not taken at its word."""
    lost = {match.example.name: match for match in reversed(matches) if match.title is None}
    lines = [
        f"{match.example.place}: {match.example.name!r} "
        + ("is ambiguous" if match.how == "ambiguous" else "matches no article")
        + (f"; write one of {', '.join(map(repr, match.candidates[:5]))} if you mean it." if match.candidates else ".")
        for match in reversed(lost.values())
    ]
    if lines:
        log.warning("Examples that are not used (%d):\n  %s", len(lines), _some(lines))
    plain = ("title", "redirect", "spelling")
    taken = [f"{m.example.name!r} is {m.title!r} ({m.how})" for m in matches if m.title and m.how not in plain]
    if taken:
        log.info("Examples matched by more than their spelling (%d):\n  %s", len(taken), _some(taken))


def _some(lines: list[str]) -> str:
    rest = [f"... and {len(lines) - 2 * _LISTED} more, listed in the report."] if len(lines) > 2 * _LISTED else []
    return "\n  ".join(lines[: 2 * _LISTED] + rest)


def labels_from(matches: Sequence[Match], signals: Signals) -> list[Labels]:
    """The labels of each class, by article. Two names may mean one article, so they are reconciled again."""
    kept = reconcile((match.title, match.example) for match in matches if match.title)
    classes = []
    for name in sorted({match.example.class_name for match in matches}):
        given = sorted((title, example) for (kind, title), example in kept.items() if kind == name)
        member = np.array([example.member for _, example in given], bool)
        if member.sum() < LEAST_MEMBERS:
            rows = [match for match in matches if match.example.class_name == name]
            lost = [match.example for match in rows if match.example.member and not match.title]
            remedy = f"correct the names at {places(lost)}" if lost else f"add to {places([m.example for m in rows])}"
            raise InputError(
                f"The class {name!r} needs at least {LEAST_MEMBERS} members that match an article, "
                f"and has {member.sum()}; {remedy}."
            )
        corrected = np.array([example.corrected for _, example in given], bool)
        classes.append(Labels(name, signals.rows([title for title, _ in given]), member, corrected))
    return classes


def match_table(matches: Sequence[Match]) -> pl.DataFrame:
    """The rows of `Classification.examples`."""
    return pl.DataFrame(
        [(m.example.class_name, m.example.name, m.title, m.example.member, m.how, list(m.candidates)) for m in matches],
        schema=Classification().examples.schema,
        orient="row",
    ).sort("name", "example")
