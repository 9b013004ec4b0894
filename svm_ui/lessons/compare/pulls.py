"""How hard one point pulls on the line, in the SVM and in logistic regression."""

import cmath
import math
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from svm_core import SVM
from svm_core.experiments.losses import hinge_loss, log_loss, zero_one_loss
from svm_core.experiments.rivals import logistic
from svm_core.numerics.arrays import Floats
from svm_ui.canvas.board import Board
from svm_ui.course import State, step
from svm_ui.lessons.compare.contests import LINES
from svm_ui.scene import Point, Scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Area,
    Axis,
    Boundary,
    Chart,
    Colour,
    Drawn,
    Key,
    Label,
    Level,
    Points,
    Pull,
    Rings,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Table,
    Tile,
    Tiles,
    Trace,
    View,
    even,
    rounded,
)

COST = 1.0
# The point to drag starts just outside the street.
HELD = (1.5, 3.3)
OTHERS: tuple[Point, ...] = (
    (-2, -0.5, 1),
    (-1, 1, 1),
    (-3, 1, 1),
    (0, -1.5, -1),
    (1, -0.5, -1),
    (-1.5, -3, -1),
)
START = Scene(((*HELD, 1), *OTHERS), C=COST, layers=("regions", "margin"))
# A turn that can be seen, in degrees.
PLAINLY = 3


@shared(256)
def logistic_line(points: tuple[Point, ...]) -> tuple[Floats, float]:
    scene = Scene(points)
    model = logistic(scene.X, scene.y, COST)
    return model.coef_[0], model.intercept_[0]


def turn(w: Floats | None, start: Floats | None) -> float:
    """The angle between two normals, in degrees, to the tenth that is shown."""
    if w is None or start is None or not w.any():
        return math.nan
    return round(abs(math.degrees(cmath.phase(complex(*w) / complex(*start)))), 1)


def street(svm: SVM) -> Area:
    """Of a linear SVM, across the whole plot."""
    w = np.asarray(svm.w)
    across, along = w / (w @ w), 20 * np.array([w[1], -w[0]]) / np.linalg.norm(w)
    corners = [(f - svm.b) * across + end * along for f, end in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    return Area(corners, opacity=0.3, steady=True)


def pull(start: tuple[float, float], to: tuple[float, float]) -> Pull:
    return Pull(start, to, {"points": ((*to, 1), *OTHERS)})


@step(
    START,
    goals=["away", "inside"],
    show=[pull(HELD, (-3.5, 3.5)), pull((-3.5, 3.5), (1.5, 1.5))],
    then=[pull((1.5, 1.5), (-3.5, 3.5))],
    warm=True,
    drawing="outside",
    facts={"plainly": PLAINLY},
)
def outside(s: State) -> View:
    first, svm = Board(START, warm=True).svm, s.svm
    if not (first and svm):
        return View([Points()], fixed=True)
    line, (first_w, first_b) = s.later(logistic_line, s.scene.points), logistic_line(START.points)
    # The street gives way to a point that enters it, so the point is placed by the street that it found.
    f, first_f = first.decision_function([s.X[0], HELD])
    moved, crossed, turned = s.scene.points != START.points, f < -1, turn(line and line[0], first_w)
    marks: list[AnyMark] = [
        Boundary(),
        *[street(first)] * bool(crossed),
        Level(first_w, first_b, colour="good", width=1, opacity=0.7, steady=True),
        replace(LINES["logistic"], width=3.5),
        Drawn(),
        Rings(),
        Points(),
        *[Label(0, "drag", "accent", gap=20)] * (not moved),
    ]
    tiles = [
        Tile("svm", Say("<<angle>>°", angle=turn(svm.w, first.w)), "svm"),
        Tile("logistic", Say("<<angle>>°", angle=turned) if line else "…", "logistic"),
        Tile("alpha", rounded(svm.alpha[0], 3), "alpha"),
    ]
    away = f > first_f and turned >= PLAINLY
    return View(
        marks,
        [Key("model.svm"), Key("model.logistic", colour="good", dash=True), Key("first", colour="good")],
        key=[Tiles(tiles)],
        goals={"away": away, "inside": svm.alpha[0] > 0 and not crossed},
        hints={
            "further": line and moved and not away and "away" not in s.reached,
            "crossed": crossed and "inside" not in s.reached,
        },
        holds=moved,
        borne_out=moved and svm.alpha[0] == 0,
        fixed=True,
        data={"svm": first.w, "logistic": first_w},
    )


STOPS = even(-3, 4, 0.1)
LOSSES: dict[str, tuple[Callable[[float], tuple[float, float | None]], Colour]] = {
    "hinge": (hinge_loss, "ink"),
    "log": (log_loss, "good"),
    "count": (zero_one_loss, "bad"),
}
# With a place just short of 0, so that the 0–1 loss has an upright step.
_ACROSS = np.sort([*STOPS, -1e-3])
CURVES = [
    Trace(_ACROSS, np.round([loss(yf)[0] for yf in _ACROSS], 4), colour, width=3, dash=name == "log")
    for name, (loss, colour) in LOSSES.items()
]


@step(
    Scene(values={"yf": 0.5}),
    goals=["far", "wrong"],
    show=[Slide("yf", 2.5), Slide("yf", -1.5)],
    solves=False,
)
def losses(s: State) -> View:
    yf, rows = s["yf"], []
    series: list[Series] = [*CURVES]
    for name, (loss, colour) in LOSSES.items():
        value, force = loss(yf)
        series.append(Scatter([yf], [value], colour))
        rows.append([name, rounded(value, 3), f"{name}_corner" if force is None else rounded(force, 3)])
    across, up = (
        Axis(r"$y \cdot f$", (-3.25, 4.25), ticks=range(-3, 5)),
        Axis("loss", (-0.15, 4.1), ticks=range(5)),
    )
    return View(
        legend=[Key(name, "line", line.colour, line.dash) for name, line in zip(LOSSES, CURVES, strict=True)],
        figure=Chart("chart", series, across, up),
        controls=[Slider("yf", STOPS, r"$y \cdot f$", "slider")],
        key=[Table(["", "loss", "pull"], rows)],
        goals={"far": yf > 1, "wrong": yf < 0},
        holds=not 0 <= yf <= 1,
    )
