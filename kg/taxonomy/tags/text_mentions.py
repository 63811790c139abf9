"""Find the names of concepts in a stream of numbered stems, and the "X is a Y" statements between them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]

# How a language says that the first thing is of the second kind. Articles that follow the verb belong to the phrase.
IS_A = {
    "ca": ("és un", "és una"),
    "da": ("er en", "er et"),
    "de": ("ist ein", "ist eine"),
    "en": ("is a", "is an", "are a", "and other", "or other"),
    "es": ("es un", "es una", "y otros", "y otras"),
    "fr": ("est un", "est une", "et autres"),
    "it": ("è un", "è una", "è uno", "e altri", "e altre"),
    "nb": ("er en", "er et"),
    "nl": ("is een", "en andere"),
    "pl": ("jest to", "i inne"),
    "pt": ("é um", "é uma", "e outros", "e outras"),
    "ru": ("это", "и другие"),
    "sv": ("är en", "är ett", "och andra"),
}
# How it names the kind first: "languages such as Perl".
SUCH_AS = {
    "de": ("wie zum beispiel", "wie etwa"),
    "en": ("such as",),
    "es": ("tales como",),
    "fr": ("tels que", "telles que"),
    "nl": ("zoals",),
    "pt": ("tais como",),
    "ru": ("такие как", "таких как"),
}
# "is a free, fast, relational database": this many words may stand before the kind.
MAX_MODIFIERS = 4
# A text's opening phrase is sought in this many words, its title included.
OPENING = 16
# Stop words that an opening phrase may hold, besides those of the phrases above.
FILLERS = {
    "de": ("der", "die", "das", "und"),
    "en": ("the", "yet", "another", "very", "most", "s"),
    "nl": ("de", "het"),
}


@dataclass(frozen=True)
class Spans:
    """Occurrences of phrases, as positions in a stream of stems."""

    label: Numbers
    start: Numbers
    end: Numbers

    def where(self, keep: NDArray[np.bool_]) -> "Spans":
        return Spans(self.label[keep], self.start[keep], self.end[keep])


class PhraseFinder:
    """A trie of phrases that is walked one level at a time, for all positions of a stream at once."""

    def __init__(self, phrases: Sequence[tuple[Sequence[int], int]]) -> None:
        """Each phrase is its stems' numbers and a label. Of two equal phrases, the first counts."""
        self._width = 2 + max((stem for stems, _ in phrases for stem in stems), default=0)
        steps: dict[int, int] = {}
        labels = [-1]
        for stems, label in phrases:
            node = 0
            for stem in stems:
                node = steps.setdefault(node * self._width + stem, len(labels))
                if node == len(labels):
                    labels.append(-1)
            if node and labels[node] < 0:
                labels[node] = label
        self._labels = np.array(labels)
        keys = sorted(steps)
        self._keys = np.array([*keys, np.iinfo(np.int64).max])
        self._targets = np.array([*(steps[key] for key in keys), 0])
        self._first = np.zeros(self._width, np.int32)
        self._continues = np.zeros(len(labels), bool)
        self._continues[self._keys[:-1] // self._width] = True
        from_root = self._keys < self._width
        self._first[self._keys[from_root]] = self._targets[from_root]

    def find(self, stems: Numbers) -> Spans:
        """Every occurrence, nested ones included. The stream must end with a stem that is in no phrase."""
        first = self._first.take(stems, mode="clip")
        start = np.flatnonzero(first)
        node = first[start].astype(np.int64)
        found = []
        length = 1
        while True:
            ends_here = self._labels[node] >= 0
            found.append((self._labels[node[ends_here]], start[ends_here], start[ends_here] + length))
            start, node = start[self._continues[node]], node[self._continues[node]]
            if not len(start):
                return Spans(*(np.concatenate(column) for column in zip(*found, strict=True)))
            key = node * self._width + np.minimum(stems[start + length], self._width - 1)
            place = np.searchsorted(self._keys, key)
            known = self._keys[place] == key
            start, node = start[known], self._targets[place[known]]
            length += 1


def _longest_at(positions: Numbers, edges: Numbers, spans: Spans) -> Numbers:
    """For each position, the number of the longest span with an edge there, or -1. Spans come shortest first."""
    near = np.flatnonzero(np.isin(edges, positions))
    near = near[np.argsort(edges[near], kind="stable")]
    if not len(near):
        return np.full(len(positions), -1)
    best = near[np.searchsorted(edges[near], positions, side="right") - 1]
    return np.where(edges[best] == positions, best, -1)


def statements(
    names: Spans, links: Spans, stems: Numbers, is_content: NDArray[np.bool_], *, head_first: bool
) -> NDArray[np.int64]:
    """Rows of (narrower, broader, position) for "X is a ... Y" (links labelled 0) and "Y such as X" (labelled 1).

    After "is a", the kind is the name that ends the run of content words, so "is a Python library" gives library.
    In a language that puts the head first, it is the name that starts the run.
    """
    before = _longest_at(links.start, names.end, names)
    links, before = links.where(before >= 0), before[before >= 0]
    after = _longest_at(links.end, names.start, names)
    if not head_first:
        stop = links.end.copy()
        for _ in range(MAX_MODIFIERS + 1):
            stop += is_content[stems[stop]]
        kind = _longest_at(stop, names.end, names)
        kind[(stop == links.end) | is_content[stems[stop]]] = -1
        after = np.where(links.label == 0, kind, after)
    pairs = np.stack([names.label[before], names.label[after], links.start], axis=1).astype(np.int64)
    pairs[links.label == 1, :2] = pairs[links.label == 1, 1::-1]
    stated: NDArray[np.int64] = pairs[(after >= 0) & (pairs[:, 0] != pairs[:, 1])]
    return stated


def opening_kinds(names: Spans, stems: Numbers, starts: Numbers, ends: Numbers, goes_on: NDArray[np.bool_]) -> Numbers:
    """For each stretch of the stream, the name that ends its opening phrase, or -1.

    "A fast web framework for Node" opens with a phrase that ends in framework. The phrase runs while `goes_on` is
    true of its stems.
    """
    stop = starts.copy()
    for _ in range(OPENING):
        stop += goes_on[stems[stop]] & (stop < ends - 1)
    kind = _longest_at(stop, names.end, names)
    found = (kind >= 0) & (stop > starts) & ~goes_on[stems[stop]]
    return np.where(found, np.append(names.label, -1)[kind], -1)
