"""The KKT conditions on the smallest problem that has them all: minimise ½w² subject to w ≥ c."""

import numpy as np

from svm_core.numerics.arrays import Floats
from svm_ui.course import State, step
from svm_ui.scene import Scene
from svm_ui.view import (
    Axis,
    Block,
    Chart,
    Formula,
    Group,
    Joined,
    Key,
    Note,
    Press,
    Say,
    Scatter,
    Series,
    Shade,
    Slide,
    Slider,
    Toned,
    Trace,
    View,
    choice,
    even,
    factor,
    signed,
)

W = np.array(even(-2, 3.2, 0.1))


def lagrangian(w: Floats | float, alpha: float, c: float) -> Floats:
    return np.asarray(w**2 / 2 - alpha * (w - c))


def picture(alpha: float, c: float, least: float) -> Chart:
    series: list[Series] = [
        Shade(W[0], c, "bad", "forbidden"),
        Trace(W, (W**2 / 2).round(4), "ink", dash=True),
        Trace(W, lagrangian(W, alpha, c).round(4), width=3),
        Scatter([alpha], [least], size=14),
    ]
    across = Axis("$w$", (W[0], W[-1]), ticks=range(-2, 4))
    return Chart("chart", series, across, Axis(range=(min(-2, least - 0.5), 4)))


def recipe(alpha: float, c: float) -> Group:
    lines = {
        "write": r"$L = \tfrac12 w^2 - <<price>> \cdot (w <<shift>>)$",
        "derive": r"$L' = w - \alpha = 0, \quad w = <<alpha>>$",
    }
    blocks: list[Block] = []
    for name, line in lines.items():
        formula = Say(line, alpha=alpha, price=factor(alpha), shift=signed(-c))
        blocks += [Note(name, "quiet"), Formula([formula])]
    return Group(blocks, "aside")


@step(
    Scene(values={"alpha": 0, "c": 1}),
    goals=["bind", "idle"],
    show=[Slide("alpha", 1), Press("c=-1"), Slide("alpha", 0)],
    solves=False,
    minutes=4,
)
def lagrange(s: State) -> View:
    alpha, c = s["alpha"], s["c"]
    # L is lowest at w = α, so stationarity holds there.
    w = alpha
    least = float(lagrangian(w, alpha, c))
    conditions = {
        r"$\alpha \ge 0$": alpha >= 0,
        rf"$w \ge {c:g}$": w >= c,
        rf"$\alpha\,(w {-c:+g}) = 0$": alpha * (w - c) == 0,
    }
    checks = [
        Toned("good" if met else "bad", Joined(["✓" if met else "✗", condition, r"$\;$"]))
        for condition, met in conditions.items()
    ]
    optimal, bound = all(conditions.values()), "bind" in s.reached
    slider = Slider("alpha", even(-1, 3, 0.25), r"$\alpha$", "slider")
    controls: list[Block] = [slider, choice("c", "constraint", {1: r"$w \ge 1$", -1: r"$w \ge -1$"})]
    return View(
        legend=[Key(r"$\tfrac12 w^2$", dash=True), Key("$L(w)$", colour="accent")],
        figure=picture(alpha, c, least),
        controls=controls,
        slide=[*controls, Formula(checks)],
        key=[recipe(alpha, c), Note("conditions", "quiet"), Formula(checks)],
        goals={"bind": optimal and c > 0, "idle": optimal and c < 0 and bound},
        hints={"back": c < 0 and not bound, "negative": alpha < 0, "past": alpha > 1},
        holds=optimal,
    )
