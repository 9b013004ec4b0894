"""A live class in real browsers: a teacher on a projector, and students on phones."""

import contextlib
import csv
import io
import re
from pathlib import Path

import pytest

from tests.browser.canvas import canvas
from tests.browser.harness import (
    PrefixProxy,
    Server,
    app_frame,
    drag,
    expect,
    go,
    open_tab,
    points,
    settle,
    tap,
    until,
)
from tests.browser.moves import do
from tests.browser.projector import faults
from tests.browser.steps import fill, press, shown
from tests.homework import papers


def open_room(open_page, route, button="Open a room", **options):
    teacher = open_page(f"/teach?route={route}", reduced_motion="reduce", **options)
    teacher.on("dialog", lambda dialog: dialog.accept())
    with teacher.expect_navigation():
        teacher.get_by_role("button", name=button).click()
    settle(teacher)
    return teacher


def join(open_page, teacher):
    link = teacher.get_by_test_id("svm-room-link").get_attribute("href")
    phone = open_page("", base=link, phone=True, reduced_motion="reduce")
    phone.on("dialog", lambda dialog: dialog.accept())
    return phone


def click(teacher, times=1):
    for _ in range(times):
        teacher.keyboard.press("PageDown")
        settle(teacher)


def expect_count(teacher, present=None, responses=None):
    if present is not None:
        expect(teacher.get_by_test_id("svm-room-count")).to_have_attribute("data-count", str(present))
    if responses is not None:
        expect(teacher.locator(".svm-corner")).to_contain_text(f"Responses: {responses}")


def expect_step(phone, part):
    expect(canvas(phone)).to_have_attribute("data-part", part)
    settle(phone)


def control(teacher, name, role="button"):
    menu = teacher.locator(".svm-room-menu")
    menu.evaluate("node => node.open = true")
    menu.get_by_role(role, name=name).click()
    settle(teacher)


def results(teacher):
    return teacher.locator(".svm-results-screen")


def results_spot(teacher, x1, x2):
    plot = teacher.get_by_test_id("svm-plot-results")
    box, (left, right, bottom, top) = (
        plot.bounding_box(),
        map(float, plot.get_attribute("data-range").split(",")),
    )
    return box["x"] + box["width"] * (x1 - left) / (right - left), box["y"] + box["height"] * (top - x2) / (
        top - bottom
    )


def counts(teacher):
    return results(teacher).locator(".svm-tally-bar > b")


def status(phone):
    return phone.get_by_test_id("svm-room-status")


def vote(phone, option):
    phone.locator(".svm-ballot").get_by_role("button", name=option).click()
    expect(status(phone)).to_contain_text("Response sent")


def identify(phone, number):
    phone.get_by_label("Student number").fill(number)
    press(phone, "Continue")


def spreadsheet(teacher):
    """Each student's row, without their place."""
    with teacher.expect_download() as download:
        press(teacher, "Download the spreadsheet")
    _, *rows = csv.reader(io.StringIO(Path(download.value.path()).read_text(encoding="utf-8-sig")))
    return sorted(row[1:] for row in rows)


@contextlib.contextmanager
def offline(phone):
    phone.context.set_offline(True)
    yield
    phone.context.set_offline(False)


