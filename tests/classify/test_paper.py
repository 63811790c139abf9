import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from sklearn.feature_selection import mutual_info_classif

from kg.classify.features import Signals
from kg.classify.paper import most_informative, paper_features
from kg.errors import InputError
from kg.sources.examples import Example
from tests.classify.wiki import ALL_LANGUAGES, GAMES, LANGUAGES, PEOPLE, RIVERS, members

NO = [*GAMES[:10], *PEOPLE[:10], *RIVERS[:10]]
LABELS = [Example(name, "language", name not in NO) for name in (*LANGUAGES[:10], *NO)]


def test_features_are_the_five_kinds_on_ten_articles(index):
    features = paper_features(Signals(index), 10)
    assert set(features.columns["signal"]) == {"infobox", "lemma", "hypernym", "list"}
    assert features.matrix.sum(axis=0).min() >= 10 and features.matrix.max() == 1
    assert ("title word", "language", 4) in paper_features(Signals(index), 2).columns.rows()


def test_the_tree_separates_the_labels(run):
    result = run(LABELS, method="paper")
    assert members(result) == ALL_LANGUAGES
    root = result.trees.row(0, named=True)
    assert (root["members"], root["others"], root["score"]) == (10, 30, 0.5)  # SMOTE evens the classes
    assert result.trees.filter(node=root["present"]).select("feature", "members", "others").row(0) == (None, 10, 0)
    assert root["feature"] == '{} "{}"'.format(*result.indicators.select("signal", "feature").row(0))
    assert result.verdicts.filter(title=LANGUAGES[20])["reason"][0] == f"Has {root['feature']}."


def test_smote_can_be_turned_off(run):
    assert run(LABELS, method="paper", classify={"smote_neighbors": 0}).trees["score"][0] == 0.25


def test_seeds_alone_draw_random_negatives(run):
    result = run(LANGUAGES[:10], method="paper", classify={"negatives": 40})
    assert result.trees.select("members", "others").row(0) == (10, 40)
    assert result.classes["precision"][0] is None


@pytest.mark.parametrize(
    ("names", "root", "message"),
    [(RIVERS, "Rivers", "no negatives"), (["Ochre", "Umber"], "Northern rivers", "min_art")],
)
def test_a_scope_that_cannot_be_learned(run, names, root, message):
    with pytest.raises(InputError, match=message):
        run(names, [root], method="paper", classify={"min_articles": 20})


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_selection_agrees_with_scoring_every_feature(seed):
    rng = np.random.default_rng(seed)
    matrix, member = sparse.csr_array((rng.random((30, 40)) < 0.2).astype(np.float32)), np.arange(30) < 8
    information = mutual_info_classif(matrix.astype(int), member, discrete_features=True)
    assert information[most_informative(matrix, member, 5)] == pytest.approx(np.sort(information)[::-1][:5])
