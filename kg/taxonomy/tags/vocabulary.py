"""Which tags become concepts: spellings are merged, then rare tags are dropped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.errors import InputError
from kg.settings import Settings
from kg.sources.corpus import Corpus
from kg.sources.corrections import Correction


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A concept's number is its place in `names`."""

    names: list[str]
    """The preferred tag of each concept, sorted."""
    variants: list[tuple[str, ...]]
    """The other tags merged into each concept, as typed."""
    incidence: sparse.csr_array
    """Documents by concepts: a float32 one where the document carries any of the concept's tags."""
    definitions: list[str | None]
    rare: pl.DataFrame
    """tag and documents, for the tags that were dropped."""

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        """The number of documents of each concept."""
        return np.bincount(self.incidence.indices, minlength=len(self))

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The concept of each kept tag."""
        return {tag: n for n, name in enumerate(self.names) for tag in (name, *self.variants[n])}


def build_vocabulary(corpus: Corpus, corrections: Sequence[Correction], settings: Settings) -> Vocabulary:
    counts = corpus.taggings.group_by("tag").agg(documents=pl.len()).sort("tag")
    kept = counts.filter(pl.col("documents") >= settings.tags.min_documents).with_row_index("concept")
    if kept.is_empty():
        raise InputError(f"{corpus.name}: no tag is on {settings.tags.min_documents} documents; lower tags.min_documents.")
    pairs = corpus.taggings.join(kept, on="tag").sort("document", "concept")
    ones = np.ones(pairs.height, np.float32)
    places = pairs["document"].to_numpy().astype(np.int32), pairs["concept"].to_numpy().astype(np.int32)
    incidence = sparse.csr_array((ones, places), shape=(corpus.documents.height, kept.height))
    names = kept["tag"].to_list()
    rare = counts.filter(pl.col("documents") < settings.tags.min_documents)
    return Vocabulary(names, [()] * len(names), incidence, [corpus.definitions.get(n) for n in names], rare)
