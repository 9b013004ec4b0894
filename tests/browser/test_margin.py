from urllib.parse import parse_qs, urlsplit

from tests.browser.harness import drag, expect, lift, settle, swipe
from tests.browser.steps import (
    done,
    open_part,
    press,
    slide,
    switch_language,
    task,
    tiles,
)


def test_a_slider_needs_no_network_and_a_dragged_point_fades_what_python_said(open_page):
    page = open_page("/margin", phone=True, locale="pt-BR")
    assert tiles(page) == ["3", "1,5", "1,333"]
    page.route("**/api/*", lambda route: route.abort())
    page.get_by_role("slider", name="O fator k").fill("6")
    expect(page.locator(".svm-tiles dd")).to_have_text(["1", "0,5", "4"])
    expect(page.get_by_test_id("svm-task")).to_have_attribute("data-done", "true")
    page.unroute("**/api/*")

    formula = page.locator(".svm-side .svm-math")
    drag(page, (3, 4), (3, 5), release=False)
    expect(formula).to_have_attribute("data-stale", "")
    lift(page)
    settle(page)
    assert formula.get_attribute("data-stale") is None


def test_show_me_earns_nothing_and_never_takes_the_place_of_ones_own_scene(open_page):
    page = open_page("/margin")
    slide(page, "The factor k", 10)
    for leave in (page.reload, lambda: (open_part(page, "sign"), page.go_back()), lambda: None):
        assert (tiles(page)[0], done(page)) == ("1.4", False)
        page.get_by_test_id("svm-show").click()
        settle(page)
        assert (tiles(page)[0], task(page)[:24]) == ("1", "The boundary never moved")
        leave()
        settle(page)
    drag(page, (3, 4), (3, 5))
    settle(page)
    assert page.get_by_test_id("svm-task").get_attribute("data-done") == "false"
    for _ in range(2):
        press(page, "Undo")
    assert tiles(page)[0] == "1.4"
    slide(page, "The factor k", 6)
    assert done(page)


def test_the_address_names_the_open_step(open_page):
    page = open_page("/margin")

    def expect_step(number, part):
        opened = page.locator('.svm-steps [aria-pressed="true"] .svm-step-number')
        settle(page, 20)
        assert opened.inner_text() == str(number)
        assert parse_qs(urlsplit(page.url).query).get("part") == part

    open_part(page, "sign")
    open_part(page, "primal")
    expect_step(3, ["primal"])
    page.go_back()
    expect_step(2, ["sign"])
    page.go_back()
    expect_step(1, None)
    page.go_forward()
    expect_step(2, ["sign"])
    page.reload()
    expect_step(2, ["sign"])
    open_part(page, "hulls")
    switch_language(page, "pt")
    expect_step(4, ["hulls"])
    expect(page.get_by_test_id("svm-explain")).to_contain_text("elástico")


def test_a_finger_need_only_come_near_the_canonical_scale(open_page):
    page = open_page("/margin?part=scale", phone=True)
    slider = page.get_by_role("slider", name="The factor k")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    # The thumb's centre at k = 1.5 and at k = 0.55, one stop past the goal, of 28.
    start, end = (box["x"] + 11 + (box["width"] - 22) * stop / 28 for stop in (26, 7))
    y = box["y"] + box["height"] / 2
    swipe(page, (start, y), (end, y))
    settle(page)
    assert done(page)
