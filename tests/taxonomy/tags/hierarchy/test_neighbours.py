import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from kg.taxonomy.tags.hierarchy import neighbours

matrices = arrays(np.float32, st.tuples(st.integers(1, 8), st.integers(1, 8)), elements=st.integers(0, 3))


def dense_top(values, k):
    top = np.zeros_like(values)
    columns = np.argsort(-values, axis=1, kind="stable")[:, :k]
    np.put_along_axis(top, columns, np.take_along_axis(values, columns, 1), 1)
    return top


@given(matrices, st.integers(1, 4))
def test_top_of_rows_breaks_ties_by_column(values, k):
    assert (neighbours.top_of_rows(sparse.csr_matrix(values), k).toarray() == dense_top(values, k)).all()


@given(matrices, st.integers(1, 4), st.sampled_from([1, 7, 1000]))
def test_similar_rows_is_the_dense_answer_at_any_block_size(values, k, cells):
    products = values @ values.T
    np.fill_diagonal(products, 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(neighbours, "BLOCK_CELLS", cells)
        found = neighbours.similar_rows(sparse.csr_matrix(values), k)
    top = dense_top(products, k)
    assert (found.toarray() == top).all()
