"""Support vector regression. A scene's x₁ is the predictor, and its x₂ the number to predict."""

from dataclasses import asdict
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from svm_core import SVR, Kernel, PrecisionError, solve_regression
from svm_core.experiments.tubes import Wave, insensitive_loss, least_squares, residuals, training_error
from svm_ui.course import Lesson, State, step
from svm_ui.scene import Point, Scene, as_points
from svm_ui.server.shared import shared
from svm_ui.view import (
    Add,
    Axis,
    Block,
    Chart,
    Columns,
    Drawn,
    Key,
    Line,
    Note,
    Points,
    Pull,
    Scatter,
    Slide,
    Slider,
    Tile,
    Tiles,
    Trace,
    View,
    cost,
    even,
    parameter,
    powers,
    rounded,
)

# A colour and shape that belong to neither class.
LABEL = 3
WAVE, WAVE_SIZE = Wave(), 22
# The tasks' errors: a good one on new points, and an overfitted model's on old points and on new.
GOOD, MEMORISED, POOR = 0.8, 0.4, 1.2
# With an ε much above this, no γ and C bring the error on new points below GOOD.
WIDEST_GOOD = 1.1
# From this γ and this C on, raising them changes little.
HIGH_GAMMA, HIGH_C = 100, 10
# How far below f the tasks take the outlier.
FAR, FURTHER = 2, 6

# Each stop costs a solve, so the browser previews the tube while they move.
EPSILON = Slider("epsilon", even(0, 5, 0.05), r"$\varepsilon$", "epsilon", frames=False)
COST = cost(powers(-2, 2))
TUBE = [Key("$f$"), Key(r"$f \pm \varepsilon$", dash=True)]
regression_step = partial(step, solves=False, drawing="tube", axes=["$x$", "$y$"], classes={LABEL: "point"})


def scene_of(x: ArrayLike, y: ArrayLike, epsilon: float) -> Scene:
    X = np.column_stack([x, y]).round(2)
    return Scene(as_points(X, [LABEL] * len(X)), C=1.0, layers=(), values={"epsilon": epsilon})


@shared(256)
def _fit(points: tuple[Point, ...], kernel: Kernel, C: float, epsilon: float) -> SVR | None:
    x, y = Scene(points).X.T
    try:
        # With any start it skips cvxpy, whose set-up costs more than the solve.
        return solve_regression(x[:, None], y, kernel, C, epsilon, start=np.zeros(len(y)))
    except PrecisionError:
        return None


def fit(s: State) -> SVR | None:
    """None where there are no points, or no answer can be certified."""
    scene = s.scene
    return (
        _fit(scene.points, scene.kernel_function, scene.cost, max(s["epsilon"], 0)) if scene.points else None
    )


def for_drawing(svr: SVR | None) -> dict[str, object]:
    return {"tube": svr and {"beta": svr.beta, "b": svr.b, "slack": svr.slack, "converged": True}}


def why_none(s: State) -> list[Block]:
    return [Note("state.precision", "message")] if s.scene.points and not fit(s) else []


def tile(name: str, value: float | None, digits: int = 3) -> Tile:
    """The drawing previews it under the same name."""
    return Tile(f"tile.{name}", None if value is None else rounded(value, digits), name)


def pull_first(scene: Scene, start: float, to: float) -> Pull:
    """Where a step has one point to drag, it is the first."""
    x = scene.points[0][0]
    return Pull((x, start), (x, to), {"points": ((x, to, LABEL), *scene.points[1:])})


EIGHT = scene_of([-4, -3, -2, -0.5, 1, 2, 3, 4], [-2.2, -2.6, -0.4, -0.9, 1.3, 0.6, 2.7, 2.3], 0.3)


@regression_step(
    EIGHT, goals=["place", "hold"], show=[Add((-1, 1.5), LABEL), Slide("epsilon", 1.8)], tools=True
)
def tube(s: State) -> View:
    svr = fit(s)
    counts = [
        tile("support", len(svr.support) if svr else None),
        tile("outside", int(np.count_nonzero(svr.slack)) if svr else None),
        tile("total", svr.slack.sum() if svr else None),
    ]
    return View(
        [Drawn(), Points()],
        [*TUBE, Key("key.slack", colour="bad"), Key("key.support", "ring")],
        controls=[EPSILON, COST],
        key=[Tiles(counts), *why_none(s)],
        goals={"place": set(s.scene.points) - set(EIGHT.points), "hold": svr and not svr.slack.any()},
        hints={"empty": not s.scene.points},
        data=for_drawing(svr),
    )


def weight_chart(svr: SVR) -> Chart:
    """The first point's bar is in front, with a dot that shows where it has no height."""
    x, beta, C = svr.X[:, 0], svr.beta, svr.C
    bars = Columns(x[1:], beta[1:], ["muted"] * len(x[1:]), width=0.4), Columns(x[:1], beta[:1], width=0.2)
    up = Axis(r"$\beta$", (-1.25 * C, 1.25 * C), ticks=[-C, 0, C], labels=["$-C$", "0", "$C$"])
    return Chart(
        "chart", [*bars, Scatter(x[:1], beta[:1], size=10)], Axis("$x$", (-5.2, 5.2)), up, height=170
    )


NINE = scene_of([1, -4, -3, -2, -1, 0, 2, 3, 4], [0.5, -3, -1.3, -0.8, 1.8, -0.3, -1.2, 1.4, 3], 1.0)