def test_the_class_joins_draws_its_lines_and_leaves_a_summary(open_page):
    teacher = open_room(open_page, "1-3-idea.lines.street.best")
    teacher.get_by_label("Ask for student numbers").check()
    first = join(open_page, teacher)
    expect(canvas(first)).to_contain_text("never shown on the projector")
    identify(first, "2026.1234")
    expect_count(teacher, 1)
    teacher.get_by_test_id("svm-next").click()
    expect_step(first, "lines")

    second = open_page("/join", phone=True)
    for code, said in (("OO00", "six letters"), ("CCCCCC", "No open room")):
        second.get_by_label("Room code").fill(code)
        second.keyboard.press("Enter")
        expect(second.get_by_role("alert")).to_contain_text(said)
    second.get_by_label("Room code").fill(teacher.get_by_test_id("svm-room-link").inner_text().lower())
    second.keyboard.press("Enter")
    press(second, "Join without a number")
    expect_step(second, "lines")

    drag(first, (-3, -2.2), (-3, -3))
    drag(first, (3.6, -0.4), (3, 3))
    settle(first)
    drag(second, (-3, -2.2), (-3, -1))
    first.reload()
    expect_step(first, "lines")
    expect_count(teacher, 2, 2)
    expect(results(teacher)).to_have_count(0)
    click(teacher)
    expect(results(teacher)).to_contain_text("lines: 2. Separating the classes: 1.")
    expect(status(second)).to_contain_text("wrong side")
    click(teacher, 2)
    # The line x₂ = x₁ is 1.2/√2 from (3.2, 2), and the best street is 3.278 wide.
    expect(results(teacher)).to_contain_text("width of 3.28")
    expect(status(first)).to_contain_text(re.compile(r"width: 1\.[67]\d? · Place 1 · 5\d"))
    secret = re.search(r"secret\W+(\w{64})", teacher.evaluate("JSON.stringify(localStorage)"))[1]
    assert [word for word in (secret, "20261234") if word in teacher.url + teacher.content()] == []
    click(teacher, 3)
    # The next step opens with the same lines, and only the one that is moved there is a response.
    for phone in (first, second):
        expect_step(phone, "street")
        expect(status(phone)).to_contain_text("Drag your line")
    expect_count(teacher, 2, 0)
    drag(second, (-3, -1), (-3, -2))
    expect_count(teacher, responses=1)
    click(teacher, 6)
    expect_step(second, "best")
    click(teacher)
    drag(second, (-3.8, 2.2), (-4, 4))
    settle(second)
    # This goal is judged on Python's answer, which comes only after the class is over.
    with offline(second):
        drag(second, (-1.4, 1.2), (-0.5, 1))
        control(teacher, "End the class")
    expect(canvas(teacher).locator(".svm-tally")).to_have_text(
        [re.compile("100%1$"), re.compile("Many lines.*50%1"), re.compile("50%1$")]
    )
    rows = [["", "3", "wrong", "wrong", "right"], ["20261234", "1", "right", "", ""]]
    assert spreadsheet(teacher) == rows
    expect(canvas(second)).to_contain_text("The class is over")
    expect_step(go(second, "/margin?part=sign"), "sign")
    assert "/margin" in second.url
    first.get_by_role("link", name="Carry on with the course").click()
    expect(first.locator('[data-page="idea"]')).to_contain_text("1 of 5 steps")

    with go(teacher, "/teach").expect_navigation():
        teacher.get_by_test_id("svm-room-open").click()
    expect_count(teacher, 0)
    go(teacher, "/teach").get_by_text("Earlier rooms").click()
    teacher.get_by_role("link", name="See the summary of room").click()
    assert spreadsheet(teacher) == rows
    press(teacher, "Erase this room")
    expect(teacher.get_by_role("button", name="Back to room")).to_be_visible()
    assert "20261234" not in teacher.evaluate("JSON.stringify(localStorage)")


def test_a_phone_that_was_offline_keeps_its_goal_and_is_told_of_its_late_vote(open_page):
    teacher = open_room(open_page, "1-3-margin.scale.primal-idea.recap")
    teacher.get_by_label("Ask for student numbers").check()
    phones = slow, other = [join(open_page, teacher) for _ in range(2)]
    identify(slow, "007")
    identify(other, "8")
    teacher.get_by_test_id("svm-next").click()
    expect_step(slow, "scale")
    expect_step(other, "scale")
    vote(slow, "Close in")
    expect_count(teacher, responses=1)
    click(teacher)
    expect(counts(teacher)).to_have_text(["0", "0", "1"])
    click(teacher)
    expect(slow.get_by_test_id("svm-task")).to_contain_text("Slide")
    assert canvas(teacher).get_attribute("data-reveal") == "0"
    press(other, "I’m stuck")
    with offline(slow):
        slow.get_by_role("slider").first.fill("6")
        expect(slow.locator(".svm-count")).to_have_attribute("data-done", "true")
        expect(canvas(slow)).to_contain_text("You predicted “Close in”")
        click(teacher, 3)
        expect_step(other, "primal")
    expect_step(slow, "primal")

    link = other.url
    press(other, "Leave")
    identify(go(other, link), "08")
    click(teacher, 3)
    for phone in phones:
        expect_step(phone, "recap")
    vote(other, "because f is negative")
    expect_count(teacher, 2, 1)
    with offline(slow):
        slow.locator(".svm-ballot").get_by_role("button", name="because f is negative").click()
        expect(slow.locator('[data-notice="server"], .svm-offline').filter(visible=True)).to_have_count(1)
        expect(status(slow)).to_contain_text("counts only if it arrives before the results")
        click(teacher)
        expect(results(teacher)).to_contain_text("Responses: 1")
    expect(status(slow)).to_contain_text("so it did not count")

    teacher.keyboard.press("PageUp")
    expect(results(teacher)).to_have_count(0)
    # Anything that the teacher does next reaches a phone after the bars were put away.
    control(teacher, "Pause the phones", "checkbox")
    expect(other.get_by_text("Look at the projector")).to_be_visible()
    assert "A negative f is no error" not in other.locator(".svm-ballot").text_content()
    control(teacher, "Pause the phones", "checkbox")
    click(teacher)
    press(teacher, "Discuss and vote again")
    expect(status(slow)).to_have_text("Pick an option.")

    control(teacher, "End the class")
    assert spreadsheet(teacher) == [["8", "2", "", "stuck", "wrong"], ['="007"', "2", "wrong", "right", ""]]


