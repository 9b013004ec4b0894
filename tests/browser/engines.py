"""Other browsers: what the smoke tests in Firefox and WebKit share, and Chromium as an older one."""

import shutil
import time

from tests.programs import require

PATIENCE_SECONDS = 90
# What Chrome 109 or Safari 16.4 lacks.
AS_AN_OLDER_BROWSER = """{
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  const typedArrays = Object.getPrototypeOf(Int8Array.prototype);
  for (const [owner, names] of [
    [iterators, "map filter take drop flatMap reduce toArray forEach some every find"],
    [Array.prototype, "toSorted toReversed toSpliced with"],
    [typedArrays, "toSorted toReversed with"],
    [Set.prototype, "union intersection difference symmetricDifference"],
    [Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
    [String.prototype, "isWellFormed toWellFormed"],
    [Object, "groupBy"], [Map, "groupBy"], [Array, "fromAsync"], [Promise, "withResolvers try"],
    [URL, "canParse parse"], [URLSearchParams.prototype, "size"], [AbortSignal, "any"], [RegExp, "escape"],
    [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
    [window, "Iterator Float16Array requestIdleCallback scheduler"],
  ]) for (const name of names.split(" ")) delete owner[name];
  // Playwright's own scripts, which have no address, need this one.
  const { checkVisibility } = Element.prototype;
  Object.defineProperty(Element.prototype, "checkVisibility", {
    get: () => (new Error().stack.includes("http:") ? undefined : checkVisibility),
  });
  const refuseV = (flags) => { if (flags?.includes("v")) throw new SyntaxError("Invalid flags") };
  window.RegExp = new Proxy(RegExp, {
    apply: (target, _, given) => refuseV(given[1]) ?? target(...given),
    construct: (target, given, type) => refuseV(given[1]) ?? Reflect.construct(target, given, type),
  });
}"""


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, "the browser did not get there"
        time.sleep(0.1)
    return result


def require_program(*names):
    """The path of the first that is installed. With none the test skips, and under CI it fails."""
    program = next(filter(None, map(shutil.which, names)), None)
    require(names[0], program)
    return program


def drag_the_lectures_point(browser):
    """In an English playground: the drag is previewed, and then certified."""
    margin = "document.querySelector('.svm-tiles dd')?.firstChild.textContent"
    eventually(lambda: browser.read(margin) == "3/√2")
    eventually(lambda: browser.read("document.querySelector('[data-state=settled]') !== null"))
    box = browser.read("document.querySelector('[data-testid=svm-plot]').getBoundingClientRect().toJSON()")

    def move_to(x1, x2):
        # The lecture's scene shows −1 to 5 across and −1.5 to 4.5 up.
        x, y = box["left"] + (x1 + 1) / 6 * box["width"], box["top"] + (4.5 - x2) / 6 * box["height"]
        return {"type": "pointerMove", "x": round(x), "y": round(y)}

    browser.mouse(move_to(3, 1), {"type": "pointerDown", "button": 0}, move_to(3, 2))
    eventually(lambda: browser.read(margin).startswith("≈ 1.4"))
    assert browser.read("document.querySelectorAll('.svm-graph path.js-line').length") == 3
    browser.mouse({"type": "pointerUp", "button": 0})
    eventually(lambda: browser.read("document.querySelector('[data-state=settled]') !== null"))
    assert browser.read(margin) == "√2"
