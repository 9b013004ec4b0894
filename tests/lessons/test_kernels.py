"""The lesson on kernels, against algebra and scikit-learn."""

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_ui.lessons.kernels.tuning import COST, GAMMAS, TEST_SET, TRAINING_SET
from svm_ui.view import Drag, HeldOut, Pick, Press, Pull, Slide
from tests.lessons.student import Student
from tests.server.asking import ask

OTHER = r"$K(\mathbf{x}, \mathbf{z})$"


def move(name, *to):
    return Pull((0, 0), to, {f"{name}1": to[0], f"{name}2": to[1]})


def test_the_small_plots_count_scikit_learns_errors_and_leave_some_to_remove():
    student = Student("kernels.compare")
    X, y, plots = student.state.X, student.state.y, student.view.data
    assert list(plots) == ["linear", "polynomial", "rbf", "sigmoid"]
    for name, theirs in (("linear", "linear"), ("polynomial", "poly"), ("rbf", "rbf")):
        svc = SVC(kernel=theirs, gamma=0.1, degree=2, coef0=1).fit(X, y)
        assert plots[name].errors == (svc.predict(X) != y).sum() > 0


def test_the_chosen_kernel_is_answered_before_the_small_plots():
    scene = Student("kernels.compare").does(Drag(0, (0.123, 4))).state.scene.but(C=3.21)
    first = ask("step", lesson="kernels", part="compare", scene=scene)
    assert (first["answer"]["status"], first["extra"]["partial"]) == ("solved", True)
    assert set(first["extra"]["screen"]["data"].values()) == {None}
    whole = ask("step", lesson="kernels", part="compare", scene=scene, whole=True)
    assert whole["extra"]["screen"]["data"]["linear"] == first["answer"]


def test_the_similarity_of_two_points():
    student = Student("kernels.similarity").does(move("z", 4.5, 3))
    assert list(student.tiles.values()) == pytest.approx([np.exp(-0.3 * 13), 1, 13])
    assert list(student.does(Press("kernel=linear")).tiles.values()) == [9.75, 3.25, 9.75]
    assert student.line == "done"


def test_it_is_distance_that_must_make_the_kernel_faint():
    student = Student("kernels.similarity").does(Slide("gamma", 1000))
    assert (student.reached, student.line, student.tiles[OTHER]) == (set(), "steep", "$< 10^{-10}$")
    assert student.does(move("z", 1, 0.5)).reached == set()
    assert student.does(move("z", -1, 0)).reached == {"far"}


def test_a_similarity_task_that_cannot_be_done_says_what_to_change():
    student = Student("kernels.similarity")
    assert student.does(Slide("gamma", 0.01)).line == "wide"
    student.does(Slide("gamma", 1), move("z", -3, -3), Press("kernel=linear"))
    assert [student.does(move("x", *x)).line for x in ((0, 0), (5, 5), (1, 0))] == ["peak", "peak", "beyond"]


@pytest.mark.parametrize("gamma", [0.5, 10])
def test_all_the_bumps_add_up_to_f(gamma):
    student = Student("kernels.bumps").does(Slide("share", 1), Slide("gamma", gamma))
    scene = student.state.scene
    (f,) = SVC(gamma=gamma, C=scene.C, tol=1e-9).fit(scene.X, scene.y).decision_function([scene.probe])
    assert student.tiles[r"$f(\mathbf{x})$"].value == pytest.approx(f, rel=1e-3)
    terms = [value.value for part in student.view.details[0].parts[1:] for value in part.values.values()]
    assert sum(terms) == pytest.approx(f, rel=0.02)


def test_no_bumps_leave_b_and_narrow_ones_count_only_when_all_are_added():
    student = Student("kernels.bumps").does(Slide("share", 0), Slide("gamma", 10))
    assert (student.tiles["so_far"].value, student.reached) == (student.state.svm.b, set())
    assert student.does(Slide("share", 1), Slide("share", 0.5)).line == "partial"


def test_only_the_sigmoid_has_a_negative_eigenvalue():
    student = Student("kernels.gram").does(Press("kernel=linear"), Press("kernel=polynomial"), Pick(7))
    assert (student.reached, student.view.key[0].blocks[0].lit) == (set(), [7])
    X = student.does(Press("kernel=sigmoid")).state.X
    values = np.linalg.eigvalsh(np.tanh(0.3 * X @ X.T))
    assert student.tiles["least"] == pytest.approx(values[0])
    assert student.view.key[0].blocks[1].series[0].y == pytest.approx(values[::-1])


def test_on_the_circles_a_line_fails_and_a_large_gamma_overfits():
    assert (len(TRAINING_SET[1]), len(TEST_SET[1]), COST) == (200, 4000, 1)
    linear, train, test = (
        trace.y for trace in Student("kernels.circles").does(Press("kernel=rbf")).view.key[1].series
    )
    assert test.min() < 0.1 < 0.4 < linear[0]
    assert test[0] > 4 * test.min()
    assert test[train == 0].min() > 1.5 * test.min()


def test_the_circles_errors_are_scikit_learns():
    student = Student("kernels.circles").does(Press("kernel=rbf"), Slide("gamma", 100))
    svc = SVC(gamma=100, tol=1e-9).fit(*TRAINING_SET)
    train, test, support = student.tiles.values()
    expected = [1 - svc.score(*points) for points in (TRAINING_SET, TEST_SET)]
    assert [train.value, test.value] == pytest.approx(expected, abs=1e-3)
    assert (support, student.line) == (len(svc.support_), "done")
    assert student.does(Slide("gamma", GAMMAS[0])).line == "overfit"


def test_the_test_points_on_the_plot_are_those_that_are_scored():
    assert HeldOut(experiment=True) in Student("kernels.circles").does(Press("test=1")).view.marks
    points = ask("test_points", population=None)["points"]
    assert points == np.column_stack(TEST_SET).tolist()


def test_the_account_of_the_circles_is_not_the_name_of_a_control():
    student = Student("kernels.circles")
    assert student.screen.details[0].label == "Points shown"
    assert student.lesson.text.get("shown", "circles").startswith("On these two simulated circles")


def test_the_test_error_waits_for_the_choice_and_goes_with_it():
    student = Student("kernels.process")
    with pytest.raises(ValueError, match="disabled"):
        student.does(Press("run"))
    assert student.does(*student.step.show, student.step.show[0]).line == "done"
    student.does(Press("cell=0.01,100"))
    assert (student.tiles["test_error"], student.line) == ("?", "pick")
