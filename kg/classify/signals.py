"""The default method's view of an article: every signal, weighted into one vector of length one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl
from scipy import sparse

from kg.classify.features import Block, Features, Floats, Mask, Matrix, Rows, Signals, block, join, lists_for
from kg.classify.peers import Peers
from kg.extract.lexicon import stop_words
from kg.extract.words import lemmas
from kg.sources.titles import QUALIFIER

WORDS = {
    "lemma": (2.0, 0.0),
    "hypernym": (1.2, 1.2),
    "hypernym word": (0.3, 0.0),
    "category word": (1.0, 0.5),
    "category head": (1.0, 1.0),
    "title word": (0.4, 1.0),
}
"""Signals made of words, with the weights of a word wherever it occurs and of that word in this signal.

Sharing one dimension lets the seeds' hypernym "island" speak for an article whose category is "Islands of Fiji".
"""
STRUCTURE = {"category pattern": 0.15, "category": 0.03, "ancestor": 0.2, "infobox": 0.2, "template": 0.1, "list": 0.15}
"""The other signals, each with its squared length where all the words together have 1."""

_LONG_LEAD = 0.25  # the power of their number by which a lead's lemmas are damped
_RARE = 4  # a feature that this many articles have counts half: it can tell little about any others
_BATCH = 100_000


@dataclass(frozen=True, eq=False)
class Space:
    """An article's vector is its row of `features.matrix @ ties`."""

    features: Features
    ties: Matrix
    vocabulary: pl.Series
    """The words that the first dimensions stand for."""
    structural: Mask
    """The dimensions that are not words."""
    language: str

    def vectors(self, rows: Rows) -> Matrix:
        return self.features.matrix[rows] @ self.ties

    @cached_property
    def peers(self) -> Peers:
        return Peers(self.features)

    @cached_property
    def typical_values(self) -> Floats:
        """The mean value of each feature in the articles that have it."""
        matrix = self.features.matrix
        typical: Floats = (matrix.T @ np.ones(matrix.shape[0], np.float32)) / self.features.columns[
            "articles"
        ].to_numpy()
        return typical

    def direction(self, text: str) -> Floats:
        """The unit vector of a text's words, or zeros if no article has any of them."""
        said = self.vocabulary.is_in(lemmas(pl.Series([text]), self.language)).to_numpy()
        vector = np.zeros(self.ties.shape[1], np.float32)
        vector[: len(said)] = said / np.sqrt(max(said.sum(), 1))
        return vector


def default_space(signals: Signals) -> Space:
    blocks = {signal: part.frequent(2) for signal, part in _blocks(signals)}
    vocabulary, word_ties = _tie_words({signal: blocks[signal] for signal in WORDS})
    _scale_rows(blocks["lemma"].matrix, np.maximum(np.diff(blocks["lemma"].matrix.indptr), 1) ** -_LONG_LEAD)
    lengths = _lengths([blocks[signal].matrix for signal in WORDS], word_ties)
    ties, total = [word_ties], (lengths > 0).astype(np.float32)
    for signal, part in blocks.items():
        if signal in WORDS:
            _scale_rows(part.matrix, _inverse(lengths))
        else:
            ties.append(sparse.diags_array(_rarity(part.counts(), len(lengths)), format="csr"))
            length = _lengths([part.matrix], ties[-1])
            _scale_rows(part.matrix, np.sqrt(STRUCTURE[signal]) * _inverse(length))
            total += STRUCTURE[signal] * (length > 0)
    features = join(blocks)
    _scale_rows(features.matrix, _inverse(np.sqrt(total)))
    tied = sparse.block_diag(ties, format="csr", dtype=np.float32)
    structural = np.arange(tied.shape[1]) >= word_ties.shape[1]
    return Space(features, tied, vocabulary, structural, signals.index.site.language)


def _blocks(signals: Signals) -> Iterator[tuple[str, Block]]:
    """Each signal in turn, words first."""
    language = signals.index.site.language
    words = partial(lemmas, language=language)
    categories, infoboxes = signals.categories(), signals.infoboxes()
    yield "lemma", signals.lemmas()
    yield "hypernym", signals.hypernyms("head").through(words)
    yield "hypernym word", signals.hypernyms("phrase").through(words)
    yield "category word", categories.through(words)
    yield "category head", categories.through(lambda names: words(head_word(names, language)))
    yield "title word", block([words(signals.titles)])
    yield "category pattern", categories.through(lambda names: pattern(names).reshape((-1, 1)).arr.to_list())
    yield "category", categories
    yield "ancestor", _ancestors(categories, signals.index.subcategories())
    yield "infobox", infoboxes
    if not len(infoboxes.names):  # where a language's infobox names are unknown, they are among the other templates
        yield "template", signals.read(pl.col("templates"))
    yield "list", signals.lists()


