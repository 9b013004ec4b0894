"""Each lesson in one walk: Show me earns nothing, and the same moves by hand earn the tick."""

import pytest

from svm_ui.course.outline import stops
from svm_ui.menu import LESSONS
from tests.browser.harness import expect, settle
from tests.browser.moves import do
from tests.browser.steps import debris, done, onward


@pytest.mark.parametrize("name", LESSONS)
def test_each_task_is_shown_and_then_done_by_hand(open_page, name):
    # Half on a phone in Portuguese, and half on a laptop in English.
    phone = list(LESSONS).index(name) % 2 == 0
    page = open_page(f"/{name}?lang={'pt' if phone else 'en'}", phone=phone, reduced_motion="reduce")
    task, show = page.get_by_test_id("svm-task"), page.get_by_test_id("svm-show")
    own = [stop for stop in stops("en") if stop.page == name]
    for stop in own:
        expect(page.get_by_test_id("svm-canvas")).to_have_attribute("data-part", stop.part)
        assert debris(page) == [], stop.id
        if stop.goals:
            for _ in ("Show me", "My turn"):
                show.click()
                settle(page)
                assert task.locator(".svm-count").text_content() == f"0/{len(stop.goals)}", stop.id
            do(page, stop.id)
            assert (done(page), task.get_attribute("data-done"), debris(page)) == (True, "true", []), stop.id
        if stop is not own[-1]:
            onward(page)
