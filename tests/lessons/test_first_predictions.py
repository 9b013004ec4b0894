"""From the idea to the kernel trick: each prediction's answer is what the step's `show` does."""

import numpy as np
import pytest

from svm_ui.course.questions import prediction
from svm_ui.course.state import same_f
from svm_ui.lessons.kernel_trick.products import RECIPES, pair
from svm_ui.lessons.soft_margin.bundle import COSTS, fits
from svm_ui.view import Arrow, Band, Chart, Press
from tests.lessons.student import Student


def trend(before, after, falls, stays, rises):
    return stays if after == pytest.approx(before) else rises if after > before else falls


def width(student):
    (band,) = (mark for mark in student.view.marks if isinstance(mark, Band))
    return 2 / np.linalg.norm(band.w)


def zeros(student, name, p):
    return tuple(k for k in range(1, p + 1) if student.state[f"{name}.w{k}"] == 0)


def arrows_end(student):
    w, *_, last = (mark for mark in student.view.marks if isinstance(mark, Arrow))
    return np.allclose(last.end, w.end) and "At the tip of w"


def boundary_in_space(student):
    """The SVM's f against a linear function of φ(x)."""
    (x1, x2), f = student.state.X.T, student.state.svm.decision_function(student.state.X)
    columns = np.column_stack([x1**2, x1 * x2, x2**2, np.ones_like(x1)])
    return np.allclose(columns @ np.linalg.lstsq(columns, f, rcond=None)[0], f) and "A plane"


def where_support(student):
    """From the point in the street, on to the wrong side."""
    inside = student.state.svm.alpha[0] > 0
    wrong = student.does(student.step.show[1]).state.svm.alpha[0] > 0
    return ("In neither", "Only in the street", "In both places")[int(inside) + int(inside and wrong)]


def most_variance(student):
    k = fits(0, int(student.state["samples"])).variance.argmax()
    return {0: "At the least", len(COSTS) - 1: "At the greatest"}.get(k, "In the middle")


def no_kernel(student):
    """The recipe with a negative K(x, x) at the point where the task ends."""
    x, _ = pair(student.state)
    (name,) = (one.name for one in RECIPES if one.kernel(x @ x, (x @ x) ** 2) < 0)
    return {"multiple": "4·K₁", "product": "K₁·K₂", "difference": "K₁ − K₂"}[name]


def same_w(before, after):
    return np.allclose(*(next(iter(student.tiles.values())) for student in (before, after)))


# For each step, how many moves of its show settle it, and the answer from the student before and after them.
OUTCOMES = {
    "idea.best": (1, lambda a, b: same_f(a.state.svm, b.state.svm) and "Stays put"),
    "hyperplane.line": (1, lambda a, b: {(1,): "Vertical", (2,): "Horizontal"}[zeros(b, "line", 2)]),
    "hyperplane.distance": (1, lambda a, b: "About −{:.1f}".format(-b.tiles[r"$f(\mathbf{x}_0)$"])),
    "hyperplane.plane": (3, lambda a, b: {(1, 2): "w₁ and w₂", (3,): "Only w₃"}[zeros(b, "plane", 3)]),
    "margin.scale": (1, lambda a, b: trend(width(a), width(b), "Close in", "Stay put", "Move apart")),
    "margin.primal": (
        1,
        lambda a, b: trend(a.state.svm.w_norm, b.state.svm.w_norm, "It falls", "It stays", "It rises"),
    ),
    "margin.hulls": (1, lambda a, b: b.state.outcome.status == "not_separable" and "Has no solution"),
    "dual.fine": (1, lambda a, b: trend(width(a), width(b), "A narrower one", "This one", "A wider one")),
    "dual.multiplier": (1, lambda a, b: trend(width(a), width(b), "It narrows", "It stays", "It widens")),
    "dual.lagrange": (3, lambda a, b: f"α = {b.state['alpha']:g}"),
    "dual.sum": (1, lambda a, b: arrows_end(b)),
    "dual.complementarity": (
        1,
        lambda a, b: trend(a.state.svm.alpha[1], b.state.svm.alpha[1], "It falls", "It stays", "It rises"),
    ),
    "dual.ties": (1, lambda a, b: same_w(a, b) and "It stays put"),
    "dual.sparsity": (1, lambda a, b: same_f(a.state.svm, b.state.svm) and "It stays the same"),
    "soft_margin.slack": (1, lambda a, b: where_support(b)),
    "soft_margin.cost": (
        2,
        lambda a, b: trend(a.state.svm.margin, b.state.svm.margin, "It narrows", "It stays", "It widens"),
    ),
    "soft_margin.bundle": (3, lambda a, b: most_variance(b)),
    "kernel_trick.lift": (2, lambda a, b: boundary_in_space(b)),
    "kernel_trick.product": (1, lambda a, b: np.dot(*pair(b.state)) == 0 and "At a right angle"),
    "kernel_trick.size": (2, lambda a, b: b.tiles["cost"] <= 1000 and "Up to about 1,000"),
    "kernel_trick.build": (4, lambda a, b: no_kernel(b)),
}


@pytest.mark.parametrize("stop", OUTCOMES)
def test_the_correct_answer_is_what_the_picture_does(stop):
    (moves, outcome), before = OUTCOMES[stop], Student(stop)
    lesson, step = before.lesson, before.step
    correct = lesson.writer(step)(f"answer{prediction(lesson, step).right}", "plain")
    found = outcome(before, Student(stop).does(*step.show[:moves]))
    assert str(found).replace(" ", "") == correct.replace(" ", "")


@pytest.mark.parametrize("stop", ["soft_margin.cost", "soft_margin.bundle"])
def test_the_curves_against_c_wait_for_the_first_move(stop):
    def has_chart(student):
        return any(isinstance(block, Chart) for block in student.view.blocks())

    student = Student(stop)
    assert not has_chart(student)
    assert has_chart(student.does(student.step.show[0]))


def test_the_product_kernel_has_a_map_of_six_coordinates_and_one_of_four():
    def four(x1, x2):
        return np.array([x1**3, 3**0.5 * x1**2 * x2, 3**0.5 * x1 * x2**2, x2**3])

    student = Student("kernel_trick.build").does(Press("recipe=2"))
    x, z = pair(student.state)
    six = student.view.key[1].blocks[2].parts[0].values["at"]
    (K,) = student.tiles.values()
    assert (len(six), K.value) == (6, pytest.approx(four(*x) @ four(*z)))
