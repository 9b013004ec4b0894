"""The kernel trick's three tasks, and the 3-D view."""

import math

import pytest
from sklearn.svm import SVC

from svm_core.feature_map import phi
from svm_ui.lessons.kernel_trick.lesson import DEGREES, LESSON, PREDICTORS
from tests.browser.canvas import canvas, press, tiles
from tests.browser.harness import drag, expect, settle, swipe
from tests.browser.steps import marked, open_part


def test_the_lifted_circles_are_separated_by_the_linear_svm_of_their_images(open_page):
    page = open_page("/kernel_trick", phone=True, reduced_motion="reduce")
    press(page, "Lift")
    settle(page)
    scene = LESSON["lift"].start
    svc = SVC(kernel="linear", C=1e6, tol=1e-8).fit(phi(scene.X), scene.y)
    numbers = marked(page, ".svm-math")
    assert numbers == pytest.approx([*svc.coef_[0], *svc.intercept_], rel=2e-3)

    expect(canvas(page).locator(".svm-task > [data-open=true]")).to_contain_text("edge-on")
    box = page.get_by_test_id("svm-space").bounding_box()
    x, y = box["x"] + 100, box["y"] + 100
    swipe(page, (x, y), (x + 100, y), steps=16)
    expect(canvas(page).locator(".svm-task .svm-good")).to_be_visible()


def test_both_ways_agree_and_phi_outgrows_its_kernel(open_page):
    page = open_page("/kernel_trick?part=product")
    results = canvas(page).locator(".svm-card mark")
    drag(page, (3, 1), (2.5, -3))
    expect(results).to_have_text(["12.25"] * 2)  # (1·2.5 − 2·3)²
    drag(page, (2.5, -3), (2, -1))
    expect(results).to_have_text(["0"] * 2)
    expect(canvas(page).locator(".svm-task .svm-good")).to_be_visible()

    open_part(page, "size")
    page.get_by_role("slider", name="predictors").fill(str(PREDICTORS.index(10)))
    page.get_by_role("slider", name="Degree").fill(str(DEGREES.index(5)))
    settle(page)
    assert tiles(page) == [str(math.comb(14, 5)), "14"]
    page.get_by_role("slider", name="predictors").fill(str(PREDICTORS.index(200)))
    expect(canvas(page).locator(".svm-task .svm-good")).to_contain_text("2.802×10⁹")  # C(204, 5)
