"""One-vs-rest and one-vs-one against scikit-learn, and the rule for ties."""

import math

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from svm_core import RBF, Linear, NotSeparableError
from svm_core.multiclass import one_vs_one, one_vs_rest

X, LABELS = make_blobs(80, centers=[(-4, -4), (4, -3), (3, 5), (-5, 4)], cluster_std=2.5, random_state=3)
QUERIES = np.random.default_rng(0).uniform(-10, 10, (200, 2))
KERNELS = [(Linear(), {"kernel": "linear"}), (RBF(0.1), {"gamma": 0.1})]
TRIANGLE = [[3, 2], [6, 1], [6, 0], [4, 4], [6, 2], [6, 4]], list("AABBCC")


@pytest.mark.parametrize(("kernel", "settings"), KERNELS)
def test_one_vs_one_agrees_with_libsvm(kernel, settings):
    ours = one_vs_one(X, LABELS, kernel, 1.0)
    theirs = SVC(tol=1e-6, decision_function_shape="ovo", **settings).fit(X, LABELS)
    assert len(ours.machines) == 6
    np.testing.assert_allclose(ours.decision_function(QUERIES), theirs.decision_function(QUERIES), atol=1e-3)
    np.testing.assert_array_equal(ours.predict(QUERIES), theirs.predict(QUERIES))
    np.testing.assert_array_equal(ours.support, np.sort(theirs.support_))


@pytest.mark.parametrize(("kernel", "settings"), KERNELS)
def test_one_vs_rest_agrees_with_scikit_learn(kernel, settings):
    ours = one_vs_rest(X, LABELS, kernel, 1.0)
    theirs = OneVsRestClassifier(SVC(tol=1e-6, **settings)).fit(X, LABELS)
    assert [machine.negative for machine in ours.machines] == [(1, 2, 3), (0, 2, 3), (0, 1, 3), (0, 1, 2)]
    np.testing.assert_allclose(ours.scores(QUERIES), theirs.decision_function(QUERIES), atol=1e-3)
    np.testing.assert_array_equal(ours.predict(QUERIES), theirs.predict(QUERIES))


def test_a_tied_vote_is_shown_and_goes_to_the_first_class():
    model = one_vs_one(*TRIANGLE, Linear(), 100)
    assert model.scores([[2, 5]]).tolist() == [[1, 1, 1]]
    assert model.ties([[2, 5], [9, 5]]).tolist() == [True, False]
    assert model.predict([[2, 5]]) == SVC(kernel="linear", C=100).fit(*TRIANGLE).predict([[2, 5]]) == "A"
    assert one_vs_one(*TRIANGLE, Linear(), 100, classes=("C", "A", "B")).predict([[2, 5]]) == "C"


@pytest.mark.parametrize("train", [one_vs_one, one_vs_rest])
def test_a_point_on_the_boundary_goes_to_the_first_class(train):
    assert train([[0], [2]], ["b", "a"], Linear(), math.inf).predict([[1]]) == "a"


def test_a_middle_class_is_separable_from_each_neighbour_but_not_from_both():
    line = [[0], [1], [2]], [0, 1, 2]
    assert one_vs_one(*line, Linear(), math.inf).predict(line[0]).tolist() == line[1]
    with pytest.raises(NotSeparableError):
        one_vs_rest(*line, Linear(), math.inf)


@pytest.mark.parametrize(
    ("labels", "classes"),
    [([1, 1], None), ([1], None), ([1, math.nan], None), ([1, None], None), ([1, 2], [1, 3])],
)
def test_bad_labels(labels, classes):
    with pytest.raises(ValueError, match="labels"):
        one_vs_one([[0], [1]], labels, Linear(), 1.0, classes=classes)
