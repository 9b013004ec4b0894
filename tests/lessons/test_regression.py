"""The tube's numbers against scikit-learn and algebra, and its tasks."""

import itertools

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.svm import SVR

from svm_core import solve_regression
from svm_ui.lessons.regression.lesson import LABEL, MISTYPED, NINE, pull_first
from svm_ui.menu import LESSONS
from svm_ui.view import Add, Erase, Slide
from tests.lessons.student import Student
from tests.math.node import evaluate

FOLLOW, OVERDO = Slide("gamma", 0.5), (Slide("C", 100), Slide("gamma", 100))


def numbers(student):
    return [value and value.value for value in student.tiles.values()]


def test_with_no_points_it_says_what_to_do_and_one_point_has_a_tube():
    student = Student("regression.tube").does(*[Erase(0)] * 8)
    assert (numbers(student), student.line) == ([None] * 3, "empty")
    assert (numbers(student.does(Add((1, 2), LABEL))), student.line) == ([0, 0, 0], "done")


def test_the_widest_tube_holds_any_points_on_the_plot():
    student = Student("regression.tube").does(Add((-4, 4.8), LABEL), Add((-3.5, -4.8), LABEL))
    assert student.does(Slide("epsilon", 5)).line == "done"


def test_a_point_below_the_tube_has_the_weight_minus_c():
    residual, slack, beta = numbers(Student("regression.weights").does(pull_first(NINE, 0.5, -4)))
    assert (slack, beta) == (pytest.approx(-residual - 1), -1)


def test_coming_back_into_the_tube_is_not_moving_within_it():
    student = Student("regression.weights").does(pull_first(NINE, 0.5, 4))
    assert (student.reached, student.line) == ({"out"}, "back")
    assert student.does(pull_first(NINE, 4, 0.3)).reached == {"out"}
    assert student.does(pull_first(NINE, 0.3, 0.6)).line == "done"


def test_the_highlighted_weight_is_drawn_last_and_has_a_dot_where_it_is_zero():
    others, own, dot = Student("regression.weights").screen.details[0].series
    assert (own.x, own.y, dot.x, dot.y) == ([1], [0], [1], [0])
    assert own.width < others.width


def test_the_errors_are_scikit_learns_on_the_training_points_and_on_a_large_new_sample():
    student = Student("regression.curve").does(Slide("gamma", 1))
    x, y = student.state.X.T
    svr, random = SVR(gamma=1, epsilon=0.3, tol=1e-9).fit(x[:, None], y), np.random.default_rng(0)
    new = random.uniform(-4.2, 4.2, 100_000)
    truth = 2.5 * np.sin(1.2 * new) + random.normal(0, 0.6, len(new))
    errors = [np.sqrt(np.mean((svr.predict(u[:, None]) - v) ** 2)) for u, v in ((x, y), (new, truth))]
    assert numbers(student) == pytest.approx([*errors, len(svr.support_)], abs=0.01)


def test_a_tube_too_wide_for_the_task_says_so():
    student = Student("regression.curve")
    assert student.does(Slide("epsilon", 2), FOLLOW).line == "wide"
    assert student.does(Slide("epsilon", 1.1), Slide("C", 10)).reached == {"follow"}
    assert student.does(Slide("epsilon", 0.5), *OVERDO).line == "wide"
    assert student.does(Slide("epsilon", 0.3)).line == "done"


def test_the_steps_own_points_are_never_blamed():
    student = Student("regression.curve").does(FOLLOW)
    for epsilon, C, gamma in itertools.product((0, 0.4), (10, 100), (100, 1000)):
        assert student.does(Slide("epsilon", epsilon), Slide("C", C), Slide("gamma", gamma)).line == "done"


def test_points_that_make_the_task_impossible_are_named():
    assert Student("regression.curve").does(*[Erase(0)] * 12).line == "few"
    assert Student("regression.curve").does(Add((1.4, -4.5), LABEL)).line == "strayed"
    assert Student("regression.curve").does(FOLLOW, Add((-4.2, -4), LABEL), *OVERDO).line == "crowded"


def test_the_closing_words_do_not_claim_that_every_point_is_in_the_tube():
    student = Student("regression.curve").does(FOLLOW, Slide("C", 2.5), Slide("gamma", 100))
    assert (student.line, any(student.screen.data["tube"]["slack"])) == ("done", True)
    assert "every" not in student.screen.task.lines["done"]


def test_the_outlier_moves_only_least_squares():
    student, (x, y), shown = Student("regression.outlier"), MISTYPED.X.T, set()
    for y[0] in (-1, -2.37, -3.11, -4.5):
        _, own, rival = numbers(student.does(pull_first(MISTYPED, 2.5, y[0])))
        assert rival == pytest.approx(LinearRegression().fit(x[:, None], y).coef_.item())
        assert own == pytest.approx(
            SVR(kernel="linear", epsilon=0.4).fit(x[:, None], y).coef_.item(), abs=0.002
        )
        shown.add(student.screen.key[0].tiles[1].value)
    assert shown == {"0.4875"}


def test_the_tubes_preview_is_the_certified_tube():
    line, wave = (Student(f"regression.{name}").step.start for name in ("tube", "curve"))
    scenes = [line, *(wave.but(gamma=gamma) for gamma in (0.01, 1.0, 100.0))]
    cases = [
        (scene.but(C=C), epsilon) for scene in scenes for C in (0.01, 1.0, 100.0) for epsilon in (0, 0.3, 4)
    ]
    x, preview = np.linspace(-4, 4, 200), LESSONS["regression"] / "drawings" / "preview.js"
    # Each starts from the β of the one before, as in a gesture.
    body = """({ previewTube, curveOf }, [cases, probes]) => {
      let beta = [];
      return cases.map(([scene, epsilon]) => {
        const tube = previewTube(scene, epsilon, beta, 10000);
        beta = tube.beta;
        return probes.map(curveOf(scene, tube));
      });
    }"""
    for (scene, epsilon), f in zip(cases, evaluate(preview, body, [cases, x.tolist()]), strict=True):
        svr = solve_regression(scene.X[:, :1], scene.X[:, 1], scene.kernel_function, scene.C, epsilon)
        assert f == pytest.approx(svr.predict(x[:, None]), abs=0.01)
