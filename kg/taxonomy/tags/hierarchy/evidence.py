"""Gather every kind of evidence on every candidate pair."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import numpy as np
from scipy import sparse

from kg.extract.lexicon import base_code
from kg.taxonomy.tags.hierarchy.dictionary import Dictionary, spaced
from kg.taxonomy.tags.hierarchy.names import Names
from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows
from kg.taxonomy.tags.hierarchy.network import Inputs
from kg.taxonomy.tags.hierarchy.pairs import Features, Pairs, Values, row_shares
from kg.taxonomy.tags.hierarchy.usage import Usage
from kg.taxonomy.tags.hierarchy.wording import Wording

if TYPE_CHECKING:
    from kg.taxonomy.tags.text import TextProfile
    from kg.taxonomy.tags.vocabulary import Vocabulary

# Text is used when it names concepts at least this often, on average. Titles that are only identifiers do not.
MENTIONS_PER_CONCEPT = 1


class Source(Protocol):
    """One kind of evidence. Its features are shares, ranks and ratios, so they mean the same in any corpus."""

    def proposals(self) -> list[sparse.csr_matrix]:
        """Concept x concept matrices, with a few cells a row, of the pairs worth scoring."""

    def of_concepts(self) -> Features: ...

    def of_pairs(self, pairs: Pairs) -> Features: ...


@dataclass(frozen=True, eq=False)
class Evidence:
    inputs: Inputs
    count: Values
    """The documents of each concept."""
    inside: Values
    """For each concept, the largest share of its documents that one other concept is on."""


def gather(
    vocabulary: Vocabulary, text: TextProfile, language: str, proposed: Iterable[sparse.csr_matrix] = ()
) -> Evidence:
    """Evidence on the pairs that any source proposes, and on those in `proposed`."""
    usage = Usage(vocabulary.incidence)
    english = base_code(language) == "en"
    names = Names(spaced(vocabulary.names) if english else vocabulary.names, language)
    sources: list[Source] = [usage, names]
    if text.mentions.nnz >= MENTIONS_PER_CONCEPT * len(vocabulary.names):
        sources.append(Wording(text, usage, names))
    if english:
        sources.append(Dictionary(names))
    pairs = Pairs([*proposed, *(p for source in sources for p in source.proposals())], len(vocabulary.names))
    of_pairs = _joined([source.of_pairs(pairs) for source in sources])
    of_pairs["neighbours' names"] = _neighbours_names(pairs, of_pairs, names)
    of_concepts = _joined([source.of_concepts() for source in sources])
    return Evidence(Inputs(pairs, of_pairs, of_concepts), usage.count, usage.inside())


def _joined(parts: Sequence[Features]) -> Features:
    return {name: values.astype(np.float32, copy=False) for part in parts for name, values in part.items()}


def _neighbours_names(pairs: Pairs, features: Features, names: Names) -> Values:
    """How much of the parent's name is in the names of the child's nearest tags, the parent itself aside."""
    nearest = row_shares(top_of_rows(pairs.matrix(features["context"] ** 4 + features.get("topic", 0) ** 4), 10))
    return np.sqrt(np.maximum(pairs.dot(nearest @ names.all_words, names.weighted) - pairs.look_up(nearest), 0))
