"""Evidence from the tags' own names."""

from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np
import polars as pl
from scipy import sparse

from kg.extract.lexicon import base_code
from kg.taxonomy.tags.hierarchy.neighbours import COLUMN_ROWS, similar_rows, top_of_product, top_of_rows, unit_rows
from kg.taxonomy.tags.hierarchy.pairs import (
    Features,
    Pairs,
    Values,
    quantiles,
    row_shares,
    row_sums,
    strongest_path,
    with_values,
)
from kg.taxonomy.tags.text_words import HEAD_FIRST, name_words, stem_words

# The longest ending of a name that is compared with other names.
LONGEST_AFFIX = 30
# Of a name that is a list, this many parts are compared one by one.
MOST_PARTS = 3


class Names:
    def __init__(self, names: Sequence[str], language: str) -> None:
        # A facet ("devel::") says where a tag is filed, and a qualifier which sense is meant: neither is the name.
        name = pl.col("name").str.replace(r"^.*[^:]::?([^:\s])", "$1")
        bare = name.str.replace(r"(.)\s*\(.*\)$", "$1")
        table = pl.DataFrame({"name": names}, {"name": pl.String}).select(
            every=name_words(name),
            bare=name_words(bare),
            parts=bare.str.split(r"\s*[,&]\s*|[ _-](?:and|or)[ _-]", literal=False).list.eval(name_words(pl.element())),
        )
        words = pl.Series(sorted({w for ws in table["every"].to_list() for w in ws}), dtype=pl.String)
        stem = dict(zip(words, stem_words(words, language), strict=True))

        def stems(phrase: list[str]) -> list[str]:
            return [s for word in phrase if (s := stem.get(word))] or phrase

        head = 0 if base_code(language) in HEAD_FIRST else -1
        self.phrases = [stems(phrase) for phrase in table["bare"].to_list()]
        every = [stems(phrase) for phrase in table["every"].to_list()]
        self.parts: list[list[list[str]]] = [[part for part in name if part] for name in table["parts"].to_list()]
        """The words of each part of each name: "Probes and primers" has two parts."""
        parts = [[stems(part) for part in name] for name in self.parts]
        self.stems = sorted({s for phrase in (*every, *self.phrases, *(p for ps in parts for p in ps)) for s in phrase})
        self.words = _indicator(self.phrases, self.stems)
        self.all_words = _indicator(every, self.stems)
        self.heads = _indicator([[part[head] for part in name] for name in parts], self.stems)
        self.modifiers = with_values(difference := self.words - self.heads, difference.data > 0)
        self.lists = np.array([len(name) > 1 for name in parts], np.float32)
        self.rarity = np.log(1 + len(names) / np.maximum(self.all_words.getnnz(axis=0), 1)).astype(np.float32)
        self.weighted = row_shares(with_values(self.words, self.rarity[self.words.indices]))
        by_part = [
            _indicator([name[n] if n < len(name) else [] for name in parts], self.stems) for n in range(MOST_PARTS)
        ]
        self._part_weights = [row_shares(with_values(words, self.rarity[words.indices])) for words in by_part]
        self.letters = ["".join(phrase) for phrase in table["bare"].to_list()]
        roots = ["".join(phrase) for phrase in self.phrases]
        self.grams = _indicator([_grams(phrase) for phrase in table["bare"].to_list()])
        rarity = np.log(1 + len(names) / np.maximum(self.grams.getnnz(axis=0), 1))
        self.gram_weights = with_values(self.grams, rarity[self.grams.indices])
        # Stems would make "data-engineering" a kind of "engine", so endings are compared as they are written.
        self.ends = _affixes([name.removesuffix("s") for name in self.letters], at_end=head == -1)
        self.written_heads = _indicator([[part[head].removesuffix("s") for part in name] for name in self.parts])
        self.begins = _affixes(roots, at_end=head == 0)

    def proposals(self) -> list[sparse.csr_matrix]:
        by_word = top_of_rows(self.weighted.T.tocsr(), COLUMN_ROWS)
        spelling = unit_rows(self.gram_weights.copy())
        return [top_of_product(self.all_words, by_word, 10), similar_rows(spelling, 4), self.ends, self.begins]

    def of_concepts(self) -> Features:
        head_use = row_sums(self.heads.T.tocsr())
        return {
            "words": np.log(np.maximum(row_sums(self.words), 1)),
            "letters": quantiles(np.array([len(name) for name in self.letters])),
            "is a list": self.lists,
            "ends names": np.log1p(row_sums(self.ends.T.tocsr())),
            "begins names": np.log1p(row_sums(self.begins.T.tocsr())),
            "head use": np.log(np.maximum(row_shares(self.heads) @ head_use, 1)),
            "word rarity": quantiles(np.round(self.weighted @ self.rarity, 4)),
        }

    def best_part(self, pairs: Pairs, stems: sparse.csr_matrix) -> Values:
        """The largest share of a part of the parent's name, weighted by rarity, that is among the child's `stems`."""
        return reduce(np.maximum, (pairs.dot(stems, weights) for weights in self._part_weights))

    def of_pairs(self, pairs: Pairs) -> Features:
        contained = pairs.dot(self.all_words, self.weighted)
        whole = (contained > 0.999).astype(np.float32)
        spelled = pairs.dot(self.grams, row_shares(self.gram_weights))
        same_head = (np.minimum(pairs.dot(self.heads), 1) + np.minimum(pairs.dot(self.written_heads), 1)) / 2
        length = row_sums(self.words)
        extra = length[pairs.child] - length[pairs.parent]
        shared = pairs.dot(self.words)
        return {
            "shared words": np.minimum(shared, 3),
            "missing words": np.minimum(length[pairs.parent] - shared, 3) * (shared > 0),
            "one more word": whole * (extra == 1),
            "name between": strongest_path(pairs, whole * (extra > 0), 6),
            "best with head": pairs.share(shared * same_head * contained),
            "has a broader name": pairs.best(whole * (extra > 0) * same_head)[pairs.child],
            "name contained": contained,
            "part contained": self.best_part(pairs, self.all_words) ** 2,
            "name whole": whole,
            "name longest": whole * pairs.share(whole * length[pairs.parent]),
            "name lead": pairs.lead(np.round(contained, 4)),
            "same head": same_head,
            "head and words": same_head * contained,
            "head modifies": np.minimum(pairs.dot(self.modifiers, self.heads), 1),
            "modifiers contained": pairs.dot(self.all_words, row_shares(self.modifiers)),
            "spelling contained": spelled,
            "spelling share": pairs.share(spelled) * np.sqrt(spelled),
            "ends with": pairs.look_up(self.ends),
            "begins with": pairs.look_up(self.begins),
        }


