"""A myth is predicted first, worked next, and judged last."""

from svm_ui.lessons.myths.lesson import LESSON
from tests.browser.canvas import canvas, press, slide_to
from tests.browser.harness import drag, expect, settle, tap
from tests.browser.steps import done, expect_task, open_part, slide


def test_the_verdict_waits_for_the_prediction_and_the_experiment(open_page):
    page = open_page("/myths?part=plateau", phone=True)
    verdict = canvas(page).locator("[aria-live] > .svm-message")
    expect(canvas(page).locator(".svm-graph .trace")).to_have_count(0)
    expect(page.get_by_role("button", name="Open in the playground")).to_be_hidden()

    press(page, "It narrows")
    settle(page)
    expect(verdict).to_be_hidden()
    expect(page.get_by_test_id("svm-C")).to_be_in_viewport()
    slide_to(page, "svm-C", "10000")
    expect(verdict).to_contain_text("Not this time")
    expect(verdict.locator("mark")).to_have_text(["2.121", "0.3333"])  # 3/√2 and 1/3

    open_part(page, "zero_alpha")
    press(page, "Two")
    tap(page, -1, 1)
    settle(page)
    expect(verdict).to_be_hidden()
    tap(page, 2, 1)
    expect(verdict).to_contain_text("You were right")


def test_only_the_experiment_settles_a_myth_and_only_while_it_shows(open_page):
    page = open_page("/myths?part=separable")
    press(page, "One")
    for *at, _ in LESSON["separable"].start.points:
        drag(page, at, (at[0] + 0.5, at[1] + 2), steps=3)
    settle(page)
    assert not done(page)

    open_part(page, "unique")
    press(page, "One")
    slide(page, "The intercept b", 18)
    assert done(page)
    slide(page, "The intercept b", 32)
    expect_task(page, "not optimal")


def test_a_phone_shows_all_ten_machines(open_page):
    page = open_page("/myths?part=svc", phone=True)
    press(page, "Six")
    press(page, "5")
    settle(page)
    rows = canvas(page).locator(".svm-side tbody tr")
    expect(rows).to_have_count(10)
    assert rows.last.evaluate(
        "row => row.getBoundingClientRect().bottom <= row.closest('div').getBoundingClientRect().bottom + 1"
    )
