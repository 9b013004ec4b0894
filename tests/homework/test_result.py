"""What a student sees of their own receipt once the solutions are released."""

import textwrap

import pytest

from svm_ui.exercises.posed import pose_code
from tests.homework.papers import draft, generated, gradebook, links, own, problems_of, receipt, right_answers
from tests.server.asking import ask

CHOICE = own("choice", options=["no", "yes"], option=1)
SET = draft(generated("solve", points=2), generated("overfit"), CHOICE, graded=True)
CODE, RELEASE = links(SET)
SOLVE, OVERFIT, _ = problems_of(RELEASE, "12")
TASK = pose_code(OVERFIT).problem.task
MOVES = {"points": TASK.start.points, "cost": TASK.model.C, "gamma": TASK.model.gamma}
LINE, _, SIDE = right_answers(SOLVE)
RECEIPT = receipt(CODE, "12", [[LINE, ["<i>"], SIDE], MOVES, [["0"]]])


def result(pasted, code=RELEASE):
    return ask("homework.result", code=code, pasted=pasted, lang="en")


def test_the_marks_and_the_grade_are_the_teachers():
    seen = result("Here it is:\n> " + "\n> ".join(textwrap.wrap(RECEIPT, 60)) + "\nThanks")
    statuses = [[line["status"] for line in problem["lines"]] for problem in seen["problems"]]
    assert statuses == [["right", "unread", "right"], ["right"], ["wrong"]]
    # Two thirds of 2 points, and the task, out of 4.
    points = [problem["points"] for problem in seen["problems"]]
    assert (points, seen["points"], seen["worth"], seen["grade"]) == ([1.33, 1, 0], 2.33, 4, 5.83)
    (row,) = gradebook(SET, {"a.txt": RECEIPT})["students"]
    assert (row["scores"], row["grade"]) == (points, seen["grade"])
    assert (seen["receipt"], seen["student"], seen["name"]) == (RECEIPT, "12", "Ana")
    assert "&lt;i&gt;" in seen["problems"][0]["lines"][1]["said"]


def test_another_device_gets_the_work_back_with_a_slider_tasks_points():
    solve, overfit, _ = (problem["work"] for problem in result(RECEIPT)["problems"])
    assert solve == [LINE, ["<i>"], SIDE]
    assert [*map(tuple, overfit["points"])] == [*TASK.start.points]


def test_nothing_is_told_before_the_release_even_of_a_set_of_tasks():
    sealed, _ = links(draft(generated("widen"), graded=True))
    ungraded, _ = links(draft(generated("widen")))
    assert result(RECEIPT, CODE) == {"error": "sealed"}
    for code in (sealed, ungraded):
        assert result(receipt(sealed, "12", [[]]), code) == {"error": "sealed"}


OTHER = receipt(links(draft(generated("solve"), graded=True))[0], "12", [[]])


@pytest.mark.parametrize(
    ("pasted", "error"),
    [("12", "receipt_none"), (RECEIPT[:-9], "receipt_damaged"), (OTHER, "receipt_other_set")],
)
def test_what_is_wrong_with_a_paste_is_named(pasted, error):
    assert result(pasted) == {"error": error}


def test_of_several_receipts_the_last_of_this_set_counts():
    blank = receipt(CODE, "12", [[], [], []])
    assert result(f"{RECEIPT} {blank} {OTHER}")["grade"] == 0
