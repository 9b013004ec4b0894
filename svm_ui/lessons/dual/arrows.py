"""The steps that draw Σαᵢyᵢxᵢ as arrows: the sum itself, the dual against the primal, and the ties."""

import inspect
import math
from collections.abc import Sequence

import numpy as np

from svm_core import SVM, PrecisionError, solve
from svm_core.experiments.optimal_set import Number, Segment, TooManyCornersError, corners, segment_to
from svm_core.numerics.arrays import Floats
from svm_core.primal import PrimalSolution, minimise_primal, solve_primal
from svm_core.textbook import solve_dual
from svm_ui.course import State, point_cells, shown, step
from svm_ui.lessons.dual.weights import (
    START,
    arrow_legend,
    arrow_marks,
    balance,
    hard_margin,
    partial_sums,
    shrinkage,
    unsolved,
    weight_marks,
)
from svm_ui.server.shared import shared
from svm_ui.view import (
    Axis,
    Block,
    Buttons,
    Chart,
    ClassOf,
    Formula,
    Key,
    Note,
    Option,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Table,
    Tile,
    Tiles,
    Toned,
    Trace,
    View,
    even,
    rounded,
)

SCALES = even(0, 2, 0.05)
# The arrows keep one scale as s moves, with room for this much of it.
ROOM = 1.5
# Enough digits to see two solves agree, and few enough for both to have them right.
DIGITS = 6
# A smaller difference is rounding noise, whose digits mean nothing.
NOISE = 1e-9
CODE = f"{inspect.getsource(minimise_primal)}\n\n{inspect.getsource(solve_dual)}".strip()


def three_digits(values: Floats) -> list[object]:
    return [rounded(value, 3) for value in values]


def term(svm: SVM, i: int, alpha: object) -> list[object]:
    """αᵢyᵢxᵢ as a row of a table: in symbols, in numbers, and multiplied out."""
    y, n = svm.y[i], f"{{{i + 1}}}"
    return [
        ClassOf(y, rf"$\alpha_{n} y_{n} \mathbf{{x}}_{n}$"),
        Say(f"= <<a>> · ({'+1' if y > 0 else '−1'}) · <<x>>", a=Toned("accent", alpha), x=svm.X[i]),
        Say("≈ <<arrow>>", arrow=three_digits(svm.alpha[i] * y * svm.X[i])),
    ]


@step(START.but(values={"added": 0}), goals=["add"], show=[Slide("added", 1)], warm=True, formula_first=True)
def sum(s: State) -> View:
    svm = hard_margin(s)
    count = len(svm.support) if svm else 0
    added = round(s["added"] * count, 6)
    done = Say("count", done=math.floor(added), all=count)
    slider = Slider("added", even(0, 1, 1 / 30), r"$\Sigma$", "slider", shows=done, detent=1)
    if not svm:
        return unsolved(slider)
    fit, sums = shown(svm), partial_sums(svm, svm.alpha)
    by = shrinkage(s.scene, sums)
    so_far = Say("sofar", total=three_digits(sums[math.floor(added)]))
    total = r"$\sum_i \alpha_i y_i \mathbf{x}_i = {}$" if added == count else so_far
    return View(
        [*weight_marks(svm, svm.alpha, fit.alpha), *arrow_marks(svm, svm.alpha, by, s["added"])],
        arrow_legend(by),
        controls=[slider],
        key=[
            Table([], [term(svm, i, fit.alpha[i]) for i in svm.support], [math.ceil(added) - 1]),
            Formula([total, Say(r"$\mathbf{w} = <<w>>$", w=fit.w)]),
        ],
        details=[Note("balance"), balance(svm, svm.alpha)],
        goals={"add": added == count},
    )


@shared(128)
def optima(svm: SVM) -> tuple[PrimalSolution, SVM] | str:
    """The primal and the dual, each solved by cvxpy on its own, or the name of why they were not."""
    try:
        return solve_primal(svm.X, svm.y, svm.C), solve(svm.X, svm.y, C=svm.C)
    except PrecisionError:
        return "imprecise"


def agreement(both: tuple[PrimalSolution, SVM] | str | None) -> list[Block]:
    if isinstance(both, str):
        return [Note(both, "warning")]
    heads, names = ["$\\text{cvxpy}$", "primal", "dual"], ["objective", r"$\mathbf{w}$", "$b$"]
    if both is None:
        return [
            Table(heads, [[name, "…", "…"] for name in names]),
            Note(Say("agree", difference="…"), "quiet"),
        ]
    primal, dual = both
    objectives = [Toned("accent", rounded(x, DIGITS)) for x in (primal.objective, dual.dual_objective)]
    rows: list[list[object]] = [
        [names[0], *objectives],
        [names[1], primal.w, dual.w],
        [names[2], primal.b, dual.b],
    ]
    apart = abs(primal.objective - dual.dual_objective)
    difference = Say("$< 10^{-9}$" if apart < NOISE else "$= <<x>>$", x=rounded(apart, 2))
    return [Table(heads, rows), Note(Say("agree", difference=difference), "quiet")]


def hill(svm: SVM, scale: float) -> Chart:
    """D(sα) against s, under the primal's minimum."""
    primal, scales = float(np.sum(np.square(np.asarray(svm.w)))) / 2, np.array([*SCALES, scale])
    dual = scales * svm.alpha.sum() - scales**2 * primal
    series: list[Series] = [
        Trace([0, 2], [primal, primal], "ink", dash=True),
        Trace(SCALES, dual[:-1], width=2.5),
        Scatter([scale], dual[-1:]),
    ]
    legend = [Key(Say("floor", value=primal), dash=True), Key("hill", colour="accent")]
    across = Axis("$s$", (0, 2), ticks=even(0, 2, 0.5))
    return Chart("chart", series, across, Axis(range=(0, 1.15 * primal)), 150, legend=legend)


