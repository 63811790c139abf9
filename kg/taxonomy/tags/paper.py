"""The published baseline: a hierarchy by repeated k-medoids.

Wang, Lo and Jiang, "Inferring semantically related software terms and their taxonomy by leveraging collaborative
tagging", ICSM 2012.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from kg.errors import InputError
from kg.settings import Settings
from kg.taxonomy.tags.hierarchy.neighbours import BLOCK_CELLS
from kg.taxonomy.tags.similarity import document_share, jaccard
from kg.taxonomy.tags.vocabulary import Vocabulary

# The method needs the distance of every pair: 400 MB at this size, and a copy of it for each clustering.
MAX_TAGS = 10_000
_ROOT = -1
_SCHEMA = {"child": pl.Int64, "parent": pl.Int64, "score": pl.Float64, "reason": pl.String}


def check_size(vocabulary: Vocabulary, name: str) -> None:
    if len(vocabulary) > MAX_TAGS:
        enough = np.sort(vocabulary.sizes)[-MAX_TAGS - 1] + 1
        raise InputError(
            f"{name} has {len(vocabulary):,} tags to cluster, and --method paper holds at most {MAX_TAGS:,}; "
            f"use the default method, or --set tags.min_documents={enough}."
        )


def distances(vocabulary: Vocabulary, vectors: sparse.csr_matrix, weight: float) -> NDArray[np.float32]:
    """One minus the similarity of every pair of tags."""
    size, tagged, weight = len(vocabulary), sparse.csr_matrix(vocabulary.incidence), document_share(vectors, weight)
    by_concept, by_stem = tagged.T.tocsr(), vectors.T.tocsr()
    matrix = np.empty((size, size), np.float32)
    step = max(1, BLOCK_CELLS // size)
    for start in range(0, size, step):
        block = slice(start, start + step)
        documents = jaccard(by_concept[block] @ tagged, vocabulary.sizes[block], vocabulary.sizes).toarray()
        text = (vectors[block] @ by_stem).toarray()
        matrix[block] = (1 - weight * documents - (1 - weight) * text).clip(0).round(6)
    np.fill_diagonal(matrix, 0)
    return matrix


def cluster_hierarchy(distance: NDArray[np.float32], settings: Settings) -> pl.DataFrame:
    """child, parent, score (their similarity) and reason. The children of the dummy root have no row.

    A small cluster is a group of leaves of the current parent. Of a larger one, the medoid becomes a child of that
    parent, and the other tags are clustered again below it.
    """
    from kmedoids import alternating

    options, random = settings.tags, np.random.default_rng(settings.seed)
    edges = []
    waiting = [(_ROOT, np.arange(len(distance)))]
    while waiting:
        parent, tags = waiting.pop()
        starts = random.choice(len(tags), min(options.clusters, len(tags)), replace=False)
        result = alternating(distance[np.ix_(tags, tags)], starts, max_iter=options.iterations)
        labels = np.array(result.labels, np.int64)
        labels[result.medoids] = np.arange(len(starts))
        for label, medoid in enumerate(tags[result.medoids]):
            cluster = tags[labels == label]
            if len(cluster) < options.leaf_size:
                children, reason = cluster, f"It is in a leaf cluster of {len(cluster)} below the broader tag."
            else:
                children, reason = (
                    medoid[None],
                    f"It is the medoid of a cluster of {len(cluster)} below the broader tag.",
                )
                waiting.append((int(medoid), cluster[cluster != medoid]))
            if parent != _ROOT:
                edges += [(child, parent, round(1 - float(distance[child, parent]), 4), reason) for child in children]
    return pl.DataFrame(edges, _SCHEMA, orient="row").sort("child")
