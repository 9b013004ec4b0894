"""Two circles rise into R³, where a plane separates them."""

from math import cos, sin

import numpy as np

from svm_core.feature_map import COORDINATES, SQUARE, lifted_normal, phi
from svm_core.numerics.arrays import Floats
from svm_core.presets import make_preset
from svm_ui.course import SVM_MARKS, State, step
from svm_ui.scene import Scene, as_points
from svm_ui.view import (
    Block,
    Boundary,
    Buttons,
    Drawing,
    Formula,
    Group,
    Note,
    Option,
    Points,
    Press,
    Say,
    Slider,
    Turn,
    View,
    even,
    percent,
    signed,
)

# The sine of the angle between the line of sight and the plane. One press of an arrow key turns it by 0.13.
EDGE_ON = 0.07
PITCH = 0.36

_X, _y = make_preset("circles", 60, noise=0.22)
CIRCLES = Scene(
    # At half their size, the lifted points spread about as far as the flat ones.
    as_points((_X / 2).round(2), _y),
    kernel="polynomial",
    degree=SQUARE.degree,
    gamma=SQUARE.gamma,
    r=SQUARE.r,
    layers=("regions",),
    view=(0.0, 0.0, 2.1),
    values={"lift": 0, "yaw": -0.2, "pitch": PITCH},
)


def is_edge_on(w: Floats, yaw: float, pitch: float) -> bool:
    """Whether the line of sight lies in the plane whose normal is w."""
    eye = -sin(yaw) * cos(pitch), -cos(yaw) * cos(pitch), sin(pitch)
    return bool(abs(w @ eye) < EDGE_ON * np.linalg.norm(w))


def equation(w: Floats, b: float) -> Formula:
    terms = [
        Say(rf"$<<w>> \cdot {name}$", w=signed(w[k]) if k else w[k]) for k, name in enumerate(COORDINATES)
    ]
    return Formula([r"$\mathbf{w}^\top\varphi(\mathbf{x}) + b =$", *terms, Say("$<<b>>$", b=signed(b))])


def followed(s: State) -> Block:
    if s.selected is None:
        return Note("follow", "quiet")
    x = s.X[s.selected]
    return Formula([Say(r"$\varphi<<x>> =$", x=x), Say("$<<image>>$", image=phi([x])[0])])


@step(
    CIRCLES,
    goals=["rise", "turn"],
    show=[Press("lift"), Turn(0.52, PITCH)],
    uses=["selected"],
    warm=True,
    drawing="lift",
    minutes=4,
)
def lift(s: State) -> View:
    risen, svm = s["lift"] == 1, s.svm
    w = lifted_normal(svm) if risen and svm and svm.kernel == SQUARE and not svm.n_errors else None
    button = Option("lift", "down" if risen else "up", {"lift": float(not risen)}, primary=True)
    slider = Slider("lift", even(0, 1, 0.02), r"$\varphi$", "slider", shows=percent(s["lift"]), detent=1)
    return View(
        # With no SVM, Boundary rings the points that are in the way.
        SVM_MARKS if risen else [Points()] if svm else [Boundary(), Points()],
        above=[Drawing(), Group([Buttons([button]), slider], "pair")],
        slide=[Drawing(), slider],
        key=[followed(s), *([equation(w, svm.b)] if svm and w is not None else [])],
        goals={"rise": risen, "turn": w is not None and is_edge_on(w, s["yaw"], s["pitch"])},
        hints={"flat": not risen and "rise" in s.reached, "mixed": risen and w is None},
        holds=w is not None,
    )
