"""An exam on paper, an open answer from the student's phone to the teacher's column, and the host's check."""

import json
import zipfile
from pathlib import Path

from svm_ui.hosting import version
from svm_ui.scene import Scene
from tests.browser.harness import expect, go, settle
from tests.browser.steps import debris, press
from tests.browser.test_every_page import serious_violations
from tests.browser.test_homework import give, grades, reload, save, write
from tests.homework import papers

# The page's own way of copying is what is tested, so this only listens.
HEAR_COPIES = """document.addEventListener("copy", () => { window.copied = document.activeElement.value })"""


def test_a_question_in_latex_goes_into_an_exam_that_is_the_same_after_a_reload(open_page):
    page = open_page("/teach?part=questions", script=HEAR_COPIES)
    write(page, r"**Justify** $\frac{2}{\|w\|}$", "open")
    page.get_by_label("Model solution").fill(r"It is $\nosuch$")
    expect(page.get_by_text("cannot be typeset")).to_be_visible()
    page.get_by_label("Model solution").fill("Model words.")
    press(page, "Add to the activity")
    press(page, "Add to the exercise set")
    expect(page.get_by_text("Students cannot open this link at home")).to_have_count(1)
    press(page, "Exam")
    expect(page.get_by_text("Students cannot open this link at home")).to_be_hidden()
    sheet = Path(save(page, "Sheet to print").path()).read_text(encoding="utf-8")
    assert (sheet.count("<strong>Justify</strong> <math><mfrac>"), "Model words" in sheet) == (2, False)
    press(page, "Graded")
    reload(page)
    press(page, "Exam")
    assert Path(save(page, "Sheet to print").path()).read_text(encoding="utf-8") == sheet
    with page.expect_download() as started:
        page.get_by_test_id("svm-exam").click()
    assert {"exam-A.qmd", "exam-B.qmd", "key.qmd"} < {*zipfile.ZipFile(started.value.path()).namelist()}
    page.get_by_role("button", name="View").last.click()
    press(page, "Copy the solution as LaTeX")
    assert "Model words." in page.evaluate("window.copied")


def test_an_open_answer_is_handed_in_marked_by_hand_and_copied_as_a_column(open_page):
    question = papers.own("open", Scene(), text="Why $M$?", explanation="Model words.", points=2)
    made = papers.draft(question, graded=True, handIn="https://forms.example/a", deadline="15/03")
    phone = open_page(f"/exercises?set={papers.links(made)[0]}", phone=True, script=HEAR_COPIES)
    phone.get_by_label("Student number", exact=True).fill("22")
    press(phone, "Open my problems")
    expect(phone.get_by_text("Deadline: 15/03")).to_be_visible()
    expect(phone.locator(".svm-statement .katex")).to_be_visible()
    phone.get_by_label("Your answer").fill("Because <b>.")
    press(phone, "Hand in")
    phone.get_by_label("Your full name").fill("Bia")
    press(phone, "Make my receipt")
    # It notes whether the link would have been followed, and keeps the browser from leaving for that host.
    phone.evaluate(
        "addEventListener('click', (e) => { window.left = !e.defaultPrevented; e.preventDefault() })"
    )
    link = phone.get_by_role("link", name="Hand in")
    link.click()
    receipt = phone.get_by_test_id("svm-receipt").input_value()
    assert (phone.evaluate("[copied, left]"), link.get_attribute("href")) == (
        [receipt, True],
        "https://forms.example/a",
    )
    phone.evaluate(
        "document.execCommand = () => false; navigator.clipboard.writeText = () => Promise.reject(); 0"
    )
    link.click()
    expect(phone.get_by_text("copy it from there, and press")).to_be_visible()
    assert phone.evaluate("left") is False

    page = open_page("/teach?part=grades", script=HEAR_COPIES)
    give(page, "svm-teacher-file", "set.json", json.dumps({"app": "svm-lab", "format": 1, **made}))
    page.get_by_label("Class roll").fill("33 Caio\n22 Bia\n11 Ana")
    give(page, "svm-receipts", "bia.txt", receipt)
    expect(page.locator(".svm-essays li")).to_contain_text("Because <b>.")
    box = page.get_by_label("Points of 22 in problem 1")
    box.press_sequentially("15")
    expect(page.get_by_text("Type a number from 0 to 2.")).to_be_visible()
    assert grades(page)["22"] == "—"
    box.press("ArrowLeft")
    page.keyboard.type(".")
    reload(page)
    press(page, "Copy as a column")
    assert page.evaluate("window.copied") == "\n7.5\n\n"
    assert (debris(page), serious_violations(page)) == ([], [])


def test_the_hosting_page_tells_which_of_a_hosts_parts_fail_even_with_no_canvas(open_page):
    page = open_page(f"/hosting?version={version()}")

    def results():
        page.get_by_role("button", name="Run the check").click()
        expect(page.locator("[data-check=poll]")).to_be_attached()
        return [line.get_attribute("data-passed") == "true" for line in page.locator("[data-check]").all()]

    # The wait itself is tested in Python.
    page.route("**/hosting.check", lambda route: route.continue_(post_data='{"ask": {"held": false}}'))
    assert results() == [True] * 4
    page.route("**/canvas.css", lambda route: route.fulfill(content_type="text/html", body="Sign in"))
    page.route("**/hosting.check", lambda route: route.fulfill(status=405))
    go(page, "/hosting?version=another")
    assert results() == [False] * 4
    expect(page.get_by_text("HTTP 405. Nothing will be solved")).to_be_visible()
    settle(page)
