from tests.browser.harness import drag, points, settle, tap
from tests.browser.steps import (
    column,
    done,
    expect_side,
    expect_task,
    onward,
    open_part,
    press,
    shown,
    slide,
    tiles,
)


def test_the_lectures_weights(open_page):
    page = open_page("/dual?part=sum")
    slide(page, "Arrows added", 20)
    expect_side(page, "sum so far ≈ (0.222, 0.444)")
    assert shown(page, ".svm-bars > :nth-child(3n)") == ["= 0.4444"] * 2
    slide(page, "Arrows added", 60)
    assert done(page)

    open_part(page, "gap")
    slide(page, "The factor s on every α", 19)
    expect_task(page, "Raise s")
    slide(page, "The factor s on every α", 20)
    expect_side(page, "0.8889 − 0.4444 = 0.4444")
    assert column(page, 2) == column(page, 3) == ["0.444444", "(−0.6667, 0.6667)", "0.3333"]

    onward(page)
    assert column(page, 4) == ["2/9 + t", "2/9 − t", "t", "4/9 − t"]
    slide(page, "Position t among the optimal α", 40)
    assert column(page, 5) == ["4/9", "0", "2/9", "2/9"]
    assert tiles(page) == ["(−0.6667, 0.6667)", "0.4444"]

    # Without (1, 2) the nearest points are (2, 3) and (3, 1), at a distance of √5: α = 2/5.
    open_part(page, "complementarity")
    expect_side(page, "Point 3 has both zeros")
    drag(page, (1, 2), (0, 3))
    settle(page)
    assert column(page, 4) == ["0", "2/5", "0", "2/5"]
    assert column(page, 5) == ["0.8", "0", "0.4", "0"]
    assert done(page)
    open_part(page, "ties")
    assert column(page, 4) == ["2/9 + t", "2/9 − t", "t", "4/9 − t"]
    drag(page, (1, 2), (0, 3))
    settle(page)
    expect_side(page, "α is unique")


def test_only_support_vectors_are_needed(open_page):
    page = open_page("/dual?part=sparsity")
    press(page, "Remove α = 0")
    assert points(page) == 3
    before, after = shown(page, ".svm-side .svm-math")
    assert before == after
    expect_side(page, "f is unchanged")
    press(page, "Erase points")
    tap(page, 0.5, 1.5)
    settle(page)
    expect_side(page, "f has changed")
    assert done(page)
    press(page, "Put them back")
    assert points(page) == 14