def test_a_room_that_is_gone_covers_no_page_and_one_that_cannot_be_stored_says_why(open_page):
    page = open_page(f"/join?room={'a' * 64}", phone=True)
    page.reload()
    expect(canvas(page)).to_contain_text("This room is not open")
    expect(go(page, "/margin?part=sign").get_by_test_id("svm-plot")).to_be_visible()
    go(page, "/join").get_by_role("button", name="Type another code").click()
    expect(page.get_by_label("Room code")).to_be_visible()

    go(page, "/teach").evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.get_by_test_id("svm-room-open").click()
    expect(canvas(page).get_by_role("alert")).to_contain_text("storage is full or blocked")


def test_six_tabs_of_a_room_leave_connections_free_and_all_follow_it(open_page):
    teacher = open_room(open_page, "1-1-idea.recap")
    link, waiting = teacher.get_by_test_id("svm-room-link").get_attribute("href"), {}

    def asked(request):
        if request.url.endswith(("/room.lead", "/room.follow")):
            waiting[request.frame.page] = bool(request.post_data_json["ask"]["seen"])

    teacher.context.on("request", asked)
    tabs = [open_tab(teacher, link) for _ in range(5)]
    until(teacher, lambda: [waiting[tab] for tab in (teacher, *tabs)] == [1, 0, 0, 0, 1, 1])
    teacher.context.remove_listener("request", asked)
    teacher.get_by_test_id("svm-next").click()
    for tab in tabs:
        expect_step(tab, "recap")
    vote(tabs[0], "because f is negative")
    expect(tabs[4].locator(".svm-ballot [aria-pressed=true]")).to_contain_text("because f is negative")
    expect_count(teacher, 1, 1)

    # A new room ends this one, and the tab that led it writes no more.
    tabs[1].on("dialog", lambda dialog: dialog.accept())
    with go(tabs[1], "/teach?part=guide").expect_navigation():
        tabs[1].get_by_role("button", name="Rehearse").click()
    expect(canvas(tabs[4])).to_contain_text("The class is over")
    expect(teacher.locator(".svm-corner")).to_have_count(0)


def test_a_vote_survives_a_killed_server_and_is_taken_again(open_page):
    with Server() as server:
        teacher = open_room(open_page, "1-2-myths.plateau-idea.recap", base=server)
        phones = [join(open_page, teacher) for _ in range(2)]
        click(teacher)
        vote(phones[0], "It narrows")
        vote(phones[1], "It stays")
        expect_count(teacher, 2, 2)
        click(teacher)
        expect(counts(teacher)).to_have_text(["1", "1", "0"])
        press(teacher, "Discuss and vote again")
        vote(phones[0], "It stays")

        server.kill()
        phones[1].locator(".svm-ballot").get_by_role("button", name="It stays").click()
        expect(status(phones[1])).to_contain_text("Waiting for the room")
        server.restart()
        expect_count(teacher, 2, 2)
        teacher.reload()
        settle(teacher)
        expect_count(teacher, 2, 2)
        click(teacher)
        expect(counts(teacher)).to_have_text(["1", "0", "1", "2", "0", "0"])
        click(teacher)
        expect(phones[0].locator(".svm-ask [aria-pressed=true]")).to_have_text("It stays")

        click(teacher, 2)
        vote(phones[0], "because f is negative")
        expect(phones[0].get_by_text("Not yet")).to_be_hidden()
        expect_count(teacher, responses=1)
        click(teacher, 2)
        expect(phones[0].locator(".svm-ballot")).to_contain_text("A negative f is no error")


