"""What must hold on any scene, and agreement with other solvers."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.svm import SVC

from svm_core import RBF, Linear, Polynomial, solve
from svm_core.primal import solve_primal
from tests.core.scenes import (
    assert_kkt,
    close,
    convex_kernels,
    noisy_classes,
    penalties,
    scenes,
    solve_or_soften,
)

quick = settings(max_examples=30)


def assert_same_f(svm, other, X, sign=1):
    assert sign * other.decision_function(other.X) == pytest.approx(
        svm.decision_function(X), rel=1e-6, abs=1e-6
    )


@given(scenes(), convex_kernels, penalties)
def test_kkt_and_strong_duality(scene, kernel, C):
    svm = solve_or_soften(*scene, kernel, C)
    assert_kkt(svm, tolerance=1e-6)
    beta = svm.alpha * svm.y
    squared = beta @ kernel(svm.X, svm.X) @ beta
    assert svm.w_norm**2 == pytest.approx(squared, rel=1e-6, abs=1e-6)
    assert svm.dual_objective == pytest.approx(svm.alpha.sum() - squared / 2, rel=1e-6)
    assert svm.primal_objective == pytest.approx(svm.dual_objective, rel=1e-6)
    assert 0 <= svm.duality_gap <= 1e-6 * svm.dual_objective
    assert svm.n_errors == np.sum(svm.predict(svm.X) != svm.y)


@quick
@given(scenes(), convex_kernels, penalties, st.randoms(use_true_random=False))
def test_row_order_changes_nothing_that_is_unique(scene, kernel, C, random):
    X, y = scene
    order = random.sample(range(len(y)), len(y))
    svm = solve_or_soften(X, y, kernel, C)
    other = solve(X[order], y[order], kernel, svm.C)
    assert_same_f(svm, other, X[order])
    assert other.alpha_unique == svm.alpha_unique
    assert other.alpha_range == pytest.approx(svm.alpha_range[order], rel=1e-6, abs=1e-8 * svm.alpha.max())


@quick
@given(scenes(), st.sampled_from([Linear(), RBF(2)]), penalties, st.sampled_from([0.1, -37.3, 1e6]))
def test_translation_keeps_alpha(scene, kernel, C, offset):
    X, y = scene
    svm = solve_or_soften(X, y, kernel, C)
    other = solve((X + offset).round(2), y, kernel, svm.C)
    assert other.alpha == pytest.approx(svm.alpha, rel=1e-9, abs=0)
    assert_same_f(svm, other, X)


@quick
@given(scenes(), convex_kernels, penalties)
def test_swapping_the_labels_negates_f(scene, kernel, C):
    X, y = scene
    svm = solve_or_soften(X, y, kernel, C)
    other = solve(X, -y, kernel, svm.C)
    assert other.alpha == close(svm.alpha)
    assert_same_f(svm, other, X, sign=-1)


@quick
@given(scenes(), convex_kernels, penalties)
def test_removing_points_with_zero_alpha_keeps_w(scene, kernel, C):
    X, y = scene
    svm = solve_or_soften(X, y, kernel, C)
    other = solve(X[svm.support], y[svm.support], kernel, svm.C)
    expected = svm.decision_function(X) - svm.b
    assert other.decision_function(X) - other.b == pytest.approx(expected, rel=1e-6, abs=1e-6)
    assert other.b_range[0] - 1e-6 <= svm.b <= other.b_range[1] + 1e-6


@given(scenes(), convex_kernels, penalties, st.integers(0, 1000))
def test_any_start_gives_the_same_bits(scene, kernel, C, seed):
    X, y = scene
    svm = solve_or_soften(X, y, kernel, C)
    start = np.random.default_rng(seed).choice([0, 0, 0.3, 1, 50, -1, np.nan], len(y))
    warm = solve(X, y, kernel, svm.C, start=start)
    assert warm.alpha.tolist() == svm.alpha.tolist()
    assert warm.b == svm.b


@settings(max_examples=20)
@given(scenes(), st.sampled_from([0.25, 1]))
def test_alpha_ranges_match_the_definition(scene, C):
    """The optimal α are the feasible ones with the same w and the same Σα."""
    X, y = scene[0][:10], scene[1][:10].copy()
    y[:2] = 1, -1
    svm = solve(X, y, C=C)
    A = np.vstack([X.T * y, y, np.ones(len(y))])
    expected = np.array(
        [
            [sign * linprog(sign * row, A_eq=A, b_eq=A @ svm.alpha, bounds=(0, C)).fun for sign in (1, -1)]
            for row in np.eye(len(y))
        ]
    )
    assert svm.alpha_range == pytest.approx(expected, abs=1e-6)
    assert svm.alpha_unique == (np.ptp(expected, axis=1).max() < 1e-6)


@quick
@given(scenes(), penalties)
def test_the_primal_agrees(scene, C):
    svm = solve_or_soften(*scene, Linear(), C)
    primal = solve_primal(*scene, svm.C)
    assert primal.objective == pytest.approx(svm.dual_objective, rel=1e-6)
    assert primal.w == pytest.approx(svm.w, abs=1e-4)
    assert svm.b_range[0] - 1e-4 <= primal.b <= svm.b_range[1] + 1e-4
    assert primal.slack.sum() == pytest.approx(svm.slack.sum(), abs=1e-3)


@pytest.mark.parametrize(("n", "p"), [(60, 2), (450, 3), (300, 60)])
@pytest.mark.parametrize("C", [0.1, 30])
@pytest.mark.parametrize(
    ("kernel", "options"),
    [
        (Linear(), {"kernel": "linear"}),
        (Polynomial(3, 0.1, 2), {"kernel": "poly", "degree": 3, "gamma": 0.1, "coef0": 2}),
        (RBF(0.2), {"kernel": "rbf", "gamma": 0.2}),
    ],
)
def test_scikit_learn_agrees(n, p, C, kernel, options):
    X, y = noisy_classes(n, p)
    svm = solve(X, y, kernel, C)
    reference = SVC(C=C, tol=1e-6, max_iter=10**7, **options).fit(X, y)
    queries = noisy_classes(50, p, seed=1)[0]
    # libsvm rounds the kernel to float32.
    assert svm.decision_function(queries) == pytest.approx(
        reference.decision_function(queries), rel=2e-3, abs=2e-3
    )
    assert svm.route == ("cvxpy" if n == 60 else "direct")
    assert svm.kkt_residual < 1e-9


@pytest.mark.parametrize("kernel", [Linear(), RBF(1)])
def test_a_warm_sweep_matches_cold_solves(kernel):
    X, y = noisy_classes(120)
    previous = solve(X, y, kernel, 1e-3)
    for C in np.logspace(-2.5, 3, 12):
        warm = solve(X, y, kernel, C, start=previous.alpha)
        assert warm.route == "warm"
        assert warm.alpha.tolist() == solve(X, y, kernel, C).alpha.tolist()
        assert warm.w_norm >= previous.w_norm * (1 - 1e-9)
        previous = warm


@pytest.mark.parametrize("kernel", [Linear(), RBF(1)])
def test_a_table_full_of_repeated_rows(kernel):
    rng = np.random.default_rng(0)
    X, y = rng.integers(0, 4, (1000, 3)), rng.choice([-1, 1, 1], 1000)
    svm = solve(X, y, kernel, 10)
    assert_kkt(svm)
    assert not svm.alpha_unique
    assert np.sum((svm.alpha > 0) & (svm.alpha < 10)) <= 4**3


def test_a_hard_margin_is_not_a_large_C():
    svm = solve([[0.0], [1e-6]], [-1, 1], C=math.inf)
    assert svm.alpha == pytest.approx([2e12, 2e12])
