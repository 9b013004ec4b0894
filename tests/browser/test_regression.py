"""The tube: the numbers on screen, against scikit-learn and algebra."""

import numpy as np
import pytest
from sklearn.svm import SVR

from svm_ui.lessons.regression.lesson import LESSON, WAVE
from tests.browser.canvas import slide_to
from tests.browser.harness import drag, settle, tap
from tests.browser.solutions import to_the_end
from tests.browser.steps import done, expect_side, open_part, press, side, tiles


def numbers(page):
    return [float(text.replace("−", "-")) for text in tiles(page)]


def test_the_weights_the_errors_and_the_outlier(open_page):
    page = open_page("/regression?part=weights")
    drag(page, (1, 0.5), (1, -4))
    settle(page)
    residual, slack, beta = numbers(page)
    assert (slack, beta) == (pytest.approx(-residual - 1), -1)

    open_part(page, "curve")
    slide_to(page, "svm-gamma", "1")
    x, y = LESSON["curve"].start.X.T
    svr, random = SVR(gamma=1, epsilon=0.3, tol=1e-9).fit(x[:, None], y), np.random.default_rng(0)
    new = random.uniform(-WAVE["reach"], WAVE["reach"], 100_000)
    truth = WAVE["height"] * np.sin(WAVE["rate"] * new) + random.normal(0, WAVE["noise"], len(new))
    errors = [np.sqrt(np.mean((svr.predict(u[:, None]) - v) ** 2)) for u, v in ((x, y), (new, truth))]
    assert numbers(page) == pytest.approx([*errors, len(svr.support_)], abs=0.01)

    open_part(page, "outlier")
    x, y = LESSON["outlier"].start.X.T
    slopes = []
    for to in (-1, -4.5):
        drag(page, (3, y[0]), (3, to))
        settle(page)
        y[0] = to
        slopes.append(numbers(page)[1])
        assert numbers(page)[2] == pytest.approx(np.polyfit(x, y, 1)[0], abs=0.005)
    assert slopes == pytest.approx(
        [SVR(kernel="linear", epsilon=0.4).fit(x[:, None], y).coef_.item()] * 2, abs=0.002
    )


def test_with_no_points_it_says_what_to_do_and_one_point_has_a_tube(open_page):
    page = open_page("/regression?part=tube", phone=True)
    press(page, "Erase points")
    for at in LESSON["tube"].start.X:
        tap(page, *at)
        settle(page)
    expect_side(page, "the tube will appear")
    assert (tiles(page), done(page)) == (["—"] * 3, False)
    press(page, "Add points")
    tap(page, 1, 2)
    settle(page)
    assert "the tube will appear" not in side(page)
    assert (numbers(page), done(page)) == ([0, 0, 0], True)


def test_the_widest_tube_holds_any_points_on_the_plot(open_page):
    page = open_page("/regression?part=tube")
    for at in ((-4, 4.8), (-3.5, -4.8)):
        tap(page, *at)
        settle(page)
    to_the_end(page, "ε")
    assert done(page)
