"""The worked example, done as a student does it. tests/exercises/test_worked.py has the stages' words."""

from dataclasses import replace

import pytest

from svm_ui.lessons.example.lesson import LESSON
from svm_ui.lessons.example.problem import LECTURE, as_exercise
from svm_ui.scene import Scene, preset_scene
from svm_ui.view import Add, Boundary, Drag, Form, Label, Press, Pull, Type
from tests.exercises.test_worked import plain
from tests.lessons.student import Student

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
    student = Student("example.margin", "pt").does(Drag(2, (2, 1)))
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
    assert "w = (0, 1) and b = −1" in working(student)


@pytest.mark.parametrize("step", LESSON.steps, ids=lambda step: step.name)
def test_the_playgrounds_points_come_without_its_kernel(step):
    student, theirs = Student(f"example.{step.name}"), preset_scene("moons", 6)
    with pytest.raises(ValueError, match="disabled"):
        student.does(Press("playground"))
    student.state = replace(student.state, playground=theirs)
    assert student.does(Press("playground")).state.scene == as_exercise(theirs)
