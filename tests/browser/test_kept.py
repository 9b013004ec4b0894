"""Nothing is lost one step off the direct path: a second tab, a reload, an older file, the next student."""

import json

from svm_ui.course.catalogue import edition
from svm_ui.scene import preset_scene
from tests.browser.canvas import address_of, canvas
from tests.browser.harness import drag, expect, go, open_tab, points, settle, tap
from tests.browser.moves import do
from tests.browser.steps import press, switch_language, ticked
from tests.homework.papers import draft, generated, links

SET = "/exercises?set=1-ac-13-1-2026-s-df81"
NAMES = "Object.keys(localStorage).filter((name) => name.startsWith('svm-lab:'))"


def reload(page):
    page.reload()
    settle(page)


def notice(page, name):
    return page.locator(f'[data-notice="{name}"]')


def my_work(page):
    return canvas(go(page, "/my_work"))


def test_a_task_and_ones_own_scene_are_kept_apart(open_page):
    task = address_of(preset_scene("moons", 10).but(note="Widen it", locked=("C",)))
    page = open_page()
    tap(page, 0, 4)
    go(page, task)
    tap(page, -4, 4)
    reload(page)
    assert points(page) == 11
    other = open_tab(page, task)
    assert points(other) == 11
    press(other, "Undo")
    assert points(other) == 10
    other.close()

    press(page, "Leave the task")
    reload(page)
    assert points(page) == 11
    press(page, "Undo")
    assert points(page) == 5


def test_a_link_or_a_preset_can_be_undone_after_a_reload_and_keeps_its_n_and_seed(open_page):
    page = open_page()
    tap(page, 0, 4)
    go(page, "/?preset=moons&n=100&seed=77")
    tap(page, -4, 4)
    for seed in ("77", "78"):
        reload(page)
        page.get_by_role("tab", name="Data").click()
        expect(page.get_by_label("Seed")).to_have_value(seed)
        press(page, "Another sample")
        assert points(page) == 100
    reload(page)
    for count in (101, 5):
        press(page, "Undo")
        assert points(page) == count


def test_an_older_file_adds_its_work_and_replaces_nothing_newer(open_page):
    page = open_page("/hyperplane?part=distance")
    drag(page, (4, 3), (-1, 1.5))
    settle(page)
    go(page, SET)
    box = page.locator(".svm-boxes input").first
    box.fill("1")
    go(page, "/dual?part=gap")
    keeping = my_work(page)
    with page.expect_download() as saved:
        keeping.get_by_role("button", name="Save to a file").click()

    go(page, SET)
    press(page, "Continue my answers")
    box.fill("2")
    my_work(page).locator("input[type=file]").set_input_files(saved.value.path())
    expect(page.get_by_text("already has everything in that file")).to_be_visible()
    press(go(page, SET), "Continue my answers")
    expect(box).to_have_value("2")

    phone = open_page("/my_work", phone=True)
    with phone.expect_navigation():
        canvas(phone).locator("input[type=file]").set_input_files(saved.value.path())
    expect(notice(phone, "arrival")).to_contain_text("Your progress was loaded")
    go(phone, "/learn")
    expect(phone.locator('a[href*="dual?part=gap"]', has_text="Continue")).to_be_visible()
    assert ticked(go(phone, "/hyperplane")) == ["distance"]
    phone.on("dialog", lambda dialog: dialog.accept())
    my_work(phone)
    with phone.expect_navigation():
        phone.get_by_role("button", name="Undo the last load").click()
    assert ticked(go(phone, "/hyperplane")) == []


def test_clearing_leaves_nothing_in_any_tab(open_page):
    page = open_page("/example?part=margin&lang=en")
    do(page, "example.margin")
    other = open_tab(page, "/example?part=check")
    assert ticked(other) == ["margin"]
    my_work(page).get_by_text("Clear all my work").click()
    with other.expect_navigation(), page.expect_navigation():
        page.get_by_role("button", name="Clear everything").click()
    expect(notice(page, "arrival")).to_contain_text("Everything was cleared")
    for tab in (other, page):
        settle(tab)
        assert "/learn" in tab.url
        expect(tab.get_by_text("Continue where I stopped")).to_be_hidden()
    assert page.evaluate(NAMES) == ["svm-lab:cleared"]


