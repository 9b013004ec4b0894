"""The student's line and its street, against algebra."""

import math

import numpy as np
import pytest

from svm_core.experiments.street import separating_lines
from svm_ui.lessons.idea.lesson import SAMPLES, START, TUMOURS, blobs, pull
from svm_ui.view import Bars, Contour, Drag, Press, Pull, Table
from tests.lessons.student import Student

# The gap from (−1.4, 1.2) to the side of the other hull from (1.2, −0.8) to (3.2, 2).
BEST = (2.6 * 2.8 + 2 * 2) / math.hypot(2, 2.8)
DIAGONAL = pull(START, "p", (-3, -3)), pull(START, "q", (3, 3))


def block(student, kind):
    return next(one for one in student.view.blocks() if isinstance(one, kind))


def widths(student):
    return [bar.value for bar in block(student, Bars).bars]


def test_a_diagnosis_counts_only_across_a_good_line():
    student = Student("idea.problem").does(Pull(TUMOURS.probe, (20, 30)))
    assert student.reached == set()
    student = Student("idea.problem").does(*student.step.show[:2])
    assert (student.line, student.tiles["verdict"]) == ("diagnose", "tumours.malignant")
    # The line through (9, 24) and (18, 11.6), with the malignant biopsies above it.
    above = TUMOURS.X[:, 1] > 24 - 12.4 / 9 * (TUMOURS.X[:, 0] - 9)
    assert student.tiles["errors"].values["wrong"] == np.sum(above != (TUMOURS.y > 0))
    assert student.does(student.step.show[2]).tiles["verdict"] == "tumours.benign"
    assert student.does(pull(TUMOURS, "q", (26, 30))).line == "draw"


def test_y_f_is_the_distance_to_the_line_whichever_end_is_first():
    student = Student("idea.lines")
    assert [row[-1].text for row in block(student, Table).rows].count("side.wrong") == 2
    expected = START.y * (START.X[:, 1] - START.X[:, 0]) / math.sqrt(2)
    for moves in (DIAGONAL, (pull(START, "p", (4, 4)), pull(START, "q", (-3, -3)))):
        assert [row[3] for row in block(student.does(*moves), Table).rows] == pytest.approx(expected)
        assert student.line == "done"


def test_a_point_on_the_line_is_not_separated():
    student = Student("idea.lines").does(pull(START, "p", (-3, -4.2)), pull(START, "q", (3.2, 2)))
    assert (block(student, Table).rows[8][-1].text, student.line) == ("side.on", "separate")


def test_every_new_sample_is_in_sight_and_every_grey_line_separates_it():
    for seed in range(SAMPLES):
        svm = Student("idea.lines", scene=START.but(points=blobs(seed))).state.svm
        assert np.abs(svm.X).max() < START.view[2]
        assert all((svm.y * (svm.X @ w + b) > 0).all() for w, b in separating_lines(svm.X, svm.y, svm.w, 16))


def test_the_best_line_is_revealed_on_the_points_that_are_on_screen():
    student = Student("idea.street").does(*DIAGONAL)
    width = 2 * 1.2 / math.sqrt(2)
    assert widths(student) == [pytest.approx(width), "?"]
    assert student.tiles["share"].value == math.floor(1000 * width / BEST) / 1000
    assert widths(student.does(Press("reveal")))[1] == pytest.approx(BEST)
    assert (Contour(0, width=3) in student.view.marks, student.reached) == (True, set())
    assert widths(student.does(Press("new_points")))[1] == "?"
    assert student.does(Press("reveal")).state.scene.points == blobs(1)


def test_a_verdict_goes_with_the_points():
    student = Student("idea.street")
    assert student.does(*student.step.show, Press("new_points")).line == "widen"
    assert student.undoes().line == "done"


@pytest.mark.parametrize(
    ("move", "hint"),
    [(Drag(0, (0, 0.6)), "entered"), (Drag(3, (-2.4, 1.9)), "away"), (Drag(3, (2, -2)), "mixed")],
)
def test_a_wrong_drag_earns_nothing_and_says_what_to_do(move, hint):
    student = Student("idea.best").does(move)
    assert (student.reached, student.line) == (set(), hint)


def test_the_two_drags_may_come_in_either_order():
    student = Student("idea.best")
    assert student.does(*student.step.show[::-1]).line == "done"
