"""Evidence from WordNet's English nouns: a tabla is a drum, and genetics is a kind of biology.

Miller, "WordNet: A Lexical Database for English", 1995. The table holds words and is-a links only.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from kg.taxonomy.tags.hierarchy.names import Names
from kg.taxonomy.tags.hierarchy.neighbours import COLUMN_ROWS, top_of_product, top_of_rows, unit_rows
from kg.taxonomy.tags.hierarchy.pairs import Features, Pairs, row_shares, row_sums, with_values
from kg.taxonomy.tags.text_words import name_words

TABLE = Path(__file__).with_name("wordnet.parquet")
# Each further step up counts this much of the one before, and each later sense of a word less than the first.
STEP = 0.8
LATER_SENSE = 0.3
# WordNet's nouns are at most this deep.
DEPTH = 20
# No noun in it has more words than this that a tag would end with.
LONGEST_NOUN = 4
# Tags run their words together if no more than this share of them show several words.
RUN_TOGETHER = 0.1
# Shorter pieces than these are found in many words by chance.
SHORTEST_START, SHORTEST_END, LONGEST_COMPOUND = 4, 4, 60
_PLURALS = (("", ""), ("s", ""), ("ies", "y"), ("es", ""))


@cache
def _nouns() -> tuple[pl.DataFrame, sparse.csr_matrix]:
    """The senses of each word, and a meanings x meanings matrix of ones from narrower to broader."""
    table = pl.read_parquet(TABLE).with_row_index("meaning")
    links = table.select("meaning", "broader").explode("broader", empty_as_null=False)
    cells = (links["meaning"].to_numpy(), links["broader"].to_numpy())
    broader = sparse.csr_matrix((np.ones(len(links), np.float32), cells), (len(table), len(table)))
    return table.select("meaning", "word", "sense").explode("word", "sense", empty_as_null=False), broader


def spaced(names: Sequence[str]) -> Sequence[str]:
    """Put spaces into the names of a collection whose tags run their words together, as hashtags do.

    >>> spaced(["wintersportplayer", "opera"])
    ['winter sport player', 'opera']
    """
    words = pl.select(name_words(pl.lit(pl.Series(names, dtype=pl.String))).list.len()).to_series()
    if (words > 1).sum() > RUN_TOGETHER * len(names):
        return names
    nouns = set(_nouns()[0]["word"].to_list())

    def split(name: str) -> str:
        for cut in range(SHORTEST_START, len(name) - SHORTEST_END + 1):
            if name[cut:] in nouns or name[cut:].removesuffix("s") in nouns:
                return f"{split(name[:cut])} {split(name[cut:])}"
        return name

    return [split(name) if name.isalpha() and len(name) <= LONGEST_COMPOUND else name for name in names]


class Dictionary:
    def __init__(self, names: Names) -> None:
        senses, broader = _nouns()
        self.kinds = row_sums(broader.T.tocsr())
        schema = {"concept": pl.Int32, "part": pl.Int32, "skipped": pl.Int32, "form": pl.Int32, "word": pl.String}
        found = (
            pl.DataFrame(list(_spellings(names.parts)), schema, orient="row")
            .join(senses, on="word")
            .filter(pl.col("skipped") == pl.col("skipped").min().over("concept", "part"))
            .with_columns(weight=1 / (1 + LATER_SENSE * (pl.col("sense") + (pl.col("form") > 0))))
        )
        shape = (len(names.parts), broader.shape[0])
        self.whole = _weights(found.filter(skipped=0), shape)
        """Concepts x meanings of the whole name."""
        self.head = _weights(found, shape)
        """Concepts x meanings of the longest ending of the name that is a noun."""
        self.above = step = self.head @ broader
        for _ in range(DEPTH):
            step = step @ broader * np.float32(STEP)
            self.above = self.above.maximum(step)
        # A meaning that is above many tags says little about any two of them.
        near = self.above.maximum(self.head)
        rarity = np.log((shape[0] + 1) / np.maximum(near.getnnz(axis=0), 1))
        self.near = unit_rows(with_values(near, near.data * rarity[near.indices]))

    def proposals(self) -> list[sparse.csr_matrix]:
        return [top_of_product(self.above, top_of_rows(self.whole.T.tocsr(), COLUMN_ROWS), 6)]

    def of_concepts(self) -> Features:
        below = row_sums(self.above.T.tocsr())
        return {
            "in dictionary": (self.whole.getnnz(axis=1) > 0).astype(np.float32),
            "head in dictionary": (self.head.getnnz(axis=1) > 0).astype(np.float32),
            "dictionary kinds": np.log1p(self.whole @ self.kinds),
            "head's dictionary kinds": np.log1p(row_shares(self.head) @ self.kinds),
            "dictionary descendants": np.log1p(self.whole @ below),
        }

    def of_pairs(self, pairs: Pairs) -> Features:
        is_a = np.minimum(pairs.dot(self.above, self.whole), 1)
        return {
            "dictionary": np.sqrt(is_a),
            "dictionary lead": pairs.lead(is_a),
            "dictionary head": np.sqrt(np.minimum(pairs.dot(self.above, self.head), 1)),
            "dictionary near": pairs.dot(self.near),
        }


def _spellings(names: Sequence[Sequence[Sequence[str]]]) -> Iterator[tuple[int, int, int, int, str]]:
    """What to look up for each part of each name: its endings, as written and as singulars."""
    for concept, parts in enumerate(names):
        for part, words in enumerate(parts):
            for skipped in range(max(0, len(words) - LONGEST_NOUN), len(words)):
                noun = "".join(words[skipped:])
                for form, (plural, singular) in enumerate(_PLURALS):
                    if noun.endswith(plural):
                        yield concept, part, skipped, form, noun.removesuffix(plural) + singular


def _weights(found: pl.DataFrame, shape: tuple[int, int]) -> sparse.csr_matrix:
    best = found.group_by("concept", "meaning").agg(pl.col("weight").max().cast(pl.Float32)).sort("concept", "meaning")
    return sparse.csr_matrix((best["weight"].to_numpy(), (best["concept"], best["meaning"])), shape)
