"""How an SVM is trained: the numbers on screen, against algebra and the certified solution."""

import math
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from svm_core.experiments.ascent import Pair, Weights, climb
from svm_core.experiments.descent import descend
from svm_ui.canvas.board import Board
from svm_ui.lessons.training.by_hand import PAIRS
from svm_ui.lessons.training.running import ETAS
from svm_ui.scene import preset_scene
from svm_ui.view import Add, Drag, Press, Slide
from tests.lessons.student import Student
from tests.server.asking import ask

PLAY = Slide("steps", None)


def pick(i, j):
    """As the student numbers them."""
    return Press(f"pair={PAIRS.index((i - 1, j - 1))}")


def to_the_top(student):
    slider = student.view.controls[1]
    return student.does(Slide(slider.name, slider.detent))


def tiles(student):
    return [getattr(value, "value", value) for value in student.tiles.values()]


@pytest.mark.parametrize("shape", ["overlap", "moons", "xor"])
@pytest.mark.parametrize("C", [0.1, 10.0])
def test_smo_only_climbs_and_ends_at_the_certified_dual_with_no_violations(shape, C):
    scene = preset_scene(shape, 40, seed=3).but(C=C)
    K, svm = scene.kernel_function(scene.X, scene.X), Board(scene).svm
    run, beta = climb(K, scene.y, C, 2000), svm.alpha * svm.y
    assert min(np.diff(run.duals)) > 0
    assert run.duals[-1] == pytest.approx(svm.alpha.sum() - beta @ K @ beta / 2, rel=1e-4)
    assert [np.count_nonzero(run.after(k).violations) for k in (0, len(run.steps))] == [40, 0]


@pytest.mark.parametrize(("i", "j"), [*permutations(range(4), 2)])
def test_a_pairs_span_stays_feasible_and_its_top_is_the_best_on_it(i, j):
    scene = preset_scene("lecture")
    pair = Pair(Weights(scene.X @ scene.X.T, scene.y, 0.5, np.array([0.1, 0.4, 0.3, 0.2])), i, j)
    along = np.linspace(*pair.span, 501)
    every = np.array([pair.moved(a).alpha for a in along])
    D = every.sum(axis=1) - ((every * scene.y @ scene.X) ** 2).sum(axis=1) / 2
    assert every @ scene.y == pytest.approx(0)
    assert all({0, 0.5} & {*end[[i, j]]} for end in every[[0, -1]])
    assert pair.dual(along) == pytest.approx(D)
    assert pair.moved(pair.top).dual == pytest.approx(D.max(), abs=1e-5)


def test_a_long_descent_reaches_the_certified_line():
    scene = preset_scene("overlap", 40, seed=3)
    (w, b), svm = descend(scene.X, scene.y, 1, 0.1, 50_000)[-1], Board(scene).svm
    assert [*w, b] == pytest.approx([*svm.w, svm.b], abs=0.01)


def test_a_pairs_weights_move_together():
    student = Student("training.pair")
    assert (student.line, student.does(pick(3, 4)).line, student.reached) == ("pick", "stuck", set())
    assert student.does(pick(1, 4)).line == "top"
    chart, table = to_the_top(student).screen.key
    # ‖x₁ − x₄‖² = 5, so the top is at α = 2/5, where w = (−0.8, 0.4) and D = 0.4.
    assert [row[1] for row in table.rows] == ["0.4", "0", "0", "0.4"]
    assert chart.series[-1].y == pytest.approx([0.4])
    # wᵀx is −0.4 at x₂ and −1.6 at x₃, so whatever b is, one of them is in the street with no weight.
    assert ["too low" in row[3] for row in table.rows[1:3]] == [True, True]
    assert student.line == "best"


def test_changing_to_a_pair_that_is_at_its_top_is_not_sliding_there():
    student = Student("training.pair")
    scene = student.step.start
    student = Student("training.pair", scene=scene.but(values={**scene.values, "a0": 0.4, "a3": 0.4}))
    assert (student.does(pick(1, 4)).reached, student.line) == ({"pick"}, "topped")


def test_a_stuck_pair_of_opposite_classes_is_told_why():
    student = Student("training.pair").does(pick(1, 4), Slide("a0", 1))
    assert student.does(pick(1, 3)).line == "stuck_opposite"


