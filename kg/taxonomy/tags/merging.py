"""Sort tags into groups that mean the same: as the user says, and then by their spelling and use."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.errors import InputError
from kg.extract.lexicon import base_code
from kg.settings import Settings
from kg.sources.corrections import Correction
from kg.taxonomy.conflicts import Row, merge_targets
from kg.taxonomy.tags.spelling import surface
from kg.taxonomy.tags.variants import short_forms, word_forms

log = logging.getLogger(__name__)


class _Groups:
    """Disjoint sets of numbers, of which some pairs may never share a set."""

    def __init__(self, size: int, apart: Iterable[tuple[int, int]]) -> None:
        self._up = list(range(size))
        self._foes: dict[int, set[int]] = defaultdict(set)
        for a, b in apart:
            self._foes[a].add(b)
            self._foes[b].add(a)

    def find(self, number: int) -> int:
        while self._up[number] != number:
            self._up[number] = self._up[self._up[number]]
            number = self._up[number]
        return number

    def join(self, a: int, b: int) -> bool:
        """Unite two sets, unless that is forbidden."""
        a, b = sorted((self.find(a), self.find(b)))
        if any(self.find(foe) == a for foe in self._foes.get(b, ())) and a != b:
            return False
        self._up[b] = a
        if a != b and b in self._foes:
            self._foes[a] |= self._foes.pop(b)
        return True

    def join_all(self, pairs: Iterable[tuple[int, int]]) -> None:
        for a, b in pairs:
            self.join(a, b)

    def leaders(self) -> NDArray[np.int32]:
        """The lowest number in each number's set."""
        return np.array([self.find(number) for number in range(len(self._up))], np.int32)


def regroup(tagged: sparse.csr_array, groups: NDArray[np.integer], size: int) -> sparse.csr_array:
    """Unite the columns of a matrix of ones: column i goes to `groups[i]`, or nowhere if that is negative."""
    columns = groups.astype(np.int32)[tagged.indices]
    united = sparse.csr_array(
        ((columns >= 0).astype(np.float32), columns.clip(0), tagged.indptr.copy()), (tagged.shape[0], size)
    )
    united.sum_duplicates()
    united.eliminate_zeros()
    united.data[:] = 1
    return united


def preferred_tags(
    tags: Sequence[str], tagged: sparse.csr_array, corrections: Sequence[Correction], settings: Settings
) -> pl.Series:
    """The preferred tag for each of `tags`, which come commonest first and are the columns of `tagged`.

    It is the one that the user chose, or else the commonest of its group.
    """
    number = {tag: n for n, tag in enumerate(tags)}
    synonyms = []
    if settings.tags.synonyms:
        from kg.sources.synonyms import read_synonyms

        for synonym, preferred in read_synonyms(settings.tags.synonyms):
            synonyms.append((number.setdefault(synonym, len(number)), number.setdefault(preferred, len(number))))
    names = list(number)
    merges, apart = _corrected(corrections, number)
    merge_targets([Row(names[a], names[b], row) for (a, b), row in merges.items()])
    groups = _Groups(len(names), apart)
    for (a, b), row in merges.items():
        if not groups.join(a, b):
            raise InputError(f"{row.place} merges tags that a not-merge row keeps apart; delete one of the two rows.")
    automatic = settings.tags.merge and settings.method != "paper"
    language = base_code(settings.tags.language)
    keys: dict[str, int] = {}
    if automatic:
        groups.join_all((keys.setdefault(surface(name, language), n), n) for n, name in enumerate(names))
    moved = {names[a].lower() for a, b in merges if a != b}
    honoured = [
        (a, b) for a, b in synonyms if names[a].lower() not in moved and (b, a) not in merges and groups.join(a, b)
    ]
    if automatic:
        keys = {key: n for key, n in keys.items() if n < len(tags)}
        spelt_out = [a for a, b in (*honoured, *merges) if len(names[a]) < len(names[b])]
        _merge_by_use(groups, tags, keys, tagged, language, settings.tags.min_documents, spelt_out)
    leaders = groups.leaders()
    chosen = np.arange(len(names))
    sources = {a for a, b in (*honoured, *merges) if a != b}
    for pairs in (honoured, list(merges)):  # corrections come last, and win
        for target in sorted({b for _, b in pairs} - sources, reverse=True):
            chosen[leaders[target]] = target
    return pl.Series(names, dtype=pl.String).gather(chosen[leaders[: len(tags)]])


def _merge_by_use(
    groups: _Groups,
    tags: Sequence[str],
    keys: dict[str, int],
    tagged: sparse.csr_array,
    language: str,
    least: int,
    spelt_out: Sequence[int],
) -> None:
    """A short tag that the user has `spelt_out` gets no second reading."""

    def current() -> tuple[sparse.csc_array, dict[str, int], dict[str, int]]:
        leaders = groups.leaders()[: len(tags)]
        group = leaders.tolist()
        matrix = regroup(tagged, leaders, len(tags)).tocsc()
        return matrix, dict(zip(tags, group, strict=True)), {key: group[n] for key, n in keys.items()}

    pairs, controlled = word_forms(*current(), language, least)
    groups.join_all(pairs)
    if not controlled:
        settled = set(map(groups.find, spelt_out))
        groups.join_all([(a, b) for a, b in short_forms(*current(), least) if b not in settled])


def _corrected(
    corrections: Sequence[Correction], number: dict[str, int]
) -> tuple[dict[tuple[int, int], Correction], list[tuple[int, int]]]:
    """The merge and not-merge rows between tags. Merges of other concepts are left to the last stage."""
    rows = [row for row in corrections if row.action in ("merge", "not-merge")]
    folded = {tag.lower(): n for tag, n in reversed(number.items())} if rows else {}
    merges, apart = {}, []
    for row in rows:
        a, b = (number.get(name, folded.get(name.removeprefix("tag/").lower())) for name in (row.subject, row.object))
        if a is not None and b is not None:
            if row.action == "merge":
                merges[a, b] = row
            else:
                apart.append((a, b))
        elif row.action == "not-merge":
            unknown = row.subject if a is None else row.object
            log.warning(f"{row.place} is skipped: there is no tag {unknown!r}; check its spelling or delete the row.")
    return merges, apart
