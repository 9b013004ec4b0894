"""The canvas inside a Streamlit script of one's own. The script solves, so its kernel can be any function."""

import math
from dataclasses import asdict

import msgspec
import streamlit as st
from numpy.typing import ArrayLike

from svm_core import SVM, Linear
from svm_core.kernels import KERNEL_TYPES, KernelFunction
from svm_core.numerics.arrays import as_labels, as_matrix, as_penalty
from svm_core.numerics.custom_kernel import as_kernel
from svm_ui import canvas
from svm_ui.canvas.answer import describe, with_field
from svm_ui.canvas.outcome import outcome_of
from svm_ui.scene import MAX_COORDINATE, MAX_POINTS, Scene, as_points
from svm_ui.scene.lattice import view_around
from svm_ui.server.files import served, with_imports
from svm_ui.shell import language
from svm_ui.text import Text

_LINEAR = Linear()


def _start(X: ArrayLike, y: ArrayLike) -> Scene:
    points = as_matrix(X, columns=2)
    if len(points) > MAX_POINTS or abs(points).max() > MAX_COORDINATE:
        raise ValueError(
            f"The canvas holds {MAX_POINTS} points, with coordinates within ±{MAX_COORDINATE:g}."
        )
    return Scene(as_points(points, as_labels(y, len(points))), view=view_around(points))


def svm_canvas(
    X: ArrayLike, y: ArrayLike, kernel: KernelFunction = _LINEAR, C: float = 1.0, *, key: str = "canvas"
) -> SVM | None:
    """Show points that the reader can move, add and erase, with their SVM.

    Parameters
    ----------
    X, y
        The points that it starts with, in two columns, and their labels −1 and +1.
    kernel, C
        As for `solve`.
    key
        Tells two canvases of one page apart.

    Returns
    -------
    The SVM of the points on screen, or None while they have none. Each gesture runs the script again.
    """
    start, function, cost = _start(X, y), as_kernel(kernel), as_penalty(C)
    # Other starting points make another canvas.
    name = f"own-{canvas.fingerprint(canvas.encode([key, start.points]))}"
    moved = st.session_state.get(name, {}).get("points")
    scene = start if moved is None else start.but(points=msgspec.convert({"points": moved}, Scene).points)
    outcome = outcome_of(scene.X, scene.y, function, cost)
    own = type(function) not in KERNEL_TYPES.values()
    problem = {"kernel": "function"} if own else {"kernel": function.name, **asdict(function)}
    setup = canvas.page_setup(Text(language(), "canvas")) | {"page": "own", "key": name, "start": start}
    data = {
        "setup": canvas.encode(setup),
        "problem": canvas.encode(problem | {"C": cost if math.isfinite(cost) else None}),
        "solved": canvas.encode([scene.points, with_field(describe(outcome), outcome, scene)]),
        "files": canvas.files(),
    }
    canvas.component(
        name, with_imports(served().script("own_page/web/canvas")), data, on_points_change=lambda: None
    )
    return outcome.svm
