"""The SVM and its rivals, against algebra and scikit-learn."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import SVC

from svm_core.feature_map import phi
from svm_core.presets import fresh_points
from svm_ui.lessons.compare.pulls import HELD, pull
from svm_ui.view import Press, Slide
from tests.lessons.student import Student

LOGISTIC = LogisticRegression(tol=1e-9)
LIFTED = make_pipeline(FunctionTransformer(phi), LogisticRegression(tol=1e-9))


@pytest.mark.parametrize(
    ("part", "models"),
    [
        ("rivals", [SVC(gamma=0.5, tol=1e-9), LOGISTIC, KNeighborsClassifier(5)]),
        ("features", [LOGISTIC, LIFTED, SVC(kernel="poly", degree=2, gamma=1, tol=1e-9)]),
    ],
)
def test_the_errors_are_scikit_learns(part, models):
    student = Student(f"compare.{part}").does(Press("shown=1"))
    scene = student.state.scene
    for model, (_, *cells) in zip(models, student.view.key[0].rows, strict=True):
        model.fit(scene.X, scene.y)
        expected = [1 - model.score(*data) for data in ((scene.X, scene.y), fresh_points(*scene.population))]
        assert [getattr(cell, "text", cell).value for cell in cells] == pytest.approx(expected)


def test_one_neighbour_memorises():
    student = Student("compare.rivals").does(Slide("k", 1))
    assert student.reached == set()
    assert "is 0% in training" in student.does(Press("shown=2")).screen.task.lines["done"]


def test_a_tie_is_no_win():
    student = Student("compare.winner").does(Press("another"))
    assert (student.view.key[0].lit, student.reached) == ([0, 1, 2], set())


def test_a_distant_point_turns_only_the_logistic_line():
    student = Student("compare.outside")
    X, y = student.state.X, student.state.y
    before, after = (complex(*LOGISTIC.fit(points, y).coef_[0]) for points in (X, [(-4, 4), *X[1:]]))
    svm, logistic, alpha = (tile.value for tile in student.does(pull(HELD, (-4, 4))).screen.key[0].tiles)
    assert (svm, alpha, student.reached) == ("0°", "0", {"away"})
    assert float(logistic.rstrip("°")) == pytest.approx(abs(np.angle(after / before, deg=True)), abs=0.06)


@pytest.mark.parametrize("to", [(2, -4), (5, -5), (4, 0)])
def test_far_on_the_wrong_side_is_not_in_the_street(to):
    student = Student("compare.outside").does(pull(HELD, (-4, 4)), pull((-4, 4), to))
    assert student.state.svm.alpha[0] > 0
    assert (student.reached, student.line) == ({"away"}, "crossed")


@pytest.mark.parametrize("to", [(1, 3.3), (-4.5, -2.9)])
def test_a_point_that_stays_by_the_street_is_told_the_angle_and_where_to_go(to):
    student = Student("compare.outside").does(pull(HELD, to))
    assert (student.reached, student.line) == (set(), "further")
    assert all("3°" in student.screen.task.lines[name] for name in ("away", "further"))
    assert student.does(pull(to, (-5, 5))).reached == {"away"}


@pytest.mark.parametrize(
    ("yf", "losses", "pulls"),
    [
        # ln(1 + e^(−y·f)), and 1/(1 + e^(y·f)).
        (2, ["0", "0.127", "0"], ["0", "0.119", "0"]),
        (1, ["0", "0.313", "0"], ["0 to 1", "0.269", "0"]),
        (0, ["1", "0.693", "0"], ["1", "0.5", "a jump"]),
        (-1, ["2", "1.31", "1"], ["1", "0.731", "0"]),
    ],
)
def test_the_losses_and_their_pulls(yf, losses, pulls):
    rows = Student("compare.losses").does(Slide("yf", yf)).screen.key[0].rows
    assert ([row[1] for row in rows], [row[2] for row in rows]) == (losses, pulls)
