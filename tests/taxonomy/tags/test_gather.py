import numpy as np
import polars as pl

from kg.taxonomy.tags.gather import OTHERS, gather_roots

NAMES = ["big", "a", "b", "small", "c", "cat", "dog", "cow", "red", "blue", "alone"]
EDGES = pl.DataFrame({"child": [1, 2, 4], "parent": [0, 0, 3]})
SIMILAR = pl.DataFrame([(5, 6), (6, 7), (5, 7), (8, 9), (3, 8), (3, 9)], ["concept", "other"], orient="row")


def collections(most):
    rows = gather_roots(NAMES, np.full(len(NAMES), 10), EDGES, SIMILAR.with_columns(score=0.5), most)
    return {label: {NAMES[n] for n in members} for label, members in rows.group_by("label").agg("concept").rows()}


def test_few_roots_all_stay_on_top():
    assert collections(8) == {}


def test_the_widest_root_stays_and_the_rest_are_clustered_and_named():
    found = collections(1)
    assert found.pop(OTHERS) == {"alone"}
    assert sorted(map(sorted, found.values())) == [["blue", "red", "small"], ["cat", "cow", "dog"]]
    assert all(set(label.split(", ")) == members for label, members in found.items())
