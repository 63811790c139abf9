"""Turn articles into a sparse matrix of binary features, one signal at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.extract.words import title_words
from kg.index.reader import Index

Matrix: TypeAlias = Any  # a SciPy CSR array; SciPy ships no types
Floats: TypeAlias = NDArray[np.floating[Any]]
Rows: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

_CELLS = 10_000_000  # counted at once, since NumPy copies them to count
_BATCH = 100_000  # articles whose tokens are in memory as strings at once


@dataclass(frozen=True, eq=False)
class Block:
    """Which rows have which of some names."""

    matrix: Matrix
    names: pl.Series

    def __matmul__(self, other: "Block") -> "Block":
        """Give each row whatever `other` gives its names."""
        product = self.matrix @ other.matrix
        product.data[:] = 1
        return Block(product, other.names)

    def counts(self) -> Rows:
        counts = np.zeros(len(self.names), np.int64)
        for start in range(0, self.matrix.nnz, _CELLS):
            counts += np.bincount(self.matrix.indices[start : start + _CELLS], minlength=len(counts))
        return counts

    def frequent(self, least: int) -> "Block":
        kept = np.flatnonzero(self.counts() >= least)
        return Block(self.matrix[:, kept], self.names.gather(kept))

    def through(self, tokens: Callable[[pl.Series], pl.Series]) -> "Block":
        """Replace each name by its tokens, working on each distinct name once."""
        return self @ block([tokens(self.names)])


@dataclass(frozen=True, eq=False)
class Features:
    matrix: Matrix
    """A row for each article."""
    columns: pl.DataFrame
    """signal, feature, articles (how many have it)."""


def block(batches: Iterable[pl.Series]) -> Block:
    """Encode lists of strings, a list for each row. Names are sorted, so columns never depend on hashing.

    >>> found = block([pl.Series([["b", "a", "b"], []]), pl.Series([["c"]])])
    >>> found.names.to_list(), found.matrix.toarray().astype(int).tolist()
    (['a', 'b', 'c'], [[1, 1, 0], [0, 0, 0], [0, 0, 1]])
    """
    kind = pl.Categorical(pl.Categories.random())
    lengths, tokens = [np.zeros(1, np.int64)], [pl.Series(dtype=kind)]
    for batch in batches:
        lists = batch.cast(pl.List(pl.String)).list.drop_nulls()
        lengths.append(lists.list.len().fill_null(0).to_numpy())
        tokens.append(lists.explode(empty_as_null=False, keep_nulls=False).rename("").cast(kind))
    coded = pl.concat(tokens)
    distinct = coded.unique().to_frame("name").select(code=pl.col("name").to_physical(), name=pl.col("name").cast(str))
    distinct = distinct.sort("name")
    column = np.zeros(int(distinct["code"].to_numpy().max(initial=0)) + 1, np.int32)
    column[distinct["code"].to_numpy()] = np.arange(distinct.height)
    starts = np.cumsum(np.concatenate(lengths)).astype(np.int32)
    indices = column[coded.to_physical().to_numpy()]
    matrix = sparse.csr_array((np.ones(len(indices), np.float32), indices, starts), (len(starts) - 1, distinct.height))
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return Block(matrix, distinct["name"])


def join(blocks: dict[str, Block]) -> Features:
    columns = [
        pl.DataFrame({"feature": part.names, "articles": part.counts()}).select(pl.lit(name).alias("signal"), pl.all())
        for name, part in blocks.items()
    ]
    return Features(sparse.hstack([part.matrix for part in blocks.values()], format="csr"), pl.concat(columns))


def field(column: str, name: str) -> pl.Expr:
    """One field of each record in a list."""
    return pl.col(column).list.eval(pl.element().struct.field(name))


class Signals:
    """The signals of some articles, with rows in the index's order."""

    def __init__(self, index: Index, titles: pl.Series | None = None) -> None:
        self.index = index
        self._articles = index.articles(titles)
        self.pages = self._articles.select(
            "title", "stub", thing=~pl.col("is_list") & ~pl.col("disambiguation")
        ).collect()
        self.titles = self.pages["title"]

    def rows(self, titles: Sequence[str] | pl.Series) -> Rows:
        wanted = pl.DataFrame({"title": titles}, schema={"title": pl.String})
        numbered = self.titles.to_frame().with_row_index("row")
        return wanted.join(numbered, on="title", how="left", maintain_order="left")["row"].to_numpy().astype(np.int64)

    def read(self, tokens: pl.Expr) -> Block:
        """Encode an expression that gives each article a list of strings."""
        selected = self._articles.select(tokens)
        if len(self.titles) <= _BATCH:
            return block([selected.collect().to_series()])
        return block(batch.to_series() for batch in selected.collect_batches(chunk_size=_BATCH))

    def lemmas(self) -> Block:
        return self.read(pl.col("lemmas"))

    def infoboxes(self) -> Block:
        return self.read(field("infoboxes", "name"))

    def qualifiers(self) -> Block:
        return block([title_words(self.titles)])

    def hypernyms(self, part: str, *, instances_only: bool = False) -> Block:
        found = pl.element().struct.field(part).str.to_lowercase()
        if instances_only:
            found = found.filter(pl.element().struct.field("relation") == "instance")
        return self.read(pl.col("hypernyms").list.eval(found))

    def lists(self) -> Block:
        return block([lists_for(self.titles, self.index.listings(), "title", "list")])

    def categories(self) -> Block:
        return block([lists_for(self.titles, self.index.filings(), "title", "category")])


def lists_for(keys: pl.Series, pairs: pl.LazyFrame, key: str, value: str) -> pl.Series:
    """Gather the values that `pairs` gives each key, in the keys' order."""
    wanted = keys.to_frame(key).lazy()
    grouped = pairs.join(wanted, on=key, how="semi").group_by(key).agg(value)
    return wanted.join(grouped, on=key, how="left", maintain_order="left").collect()[value]
