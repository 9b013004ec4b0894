"""The soft margin: slack and the hinge loss, the role of C, and bias against variance."""

from dataclasses import dataclass

import numpy as np

from svm_core import SVM, PrecisionError
from svm_core.experiments.sweeps import FINE, cost_path, log_stops, objective_terms
from svm_core.numerics.arrays import Floats
from svm_ui.course import Lesson, State, step, svm_legend, svm_tiles
from svm_ui.lessons.soft_margin.bundle import bundle
from svm_ui.scene import Layer, Point, Scene, as_points, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    Axis,
    Block,
    Boundary,
    Chart,
    Drag,
    Drawing,
    Drawn,
    Formula,
    Group,
    Key,
    Note,
    Points,
    Rings,
    Say,
    Series,
    Slacks,
    Slide,
    Trace,
    View,
    factor,
)
from svm_ui.view import cost as cost_slider

COSTS = log_stops(-2, 2)
LAYERS: tuple[Layer, ...] = ("regions", "margin")
OBJECTIVE = r"$\tfrac12\|\mathbf{w}\|^2 + C\sum\xi_i$"

# The first point is the one to drag. C is low enough for the band to let it in rather than shrink.
PLUS = [(-3, 3), (-2.4, -0.3), (-1.2, 1.1), (0.3, 2.6), (-3.7, 0.9), (-1.3, 3.6)]
MINUS = [(2.3, 0.2), (1.1, -1.3), (-0.4, -2.6), (3.4, -1.4), (1.8, -3.3), (3.6, 1.2)]


def zone(svm: SVM, i: int) -> str:
    return "clear" if svm.slack[i] == 0 else "band" if svm.slack[i] <= 1 else "error"


def own_slack(svm: SVM, i: int) -> list[Block]:
    hinge = Say("numbers", yf=factor(svm.functional_margin[i]), slack=svm.slack[i])
    role = "alpha_zero" if svm.alpha[i] == 0 else "alpha_bound" if svm.alpha[i] == svm.C else "alpha_free"
    return [Formula(["definition", hinge]), Note(Say(role, alpha=svm.alpha[i]))]


def two_objectives(svm: SVM) -> list[Block]:
    """As a margin plus a price, and as a loss plus a penalty."""
    norm, C, total = objective_terms(svm)[0], svm.C, svm.slack.sum()
    priced = Say(
        r"$\approx <<N>> + <<C>> \cdot <<S>> \approx <<P>>$", N=norm, C=C, S=total, P=norm + C * total
    )
    penalised = Say(r"$\approx <<S>> + <<N>> \approx <<P>>$", S=total, N=norm / C, P=total + norm / C)
    return [
        Formula([OBJECTIVE, priced]),
        Formula([r"$\sum\text{hinge} + \|\mathbf{w}\|^2 / (2C)$", penalised]),
    ]


@step(
    Scene(as_points(PLUS + MINUS, np.repeat([1, -1], 6)), C=0.2, layers=LAYERS),
    goals=["band", "error"],
    show=[Drag(0, (-0.5, 0.3)), Drag(0, (2, -2))],
    uses=["before", "selected"],
    warm=True,
    status="remarks",
    drawing="hinge",
    minutes=5,
)
def slack(s: State) -> View:
    marks, legend = (Boundary(), Slacks(), Drawn(), Points()), svm_legend(s.scene)
    if not (svm := s.svm):
        return View(marks, legend, controls=[cost_slider(COSTS)], hints={"unsolved": True})
    i, entered = s.selected or 0, ""
    if (moved := s.moved) is not None and s.before and s.before.svm:
        entered = zone(svm, moved) if zone(svm, moved) != zone(s.before.svm, moved) else ""
    wanted = next((goal for goal in slack.goals if goal not in s.reached), "")
    return View(
        marks,
        legend,
        controls=[cost_slider(COSTS)],
        key=[Drawing(), *own_slack(svm, i)],
        slide=[Drawing(), own_slack(svm, i)[0]],
        details=two_objectives(svm),
        goals={"band": entered == "band", "error": entered == "error"},
        hints={
            "already": zone(svm, i) == wanted != entered,
            "too_far": wanted == "band" and zone(svm, i) == "error",
            # A high price makes the street give way, and never let the point in.
            "pushed": wanted and s.moved == i and svm.alpha[i] > 0 and svm.slack[i] == 0,
        },
        holds=svm.slack[i] > 0,
    )