def dual_objective(alpha: Sequence[Number], w: Sequence[Number], exact: bool) -> Formula:
    """Rounded terms need not add up to the last digit, so only `exact` ones get an equals sign."""
    gain, cost = np.array(alpha).sum(), np.square(np.array(w)).sum() / 2
    sign = "=" if exact else r"\approx"
    numbers = Say(f"${sign} <<gain>> - <<cost>> {sign} <<D>>$", gain=gain, cost=cost, D=gain - cost)
    return Formula([r"$\sum\alpha - \tfrac12\|\sum\alpha y\mathbf{x}\|^2$", numbers])


@step(
    START.but(values={"s": 0.3}),
    goals=["climb"],
    show=[Slide("s", 1)],
    warm=True,
    facts={"code": CODE},
)
def gap(s: State) -> View:
    scale, slider = s["s"], Slider("s", SCALES, "$s$", "slider", detent=1)
    if not (svm := hard_margin(s)):
        return unsolved(slider)
    alpha, fit = scale * svm.alpha, shown(svm)
    by = shrinkage(s.scene, partial_sums(svm, ROOM * svm.alpha))
    if scale == 1:
        formula = dual_objective(fit.alpha, fit.w, exact=not isinstance(fit.b, float))
    else:
        formula = dual_objective(alpha.tolist(), (scale * np.asarray(svm.w)).tolist(), exact=False)
    return View(
        [
            *weight_marks(svm, alpha, fit.alpha if scale == 1 else three_digits(alpha)),
            *arrow_marks(svm, alpha, by),
        ],
        arrow_legend(by),
        controls=[slider, formula],
        key=[hill(svm, scale)],
        details=agreement(s.later(optima, svm)),
        goals={"climb": scale == 1},
        hints={"short": scale < 1 and scale != gap.start.values["s"], "past": scale > 1},
    )


@shared(128)
def other_optimum(svm: SVM, turn: int) -> tuple[int, Segment | None]:
    """How many corners the optimal α have, or 0 for too many to list, and the way to this turn's corner."""
    try:
        _, *others = corners(svm)
    except (TooManyCornersError, PrecisionError):
        return 0, None
    return 1 + len(others), segment_to(svm, others[turn % len(others)]) if others else None


def in_t(start: Number, slope: Number) -> object:
    """start + slope·t, as in 2/9 − t."""
    if not slope:
        return Say("$<<start>>$", start=start)
    first = f"<<start>> {'+' if slope > 0 else '-'} " if start else ""
    return Say(f"${first}{'' if abs(slope) == 1 else '<<size>>'} t$", start=start, size=abs(slope))


def ties_controls(s: State, count: int, way: Segment | None) -> list[Block]:
    if not way:
        example = Option("lecture", "lecture", {"points": START.points}, primary=True)
        return [Note("unique" if count else "too_many", "message"), Buttons([example])]
    t = way.reach if s["along"] == 1 else rounded(s["along"] * way.reach, 3)
    slider = Slider("along", even(0, 1, 0.05), "$t$", "slider", shows=t, detent=1)
    blocks: list[Block] = [slider, Formula([Say(r"$0 \le t \le <<reach>>$", reach=way.reach)])]
    if count > 2:
        sets = {"corner": s["corner"] + 1, "along": 1}
        another = Option("another", "another", sets, disabled="slide" not in s.reached)
        blocks += [Note(Say("many", corners=count), "message"), Buttons([another])]
    return blocks


@step(
    START.but(values={"along": 0, "corner": 0}),
    goals=["slide"],
    show=[Slide("along", 1)],
    warm=True,
    optional=True,
)
def ties(s: State) -> View:
    if not (svm := hard_margin(s)):
        return unsolved()
    count, way = other_optimum(svm, int(s["corner"]))
    share, end = (s["along"], np.array(way.end, dtype=float)) if way else (0, svm.alpha)
    alpha = (1 - share) * svm.alpha + share * end
    written = way.end if way and share == 1 else three_digits(alpha) if share else shown(svm).alpha
    by = shrinkage(s.scene, np.vstack([partial_sums(svm, svm.alpha), partial_sums(svm, end)]))
    rows = [
        [*point_cells(s, i), way and in_t(way.start[i], way.direction[i]), Toned("accent", written[i])]
        for i in range(len(alpha))
    ]
    # These come from the α on the slider, so that their stillness is seen and not assumed.
    w = partial_sums(svm, alpha)[-1]
    tiles = [Tile(r"$\mathbf{w} = \sum\alpha y\mathbf{x}$", w), Tile("objective", alpha.sum() - w @ w / 2)]
    return View(
        [*weight_marks(svm, alpha, written), *arrow_marks(svm, alpha, by)],
        arrow_legend(by),
        controls=ties_controls(s, count, way),
        key=[Tiles(tiles)],
        details=[
            Table([r"$\mathbf{x}$", "$y$", r"$\alpha(t)$", r"$\alpha$"], rows, of_points=True),
            balance(svm, alpha),
        ],
        goals={"slide": share == 1},
        hints={"untied": not way},
    )
