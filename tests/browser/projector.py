"""Gives a class with only a clicker, and lists what the back row could not read at each press.

uv run python -m tests.browser.projector [--size 1920x1080] [--lang pt] [--out DIR] [linear margin …]
"""

import argparse
import io
import sys
from pathlib import Path

from PIL import Image

from svm_ui.course.outline import PROOF, stops
from svm_ui.lecture.routes import ready_routes
from tests.browser.harness import Server, launch_browser, settle, visit
from tests.browser.sheets import save
from tests.browser.steps import debris

LEGIBLE = Path(__file__).with_name("legible.js").read_text(encoding="utf-8").rstrip().rstrip(";")
PER_SHEET = 9


def faults(page):
    return page.evaluate(LEGIBLE) + debris(page)


def present(page, ids):
    """Starts the route in this tab, as the button Present does."""
    route = {"format": 1, "ids": ids}
    page.evaluate("(route) => sessionStorage.setItem('svm-lab:route', JSON.stringify(route))", route)
    name, part, proof, *_ = [*ids[0].split("."), "", ""]
    root, _, query = page.url.rpartition("/")
    lang = "pt" if "lang=pt" in query else "en"
    page.goto(f"{root}/{name}?part={part}&projector=true&lang={lang}" + "&proof=true" * bool(proof))
    settle(page)


def place(page):
    """The stop's number, the page's address and the press."""
    press = page.get_by_test_id("svm-canvas").get_attribute("data-reveal")
    return page.get_by_test_id("svm-pace").inner_text().partition("/")[0], page.url, press


def presses(page, ids):
    """Walks the route that is being presented, and yields the name of each screen."""
    last = None
    while (now := place(page)) != last:
        yield f"{ids[int(now[0]) - 1]} {now[2] or ''}"
        page.keyboard.press("PageDown")
        settle(page)
        last = now


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", help="ready routes, lessons, stops or “proofs”; all steps by default"
    )
    parser.add_argument("--size", default="1024x768")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--out", type=Path, help="where to put contact sheets")
    options = parser.parse_args()
    course, routes = stops(options.lang), dict(ready_routes(options.lang))
    routes["proofs"] = [f"{stop.id}.{PROOF}" for stop in course if stop.why]
    ids = [
        stop
        for name in options.only
        for stop in routes.get(name) or [stop.id for stop in course if stop.page == name] or [name]
    ] or [stop.id for stop in course if stop.part]
    if len(set(ids)) < len(ids):
        parser.error("a route has each stop once, so give these one at a time")
    width, height = map(int, options.size.split("x"))
    look = {"viewport": {"width": width, "height": height}, "dark": options.dark, "reduced_motion": "reduce"}
    shots, faulty = [], 0
    with Server() as server, launch_browser() as browser:
        page = visit(browser, f"{server.url}/join?lang={options.lang}", **look)
        present(page, ids)
        for count, name in enumerate(presses(page, ids), 1):  # noqa: B007
            if found := faults(page):
                faulty += 1
                print(f"{name}: {'; '.join(found[:6])}", flush=True)
            if options.out:
                shots.append((name, Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90)))))
    for k in range(0, len(shots), PER_SHEET):
        options.out.mkdir(parents=True, exist_ok=True)
        save(shots[k : k + PER_SHEET], 3, options.out / f"{k // PER_SHEET + 1:02}.png")
    print(f"{count} screens, {faulty} with a fault.")
    sys.exit(faulty > 0)


if __name__ == "__main__":
    main()
