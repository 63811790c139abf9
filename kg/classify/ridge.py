"""Weighted ridge regression with cross-validation, all folds solved together by conjugate gradients."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kg.classify.features import Floats, Matrix, Rows

_BIAS = 0.1  # the intercept's prior variance, where an article's vector has squared length 1
_TOLERANCE = 0.01  # of the residual, relative to the targets
_MOST_STEPS = 100


@dataclass(frozen=True, eq=False)
class Fit:
    """The model of all the rows, then one without each fold."""

    weights: Callable[[], Floats]
    """Makes their weights, a column each. Most fits are only compared, and never need them."""
    biases: Floats
    held_out: Floats
    """Each training row's score from the model that left its fold out."""


def fit_ridge(vectors: Matrix, targets: Floats, importance: Floats, fold: Rows, prior: Floats, variance: Floats) -> Fit:
    """Minimise `sum(importance * (score - target)²) + sum((weight - prior)² / variance)`.

    The dual is solved, so the cost follows the number of rows.

    >>> from scipy import sparse
    >>> rows, ones = sparse.csr_array([[1.0, 0], [1, 0], [0, 1], [0, 1]]), np.ones(4)
    >>> fit = fit_ridge(rows, np.array([1, 1, 0, 0]), 100 * ones, np.array([0, 1, 0, 1]), np.zeros(2), np.ones(2))
    >>> (fit.held_out > 0.5).tolist()
    [True, True, False, False]
    """
    used = np.flatnonzero(np.bincount(vectors.indices, minlength=vectors.shape[1]))
    scaled = vectors[:, used].astype(np.float32)
    scaled.data *= np.sqrt(variance[used]).astype(np.float32)[scaled.indices]
    transposed = scaled.T
    included = (fold[:, None] != np.arange(-1, fold.max() + 1)).astype(np.float32)
    included[importance == 0] = 0
    noise, start = (1 / np.where(importance > 0, importance, 1)).astype(np.float32)[:, None], vectors @ prior

    dual, scores = np.zeros_like(included), np.zeros_like(included)
    residual = (targets - start).astype(np.float32)[:, None] * included
    direction = residual / (1 + noise)
    size = (residual * direction).sum(axis=0)
    enough = size * _TOLERANCE**2
    for _ in range(_MOST_STEPS):
        if (size <= enough).all():
            break
        image = scaled @ (transposed @ direction) + _BIAS * direction.sum(axis=0)
        pushed = (image + noise * direction) * included
        step = size / np.maximum((direction * pushed).sum(axis=0), 1e-30)
        dual, scores, residual = dual + step * direction, scores + step * image, residual - step * pushed
        previous, size = size, (residual**2 / (1 + noise)).sum(axis=0)
        direction = residual / (1 + noise) + size / np.maximum(previous, 1e-30) * direction

    return Fit(
        lambda: prior[:, None] + variance.astype(np.float32)[:, None] * (vectors.T @ dual),
        _BIAS * dual.sum(axis=0),
        start + scores[np.arange(len(fold)), fold + 1],
    )
