import numpy as np
import pytest

from kg.errors import InputError
from kg.settings import Settings
from kg.taxonomy.tags import paper
from tests.taxonomy.tags.corpora import taxonomy_of, themes


def line(*points):
    return np.abs(np.subtract.outer(points, points)).astype(np.float32) / 200


@pytest.mark.parametrize("seed", range(5))
def test_a_large_cluster_hangs_from_its_medoid_and_a_small_one_from_the_root(seed):
    settings = Settings(seed=seed, tags={"clusters": 2, "leaf_size": 5})
    edges = paper.cluster_hierarchy(line(0, 1, 2, 3, 4, 100, 101, 102, 103), settings)
    assert edges["child", "parent"].rows() == [(0, 2), (1, 2), (3, 2), (4, 2)]


def test_identical_tags_still_end_in_a_tree():
    edges = paper.cluster_hierarchy(line(*[0] * 100), Settings())
    assert edges["child"].is_unique().all()
    assert 0 < len(edges) < 100


def test_the_seed_decides():
    first, again, other = (taxonomy_of(themes(3, 40), method="paper", seed=seed)[0].edges for seed in (1, 1, 2))
    assert first.equals(again)
    assert not first.equals(other)


def test_too_many_tags_are_refused_with_a_threshold_that_fits(monkeypatch):
    monkeypatch.setattr(paper, "MAX_TAGS", 2)
    with pytest.raises(InputError, match=r"has 3 tags.*tags\.min_documents=11"):
        taxonomy_of({"a": 10, "b": 20, "c": 30}, method="paper")
