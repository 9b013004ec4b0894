"""Answers known from the lecture, from books, and from faults reported against other SVM programs."""

import json
import math

import numpy as np
import pytest

from svm_core import RBF, Linear, Polynomial, PrecisionError, solve
from svm_core.margin import Role
from tests.core.scenes import LECTURE_X, LECTURE_Y, XOR_X, XOR_Y, assert_kkt, close, on_a_line


def test_the_lecture_example_gives_the_slide():
    svm = solve(LECTURE_X, LECTURE_Y, C=math.inf)
    assert svm.w == pytest.approx([-2 / 3, 2 / 3])
    assert svm.b == pytest.approx(1 / 3)
    assert svm.margin == pytest.approx(3 / math.sqrt(2))
    assert svm.alpha == pytest.approx([2 / 9, 2 / 9, 0, 4 / 9])
    assert svm.support.tolist() == [0, 1, 3]
    assert svm.functional_margin.tolist() == [1, 1, 1, 1]
    assert svm.roles == (Role.free, Role.free, Role.touching, Role.free)
    assert (svm.primal_objective, svm.dual_objective) == pytest.approx((4 / 9, 4 / 9))
    assert svm.decision_function([[2, 2]]) == pytest.approx([1 / 3])
    assert svm.predict([[2, 2], [3, 0]]).tolist() == [1, -1]
    assert (svm.route, svm.b_unique, svm.alpha_unique) == ("cvxpy", True, False)
    assert svm.alpha_range == pytest.approx(np.array([[2, 4], [0, 2], [0, 2], [2, 4]]) / 9)
    assert svm.kkt_residual < 1e-9


@pytest.mark.parametrize(
    ("C", "alpha", "w", "b_range"),
    [
        (1 / 3, [1 / 3, 1 / 9, 1 / 9, 1 / 3], [-2 / 3, 2 / 3], (1 / 3, 1 / 3)),
        (1 / 4, [1 / 4, 5 / 36, 5 / 36, 1 / 4], [-1 / 2, 2 / 3], (0, 0)),
        (1 / 10, [1 / 10] * 4, [-1 / 5, 2 / 5], (-3 / 5, 1 / 5)),
    ],
)
def test_the_lecture_example_with_a_soft_margin(C, alpha, w, b_range):
    svm = solve(LECTURE_X, LECTURE_Y, C=C)
    assert svm.alpha == pytest.approx(alpha)
    assert svm.alpha[0] == C
    assert svm.w == pytest.approx(w)
    assert svm.b_range == close(b_range)
    assert svm.b == close(sum(b_range) / 2)
    assert svm.b_unique == (b_range[0] == b_range[1])
    assert svm.alpha_unique


def test_a_point_at_C_can_be_on_the_margin():
    assert solve(LECTURE_X, LECTURE_Y, C=1 / 3).roles == (Role.bounded, Role.free, Role.free, Role.bounded)


@pytest.mark.parametrize(("gamma", "objective"), [(0.1, 25.57393), (1, 14.05273)])
def test_a_nearly_singular_rbf_matrix_is_accepted(gamma, objective):
    X = np.array([(a, b) for a in range(6) for b in range(6)]) / 5
    svm = solve(X, np.where(X.sum(axis=1) > 1.01, 1, -1), RBF(gamma))
    assert svm.dual_objective == pytest.approx(objective, abs=1e-5)
    assert not svm.indefinite
    assert svm.least_eigenvalue >= 0


def test_b_comes_from_free_support_vectors_only():
    svm = solve(*on_a_line([0, 1], [4, 6, -2]))
    assert (*svm.w, svm.b) == pytest.approx((0.5, -1))
    assert svm.alpha == pytest.approx([0.875, 1, 0.875, 0, 1])
    assert svm.slack == close([0, 0.5, 0, 0, 3])
    assert svm.roles == (Role.free, Role.inside, Role.free, Role.outside, Role.error)
    assert svm.n_errors == 1


def test_b_is_an_interval_without_a_free_support_vector():
    svm = solve(*on_a_line([0, 1], [3, 7]), C=0.01)
    assert (*svm.w, *svm.b_range, svm.b) == pytest.approx((0.09, -1, 0.37, -0.315))


