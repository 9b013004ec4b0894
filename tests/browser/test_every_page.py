"""Checks that hold for every page: accessibility, layout, and a seeded random walk over its controls."""

import contextlib
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from svm_ui.menu import ORDER, UNLISTED
from tests.browser.harness import settle, swipe
from tests.browser.steps import debris

STEPS = 10
CONTROLS = """
    .svm :is(button, select, input, textarea):enabled:not([aria-disabled=true]),
    .svm :is(summary, .svm-term, [data-testid=svm-plot]),
    [data-testid=stMain] [data-testid=stButton] button:enabled,
    [data-testid=stMain] [data-testid=stButtonGroup]:not(.st-key-lang *) button:enabled,
    [data-testid=stMain] :is([data-testid=stRadio], [data-testid=stCheckbox]):not(.st-key-projector *) label,
    [data-testid=stMain] :is([data-testid=stTextInput] input, [data-testid=stExpander] summary, [role=tab])
"""
# Pages draw their problems and samples from Math.random. The walk must be the same each time.
SEEDED_RANDOM = "{ let s = 12345; Math.random = () => (s = (s * 48271) % 2147483647) / 2147483647 }"
TEXTS = ["", "0", "-1e308", "3/√2", "1,5; 2; -1", "<b>![](x)$", "9" * 400]


def path(name):
    return "/" if name == ORDER[0] else f"/{name}"


def serious_violations(page):
    found = Axe().run(page, context="[data-testid=stMain]").response["violations"]
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]


def work(page, control, chance):
    """Use a control as a restless student would, with a liking for its extremes."""
    kind = control.evaluate("node => node.dataset.testid === 'svm-plot' ? 'plot' : node.type ?? ''")
    if kind == "range":
        control.press(chance.choice(["Home", "End", "PageUp", "PageDown"]))
    elif kind == "select-one":
        control.select_option(index=chance.randrange(control.locator("option").count()))
    elif kind in {"text", "textarea"} and control.is_editable():
        control.fill(chance.choice(TEXTS))
        control.press("Enter")
    elif kind == "plot":
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = box["x"] + chance.random() * box["width"], box["y"] + chance.random() * box["height"]
        swipe(page, (x, y), (x, y), steps=1)
        for key in ["n", *chance.choices(["n", "p", "Delete", "f", "Shift+ArrowLeft", "Shift+ArrowUp"], k=6)]:
            control.press(key)
    else:
        control.click()
    page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")


@pytest.mark.parametrize("name", [name for name in ORDER if name not in UNLISTED])
def test_a_page_is_accessible_and_survives_a_random_walk(open_page, name):
    # The pages take turns at being on a phone, and each is checked in both themes.
    phone = ORDER.index(name) % 2 == 1
    locale = "pt-BR" if phone else "en-US"
    page = open_page(path(name), phone=phone, locale=locale, reduced_motion="reduce", script=SEEDED_RANDOM)
    assert page.locator("html").get_attribute("lang") == ("pt-BR" if phone else "en")
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        settle(page)
        assert serious_violations(page) == [], scheme

    page.set_default_timeout(8000)
    chance = random.Random(name)
    used = 0
    for step in range(STEPS):
        assert debris(page) == [], f"before step {step}"
        controls = page.locator(CONTROLS).filter(visible=True)
        # A control may leave the page under the student's hand. That is no fault.
        with contextlib.suppress(Error):
            work(page, controls.nth(chance.randrange(controls.count())), chance)
            used += 1
        settle(page)
    assert used >= STEPS - 2
    assert debris(page) == []
