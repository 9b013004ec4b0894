"""What browsers hold, as in `stored.json`. Every release must open it: add samples, never edit one."""

import json
import time
from pathlib import Path

from tests.browser.harness import Server, expect, go
from tests.browser.steps import done, press
from tests.browser.test_exercises import PERSONAL, as_student
from tests.browser.test_room import click, expect_count, expect_step, results

STORED = json.loads(Path(__file__).with_name("stored.json").read_text(encoding="utf-8"))


def holding(page, name, **changes):
    text = json.dumps(STORED[name] | changes)
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [f"svm-lab:{name}", text])
    return page


def test_progress_in_format_2_has_each_students_answers(open_page, server):
    page = holding(open_page("/learn"), "progress")
    first_box = page.locator(".svm-boxes input").first
    go(page, server.url + PERSONAL)
    press(page, "Continue as no. 77")
    expect(first_box).to_have_value("5")
    press(page, "No. 77: change")
    as_student(page, "20261234")
    expect(first_box).to_have_value("7/9")


def test_a_progress_file_brings_the_exercises_and_the_course(open_page, server):
    page = open_page("/my_work")
    file = {
        "name": "a.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(STORED["progress_file"]).encode(),
    }
    with page.expect_navigation():
        page.get_by_test_id("svm-canvas").locator("input[type=file]").set_input_files(file)
    go(page, server.url + "/exercises?part=progress")
    press(page, "1-ej-2-2-7-p-2b0d")
    expect(page.locator(".svm-boxes input").first).to_have_value("5")
    go(page, server.url + "/hyperplane?part=line")
    assert done(page)


def test_a_teachers_room_and_a_phones_seat_come_back_on_a_new_server(open_page):
    with Server() as server:
        teacher = holding(open_page("/learn", base=server, reduced_motion="reduce"), "room")
        go(teacher, server.url + "/teach")
        with teacher.expect_navigation():
            teacher.get_by_text("Back to room CXRTNW").click()
        phone = holding(open_page("/learn", base=server, phone=True), "member", heard=1000 * time.time())
        go(phone, f"{server.url}/join?room={STORED['room']['room']}")
        expect_step(phone, "lines")
        press(teacher, "Back to the class")
        expect_count(teacher, 1, 1)
        click(teacher)
        expect(results(teacher)).to_contain_text("lines: 1. Separating the classes: 1.")
