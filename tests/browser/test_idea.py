import math

from tests.browser.harness import drag, settle
from tests.browser.steps import column, done, press, shown, side, task

# The gap from (−1.4, 1.2) to the side of the other hull from (1.2, −0.8) to (3.2, 2).
BEST = (2.6 * 2.8 + 2 * 2) / math.hypot(2, 2.8)


def test_a_line_is_widened_and_compared_with_the_best(open_page):
    page = open_page("/idea")
    assert column(page, 6).count("✗ wrong") == 2

    # On the line x₂ = x₁, y·f = y(x₂ − x₁)/√2.
    drag(page, (-3, -2.2), (-3, -3))
    drag(page, (3.6, -0.4), (3, 3))
    settle(page)
    assert abs(float(column(page, 5)[3]) - 2.6 / math.sqrt(2)) < 0.03
    assert done(page)

    press(page, "Next step")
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
    assert "stayed still" in task(page)
    drag(page, (-1.4, 1.2), (-0.5, 1))
    settle(page)
    assert done(page)
