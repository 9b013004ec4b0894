"""Doing a lesson that comes in steps or parts."""

import re

from tests.browser.canvas import canvas
from tests.browser.harness import expect, settle

# What is left of a formula or markup that was not rendered, or of a value that was not computed.
DEBRIS = r"\\[a-z]{3,}|<<\w+>>|</\w+>|&\w+;|\$\$|\bNaN\b|\bundefined\b|\bnull\b|\[object|\de-\d|−0(?![.,\d])"
OPEN_GOAL = '[data-testid="svm-task"] > [data-open="true"]'
FAULTS = """(pattern) => {
  const main = document.querySelector("[data-testid=stMain]");
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const found = main.scrollWidth > main.clientWidth ? ["the page scrolls sideways"] : [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (parentElement.closest("annotation, style, script, code, textarea, [role=alert]")) continue;
    if (new RegExp(pattern).test(data) || parentElement.closest(".katex-error")) found.push(data);
  }
  return found;
}"""


def debris(page):
    return page.evaluate(FAULTS, DEBRIS)


def shown(page, selector):
    """The text of each visible match, with its spaces evened out."""
    return [" ".join(text.split()) for text in page.locator(f"{selector}:visible").all_inner_texts()]


def expect_task(page, text):
    expect(page.locator(OPEN_GOAL).filter(visible=True).first).to_contain_text(text)


def expect_side(page, text):
    expect(page.locator(".svm-side:visible").first).to_contain_text(text)


def task(page):
    """What the task asks for now. It starts with ✓ once it is done."""
    return shown(page, OPEN_GOAL)[0]


def done(page):
    return task(page).startswith("✓")


def marked(page, selector):
    """The live numbers in some read-outs."""
    texts = canvas(page).locator(f"{selector} mark").all_text_contents()
    return [float(re.sub(r"[()%\s]", "", text).replace("−", "-")) for text in texts]


def side(page):
    return shown(page, ".svm-side")[0]


def tiles(page):
    return shown(page, ".svm-tiles dd")


def column(page, k):
    """The k-th column of the table, counting from 1."""
    return shown(page, f".svm-side tbody tr > :nth-child({k})")


def press(page, name):
    """By a part of its name, which a step's title or a term of the glossary may also have."""
    page.get_by_role("button", name=name).and_(page.locator("button:not([data-part])")).click()
    settle(page)


def open_part(page, part):
    page.locator(f'.svm-steps [data-part="{part}"]').click()
    settle(page)


def onward(page):
    page.get_by_test_id("svm-next").click()
    settle(page)


def ticked(page):
    """The lesson's steps that are done."""
    return page.locator('.svm-steps [data-done="true"]').evaluate_all(
        "all => all.map(one => one.dataset.part)"
    )


def switch_language(page, lang):
    page.locator(".st-key-lang").get_by_text(lang).click()
    settle(page)


def slide(page, name, stop):
    """Put a slider on its stop with this index."""
    page.get_by_role("slider", name=name, exact=True).fill(str(stop))
    settle(page)


def fill(page, *typed):
    for box, text in zip(page.locator(".svm-boxes input").all(), typed, strict=True):
        box.fill(text)
