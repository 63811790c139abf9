"""The solver, the calibration and the intervals, each against an independent answer."""

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, special, stats

from kg.classify.calibration import best_threshold, calibrate
from kg.classify.estimates import share
from kg.classify.features import block
from kg.classify.ridge import fit_ridge


@given(st.integers(0, 1000))
def test_ridge_agrees_with_the_normal_equations(seed):
    rng = np.random.default_rng(seed)
    rows, targets = rng.random((20, 8)) * (rng.random((20, 8)) < 0.4), rng.integers(0, 2, 20)
    importance, prior, variance = rng.choice([0, 0.1, 1], 20), rng.random(8), rng.choice([0.5, 3], 8)
    fold = np.arange(20) % 3
    fit = fit_ridge(sparse.csr_array(rows), targets, importance, fold, prior, variance)
    design, penalty = np.c_[rows, np.ones(20)], np.diag(1 / np.r_[variance, 0.1])
    for number in range(-1, 3):
        weighted = design.T * importance * (fold != number)
        exact = np.linalg.solve(weighted @ design + penalty, weighted @ targets + penalty @ np.r_[prior, 0])
        assert np.r_[fit.weights()[:, number + 1], fit.biases[number + 1]] == pytest.approx(exact, abs=0.05)
        assert fit.held_out[fold == number] == pytest.approx(design[fold == number] @ exact, abs=0.05)


@pytest.mark.parametrize(("low", "high"), [(0, 1), (0.5, 0.8)], ids=["random sample", "doubtful only"])
def test_labels_move_the_calibration_to_the_truth(low, high):
    rng = np.random.default_rng(0)
    scores = rng.uniform(low, high, 5000)
    truth = special.expit(10 * (scores - 0.65))
    assert calibrate(0.3, scores, rng.random(5000) < truth)(scores) == pytest.approx(truth, abs=0.04)


@given(st.lists(st.floats(0.01, 1), min_size=1, max_size=30))
def test_no_threshold_has_a_better_expected_f1(values):
    chances = np.array(values)

    def expected_f1(threshold):
        return 2 * chances[chances >= threshold].sum() / ((chances >= threshold).sum() + chances.sum())

    assert expected_f1(best_threshold(chances)) >= max(map(expected_f1, chances)) - 0.005


@given(st.lists(st.booleans(), min_size=5, max_size=60))
def test_intervals_are_wilsons(trials):
    found, wanted = share(np.array(trials)), stats.binomtest(sum(trials), len(trials)).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(wanted), abs=0.001)


@given(st.lists(st.none() | st.lists(st.text("abé", max_size=2))), st.integers(0, 5))
def test_a_block_holds_each_rows_tokens_however_it_is_batched(lists, cut):
    whole = pl.Series(lists, dtype=pl.List(pl.String))
    found = block([whole[:cut], whole[cut:]])
    assert [found.names.filter(row > 0).to_list() for row in found.matrix.toarray()] == [
        sorted(set(x or ())) for x in lists
    ]
