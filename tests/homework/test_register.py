"""The way to the register: handing in, points given by hand, and the column of grades."""

import pytest

from svm_ui.scene import Scene
from tests.homework.papers import BASE, draft, gradebook, links, own, receipt
from tests.server.asking import ask

CHOICE = own("choice", options=["a", "b"], option=1)
OPEN = own("open", Scene(), explanation="The model solution.", points=3)
MADE = draft(CHOICE, OPEN, graded=True)
CODE, RELEASE = links(MADE)


def sent(student, option, words):
    return receipt(CODE, student, [[[option]], [[words]]], name="")


def grades(book):
    return {one["student"]: one["grade"] for one in book["students"]}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://forms.gle/abc?x=1", "https://forms.gle/abc?x=1"),
        (" moodle.ufpe.br/mod/assign/view.php?id=7 ", "https://moodle.ufpe.br/mod/assign/view.php?id=7"),
        ("", ""),
    ],
)
def test_a_set_carries_its_address_and_deadline_and_is_still_the_same_set(typed, address):
    code, _ = links(draft(CHOICE, OPEN, graded=True, handIn=typed, deadline="15/03"))
    view = ask("exercises.set", code=code, student="1")
    assert (view["handIn"], view["deadline"]) == (address, "15/03")
    assert view["id"] == ask("exercises.set", code=CODE, student="1")["id"]


@pytest.mark.parametrize(
    "typed",
    [
        "http://a.br",
        "javascript:alert(1)",
        "https://forms.gle@a.br/",
        "https://a.br/b c",
        "no",
        "https://a.br/" + "x" * 488,
    ],
)
def test_any_other_address_is_refused(typed):
    made = draft(CHOICE, graded=True, handIn=typed)
    assert ask("homework.link", draft=made, base=BASE, lang="en") == {"error": "hand_in"}


def test_the_students_link_has_no_model_solution():
    (_, problem) = ask("exercises.set", code=CODE, student="1")["problems"]
    assert "model solution" not in str(ask("exercises.problem", code=problem["code"], lang="en"))


def test_an_open_answer_holds_the_grade_back_until_it_has_its_points():
    files = {"a": sent("1", "1", "Because <b>.\nSo."), "b": sent("2", "1", " ")}
    book = gradebook(MADE, files)
    (essay,) = book["essays"]
    assert (grades(book), book["mean"], essay["text"]) == ({"1": None, "2": 2.5}, 2.5, "Because <b>.\nSo.")
    assert "1,,1,,,An open answer has no points yet." in book["csv"]
    # (1 + 1.5)/4 is 6.25 out of 10.
    for typed, grade in {
        "1,5": 6.25,
        "3/2": 6.25,
        "0": 2.5,
        "3": 10,
        "3.5": None,
        "-1": None,
        "x": None,
    }.items():
        book = gradebook(MADE, files, given={essay["id"]: typed})
        assert (grades(book)["1"], book["essays"][0]["faulty"]) == (grade, grade is None)


def test_points_outlast_a_second_receipt_only_if_the_answer_does():
    (essay,) = gradebook(MADE, {"a": sent("1", "0", "First.")})["essays"]
    for words, grade in (("First.", 10), ("Second.", None)):
        assert grades(gradebook(MADE, {"a": sent("1", "1", words)}, given={essay["id"]: "3"})) == {"1": grade}


def test_a_student_is_told_the_range_that_an_open_answer_leaves():
    result = ask("homework.result", code=RELEASE, pasted=sent("1", "1", "<b>"), lang="en")
    assert (result["grade"], result["best"], result["problems"][1]["points"]) == (2.5, 10, None)
    assert result["problems"][1]["lines"][0]["said"] == "&lt;b&gt;"


@pytest.mark.parametrize(
    ("roll", "rows"),
    [
        ("30 Zé\n10 Ana\n20 Bia", ["2,5", "", "0"]),
        ("Matrícula\tNome\n10\tAna\n030\tZé\n40\tRui\nTotal\t3", ["", "2,5", ""]),
        # A row with nobody, or with somebody again, keeps those under it in their places.
        ('Matrícula\tNome\n20\t"Bia\nLima"\n\t\n30\tZé\n20\t', ["0", "", "2,5", "0"]),
    ],
)
def test_the_column_has_a_line_for_each_row_of_the_roll(roll, rows):
    files = {
        student: sent(student, option, "") for student, option in (("20", "0"), ("30", "1"), ("99", "1"))
    }
    assert gradebook(MADE, files, roll, lang="pt")["column"]["text"] == "".join(f"{row}\n" for row in rows)


def test_the_column_says_why_a_line_is_blank():
    files = {"a": sent("1", "1", "Words."), "b": sent("9", "1", "")}
    said = gradebook(MADE, files, "1 Ana\n2 Bia\n3 Caio")["column"]["said"]
    for part in ("3, from Ana to Caio", "your eye: 1", "a receipt: 2", "on the roll: 1"):
        assert part in said
    assert "no student" not in said
    assert "no student: 2" in gradebook(MADE, files, "1 Ana\n\n2 Bia\n\n3 Caio")["column"]["said"]
    assert gradebook(MADE, files)["column"] is None


def test_a_students_marks_are_kept_under_their_own_problems():
    result = ask("homework.result", code=RELEASE, pasted=sent("77", "1", ""), lang="en")
    theirs = ask("exercises.set", code=RELEASE, student="77")["problems"]
    assert [one["key"] for one in result["problems"]] == [one["key"] for one in theirs]
