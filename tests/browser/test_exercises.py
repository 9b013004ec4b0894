"""Exercises, done as a student does them, and a set handed out as a teacher does it."""

import json
import re
from pathlib import Path

from tests.browser.harness import ROOT, PrefixProxy, app_frame, drag, expect, go, settle
from tests.browser.steps import press, slide, switch_language

STORED = "svm-lab:progress"


def fill(frame, *typed):
    for box, text in zip(frame.locator(".svm-boxes input").all(), typed, strict=True):
        box.fill(text)


def statement(frame):
    return frame.locator(".svm-statement").text_content()


def downloaded(page, name):
    with page.expect_download() as started:
        app_frame(page).get_by_role("button", name=name).click()
    return Path(started.value.path()).read_text(encoding="utf-8-sig")


def test_a_diagnosis_then_a_hint_and_progress_that_outlives_damage_and_a_reload(open_page):
    page = open_page("/exercises?problem=1-distance-1-1&set=1-ac-13", phone=True)
    expect(page.get_by_test_id("stAlert")).to_contain_text("link is damaged")
    # f(−4, 4) = 16 − 12 + 5 = 9, and ‖w‖ = 5.
    assert "−4x₁ − 3x₂ + 5 = 0 and the point x₀ = (−4, 4)" in statement(page)
    hint = page.get_by_role("heading", name="Hint")
    fill(page, "9", "9")
    press(page, "Check")
    expect(page.locator(".svm-verdict").last).to_contain_text("Divide it by ‖w‖")
    assert not hint.is_visible()
    page.get_by_role("link", name="See the step").click()
    expect(page.get_by_test_id("svm-canvas")).to_have_attribute("data-part", "distance")
    page.get_by_test_id("svm-back").click()
    expect(page.locator(".svm-verdict").last).to_contain_text("Divide it by ‖w‖")
    fill(page, "9", "9/25")
    press(page, "Check")
    assert hint.is_visible()
    fill(page, "9", "1,8")
    page.get_by_role("radio", name="+1").check()
    press(page, "Check")
    assert "✓ Solved" in statement(page)

    damaged = json.dumps({"format": 1, "name": 3})
    page.evaluate("(text) => localStorage.setItem('svm-lab:person:0', text)", damaged)
    page.reload()
    settle(page)
    expect(page.get_by_text("stored in this browser was damaged")).to_be_visible()
    assert page.locator(".svm-boxes input").last.input_value() == "1,8"
    expect(page.locator(".svm-side").get_by_test_id("svm-suggestion")).to_contain_text("To firm up: Side and")
    press(page, "My progress")
    expect(page.locator('[data-standing="shaky"] button')).to_have_text(["Side and distance"])
    page.get_by_label("Name", exact=True).fill("<b>Conceição")
    summary = downloaded(page, "Download the summary")
    for text in (
        "Name: <b>Conceição",
        "1 of 1 solved",
        "Solved. Wrong tries: 2. Help: the hint.",
        "dist = 1,8",
    ):
        assert text in summary


def test_tasks_notice_when_they_are_met(open_page):
    page = open_page("/exercises?problem=1-widen-1-1")
    standing = page.get_by_test_id("svm-standing")
    # The other class's edge is on x₁ = 2, so M is the point's x₁ − 2.
    drag(page, (3, -1), (3.5, -1))
    settle(page)
    expect(standing).to_contain_text(re.compile(r"^M = 1\.5;"))
    drag(page, (3.5, -1), (4, -1))
    settle(page)
    expect(standing).to_contain_text(re.compile(r"^✓ M = 2;"))
    assert "✓ Solved" in statement(page)

    page.get_by_label("Kind of problem").select_option("overfit")
    settle(page)
    assert "Solved" not in statement(page)
    slide(page, "γ (gamma)", 60)
    expect(standing).to_contain_text(re.compile(r"^✓ Training errors: 0 of 40"))


