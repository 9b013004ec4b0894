"""A tap on a point does what its button does, and SMO's boundary follows a drag."""

from tests.browser.canvas import boundary, canvas, press
from tests.browser.harness import drag, expect, lift, settle, tap
from tests.browser.steps import open_part
from tests.lessons.student import Student


def test_taps_pick_points_and_the_boundary_follows_a_drag(open_page):
    page = open_page("/training?part=pair", reduced_motion="reduce")
    for at in ((3, 1), (1, 2)):
        tap(page, *at)
    expect(canvas(page).get_by_role("button", name="1 & 4")).to_have_attribute("aria-pressed", "true")

    open_part(page, "subgradient")
    tap(page, 2, 0)
    expect(canvas(page).get_by_role("checkbox").nth(2)).to_be_checked()

    open_part(page, "smo")
    press(page, "Play")
    settle(page)
    before = boundary(page)
    drag(page, Student("training.smo").step.start.points[0][:2], (-3, -3), release=False)
    page.wait_for_timeout(200)
    assert before != boundary(page) != []
    lift(page)
