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
from kg.taxonomy.tags.merging import preferred_tags, regroup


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
    """Merge tags that mean the same, and keep the concepts that are then on enough documents."""
    tags, tagged = _tag_matrix(corpus)
    tags = tags.with_columns(name=preferred_tags(tags["tag"].to_list(), tagged, corrections, settings))
    groups = tags["name"].rank("dense").to_numpy().astype(np.int32) - 1
    merged = regroup(tagged, groups, groups.max() + 1)
    sizes = np.bincount(merged.indices)
    enough = sizes >= settings.tags.min_documents
    if not enough.any():
        raise InputError(
            f"{corpus.name}: no tag is on {settings.tags.min_documents} documents (the commonest, "
            f"{tags['tag'][0][:60]!r}, is on {tags['documents'][0]}); lower --set tags.min_documents=N."
        )
    kept = tags.filter(enough[groups])
    concepts = kept.group_by("name").agg(pl.col("tag").filter(pl.col("tag") != pl.col("name"))).sort("name")
    names, variants = concepts["name"].to_list(), [tuple(others) for others in concepts["tag"].to_list()]
    definitions = [
        next(filter(None, map(corpus.definitions.get, (name, *others))), None)
        for name, others in zip(names, variants, strict=True)
    ]
    incidence = regroup(merged, np.where(enough, enough.cumsum() - 1, -1), len(names))
    return Vocabulary(names, variants, incidence, definitions, tags.filter(~enough[groups]).drop("name"))


def _tag_matrix(corpus: Corpus) -> tuple[pl.DataFrame, sparse.csr_array]:
    """Each tag with its number of documents, commonest first, and the documents-by-tags matrix of ones."""
    tags = corpus.taggings.group_by("tag").len("documents").sort("documents", "tag", descending=[True, False])
    columns = corpus.taggings["tag"].cast(pl.Enum(tags["tag"])).to_physical()
    places = tuple(numbers.to_numpy().astype(np.int32) for numbers in (corpus.taggings["document"], columns))
    return tags, sparse.csr_array((np.ones(len(columns), np.float32), places), (len(corpus.documents), len(tags)))
