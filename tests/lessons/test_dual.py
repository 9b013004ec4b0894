"""The lesson on the dual, against the lecture's example: w = (−2/3, 2/3), b = 1/3, α = (2/9, 2/9, 0, 4/9)."""

import re
from dataclasses import replace

import pytest

from svm_ui.lessons.dual.lesson import CROWD
from svm_ui.view import Add, Arrow, Drag, Erase, Pick, Press, Slide
from tests.lessons.student import Student
from tests.server.asking import ask


def column(student, k):
    (table,) = (block for block in student.view.blocks() if hasattr(block, "heads"))
    return [student.lesson.writer(student.step)(row[k], "plain") for row in table.rows]


def said(student):
    """The formulas and notes beside the plot."""
    write = student.lesson.writer(student.step)
    texts = [getattr(b, "parts", [getattr(b, "text", "")]) for b in student.view.blocks()]
    return re.sub(" +", " ", " ".join(write(part, "plain") for parts in texts for part in parts))


@pytest.mark.parametrize(
    ("w", "tiles", "line"),
    [
        (0.3, {"charge": 0.35, "total": 0.395}, "small"),
        (0.5, {"charge": 0.25, "total": 0.375}, "done"),
        (1.4, {"reward": -0.2, "total": 0.78}, "large"),
    ],
)
def test_the_fine_turns_into_a_reward_past_the_limit(w, tiles, line):
    student = Student("dual.fine").does(Slide("w", w))
    assert {name: student.tiles[name] for name in tiles} == pytest.approx(tiles)
    assert student.line == line


def test_the_right_price_gives_the_svm_and_is_the_sum_of_its_two_multipliers():
    student = Student("dual.multiplier")
    assert [student.does(Slide("alpha", alpha)).line for alpha in (0.9, 1.1, 1)] == ["cheap", "dear", "done"]
    svm = student.state.svm
    assert [student.tiles["width"], *svm.alpha] == pytest.approx([svm.margin, 0.5, 0.5])


def test_the_recipe_follows_the_multiplier():
    student = Student("dual.lagrange").does(Slide("alpha", -1))
    assert ("✗ α ≥ 0" in said(student), student.line) == (True, "negative")
    assert "w − α = 0, w = 1" in said(student.does(Slide("alpha", 1)))
    assert student.does(Press("c=-1")).reached == {"bind"}
    assert "✗ α(w +1) = 0" in said(student)


def test_the_idle_constraint_comes_second():
    student = Student("dual.lagrange").does(Press("c=-1"))
    assert (student.reached, student.line) == (set(), "back")


def test_the_arrows_add_up_to_w():
    student = Student("dual.sum").does(Slide("added", 0.333333333))
    assert "sum so far ≈ (0.222, 0.444)" in said(student)
    assert [bar.value for bar in student.screen.details[1].bars] == ["= 0.4444"] * 2
    assert "3 times as long" in student.screen.legend[1].text
    assert not student.reached
    w, *arrows = (mark for mark in student.does(Slide("added", 1)).view.marks if isinstance(mark, Arrow))
    assert len(arrows) == 3
    assert list(arrows[-1].end) == pytest.approx([-2, 2]) == list(w.end)


def test_the_dual_touches_the_primal_at_s_equal_to_1():
    student = Student("dual.gap")
    assert student.does(Slide("s", 0.95)).line == "short"
    assert student.does(Slide("s", 1.5)).line == "past"
    assert "≈ 1.333 − 1 ≈ 0.3333" in said(student)
    assert "= 8/9 − 4/9 = 4/9" in said(student.does(Slide("s", 1)))
    assert column(student, 1) == column(student, 2) == ["0.444444", "(−0.6667, 0.6667)", "0.3333"]


def test_a_drag_is_answered_before_cvxpy_solves_the_primal():
    scene = Student("dual.gap").step.start.but(points=((0, 3.01, 1), (3, 1, -1)))
    assert ask("step", lesson="dual", part="gap", scene=scene)["extra"]["partial"]


