"""`solve_regression` against algebra, scikit-learn's SVR, and the KKT conditions as a textbook has them."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVR

from svm_core import RBF, Linear, Polynomial, PrecisionError, Sigmoid, solve_regression
from svm_core.regression import MAX_POINTS, solve_regression_dual

LINE = [[0], [1], [2]], [0, 1, 2]


def noisy(n, p=2):
    random = np.random.default_rng(n)
    X = random.normal(size=(n, p))
    return X, np.sin(2 * X[:, 0]) + 0.3 * random.normal(size=n)


@pytest.mark.parametrize("C", [1, 100, math.inf])
def test_three_points_by_hand(C):
    # The flattest line passes ε above the first point and ε below the last. Then w = 2β₃.
    svr = solve_regression(*LINE, Linear(), C, epsilon=0.5)
    assert (*svr.w, svr.b, *svr.beta) == pytest.approx((0.5, 0.5, -0.25, 0, 0.25), abs=1e-14)
    assert (list(svr.support), list(svr.slack)) == ([0, 2], [0, 0, 0])
    assert svr.predict([[4]]) == pytest.approx([2.5])


def test_under_a_small_c_the_ends_are_at_the_bound_and_b_is_an_interval():
    # w = 2C, and the ends stay outside for b from ε to 2 − 2w − ε. The middle point allows 0.8 ± ε.
    svr = solve_regression(*LINE, C=0.1, epsilon=0.5)
    assert list(svr.beta) == [-0.1, 0, 0.1]
    assert (*svr.w, svr.b, *svr.b_range, *svr.slack) == pytest.approx((0.2, 0.8, 0.5, 1.1, 0.3, 0, 0.3))


@pytest.mark.parametrize("epsilon", [1.5, 1e6])
def test_a_tube_that_holds_everything_is_flat_and_has_no_support(epsilon):
    svr = solve_regression(*LINE, RBF(), epsilon=epsilon)
    assert (len(svr.support), svr.b, *svr.predict([[9]])) == (0, 1, 1)
    assert svr.b_range == pytest.approx((2 - epsilon, epsilon))


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, 0.3), RBF(0.7)], ids=repr)
@pytest.mark.parametrize(("n", "C", "epsilon"), [(30, 0.1, 0.1), (60, 10, 0.3), (60, 1, 0), (300, 1, 0.1)])
def test_it_agrees_with_scikit_learn(kernel, n, C, epsilon):
    X, y = noisy(n)
    ours = solve_regression(X, y, kernel, C, epsilon)
    theirs = SVR(C=C, epsilon=epsilon, tol=1e-9, max_iter=10**7, **kernel.svc_arguments()).fit(X, y)
    new = noisy(20)[0]
    np.testing.assert_allclose(ours.predict(new), theirs.predict(new), atol=2e-4)
    assert list(ours.support) == list(theirs.support_)
    assert ours.b == pytest.approx(theirs.intercept_[0], abs=2e-4)


def test_the_dual_in_cvxpy_gives_the_same_weights_unpolished():
    X, y = noisy(25)
    beta = solve_regression_dual(RBF()(X, X), y, np.full(25, 2.0), 0.2)
    np.testing.assert_allclose(beta, solve_regression(X, y, RBF(), 2, 0.2).beta, atol=1e-4)


@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=1, max_size=12),
    st.sampled_from([Linear(), Polynomial(), RBF(0.5), Sigmoid(0.2), lambda A, B: A @ B.T]),
    st.sampled_from([0.001, 1, 1000]),
    st.sampled_from([0, 0.5, 1, 4]),
)
def test_repeated_and_collinear_points_meet_the_kkt_conditions(rows, kernel, C, epsilon):
    X, y = np.array(rows, dtype=float)[:, :1], np.array(rows, dtype=float)[:, 1]
    svr = solve_regression(X, y, kernel, C, epsilon)
    beta, residual = svr.beta, y - kernel(X, X) @ svr.beta - svr.b
    np.testing.assert_allclose(svr.predict(X), y - residual, atol=1e-6)
    np.testing.assert_allclose(svr.slack, np.maximum(abs(residual) - epsilon, 0), atol=1e-6)
    assert abs(beta).max() <= C
    assert abs(beta.sum()) < 1e-9
    assert (np.sign(beta) * residual >= epsilon - 1e-6)[beta != 0].all()
    assert (abs(residual) <= epsilon + 1e-6)[abs(beta) < C].all()
    assert svr.kkt_residual <= 1e-6 * max(np.ptp(y), 1)


@pytest.mark.parametrize(("unit", "origin"), [(1e-9, 0), (1e9, 0), (1, 1e8)])
def test_the_units_of_y_do_not_matter(unit, origin):
    X, y = noisy(40)
    plain = solve_regression(X, y, RBF(), 2, 0.2)
    other = solve_regression(X, origin + unit * y, RBF(), 2 * unit, 0.2 * unit)
    np.testing.assert_allclose((other.predict(X) - origin) / unit, plain.predict(X), atol=1e-6)
    assert list(other.support) == list(plain.support)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"y": [0, 1]}, "one number for each"),
        ({"y": [0, 1, math.nan]}, "NaN"),
        ({"y": ["a", "b", "c"]}, "real numbers"),
        ({"epsilon": -1}, "at least 0"),
        ({"epsilon": math.inf}, "finite"),
        ({"C": 0}, "positive"),
        ({"X": np.zeros((MAX_POINTS + 1, 1))}, "2,500"),
        ({"kernel": lambda A, B: A - B.T}, "symmetric"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        solve_regression(**{"X": LINE[0], "y": LINE[1], **arguments})


def test_an_infinite_c_is_refused_where_no_tube_holds_the_points():
    with pytest.raises(PrecisionError, match="finite C"):
        solve_regression(LINE[0], [0, 1, 0], C=math.inf)


@pytest.mark.parametrize("kernel", [Linear(), RBF(2)])
def test_a_start_does_not_change_the_answer(kernel):
    X, y = noisy(30)
    cold = solve_regression(X, y, kernel)
    for start in (np.zeros(30), cold.beta, 100 * y, np.full(30, np.nan)):
        assert solve_regression(X, y, kernel, start=start).predict(X) == pytest.approx(cold.predict(X))
    with pytest.raises(ValueError, match="one β for each"):
        solve_regression(X, y, kernel, start=[0])
