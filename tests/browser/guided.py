"""Reading and working a lesson that has parts and a checklist."""

import re

from tests.browser.canvas import canvas
from tests.browser.harness import settle


def marked(page, selector):
    """The live numbers in some read-outs."""
    texts = canvas(page).locator(f"{selector} mark").all_text_contents()
    return [float(re.sub("[()%]", "", text).replace("−", "-")) for text in texts]


def done(page):
    return page.get_by_test_id("svm-task").locator(".svm-good").count() == 1


def open_part(page, name):
    page.get_by_test_id("stButtonGroup").get_by_text(name, exact=True).click()
    settle(page)
