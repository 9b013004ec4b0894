"""How an SVM is trained: the numbers on screen, against algebra."""

import pytest

from tests.browser.canvas import canvas
from tests.browser.harness import drag, settle, tap
from tests.browser.solutions import play, solve
from tests.browser.steps import (
    column,
    done,
    expect_task,
    marked,
    press,
    shown,
    slide,
    tiles,
)

WEIGHT = "The weight α of the pair’s first point"


def test_a_pair_is_picked_by_tapping_and_its_weights_move_together(open_page):
    page = open_page("/training?part=pair", phone=True)
    for pair, said in ((((2, 0), (3, 1)), "stuck"), (((1, 2), (3, 1)), "top of the parabola")):
        for at in pair:
            assert page.locator(".svm-count").text_content() == "0/3"
            tap(page, *at)
            settle(page)
        expect_task(page, said)
    slide(page, WEIGHT, 20)
    # ‖x₁ − x₄‖² = 5, so the top is at α = 2/5, where w = (−0.8, 0.4) and D = 0.4.
    assert column(page, 2) == ["0.4", "0", "0", "0.4"]
    assert marked(page, ".svm-caption") == [0.4]
    # wᵀx is −0.4 at x₂ and −1.6 at x₃, so whatever b is, one of them is in the street with no weight.
    assert column(page, 4)[1:3] == ["α too low"] * 2
    expect_task(page, "Repeat")


def test_smo_reaches_the_optimum_and_follows_a_moved_point(open_page):
    page = open_page("/training?part=smo")
    play(page)
    _, violations, D, best = tiles(page)
    assert (violations, float(D)) == ("0", pytest.approx(float(best), rel=1e-4))
    press(page, "Rewind")
    assert tiles(page)[:3] == ["0", "30", "0"]
    tap(page, -2, -3)
    settle(page)
    assert tiles(page)[1] == "31"
    assert tiles(page)[3] != best
    press(page, "One step")
    canvas(page).get_by_text("Other points and kernels", exact=True).click()
    press(page, "Another sample")
    assert tiles(page)[:3] == ["0", "30", "0"]


def test_smo_runs_on_the_playgrounds_scene(open_page):
    page = open_page("/")
    drag(page, (2, 3), (0, 3))
    settle(page)
    drag(page, (0, 3), (2, 3))
    settle(page)
    page.goto(f"{page.url.partition('?')[0]}training?part=smo")
    settle(page)
    canvas(page).get_by_text("Other points and kernels", exact=True).click()
    press(page, "Bring from the playground")
    play(page)
    assert [float(value) for value in tiles(page)[2:]] == pytest.approx([4 / 9] * 2, abs=0.01)


def test_one_subgradient_step(open_page):
    page = open_page("/training?part=subgradient")
    boxes = canvas(page).get_by_role("checkbox").all()
    boxes[0].check()
    expect_task(page, "Untick")
    boxes[0].uncheck()
    solve(page, "training", "subgradient")
    # g = (0, 1) + (2, 0) + (3, 1) and η = 0.2, so f = −x₁ + 0.6x₂ − 0.9, and only the +1 points pay.
    assert shown(page, ".svm-lines mark") == ["(5, 2)", "2", "(−1, 0.6)", "−0.9"]
    assert marked(page, ".svm-caption") == pytest.approx([1.36 / 2 + 1.7 + 2.1])


def test_a_step_too_long_undoes_the_descents_closing_words(open_page):
    page = open_page("/training?part=descent", reduced_motion="reduce")
    solve(page, "training", "descent")
    assert done(page)
    slide(page, "η, the step size", 40)
    expect_task(page, "Adjust η")