def test_other_weights_give_the_same_w():
    student = Student("dual.ties")
    assert column(student, 2) == ["2/9 + t", "2/9 − t", "t", "4/9 − t"]
    assert column(student.does(Slide("along", 1)), 3) == ["4/9", "0", "2/9", "2/9"]
    w, objective = student.tiles.values()
    assert [*w, objective] == pytest.approx([-2 / 3, 2 / 3, 4 / 9])


def test_unique_weights_lead_back_to_the_example():
    student = Student("dual.ties").does(Drag(0, (0, 3)))
    assert ("α is unique" in said(student), student.line) == (True, "untied")
    assert student.does(Press("lecture"), Slide("along", 1)).line == "done"


def test_another_corner_waits_for_the_slide():
    student = Student("dual.ties").does(Add((0, 1), 1))
    with pytest.raises(ValueError, match="disabled"):
        student.does(Press("another"))
    first = column(student.does(Slide("along", 1)), 3)
    assert column(student.does(Press("another")), 3) != first


def test_a_point_off_the_street_loses_its_weight():
    student = Student("dual.complementarity")
    assert "Point 3 has both zeros" in said(student)
    # Without (1, 2) the nearest points are (2, 3) and (3, 1), at a distance of √5: α = 2/5.
    student.does(Drag(0, (0, 3)))
    assert (column(student, 2), column(student, 3)) == (["0", "2/5", "0", "2/5"], ["4/5", "0", "2/5", "0"])
    assert (student.line, student.undoes().line) == ("done", "release")


@pytest.mark.parametrize(
    ("move", "hint"),
    [
        (Drag(0, (1.5, 1.5)), "inwards"),
        (Drag(2, (3, -1)), "unringed"),
        (Drag(3, (3.5, 1.5)), "still"),
        (Drag(3, (1.5, 2.5)), "unsolved"),
    ],
)
def test_a_drag_that_releases_nothing_is_told_why(move, hint):
    student = Student("dual.complementarity").does(move)
    assert (student.reached, student.line) == (set(), hint)


def test_only_support_vectors_are_needed():
    student = Student("dual.sparsity").does(Press("remove"))
    _, before, _, after, _ = student.screen.key
    assert (len(student.state.scene.points), before, student.reached) == (3, after, {"prune"})
    assert "f is unchanged" in said(student)
    assert "f has changed" in said(student.does(Erase(0)))
    assert student.line == "done"
    assert student.does(Press("restore")).state.scene.points == CROWD
    assert student.line == "erase"


def test_erasing_a_ringed_point_first_is_no_dead_end():
    student = Student("dual.sparsity").does(Erase(CROWD.index((0.5, 1.5, 1))))
    assert student.line == student.does(Press("remove")).line == "early"
    assert student.does(Press("restore"), Press("remove")).reached == {"prune", "erase"}


def test_a_support_vector_that_others_stand_in_for_earns_nothing():
    student = Student("dual.sparsity").does(Press("lecture"), Erase(1))
    assert (student.reached, student.line) == (set(), "early")
    student = Student("dual.sparsity").does(Press("remove"), Press("lecture"), Erase(1))
    assert (student.reached, student.line) == ({"prune"}, "spared")


def test_points_placed_by_hand_are_put_back_too():
    student = Student("dual.sparsity").does(Add((-1, 3), 1), Erase(0), Pick(0), Erase(0), Press("remove"))
    assert student.does(Press("restore")).state.scene.points == (*CROWD, (-1, 3, 1))


@pytest.mark.parametrize(
    ("note", "n"),
    [
        # Earlier versions kept the browser's whole SVM.
        (
            {"scene": {"points": [[-1, 3, 1], *map(list, CROWD)], "C": None}, "alpha": {"0": 0}, "wNorm": 1},
            15,
        ),
        ({"scene": {"points": [["a"]]}}, 14),
        ({"scene": 3}, 14),
    ],
)
def test_a_stored_note_brings_back_its_points(note, n):
    student = Student("dual.sparsity", scene=Student("dual.sparsity").does(Press("remove")).state.scene)
    student.state = replace(student.state, note=note)
    assert f"With all {n} points" in said(student)
    assert len(student.does(Press("restore")).state.scene.points) == n