def test_the_teacher_pauses_frees_recalls_locks_and_steers_from_a_phone(open_page):
    teacher = open_room(open_page, "1-3-margin.scale.primal.hulls")
    phone = join(open_page, teacher)
    click(teacher)
    expect_step(phone, "scale")
    control(teacher, "Pause the phones", "checkbox")
    expect(phone.get_by_text("Look at the projector")).to_be_visible()
    expect(phone.get_by_test_id("svm-plot")).to_be_hidden()
    control(teacher, "Pause the phones", "checkbox")
    control(teacher, "Let the class roam", "checkbox")
    phone.get_by_test_id("svm-next").click()
    expect_step(phone, "sign")
    control(teacher, "Let the class roam", "checkbox")
    expect_step(phone, "scale")
    factor = canvas(teacher).get_by_role("slider")
    factor.evaluate("""(input) => {
      input.value = input.max;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
    }""")
    control(teacher, "Send this scene")
    expect(canvas(phone).locator("[type=range]")).to_have_value(factor.get_attribute("max"))
    press(phone, "I’m stuck")

    control(teacher, "Lock the room", "checkbox")
    control(teacher, "Pair my phone")
    outside = join(open_page, teacher)
    expect(canvas(outside)).to_contain_text("This room is locked")
    outside.get_by_role("link", name="Carry on with the course").click()
    expect(outside.locator('[data-page="idea"]')).to_be_visible()
    remote = open_page("", base=teacher.locator("[data-pairing]").get_attribute("href"), phone=True)
    digits = teacher.get_by_label("Number on your phone")
    digits.fill(remote.locator(".svm-entry .svm-code").inner_text())
    expect(remote.get_by_role("button", name="Forward")).to_be_hidden()
    digits.press("Enter")
    expect(remote.locator(".svm-tally")).to_have_text(["Done0", "Still trying0", "Stuck1"])
    expect_count(teacher, 1)
    expect(results(teacher)).to_have_count(0)
    for stage in ("1", "2", "0"):
        press(remote, "Forward")
        expect(canvas(teacher)).to_have_attribute("data-reveal", stage)
    expect_step(phone, "primal")

    press(phone, "Leave")
    expect(phone.get_by_label("Room code")).to_be_visible()
    expect_count(teacher, 0)


def test_typed_answers_are_diagnosed_in_the_example_and_in_an_exercise(open_page):
    teacher = open_room(open_page, "1-2-example.exercise-exercises")
    phone = join(open_page, teacher)
    click(teacher)
    expect_step(phone, "exercise")
    fill(phone, "-1", "1", "1/2", "<b>hi</b>")
    phone.keyboard.press("Enter")
    expect_count(teacher, responses=1)
    click(teacher)
    expect(results(teacher)).to_contain_text("the right line at the wrong scale")
    press(teacher, "Show on the plot")
    expect(results(teacher)).to_contain_text(re.compile(r"f = −\s*x1 \+\s+x2 \+ 0\.5"))
    assert "hi<" not in results(teacher).inner_html()
    press(teacher, "Remove this response")
    expect(counts(teacher)).to_have_text(["0"])

    click(teacher, 3)
    expect(phone.locator(".svm-statement .svm-prose > div").first).to_have_text(
        teacher.locator(".svm-lines .svm-prose").first.text_content()
    )
    fill(phone, "999", "")
    phone.keyboard.press("Enter")
    expect_count(teacher, responses=1)
    expect(phone.locator(".svm-verdict").first).to_have_text("Not yet.")
    expect(phone.get_by_test_id("svm-revisit")).to_be_hidden()
    control(teacher, "Reveal the results")
    expect(counts(teacher)).to_have_text(["0", "1"])


def test_each_student_is_a_point_and_then_tunes_a_model(open_page):
    teacher = open_room(open_page, "1-2-dual.sparsity-kernels.circles")
    phones = [join(open_page, teacher) for _ in range(3)]
    click(teacher, 4)
    press(phones[0], "+1")
    tap(phones[0], 0, 3)
    expect(results(teacher)).to_contain_text("Responses: 1")
    click(teacher)
    expect(results(teacher)).to_contain_text("There is no SVM yet")
    assert "class’s SVM" not in results(teacher).inner_text()
    press(teacher, "Ask again")
    for phone, label, at in zip(phones, ("+1", "−1", "−1"), ((-1, 0), (1, 0), (4, 0)), strict=True):
        press(phone, label)
        tap(phone, *at)
    expect(results(teacher)).to_contain_text("Responses: 3")
    expect(teacher.get_by_test_id("svm-canvas-results")).to_have_attribute("data-points", "1")
    click(teacher)
    # Two points at a distance of 2 each have α = 2/2².
    expect(canvas(phones[0])).to_contain_text(re.compile(r"is a support vector, with α = 0\.(49|5)"))
    expect(canvas(phones[2])).to_contain_text("is not a support vector")
    press(teacher, "Let the others move")
    expect(canvas(phones[2])).to_contain_text("You may move it")
    expect(canvas(phones[1])).to_contain_text("it stays where it is")
    assert not re.search("Tap the plot|Place your", phones[1].locator("body").inner_text())
    for phone in phones[1:]:
        tap(phone, 0, 0)
    expect(status(phones[2])).to_contain_text("Response sent")
    teacher.wait_for_timeout(700)
    click(teacher)
    expect(canvas(phones[1])).to_contain_text("is not a support vector")
    teacher.mouse.click(*results_spot(teacher, 1, 0))
    press(teacher, "Remove this response")
    expect(status(phones[1])).to_contain_text("out of this round")
    press(teacher, "Let the others move")
    expect(status(phones[1])).to_have_text("Place your point.")
    assert points(phones[1]) == 0
    click(teacher)
    expect(teacher.get_by_test_id("svm-canvas-results")).to_have_attribute("data-points", "2")

    click(teacher, 4)
    for phone, key in zip(phones, ("End", "ArrowRight"), strict=False):
        phone.get_by_test_id("svm-gamma").press(key)
    expect(results(teacher)).to_contain_text("Responses: 2")
    click(teacher)
    assert "%" not in results(teacher).inner_text()
    click(teacher)
    expect(canvas(phones[0])).to_contain_text("of the new points wrong")
    assert shown(phones[0], ".svm-task b")[0] in results(teacher).inner_text()
    assert points(phones[0]) == 80