def test_tiny_alphas_are_still_support_vectors():
    svm = solve([[0, 0], [-3000, 1000], [20000, 0], [26000, 3000]], [-1, -1, 1, 1])
    assert svm.alpha == close([5e-9, 0, 5e-9, 0])
    assert svm.margin == pytest.approx(20000)


def test_the_margin_lines_pass_through_the_support_vectors():
    svm = solve([[0, 0], [3, 4]], [-1, 1], C=math.inf)
    assert (*svm.w, svm.b, svm.margin) == pytest.approx((0.24, 0.32, -1, 5))
    assert svm.decision_function([[0, 0], [3, 4]]) == pytest.approx([-1, 1])


def test_a_vertical_boundary_is_exactly_vertical():
    svm = solve([[1, 1], [3, 1]], [-1, 1], C=math.inf)
    assert svm.w[1] == 0
    assert svm.decision_function([[1, 7], [2, -9], [3, 0]]) == close([-1, 0, 1])


def test_r_matters_in_the_polynomial_kernel():
    X, y = on_a_line([-2, -1], [1, 2])
    svm = solve(X, y, Polynomial(2, 1, 1), C=10)
    assert svm.alpha == close([0, 0.25, 0.25, 0])
    assert (svm.n_errors, svm.w) == (0, None)
    assert solve(X, y, Polynomial(2, 1, 0), C=10).n_errors == 2


def test_a_class_of_one_point():
    svm = solve(*on_a_line(range(6), [6]), C=math.inf)
    assert (*svm.w, svm.b) == pytest.approx((2, -11))


def test_ages_beside_salaries_are_answered_or_refused():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.integers(18, 70, 60), rng.integers(1500, 150_000, 60)])
    y = np.where(X[:, 0] + 10 * rng.normal(size=60) > 45, 1, -1)
    assert_kkt(solve(X, y, C=0.01), tolerance=1e-6)
    with pytest.raises(PrecisionError, match="standardise"):
        solve(X, y, C=1e4)


def test_w_is_exactly_zero_when_no_direction_helps():
    svm = solve(np.array(XOR_X) * 0.1 + 0.7, XOR_Y)
    assert (*svm.w, svm.w_norm, svm.b, svm.margin) == (0, 0, 0, 0, math.inf)
    assert svm.b_range == pytest.approx((-1, 1))
    assert svm.predict(XOR_X).tolist() == [1, 1, 1, 1]
    assert svm.n_errors == 2


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(), RBF()])
def test_all_points_in_one_place(kernel):
    svm = solve([[0.3, 0.3]] * 3, [1, -1, -1], kernel)
    assert (svm.margin, svm.b) == (math.inf, -1)
    assert svm.alpha.tolist() == [1, 0, 1]
    assert svm.alpha_range.tolist() == [[1, 1], [0, 1], [0, 1]]


def test_decimals_far_from_the_origin_keep_their_tie():
    X = (np.array(LECTURE_X) / 10 + 1_000_000.1).round(1)
    svm = solve(X, LECTURE_Y, C=math.inf)
    assert svm.alpha == pytest.approx(np.array([200, 200, 0, 400]) / 9, rel=1e-12, abs=0)
    assert not svm.alpha_unique


def test_published_answers(shared):
    cases = json.loads((shared / "reference" / "published.json").read_text(encoding="utf-8"))
    assert cases
    for case in cases:
        parameters = dict(case["kernel"])
        kernel = {"linear": Linear, "poly": Polynomial, "rbf": RBF}[parameters.pop("name")](**parameters)
        svm = solve(case["X"], case["y"], kernel, case["C"] or math.inf)
        assert svm.dual_objective == pytest.approx(case["optimal_objective"], rel=1e-9), case["name"]
        derived = {
            "n_support": len(svm.support),
            "n_bounded": np.sum(svm.alpha == svm.C),
            "support_indices": svm.support,
            "support_share": len(svm.support) / len(svm.y),
            "sum_slack": svm.slack.sum(),
            "train_error": svm.n_errors / len(svm.y),
        }
        for name, published in case["published"].items():
            expected = published["value"]
            if name == "decision_at":
                actual, expected = svm.decision_function(expected["X"]), expected["f"]
            else:
                actual = derived[name] if name in derived else getattr(svm, name)
            assert actual == pytest.approx(expected, abs=published["tolerance"] + 1e-12), (case["name"], name)
