"""The course's real problem, against scikit-learn."""

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core.experiments.tumours import biopsies
from svm_ui.lessons.idea.lesson import MOST_WRONG, TUMOURS
from svm_ui.lessons.kernels import tuning
from svm_ui.scene import units
from svm_ui.view import Press
from tests.lessons.student import Student


def theirs(C, gamma):
    return make_pipeline(StandardScaler(), SVC(C=C, gamma=gamma, tol=1e-8))


def test_the_biopsies_are_scikit_learns_radius_and_texture_with_malignant_as_plus_one():
    data = load_breast_cancer(as_frame=True)
    labels = np.where(data.target_names[data.target] == "malignant", 1, -1)
    expected = zip(data.data["mean radius"], data.data["mean texture"], labels, strict=True)
    assert sorted(map(tuple, np.column_stack(biopsies()))) == sorted(expected)


def test_the_opening_task_can_be_done_but_not_without_errors():
    angle = np.radians(np.arange(0, 360, 0.5))
    heights = TUMOURS.X @ [np.cos(angle), np.sin(angle)]
    wrong = ((heights[:, None] > heights) != (TUMOURS.y > 0)[:, None, None]).sum(axis=0)
    assert 0 < wrong.min() < MOST_WRONG


def test_the_tumours_are_named_scenes_in_their_own_units():
    start = Student("kernels.process").step.start
    assert start.names == TUMOURS.names
    assert units.own_columns(start).tolist() == tuning.X.tolist()
    np.testing.assert_allclose(start.X, StandardScaler().fit_transform(tuning.X))


def test_each_cell_and_the_test_error_are_a_pipelines():
    student = Student("kernels.process")
    for C, row in zip(tuning.GRID, student.view.controls[0].cells, strict=True):
        scores = [cross_val_score(theirs(C, gamma), tuning.X, tuning.y, cv=KFold(5)) for gamma in tuning.GRID]
        assert [cell.text.value for cell in row] == pytest.approx(1 - np.mean(scores, axis=1))
    assert student.does(Press("cell=1,0.1")).tiles["test_error"] == "?"
    model = theirs(1, 0.1).fit(tuning.X, tuning.y)
    expected = 1 - model.score(tuning.X_test, tuning.y_test)
    assert student.does(Press("run")).tiles["test_error"].value == pytest.approx(expected)
