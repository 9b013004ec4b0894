"""Our snippets, pasted into a deck that real Quarto renders."""

import functools
import http.server
import threading

from tests.browser.harness import expect, go, settle
from tests.browser.steps import press
from tests.programs import quarto

DECK = """---
title: SVM
format: revealjs
embed-resources: true
html-math-method: plain
---

## A step

{step}

## Words

## Between

## And more

## My scene

{scene}
"""
FITS = """() => [...document.querySelectorAll(".svm-holder, .svm :is(input, button, dl), .svm-legend")]
  .map((node) => node.getBoundingClientRect())
  .every((box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)"""


def snippets(page):
    press(page, "Share this step")
    step = page.get_by_test_id("svm-snippet").input_value()
    go(page, "/?preset=moons").get_by_role("tab", name="Share").click()
    page.get_by_text("Put it in Quarto or Moodle").click()
    settle(page)
    return {"step": step, "scene": page.get_by_test_id("svm-snippet").input_value()}


def test_a_deck_loads_each_figure_on_its_own_slide_and_keeps_its_keys(open_page, browser, tmp_path):
    (tmp_path / "deck.qmd").write_text(
        DECK.format(**snippets(open_page("/margin?part=scale"))), encoding="utf-8"
    )
    quarto("render", "deck.qmd", cwd=tmp_path)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site, browser.new_context() as context:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{site.server_port}/deck.html")
        expect(page.locator(".reveal.ready")).to_have_count(1)
        assert page.locator("iframe[src]").count() == 0

        page.keyboard.press("PageDown")
        frame, title = page.frame_locator(".present iframe"), page.locator(".slide.present h2")
        expect(frame.get_by_test_id("svm-canvas")).to_have_attribute("data-state", "settled", timeout=60_000)
        assert frame.locator("body").evaluate(FITS)
        assert frame.locator(".svm-explain, .svm-title, h1:visible").count() == 0
        inner, outer = (page.locator(name).bounding_box() for name in (".present iframe", ".slides"))
        assert inner["y"] + inner["height"] <= outer["y"] + outer["height"]

        frame.get_by_role("slider").click()
        for name in ("Words", "Between", "And more", "My scene"):
            page.keyboard.press("PageDown")
            expect(title).to_have_text(name)
        expect(frame.get_by_test_id("svm-canvas")).to_have_attribute("data-points", "40", timeout=60_000)
        expect(frame.get_by_test_id("svm-canvas")).to_have_attribute("data-state", "settled")
        for width, height in ((360, 640), (500, 300)):
            page.locator(".present iframe").evaluate(
                "(frame, size) => Object.assign(frame, size)", {"width": width, "height": height}
            )
            frame.locator("body").evaluate("() => new Promise(requestAnimationFrame)")
            assert frame.locator("body").evaluate(FITS), (width, height)
        frame.get_by_test_id("svm-C").click()
        page.keyboard.press("ArrowLeft")
        expect(title).to_have_text("And more")
        site.shutdown()
