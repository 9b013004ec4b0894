"""The small plots of the four kernels."""

from tests.browser.canvas import canvas
from tests.browser.harness import expect
from tests.lessons.student import Student


def test_the_small_plots_fill_their_row_and_show_pythons_errors(open_page):
    page = open_page("/kernels", phone=True)
    plots = canvas(page).locator(".svm-small-plots")
    errors = [f"Errors: {answer.errors}" for answer in Student("kernels.compare").view.data.values()]
    expect(plots.locator("figcaption")).to_have_text(errors)
    third = plots.locator("canvas").nth(2)
    assert third.bounding_box()["width"] > plots.bounding_box()["width"] / 5
    third.click()
    expect(canvas(page).locator('[data-option="kernel=rbf"]')).to_have_attribute("aria-pressed", "true")