def _grams(words: Iterable[str]) -> list[str]:
    """Runs of four letters in each word, its start marked: what "genomics" and "metagenomics" share."""
    return [f"^{word}"[start : start + 4] for word in words for start in range(max(1, len(word) - 2))]


def _indicator(rows: Sequence[Sequence[str]], columns: Sequence[str] | None = None) -> sparse.csr_matrix:
    """Ones where the row holds the column's string."""
    number = {column: n for n, column in enumerate(columns or sorted({item for row in rows for item in row}))}
    cells = [sorted({number[item] for item in row}) for row in rows]
    indices = np.array([cell for row in cells for cell in row], np.int32)
    starts = np.cumsum([0, *map(len, cells)])
    return sparse.csr_matrix((np.ones(len(indices), np.float32), indices, starts), (len(rows), max(1, len(number))))


def _affixes(names: Sequence[str], *, at_end: bool) -> sparse.csr_matrix:
    """Ones where the row's name ends (or begins) with the column's, as "sportsteam" does with "team"."""
    number = {name: n for n, name in reversed(list(enumerate(names)))}
    cells = [
        (row, number[affix])
        for row, name in enumerate(names)
        # Three Latin letters end many names by chance; one ideograph is a word.
        for length in range(4 if name[:1] < "\u3000" else 1, min(len(name), LONGEST_AFFIX))
        if (affix := name[-length:] if at_end else name[:length]) in number
    ]
    rows, columns = np.array(cells, np.int32).reshape(-1, 2).T
    return sparse.csr_matrix((np.ones(len(cells), np.float32), (rows, columns)), (len(names), len(names)))