def test_even_the_last_moves_take_a_good_part_of_the_slider_and_its_stops_hold_still():
    student = Student("training.pair")
    for pair in ((1, 4), (2, 3), (1, 2), (1, 4)):
        slider = student.does(pick(*pair)).view.controls[1]
        assert abs(slider.detent - student.state[slider.name]) > 0.15 * np.ptp(slider.stops)
        for stop in slider.stops:
            moved = student.does(Slide(slider.name, stop)).view.controls[1]
            assert (moved.stops, moved.sets) == (slider.stops, slider.sets)
        to_the_top(student)
    assert student.line == "done"


def test_smo_reaches_the_optimum_and_follows_the_points():
    student = Student("training.smo").does(PLAY)
    _, violations, D, best = tiles(student)
    assert (violations, D) == (0, pytest.approx(best, rel=1e-4))
    assert tiles(student.does(Slide("steps", 0)))[:3] == [0, 30, 0]
    assert tiles(student.does(Add((-2, -3))))[1] == 31
    assert tiles(student)[3] != best
    assert tiles(student.does(Slide("steps", 1), Press("another")))[:3] == [0, 30, 0]


def test_playing_is_not_stepping_by_hand_and_a_drag_is_not_playing():
    student = Student("training.smo").does(PLAY)
    assert (student.reached, student.line) == ({"end"}, "rewind")
    student = Student("training.smo").does(Slide("steps", 20), Slide("C", 0.001), Drag(0, (0, 0)))
    assert (student.reached, student.line) == (set(), "rewind")


def test_smo_runs_on_the_playgrounds_scene():
    student = Student("training.smo")
    student.state = replace(student.state, playground=preset_scene("lecture"))
    assert tiles(student.does(Press("borrow"), PLAY))[2:] == pytest.approx([4 / 9] * 2, abs=0.01)


def test_an_endless_run_follows_the_first_answer_and_says_what_to_change():
    student = Student("training.smo").does(Press("xor"), Press("kernel=linear"), Slide("C", None), PLAY)
    assert (student.line, tiles(student)[0]) == ("endless", 2000)
    scene = student.state.scene.but(points=student.state.scene.points[1:])
    assert ask("step", lesson="training", part="smo", scene=scene)["extra"]["partial"]


def test_the_sigmoids_peak_is_not_called_the_optimum():
    student = Student("training.smo").does(Press("kernel=sigmoid"), PLAY)
    assert [*student.tiles][-1] == "local"
    assert "several peaks" in student.screen.task.lines["done"]


def test_one_subgradient_step():
    student = Student("training.subgradient")
    assert student.does(Press("p0")).line == "idle"
    direction, update, chart = student.does(Press("p0"), *student.step.show).view.key
    # g = (0, 1) + (2, 0) + (3, 1) and η = 0.2, so f = −x₁ + 0.6x₂ − 0.9, and only the +1 points pay.
    assert [*direction.parts[0].values["g"], direction.parts[1].values["g"]] == [5, 2, 2]
    assert [*update.parts[0].values["new"], update.parts[1].values["b"]] == pytest.approx([-1, 0.6, -0.9])
    assert chart.caption.values["P"] == pytest.approx(1.36 / 2 + 1.7 + 2.1)


def test_a_step_too_long_undoes_the_descents_closing_words():
    student = Student("training.descent")
    assert student.does(*student.step.show).line == "done"
    assert student.does(Slide("eta", 10)).line == "close"


def test_the_descents_axis_has_a_few_marks_far_apart():
    for eta in ETAS:
        axis = Student("training.descent").does(Slide("eta", eta)).view.key[1].y
        assert 2 <= len(axis.ticks) <= 4
        assert min(np.diff(np.log(axis.ticks))) > 0.18 * math.log(axis.range[1] / axis.range[0])


def test_the_task_names_the_choice_that_is_wrong_after_finishing():
    student = Student("training.choose")
    assert student.does(*student.step.show, Press("case=0"), Press("small=1")).line == "small"
    assert student.does(Press("case=2")).line == "open"
    assert "Patients" in student.screen.task.lines["open"]


def test_the_gram_matrix_of_the_emails():
    chart = Student("training.choose").does(Press("case=1")).screen.figure[0]
    assert (chart.series[0].texts, chart.series[0].colours) == (["240 MB", "720 GB"], ["accent", "bad"])
