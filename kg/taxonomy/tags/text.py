"""One streamed pass over the documents' text: a TF-IDF vector for each concept, and where concepts are named."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.progress import step
from kg.taxonomy.tags.text_mentions import IS_A, SUCH_AS, Numbers, PhraseFinder, statements
from kg.taxonomy.tags.text_words import name_words, primary_language, stem_all, stem_words, stop_words, tokenise

if TYPE_CHECKING:
    from kg.sources.corpus import Corpus
    from kg.taxonomy.tags.vocabulary import Vocabulary

__all__ = ["TextProfile", "profile_text", "stem_words", "tokenise"]

# Text is tokenised this many bytes at a time: enough for most words to repeat, and about 300 MB of working memory.
BATCH_BYTES = 24_000_000
# The number of the stem that ends each text, and each clause of it, so that no phrase runs across.
_BREAK = 0


@dataclass(frozen=True, eq=False)
class TextProfile:
    vectors: sparse.csr_matrix
    """Concepts x stems: TF-IDF of all the text that a concept tags, each row of length 1 (or 0, without text)."""
    stems: list[str]
    """The columns of `vectors`, sorted."""
    mentions: sparse.csr_matrix
    """Documents x concepts: ones where the document's text holds a name of the concept."""
    statements: pl.DataFrame
    """child, parent and count: how many documents say "child is a parent", or "parents such as child"."""
    defined_as: pl.DataFrame
    """child and parent: the child's definition says that it is a parent."""


def profile_text(corpus: Corpus, vocabulary: Vocabulary, language: str) -> TextProfile:
    """Read the text once. Memory follows the number of distinct words, not the length of the text."""
    documents, concepts = vocabulary.incidence.shape
    lexicon = _Lexicon(language)
    names = _name_finder(vocabulary.variants, vocabulary.names, lexicon)
    links = _link_finder(lexicon)
    counts = sparse.csr_matrix((concepts, 0), dtype=np.float32)
    mentioned, stated = [np.empty((2, 0), np.int32)], [np.empty((0, 3), np.int64)]
    with step("Reading the text", documents) as advance:
        for batch in _batches(corpus):
            numbers = batch["document"].to_numpy()
            stems, starts = lexicon.encode(batch["text"])
            counts.resize(concepts, len(lexicon))
            counts += _count_stems(stems, starts, vocabulary.incidence[numbers], lexicon)
            spans = names.find(stems)
            owner = np.repeat(numbers.astype(np.int32), np.diff(starts))
            mentioned.append(np.stack([owner[spans.start], spans.label.astype(np.int32)]))
            stated.append(statements(spans, links.find(stems), stems, lexicon.is_content))
            stated[-1][:, 2] = owner[stated[-1][:, 2]]
            advance(len(batch))
    rows, columns = np.concatenate(mentioned, axis=1)
    mentions = sparse.csr_matrix((np.ones(len(rows), bool), (rows, columns)), (documents, concepts))
    used = pl.DataFrame({"stem": lexicon.stems[: counts.shape[1]]}).with_row_index()
    used = used.filter(counts.getnnz(axis=0) > 0).sort("stem")
    said = pl.DataFrame(np.concatenate(stated), ["child", "parent", "document"], orient="row").unique()
    return TextProfile(
        vectors=tf_idf(counts[:, used["index"].to_numpy()]),
        stems=used["stem"].to_list(),
        mentions=mentions.astype(np.float32),
        statements=said.group_by("child", "parent").len("count").sort("child", "parent"),
        defined_as=_defined_as(vocabulary.definitions, lexicon, names, links),
    )


