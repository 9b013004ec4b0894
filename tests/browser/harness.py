"""Drive the app as a student does. Tests and benchmarks import all that they need from here.

with Server() as server, launch_browser() as browser:
    page = visit(browser, server.url + "/?preset=moons", phone=True)
    tap(page, 0, 4)
    settle(page)
    assert points(page) == 41
"""

import time
from urllib.parse import urljoin

from playwright.sync_api import Error

from tests.browser.chromium import launch_browser
from tests.browser.proxies import PREFIX, PrefixProxy, SlowLink
from tests.browser.server import ROOT, Server
from tests.browser.visible import expect
from tests.browser.visitors import PHONE, Visitor, settings, visitors
from tests.browser.watch import watches

__all__ = [
    "PHONE",
    "ROOT",
    "PrefixProxy",
    "Server",
    "SlowLink",
    "app_frame",
    "drag",
    "expect",
    "go",
    "launch_browser",
    "lift",
    "open_tab",
    "points",
    "problems",
    "settle",
    "spot",
    "swipe",
    "tap",
    "until",
    "visit",
]

LOOK_MS = 20

PIXEL_OF = """([x1, x2]) => {
  const plot = document.querySelector('[data-testid="svm-plot"]');
  const [left, right, bottom, top] = plot.dataset.range.split(",").map(Number);
  const pixel = () => {
    const box = plot.getBoundingClientRect();
    const across = (x1 - left) / (right - left);
    const down = (top - x2) / (top - bottom);
    return [box.left + across * box.width, box.top + down * box.height];
  };
  const [, y] = pixel();
  const header = document.querySelector('[data-testid="stHeader"]')?.getBoundingClientRect().bottom ?? 0;
  if (y < header || y > innerHeight) plot.scrollIntoView({ block: "center", behavior: "instant" });
  return pixel();
}"""


def visit(browser, url, *, wait=True, **options):
    """Open `url` as a new visitor with cold caches. `page.context.close()` ends the visit.

    It settles unless `wait` is false. `options` are `phone`, `dark`, `locale` and those of Playwright's
    `new_context`, as in `reduced_motion="reduce"` or another `viewport`.
    """
    visitor = Visitor(browser, *settings(**options))
    try:
        return go(visitor.page, url, wait=wait)
    except BaseException:
        visitor.context.close()
        raise


def open_tab(page, address, *, wait=True):
    """Another tab of the same visitor, at a URL or a path. Its problems count as the first tab's."""
    return go(visitors[page.context].new_tab(), urljoin(page.url, address), wait=wait)


def go(page, address, *, wait=True):
    """Load a URL, or a path of the page's own server."""
    page.goto(urljoin(page.url, address))
    if wait:
        settle(page)
    return page


def problems(page):
    """The visitor's uncaught errors, exception boxes and requests to other hosts. Clear to forgive them."""
    return watches[page].problems


def app_frame(page):
    """The frame that holds the app: the page's own, or the iframe behind a PrefixProxy."""
    return next((frame for frame in page.frames if f"{PREFIX}/" in frame.url), page.main_frame)


def settle(page, seconds=60):
    """Wait until Streamlit is idle and every canvas shows Python's answer. Fail at once on a problem."""
    deadline = time.monotonic() + seconds
    while busy_with := _look(page):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{page.url[:200]} did not settle in {seconds} s: {busy_with}")


def _look(page):
    """What the page is busy with. It is at rest if it draws a frame while nothing starts, lasts or ends."""
    watch = watches[page]
    events = watch.events
    if busy_with := watch.busy_with():
        page.wait_for_timeout(LOOK_MS)
    else:
        try:
            busy_with = app_frame(page).evaluate("harnessLook()") or watch.busy_with()
        except Error as error:
            if "navigat" not in error.message and "detached" not in error.message:
                raise
            busy_with = "navigating"
    assert not watch.problems, "\n".join(watch.problems)
    return busy_with or (watch.events != events and "a stream of requests")


def until(page, condition, seconds=30):
    """Wait for something that the page's events bring about."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen"
        page.wait_for_timeout(LOOK_MS)


def points(page):
    """The number of points on the canvas."""
    return int(app_frame(page).get_by_test_id("svm-canvas").first.get_attribute("data-points"))


def spot(page, x1, x2):
    """The pixel (x, y) of a position in the data, scrolling the plot into view if it is off screen."""
    return tuple(app_frame(page).evaluate(PIXEL_OF, [x1, x2]))


def tap(page, x1, x2):
    """Click, or on a phone touch, a position in the data. It does not wait for the answer."""
    if visitors[page.context].has_touch:
        page.touchscreen.tap(*spot(page, x1, x2))
    else:
        page.mouse.click(*spot(page, x1, x2))


def drag(page, start, end, steps=8, release=True):
    """Drag between two positions (x1, x2) in the data. Without `release`, hold on until `lift`."""
    spot(page, *end)  # any scrolling comes before either pixel is read
    swipe(page, spot(page, *start), spot(page, *end), steps, release)


def swipe(page, start, end, steps=8, release=True):
    """Drag between two pixels (x, y), by mouse or by finger: for a slider, or to scroll."""
    if visitors[page.context].has_touch:
        _touch(page, "touchStart", start)
        for step in range(1, steps + 1):
            _touch(page, "touchMove", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)])
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=steps)
    if release:
        lift(page)


def lift(page):
    """End a drag or swipe that was left held."""
    if visitors[page.context].has_touch:
        _touch(page, "touchEnd")
    else:
        page.mouse.up()


def _touch(page, kind, *pixels):
    # Playwright can tap but cannot drag a finger; the DevTools protocol can.
    visitor = visitors[page.context]
    visitor.finger_down = bool(pixels)
    visitor.devtools(page).send(
        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in pixels]}
    )
