"""From a teacher's own questions, through a student's receipt, to the spreadsheet of grades."""

import csv
import io
import json
from pathlib import Path

from tests.browser.canvas import canvas
from tests.browser.harness import drag, expect, go, open_tab, points, settle, tap
from tests.browser.steps import debris, fill, press, switch_language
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


def give(page, testid, name, content):
    data = content.encode() if isinstance(content, str) else content
    page.get_by_test_id(testid).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    settle(page)


def grades(page):
    rows = page.get_by_test_id("svm-grades").locator("tbody > tr")
    return {cells[0]: cells[2] for cells in (row.split("\t") for row in rows.all_inner_texts())}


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
    canvas(page).locator("input[accept]").set_input_files(file.path())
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
    expect(teacher.locator(".svm-sample")).to_contain_text("This is a sample")
    expect(teacher.get_by_test_id("svm-link")).to_have_value("")
    file = save(teacher, "Save the teacher’s file")
    switch_language(teacher, "PT")
    reload(teacher)
    expect(teacher.get_by_label("Lista da turma")).to_have_value("Matrícula\n11\n22 Bia")
    expect(teacher.get_by_text("não vão conseguir abrir este link em casa")).to_be_visible()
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
    marker.get_by_test_id("svm-teacher-file").set_input_files(file.path())
    marker.get_by_label("Lista da turma").fill("11\n22 Bia")
    marker.get_by_label("Ou cole").fill("SVM1.22.abc")
    press(marker, "Corrigir o texto colado")
    marker.get_by_test_id("svm-receipts").set_input_files(tmp_path / "ana.txt")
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
    expect(phone.get_by_test_id("svm-grade")).to_have_text("Grade: 8 out of 10")

    # The teacher's browser has nothing of the student's.
    go(teacher, release)
    for pasted in ("11", (tmp_path / "ana.txt").read_text(encoding="utf-8")):
        teacher.get_by_label("Paste your receipt").fill(pasted)
        press(teacher, "Show my grade")
        assert teacher.get_by_text("There is no receipt in this text").is_visible() == (pasted == "11")
    expect(teacher.get_by_test_id("svm-grade")).to_have_text("Grade: 8 out of 10")
    press(teacher, "1. Side and distance")
    expect(teacher.locator(".svm-form .svm-part").first).to_have_attribute("data-status", "right")
    expect(teacher.locator(".svm-boxes input").first).to_have_value(f)


