"""The sigmoid kernel, whose dual need not be convex."""

import math

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_core import Sigmoid, solve
from svm_core.errors import UnboundedError
from tests.core.scenes import assert_kkt, noisy_classes

X, Y = [[1, 0], [2, 0], [3, 1], [4, 1]], [-1, -1, 1, 1]


def test_an_indefinite_kernel_gives_a_local_solution_and_no_margin():
    svm = solve(X, Y, Sigmoid(0.5))
    assert svm.indefinite
    assert svm.least_eigenvalue == pytest.approx(-0.30638, abs=1e-5)
    assert (svm.margin, svm.w_norm, svm.route) == (None, None, "direct")
    assert_kkt(svm)


def test_a_hard_margin_can_be_unbounded():
    # K(1, 1) + K(3, 3) < 2K(1, 3), so the objective only grows as both α rise.
    with pytest.raises(UnboundedError, match="finite C"):
        solve([[1], [3]], [-1, 1], Sigmoid(), math.inf)


def test_a_sigmoid_matrix_that_is_definite_has_a_margin():
    svm = solve([[-1], [1]], [-1, 1], Sigmoid(), math.inf)
    assert not svm.indefinite
    assert svm.least_eigenvalue == 0
    assert svm.margin == pytest.approx(2 * math.sqrt(math.tanh(1)))


@pytest.mark.parametrize("seed", range(8))
def test_the_start_does_not_choose_the_local_solution(seed):
    X, y = noisy_classes(40, seed=seed)
    svm = solve(X, y, Sigmoid(2, -1), C=10)
    assert_kkt(svm)
    start = 10 * np.random.default_rng(seed).integers(0, 2, 40)
    assert solve(X, y, Sigmoid(2, -1), C=10, start=start).alpha.tolist() == svm.alpha.tolist()


def test_a_mildly_indefinite_kernel_agrees_with_libsvm():
    X, y = noisy_classes(80)
    svm = solve(X, y, Sigmoid(0.05, -0.5))
    reference = SVC(kernel="sigmoid", gamma=0.05, coef0=-0.5, tol=1e-6, max_iter=10**6).fit(X, y)
    assert svm.indefinite
    assert svm.decision_function(X) == pytest.approx(reference.decision_function(X), abs=1e-3)
