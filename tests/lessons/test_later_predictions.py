"""From the kernels on, each prediction's correct answer is what the step's demonstration does."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from svm_core import Linear, solve, solve_regression
from svm_ui.course.catalogue import edition
from svm_ui.lessons.kernels.similarities import pair
from svm_ui.lessons.rare_classes.lesson import HELD_OUT, RARE, TRAINING, machine, sample
from svm_ui.lessons.regression.lesson import fit
from svm_ui.lessons.training.running import run_of
from svm_ui.view import Press, Toned
from tests.lessons.student import Student

LESSONS = ("kernels", "multiclass", "training", "compare", "rare_classes", "regression")


def along(stop, read):
    """A reading as the step opens, and one after each move of its show."""
    student = Student(stop)
    values = [read(student), *(read(student.does(move)) for move in student.step.show)]
    return [getattr(value, "value", value) for value in values]


def tile(stop, name):
    return along(stop, lambda student: student.tiles[name])


def fact(stop, name):
    return along(stop, lambda student: student.view.facts[name])


def compare(stop):
    errors = along(stop, lambda student: (student.state.scene.kernel, student.state.svm.n_errors))
    flawless = {kernel for kernel, count in errors if count == 0}
    return {"Only RBF": flawless == {"rbf"}, "Both": flawless == {"rbf", "polynomial"}}


def similarity(stop):
    def beaten(student):
        x, z = pair(student.state.scene)
        other, own = student.state.scene.kernel_function([x], [z, x])[0]
        return other > own

    return {"With only some": set(along(stop, beaten)) == {False, True}}


def bumps(stop):
    heights = along(stop, lambda student: student.state.svm.kernel([[0, 0]], [[1, 0]])[0, 0])
    return {"It shrinks": heights[-1] < heights[0], "It grows": heights[-1] > heights[0]}


def gram(stop):
    return {
        f"The {kernel}": Student(stop).does(Press(f"kernel={kernel}")).tiles["least"] < 0
        for kernel in ("linear", "polynomial", "sigmoid")
    }


def falls_then_rises(errors):
    return {"It falls, then rises": min(errors) < 0.7 * min(errors[0], errors[-1])}


def process(stop):
    first, *_, last = along(stop, lambda student: student.state.svm.n_errors)
    assert first == 0
    return {"None": last == 0, "More than five": last > 5}


def methods(stop):
    student = Student(stop)
    leaders = [
        one for one in student.does(*student.step.show).view.key[0].tiles if isinstance(one.value, Toned)
    ]
    return {"More than one": len(leaders) > 1, "Always just one": len(leaders) == 1}


def partner(stop):
    weights = along(stop, lambda student: (student.state["a1"], student.state["a2"]))
    own, other = np.subtract(weights[2], weights[0])
    return {"It rises too": own > 0 and other > 0, "It falls": other < 0}


def smo(stop):
    gains = np.diff(run_of(Student(stop).state)[0].duals)
    return {
        "Go up and down": gains.min() < 0,
        "Rise fast, then slow": gains[: len(gains) // 4].sum() > 0.9 * gains.sum(),
    }


def subgradient(stop):
    student = Student(stop)
    student.does(*student.step.show)
    ticked = sum(student.state[f"p{i}"] for i in range(4))
    assert "pull" in student.reached
    return {"Just one": ticked == 1, "Two": ticked == 2}


def rivals(stop):
    train, test = (errors[-1] < errors[0] for errors in (fact(stop, "train"), fact(stop, "test")))
    return {"Both fall": train and test, "Only training falls": train and not test}


def outside(stop):
    svm, logistic = (
        along(stop, lambda student, name=name: student.tiles[name].values["angle"])[1] > 0
        for name in ("svm", "logistic")
    )
    return {"Both": svm and logistic, "Only the logistic": logistic and not svm}


def features(stop):
    assert fact(stop, "logistic")[0] == pytest.approx(0.5, abs=0.02)
    return {"Almost nothing": fact(stop, "lifted")[-1] < 0.05}


def accuracy(stop):
    right, found = (rates[-1] > rates[0] for rates in (fact(stop, "accuracy"), fact(stop, "recall")))
    return {"Both rise": right and found, "Only accuracy rises": right and not found}


def threshold(stop):
    before, lowered, _ = fact(stop, "alarms")
    return {"Towards the rare": lowered < before, "Towards the common": lowered > before}


def stays_put(stop, move):
    lines = along(stop, lambda student: [*fit(student.state).w, fit(student.state).b])
    return lines[move + 1] == pytest.approx(lines[move])


# For each step, which of some answers the picture bears out.
OUTCOMES = {
    "kernels.compare": compare,
    "kernels.similarity": similarity,
    "kernels.bumps": bumps,
    "kernels.gram": gram,
    "kernels.circles": lambda stop: falls_then_rises(tile(stop, "test_error")),
    "kernels.process": process,
    "multiclass.methods": methods,
    "training.pair": partner,
    "training.smo": smo,
    "training.subgradient": subgradient,
    "training.descent": lambda stop: {"Well above optimal": tile(stop, "excess")[1] > 0.25},
    "compare.rivals": rivals,
    "compare.outside": outside,
    "compare.features": features,
    "rare_classes.accuracy": accuracy,
    "rare_classes.weight": lambda stop: {"It falls": all(np.diff(fact(stop, "accuracy")) < 0)},
    "rare_classes.threshold": threshold,
    "rare_classes.calibration": lambda stop: {"Well under 30%": fact(stop, "promised")[-1] < 0.15},
    "regression.tube": lambda stop: {"Fewer than now": np.subtract(*tile(stop, "tile.support")[::2]) > 0},
    "regression.weights": lambda stop: {"It stays put": stays_put(stop, 0)},
    "regression.curve": lambda stop: falls_then_rises(tile(stop, "tile.test")),
    "regression.outlier": lambda stop: {"Stays put": stays_put(stop, 1)},
}
PREDICTED = [
    f"{name}.{part}"
    for name in LESSONS
    for part in edition(name, "en").steps
    if "correct" in edition(name, "en").text.under(part)
]


@pytest.mark.parametrize("stop", sorted({*PREDICTED, *OUTCOMES}))
def test_the_correct_answer_is_what_the_picture_does(stop):
    name, part = stop.split(".")
    text = edition(name, "en").text.under(part)
    assert [answer for answer, true in OUTCOMES[stop](stop).items() if true] == [text[text["correct"]]]


def test_what_would_answer_a_prediction_waits_for_the_task():
    circles, lifted = Student("kernels.circles"), Student("compare.features")
    assert (len(circles.view.key[1].series), len(lifted.view.key[0].rows)) == (1, 1)
    circles.does(Press("kernel=rbf"))
    lifted.does(Press("shown=1"))
    assert (len(circles.view.key[1].series), len(lifted.view.key[0].rows)) == (3, 3)


def test_where_b_is_not_unique_a_point_with_no_weight_can_move_the_boundary():
    """With w = 0.2, the optimal b are [0, 0.8] with the point at 5, and [−0.8, 0.8] without it."""
    three, two = solve([[1], [-1], [5]], [1, -1, 1], C=0.1), solve([[1], [-1]], [1, -1], C=0.1)
    assert [three.alpha[2], *three.w, *two.w, three.b, two.b] == pytest.approx(
        [0, 0.2, 0.2, 0.4, 0], abs=1e-6
    )


def test_where_b_is_not_unique_a_point_outside_the_tube_can_move_it():
    """With w = 1, the optimal b are [0.5, y − 1.5]."""
    intercepts = [solve_regression([[0], [1]], [0, y], Linear(), 1.0, 0.5).b for y in (4, 6)]
    assert intercepts == pytest.approx([1.5, 2.5])


def test_with_equal_costs_logistic_regression_finds_rare_cases_that_the_svm_does_not():
    X, y = sample(HELD_OUT)
    found = np.sum(LogisticRegression(C=1).fit(*sample(TRAINING)).predict(X[y > 0]) > 0)
    assert f"finds {found} of the {np.sum(y > 0)} " in edition("rare_classes", "en").text.get(
        "proof", "accuracy"
    )
    assert machine(RARE, 1).w == pytest.approx([0, 0], abs=1e-9)


@pytest.mark.parametrize(
    ("case", "name", "right"),
    [(0, "small", {"SVC"}), (1, "text", {"LinearSVC", "SGDClassifier"}), (2, "stream", {"SGDClassifier"})],
)
def test_a_stored_tool_keeps_its_meaning_and_the_buttons_do_not_give_the_answers(case, name, right):
    stored = {"SVC": 0, "LinearSVC": 1, "SGDClassifier": 2}
    buttons = Student("training.choose").does(Press(f"case={case}")).view.above[2].options
    assert {button.text: button.sets[name] for button in buttons} == stored
    assert [button.text for button in buttons] != list(stored)
    for tool, number in stored.items():
        student = Student("training.choose").does(Press(f"case={case}"), Press(f"{name}={number}"))
        assert (name in student.reached) == (tool in right)
