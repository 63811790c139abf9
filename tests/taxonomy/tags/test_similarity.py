import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.settings import Settings
from kg.taxonomy.tags import profile_tags
from kg.taxonomy.tags.paper import distances
from kg.taxonomy.tags.similarity import related_tags, similar_tags
from tests.taxonomy.tags.corpora import corpus_of

cells = st.lists(st.sampled_from("abcdef"), min_size=1, max_size=3, unique=True).map(", ".join)
texts = st.lists(st.sampled_from(["parser", "kernel", "editor", "player"]), min_size=1, max_size=4).map(" ".join)


@given(st.dictionaries(cells, texts, min_size=1), st.sampled_from([0.2, 0.5]))
def test_both_methods_compute_wangs_formula(documents, weight):
    profile = profile_tags(corpus_of(dict.fromkeys(documents, 1), documents), [], Settings(tags={"min_documents": 1}))
    vocabulary, vectors = profile.vocabulary, profile.text.vectors
    sets = [{cell for cell in documents if name in cell.split(", ")} for name in vocabulary.names]
    jaccard = np.array([[len(a & b) / len(a | b) for b in sets] for a in sets])
    wanted = weight * jaccard + (1 - weight) * (vectors @ vectors.T).toarray()
    assert 1 - distances(vocabulary, vectors, weight) == pytest.approx(wanted, abs=1e-4)
    found = np.eye(len(sets))
    for concept, other, score in similar_tags(vocabulary, vectors, weight)["concept", "other", "score"].rows():
        found[concept, other] = score
    assert found == pytest.approx(wanted, abs=1e-3)


def test_related_tags_are_mutual_well_attested_and_not_family():
    pairs = {(0, 2): 0.5, (1, 3): 0.5, (2, 3): 0.5, (3, 4): 0.01, (4, 5): 0.5}  # grandchild, siblings, ...
    rows = [(*ends, 0.5, share) for pair, share in pairs.items() for ends in (pair, pair[::-1])] + [(5, 0, 0.5, 0.5)]
    similar = pl.DataFrame(rows, ["concept", "other", "score", "documents"], orient="row")
    edges = pl.DataFrame({"child": [1, 2, 3], "parent": [0, 1, 0]})
    assert related_tags(similar, np.full(6, 20), edges, 0.1).rows() == [(2, 3, 0.5), (4, 5, 0.5)]
    assert related_tags(similar, np.full(6, 20), edges, 0.6).is_empty()
