"""What a student sees while the app loads, and on an older or meddlesome browser."""

import re
from urllib.parse import urljoin

import pytest

from svm_ui.menu import LESSONS, ORDER
from tests.browser.canvas import boundary, canvas, tiles
from tests.browser.engines import AS_AN_OLDER_BROWSER
from tests.browser.harness import drag, expect, go, points, settle, tap, until

STREAMLITS_CODE = re.compile(r"/static/js/index\.[\w-]+\.js")
# As Google Translate does it, and in spite of translate="no".
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("style")) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}"""


def blank(open_page, **options):
    """A visitor who has not gone anywhere yet, so that the browser can be prepared."""
    return open_page("", base="about:blank", wait=False, **options)


def with_the_hosts_index_page(page):
    def stock(route):
        route.continue_(url=urljoin(route.request.url, "/index.html"))

    page.route(re.compile(r"^http://[^/]+/\w*(\?.*)?$"), stock)


def hold(page, pattern):
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        until(page, lambda: held)
        for route in held:
            route.continue_()

    return release


def test_each_stage_of_a_first_visit_shows_something_true(open_page, server):
    page = blank(open_page, phone=True, locale="pt-BR")
    streamlit, modules, plotly = (
        hold(page, name) for name in (STREAMLITS_CODE, "**/web/board.js", "**/plotly-*")
    )
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"SVM Lab\s+Carregando"))

    streamlit()
    expect(page.get_by_text("Carregando o gráfico")).to_be_visible()
    expect(page.locator("#svm-splash")).to_have_count(0)
    expect(page.get_by_test_id("stExpander")).not_to_be_in_viewport()

    modules()
    expect(canvas(page).locator(".svm-tiles dd").first).to_contain_text("3/√2")
    drag(page, (3, 1), (3, 2))
    expect(canvas(page).locator(".svm-tiles dd").first).to_contain_text("1,41")
    assert page.evaluate("window.Plotly") is None
    assert canvas(page).get_attribute("data-state") == "waiting"

    plotly()
    settle(page)
    assert boundary(page)


def test_plotly_is_fetched_again_after_a_failure(open_page, server):
    page = blank(open_page)
    page.route("**/plotly-*", lambda route: route.abort(), times=3)
    page.goto(server.url)
    settle(page)
    assert boundary(page)


def test_a_module_that_cannot_be_fetched_gets_a_message(open_page, server):
    page = blank(open_page)
    page.route("**/web/board.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("status").filter(has_text="could not be loaded")).to_be_visible()


def test_a_second_visit_fetches_no_file(open_page, server):
    page = go(blank(open_page), f"{server.url}/idea")
    page.goto("about:blank")
    page.goto(f"{server.url}/idea")
    settle(page)
    sizes = dict(
        page.evaluate("performance.getEntriesByType('resource').map((r) => [r.name, r.transferSize])")
    )
    assert len(sizes) > 100
    assert [name for name, size in sizes.items() if size and not re.search("/api/|/_stcore/", name)] == []


@pytest.mark.parametrize("own_index", [True, False], ids=["our index page", "a host's index page"])
def test_every_page_works_without_the_newer_features(open_page, server, own_index):
    """The lessons are walked without them in test_course.py."""
    page = blank(open_page, phone=True, locale="pt-BR", script=AS_AN_OLDER_BROWSER)
    if not own_index:
        with_the_hosts_index_page(page)
    for name in [name for name in ORDER[1:] if name not in LESSONS] if own_index else ["idea"]:
        go(page, f"{server.url}/{name}")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
    go(page, "/")
    tap(page, 0, 4)
    settle(page)
    assert (points(page), tiles(page)[0]) == (5, "3/√2")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_test_id("stApp")).to_have_css("color", "rgb(28, 32, 48)")


def test_a_browser_below_the_floor_gets_a_sentence(open_page, server):
    page = blank(open_page, phone=True, locale="pt-BR", script="CSS.supports = () => false")
    page.route(STREAMLITS_CODE, lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_text("antigo demais")).to_be_visible()
    expect(page.get_by_text("Carregando")).to_be_hidden()


def test_a_translator_does_not_crash_the_page(open_page, server):
    page = blank(open_page, locale="es-AR")
    with_the_hosts_index_page(page)
    page.goto(f"{server.url}/soft_margin")
    settle(page)
    assert page.locator("html").get_attribute("translate") == "no"
    for control in [page.get_by_test_id("svm-next"), page.get_by_text("PT").first]:
        page.evaluate(TRANSLATE)
        control.click()
        settle(page)
    expect(page.get_by_test_id("stMain")).not_to_contain_text("removeChild")
    assert points(page) == 20
