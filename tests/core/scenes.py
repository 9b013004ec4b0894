"""Scenes and checks that the solver's tests share."""

import math

import numpy as np
import pytest
from hypothesis import strategies as st

from svm_core import RBF, Linear, NotSeparableError, Polynomial, solve

LECTURE_X = [[1, 2], [2, 3], [2, 0], [3, 1]]
LECTURE_Y = [1, 1, -1, -1]
XOR_X = [[-1, -1], [1, 1], [-1, 1], [1, -1]]
XOR_Y = [-1, -1, 1, 1]

algebraic_kernels = st.sampled_from([Linear(), Linear(), Polynomial(2), Polynomial(3, 0.5, 0)])
convex_kernels = algebraic_kernels | st.sampled_from([RBF(0.5), RBF(5)])
penalties = st.sampled_from([0.001, 0.1, 0.25, 1, 100, math.inf])


@st.composite
def scenes(draw):
    """Points on a coarse grid, where ties and copies are the rule, or on a fine one."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    n, p = draw(st.integers(2, 20)), draw(st.sampled_from([1, 2, 2, 3]))
    reach, steps = draw(st.sampled_from([(2, 1), (2, 2), (15, 5)]))
    X = rng.integers(-reach, reach + 1, (n, p)) / steps
    y = np.where(X[:, 0] + draw(st.sampled_from([0, 1, 5])) * rng.normal(size=n) > 0, 1, -1)
    if abs(y.sum()) == n:
        y[0] *= -1
    return X, y


def noisy_classes(n, p=2, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, p)).round(2)
    return X, np.where(X[:, 0] + rng.normal(size=n) / 2 > 0, 1, -1)


def on_a_line(negative, positive):
    return [[x] for x in (*negative, *positive)], [-1] * len(negative) + [1] * len(positive)


def solve_or_soften(X, y, kernel, C):
    """Keep an inseparable scene in a property test, with a soft margin."""
    try:
        return solve(X, y, kernel, C)
    except NotSeparableError:
        return solve(X, y, kernel, 10)


def close(expected):
    """Equal to six digits, which for 0 means exactly."""
    return pytest.approx(expected, rel=1e-6, abs=0)


def assert_kkt(svm, tolerance=1e-7):
    """The lecture's conditions, from its formulas and not from the solver's own arithmetic."""
    alpha, y = svm.alpha, svm.y
    margins = y * (svm.kernel(svm.X, svm.X) @ (alpha * y) + svm.b)
    assert ((alpha >= 0) & (alpha <= svm.C)).all()
    assert abs(alpha @ y) <= 1e-12 * alpha.sum()
    assert (margins[alpha < svm.C] >= 1 - tolerance).all()
    assert (margins[alpha > 0] <= 1 + tolerance).all()
    np.testing.assert_allclose(svm.functional_margin, margins, rtol=tolerance, atol=tolerance)
