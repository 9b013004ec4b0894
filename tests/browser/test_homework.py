"""From a teacher's own questions, through a student's receipt, to the spreadsheet of grades."""

import csv
import io
from pathlib import Path

from tests.browser.canvas import canvas
from tests.browser.harness import drag, expect, points, settle, tap
from tests.browser.solutions import fill
from tests.browser.steps import debris, press, switch_language
from tests.browser.test_every_page import serious_violations
from tests.homework import papers


def save(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    settle(page)
    return started.value


def write(page, text, how):
    page.get_by_label("Your question about this scene").fill(text)
    page.get_by_label("How it is answered").select_option(how)


def reload(page):
    page.reload()
    settle(page)


def test_a_teacher_writes_tries_and_edits_questions_and_a_student_answers_on_the_plot(open_page):
    page = open_page("/teach?part=questions")
    write(page, "Find <b>it", "numbers")
    page.get_by_label("each α").check()
    press(page, "Add to the activity")
    expect(page.get_by_text("many α are optimal")).to_be_visible()
    page.get_by_label("each α").uncheck()
    expect(page.get_by_text("many α are optimal")).to_be_hidden()
    press(page, "Try it as a student")
    expect(page.locator(".svm-statement")).to_contain_text("Find <b>it")
    press(page, "Hint")
    expect(page.get_by_role("button", name="The solution opens after you answer")).to_be_disabled()
    assert points(page) == 0
    fill(page, "-2/3", "2/3", "1/3", "2,12")
    press(page, "Check")
    assert points(page) == 4

    page.go_back()
    settle(page)
    press(page, "Add to the activity")
    write(page, "Draw it", "line")
    press(page, "Add to the activity")
    tap(page, 0, 4)
    write(page, "Tap it", "support")
    press(page, "Add to the activity")
    file = save(page, "Save the teacher’s file")
    assert (debris(page), serious_violations(page)) == ([], [])

    page = open_page("/teach?part=questions")
    canvas(page).locator("input[type=file]").set_input_files(file.path())
    page.get_by_role("button", name="Edit", exact=True).last.click()
    expect(canvas(page)).to_have_attribute("data-points", "5")
    page.get_by_label("Your question about this scene").fill("Tap them")
    press(page, "Update question 3")
    expect(page.locator(".svm-item-text")).to_have_text(["Find <b>it", "Draw it", "Tap them"])

    phone = open_page("", base=page.get_by_test_id("svm-link").input_value(), phone=True)
    press(phone, "Next")
    drag(phone, (0.35, -0.75), (0.35, -0.15))
    drag(phone, (3.65, -0.75), (3.65, 3.15))
    reload(phone)
    press(phone, "Check")
    expect(phone.locator(".svm-verdict")).to_have_text("Correct.")
    press(phone, "Next")
    for at in ((1, 2), (2, 3), (2, 0), (0, 4), (0, 4), (3, 1)):
        tap(phone, *at)
    press(phone, "Check")
    expect(phone.locator(".svm-verdict")).to_have_text("Correct.")


def test_a_graded_set_becomes_grades(open_page, tmp_path):
    teacher = open_page("/teach?part=homework")
    bank = Path(save(teacher, "Download for Moodle").path()).read_text(encoding="utf-8")
    assert bank.count('type="cloze"') == 60
    for _ in range(4):
        teacher.get_by_role("button", name="Remove", exact=True).last.click()
        settle(teacher)
    teacher.get_by_label("Kind of problem 2").select_option("overfit")
    teacher.get_by_label("Points for problem 1").fill("1,5")
    press(teacher, "Graded")
    teacher.get_by_label("Class roll").fill("Matrícula\n11\n22 Bia")
    teacher.get_by_role("button", name="View").first.click()
    expect(teacher.locator(".svm-preview")).to_contain_text("This is a sample")
    expect(teacher.get_by_test_id("svm-link")).to_have_value("")
    file = save(teacher, "Save the teacher’s file")
    switch_language(teacher, "PT")
    reload(teacher)
    expect(teacher.get_by_label("Lista da turma")).to_have_value("Matrícula\n11\n22 Bia")
    expect(teacher.get_by_text("não vão conseguir abri-lo em casa")).to_be_visible()
    assert (debris(teacher), serious_violations(teacher)) == ([], [])
    link = teacher.get_by_test_id("svm-link").input_value().replace("lang=pt", "lang=en")
    teacher.get_by_text("Liberar as soluções").first.click()
    settle(teacher)
    release = teacher.get_by_test_id("svm-release").input_value().replace("lang=pt", "lang=en")
    (f,), (side,), _ = papers.right_answers(papers.problems_of(release.split("set=")[1], "11")[0])

    phone = open_page("", base=link, phone=True)
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.get_by_label("Student number", exact=True).fill("11")
    press(phone, "Open my problems")
    expect(
        phone.get_by_role("button", name="Check").or_(phone.get_by_role("button", name="Hint"))
    ).to_have_count(0)
    fill(phone, f, "1..2")
    canvas(phone).get_by_role("radio").nth(int(side)).check()
    press(phone, "Hand in")
    expect(phone.locator(".svm-handin li")).to_have_count(2)
    press(phone, "Problem 1:")
    fill(phone, f, f)
    press(phone, "Next")
    phone.get_by_test_id("svm-gamma").press("End")
    expect(phone.get_by_test_id("svm-standing")).to_contain_text("✓")
    press(phone, "Next")
    press(phone, "Make my receipt")
    expect(phone.get_by_text("Type your name first")).to_be_visible()
    phone.get_by_label("Your full name").fill("=Conceição/Ana")
    press(phone, "Make my receipt")
    reload(phone)
    receipt = save(phone, "Download as a file")
    assert receipt.suggested_filename == "svm-11-Conceição-Ana.txt"
    receipt.save_as(tmp_path / "ana.txt")
    phone.locator(".svm-numbers > button").first.click()
    expect(phone.locator(".svm-boxes input").first).to_be_disabled()

    marker = open_page("/teach?part=grades", locale="pt-BR")
    pickers = canvas(marker).locator("input[type=file]")
    pickers.first.set_input_files(file.path())
    marker.get_by_label("Lista da turma").fill("11\n22 Bia")
    marker.get_by_label("Ou cole").fill("SVM1.22.abc")
    press(marker, "Corrigir o texto colado")
    pickers.last.set_input_files(tmp_path / "ana.txt")
    expect(marker.get_by_test_id("svm-grades")).to_contain_text("Conceição")
    reload(marker)
    data = Path(save(marker, "Baixar as notas").path()).read_bytes()
    _, ana, bia = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    # Two lines of three at 1.5 points, and the task, out of 2.5.
    assert (data[:3], ana) == (b"\xef\xbb\xbf", ["11", "'=Conceição/Ana", "1", "1", "8", ""])
    assert (bia[:5], "danificado" in bia[5], "sem comprovante" in bia[5]) == (
        ["22", "Bia", "", "", ""],
        True,
        True,
    )
    assert (debris(marker), serious_violations(marker)) == ([], [])
    marker.get_by_role("button", name="11", exact=True).click()
    expect(marker.get_by_role("dialog")).to_contain_text("‖w‖")

    phone.goto(release)
    settle(phone)
    press(phone, "Continue as no. 11")
    press(phone, "Check")
    expect(phone.locator(".svm-part").first).to_have_attribute("data-status", "right")
