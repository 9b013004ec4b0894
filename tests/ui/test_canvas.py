import math

import numpy as np
import pytest

from svm_core import solve
from svm_core.experiments.plateau import plateau
from svm_ui.canvas.board import Board
from svm_ui.scene import Scene, links, preset_scene
from tests.server.asking import ask

LECTURE = preset_scene("lecture")
XOR = ((1, 1, 1), (-1, -1, 1), (1, -1, -1), (-1, 1, -1))


def answer(scene, **more):
    return ask("scene", scene=scene, **more)["answer"]


@pytest.mark.parametrize(
    ("scene", "status"),
    [
        (Scene(), "empty"),
        (Scene(XOR[:2]), "one_class"),
        (Scene(((0, 0, 1), (1, 1, 3))), "many_classes"),
        (Scene(XOR), "not_separable"),
        (Scene(XOR, "rbf"), "solved"),
        (
            Scene(((1, 0, -1), (2, 0, -1), (3, 1, 1), (4, 1, 1), (0.5, 0, 1)), "sigmoid", kappa=0.5),
            "unbounded",
        ),
    ],
)
def test_every_state_is_an_answer(scene, status):
    assert answer(scene)["status"] == status


def test_the_lectures_answer_is_exact():
    exact = answer(LECTURE)["exact"]
    assert (exact["margin"], exact["w"], exact["b"]) == ("3/√2", ["−2/3", "2/3"], "1/3")
    assert exact["alpha"] == ["2/9", "2/9", "0", "4/9"]


@pytest.mark.parametrize(("C", "least"), [(math.inf, 1 / 3), (5, 1 / 3), (0.4, 1 / 3), (0.25, None)])
def test_the_lectures_solution_stops_changing_at_one_third(C, least):
    assert plateau(solve(LECTURE.X, LECTURE.y, C=C)) == pytest.approx(least)


def test_two_points_stop_changing_at_their_alpha():
    # α = 2/d² for two points a distance d apart.
    assert plateau(solve([[0, 0], [3, 4]], [-1, 1], C=1)) == pytest.approx(2 / 25)


@pytest.mark.parametrize(("n", "route"), [(100, "cvxpy"), (120, "warm")])
def test_only_large_scenes_start_warm_and_the_answer_is_the_same(n, route):
    scene = preset_scene("moons", n)
    start = [(*point[:2], alpha) for point, alpha in zip(scene.points, answer(scene)["alpha"], strict=True)]
    moved = scene.but(points=(*scene.points[1:], (0.0, 0.0, 1)))
    found = answer(moved, starts={"": start})
    assert found["route"] == route
    np.testing.assert_allclose(
        found["alpha"], solve(moved.X, moved.y, moved.kernel_function, moved.cost).alpha, atol=1e-9
    )


def test_a_change_of_layers_is_not_solved_again():
    assert Board(LECTURE).outcome is Board(LECTURE.but(layers=(), gamma=5.0)).outcome


def test_a_lessons_warm_answer_is_not_passed_off_as_cvxpys():
    scene = preset_scene("moons", 30, seed=5)
    assert ask("step", lesson="kernels", part="compare", scene=scene)["answer"]["route"] == "warm"
    assert answer(scene)["route"] == "cvxpy"


def test_a_teachers_link_carries_the_task():
    task = LECTURE.but(note="Go", hidden=("solution",), locked=("C",))
    reply = ask("link", base="https://example.org/svm/", scene=task, lang="pt", projector=True)
    address, _, link = reply["url"].partition("&s=")
    assert address == "https://example.org/svm/?lang=pt&projector=true"
    assert links.decode(link) == task
    assert reply["qr"].startswith("data:image/png")


def test_a_large_scene_gets_a_link_and_no_qr_code():
    reply = ask("link", base="https://example.org/", scene=preset_scene("moons", 500), lang="en")
    assert reply["qr"] is None
    assert links.decode(reply["url"].partition("&s=")[2]) == preset_scene("moons", 500)


def test_a_question_without_an_answer_gets_its_reason():
    assert ask("preset", name="iris") == {"error": "refused"}
    assert ask("points", text="1 2\n1 two", label=1) == {"error": "number", "line": 2, "text": "1 two"}
    assert ask("program", scene=Scene(), lang="en", form="script") == {"error": "one_class"}
