"""The rare class's numbers against scikit-learn, and the claims that its text makes of them."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.svm import SVC

from svm_core.experiments.rare import platt, probability
from svm_ui.lessons.rare_classes.lesson import (
    BALANCED,
    HELD_OUT,
    SHARES,
    THRESHOLDS,
    TRAINING,
    WEIGHTS,
    by_threshold,
    by_weight,
    held_out,
    platt_fit,
    sample,
)
from svm_ui.view import Press, Slide
from tests.lessons.student import Student


def reference(weight):
    return SVC(kernel="linear", class_weight={1: weight}, tol=1e-6).fit(*sample(TRAINING))


def counts(y, said):
    return metrics.confusion_matrix(y, said, labels=[1, -1]).ravel().tolist()


def test_the_rarest_share_has_the_best_accuracy_and_finds_nobody():
    every = [list(held_out(share, 1)) for share in SHARES]
    assert every[0] == [0, 100, 0, 1900]
    assert np.argmax([found + cleared for found, _, _, cleared in every]) == 0


def test_each_weights_matrix():
    X, y = sample(HELD_OUT)
    for weight, found in zip(WEIGHTS, by_weight(), strict=True):
        assert list(found) == pytest.approx(counts(y, reference(weight).predict(X)), abs=1)


def test_the_rates_on_screen():
    X, y = sample(HELD_OUT)
    said, tiles = reference(BALANCED).predict(X), Student("rare_classes.threshold").tiles
    expected = (
        metrics.recall_score(y, said),
        1 - metrics.recall_score(y, said, pos_label=-1),
        metrics.precision_score(y, said),
    )
    assert [rate.value for rate in tiles.values()] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("threshold", "hint"), [(THRESHOLDS[0], "everyone"), (THRESHOLDS[-1], "nobody")])
def test_neither_end_of_the_threshold_does_the_task(threshold, hint):
    student = Student("rare_classes.threshold").does(Slide("threshold", threshold))
    assert (student.reached, student.line) == (set(), hint)


def test_each_thresholds_matrix_and_the_area():
    X, y = sample(HELD_OUT)
    f, (curve, area) = reference(BALANCED).decision_function(X), by_threshold()
    assert area == pytest.approx(metrics.roc_auc_score(y, f), abs=1e-4)
    for threshold, found in zip(THRESHOLDS, curve, strict=True):
        assert list(found) == pytest.approx(counts(y, np.where(f >= threshold, 1, -1)), abs=1)


def test_platts_probabilities():
    (X, y), svc = sample(HELD_OUT), reference(BALANCED)
    expected = CalibratedClassifierCV(FrozenEstimator(svc), method="sigmoid").fit(X, y).predict_proba(X)[:, 1]
    f = svc.decision_function(X)
    assert probability(f, *platt(f, y)) == pytest.approx(expected, abs=1e-4)
    assert platt_fit()[0] == pytest.approx(platt(f, y), abs=1e-3)


def test_only_platts_curve_in_its_own_population_is_near_the_diagonal():
    student = Student("rare_classes.calibration")
    curves = [student.does(Press(name)).view.figure.series[1] for name in ("method=0", "method=1", "place=1")]
    unfitted, fitted, shifted = (curve.y - curve.x for curve in curves)
    assert unfitted.max() < 0 < shifted.min()
    assert abs(fitted).mean() < min(abs(unfitted).mean(), abs(shifted).mean()) / 5
