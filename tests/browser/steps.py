"""Doing a lesson that comes in steps."""

from tests.browser.harness import settle


def shown(page, selector):
    """The text of each visible match, with its spaces evened out."""
    return [" ".join(text.split()) for text in page.locator(f"{selector}:visible").all_inner_texts()]


def task(page):
    """What the open step asks for now. It starts with ✓ once the step is done."""
    return shown(page, '[data-testid^="svm-task"] > [data-open="true"]')[0]


def side(page):
    return shown(page, ".svm-side")[0]


def tiles(page):
    return shown(page, ".svm-tiles dd")


def column(page, k):
    """The k-th column of the table, counting from 1."""
    return shown(page, f".svm-side tbody tr > :nth-child({k})")


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def slide(page, name, stop):
    """Put a slider on its stop with this index."""
    page.get_by_role("slider", name=name, exact=True).fill(str(stop))
    settle(page)
