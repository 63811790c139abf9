"""Wang's similarity of two tags: the Jaccard index of their documents, mixed with the cosine of their text."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.taxonomy.dag import in_line
from kg.taxonomy.tags.hierarchy.neighbours import BLOCK_CELLS, rows_of, similar_rows, top_of_rows
from kg.taxonomy.tags.vocabulary import Vocabulary

# How many neighbours of each tag are kept, and how many each of the two parts proposes.
NEIGHBOURS, PROPOSED = 10, 15
# Related tags have each other among this many nearest.
RELATED_RANK = 5
# And share this many documents: with fewer, the text that they have in common is just those documents'.
RELATED_DOCUMENTS = 3


def jaccard(together: sparse.csr_matrix, rows: NDArray[np.int64], columns: NDArray[np.int64]) -> sparse.csr_matrix:
    """Turn counts of shared documents into shares of either's documents, in place, given the size of each tag."""
    together.data /= rows[rows_of(together)] + columns[together.indices] - together.data
    return together


def document_share(vectors: sparse.csr_matrix, weight: float) -> float:
    """The weight of the documents' part. Without any text it is the whole score."""
    return weight if vectors.nnz else 1.0


def similar_tags(vocabulary: Vocabulary, vectors: sparse.csr_matrix, weight: float) -> pl.DataFrame:
    """concept, other, score, documents and text for each concept's nearest, best first.

    Each part proposes its best; both parts of a proposed pair are then computed exactly.
    """
    size, tagged = len(vocabulary), sparse.csr_matrix(vocabulary.incidence)
    by_concept, by_text = tagged.T.tocsr(), similar_rows(vectors, PROPOSED)
    parts = []
    step = max(1, BLOCK_CELLS // size)
    for start in range(0, size, step):
        block = slice(start, start + step)
        shares = jaccard(by_concept[block] @ tagged, vocabulary.sizes[block], vocabulary.sizes)
        proposed = top_of_rows(shares, PROPOSED + 1) + by_text[block]
        rows, others = rows_of(proposed), proposed.indices
        shares.sort_indices()
        documents = np.asarray(shares[rows, others]).ravel()
        parts.append(pl.DataFrame({"concept": rows + start, "other": others, "documents": documents}))
    weight = document_share(vectors, weight)
    pairs = pl.concat(parts, how="vertical_relaxed").filter(pl.col("concept") != pl.col("other"))
    return (
        pairs.with_columns(text=_cosines(vectors, pairs["concept"].to_numpy(), pairs["other"].to_numpy()))
        .with_columns(pl.col("documents", "text").cast(pl.Float64))
        .with_columns(score=weight * pl.col("documents") + (1 - weight) * pl.col("text"))
        .with_columns(pl.col("score", "documents", "text").round(4))
        .filter(pl.col("score") > 0)
        .sort("concept", "score", "other", descending=[False, True, False])
        .filter(pl.int_range(pl.len()).over("concept") < NEIGHBOURS)
    )


def _cosines(vectors: sparse.csr_matrix, one: NDArray[np.integer], other: NDArray[np.integer]) -> NDArray[np.float32]:
    """The dot product of each pair of rows, in the time of the shorter: a popular tag's row has most of the words."""
    lengths, size = np.diff(vectors.indptr), vectors.shape[0]
    swap = (lengths[one] < lengths[other]) | ((lengths[one] == lengths[other]) & (one < other))
    codes = np.where(swap, other, one).astype(np.int64) * size + np.where(swap, one, other)
    codes, places = np.unique(codes, return_inverse=True)
    longer, shorter = np.divmod(codes, size)
    starts = np.searchsorted(longer, np.arange(size + 1))
    found, dense = np.zeros(len(codes), np.float32), np.zeros(vectors.shape[1], np.float32)
    for row in np.flatnonzero((np.diff(starts) > 0) & (lengths > 0)):
        own, pairs = slice(*vectors.indptr[row : row + 2]), slice(*starts[row : row + 2])
        dense[vectors.indices[own]] = vectors.data[own]
        found[pairs] = vectors[shorter[pairs]] @ dense
        dense[vectors.indices[own]] = 0
    return found.clip(max=1)[places]


def related_tags(similar: pl.DataFrame, sizes: NDArray[np.int64], edges: pl.DataFrame, least: float) -> pl.DataFrame:
    """concept, other and score of the tags that are among each other's nearest and share several documents.

    Pairs that the hierarchy joins already, on one line of descent or under one parent, are left out.
    """
    total = pl.Series(sizes[similar["concept"].to_numpy()] + sizes[similar["other"].to_numpy()])
    shared = (pl.col("documents") * total / (1 + pl.col("documents"))).round()  # the Jaccard index, undone
    ranked = similar.with_columns(rank=pl.int_range(pl.len()).over("concept")).filter(
        pl.col("rank") < RELATED_RANK, pl.col("score") >= least, shared >= RELATED_DOCUMENTS
    )
    ends = ["concept", "other"]
    ranked = ranked.select(pl.col(ends).cast(pl.Int64), "score")
    pairs = ranked.join(ranked, left_on=ends, right_on=ends[::-1], how="semi").filter(
        pl.col("concept") < pl.col("other")
    )
    links = edges.select(pl.col("child", "parent").cast(pl.Int64))
    siblings = pairs.join(links, left_on="concept", right_on="child").join(
        links, left_on=["other", "parent"], right_on=["child", "parent"], how="semi"
    )
    pairs = pairs.join(siblings, on=ends, how="anti").sort(ends)
    one, other = pairs["concept"].to_numpy(), pairs["other"].to_numpy()
    return pairs.filter(~in_line(links["child"].to_numpy(), links["parent"].to_numpy(), one, other))
