"""Turn text into a stream of numbered stems."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.extract.lexicon import stop_words
from kg.taxonomy.tags.text_mentions import Numbers
from kg.taxonomy.tags.text_words import stem_all, tokenise

# The number of the stem that ends each text, and each clause of it, so that no phrase runs across.
_BREAK = 0


@dataclass(frozen=True, eq=False)
class Pieces:
    """Texts cut at spaces. That is ten times as fast as a regular expression, which only each distinct piece meets."""

    codes: Numbers
    """The number of each piece of the texts, in order."""
    starts: Numbers
    """Where each text starts in `codes`, and where the last ends."""
    words: pl.Series
    """The words in each distinct piece."""
    ends_clause: NDArray[np.bool_]

    @classmethod
    def of(cls, texts: pl.Series) -> "Pieces":
        pieces = (texts.str.replace_all("\n", " ", literal=True) + " .").str.split(" ")
        coded = pieces.explode(empty_as_null=False).cast(pl.Categorical(pl.Categories.random()))
        codes = coded.to_physical().to_numpy()
        example = np.zeros(codes.max() + 1, np.int64)
        example[codes] = np.arange(len(codes))
        distinct = coded.gather(example).cast(pl.String)
        return cls(
            codes,
            np.r_[0, pieces.list.len().cum_sum().to_numpy().astype(np.int64)],
            pl.select(tokenise(pl.lit(distinct))).to_series(),
            distinct.str.contains(r"[.;:!?。]$").to_numpy(),
        )


class Lexicon:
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

    def encode(self, pieces: Pieces) -> tuple[Numbers, Numbers]:
        """The texts as one stream of stems, and the position at which each starts (with the end of the last)."""
        sizes = pieces.words.list.len().to_numpy().astype(np.int32)
        numbers = self.number(pieces.words.explode(empty_as_null=False))
        numbers = np.insert(numbers, sizes.cumsum()[pieces.ends_clause], _BREAK)
        sizes += pieces.ends_clause
        table = sparse.csr_matrix(
            (np.ones(len(numbers), bool), numbers, np.r_[0, sizes.cumsum()]), (len(sizes), len(self))
        )
        stream = table[pieces.codes]
        return stream.indices, stream.indptr[pieces.starts]