def test_a_teachers_link_and_sheet_behind_a_prefix_give_a_student_the_same_problems(open_page, server):
    with PrefixProxy(server) as proxy:
        page = open_page("/teach?part=homework", base=proxy)
        frame = app_frame(page)
        frame.get_by_role("button", name="Different for each student").click()
        frame.get_by_label("Class roll").fill("Matrícula\n2026.0042")
        settle(page)
        link = frame.get_by_test_id("svm-link").input_value()
        assert link.startswith(f"{proxy.url}/exercises?lang=en&set=1-abcdef-1-1-")
        sheet = downloaded(page, "Sheet to print")

        page.goto(link)
        settle(page)
        frame = app_frame(page)
        frame.get_by_label("Student number", exact=True).fill("20260042")
        frame.get_by_role("button", name="Open my problems").click()
        frame.locator(".svm-numbers > button").nth(2).click()
        settle(page)
        code = frame.get_by_test_id("svm-problem").text_content()
        assert sheet.count(f"3. Solve an SVM by hand <small>{code} · Student number: 2026.0042</small>") == 1
        page.goto("about:blank")


PERSONAL = "/exercises?set=1-ej-2-2-7-p-2b0d"
FORMAT_1 = json.loads((ROOT / "tests/store/released.json").read_text(encoding="utf-8"))["progress_1"]


def as_student(page, number):
    page.get_by_label("Student number", exact=True).fill(number)
    press(page, "Open my problems")


def test_released_progress_opens_and_a_second_student_never_sees_it(open_page, server):
    page = open_page("/learn")
    page.on("dialog", lambda dialog: dialog.accept())
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [STORED, json.dumps(FORMAT_1)])
    first_box = page.locator(".svm-boxes input").first
    go(page, server.url + PERSONAL)
    page.reload()
    settle(page)
    expect(first_box).to_be_hidden()
    press(page, "Continue as no. 20261234")
    assert (first_box.input_value(), "✓ Solved" in statement(page)) == ("7/9", True)

    press(page, "No. 20261234: change")
    as_student(page, "Bia")
    expect(page.get_by_text("not your name")).to_be_visible()
    as_student(page, "77")
    first_box.fill("5")
    press(page, "My progress")
    press(page, "Download the summary")
    expect(page.get_by_text("Type your name first")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Bia")
    summary = downloaded(page, "Download the summary")
    assert [word for word in ("Ana", "7/9", "20261234") if word in summary] == []
    press(page, "Erase my progress")
    press(page, "Assigned set")
    expect(page.get_by_label("Student number", exact=True)).to_have_value("")

    as_student(page, "20261234")
    go(page, server.url + "/exercises?set=1-ac-13-1-2026-s-df81")
    press(page, "Continue as")
    press(page, "My progress")
    summary = downloaded(page, "Download the summary")
    assert "1-ej-2-2-7-p-2b0d (no. 20261234)\n1 of 4 solved" in summary
    assert "Other problems" not in summary

    go(page, server.url + "/my_work")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save to a file").click()
    phone = open_page("/my_work", phone=True)
    picker = phone.get_by_test_id("svm-canvas").locator("input[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b'{"format": 1}'})
    expect(phone.get_by_text("This is not a progress file")).to_be_visible()
    with phone.expect_navigation():
        picker.set_input_files(saved.value.path())
    go(phone, server.url + "/exercises?part=progress")
    press(phone, "1-ej-2-2-7-p-2b0d")
    phone.locator(".svm-numbers > button", has_text="✓").click()
    expect(phone.locator(".svm-boxes input").first).to_have_value("7/9")

    go(page, server.url + "/teach?part=homework")
    assert "set=1-cf-2-1-2026-s-" in page.get_by_test_id("svm-link").input_value()


def test_a_half_done_task_and_the_place_are_kept(open_page):
    page = open_page("/exercises?problem=1-widen-1-1")
    drag(page, (3, -1), (3.5, -1))
    settle(page)
    press(page, "Next")
    code = page.get_by_test_id("svm-problem").text_content()
    page.reload()
    settle(page)
    switch_language(page, "PT")
    assert page.get_by_test_id("svm-problem").text_content() == code != "1-widen-1-1"
    go(page, page.url + "&problem=1-widen-1-1")
    expect(page.get_by_test_id("svm-standing")).to_contain_text(re.compile(r"^M = 1,5;"))