def head_word(names: pl.Series, language: str) -> pl.Series:
    """The last word before a category's first stop word, which in English says what its articles are.

    >>> head_word(pl.Series(["Barrier islands of Texas", "Games written in C", "Lisp (language)"]), "en").to_list()
    ['islands', 'Games', 'Lisp']
    """
    stops = "|".join(map(re.escape, sorted(word for word in stop_words(language) - {"and"} if word.isalpha()))) or "$^"
    before = names.str.replace(rf"(?: [a-z]+(?:ed|tten))? (?:{stops}) .*| {QUALIFIER}", "")
    return before.str.extract(r"(\S+)$")


def pattern(names: pl.Series) -> pl.Series:
    """A category's name with its numbers and proper names left open.

    >>> pattern(pl.Series(["Rivers of New Zealand", "1952 births", "French painters"])).to_list()
    ['Rivers of …', '… births', '… painters']
    """
    opened = names.str.replace_all(r"\d+\w*", "…").str.replace_all(r"(?: \p{Lu}[\w.'-]*)+", " …")
    return opened.str.replace(r"^\p{Lu}\S* (\p{Ll}\S+s)\b", "… $1")


def _ancestors(categories: Block, edges: pl.LazyFrame) -> Block:
    """Each article's categories with their parents and grandparents. Further up, the graph drifts off topic."""
    if edges.head(1).collect().is_empty():
        return Block(categories.matrix[:, :0], categories.names.clear())
    own = categories.names.to_frame("child").lazy().with_columns(above="child")
    parents = own.join(edges, left_on="above", right_on="child").select("child", above="parent")
    grandparents = parents.join(edges, left_on="above", right_on="child").select("child", above="parent")
    return categories @ block([lists_for(categories.names, pl.concat([own, parents, grandparents]), "child", "above")])


def _tie_words(blocks: dict[str, Block]) -> tuple[pl.Series, Matrix]:
    """Map each (signal, word) to the word's shared dimension and to a dimension of its own."""
    shared = block([pl.concat([part.names for part in blocks.values()]).reshape((-1, 1)).arr.to_list()])
    counts = np.concatenate([part.counts() for part in blocks.values()])
    weights = np.repeat([WORDS[signal] for signal in blocks], [len(part.names) for part in blocks.values()], axis=0)
    widest = np.zeros(len(shared.names), np.int64)
    np.maximum.at(widest, shared.matrix.indices, counts)
    articles = blocks["lemma"].matrix.shape[0]
    shared.matrix.data[:] = weights[:, 0] * _rarity(widest, articles)[shared.matrix.indices]
    own = sparse.diags_array(weights[:, 1] * _rarity(counts, articles), format="csr")[:, np.flatnonzero(weights[:, 1])]
    return shared.names, sparse.hstack([shared.matrix, own], format="csr", dtype=np.float32)


def _rarity(counts: Rows, articles: int) -> Floats:
    """The square root of inverse document frequency: the full weight overrates rare words when examples are few."""
    rarity: Floats = np.sqrt(np.log1p(articles / counts)) * counts / (counts + _RARE)
    return rarity.astype(np.float32)


def _lengths(parts: list[Matrix], ties: Matrix) -> Floats:
    lengths = []
    for start in range(0, parts[0].shape[0], _BATCH):
        vectors = sparse.hstack([part[start : start + _BATCH] for part in parts], format="csr") @ ties
        vectors.data **= 2
        lengths.append(np.sqrt(vectors @ np.ones(vectors.shape[1], np.float32)))
    return np.concatenate([np.zeros(0, np.float32), *lengths])


def _inverse(lengths: Floats) -> Floats:
    return 1 / np.where(lengths > 0, lengths, 1)


def _scale_rows(matrix: Matrix, factors: Floats) -> None:
    matrix.data *= np.repeat(factors.astype(np.float32), np.diff(matrix.indptr))