def test_each_set_keeps_its_own_file_receipts_roll_and_picks(open_page):
    released = json.loads((Path(__file__).parents[1] / "store" / "released_homework.json").read_bytes())
    first = released["files"][0]
    page = open_page("/learn")
    page.evaluate(
        "(all) => all.forEach(([k, v]) => localStorage.setItem(k, JSON.stringify(v)))",
        [*released["local"].items()],
    )
    page.on("dialog", lambda dialog: dialog.accept())
    # Each receipt answers only the last of three problems. The released page had both sets' together.
    go(page, "/teach?part=grades")
    assert grades(page) == {"11": "—", "22": "3.33"}
    give(page, "svm-teacher-file", "first.json", json.dumps(first))
    assert grades(page) == {"11": "3.33"}
    expect(page.get_by_label("Class roll")).to_have_value("")

    first["paper"]["items"][2]["points"] = 6
    give(page, "svm-teacher-file", "corrected.json", json.dumps(first))
    press(page, "Remove all receipts")
    other = open_tab(page, "/teach?part=grades")
    press(other, "Use “Lista 2”")
    assert grades(other) == {"11": "—", "22": "3.33"}
    page.bring_to_front()
    reload(page)
    expect(page.get_by_text("Marking: Lista 1. Problems: 3. Points: 8.")).to_be_visible()
    press(page, "Bring back the removed receipts")
    assert grades(page) == {"11": "7.5"}
    code, release = papers.links({name: first[name] for name in ("paper", "secret")})
    page.get_by_text("Release the solutions").click()
    settle(page)
    assert page.get_by_test_id("svm-release").input_value().endswith(release)

    right, wrong = (papers.receipt(code, "33", [[], [], [[option]]], "") for option in "10")
    give(
        page,
        "svm-receipts",
        "form.csv",
        f"Quem,Seu RA,Comprovante\nCaio Melo,33,{right}\nDuda Reis,33,{wrong}",
    )
    form = page.locator(".svm-inbox").get_by_label("Column of the name").last
    form.select_option(label="Quem (Caio Melo)")
    expect(page.locator("[data-kind=disputed]")).to_contain_text("No grade until you pick")
    assert grades(page)["33"] == "—"
    page.get_by_label("The receipt that counts for 33").select_option(index=1)
    settle(page)
    assert grades(page)["33"] == "7.5"

    roll = papers.workbook(
        [["Notas"], ["Código", "SIAPE", "Nome"], [501, "0033", "Caio Melo"], [502, 11, "Ana Lima"]]
    )
    give(page, "svm-roll-file", "turma.xlsx", roll)
    expect(page.get_by_text("Students: 2, starting with 501 Caio Melo.")).to_be_visible()
    page.locator(".svm-roll").get_by_label("Column of the student number").select_option("1")
    reload(page)
    assert list(grades(page).items()) == [("0033", "7.5"), ("11", "7.5")]
    assert (debris(page), serious_violations(page)) == ([], [])
    page.get_by_label("Class roll").fill("11 Ana\n11 Bia")
    expect(page.get_by_text("Line 2 gives the number 11 to a second name")).to_be_visible()
    expect(page.get_by_test_id("svm-grades")).to_have_count(0)

    page.route(
        "**/homework.mark", lambda route: route.fulfill(status=500, json={"refusal": {"error": "failed"}})
    )
    reload(page)
    expect(page.get_by_text("Nothing is wrong with your files")).to_be_visible()
    expect(page.get_by_text("Damaged")).to_have_count(0)


def test_questions_are_corrected_in_place_and_none_is_lost(open_page):
    page = open_page("/teach?part=questions")
    other, rows = open_tab(page, "/teach?part=questions"), page.locator(".svm-item-text")
    write(other, "Draw it", "line")
    page.bring_to_front()
    write(page, "Which?", "choice")
    for k, option in enumerate(("this", "that"), start=1):
        page.get_by_label(f"Option {k}", exact=True).fill(option)
    press(page, "Add to the activity")
    expect(page.get_by_text("Select the right option")).to_be_visible()
    page.get_by_label("Option 1 is the right one").check()
    press(page, "Add to the activity")
    press(other, "Add to the activity")
    page.bring_to_front()
    expect(rows).to_have_text(["Which?", "Draw it"])
    press(page, "Add to the exercise set")

    go(page, "/teach?part=questions")
    write(page, "Half a ques", "line")
    text, edit = (
        page.get_by_label("Your question about this scene"),
        page.get_by_role("button", name="Edit", exact=True),
    )
    # With no listener, each request to confirm is declined.
    edit.first.click()
    press(page, "New activity")
    expect(text).to_have_value("Half a ques")
    page.on("dialog", lambda dialog: dialog.accept())
    edit.first.click()
    page.get_by_label("Option 2 is the right one").check()
    text.fill("Which one?")
    press(page, "Update question 1")
    press(page, "New activity")
    reload(page)
    expect(rows).to_have_count(0)
    press(page, "Bring back what was here before")
    press(page, "Bring back what I had typed")
    expect(text).to_have_value("Half a ques")
    press(page, "Add to the exercise set")
    expect(rows).to_have_text(["Which one?", "Draw it"])

    page.get_by_label("Points for problem 7").select_text()
    page.keyboard.type("150")
    press(page, "Graded")
    expect(page.get_by_text("up to 100. Until then, this problem is worth 1.")).to_be_visible()
    corrected = json.loads(Path(save(page, "Save the teacher’s file").path()).read_bytes())["paper"]["items"][
        6
    ]
    assert (corrected["points"], corrected["key"]["option"]) == (1, 1)
