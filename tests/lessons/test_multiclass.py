"""The multiclass page's scenes show what its text says, and its answers are scikit-learn's."""

import numpy as np
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from svm_ui.canvas.board import Board
from svm_ui.lessons.multiclass import machines
from svm_ui.lessons.multiclass.lesson import START
from svm_ui.lessons.multiclass.machines import CLASSES, LAYOUTS, read
from svm_ui.view import Add, Press, Pull, Slide
from tests.lessons.student import Student
from tests.server.asking import ask

VOTING, CENTRE = Press("ovo=1"), Pull(START.probe, (0, 0))


def student(scene=START):
    return Student("multiclass.methods", scene=scene)


def scores(one):
    return [getattr(tile.value, "text", tile.value).value for tile in one.view.key[0].tiles[:-1]]


def reason(one):
    return one.screen.key[-1].text


def train(method, scene):
    return machines.train(method, Board(scene))


@pytest.mark.parametrize("c", LAYOUTS)
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_the_scores_at_the_probe_are_those_of_scikit_learn(c, kernel):
    scene = START.but(points=LAYOUTS[c], kernel=kernel)
    labels = [CLASSES.index(label) for label in scene.y]
    svc = SVC(kernel=kernel, C=scene.C, gamma=scene.gamma, tol=1e-4, decision_function_shape="ovo")
    for method, theirs, count in (("ovo", svc, c * (c - 1) // 2), ("ovr", OneVsRestClassifier(svc), c)):
        view = student(scene.but(values={**START.values, "ovo": method == "ovo"})).view
        theirs.fit(scene.X, labels)
        assert len(view.data["machines"]) == count
        f = read(train(method, scene), scene.probe).f
        np.testing.assert_allclose(f, theirs.decision_function([scene.probe])[0], atol=0.01)
        assert view.details[1].text.values["errors"] == np.sum(theirs.predict(scene.X) != labels)


@pytest.mark.parametrize("c", LAYOUTS)
def test_each_example_has_ties_large_enough_to_tap_but_not_under_the_probe(c):
    model = train("ovo", START.but(points=LAYOUTS[c]))
    grid = np.mgrid[-5:5:60j, -5:5:60j].reshape(2, -1).T
    assert model.ties(grid).mean() > 0.015
    assert not model.ties([START.probe])[0]


def test_the_middle_class_defeats_its_linear_machine_but_none_of_its_pairs():
    scene = START.but(points=LAYOUTS[5])
    middle = train("ovr", scene).machines[-1].svm
    assert (middle.w_norm, middle.b) == (0, pytest.approx(-1))
    assert not any(machine.svm.n_errors for machine in train("ovo", scene).machines)


@pytest.mark.parametrize(
    ("changes", "solved"),
    [
        ({"probe": (1.0, 1.0)}, 0),
        ({"kernel": "rbf"}, 6),
        # A point of one class takes part in three of the six pairs.
        ({"points": ((0.0, 3.0, 1), *START.points[1:])}, 3),
    ],
)
def test_only_the_machines_that_changed_are_solved_and_none_through_cvxpy(changes, solved):
    before, after = (train("ovo", scene).machines for scene in (START, START.but(**changes)))
    assert sum(old.svm is not new.svm for old, new in zip(before, after, strict=True)) == solved
    assert {machine.svm.route for machine in after} == {"warm"}


@pytest.mark.parametrize("changes", [{"points": ()}, {"points": ((0, 0, 3), (1, 1, 3))}, {"C": None}])
def test_a_scene_with_no_machines(changes):
    assert student(START.but(**changes)).view.data["machines"] is None


def test_a_tie_is_found_and_both_methods_are_read_there():
    labels, svc = [CLASSES.index(label) for label in START.y], SVC(kernel="linear", C=START.C, tol=1e-7)
    rest = OneVsRestClassifier(svc).fit(START.X, labels)
    one = student().does(CENTRE)
    assert one.reached == set()
    assert scores(one) == pytest.approx(rest.decision_function([[0, 0]])[0], rel=0.01)
    assert (
        scores(one.does(VOTING)) == svc.fit(START.X, labels).decision_function([[0, 0]])[0].round().tolist()
    )
    assert (one.line, "Tie between A and B" in reason(one)) == ("done", True)
    assert one.tiles["score.winner"].label == CLASSES[svc.predict([[0, 0]])[0]]
    assert one.view.details[0].text.values["winner"].label == CLASSES[rest.predict([[0, 0]])[0]]
    assert one.does(Press("ovo=0")).line == "back"


def test_the_method_on_screen_is_answered_before_the_other():
    scene = START.but(points=((0.51, 1.23, 1), *START.points[1:]))
    first, whole = (
        ask("step", lesson="multiclass", part="methods", scene=scene, whole=whole)["extra"]
        for whole in (False, True)
    )
    assert (first["partial"], first["screen"]["key"]) == (True, whole["screen"]["key"])
    assert ["—" in reply["screen"]["details"][0]["text"] for reply in (first, whole)] == [True, False]


def test_one_machine_speaks_for_itself_and_the_task_leads_back_to_all():
    one = student().does(VOTING)
    assert len(one.view.details[2].options) == 1 + 6
    assert "only the 14 points" in reason(one.does(Press("machine=13")))
    assert (one.view.data["alone"], one.line) == (1, "alone")
    assert one.does(Press("ovo=0")).view.data["alone"] is None


def test_each_dead_end_has_a_way_out():
    one = student().does(VOTING, Press("clear"), Add((1, 1), 4))
    assert (one.line, "two classes" in reason(one)) == ("few", True)
    # The three bisectors of three points meet in one place.
    assert one.does(Add((-2, 1), 1), Add((0, -2), 2)).line == "no_tie"
    assert one.does(Press("classes=3")).line == "tie"


def test_scores_that_round_alike_are_told_apart_or_called_a_tie():
    one = student().does(Press("kernel=rbf"), Slide("gamma", 1000), Slide("C", 10_000), CENTRE)
    written = [tile.value.removeprefix('<span class="svm-accent">') for tile in one.screen.key[0].tiles[:-1]]
    written = [text.removesuffix("</span>") for text in written]
    best = written[np.argmax(scores(one))]
    assert (written.count(best) > 1) == ("Tie" in reason(one))
