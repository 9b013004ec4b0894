"""The lesson on the soft margin shows what its text claims."""

import re

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_ui.lessons.soft_margin import bundle
from svm_ui.lessons.soft_margin.lesson import curves
from svm_ui.view import Drag, Formula, Pick, Press, Slide
from tests.lessons.student import Student
from tests.server.asking import ask


def numbers(student):
    """Those that the formulas set off as the student's own."""
    screen = student.screen
    text = "".join(part for b in (*screen.key, *screen.details) if isinstance(b, Formula) for part in b.parts)
    return [float(x) for x in re.findall(r"\\live\{\(?(-?[\d.]+)", text)]


def test_the_slack_and_both_objectives_are_those_of_scikit_learn():
    student = Student("soft_margin.slack").does(Drag(0, (2, -2)))
    X, y, C = student.state.X, student.state.y, student.state.scene.C
    svc = SVC(kernel="linear", C=C, tol=1e-9).fit(X, y)
    yf = y * svc.decision_function(X)
    norm, total = (svc.coef_**2).sum() / 2, np.maximum(0, 1 - yf).sum()
    primal, hinge = [norm, C, total, norm + C * total], [total, norm / C, total + norm / C]
    assert numbers(student) == pytest.approx([yf[0], 1 - yf[0], *primal, *hinge], rel=1e-3)
    assert "at the cap" in student.screen.key[-1].text
    assert (student.reached, student.line) == ({"error"}, "too_far")
    assert student.does(Drag(0, (-0.5, 0.3))).line == "done"


def test_a_point_that_was_in_the_street_already_earns_nothing():
    student = Student("soft_margin.slack").does(Slide("C", 0.01))
    i = int(np.argmax(student.state.svm.slack))
    assert 0 < student.state.svm.slack[i] < 1
    assert student.does(Pick(i)).line == "already"
    assert student.does(Drag(i, tuple(student.state.X[i] + 0.1))).reached == set()


def test_a_street_that_gives_way_is_explained():
    student = Student("soft_margin.slack").does(Slide("C", 100), Drag(0, (-0.5, 0.3)))
    assert (student.reached, student.line) == (set(), "pushed")


def test_a_small_c_has_a_wide_margin_and_every_point_at_the_bound():
    student = Student("soft_margin.cost").does(Slide("C", 0.01))
    # With every α at C, w = C Σyᵢxᵢ.
    w = 0.01 * student.state.y @ student.state.X
    assert [*map(float, student.tiles.values())] == pytest.approx([2 / np.linalg.norm(w), 20])
    path = curves(student.state.scene.points)
    assert path.shares[:, 0].tolist() == [1] * 20
    assert path.margin[0] > 10 * path.margin[-1]
    assert path.support[-1] < path.support[0] / 3


def test_a_drag_is_answered_before_the_sweep():
    start = Student("soft_margin.cost").step.start
    asked = {"lesson": "soft_margin", "part": "cost", "scene": start.but(points=start.points[1:])}
    first, whole = (ask("step", **asked, whole=whole)["extra"] for whole in (False, True))
    assert (first["partial"], first["screen"]["key"][1]["blocks"][0]["series"]) == (True, None)
    assert len(whole["screen"]["details"][1]["blocks"][0]["blocks"][1]["series"]) == 19


@pytest.mark.parametrize("samples", [bundle.BATCH, 2 * bundle.BATCH, bundle.BUNDLE_SIZE])
def test_bias_gives_way_to_variance_and_the_error_is_least_in_between(samples):
    fits = bundle.fits(0, samples)
    small = bundle.COSTS.index(bundle.bundle.start.C)
    assert fits.bias[small] > 1.5 * fits.bias[-1]
    # At the very least C each line follows its sample's larger class.
    assert fits.variance[0] > fits.variance[-1] > 1.2 * fits.variance[small]
    assert len({bundle.training_set(0, k)[1].sum() for k in range(samples)}) > 3
    assert bundle.discs_error(bundle.BEST) < min(fits.error) < min(fits.error[0], fits.error[-1])
    assert len(np.unique(fits.lines[0], axis=0)) == samples


def test_the_sum_on_screen_adds_up():
    student = Student("soft_margin.bundle")
    for _ in range(2):
        for C in bundle.COSTS:
            bias, variance, total = numbers(student.does(Slide("C", C)))
            assert bias + variance == pytest.approx(total)
        student.does(Press("many"))


def test_a_full_bundle_leads_to_another():
    student = Student("soft_margin.bundle")
    student.does(*student.step.show, Press("many"))
    assert student.screen.legend[0].text == "sample 30 of 30"
    assert [option.disabled for option in student.view.options()] == [False, True]
    assert student.does(Press("one")).state.scene.values == {"bundle": 1, "samples": 10}
    assert student.line == "few"


def test_one_line_has_no_variance():
    start = Student("soft_margin.bundle").step.start
    assert numbers(Student("soft_margin.bundle", scene=start.but(values={"bundle": 0, "samples": 1})))[1] == 0
