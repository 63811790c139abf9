"""Keep the top of the hierarchy short: the widest roots stay there, and the others are clustered into collections."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows
from kg.taxonomy.tags.text import unit_rows

OTHERS = "Other tags"
# A collection is named after this many of its members.
_NAMED = 3
# A tag is known by this many of the tags that lie within a few steps of it.
_SURROUNDINGS, _STEPS = 60, 2
# Assignments have nearly always settled by then.
_ROUNDS = 20


def gather_roots(
    names: Sequence[str], sizes: NDArray[np.int64], edges: pl.DataFrame, similar: pl.DataFrame, most: int
) -> pl.DataFrame:
    """label and concept for the parentless concepts that are not among the `most` top concepts.

    `sizes` covers the tags, which come first in `names`. The groups after them always stay on top.
    """
    roots = np.setdiff1d(np.arange(len(names)), edges["child"].to_numpy())
    rest = roots[:0]
    if len(roots) > most:
        below = _descendants(edges, len(names))
        tags = roots[roots < len(sizes)]
        ranked = tags[np.argsort(-below[tags] * np.sqrt(sizes[tags]), kind="stable")]
        places = max(0, most - (len(roots) - len(tags)))
        rest = np.setdiff1d(tags, ranked[:places][below[ranked[:places]] > 0])
    labels = np.full(len(rest), OTHERS, object)
    if len(rest):
        vectors = _surroundings(similar, len(sizes))[rest]
        clusters, fits = _cluster(vectors, sizes[rest], int(np.ceil(np.sqrt(len(rest)))))
        for cluster in np.unique(clusters[fits > 0]):
            members = np.flatnonzero((clusters == cluster) & (fits > 0))
            if len(members) > 1:
                typical = members[np.argsort(-fits[members] * np.sqrt(sizes[rest[members]]), kind="stable")]
                labels[members] = ", ".join(names[tag] for tag in rest[typical[:_NAMED]])
    return pl.DataFrame({"label": labels.tolist(), "concept": rest}, {"label": pl.String, "concept": pl.Int64})


def _descendants(edges: pl.DataFrame, size: int) -> NDArray[np.float64]:
    """The number of concepts below each. One with two parents counts half for either."""
    child, parent = edges["child"].to_numpy(), edges["parent"].to_numpy()
    share = 1 / np.bincount(child, minlength=size)[child]
    total = np.zeros(size)
    level: NDArray[np.number] = np.ones(size)
    while (level := np.bincount(parent, level[child] * share, size)).any():
        total += level
    return total


def _surroundings(similar: pl.DataFrame, size: int) -> sparse.csr_matrix:
    """Where short walks over the similarities lead from each tag. Tags that never meet can still lie close."""
    ends = similar["concept"].to_numpy(), similar["other"].to_numpy()
    steps = sparse.csr_matrix((similar["score"].to_numpy().astype(np.float32), ends), (size, size))
    reached = steps = unit_rows(top_of_rows(steps + steps.T, _SURROUNDINGS))
    for _ in range(_STEPS):
        reached = unit_rows(top_of_rows(reached + reached @ steps, _SURROUNDINGS))
    return reached


def _cluster(
    vectors: sparse.csr_matrix, sizes: NDArray[np.int64], count: int
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Spherical k-means: each row's cluster, and its cosine with the centre.

    Nothing is random: each start is the row in the densest region that the earlier starts leave uncovered.
    """
    density = (vectors @ np.asarray(vectors.sum(axis=0)).ravel()) * np.log1p(sizes)
    starts = []
    for _ in range(count):
        starts.append(int(density.round(4).argmax()))
        density *= (1 - vectors @ vectors[starts[-1]].toarray().ravel()).clip(0) ** 4
    centres, clusters = vectors[starts], np.full(len(sizes), -1)
    for _ in range(_ROUNDS):
        fits = (vectors @ centres.T).toarray().round(4)
        if np.array_equal(clusters, clusters := fits.argmax(axis=1)):
            break
        members = sparse.csr_matrix((np.ones(len(sizes), np.float32), (clusters, np.arange(len(sizes)))), fits.T.shape)
        centres = unit_rows(members @ vectors)
    return clusters, fits.max(axis=1)
