"""Nearest rows of a sparse matrix, found a block at a time so that no concept-by-concept matrix is ever dense."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

# A block of similarities has at most this many cells: about 60 MB of working memory.
BLOCK_CELLS = 2_000_000
# In the search, a row is known by its heaviest columns and a column leads to its heaviest rows, which bounds the
# work for a row whatever the number of rows. What is cut carries little of any cosine.
ROW_TERMS = 200
COLUMN_ROWS = 300


def top_of_rows(matrix: sparse.csr_matrix, k: int) -> sparse.csr_matrix:
    """Keep the k largest values of each row (none negative). Of equal values, those in the first columns stay.

    >>> top_of_rows(sparse.csr_matrix([[1, 3, 2], [0, 5, 0]]), 2).toarray().tolist()
    [[0, 3, 2], [0, 5, 0]]
    """
    sizes = np.diff(matrix.indptr)
    # The bits of a float32 that is not negative sort as it does, so one integer holds both value and column.
    keys = np.maximum(matrix.data, 0, dtype=np.float32).view(np.int32).astype(np.int64)
    keys <<= 32
    keys -= matrix.indices
    long = np.flatnonzero(sizes > k)
    least = np.full(len(sizes), np.iinfo(np.int64).min)
    bounds = zip(matrix.indptr[long].tolist(), matrix.indptr[long + 1].tolist(), strict=True)
    least[long] = [_kth_largest(keys[start:end].copy(), k) for start, end in bounds]
    keep = keys >= np.repeat(least, sizes)
    starts = np.r_[0, np.minimum(sizes, k).cumsum()]
    top = sparse.csr_matrix((matrix.data[keep], matrix.indices[keep], starts), matrix.shape)
    top.sort_indices()
    return top


def _kth_largest(keys: NDArray[np.int64], k: int) -> int:
    keys.partition(-k)
    return int(keys[-k])


def top_of_product(left: sparse.csr_matrix, right: sparse.csr_matrix, k: int) -> sparse.csr_matrix:
    """The k largest values in each row of the square matrix `left @ right`, leaving out its diagonal."""
    cells = sparse.csr_matrix((np.ones(left.nnz), left.indices, left.indptr), left.shape) @ np.diff(right.indptr)
    cuts = (np.flatnonzero(np.diff(np.minimum(cells, right.shape[1]).cumsum() // BLOCK_CELLS)) + 1).tolist()
    blocks = [sparse.csr_matrix((0, right.shape[1]), dtype=np.float32)]
    for start, end in zip([0, *cuts], [*cuts, left.shape[0]], strict=True):
        block = left[start:end] @ right
        block.data[block.indices == start + rows_of(block)] = 0
        block.eliminate_zeros()
        blocks.append(top_of_rows(block, k))
    return sparse.vstack(blocks, format="csr")


def rows_of(matrix: sparse.csr_matrix) -> NDArray[np.int32]:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def unit_rows(vectors: sparse.csr_matrix) -> sparse.csr_matrix:
    """Scale each row to length 1, in place. Empty rows stay empty."""
    squares = sparse.csr_matrix((vectors.data**2, vectors.indices, vectors.indptr), vectors.shape)
    lengths = np.sqrt(squares @ np.ones(vectors.shape[1])).astype(np.float32)
    vectors.data /= np.repeat(np.where(lengths > 0, lengths, 1), np.diff(vectors.indptr))
    return vectors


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
