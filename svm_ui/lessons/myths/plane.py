"""The experiments on one SVM in the plane."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svm_core.experiments.descent import Plane, primal_terms
from svm_ui.course import SVM_MARKS, State, svm_legend, svm_tile, svm_tiles
from svm_ui.lessons.myths import findings
from svm_ui.lessons.myths.myth import myth
from svm_ui.scene import Layer, Point, Scene, preset_scene
from svm_ui.view import (
    AnyMark,
    Band,
    Block,
    Circle,
    ClassOf,
    Drag,
    Drawn,
    Formula,
    Note,
    Pick,
    Points,
    Probe,
    Pull,
    Say,
    Slacks,
    Slide,
    Slider,
    Tile,
    Tiles,
    View,
    cost,
    even,
    parameter,
)


def mirrored(*positives: tuple[float, float]) -> tuple[Point, ...]:
    """These points as +1, and their opposites as −1."""
    return (*((x1, x2, 1) for x1, x2 in positives), *((-x1, -x2, -1) for x1, x2 in positives))


PLAIN: tuple[Layer, ...] = ("regions", "margin")
OVERLAP = preset_scene("overlap", 24).but(layers=PLAIN, view=(0, 0, 4))
LECTURE = preset_scene("lecture")
THREE = Scene(((-1, 1, 1), (2, 1, 1), (-1, -1, -1)), layers=(*PLAIN, "snap"), view=(0, 0, 3))
APART = Scene(mirrored((-1, 1), (-3, 1.5), (-2, 3), (-0.5, 3.5)))
STRAY: tuple[Point, ...] = (*mirrored((-2, 0), (-2.5, 2), (-2.5, -2), (-3.5, 1), (-4, -1)), (1.3, 0.3, 1))
WIDE = Scene(mirrored((-1.5, 2), (-3.5, 2), (-1, 4)), layers=PLAIN, probe=(3.0, 3.5))
TALL = Scene(mirrored((1, 3), (2, 4), (3, 3.5)), layers=("regions",), probe=(-2.0, 2.0), values={"k": 1})
RING: tuple[Point, ...] = tuple((x1, x2, -1) for x1 in (-4, 0, 4) for x2 in (-4, 0, 4) if x1 or x2)
BUMP = Scene(((0, 0, 1), *RING), "rbf", C=10.0, gamma=0.1, layers=("regions",))

# What the tasks ask for. A finger need only come ON_THE_LINE to |f| = 1.
DEAR, DEAREST, QUARTER, NARROW, ON_THE_LINE = 100.0, 1000.0, 0.25, 1.0, 0.1
PROBED = View([Points(), Probe(fixed=True)])


def experiment(
    s: State, done: object, key: Sequence[Block], *controls: Block, marks: Sequence[AnyMark] = ()
) -> View:
    """The scene and its SVM, with the points fixed."""
    slacks = [Slacks()] if "slack" in s.scene.layers else []
    drawn = [SVM_MARKS[0], *slacks, *SVM_MARKS[1:], *marks]
    return View(drawn, svm_legend(s.scene), controls=controls, key=key, goals={"task": done}, fixed=True)


def counts(s: State) -> list[Block]:
    return [svm_tiles(s, "support", "margin", "errors")]


def search(s: State, *roles: str) -> View:
    """It is done by tapping a point in one of these roles. To tap another takes nothing back."""
    if s.selected is None or not (svm := s.svm):
        return replace(experiment(s, False, [Note("no_point")]), holds="task" in s.reached)
    alpha, yf, role = svm.alpha[s.selected], svm.functional_margin[s.selected], svm.roles[s.selected]
    numbers = [
        Say(r"$\alpha = <<a>>\quad$", a=alpha),
        Say(r"$y \cdot f = <<yf>>\quad$", yf=yf),
        f"role.{role}",
    ]
    return replace(
        experiment(s, role in roles, [Formula(numbers)]), holds=role in roles or "task" in s.reached
    )


def f_at_probe(s: State) -> float:
    return float(s.svm.decision_function([s.scene.probe])[0]) if s.svm else math.nan


def prediction(f: float) -> list[Block]:
    side = ClassOf(1, "+1") if f > 0 else ClassOf(-1, "−1") if f < 0 else None
    return [Tiles([Tile(r"$f(\mathbf{x})$", f, "f"), Tile("predicted", side)])]


@myth(OVERLAP.but(C=0.01), findings.support_count, {"C": DEAR}, show=[Slide("C", DEAR)])
def support_count(s: State, _: object) -> View:
    return experiment(s, s.svm and s.scene.cost >= DEAR, counts(s), cost())


@myth(LECTURE.but(C=1.0), findings.plateau, {"C": DEAREST}, show=[Slide("C", DEAREST)])
def plateau(s: State, _: object) -> View:
    return experiment(s, s.svm and s.scene.cost >= DEAREST, counts(s), cost())


@myth(OVERLAP.but(C=0.1, layers=(*PLAIN, "slack")), findings.touching, show=[Pick(7)], uses=["selected"])
def touching(s: State, _: object) -> View:
    return search(s, "inside", "error")


@myth(THREE, findings.zero_alpha, show=[Pick(1)], uses=["selected"])
def zero_alpha(s: State, _: object) -> View:
    gone = not (s.svm and "touching" in s.svm.roles)
    return replace(search(s, "touching"), hints={"gone": gone}, fixed=False)


@myth(APART, findings.two_vectors, show=[Drag(1, (-3.5, -2.5))], then=[Drag(1, APART.points[1][:2])])
def two_vectors(s: State, _: object) -> View:
    view = experiment(s, s.svm and len(s.svm.support) > 2, counts(s))
    return replace(
        view, hints={"crossed": not s.svm}, fixed=False, borne_out=bool(s.svm) and not view.goals["task"]
    )


@myth(
    Scene(STRAY, C=1.0, layers=(*PLAIN, "slack")),
    findings.separable,
    show=[Slide("C", None)],
    then=[Slide("C", 1)],
)
def separable(s: State, _: object) -> View:
    view = experiment(s, s.svm and s.svm.n_errors == 0, counts(s), cost(hard=True))
    return replace(view, borne_out=not view.goals["task"])


@myth(WIDE, findings.distance, asked=PROBED, show=[Pull(WIDE.probe, (0.5, 3.5))], drawing="distance")
def distance(s: State, _: object) -> View:
    f, norm = f_at_probe(s), (s.svm and s.svm.w_norm) or math.nan
    tiles = [Tile(r"$f(\mathbf{x})$", f, "f"), svm_tile(s, "norm"), Tile("length", abs(f) / norm, "distance")]
    return experiment(s, abs(abs(f) - 1) < ON_THE_LINE, [Tiles(tiles)], marks=[Drawn(), Probe()])


@myth(
    OVERLAP.but(probe=(-3.0, 3.0)),
    findings.probability,
    asked=PROBED,
    show=[Pull((-3, 3), (3, -3))],
    then=[Pull((3, -3), (-3, 3))],
)
def probability(s: State, _: object) -> View:
    f = f_at_probe(s)
    return replace(experiment(s, f < 0, prediction(f), cost(), marks=[Probe()]), borne_out=f > 1)


def in_units(k: float) -> dict[str, object]:
    """With every x₂ multiplied by k."""
    points = tuple((x1, round(k * x2, 9), y) for x1, x2, y in TALL.points)
    return {"points": points, "probe": (TALL.probe[0], round(k * TALL.probe[1], 9))}


UNITS = {k: in_units(k) for k in even(0.1, 1.2, 0.05)}


@myth(TALL, findings.scale, UNITS[QUARTER], asked=PROBED, show=[Slide("k", QUARTER)])
def scale(s: State, _: object) -> View:
    slider = Slider("k", [*UNITS], "$x_2$", "slider", Say("× <<k>>", k=s["k"]), sets=[*UNITS.values()])
    return experiment(s, s["k"] <= QUARTER, prediction(f_at_probe(s)), slider, marks=[Probe(fixed=True)])


def reach_circle(gamma: float) -> Circle:
    return Circle(0, findings.reach(gamma), colour="accent", width=2.5)


@myth(
    BUMP,
    findings.gamma,
    {"gamma": NARROW},
    asked=View([Points(), reach_circle(BUMP.gamma)]),
    show=[Slide("gamma", NARROW)],
)
def gamma(s: State, _: object) -> View:
    now = s.scene.gamma
    reach = Formula(["reach", Say(r"$\sqrt{(\ln 2) / <<now>>} = <<rho>>$", now=now, rho=findings.reach(now))])
    return experiment(s, now >= NARROW, [reach], parameter("gamma", frames=True), marks=[reach_circle(now)])


@myth(
    LECTURE.but(C=0.1, layers=PLAIN, view=(2, 1.5, 4), values={"shift": 0}),
    findings.unique,
    show=[Slide("shift", 0.3)],
)
def unique(s: State, _: object) -> View:
    if not (svm := s.svm):
        return View([Points()], fixed=True)
    line = Plane(np.asarray(svm.w), svm.b + s["shift"])
    width, slack = primal_terms(line, s.X, s.y, svm.C)
    optimal = math.isclose(width + slack, svm.primal_objective)
    terms = [
        Say(r"$\tfrac12\|\mathbf{w}\|^2 + C\sum\xi_i =$"),
        Say("$<<width>> + <<slack>> = <<P>>$", width=width, slack=slack, P=width + slack),
    ]
    return View(
        [Band(*line), Points()],
        svm_legend(s.scene)[:2],
        controls=[Slider("shift", even(-0.8, 0.8, 0.05), "$b$", "slider", shows=line.b)],
        key=[Formula(terms)],
        goals={"task": optimal and s["shift"] != 0},
        hints={"dearer": not optimal},
        fixed=True,
    )
