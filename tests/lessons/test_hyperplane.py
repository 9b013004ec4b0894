"""H is 2x₁ + x₂ − 4 = 0 until it is moved."""

import math

import pytest

from svm_ui.view import Note, Pull, Slide, Turn
from tests.lessons.student import Student
from tests.lessons.test_steps import words


def notes(student):
    return [block.text for block in student.view.blocks() if isinstance(block, Note)]


def test_the_equation_follows_w_and_b():
    student = Student("hyperplane.line")
    assert "2x₁ + x₂ − 4 = 0" in words(student)
    assert "0x₁ + 2x₂ + 0 = 0" in words(student.does(*student.step.show))


def test_a_line_that_is_gone_is_explained_and_earns_nothing():
    student = Student("hyperplane.line").does(Slide("line.w2", 0), Slide("line.w1", 0.5))
    assert notes(student) == ["away"]
    assert notes(student.does(Slide("line.w1", 0))) == ["flat.nowhere"]
    assert (notes(student.does(Slide("line.b", 0))), student.reached) == (["flat.everywhere"], set())


def test_the_distance_is_f_over_the_norm():
    student = Student("hyperplane.distance")
    x0, f, distance = student.tiles.values()
    assert (*x0, f, distance) == pytest.approx((4, 3, 7, 7 / math.sqrt(5)))
    assert "(1.2, 1.6)" in words(student)  # (4, 3) − (7/5)(2, 1)
    assert student.does(Pull((4, 3), (3, 2.5))).line == "positive"
    assert student.does(Pull((3, 2.5), (-1, 1.5))).tiles["tile"] == pytest.approx(4.5 / math.sqrt(5))
    assert student.line == "done"
    student.does(Slide("distance.w1", 0), Slide("distance.w2", 0))
    assert (student.line, notes(student)) == ("reach", ["flat.nowhere"])


def test_only_turning_the_figure_counts_as_turning_it():
    student = Student("hyperplane.plane")
    for w1 in student.view.controls[1].stops:
        assert student.does(Slide("plane.w1", w1)).reached == set()
    # From straight above, a plane with w₃ = 0 is a line.
    assert student.does(Turn(0, math.pi / 2), Slide("plane.w3", 0)).reached == set()
    assert student.does(Turn(1, math.pi / 2)).reached == {"turn"}


def test_the_arrow_stands_on_the_plane_and_each_point_has_its_sides_colour():
    marks = Student("hyperplane.plane").screen.data["marks"]
    (arrow,) = (mark for mark in marks if mark["type"] == "arrow")
    assert arrow["from"] == pytest.approx([8 / 9, 4 / 9, 8 / 9])
    assert [mark["at"] for mark in marks if mark.get("label") == 1] == [[2.5, -2.5, 2.5], [2.5, 2.5, 2.5]]
