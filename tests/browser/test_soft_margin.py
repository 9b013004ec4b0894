"""The soft-margin page, each part's task done as a student does it."""

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_ui.lessons.soft_margin.lesson import LESSON
from tests.browser.canvas import canvas, press, slide_to
from tests.browser.harness import drag, settle
from tests.browser.steps import done, expect_side, marked, open_part


def test_each_task_and_its_numbers(open_page):
    page = open_page("/soft_margin")
    X, y, C = LESSON["slack"].start.X, LESSON["slack"].start.y, LESSON["slack"].start.C
    drag(page, X[0], (-0.3, 0.3))
    settle(page)
    assert not done(page)
    drag(page, (-0.3, 0.3), (2, -2))
    settle(page)
    assert done(page)
    X[0] = 2, -2
    svc = SVC(kernel="linear", C=C, tol=1e-9).fit(X, y)
    yf = y * svc.decision_function(X)
    norm, total = (svc.coef_**2).sum() / 2, np.maximum(0, 1 - yf).sum()
    primal, hinge = [norm, C, total, norm + C * total], [total, norm / C, total + norm / C]
    assert marked(page, ".svm-math") == pytest.approx([yf[0], 1 - yf[0], C, *primal, *hinge], rel=1e-3)

    open_part(page, "cost")
    assert "part=cost" in page.url
    slide_to(page, "svm-C", "100")
    assert not done(page)
    page.get_by_test_id("svm-C").press("Home")
    settle(page)
    assert done(page)
    # With every α at C, w = C Σyᵢxᵢ.
    w = 0.01 * LESSON["cost"].start.y @ LESSON["cost"].start.X
    assert marked(page, ".svm-caption") == pytest.approx([2 / np.linalg.norm(w), 20], rel=1e-3)
    canvas(page).locator(".svm-side summary").click()
    settle(page)
    assert canvas(page).locator(".svm-sweep").last.locator(".trace").count() == 20

    open_part(page, "bundle")
    assert marked(page, ".svm-math")[1] > 0
    press(page, "+10 samples")
    settle(page)
    bias, variance, total, _ = marked(page, ".svm-math")
    assert bias + variance == pytest.approx(total, abs=0.11)
    slide_to(page, "svm-C", "100")
    less_bias, more_variance, *_ = marked(page, ".svm-math")
    assert less_bias < bias
    assert more_variance > variance
    page.get_by_test_id("svm-C").press("Home")
    settle(page)
    assert marked(page, ".svm-math")[1] > more_variance
    assert done(page)
    press(page, "+10 samples")
    settle(page)
    expect_side(page, "30 of 30")
    assert canvas(page).get_by_role("button", name="+10 samples").is_disabled()
