"""The worked example's steps, against the lecture's table and against algebra."""

import html
import re
from fractions import Fraction as F

import numpy as np
import pytest

from svm_core.exercises.notation import dot
from svm_core.exercises.worked import steps, work_out
from svm_ui.canvas.board import Board
from svm_ui.lessons.example.lesson import LESSON
from svm_ui.lessons.example.problem import LECTURE, as_exercise
from svm_ui.scene import Scene, as_points, preset_scene
from tests.lessons.student import Student


def plain(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup.replace("</div>", " "))).replace("\u2060", "")


def bodies(scene, lang="en"):
    students = {
        step.name: Student(f"example.{step.name}", lang, as_exercise(scene)) for step in LESSON.steps[1:]
    }
    return {name: plain(one.does(*one.step.show).screen.key[0].text) for name, one in students.items()}


def test_the_lecture_gets_the_steps_of_the_slides():
    expected = {
        "lines": ["two parallel lines", "x₂ = x₁ + 1", "x₂ = x₁ − 2"],
        "halfway": ["x₂ = x₁ − 1/2", "w = k·(−1, 1)", "b = 1/2k"],
        "scale": ["f(1, 2) =", "k = 2/3", "w = (−2/3, 2/3)", "b = 1/3"],
        "check": ["(1, 2)+111", "(2, 3)+111", "(2, 0)−1−11", "(3, 1)−1−11"],
        "margin": ["‖w‖ = 2√2/3", "3/√2 ≈ 2.121"],
        "new": ["f(2, 2) =", "= 1/3 ", "+1"],
        "dual": ["α = (2/9, 2/9, 0, 4/9)", "(2, 0) is on the edge with α = 0", "8/9 − 4/9 = 4/9"],
    }
    found = bodies(LECTURE)
    assert list(found) == list(expected)
    assert [text for name, texts in expected.items() for text in texts if text not in found[name]] == []
    assert "3/√2 ≈ 2,121" in bodies(LECTURE, "pt")["margin"]


def test_a_vertical_boundary_and_a_new_point_on_it():
    found = bodies(Scene(((1, 1, -1), (3, 1, 1)), probe=(2, 4)))
    assert "perpendicular" in found["lines"]
    assert "x₁ = 2." in found["halfway"]
    assert "w = (1, 0) and b = −2" in found["scale"]
    assert "on the boundary" in found["new"]


def test_the_steps_follow_from_each_other_on_any_small_scene():
    random, solved = np.random.default_rng(0), 0
    for _ in range(60):
        X = random.integers(-6, 7, (random.integers(2, 8), 2)) / 2
        scene = Scene(as_points(X, np.where(X @ random.normal(size=2) > 0, 1, -1)), probe=(1, 2))
        svm = Board(scene).svm
        if svm is None:
            continue
        worked = work_out(svm, scene.probe)
        halfway, scale = (steps(worked)[name].facts for name in ("halfway", "scale"))
        u, offset, k = halfway["zero"].w, halfway["zero"].b, scale["k"]
        assert all(value.denominator == 1 for value in u)
        assert k * (dot(u, scale["x"]) + offset) == 1
        assert [float(k * value) for value in (*u, offset)] == pytest.approx([*svm.w, svm.b])
        # The band is exactly as wide as the gap between a place in each hull, so none can be wider.
        gap = tuple(p - q for p, q in zip(worked.nearest(1), worked.nearest(-1), strict=True))
        assert dot(gap, gap) == worked.margin.square
        assert min(worked.yf) == F(1)
        assert len(bodies(scene, "pt")) == 7
        solved += 1
    assert solved > 35


@pytest.mark.parametrize(
    ("points", "obstacle"),
    [
        ((), "empty"),
        (((0, 0, 1),), "one_class"),
        (((0, 0, 1), (2, 0, 1), (1, 0, -1)), "not_separable"),
        (((0.123, 0.457, 1), (1.871, 2.339, -1)), "untidy"),
        (((1 / 3, 0, 1), (2, 0, -1)), "untidy"),
        (preset_scene("blobs").points, "too_big"),
    ],
)
def test_what_stands_in_the_way_is_named(points, obstacle):
    said = Student("example.lines", scene=as_exercise(Scene(points))).view.key[0].text
    assert getattr(said, "words", said).partition(".")[2] == obstacle