def test_a_set_asks_who_is_there_before_it_shows_anyones_answers(open_page):
    page = open_page(SET)
    box = page.locator(".svm-boxes input").first
    box.fill("7")
    other = open_tab(page, SET)
    expect(other.locator(".svm-boxes input").first).to_be_hidden()
    press(other, "Continue my answers")
    other.locator(".svm-boxes input").first.fill("8")
    expect(box).to_have_value("8")
    other.close()

    go(go(page, "/learn"), SET)
    press(page, "I am someone else")
    expect(box).to_have_value("")
    go(go(page, "/learn"), SET)
    press(page, "Continue the answers of")
    expect(box).to_have_value("8")


def test_a_task_that_was_handed_in_cannot_be_undone(open_page):
    code, _ = links(draft(generated("widen"), graded=True))
    page = open_page(f"/exercises?set={code}")
    page.get_by_label("Student number", exact=True).fill("77")
    press(page, "Open my problems")
    plot = page.get_by_test_id("svm-plot")
    for key in ("n", "ArrowUp"):
        plot.press(key)
    settle(page)
    press(page, "Hand in")
    page.get_by_label("Your full name").fill("Ana")
    page.locator(".svm-handin button[type=submit]").click()
    expect(page.get_by_test_id("svm-receipt")).to_be_visible()
    page.locator(".svm-numbers > button").first.click()
    settle(page)
    (name,) = (name for name in page.evaluate(NAMES) if ":attempt:" in name)
    stored = "(name) => [localStorage[name], localStorage['svm-lab:scene:exercises']]"
    before = page.evaluate(stored, name)
    assert "moves" in json.loads(before[0])
    plot.press("Control+z")
    settle(page)
    assert page.evaluate(stored, name) == before


def test_a_projector_keeps_its_stage_and_language_and_skips_no_stop(open_page):
    page = open_page("/margin")
    switch_language(page, "PT")
    go(page, "/margin?part=recap&projector=true")
    for _ in range(5):
        page.keyboard.press("PageDown")
    expect(canvas(page)).to_have_attribute("data-reveal", "5")
    reload(page)
    expect(page.locator(".svm-quiz").nth(2)).to_be_visible()

    # All at once, so the last three come while the next lesson is on its way.
    presses = 2 * len(edition("margin", "en").steps["recap"].quizzes) - 5 + 4
    page.evaluate(
        "(n) => { while (n--) dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown'})) }", presses
    )
    expect(canvas(page)).to_have_attribute("data-part", "exercise")
    settle(page)
    expect(go(page, "/margin").get_by_test_id("svm-next")).to_contain_text("Próximo")
    switch_language(page, "EN")
    expect(go(page, "/margin").get_by_test_id("svm-next")).to_contain_text("Next")


def test_a_host_that_fails_or_drops_a_post_is_named_and_nothing_is_lost(open_page):
    page = open_page("/exercises?problem=1-distance-1-1")
    said = notice(page, "server")
    page.locator(".svm-boxes input").first.fill("9")
    page.route("**/api/*", lambda route: route.fulfill(status=405, body="Method not allowed"))
    page.get_by_role("button", name="Check").click()
    expect(said).to_contain_text("(HTTP 405)")
    expect(said).to_contain_text("passes on POST requests to /api/")
    page.unroute("**/api/*")
    expect(page.locator(".svm-part").first).to_have_attribute("data-status", "right")
    expect(said).to_be_hidden()

    go(page, "/")
    page.route("**/api/*", lambda route: route.fulfill(status=500, json={"refusal": {"error": "failed"}}))
    tap(page, 0, 4)
    expect(said).to_contain_text("It is not your mistake")
    page.unroute("**/api/*")
    held = []
    page.route("**/api/*", lambda route: held.append(route))
    tap(page, 1, 4)
    expect(said).to_contain_text("which is not answering")
    for route in held:
        route.abort()
    page.unroute("**/api/*")
    settle(page)
    assert points(page) == 6
    expect(said).to_be_hidden()


def test_storage_is_asked_to_persist_and_the_page_says_when_it_is_full(open_page):
    page = open_page()
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true } }")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    tap(page, 0, 4)
    expect(notice(page, "unsaved")).to_contain_text("a reload will lose your work")
    assert page.evaluate("window.asked")
