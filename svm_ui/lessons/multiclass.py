"""The multiclass page's scenes, and its certified machines as the browser receives them."""

import msgspec
import numpy as np
import streamlit as st

from svm_core import PrecisionError
from svm_core.multiclass import Multiclass, one_vs_one, one_vs_rest
from svm_ui.canvas import Board
from svm_ui.scene import Point, Scene, as_points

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


@st.cache_resource(max_entries=64, show_spinner=False)
def _train(method: str, problem: bytes, _scene: Scene) -> Multiclass | None:
    try:
        labels = _scene.y.astype(int)
        return METHODS[method](_scene.X, labels, _scene.K, _scene.cost, classes=present(_scene))
    except PrecisionError:
        return None


def train(method: str, scene: Scene) -> Multiclass | None:
    """A scene's machines, or None where there are none. Moving the probe does not train them again."""
    # A hard margin is not on offer: one overlapping pair would leave every class without a region.
    if len(present(scene)) < 2 or scene.C is None:
        return None
    return _train(method, msgspec.json.encode((scene.points, repr(scene.K), scene.C)), scene)


def describe(method: str, scene: Scene) -> dict[str, object] | None:
    """`Certified` in static/js/activities/multiclass/machines.js."""
    model = train(method, scene)
    if model is None:
        return None
    svms = [machine.svm for machine in model.machines]
    return {
        "machines": [
            {
                "alpha": s.alpha,
                "b": s.b,
                "w": s.w,
                "wNorm": s.w_norm,
                "yf": s.functional_margin,
                "errors": s.n_errors,
            }
            for s in svms
        ],
        "errors": int(np.count_nonzero(model.predict(scene.X) != scene.y)),
        "f": model.decision_function([scene.probe])[0],
    }


def both_methods(board: Board) -> dict[str, object]:
    """The two are always on screen together, in the table of scores."""
    return {method: describe(method, board.scene) for method in METHODS}
