"""The student is the solver: a step of SMO and one of subgradient descent, on the example's points."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from svm_core.experiments import descent
from svm_core.experiments.ascent import Pair, Weights
from svm_core.experiments.descent import Plane, primal, step_against
from svm_core.numerics.arrays import Floats
from svm_ui.course import State, step
from svm_ui.scene import Scene, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Axis,
    Band,
    Block,
    Buttons,
    Chart,
    Drawn,
    Formula,
    Key,
    Label,
    Level,
    Move,
    Option,
    Points,
    Press,
    Ring,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Table,
    Toned,
    Trace,
    View,
    even,
    percent,
    rounded,
)

FOUR = preset_scene("lecture").but(C=1.0, layers=("regions", "margin"))
BAND = [Key("$f = 0$"), Key(r"$f = \pm 1$", dash=True)]

PAIRS = list(combinations(range(4), 2))
NEARLY = 0.995
# How far from the top the slider and the chart reach. The last steps are short, so the view closes in.
ZOOMS = (0.02, 0.05, 0.1, 0.2, 1)
STOPS_A_SIDE = 20
# A weight is kept to so many decimals, so that a slider's stops do not shift with rounding as it moves.
DECIMALS = 9

FIRST_LINE = Plane(np.array([0.0, 1.0]), -0.5)
ETAS = even(0, 0.2, 0.005)


def halo(i: int) -> Ring:
    return Ring(i, 14, colour="accent", width=13, opacity=0.35)


def weights_of(scene: Scene) -> Weights:
    alpha = np.array([scene.values[f"a{i}"] for i in range(4)], dtype=float)
    return Weights(scene.X @ scene.X.T, scene.y, scene.cost, alpha.round(DECIMALS))


def top_of(pair: Pair) -> float:
    """Worked out from one end of the span, so that it is the very same wherever the slider is."""
    end = pair.moved(pair.span[0])
    return round(Pair(Weights(end.K, end.y, end.C, end.alpha.round(DECIMALS)), pair.i, pair.j).top, DECIMALS)


def pair_options(weights: Weights, chosen: int) -> Iterator[Option]:
    for k, (i, j) in enumerate(PAIRS):
        way = abs(Pair(weights, i, j).top - weights.alpha[i])
        zoom = next((zoom for zoom in ZOOMS if 1e-6 < 1.25 * way <= zoom), ZOOMS[-1])
        yield Option(
            f"pair={k}", Say("two", i=i + 1, j=j + 1), {"pair": k, "zoom": zoom}, pressed=k == chosen
        )


def weight_slider(pair: Pair, top: float, stops: Floats) -> Slider:
    alpha = pair.weights.alpha
    partner = (alpha[pair.j] + pair.sign * (stops - alpha[pair.i])).round(DECIMALS) + 0.0
    sets = [{f"a{pair.j}": a} for a in partner.tolist()]
    symbol = rf"$\alpha_{pair.i + 1}$"
    return Slider(f"a{pair.i}", stops.tolist(), symbol, "weight", rounded(alpha[pair.i], 3), top, sets=sets)


def parabola(pair: Pair, seen: Floats, allowed: Floats, best: float) -> Chart:
    D, (low, high) = pair.weights.dual, seen[[0, -1]].tolist()
    x = np.linspace(low, high, 41).round(5)
    series: list[Series] = [
        Trace([low, high], [best, best], "good", dash=True),
        Trace(x, pair.dual(x).round(6), "muted", width=1, opacity=0.6),
        Trace(allowed, pair.dual(allowed).round(6), width=3),
        Scatter([pair.weights.alpha[pair.i]], [D]),
    ]
    floor = max(round(float(pair.dual(x).min()), 6), -0.15)
    up = Axis("$D$", (floor, best + 0.15 * (best - floor)))
    caption = Say("share", D=D, share=percent(D / best))
    return Chart("chart", series, Axis(rf"$\alpha_{pair.i + 1}$", (low, high)), up, 150, caption)


def kkt_table(pair: Pair) -> Table:
    now = pair.weights
    verdicts = {1: Toned("bad", "more"), -1: Toned("bad", "less"), 0: Toned("good", "✓")}
    rows = [
        [i + 1, rounded(now.alpha[i], 3), rounded(round(now.yf[i], 6), 3), verdicts[int(np.sign(violation))]]
        for i, violation in enumerate(now.violations)
    ]
    return Table(["$i$", r"$\alpha$", r"$y \cdot f$", "KKT"], rows, [pair.i, pair.j])


def to_the_tops(*pairs: tuple[int, int]) -> Iterator[Move]:
    now = weights_of(UNTRAINED)
    for i, j in pairs:
        top = top_of(one := Pair(now, i, j))
        yield from (Press(f"pair={PAIRS.index((i, j))}"), Slide(f"a{i}", top))
        now = one.moved(top)


UNTRAINED = FOUR.but(values={"pair": 0, "zoom": 1, "a0": 0, "a1": 0, "a2": 0, "a3": 0})


@step(
    UNTRAINED,
    goals=["pick", "top", "best"],
    show=[*to_the_tops((1, 2), (0, 1), (0, 3))],
    uses=["before"],
    drawing="taps",
    facts={"nearly": percent(NEARLY)},
    minutes=6,
)
def pair(s: State) -> View:
    now, best = weights_of(s.scene), s.svm.dual_objective if s.svm else np.nan
    two = Pair(now, *PAIRS[int(s["pair"])])
    top, (low, high) = top_of(two), np.round(two.span, DECIMALS)
    seen = (top + s["zoom"] * np.linspace(-1, 1, 2 * STOPS_A_SIDE + 1)).round(DECIMALS).clip(0, now.C)
    allowed = np.unique(seen.clip(low, high)) + 0.0
    movable, at_top, slid = high > low, abs(now.alpha[two.i] - top) < 1e-7, f"a{two.i}" in s.changed
    options, w = [*pair_options(now, int(s["pair"]))], (now.alpha * s.y) @ s.X
    marks: list[AnyMark] = [Band(w, now.b, steady=True)] if w.any() else []
    marks += [halo(two.i), halo(two.j), Drawn(), Points()]
    marks += [Ring(int(i), 11, colour="bad", steady=True) for i in np.flatnonzero(now.violations)]
    marks += [Label(i, i + 1, gap=21, steady=True) for i in range(4)]
    controls: list[Block] = [Buttons(options, "choice", "pair")]
    controls += [weight_slider(two, top, allowed)] if movable else []
    chart = parabola(two, seen, allowed, best)
    stuck = not movable and (now.alpha.any() or s["pair"] > 0)
    return View(
        marks,
        [*BAND, Key("violates", "ring", "bad")],
        controls=controls,
        key=[chart, kkt_table(two)],
        slide=[*controls, chart],
        goals={"pick": movable, "top": slid and at_top and now.dual > 0, "best": now.dual >= NEARLY * best},
        hints={
            "stuck": stuck and two.sign < 0,
            "stuck_opposite": stuck and two.sign > 0,
            "topped": movable and at_top and not slid,
        },
        facts={"share": percent(now.dual / best)},
        fixed=True,
        data={f"{i},{j}": option.sets for (i, j), option in zip(PAIRS, options, strict=True)},
    )


@shared(16)
def along(g_w: tuple[float, ...], g_b: float) -> Floats:
    """P after a step of each size against this direction."""
    g, X, y = Plane(np.array(g_w), g_b), FOUR.X, FOUR.y
    return np.array([primal(step_against(FIRST_LINE, g, eta), X, y, FOUR.cost) for eta in ETAS])


def step_formulas(y: Floats, ticked: list[int], g: Plane, after: Plane) -> list[Formula]:
    terms = " ".join(rf"{'-' if y[i] > 0 else '+'} \mathbf{{x}}_{i + 1}" for i in ticked)
    direction = [
        Say(rf"$\mathbf{{g}}_w = \mathbf{{w}} {terms} = <<g>>\quad$", g=g.w),
        Say("$g_b = <<g>>$", g=g.b),
    ]
    update = [
        Say(
            r"$\mathbf{w} \leftarrow <<w>> - \eta\,\mathbf{g}_w = <<new>>\quad$", w=FIRST_LINE.w, new=after.w
        ),
        Say(r"$b \leftarrow <<b>>$", b=after.b),
    ]
    return [Formula(direction), Formula(update)]


@step(
    FOUR.but(values={"eta": 0, "p0": 0, "p1": 0, "p2": 0, "p3": 0}),
    goals=["pull", "lower", "overshoot"],
    show=[Press("p2"), Press("p3"), Slide("eta", 0.06), Slide("eta", ETAS[-1])],
    solves=False,
    drawing="taps",
    minutes=5,
)
def subgradient(s: State) -> View:
    X, y, C = s.X, s.y, s.scene.cost
    ticked, pulls = np.array([bool(s[f"p{i}"]) for i in range(4)]), descent.pulling(FIRST_LINE, X, y)
    g, right = descent.subgradient(FIRST_LINE, X, y, C, ticked), (ticked == pulls).all()
    after, valley = step_against(FIRST_LINE, g, s["eta"]), along(tuple(g.w), g.b)
    P, before, chosen = primal(after, X, y, C), valley[0], np.flatnonzero(ticked).tolist()
    names = [
        Label(i, i + 1 if s["eta"] else Say(rf"${i + 1}: y·f = <<yf>>$", yf=yf), gap=18, steady=True)
        for i, yf in enumerate(FIRST_LINE.yf(X, y))
    ]
    boxes = [
        Option(f"p{i}", rf"$\mathbf{{x}}_{i + 1}$", {f"p{i}": float(not on)}, pressed=on)
        for i, on in enumerate(ticked.tolist())
    ]
    series: list[Series] = [
        Trace([0, ETAS[-1]], [before, before], "muted", width=1.3, dash=True),
        Trace(ETAS, valley),
        Scatter([s["eta"]], [P]),
    ]
    axes = Axis(r"$\eta$", (0, ETAS[-1])), Axis("$P$", (0, 1.1 * valley.max()))
    controls: list[Block] = [Buttons(boxes, "ticks", "pulling"), Slider("eta", ETAS, r"$\eta$", "eta")]
    chart = Chart("chart", series, *axes, 150, Say("$P = <<P>>$", P=P))
    lines = Band(*after, steady=True), Level(*FIRST_LINE, colour="accent", width=1.5, steady=True)
    return View(
        [*lines, *map(halo, chosen), Points(), *names],
        [*BAND, Key("before", colour="accent")],
        controls=controls,
        key=[*step_formulas(y, chosen, g, after), chart],
        slide=[*controls, chart],
        goals={"pull": right, "lower": right and before / 2 > P, "overshoot": right and before < P},
        hints={"idle": (ticked & ~pulls).any(), "pull": not right},
        holds=right,
        facts={"before": before, "half": before / 2},
        fixed=True,
    )
