"""Scenes of up to five classes, and their machines."""

from dataclasses import dataclass

import numpy as np

from svm_core import SVM, Kernel, PrecisionError
from svm_core.multiclass import Multiclass, one_vs_one, one_vs_rest
from svm_core.numerics.arrays import Floats
from svm_ui.canvas.answer import fitted
from svm_ui.canvas.board import Board
from svm_ui.scene import Point, Scene, as_points
from svm_ui.server.shared import shared

# Each class's label and its letter. A tie goes to the first.
LETTERS = {1: "A", -1: "B", 2: "C", 3: "D", 4: "E"}
CLASSES = tuple(LETTERS)
METHODS = {"ovr": one_vs_rest, "ovo": one_vs_one}
POINTS_PER_CLASS = 7
# Answers are certified to within this, so a smaller difference in f means nothing. The plot agrees.
PRACTICALLY_ZERO = 1e-6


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


def present(scene: Scene) -> list[int]:
    """The classes that have points, in their order."""
    labels = {label for *_, label in scene.points}
    return [label for label in CLASSES if label in labels]


def train(method: str, board: Board, kernel: Kernel | None = None) -> Multiclass | None:
    """A scene's machines, or None where there are none. Only those that changed are solved."""
    scene, kernel = board.scene, kernel or board.scene.kernel_function
    # A hard margin is not on offer: one overlapping pair would leave every class without a region.
    if len(classes := present(scene)) < 2 or scene.C is None:
        return None

    def solve_sides(positive: int, negative: tuple[int, ...], X: Floats, y: Floats) -> SVM:
        name = f"{positive} {negative[0] if method == 'ovo' else 'rest'}"
        if svm := board.machine(name, X, y, kernel).svm:
            return svm
        raise PrecisionError(name)

    try:
        labels = scene.y.astype(int)
        return METHODS[method](scene.X, labels, kernel, scene.C, classes=classes, solver=solve_sides)
    except PrecisionError:
        return None


@shared(256)
def trained(method: str, points: tuple[Point, ...], kernel: Kernel, C: float | None) -> Multiclass | None:
    """For the method that is not on screen, of which the browser has no α to start from."""
    return train(method, Board(Scene(points, C=C)), kernel)


def for_drawing(method: str, model: Multiclass | None) -> dict[str, object]:
    return {"method": method, "machines": model and [fitted(machine.svm) for machine in model.machines]}


@dataclass(frozen=True)
class Reading:
    """At one place: each machine's f, each class's score, and the classes with the highest."""

    f: Floats
    scores: Floats
    leaders: list[int]


def read(model: Multiclass, at: tuple[float, float]) -> Reading:
    f = model.decision_function([at])
    f[np.abs(f) < PRACTICALLY_ZERO] = 0
    (scores,) = model.tally(f)
    leading = scores.max() - scores < PRACTICALLY_ZERO
    return Reading(
        f[0], scores, [label for label, leads in zip(model.classes, leading, strict=True) if leads]
    )
