"""More than two classes: one-vs-rest against one-vs-one."""

import numpy as np

from svm_core import SVM, PrecisionError
from svm_core.multiclass import Multiclass, one_vs_one, one_vs_rest
from svm_core.numerics.arrays import Floats
from svm_ui.canvas.answer import Fitted, fitted
from svm_ui.canvas.board import Board, scene_question
from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Point, Scene, as_points
from svm_ui.server.questions import Message

# The labels of the classes A to E. A tie goes to the first.
CLASSES = (1, -1, 2, 3, 4)
METHODS = {"ovr": one_vs_rest, "ovo": one_vs_one}
POINTS_PER_CLASS = 7


def _pinwheel(c: int, radius: float, reach: float, tilt: float) -> tuple[Point, ...]:
    """Up to four blades, and a fifth class at the hub. Round clusters would leave too few ties."""
    blades = min(c, 4)
    angle = 1.87 - 2 * np.pi * np.arange(blades)[:, None] / blades
    along = np.linspace(-reach, reach, POINTS_PER_CLASS)
    places = np.zeros((c, POINTS_PER_CLASS), dtype=complex)
    places[:blades] = np.exp(1j * angle) * (radius + along * np.exp(1j * tilt))
    X = np.column_stack((places.real.ravel(), places.imag.ravel()))
    X += np.random.RandomState(c).normal(0, 0.25, X.shape)
    return as_points(X.round(1) + 0.0, np.repeat(CLASSES[:c], POINTS_PER_CLASS))


LAYOUTS = {3: _pinwheel(3, 2.3, 2.6, 1.15), 4: _pinwheel(4, 3.3, 2.5, 1.4), 5: _pinwheel(5, 3.5, 2.6, 1.4)}
START = Scene(LAYOUTS[4], C=10.0, gamma=0.3, probe=(2.5, 3.5), values={"ovo": 0})


def present(scene: Scene) -> list[int]:
    """The classes that have points, in their order."""
    labels = {label for *_, label in scene.points}
    return [label for label in CLASSES if label in labels]


class Certified(Message, frozen=True):
    """One method's machines, its training errors, and each machine's f at the probe."""

    machines: list[Fitted]
    errors: int
    f: list[float]


def train(method: str, board: Board) -> Multiclass | None:
    """A scene's machines, or None where there are none. Only those that changed are solved."""
    scene = board.scene
    # A hard margin is not on offer: one overlapping pair would leave every class without a region.
    if len(present(scene)) < 2 or scene.C is None:
        return None

    def solve_sides(positive: int, negative: tuple[int, ...], X: Floats, y: Floats) -> SVM:
        name = f"{positive} {negative[0] if method == 'ovo' else 'rest'}"
        if svm := board.machine(name, X, y, scene.kernel_function).svm:
            return svm
        raise PrecisionError(name)

    try:
        labels = scene.y.astype(int)
        return METHODS[method](
            scene.X, labels, scene.kernel_function, scene.cost, classes=present(scene), solver=solve_sides
        )
    except PrecisionError:
        return None


def describe(method: str, board: Board) -> Certified | None:
    model, scene = train(method, board), board.scene
    if model is None:
        return None
    return Certified(
        machines=[fitted(machine.svm) for machine in model.machines],
        errors=int(np.count_nonzero(model.predict(scene.X) != scene.y)),
        f=model.decision_function([scene.probe])[0].tolist(),
    )


@scene_question("multiclass")
def both_methods(board: Board) -> dict[str, Certified | None]:
    """The two are always on screen together, in the table of scores."""
    return {method: describe(method, board) for method in METHODS}


LESSON = Lesson(
    "multiclass",
    (
        Step(
            "methods",
            START,
            ("switch", "tie"),
            both_methods,
            solves=False,
            options={"layouts": LAYOUTS},
            minutes=5,
        ),
    ),
    exercises=("multiclass",),
)