@pytest.mark.parametrize("route", ["1-1-idea.lines", "1-1-example.exercise"])
def test_a_rehearsal_has_sixty_students_who_are_plainly_simulated(open_page, route):
    teacher = open_room(open_page, route, "Rehearse")
    expect_count(teacher, 60)
    click(teacher)
    expect(teacher.locator(".svm-corner")).to_contain_text("REHEARSAL")
    expect_count(teacher, responses=60)
    click(teacher)
    expect(results(teacher)).to_contain_text("are simulated")
    teacher.set_viewport_size({"width": 1024, "height": 768})
    settle(teacher)
    assert faults(teacher) == []


def test_a_room_works_inside_community_clouds_frame(open_page, server):
    with PrefixProxy(server) as proxy:
        teacher = open_page("/teach", base=proxy)
        app_frame(teacher).get_by_test_id("svm-room-open").click()
        frames = teacher.frame_locator("iframe")
        expect(frames.get_by_test_id("svm-room-link")).to_have_attribute(
            "href", re.compile(f"^{proxy.url}/join")
        )
        phone = open_page("", base=frames.get_by_test_id("svm-room-link").get_attribute("href"), phone=True)
        frames.get_by_test_id("svm-next").click()
        expect(canvas(phone)).to_have_attribute("data-part", "lines")
        assert proxy.strays == []
        for page in (teacher, phone):
            page.goto("about:blank")


def test_the_teachers_own_questions_are_a_stop_of_the_route_and_run_in_the_room(open_page):
    choice = papers.own("choice", text="Which <b>?", options=["this", "that"], option=1)
    code, _ = papers.links(papers.draft(choice, papers.own("line")))
    teacher = open_room(open_page, f"1-2-activity-idea.best&activity={code}")
    phone = join(open_page, teacher)
    click(teacher)
    phone.get_by_role("radio", name="this").check()
    press(phone, "Check")
    expect_count(teacher, responses=1)
    expect(phone.get_by_text("Not yet")).to_be_hidden()
    click(teacher)
    expect(results(teacher)).to_contain_text("Which <b>?")
    expect(counts(teacher)).to_have_text(["1", "0"])
    click(teacher)
    expect(teacher.locator(".svm-solution")).to_contain_text("Answer: that")

    click(teacher, teacher.locator(".svm-solution > *").count())
    expect(canvas(phone)).to_contain_text("Drag the purple handles")
    settle(phone)
    drag(phone, (3.65, -0.75), (3.65, 3))
    press(phone, "Check")
    expect_count(teacher, responses=1)
    click(teacher, 3)
    expect(results(teacher)).to_contain_text("width of 2.12")
    click(teacher, teacher.locator(".svm-solution > *").count() + 1)
    expect_step(phone, "best")


def test_the_optional_lessons_report_goals_and_take_votes(open_page):
    teacher = open_room(open_page, "1-2-regression.outlier.recap")
    phone = join(open_page, teacher)
    teacher.get_by_test_id("svm-next").click()
    expect_step(phone, "outlier")
    click(teacher)
    do(phone, "regression.outlier")
    control(teacher, "Reveal the results")
    expect(counts(teacher)).to_have_text(["1", "0", "0"])
    click(teacher, 2)  # The conclusion comes first.
    expect_step(phone, "recap")
    expect(phone.locator(".svm-ballot legend")).to_contain_text("above the tube")
    vote(phone, "It stays exactly")
    expect_count(teacher, 1, 1)
