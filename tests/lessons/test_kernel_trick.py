"""The kernel trick, against algebra and scikit-learn."""

import math
import re

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_core.feature_map import phi
from svm_ui.view import Add, Pick, Press, Pull, Slide, Turn
from tests.lessons.student import Student
from tests.lessons.test_steps import words


def move(name, *to):
    return Pull((0, 0), to, {f"{name}1": to[0], f"{name}2": to[1]})


def test_the_plane_is_the_linear_svm_of_the_lifted_points():
    student = Student("kernel_trick.lift").does(Press("lift"))
    svc = SVC(kernel="linear", C=1e6, tol=1e-8).fit(phi(student.state.X), student.state.y)
    terms = [value for part in student.view.key[1].parts[1:] for value in part.values.values()]
    found = [getattr(term, "value", term) for term in terms]
    assert found == pytest.approx([*svc.coef_[0], *svc.intercept_], rel=2e-3)


def test_the_plane_must_be_there_and_be_seen_edge_on():
    student = Student("kernel_trick.lift")
    edge_on = student.step.show[-1]
    assert student.does(Slide("lift", 0.98), edge_on).reached == set()
    assert student.does(Turn(1.5, 0.36), Slide("lift", 1)).reached == {"rise"}
    assert student.does(edge_on).line == "done"
    assert student.does(Press("lift")).line == "flat"


def test_a_point_and_its_opposite_cannot_be_parted():
    student = Student("kernel_trick.lift")
    x1, x2, label = student.state.scene.points[0]
    assert student.does(*student.step.show, Add((-x1, -x2), -label)).line == "mixed"


def test_a_tapped_point_shows_its_image():
    student = Student("kernel_trick.lift").does(Pick(3))
    x1, x2 = student.state.X[3]
    assert student.view.key[0].parts[1].values["image"] == pytest.approx([x1**2, 2**0.5 * x1 * x2, x2**2])


def test_both_ways_agree():
    student = Student("kernel_trick.product").does(move("z", 2.5, -3))
    assert [tile.value for tile in student.screen.key[0].tiles] == ["12.25"] * 2  # (1·2.5 − 2·3)²
    assert [tile.value for tile in student.does(move("z", 2, -1)).screen.key[0].tiles] == ["0"] * 2


def test_the_origin_is_no_answer():
    student = Student("kernel_trick.product").does(move("z", 0, 0))
    assert (student.reached, student.line) == (set(), "origin")


def test_phi_outgrows_its_kernel():
    student = Student("kernel_trick.size").does(Slide("p", 10), Slide("d", 5))
    assert student.tiles == {"dimension": math.comb(14, 5), "cost": 14}
    assert student.does(Press("r=1")).tiles == {"dimension": math.comb(15, 5), "cost": 14}
    assert "2.802×10⁹" in student.does(Press("r=0"), Slide("p", 200)).screen.task.lines["done"]  # C(204, 5)


def test_the_coordinates_of_the_inhomogeneous_square_are_listed():
    student = Student("kernel_trick.size").does(Press("r=1"))
    assert "factors:1,x₁,x₂,x₁²,x₁x₂,x₂²" in re.sub(r"\s", "", words(student))


@pytest.mark.parametrize(("recipe", "K"), [(0, -3 + 9), (1, 4 * -3), (2, -3 * 9)])
def test_each_new_kernel_is_the_inner_product_of_its_features(recipe, K):
    student = Student("kernel_trick.build").does(Press(f"recipe={recipe}"), move("x", -1.5, 1.5))
    through_phi = student.view.key[1].blocks[-1].parts[0].values["K"]
    assert [*(tile.value for tile in student.tiles.values()), through_phi.value] == pytest.approx([K, K])


@pytest.mark.parametrize("x", [(1, 0), (0.5, -0.5), (1, 0.5)])
def test_the_difference_is_negative_only_outside_the_circle(x):
    student = Student("kernel_trick.build").does(Press("recipe=3"), move("x", *x))
    assert ("negative" in student.reached) == (np.hypot(*x) > 1)
