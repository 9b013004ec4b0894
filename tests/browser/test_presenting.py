"""A teacher makes a route, walks it with a clicker, and takes a step away as a link, a figure or a frame."""

import io
import re
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread

from svm_ui.course.catalogue import edition
from tests.browser.canvas import canvas
from tests.browser.harness import PrefixProxy, app_frame, expect, settle
from tests.browser.projector import SCREENS, survey
from tests.browser.steps import press, shown, switch_language


def where(page):
    """The page, the step and its stage."""
    name = page.url.partition("?")[0].rpartition("/")[2]
    return name, *canvas(page).evaluate("({ dataset }) => [dataset.part, dataset.reveal]")


def click(page, key="PageDown", times=1):
    for _ in range(times):
        page.keyboard.press(key)
        settle(page)


def stops(page):
    return page.locator(".svm-route > li").evaluate_all("all => all.map((one) => one.dataset.stop)")


def test_a_clicker_reveals_a_step_in_stages_and_walks_the_course(open_page):
    page = open_page("/idea?part=best&projector=true")
    task, takeaway = page.get_by_test_id("svm-task"), page.locator(".svm-takeaway")
    expect(task).to_be_hidden()
    click(page)
    expect(task).to_be_visible()
    expect(takeaway).to_be_hidden()
    click(page, "ArrowRight")
    expect(takeaway).to_be_visible()
    click(page, times=3)
    assert where(page) == ("idea", "recap", "2")
    assert shown(page, ".svm-quiz .svm-message")[0].startswith("Correct")
    click(page, times=5)
    assert where(page) == ("hyperplane", "line", "0")

    slider = page.get_by_role("slider", name="w₁")
    slider.press("ArrowRight")
    settle(page)
    assert (slider.get_attribute("aria-valuetext"), where(page)[2]) == ("2.5", "1")
    click(page, "PageUp", 2)
    assert where(page) == ("idea", "recap", "6")
    assert "projector=true" in page.url

    page = open_page("/idea?part=best")
    click(page, times=4)
    assert where(page)[:2] == ("idea", "best")


def test_a_route_is_edited_kept_as_a_link_and_presented(open_page):
    page = open_page("/teach")
    assert shown(page, ".svm-clock")[-1].endswith("–50 min")
    page.locator('[data-stop="idea.problem"]').get_by_label("Drop this stop").click()
    page.locator('[data-stop="idea.street"]').get_by_label("Move this stop earlier").click()
    page.get_by_label("Add a stop").select_option("your_data")
    route = stops(page)
    assert (route[:3], route[-1]) == (["idea.street", "idea.lines", "idea.best"], "your_data")
    switch_language(page, "pt")
    assert stops(page) == route
    page.get_by_text("Guardar este roteiro").click()
    settle(page)
    link = page.get_by_test_id("svm-link").input_value()

    page = open_page("", base=link[: link.index("&lang")][:-3])
    expect(canvas(page).locator(".svm-warning")).to_contain_text("damaged")
    press(page, "100 min")
    expect(canvas(page).locator(".svm-warning")).to_be_hidden()

    page = open_page("", base=link)
    assert stops(page) == route
    with page.expect_navigation():
        page.get_by_role("button", name="Apresentar").click()
    settle(page)
    assert where(page) == ("idea", "street", "0")
    click(page, times=3)
    assert where(page) == ("idea", "lines", "0")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Laboratório").click()
    settle(page)
    click(page)
    assert where(page) == ("idea", "best", "0")
    page.reload()
    settle(page)
    page.get_by_test_id("svm-next").click()
    settle(page)
    assert where(page) == ("hyperplane", "line", "0")


def test_a_clicker_passes_through_a_page_that_is_not_a_lesson(open_page):
    page = open_page("/your_data?data=paste&projector=true")
    click(page)
    assert where(page) == ("myths", "support_count", "0")


@pytest.mark.parametrize(("name", "parts"), [("kernels", ["compare", "gram"]), ("dual", ["gap", "recap"])])
def test_the_fullest_steps_fit_the_smallest_screens(open_page, name, parts):
    page = open_page(f"/{name}?projector=true", reduced_motion="reduce")
    found = survey(page, name, [edition(name, "en").steps[part] for part in parts], SCREENS[:2])
    assert [(where, faults) for where, faults, _ in found if faults] == []
    assert min(size for *_, size in found) > 13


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
        snippet = frame.get_by_test_id("svm-snippet").input_value()
    address = re.search(r'src="([^"]+)"', snippet)[1].replace("&amp;", "&").replace(proxy.url, "")
    page = open_page(address, viewport={"width": 900, "height": 780})
    for test_id in ("svm-explain", "svm-plot", "svm-task"):
        expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    assert page.locator("a:visible, h1:visible, [data-testid=svm-next]:visible").count() == 0
