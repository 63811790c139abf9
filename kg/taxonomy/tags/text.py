"""One streamed pass over the documents' text: a TF-IDF vector for each concept, and where concepts are named."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.extract.lexicon import base_code
from kg.progress import step
from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows, unit_rows
from kg.taxonomy.tags.text_lexicon import Lexicon, Pieces
from kg.taxonomy.tags.text_mentions import (
    FILLERS,
    IS_A,
    SUCH_AS,
    Numbers,
    PhraseFinder,
    Spans,
    opening_kinds,
    statements,
)
from kg.taxonomy.tags.text_words import (
    HEAD_FIRST,
    name_words,
    stem_words,
    tokenise,
)

if TYPE_CHECKING:
    from kg.sources.corpus import Corpus
    from kg.taxonomy.tags.vocabulary import Vocabulary

__all__ = ["TextProfile", "profile_text", "stem_words", "tf_idf", "tokenise", "unit_rows"]

# Text is tokenised this many bytes at a time: enough for most words to repeat, and about 300 MB of working memory.
BATCH_BYTES = 24_000_000
# Counts of a stem under a concept are exact up to this many (300 MB). Beyond it, the rarest stems are forgotten.
MOST_COUNTS = 36_000_000


@dataclass(frozen=True, eq=False)
class TextProfile:
    vectors: sparse.csr_matrix
    """Concepts x stems: TF-IDF of all the text that a concept tags, each row of length 1 (or 0, without text)."""
    stems: list[str]
    """The columns of `vectors`, sorted."""
    mentions: sparse.csr_matrix
    """Documents x concepts: ones where the document's text holds a name of the concept."""
    namesakes: sparse.csr_matrix
    """Documents x concepts: ones where the document's title is a name of the concept, so that it is about it."""
    statements: pl.DataFrame
    """child, parent and count: how many documents say "child is a parent", or "parents such as child"."""
    defined_as: pl.DataFrame
    """child and parent: the child's definition says that it is a parent."""
    described_as: pl.DataFrame
    """child and parent: a namesake of the child opens by calling it a parent, as in "Flask. A web framework"."""


