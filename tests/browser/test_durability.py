"""No edit is lost, whatever happens between the student and the server."""

import pytest

from svm_ui.scene import preset_scene
from tests.browser.canvas import address_of, canvas, column, share_link, shared_scene, tiles
from tests.browser.harness import (
    PrefixProxy,
    Server,
    SlowLink,
    app_frame,
    drag,
    expect,
    open_tab,
    points,
    settle,
    tap,
)

LECTURE = preset_scene("lecture")


def test_fast_taps_behind_a_slow_and_cut_link_all_count(open_page, server):
    with SlowLink(server, round_trip_ms=300) as link:
        page = open_page(base=link)
        for k in range(30):
            tap(page, -0.5 + 0.2 * (k % 6), 3 + 0.3 * (k // 6))
            if k == 20:
                link.cut()
        drag(page, (3, 1), (4, 0))
        settle(page)
        scene = shared_scene(page)
    assert len(scene.points) == 34
    assert scene.points[3] == pytest.approx((4, 0, -1), abs=0.02)


def test_the_scene_survives_a_reload_a_page_switch_and_sleep(open_page):
    page = open_page("/?preset=blobs&n=10")
    tap(page, -4.5, 4.5)
    settle(page)
    assert "preset" not in page.url
    page.reload()
    settle(page)
    assert points(page) == 11

    page.get_by_role("link", name="Course").click()
    settle(page)
    page.get_by_role("link", name="Playground").first.click()
    settle(page)
    assert points(page) == 11

    tap(page, -4, 4.5)
    device = page.context.new_cdp_session(page)
    for state in ["frozen", "active"]:
        device.send("Page.setWebLifecycleState", {"state": state})
    settle(page)
    assert points(page) == 12


def test_opening_a_link_again_gives_its_scene_and_undo_gives_ones_own(open_page, server):
    page = open_page(address_of(LECTURE))
    tap(page, 0, 4)
    settle(page)
    page.goto(server.url + address_of(LECTURE))
    settle(page)
    assert column(page, 3) == ["2/9", "2/9", "0", "4/9"]
    canvas(page).get_by_label("Undo").click()
    assert points(page) == 5


def test_back_keeps_what_was_made_of_a_link_and_a_new_tab_has_the_last_scene(open_page, server):
    page = open_page("/idea")
    page.goto(server.url + address_of(LECTURE))
    settle(page)
    for x1 in (-0.5, 0, 0.5):
        tap(page, x1, 4)
    settle(page)
    page.go_back()
    settle(page)
    page.go_forward()
    settle(page)
    assert points(page) == 7
    assert points(open_tab(page, "/")) == 7


def test_undo_does_not_leave_a_teachers_task(open_page, server):
    page = open_page()
    tap(page, 0, 4)
    page.goto(server.url + address_of(LECTURE.but(note="Find C")))
    settle(page)
    tap(page, 0, 3)
    canvas(page).get_by_label("Undo").click()
    expect(canvas(page).get_by_label("Undo")).to_be_disabled()
    expect(canvas(page).locator(".svm-banner p")).to_have_text("Find C")


def test_the_canvas_works_while_the_server_is_away_and_after_its_restart(open_page):
    with Server() as server:
        page = open_page(base=server)
        server.stop()
        tap(page, 0, 4)
        expect(page.get_by_text("No connection to the server")).to_be_visible()
        # Long enough for Streamlit to give up hope and raise its own dialog.
        page.wait_for_timeout(6000)
        drag(page, (3, 1), (3, 2))
        expect(canvas(page).locator(".svm-tiles dd").first).to_have_text("≈ 1.41")
        assert canvas(page).get_attribute("data-state") == "waiting"
        server.restart()
        settle(page, seconds=90)
        assert points(page) == 5
        assert not tiles(page)[0].startswith("≈")


def test_a_bad_link_or_stored_scene_gives_a_working_page_and_a_notice(open_page):
    page = open_page(address_of(LECTURE)[:-5])
    expect(page.get_by_test_id("stAlert")).to_contain_text("This link is damaged")
    assert tiles(page)[0] == "3/√2"

    spoil = """(change) => {
      const name = "svm-lab:scene:playground";
      const saved = JSON.parse(sessionStorage.getItem(name));
      sessionStorage.setItem(name, JSON.stringify({ ...saved, scene: { ...saved.scene, ...change } }));
    }"""
    for change in [{"points": [None]}, {"C": -1}]:
        page.get_by_test_id("svm-C").press("ArrowLeft")
        page.evaluate(spoil, change)
        page.reload()
        settle(page)
        assert tiles(page)[0] == "3/√2"
    expect(canvas(page)).to_contain_text("could not accept that change")


def test_a_scene_stored_in_format_1_opens(open_page):
    page = open_page()
    stored = """{"format":1,"origin":"","scene":{"points":[[0,0,-1],[3,4,1]],"kernel":"linear","C":null,
      "gamma":1,"degree":2,"r":1,"kappa":0.1,"theta":0,"layers":["margin"],"view":[0,0,5],"probe":[0,0],
      "note":"","hidden":[],"locked":[],"values":{}}}"""
    page.evaluate("(text) => sessionStorage.setItem('svm-lab:scene:playground', text)", stored)
    page.reload()
    settle(page)
    assert tiles(page)[0] == "5"


def test_inside_community_clouds_frame(open_page, server):
    with PrefixProxy(server) as proxy:
        page = open_page("/idea", base=proxy)
        app_frame(page).get_by_role("link", name="Playground").first.click()
        settle(page)
        tap(page, 0, 4)
        link = share_link(page)
        assert link.startswith(f"{proxy.url}/?lang=en&s=")
        assert points(open_page("", base=link)) == 5
        assert proxy.strays == []


def test_a_deep_link_into_a_fresh_process_under_a_base_path(open_page):
    with Server(flags=["--server.baseUrlPath=course/svm"]) as server:
        page = open_page("/course/svm/idea", base=server)
        expect(page.get_by_role("link", name="Course", exact=True)).to_be_visible()
        page.get_by_role("link", name="Playground").first.click()
        settle(page)
        tap(page, 0, 4)
        link = share_link(page)
        assert link.startswith(f"{server.url}/course/svm/?")
        assert points(open_page("", base=link)) == 5
