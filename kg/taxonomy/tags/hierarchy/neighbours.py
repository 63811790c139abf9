"""Nearest rows of a sparse matrix, found a block at a time so that no concept-by-concept matrix is ever dense."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

# A block of similarities has at most this many cells: 32 MB.
BLOCK_CELLS = 8_000_000
# In the search, a row is known by its heaviest columns and a column leads to its heaviest rows, which bounds the
# work for a row whatever the number of rows. What is cut carries little of any cosine.
ROW_TERMS = 200
COLUMN_ROWS = 300


def top_of_rows(matrix: sparse.csr_matrix, k: int) -> sparse.csr_matrix:
    """Keep the k largest values of each row. Of equal values, those in the first columns stay.

    >>> top_of_rows(sparse.csr_matrix([[1, 3, 2], [0, 5, 0]]), 2).toarray().tolist()
    [[0, 3, 2], [0, 5, 0]]
    """
    keep = np.ones(matrix.nnz, bool)
    sizes = np.diff(matrix.indptr)
    for row in np.flatnonzero(sizes > k):
        part = slice(matrix.indptr[row], matrix.indptr[row + 1])
        values, columns = matrix.data[part], matrix.indices[part]
        least = np.partition(values, -k)[-k]
        above, level = values > least, values == least
        keep[part] = above | (level & (columns <= np.sort(columns[level])[k - np.count_nonzero(above) - 1]))
    starts = np.r_[0, np.minimum(sizes, k).cumsum()]
    top = sparse.csr_matrix((matrix.data[keep], matrix.indices[keep], starts), matrix.shape)
    top.sort_indices()
    return top


def top_of_product(left: sparse.csr_matrix, right: sparse.csr_matrix, k: int) -> sparse.csr_matrix:
    """The k largest values in each row of the square matrix `left @ right`, leaving out its diagonal."""
    size = max(1, BLOCK_CELLS // max(1, right.shape[1]))
    blocks = [sparse.csr_matrix((0, right.shape[1]), dtype=np.float32)]
    for start in range(0, left.shape[0], size):
        block = left[start : start + size] @ right
        block.data[block.indices == start + rows_of(block)] = 0
        block.eliminate_zeros()
        blocks.append(top_of_rows(block, k))
    return sparse.vstack(blocks, format="csr")


def rows_of(matrix: sparse.csr_matrix) -> NDArray[np.int32]:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def dot_pairs(
    vectors: sparse.csr_matrix,
    left: NDArray[np.integer],
    right: NDArray[np.integer],
    others: sparse.csr_matrix | None = None,
) -> NDArray[np.float32]:
    """The dot product of row `left[i]` with row `right[i]` (of `others`, if given), for each i."""
    others = vectors if others is None else others
    work = np.cumsum(np.diff(vectors.indptr)[left] + np.diff(others.indptr)[right], dtype=np.int64)
    cuts = np.flatnonzero(np.diff(work // BLOCK_CELLS)) + 1
    ones = np.ones(vectors.shape[1], np.float32)
    parts = zip(np.split(left, cuts), np.split(right, cuts), strict=True)
    return np.concatenate([vectors[a].multiply(others[b]) @ ones for a, b in parts]).astype(np.float32)


def similar_rows(vectors: sparse.csr_matrix, k: int) -> sparse.csr_matrix:
    """For each row, estimates of its k largest dot products with other rows."""
    heavy = top_of_rows(vectors, ROW_TERMS)
    return top_of_product(heavy, top_of_rows(heavy.T.tocsr(), COLUMN_ROWS), k)


def nearest(vectors: sparse.csr_matrix, k: int) -> pl.DataFrame:
    """concept, neighbour and similarity (the exact dot product) of each row's k nearest other rows, best first.

    The search is approximate for rows of more than `ROW_TERMS` values, or columns of more than `COLUMN_ROWS`.

    >>> nearest(sparse.csr_matrix([[1.0, 0], [0.5, 0.5], [0, 0.2]]), 1)["neighbour"].to_list()
    [1, 0, 1]
    """
    found = similar_rows(vectors, 2 * k)
    concept, neighbour = rows_of(found), found.indices
    table = pl.DataFrame(
        {"concept": concept, "neighbour": neighbour, "similarity": dot_pairs(vectors, concept, neighbour)},
        {"concept": pl.UInt32, "neighbour": pl.UInt32, "similarity": pl.Float32},
    ).sort("concept", "similarity", "neighbour", descending=[False, True, False])
    return table.filter(pl.int_range(pl.len()).over("concept") < k)