@regression_step(
    NINE,
    goals=["within", "out"],
    show=[pull_first(NINE, 0.5, -0.2), pull_first(NINE, -0.2, 4)],
    uses=["before"],
)
def weights(s: State) -> View:
    legend = [*TUBE, Key(r"$0 < |\beta| < C$", "ring"), Key(r"$|\beta| = C$", "ring", dash=True)]
    if not (svr := fit(s)):
        return View([Drawn(), Points()], legend, key=why_none(s), fixed=True, data=for_drawing(None))
    beta, slack, was = svr.beta[0], svr.slack[0], s.before and fit(s.before)
    return View(
        [Drawn(), Points()],
        legend,
        key=[Tiles([tile("residual", residuals(svr)[0]), tile("slack", slack), tile("beta", beta)])],
        details=[weight_chart(svr)],
        goals={"within": s.moved == 0 and was and was.beta[0] == beta == 0, "out": slack > 0},
        hints={"back": beta and "within" not in s.reached, "edge": beta and not slack},
        holds=s.scene.points != NINE.points and (slack or not beta),
        fixed=True,
        data=for_drawing(svr),
    )


def curve_hints(s: State, overfitted: bool) -> dict[str, object]:
    """For when no γ and C would do what is asked next."""
    x, y = s.X.T
    following = "follow" not in s.reached
    return {
        "few": 2 * len(y) < WAVE_SIZE,
        "wide": s["epsilon"] > (WIDEST_GOOD if following else MEMORISED),
        "strayed": following and len(y) and np.mean((y - WAVE.curve(x)) ** 2) > GOOD**2,
        "crowded": not (following or overfitted) and s.scene.gamma >= HIGH_GAMMA and s.scene.cost >= HIGH_C,
    }


@regression_step(
    scene_of(*WAVE.sample(WAVE_SIZE, seed=1), 0.3).but(kernel="rbf", gamma=0.01),
    goals=["follow", "overfit"],
    show=[Slide("gamma", 0.5), Slide("C", 100), Slide("gamma", 100)],
    facts={"good": GOOD, "memorised": MEMORISED, "poor": POOR},
    minutes=4,
)
def curve(s: State) -> View:
    svr, x = fit(s), WAVE.places(85)
    train, test = (training_error(svr), WAVE.test_error(svr)) if svr else (np.nan, np.nan)
    overfitted = train < MEMORISED and test > POOR
    hints = curve_hints(s, overfitted)
    return View(
        [Drawn(), Line(np.column_stack([x, WAVE.curve(x)]).round(3), colour="good", steady=True), Points()],
        [*TUBE, Key("key.truth", colour="good")],
        controls=[parameter("gamma"), COST, EPSILON],
        key=[
            Tiles(
                [tile("train", train), tile("test", test), tile("support", len(svr.support) if svr else None)]
            )
        ],
        details=why_none(s),
        # With few points left, the tube is lost between them whatever γ and C are.
        goals={"follow": test < GOOD, "overfit": overfitted and not hints["few"]},
        hints=hints,
        data=for_drawing(svr) | {"wave": asdict(WAVE)},
    )


def loss_chart(own: float, rival: float, epsilon: float) -> Chart:
    """Both losses, each with a dot at the outlier's residual from its line."""
    r, corners = np.array(even(-8, 3, 0.2)), np.array([-8, -epsilon, epsilon, 3])
    series: list[Trace | Scatter] = [
        Trace(r, (r**2).round(2), "good"),
        Trace(corners, insensitive_loss(corners, epsilon), "ink"),
        Scatter([rival], [rival**2], "good"),
        Scatter([own], insensitive_loss(np.array([own]), epsilon), "ink"),
    ]
    top = max(6, 1.15 * rival**2)
    return Chart("chart", series, Axis("tile.residual", (-8, 3)), Axis("loss", (-top / 15, top)), height=190)


MISTYPED = scene_of([3, -4, -3, -2, -1, 0, 1, 2, 4], [2.5, -1.4, -0.2, -0.2, 0.9, 0.7, 1.8, 1.7, 3.3], 0.4)


@regression_step(
    MISTYPED,
    goals=["far", "further"],
    show=[pull_first(MISTYPED, 2.5, -1), pull_first(MISTYPED, -1, -4.5)],
    facts={"near": FAR, "distant": FURTHER},
)
def outlier(s: State) -> View:
    legend = [Key("SVR"), Key("key.squares", colour="good")]
    if not (svr := fit(s)) or svr.w is None:
        return View([Drawn(), Points()], legend, key=why_none(s), fixed=True, data=for_drawing(None))
    x, y = s.X.T
    residual, (slope, intercept) = residuals(svr)[0], least_squares(x, y)
    return View(
        [Drawn(), Points()],
        legend,
        # The slope that does not move is 0.4875, which three digits would round either way.
        key=[Tiles([tile("residual", residual), tile("slope", svr.w[0], 4), tile("squares", slope, 4)])],
        details=[loss_chart(residual, y[0] - slope * x[0] - intercept, svr.epsilon)],
        goals={"far": residual <= -FAR, "further": residual <= -FURTHER},
        holds=residual <= -FAR,
        fixed=True,
        data=for_drawing(svr),
    )


LESSON = Lesson([tube, weights, curve, outlier], exercises=["tube"])
