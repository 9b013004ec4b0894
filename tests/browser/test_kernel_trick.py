"""The drawing of the two vectors keeps up with a drag."""

from tests.browser.canvas import canvas
from tests.browser.harness import drag, expect


def test_both_results_follow_the_finger(open_page):
    page = open_page("/kernel_trick?part=product")
    drag(page, (3, 1), (2, -3), release=False)
    expect(canvas(page).locator(".svm-tiles dd")).to_have_text(["≈ 16"] * 2)  # (1·2 − 2·3)²
