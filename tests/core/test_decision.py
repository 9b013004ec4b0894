"""f is what a model's own β and b give, summed in 60 digits, even where float64 has few to spare."""

import math
from decimal import Decimal, localcontext

import numpy as np
import pytest

from svm_core import RBF, Linear, Polynomial, Sigmoid, solve, solve_regression

CLOSE = 1e-8 * np.array([[0.3, 1.1], [-1.2, 0.4], [0.9, -0.7], [0.1, 0.2], [-0.5, -1.3]])
VALUES = 1e-6 * np.array([0.13, 0.97, 0.41, 0.02, 0.66])
LABELS = np.array([1, -1, 1, -1, -1])


def entry(kernel, x, z):
    x, z = ([Decimal(float(value)) for value in point] for point in (x, z))
    product = sum(a * b for a, b in zip(x, z, strict=True))
    match kernel:
        case Linear():
            return product
        case Polynomial():
            return (Decimal(kernel.gamma) * product + Decimal(kernel.r)) ** kernel.degree
        case RBF():
            return (-Decimal(kernel.gamma) * sum((a - b) ** 2 for a, b in zip(x, z, strict=True))).exp()
        case Sigmoid():
            return 1 - 2 / (1 + (2 * (Decimal(kernel.kappa) * product + Decimal(kernel.theta))).exp())


def summed(model, beta, points):
    with localcontext(prec=60):
        terms = [(Decimal(float(weight)), x) for weight, x in zip(beta, model.X, strict=True)]
        return [
            float(sum(w * entry(model.kernel, x, z) for w, x in terms) + Decimal(model.b)) for z in points
        ]


@pytest.mark.parametrize(
    ("kernel", "origin", "C"),
    [
        (Polynomial(2), 1, 1),
        (Sigmoid(0.5), 1, 1),
        (RBF(), 0, 1e10),
        (Polynomial(2), 0, 1e10),
        (Linear(), 1, 1e10),
    ],
    ids=repr,
)
def test_a_regression_on_points_that_nearly_coincide(kernel, origin, C):
    for turn in range(len(VALUES)):
        svr = solve_regression(origin + CLOSE, np.roll(VALUES, turn), kernel, C, epsilon=1e-7)
        np.testing.assert_allclose(svr.predict(svr.X), summed(svr, svr.beta, svr.X), rtol=0, atol=1e-12)


@pytest.mark.parametrize(
    ("kernel", "C"), [(Polynomial(2), 1e4), (Sigmoid(0.5), 1e4), (Linear(), math.inf)], ids=repr
)
def test_a_classifier_on_points_that_nearly_coincide(kernel, C):
    svm = solve(1 + CLOSE, LABELS, kernel, C)
    expected = summed(svm, svm.alpha * svm.y, svm.X)
    np.testing.assert_allclose(svm.decision_function(svm.X), expected, rtol=0, atol=1e-6)


def test_a_slope_too_small_to_see_among_the_points_shows_far_from_them():
    # Both α are at C, so f(x) − b = C((x₁ + hx₂ + 1)² − (x₁ − hx₂ + 1)²) = 4Chx₂(x₁ + 1).
    h, C = 1e-8, 1e4
    svm = solve([[1, h], [1, -h]], [1, -1], Polynomial(2), C)
    assert svm.decision_function([[1, 5]]) - svm.b == pytest.approx([40 * C * h], abs=1e-6)
