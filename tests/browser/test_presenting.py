"""A teacher gives a class with a clicker, and takes a step away as a link, a figure or a frame."""

import io
import re
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread

from tests.browser.canvas import canvas
from tests.browser.harness import PrefixProxy, app_frame, expect, go, settle
from tests.browser.projector import faults, present, presses
from tests.browser.steps import press, shown, slide, tiles

PROJECTOR = {"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"}
WATCH_SLIDER = """() => {
  const value = document.querySelector(".svm-value");
  window.seen = new Set();
  new MutationObserver(() => seen.add(value.textContent)).observe(value, { childList: true });
}"""
AN_HOUR_LATER = """() => {
  const route = JSON.parse(sessionStorage.getItem("svm-lab:route"));
  sessionStorage.setItem("svm-lab:route", JSON.stringify({ ...route, began: route.began - 3600e3 }));
}"""


def where(page):
    """The page, the step and its stage."""
    name = page.url.partition("?")[0].rpartition("/")[2]
    return name, *canvas(page).evaluate("({ dataset }) => [dataset.part, dataset.reveal]")


def click(page, key="PageDown", times=1):
    for _ in range(times):
        page.keyboard.press(key)
        settle(page)


def test_a_clicker_asks_demonstrates_and_concludes_and_each_press_can_be_taken_back(open_page):
    page = open_page("/margin?part=scale")
    slide(page, "The factor k", 6)
    go(page, "/margin?part=scale&projector=true")
    task, takeaway = page.get_by_test_id("svm-task"), page.get_by_test_id("svm-takeaway")
    # What was done at the desk gives nothing away.
    expect(page.get_by_test_id("svm-ask")).to_be_visible()
    assert page.locator(".svm-value").inner_text() == "1.5"
    page.evaluate(WATCH_SLIDER)
    click(page)
    assert len(page.evaluate("[...seen]")) > 2
    assert (tiles(page)[0], task.is_visible(), takeaway.is_visible()) == ("1", True, False)
    click(page, "ArrowRight")
    page.reload()
    settle(page)
    assert (tiles(page)[0], takeaway.is_visible()) == ("1", True)
    click(page, "PageUp")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Playground").click()
    settle(page)
    click(page)
    assert where(page) == ("margin", "scale", "1"), "a detour ends where it began"
    click(page, "PageUp")
    assert (page.locator(".svm-value").inner_text(), where(page)[2]) == ("1.5", "0")

    slide(page, "The factor k", 6)
    click(page)
    expect(takeaway).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    expect(takeaway).to_be_hidden()
    expect(task).to_be_visible()

    # Two quick presses reach the next step's conclusion, and its picture with it.
    page.get_by_test_id("svm-next").click()
    for _ in range(2):
        page.keyboard.press("PageDown")
    expect(takeaway).to_contain_text("only a convention")
    assert tiles(page)[1] == "1/2"

    press(page, "Derivation")
    click(page)
    assert len(shown(page, ".svm-lines > *")) == 2
    click(page, "PageUp", 2)
    assert where(page) == ("margin", "sign", "2")

    click(go(page, "/margin?part=primal"), times=3)
    assert where(page)[:2] == ("margin", "primal")


def test_a_class_can_be_read_from_the_back_row_at_every_press_and_asks_only_what_it_showed(open_page):
    page = open_page("/join?lang=pt", **PROJECTOR)
    route = ["dual.sum", "dual.complementarity", "dual.recap", "kernels.circles", "myths.separable"]
    route += ["margin.scale.proof", "slide.limits", "slide.end"]
    present(page, route)
    found, questions = {}, set()
    for name in presses(page, route):
        found[name] = faults(page)
        questions.update(shown(page, ".svm-quiz legend"))
    assert {name: some for name, some in found.items() if some} == {}
    assert list(found)[-1] == "slide.end 0"
    assert ["borda da rua" in question for question in questions] == [True]
    expect(page.get_by_test_id("svm-pace")).to_have_text(re.compile(r"8/8 · \d+ min de folga"))
    page.evaluate(AN_HOUR_LATER)
    click(page, "PageUp")
    # The first seven stops were to take 21 minutes.
    expect(page.get_by_test_id("svm-pace")).to_have_text(re.compile("7/8 · (39|40) min de atraso"))

    present(page, ["margin.scale"])
    page.evaluate(WATCH_SLIDER)
    click(page)
    assert page.evaluate("[...seen]") == ["0,5"], "with reduced motion it goes straight there"

    for path in ("/?preset=moons", "/exercises?problem=1-solve-1-1"):
        assert faults(go(page, f"{path}&projector=true")) == []
    click(page, times=2)
    assert (len(shown(page, ".svm-solution > *")), faults(page)) == (2, [])


def test_the_check_of_a_slide_finds_each_kind_of_fault(open_page):
    page = open_page("/margin?part=scale&projector=true", **PROJECTOR)
    click(page, times=2)
    spoilt = {
        "broken line": ".svm-sentence > p { display: grid }",
        "small sentence": ".svm-sentence > p { font-size: 22px !important }",
        "small type": ".svm-tiles dt { font-size: 17px !important }",
        "small plot": ".svm-holder { max-height: 500px !important }",
        "overlap": ".svm-tiles { margin-top: -3rem !important }",
        "cut off below": ".svm-tiles { margin-top: 20rem !important }",
    }
    assert faults(page) == []
    for fault, style in spoilt.items():
        sheet = page.add_style_tag(content=style)
        settle(page)
        assert any(found.startswith(fault) for found in faults(page)), fault
        sheet.evaluate("(sheet) => sheet.remove()")


def test_a_clicker_passes_through_a_page_that_is_not_a_lesson(open_page):
    page = open_page("/your_data?data=paste&projector=true")
    click(page)
    assert where(page) == ("myths", "support_count", "0")


@pytest.mark.parametrize("part", ["kernels?part=similarity", "hyperplane?part=plane", "dual?part=lagrange"])
def test_a_figure_has_a_picture_between_its_title_and_its_legend(open_page, part):
    page = open_page(f"/{part}")
    press(page, "Share this step")
    with page.expect_download() as download:
        press(page, "Download the figure")
    image = imread(io.BytesIO(Path(download.value.path()).read_bytes()))[..., :3]
    inked = (image < 0.6).any(axis=2).any(axis=1)
    assert all(band.any() for band in np.split(inked, [90, len(inked) - 140, len(inked) - 85]))


def test_a_steps_link_and_frame_open_that_step(open_page, server):
    with PrefixProxy(server) as proxy:
        page = open_page("/margin?part=primal", base=proxy, locale="pt-BR")
        app_frame(page).get_by_role("button", name="Compartilhar este passo").click()
        settle(page)
        frame = app_frame(page)
        assert frame.get_by_test_id("svm-link").input_value() == f"{proxy.url}/margin?part=primal&lang=pt"
        expect(frame.get_by_role("img", name="QR code").first).to_be_visible()
        frame.get_by_role("button", name="Moodle, com o texto").click()
        settle(page)
        snippet = frame.get_by_test_id("svm-snippet").input_value()
    address = re.search(r'src="([^"]+)"', snippet)[1].replace("&amp;", "&").replace(proxy.url, "")
    page = open_page(address, viewport={"width": 900, "height": 780})
    for test_id in ("svm-explain", "svm-plot", "svm-task"):
        expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    assert page.locator("a:visible, [data-testid=svm-next]:visible").count() == 0
