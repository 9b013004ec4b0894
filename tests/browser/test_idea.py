import math

from tests.browser.harness import drag, settle
from tests.browser.solutions import solve
from tests.browser.steps import column, done, expect_task, onward, press, shown, side

# The gap from (−1.4, 1.2) to the side of the other hull from (1.2, −0.8) to (3.2, 2).
BEST = (2.6 * 2.8 + 2 * 2) / math.hypot(2, 2.8)


def test_a_line_is_widened_and_compared_with_the_best(open_page):
    page = open_page("/idea?part=lines")
    page.get_by_text("point by point").click()
    assert column(page, 6).count("✗ wrong") == 2

    # On the line x₂ = x₁, y·f = y(x₂ − x₁)/√2.
    drag(page, (-3, -2.2), (-3, -3))
    drag(page, (3.6, -0.4), (3, 3))
    settle(page)
    assert abs(float(column(page, 5)[3]) - 2.6 / math.sqrt(2)) < 0.03
    assert done(page)

    onward(page)
    width, hidden = shown(page, ".svm-bars > :nth-child(3n)")
    assert abs(float(width) - 2 * 1.2 / math.sqrt(2)) < 0.05
    assert hidden == "?"
    assert abs(float(side(page).split("%")[0].split()[-1]) - 100 * float(width) / BEST) < 0.2
    assert not done(page)
    drag(page, (-3, -3), (-2.07, -2.5))
    drag(page, (3, 3), (1.93, 3.1))
    settle(page)
    assert done(page)

    press(page, "Reveal")
    assert shown(page, ".svm-bars > :nth-child(3n)")[1] == f"{BEST:.4g}"
    drag(page, (-3.8, 2.2), (-4, 4))
    settle(page)
    expect_task(page, "ringed point")
    drag(page, (-1.4, 1.2), (-0.5, 1))
    settle(page)
    assert done(page)


def test_a_verdict_goes_with_the_points_and_a_wrong_move_earns_nothing(open_page):
    page = open_page("/idea?part=lines")
    solve(page, "idea", "lines")
    onward(page)
    solve(page, "idea", "street")
    # A quarter turn, so that the old line cannot be the best for the new points.
    page.evaluate("Math.random = () => 0.25")
    press(page, "New points")
    assert not done(page)
    press(page, "Undo")
    assert done(page)

    onward(page)
    drag(page, (-3.8, 2.2), (0, 0.6))
    settle(page)
    expect_task(page, "entered the street")
    assert shown(page, ".svm-count") == ["0/2"]