def tf_idf(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    """Weigh each count by 1 + ln((1 + rows) / (1 + rows with the stem)), and scale each row to length 1."""
    weights = counts.astype(np.float32)
    idf = 1 + np.log((1 + counts.shape[0]) / (1 + counts.getnnz(axis=0)))
    weights.data *= idf.astype(np.float32)[weights.indices]
    weights.sort_indices()
    return unit_rows(weights)


def unit_rows(vectors: sparse.csr_matrix) -> sparse.csr_matrix:
    """Scale each row to length 1, in place. Empty rows stay empty."""
    squares = sparse.csr_matrix((vectors.data**2, vectors.indices, vectors.indptr), vectors.shape)
    lengths = np.sqrt(squares @ np.ones(vectors.shape[1])).astype(np.float32)
    vectors.data /= np.repeat(np.where(lengths > 0, lengths, 1), np.diff(vectors.indptr))
    return vectors


class _Lexicon:
    """Numbers stems as they are met. A stop word keeps its spelling and a number, since names may hold one."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._stops = pl.Series(sorted(stop_words(language)), dtype=pl.String)
        self._table = pl.DataFrame({"stem": [""], "content": [False]})
        self._words = pl.DataFrame({"word": [""], "number": [_BREAK]}, {"word": pl.String, "number": pl.UInt32})
        self.is_content: NDArray[np.bool_] = np.zeros(1, bool)

    def __len__(self) -> int:
        return len(self._table)

    @property
    def stems(self) -> pl.Series:
        return self._table["stem"]

    def number(self, words: pl.Series) -> Numbers:
        """The number of each word's stem. The empty word is a break."""
        frame = words.to_frame("word")
        new = frame.join(self._words, on="word", how="anti").unique().sort("word")
        content = ~pl.col("word").is_in(self._stops.implode())
        new = new.with_columns(
            stem=pl.when(content).then(stem_all(new["word"], self.language)).otherwise("word"), content=content
        )
        key = ["stem", "content"]
        self._table = pl.concat([self._table, new.select(key)]).unique(maintain_order=True)
        self.is_content = self._table["content"].to_numpy()
        numbered = new.join(self._table.with_row_index("number"), on=key)
        self._words = pl.concat([self._words, numbered.select("word", "number")])
        return frame.join(self._words, on="word", maintain_order="left")["number"].to_numpy().astype(np.int32)

    def number_phrases(self, phrases: pl.Series) -> list[list[int]]:
        """The stems' numbers for each list of words."""
        numbers = self.number(phrases.explode(empty_as_null=False)).tolist()
        ends = phrases.list.len().cum_sum().to_list()
        return [numbers[start:end] for start, end in zip([0, *ends], ends, strict=False)]

    def encode(self, texts: pl.Series) -> tuple[Numbers, Numbers]:
        """All the texts as one stream of stems, and the position at which each starts (with the end of the last).

        Splitting at spaces is ten times as fast as a regular expression, so only each distinct piece meets one.
        """
        pieces = (texts.str.replace_all("\n", " ", literal=True) + " .").str.split(" ")
        coded = pieces.explode(empty_as_null=False).cast(pl.Categorical(pl.Categories.random()))
        codes = coded.to_physical().to_numpy()
        example = np.zeros(codes.max() + 1, np.int64)
        example[codes] = np.arange(len(codes))
        distinct = coded.gather(example).cast(pl.String)
        words = pl.select(tokenise(pl.lit(distinct))).to_series()
        sizes = words.list.len().to_numpy().astype(np.int32)
        breaks = distinct.str.contains(r"[.;:!?。]$").to_numpy()
        numbers = np.insert(self.number(words.explode(empty_as_null=False)), sizes.cumsum()[breaks], _BREAK)
        sizes += breaks
        table = sparse.csr_matrix(
            (np.ones(len(numbers), bool), numbers, np.r_[0, sizes.cumsum()]), (len(sizes), len(self))
        )
        stream = table[codes]
        return stream.indices, stream.indptr[np.r_[0, pieces.list.len().cum_sum().to_numpy().astype(np.int64)]]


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


def _count_stems(stems: Numbers, starts: Numbers, tagged: sparse.csr_matrix, lexicon: _Lexicon) -> sparse.csr_matrix:
    """Concepts x stems: how often each content stem occurs in the documents that a concept tags."""
    words = sparse.csr_matrix(
        (lexicon.is_content[stems].astype(np.float32), stems.copy(), starts.copy()), (len(starts) - 1, len(lexicon))
    )
    words.eliminate_zeros()
    counts = tagged.T.tocsr() @ words
    counts.sort_indices()
    return counts


def _name_finder(variants: Sequence[Sequence[str]], names: Sequence[str], lexicon: _Lexicon) -> PhraseFinder:
    """Finds each concept under its spellings: as typed, with CamelCase split, and without facet or qualifier."""
    spellings = pl.DataFrame(
        [(name, concept) for concept, name in enumerate(names)]
        + [(name, concept) for concept, others in enumerate(variants) for name in others],
        {"name": pl.String, "concept": pl.Int64},
        orient="row",
    )
    bare = pl.col("name").str.replace(r"^.*:", "").str.replace(r"\s*\(.*\)$", "")
    forms = (tokenise(pl.col("name")), name_words(pl.col("name")), name_words(bare))
    phrases = pl.concat(spellings.select("concept", words=form) for form in forms).unique(maintain_order=True)
    numbered = zip(lexicon.number_phrases(phrases["words"]), phrases["concept"], strict=True)
    return PhraseFinder([(stems, concept) for stems, concept in numbered if lexicon.is_content[stems].any()])


def _link_finder(lexicon: _Lexicon) -> PhraseFinder:
    code = primary_language(lexicon.language)
    links = [(phrase.split(), label) for label, table in enumerate((IS_A, SUCH_AS)) for phrase in table.get(code, ())]
    numbered = lexicon.number_phrases(pl.Series([words for words, _ in links], dtype=pl.List(pl.String)))
    return PhraseFinder([(stems, label) for stems, (_, label) in zip(numbered, links, strict=True)])


def _defined_as(
    definitions: Sequence[str | None], lexicon: _Lexicon, names: PhraseFinder, links: PhraseFinder
) -> pl.DataFrame:
    """The statements that each concept's definition makes about that concept."""
    rows = np.empty((0, 3), np.int64)
    if any(definitions):
        stems, starts = lexicon.encode(pl.Series(definitions, dtype=pl.String).fill_null(""))
        rows = statements(names.find(stems), links.find(stems), stems, lexicon.is_content)
        rows = rows[rows[:, 0] == np.searchsorted(starts, rows[:, 2], side="right") - 1]
    return pl.DataFrame({"child": rows[:, 0], "parent": rows[:, 1]}).unique().sort("child", "parent")