@dataclass(frozen=True)
class Curves:
    """Each quantity at each of `COSTS`. `shares` has α/C for each point."""

    norm: Floats
    slack: Floats
    margin: list[float | None]
    support: list[int]
    shares: Floats


# One for each student of a class, so that sliding C solves the path for nobody.
@shared(128)
def curves(points: tuple[Point, ...]) -> Curves | None:
    """None where the points have no certified path."""
    scene = Scene(points)
    try:
        path = cost_path(scene.X, scene.y, COSTS)
    except PrecisionError:
        return None
    norm, paid = np.array([objective_terms(svm) for svm in path]).T
    shares = np.array([svm.alpha / svm.C for svm in path]).T.round(4)
    return Curves(norm, paid, [svm.margin for svm in path], [len(svm.support) for svm in path], shares)


def traces(s: State, path: Curves) -> dict[str, list[Series]]:
    C, faint = np.array(COSTS), 0.85 if s.selected is None else 0.3
    each = [Trace(C, share, int(y), 1.3, opacity=faint) for share, y in zip(path.shares, s.y, strict=True)]
    chosen = [] if s.selected is None else [Trace(C, path.shares[s.selected], "ink", 3)]
    return {
        "margin": [Trace(C, path.margin)],
        "support": [Trace(C, path.support, steps=True)],
        "terms": [Trace(C, path.norm), Trace(C, path.slack, "bad", dash=True)],
        "alpha": [*each, *chosen],
    }


def charts(s: State, svm: SVM) -> tuple[Group, Group]:
    """The two that the task is about, and two more. Their curves follow the scene's own answer."""
    path = s.later(curves, s.scene.points)
    series = traces(s, path) if path else {}
    across = Axis(range=(COSTS[0], COSTS[-1]), log=True, ticks=COSTS[:: 2 * len(FINE)])

    def chart(name: str, up: Axis, caption: object = None, legend: tuple[Key, ...] = ()) -> Chart:
        return Chart(f"chart_{name}", series.get(name), across, up, 130, caption, legend, cursor="C")

    terms = Key(r"$\tfrac12\|\mathbf{w}\|^2$", colour="accent"), Key(r"$C\sum\xi_i$", colour="bad", dash=True)
    own: object = "paths"
    if (i := s.selected) is not None:
        own = Say(rf"$\alpha_{{{i + 1}}}/C = <<share>>$", share=svm.alpha[i] / svm.C)
    first = [
        chart("margin", Axis(log=True, ticks=[0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000])),
        chart("support", Axis(range=(0, len(s.y) + 1))),
    ]
    more = [
        chart("terms", Axis(log=True, ticks=10.0 ** np.arange(-3, 4)), legend=terms),
        chart("alpha", Axis(range=(-0.05, 1.05), ticks=[0, 0.5, 1]), own),
    ]
    return Group(first, "pair"), Group([Group(more, "pair")], "folded", "more")


@step(
    preset_scene("overlap", 20, seed=94).but(view=(0.0, 0.0, 4.0), layers=LAYERS),
    goals=["low", "high"],
    show=[Slide("C", COSTS[0]), Slide("C", COSTS[-1])],
    uses=["selected"],
    warm=True,
    status="remarks",
    minutes=4,
)
def cost(s: State) -> View:
    marks, legend = (Boundary(), Slacks(), Rings(), Points()), svm_legend(s.scene)
    if not (svm := s.svm):
        return View(marks, legend, controls=[cost_slider(COSTS)], hints={"unsolved": True})
    (first, more), (norm, paid) = charts(s, svm), objective_terms(svm)
    numbers = Say(r"$\approx <<N>> + <<S>> \approx <<P>>$", N=norm, S=paid, P=norm + paid)
    # The curves would answer the prediction, so they wait for the first move.
    begun = bool(s.reached) or (svm.C, s.scene.points) != (cost.start.C, cost.start.points)
    return View(
        marks,
        legend,
        controls=[cost_slider(COSTS)],
        key=[svm_tiles(s, "margin", "support"), *[first] * begun],
        details=[Formula([OBJECTIVE, numbers]), *[more] * begun],
        goals={"low": COSTS[0] == svm.C, "high": COSTS[-1] == svm.C},
        holds=svm.C != cost.start.C,
    )


LESSON = Lesson([slack, cost, bundle], exercises=["slack"])
