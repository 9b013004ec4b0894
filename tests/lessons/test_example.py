"""The worked example, done as a student does it. tests/exercises/test_worked.py has the stages' words."""

from dataclasses import replace

import pytest

from svm_ui.course.slides import on_slide
from svm_ui.lessons.example.lesson import LESSON
from svm_ui.lessons.example.problem import LECTURE, as_exercise
from svm_ui.scene import Scene, preset_scene
from svm_ui.view import Add, Boundary, Drag, Form, Label, Press, Pull, Type
from tests.exercises.test_worked import plain
from tests.lessons.student import Student
from tests.server.asking import ask

RIGHT = Type([["-2/3", "0,67", "1/3"], ["3/√2"], ["0"]])


def verdicts(student):
    return next(block for block in student.view.blocks() if isinstance(block, Form)).verdicts


def working(student):
    return plain(student.screen.key[0].text)


def test_mistakes_are_named():
    student = Student("example.exercise", "pt").does(Type([["-1", "1", "0,5"], ["1,06"], []]))
    line, margin, side = verdicts(student)
    assert ("escala errada" in line.message, "largura total" in margin.message) == (True, True)
    assert (side.status, student.reached) == ("blank", set())


@pytest.mark.parametrize("stop", ["example.exercise", "example.margin"])
@pytest.mark.parametrize(
    ("M", "named"),
    [
        *((M, "two nearest points") for M in ("√5", "2.24", "2,236", "2.23")),
        ("2.25", "square root"),
        ("3", "vertically"),
    ],
)
def test_a_slanted_gap_is_not_the_margin(stop, M, named):
    student = Student(stop).does(Type([[M]] if stop == "example.margin" else [[], [M], []]))
    assert [named in verdict.message for verdict in verdicts(student) if verdict.status == "wrong"] == [True]


# The lecture's own figures, and what each stage must not tell before they are typed.
LINES = {
    "lines": ([["-2"]], "x₁ − 2"),
    "halfway": ([["-0,5"]], "− 1/2"),
    "scale": ([["2/3"], ["-2/3", "2/3", "1/3"]], "2/3"),
    "check": ([["-1"], ["1"]], "y·f = 1"),
    "margin": ([["2,12"]], "3/√2"),
    "new": ([["1/3"], ["0"]], "f = 1/3"),
    "dual": ([["2/9", "4/9"]], "4/9"),
}


def said(student):
    labels = [mark.text for mark in student.screen.marks if isinstance(mark, Label)]
    return plain(" ".join([student.screen.key[0].text, student.screen.key[1].hint or "", *labels]))


@pytest.mark.parametrize("stage", LINES)
def test_a_stage_asks_for_its_line_and_only_then_tells_it(stage):
    student, (answers, secret) = Student(f"example.{stage}"), LINES[stage]
    assert on_slide(student.step, student.view, "question").key == [student.view.key[0]]
    assert secret not in said(student)
    student.does(Type([["77"] * len(line) for line in answers]))
    assert (student.reached, secret in said(student)) == (set(), False)
    assert (student.does(Type(answers)).line, secret in said(student)) == ("done", True)


def test_the_help_fades_from_the_page_into_the_hint():
    assert [Student(f"example.{stage}").view.key[1].hint is None for stage in LINES] == [True] * 2 + [
        False
    ] * 5
    assert "0 = 2 + c" in working(Student("example.lines"))
    assert "c = (1 − 2)/2" in working(Student("example.halfway"))


@pytest.mark.parametrize("step", LESSON.steps, ids=lambda step: step.name)
def test_show_me_solves_the_points_on_screen_or_else_the_lectures(step):
    own, mixed = (LECTURE.but(points=(*LECTURE.points, point)) for point in ((2, 1, -1), (4, 0, 1)))
    for scene, solved in ((own, own), (mixed, LECTURE)):
        last = ask("step.show", lesson="example", part=step.name, scene=scene)["poses"][-1]
        assert ([*map(tuple, last["scene"]["points"])], last["reached"]) == ([*solved.points], ["answer"])


@pytest.mark.parametrize("move", [Drag(2, (2, 1)), Add((0, 4), 1), Pull(LECTURE.probe, (2, 2.5))])
def test_a_verdict_is_for_the_points_that_were_checked(move):
    student = Student("example.exercise").does(RIGHT)
    assert student.line == "done"
    assert (student.does(move).line, verdicts(student)) == ("answer", [])
    assert student.undoes().line == "done"


def test_moving_the_points_to_fit_a_wrong_answer_earns_nothing():
    student = Student("example.exercise").does(Drag(2, (2, 1)), RIGHT, Drag(2, (2, 0)))
    assert student.reached == set()


@pytest.mark.parametrize(
    "note", [{"right": "undefined", "hinted": True}, {"checked": 3}, {"checked": [[None]]}]
)
def test_an_older_or_damaged_note_has_no_verdict(note):
    student = Student("example.exercise")
    student.state = replace(student.state, note=note)
    assert (verdicts(student), student.view.note) == ([], None)


def test_the_solution_follows_the_points():
    # Now (2, 1) is √2 away from the line through (1, 2) and (2, 3).
    student = Student("example.margin", "pt").does(Drag(2, (2, 1)), Type([["√2"]]))
    assert "= √2 ≈ 1,414" in working(student)
    assert [mark.text for mark in student.screen.marks if isinstance(mark, Label)] == ["M = √2"]
    assert "Nenhuma reta separa estes pontos" in working(student.does(Add((4, 0), 1)))
    assert student.does(Press("lecture")).state.scene == LECTURE


def test_the_exercise_never_draws_the_boundary_and_says_when_it_cannot_be_done():
    student = Student("example.exercise")
    assert Boundary() not in student.view.marks
    assert (student.does(Add((4, 0), 1)).line, Boundary() in student.view.marks) == ("blocked", False)
    assert student.does(Press("not_separable")).state.svm


def test_a_linked_scene_is_cut_down_and_rounded_until_it_can_be_solved_by_hand():
    far = tuple((x1, x2 - 5.5, -1) for x1, x2, y in preset_scene("blobs", 30).points if y > 0 and x2 < 2.5)
    scene = as_exercise(Scene(((0.013, 2.047, 1), (0.031, -0.029, -1), (3.007, 4.011, 1), *far)))
    student = Student("example.scale", scene=scene).does(Press("too_big"), Press("untidy"))
    student.does(*student.step.show)
    assert "w = (0, 1) and b = −1" in working(student)


@pytest.mark.parametrize("step", LESSON.steps, ids=lambda step: step.name)
def test_the_playgrounds_points_come_without_its_kernel(step):
    student, theirs = Student(f"example.{step.name}"), preset_scene("moons", 6)
    with pytest.raises(ValueError, match="no such option"):
        student.does(Press("playground"))
    student.state = replace(student.state, playground=theirs)
    assert student.does(Press("playground")).state.scene == as_exercise(theirs)