def profile_text(corpus: Corpus, vocabulary: Vocabulary, language: str) -> TextProfile:
    """Read the text once. Memory follows the number of distinct words and of mentions, not the length of the text."""
    incidence = sparse.csr_matrix(vocabulary.incidence)
    documents, concepts = incidence.shape
    lexicon = Lexicon(language)
    spellings = _spellings(vocabulary)
    reader = _Reader(spellings, lexicon)
    namesakes = _namesakes(corpus.documents["title"], spellings, concepts)
    is_namesake = namesakes.getnnz(axis=1) > 0
    described = [np.empty((0, 2), np.int64)]
    counts = sparse.csr_matrix((concepts, 0), dtype=np.float32)
    mentioned, stated = [np.empty((2, 0), np.int32)], [np.empty((0, 3), np.int64)]
    with step("Reading the text", documents) as advance:
        for numbers, pieces in _cut_ahead(_batches(corpus)):
            stems, starts = lexicon.encode(pieces)
            counts.resize(concepts, len(lexicon))
            counts += _count_stems(stems, starts, incidence[numbers], lexicon)
            if counts.nnz > MOST_COUNTS:
                counts = _thinned(counts, MOST_COUNTS * 2 // 5)
            spans = reader.names.find(stems)
            owner = np.repeat(numbers.astype(np.int32), np.diff(starts))
            mentioned.append(np.stack([owner[spans.start], spans.label.astype(np.int32)]))
            stated.append(reader.statements(spans, stems))
            stated[-1][:, 2] = owner[stated[-1][:, 2]]
            about = np.flatnonzero(is_namesake[numbers])
            subjects = namesakes[numbers[about]].tocoo()
            kinds = reader.opening_kinds(spans, stems, starts[about], starts[about + 1])
            described.append(np.stack([subjects.col, kinds[subjects.row]], axis=1))
            advance(len(numbers))
    rows, columns = np.concatenate(mentioned, axis=1)
    mentions = sparse.csr_matrix((np.ones(len(rows), bool), (rows, columns)), (documents, concepts))
    used = pl.DataFrame({"stem": lexicon.stems[: counts.shape[1]]}).with_row_index()
    used = used.filter(counts.getnnz(axis=0) > 0).sort("stem")
    said = pl.DataFrame(np.concatenate(stated), ["child", "parent", "document"], orient="row").unique()
    return TextProfile(
        vectors=tf_idf(counts[:, used["index"].to_numpy()]),
        stems=used["stem"].to_list(),
        mentions=mentions.astype(np.float32),
        namesakes=namesakes,
        statements=said.group_by("child", "parent").len("count").sort("child", "parent"),
        defined_as=_edges(reader.defined_as(vocabulary.definitions)),
        described_as=_edges(np.concatenate(described)),
    )


def tf_idf(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    """Weigh each count by 1 + ln((1 + rows) / (1 + rows with the stem)), and scale each row to length 1."""
    weights = counts.astype(np.float32)
    idf = 1 + np.log((1 + counts.shape[0]) / (1 + counts.getnnz(axis=0)))
    weights.data *= idf.astype(np.float32)[weights.indices]
    weights.sort_indices()
    return unit_rows(weights)


def _batches(corpus: Corpus) -> Iterator[pl.DataFrame]:
    """The documents that have text, in batches of about `BATCH_BYTES` however the source cuts them."""
    waiting, size = [], 0
    for batch in corpus.texts():
        batch = batch.select("document", "text").filter(pl.col("text").str.contains(r"\S"))
        ends = batch["text"].str.len_bytes().cast(pl.Int64).cum_sum().to_numpy()
        taken = 0
        while taken < len(batch):
            before = int(ends[taken - 1]) if taken else 0
            stop = min(int(np.searchsorted(ends, before + BATCH_BYTES - size)) + 1, len(batch))
            waiting.append(batch[taken:stop])
            size, taken = size + int(ends[stop - 1]) - before, stop
            if size >= BATCH_BYTES:
                yield pl.concat(waiting)
                waiting, size = [], 0
    if waiting:
        yield pl.concat(waiting)


def _cut_ahead(batches: Iterator[pl.DataFrame]) -> Iterator[tuple[Numbers, Pieces]]:
    """Each batch's documents and text. A second thread cuts up the next batch while this one is counted."""

    def cut_next() -> tuple[Numbers, Pieces] | None:
        batch = next(batches, None)
        return None if batch is None else (batch["document"].to_numpy(), Pieces.of(batch["text"]))

    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(cut_next)
        while ready := coming.result():
            coming = pool.submit(cut_next)
            yield ready


def _count_stems(stems: Numbers, starts: Numbers, tagged: sparse.csr_matrix, lexicon: Lexicon) -> sparse.csr_matrix:
    """Concepts x stems: how often each content stem occurs in the documents that a concept tags."""
    words = sparse.csr_matrix(
        (lexicon.is_content[stems].astype(np.float32), stems.copy(), starts.copy()), (len(starts) - 1, len(lexicon))
    )
    words.eliminate_zeros()
    return tagged.T.tocsr() @ words


def _thinned(counts: sparse.csr_matrix, cells: int) -> sparse.csr_matrix:
    """Cut the longest rows to their commonest stems, so that about `cells` counts are left."""
    sizes = np.diff(counts.indptr)
    longest = bisect(range(sizes.max()), cells, key=lambda k: np.minimum(sizes, k).sum())
    return top_of_rows(counts, max(1, longest - 1))


def _spellings(vocabulary: Vocabulary) -> pl.DataFrame:
    """name and concept: the preferred names, then the others."""
    preferred = [(name, concept) for concept, name in enumerate(vocabulary.names)]
    others = [(name, concept) for concept, variants in enumerate(vocabulary.variants) for name in variants]
    return pl.DataFrame(preferred + others, {"name": pl.String, "concept": pl.Int64}, orient="row")


def _namesakes(titles: pl.Series, spellings: pl.DataFrame, concepts: int) -> sparse.csr_matrix:
    key = pl.col("name").str.to_lowercase().str.replace_many([" ", "-", "_", "."], [""])
    names = spellings.select("concept", key).filter(pl.col("name") != "").unique()
    found = titles.cast(pl.String).to_frame("name").select(key).with_row_index().join(names, on="name")
    cells = (found["index"].to_numpy(), found["concept"].to_numpy())
    return sparse.csr_matrix((np.ones(len(found), np.float32), cells), (len(titles), concepts))


def _name_finder(spellings: pl.DataFrame, lexicon: Lexicon) -> PhraseFinder:
    """Finds each concept under its spellings: as typed, with CamelCase split, and without facet or qualifier."""
    bare = pl.col("name").str.replace(r"^.*:", "").str.replace(r"\s*\(.*\)$", "")
    forms = (tokenise(pl.col("name")), name_words(pl.col("name")), name_words(bare))
    phrases = pl.concat(spellings.select("concept", words=form) for form in forms).unique(maintain_order=True)
    numbered = zip(lexicon.number_phrases(phrases["words"]), phrases["concept"], strict=True)
    return PhraseFinder([(stems, concept) for stems, concept in numbered if lexicon.is_content[stems].any()])


def _edges(rows: NDArray[np.int64]) -> pl.DataFrame:
    table = pl.DataFrame({"child": rows[:, 0], "parent": rows[:, 1]})
    return table.filter(pl.col("parent") >= 0, pl.col("child") != pl.col("parent")).unique().sort("child", "parent")


class _Reader:
    """Finds the names of concepts in a stream, and what it says that each is."""

    def __init__(self, spellings: pl.DataFrame, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.names = _name_finder(spellings, lexicon)
        code = base_code(lexicon.language)
        links = [(words.split(), kind) for kind, table in enumerate((IS_A, SUCH_AS)) for words in table.get(code, ())]
        numbered = lexicon.number_phrases(pl.Series([words for words, _ in links], dtype=pl.List(pl.String)))
        self._links = PhraseFinder([(stems, kind) for stems, (_, kind) in zip(numbered, links, strict=True)])
        fillers = [*" ".join(IS_A.get(code, ())).split(), *FILLERS.get(code, ())]
        self._fillers = lexicon.number(pl.Series(fillers, dtype=pl.String))
        self._head_first = code in HEAD_FIRST

    def statements(self, names: Spans, stems: Numbers) -> NDArray[np.int64]:
        return statements(names, self._links.find(stems), stems, self.lexicon.is_content, head_first=self._head_first)

    def opening_kinds(self, names: Spans, stems: Numbers, starts: Numbers, ends: Numbers) -> Numbers:
        if self._head_first or not len(self._fillers):
            return np.full(len(starts), -1)
        goes_on = self.lexicon.is_content.copy()
        goes_on[self._fillers] = True
        return opening_kinds(names, stems, starts, ends, goes_on)

    def defined_as(self, definitions: Sequence[str | None]) -> NDArray[np.int64]:
        """Rows of (concept, kind), for what each concept's definition says about that concept."""
        if not any(definitions):
            return np.empty((0, 2), np.int64)
        stems, starts = self.lexicon.encode(Pieces.of(pl.Series(definitions, dtype=pl.String).fill_null("")))
        names = self.names.find(stems)
        stated = self.statements(names, stems)
        stated = stated[stated[:, 0] == np.searchsorted(starts, stated[:, 2], side="right") - 1]
        opened = np.stack([np.arange(len(definitions)), self.opening_kinds(names, stems, starts[:-1], starts[1:])], 1)
        return np.concatenate([stated[:, :2], opened])
