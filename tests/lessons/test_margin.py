"""(1, 3) lies on 3x₁ + 4x₂ = 15, and (−3, 1) and (1, −2) on 3x₁ + 4x₂ = −5: f = (3x₁ + 4x₂ − 5)/10."""

from fractions import Fraction

import pytest

from svm_ui.view import Drag, Press, Slide
from tests.lessons.student import Student


@pytest.mark.parametrize(("k", "line"), [(1.5, "slide"), (0.55, "large"), (0.45, "small"), (0.5, "done")])
def test_the_least_yf_and_the_width_follow_k(k, line):
    student = Student("margin.scale").does(Slide("k", k))
    assert list(student.tiles.values()) == pytest.approx([2 * k, k, 2 / k])
    assert student.line == line


def test_the_convention_changes_only_the_sign_of_b():
    student = Student("margin.sign")
    for b in (-0.5, 0.5):
        w, intercept, margin = student.tiles.values()
        assert (tuple(w), intercept, float(margin)) == ((Fraction(3, 10), Fraction(2, 5)), b, 4)
        student.does(Press("sign=-1"))


def test_a_constraint_is_active_where_yf_is_one_and_the_verdict_goes_with_undo():
    student = Student("margin.primal")
    table = student.screen.details[0]
    assert 'data-plain="+(w₁ + 3w₂ + b) ≥ 1"' in table.rows[0][0]
    assert ([row[1] for row in table.rows], table.lit) == (["1", "3/2", "2", "1", "1", "2.3"], [0, 3, 4])
    assert student.does(Drag(0, (1, 2.5))).reached == set()
    assert student.does(Drag(1, (3, 0))).line == "done"
    assert student.undoes().line == "activate"


def test_the_common_point_is_an_average_of_each_class():
    student = Student("margin.hulls").does(Drag(0, (-1.5, -1.5)))
    _, _, *averages = student.view.key
    for formula in averages:
        terms = [term.values for term in formula.parts[1:]]
        assert sum(term["share"].value * term["x"] for term in terms) == pytest.approx([-1.5, -1.5])
    assert (len(averages), student.line) == (2, "done")
