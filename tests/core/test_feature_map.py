"""The lecture's φ against its kernel, and the count of coordinates against two other ways to get it."""

import math

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures

from svm_core import RBF, Linear, Polynomial, solve
from svm_core.feature_map import SQUARE, dimension, kernel_multiplications, lifted_normal, phi
from svm_core.presets import make_preset


def test_the_kernel_is_the_inner_product_of_the_lifted_points():
    X, Z = np.random.default_rng(0).normal(size=(2, 30, 2))
    np.testing.assert_allclose(phi(X) @ phi(Z).T, SQUARE(X, Z), atol=1e-12)
    np.testing.assert_allclose(phi([[1, 2]]), [[1, 2 * math.sqrt(2), 4]])


def test_the_plane_is_the_linear_svm_of_the_lifted_points():
    X, y = make_preset("circles", 40, noise=0.2)
    kernel, linear = solve(X, y, SQUARE, math.inf), solve(phi(X), y, Linear(), math.inf)
    np.testing.assert_allclose(lifted_normal(kernel), linear.w, atol=1e-9)
    assert kernel.b == pytest.approx(linear.b)


def test_symmetric_points_give_a_circle_with_no_cross_term():
    # f = 5/3 − (2/3)‖x‖² is +1 at radius 1 and −1 at radius 2.
    square = np.array([[0.6, 0.8], [0.8, -0.6], [0.6, -0.8], [0.8, 0.6]])
    svm = solve([*square, *(2 * square)], [1] * 4 + [-1] * 4, SQUARE, math.inf)
    assert lifted_normal(svm).tolist() == [pytest.approx(-2 / 3), 0, pytest.approx(-2 / 3)]


def test_another_kernel_has_no_plane_in_three_dimensions():
    with pytest.raises(ValueError, match="another"):
        lifted_normal(solve([[0, 0], [1, 1]], [1, -1], RBF(), 1))


@pytest.mark.parametrize(("p", "d", "r"), [(1, 4, 0), (2, 2, 0), (2, 2, 1), (3, 3, 0), (4, 2, 1), (3, 3, 1)])
def test_the_dimension_is_the_number_of_monomials_and_the_rank_of_a_gram_matrix(p, d, r):
    X = np.random.default_rng(0).normal(size=(60, p))
    monomials = PolynomialFeatures((0 if r else d, d), include_bias=bool(r)).fit(X).n_output_features_
    assert dimension(p, d, r) == monomials == np.linalg.matrix_rank(Polynomial(d, 1, r)(X, X))


def test_the_square_of_two_products_takes_three_multiplications():
    assert kernel_multiplications(2, 2) == 3
