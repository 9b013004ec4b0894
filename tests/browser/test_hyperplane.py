import math

from tests.browser.harness import drag, settle
from tests.browser.steps import done, expect_side, onward, slide, tiles


def test_w_and_b_are_dragged_and_a_distance_is_measured(open_page):
    page = open_page("/hyperplane")
    expect_side(page, "2 x1 + x2 − 4 = 0")
    drag(page, (2, 1), (0, 2))
    settle(page)
    expect_side(page, "0 x1 + 2 x2 − 4 = 0")
    drag(page, (3, 2), (3, 0))
    settle(page)
    expect_side(page, "0 x1 + 2 x2 + 0 = 0")
    assert done(page)
    slide(page, "w2", 8)
    expect_side(page, "no hyperplane")

    onward(page)
    assert tiles(page) == ["(4, 3)", "7", f"{7 / math.sqrt(5):.4g}"]
    expect_side(page, "(1.2, 1.6)")  # (4, 3) − (7/5)(2, 1)
    assert not done(page)
    drag(page, (4, 3), (-1, 1.5))
    settle(page)
    assert abs(float(tiles(page)[2]) - 4.5 / math.sqrt(5)) < 0.03
    assert done(page)
