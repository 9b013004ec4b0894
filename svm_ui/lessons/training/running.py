"""The two methods at work, a step at a time, against the certified optimum."""

import math

import numpy as np

from svm_core import Kernel
from svm_core.experiments.ascent import Climb, climb
from svm_core.experiments.descent import Plane, descend, primal
from svm_core.kernels import KERNEL_TYPES
from svm_core.numerics.arrays import Floats
from svm_core.numerics.smo import TOLERANCE
from svm_core.presets import PRESETS
from svm_ui.course import State, kernel_formula, samples, step, svm_legend
from svm_ui.lessons.training.by_hand import FOUR, halo
from svm_ui.scene import Point, Scene, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Axis,
    Band,
    Block,
    Buttons,
    Chart,
    Drawn,
    Group,
    Key,
    Level,
    Option,
    Player,
    Points,
    Say,
    Series,
    Slide,
    Slider,
    Tile,
    Tiles,
    Trace,
    View,
    cost,
    kernels,
    parameters,
    percent,
    powers,
    rounded,
    taken,
)

SAMPLE_SIZE = 30
BY_HAND = 3
# The first answer to a gesture has time for a QUICK run. A longer one follows it.
QUICK, MOST = 60, 2000
# What stays the step's own when the playground's scene is brought.
NOT_BORROWED = ("layers", "values", "note", "hidden", "locked", "names", "scaling", "aspect")

DESCENT_STEPS = 200
ETAS = powers(-3, 1)
CLOSE = 0.01

OVERLAP = preset_scene("overlap", SAMPLE_SIZE).but(layers=FOUR.layers, values={"steps": 0, "eta": 0.002})


def player(length: int) -> Player:
    """It has a frame for each of the first steps, which change the most, and then for fewer and fewer."""
    later = np.geomspace(20, max(length, 20), 31).round().astype(int).tolist()
    return Player("steps", length, sorted({min(k, length) for k in (*range(20), *later)}))


def steps_taken(s: State, length: int) -> int:
    return max(0, min(int(s["steps"]), length))


def progress(values: Floats, best: float | None, up: Axis) -> Chart:
    """An objective after each step so far, and its optimum."""
    end = max(1, len(values) - 1)
    series: list[Series] = [
        Trace([0, end], [best, best], "good", dash=True),
        Trace(np.arange(len(values)), values, grows=True),
    ]
    across = Axis("steps", (0, end), ticks=range(end + 1) if end < 8 else None)
    return Chart("chart", series, across, up, cursor="steps")


@shared(64)
def smo_run(points: tuple[Point, ...], kernel: Kernel, C: float, most: int) -> Climb:
    scene = Scene(points)
    return climb(kernel(scene.X, scene.X), scene.y, C, most)


def run_of(s: State) -> tuple[Climb, bool]:
    """The run, and whether it is all there is to come."""
    problem = s.scene.points, s.scene.kernel_function, s.scene.cost
    if (quick := smo_run(*problem, QUICK)).finished:
        return quick, True
    whole = s.later(smo_run, *problem, MOST)
    return whole or quick, whole is not None


def other_scenes(s: State) -> Group:
    blocks = samples(s, PRESETS[1:], SAMPLE_SIZE, also=("kernel", "C", "gamma"), steps=0)
    if s.playground:
        fields = taken(s.playground, *(name for name in Scene.__struct_fields__ if name not in NOT_BORROWED))
        blocks.append(Buttons([Option("borrow", "borrow", fields | {"steps": 0})]))
    blocks += [kernels(KERNEL_TYPES), kernel_formula(s.scene), cost(hard=True), *parameters(s.scene)]
    return Group(blocks, "folded", "others")


@step(
    preset_scene("moons", SAMPLE_SIZE).but(layers=FOUR.layers, values={"steps": 0, "seed": 0}),
    goals=["step", "end"],
    show=[*(Slide("steps", k + 1) for k in range(BY_HAND)), Slide("steps", None)],
    uses=["before", "playground"],
    warm=True,
    drawing="smo",
    facts={"hand": BY_HAND},
    minutes=4,
)
def smo(s: State) -> View:
    legend, limits = (
        [*svm_legend(s.scene), Key("pair", "ring", "accent")],
        {"tolerance": TOLERANCE, "most": MOST},
    )
    if set(s.y) != {1, -1}:
        facts = {"count": 0, "compare": ""}
        return View(
            [Points()], legend, details=[other_scenes(s)], hints={"both": True}, facts=facts, data=limits
        )
    run, whole = run_of(s)
    length, best = len(run.steps), s.svm.dual_objective if s.svm else None
    count, local = steps_taken(s, length), s.svm and s.svm.indefinite
    now = run.after(count) if whole or s["steps"] <= length else None
    tiles = [
        Tile("steps", now and count),
        Tile("violators", now and np.count_nonzero(now.violations)),
        Tile("$D$", now and rounded(now.dual, 5)),
        Tile("local" if local else "optimum", best and rounded(best, 5)),
    ]
    stepped = s.changed == {"steps"}
    by_hand = stepped and s.before and steps_taken(s.before, length) == count - 1 >= min(BY_HAND, length) - 1
    at_end = count == length and whole
    chart = progress(run.duals, best, Axis("$D$", (0, 1.1 * max(run.duals[-1], best or 0) or 1)))
    solved = at_end and run.finished and s.svm
    return View(
        [Drawn(), *map(halo, run.steps[count - 1] if now and count else ()), Points()],
        legend,
        controls=[player(length)],
        key=[Tiles(tiles), chart],
        slide=[player(length), Tiles(tiles[:2]), chart],
        details=[other_scenes(s)],
        goals={"step": by_hand, "end": solved and stepped},
        hints={
            "endless": at_end and not solved,
            "rewind": at_end,
        },
        holds=bool(solved),
        facts={"count": count, "compare": Say("peaks" if local else "exact")},
        data={**limits, "weights": now and {"alpha": now.alpha, "b": now.b}},
    )


@shared(2 * len(ETAS))
def descent_run(eta: float) -> tuple[list[Plane], Floats]:
    """Each line on the way, and its P."""
    X, y, C = OVERLAP.X, OVERLAP.y, OVERLAP.cost
    path = descend(X, y, C, eta, DESCENT_STEPS)
    return path, np.array([primal(line, X, y, C) for line in path])


def log_axis(title: str, low: float, high: float) -> Axis:
    """With no more than four marks, however far P jumps."""
    low, high = low / 1.3, high * 1.3
    if high < 1000:
        return Axis(title, (low, high), log=True, ticks=[x for x in (10, 30, 100, 300) if low <= x <= high])
    decades = range(math.ceil(math.log10(low)), int(math.log10(high)) + 1)
    decades = decades[:: math.ceil(len(decades) / 4)]
    ticks, labels = [10.0**k for k in decades], [f"$10^{{{k}}}$" for k in decades]
    return Axis(title, (low, high), log=True, ticks=ticks, labels=labels)


@step(
    OVERLAP,
    goals=["run", "close"],
    show=[Slide("steps", DESCENT_STEPS), Slide("eta", 0.1)],
    facts={"steps": DESCENT_STEPS, "close": percent(CLOSE)},
)
def descent(s: State) -> View:
    (path, values), count = descent_run(s["eta"]), steps_taken(s, DESCENT_STEPS)
    marks: list[AnyMark] = [Band(*path[count], steady=True)] if count else []
    best = np.nan
    if svm := s.svm:
        marks.append(Level(np.asarray(svm.w), svm.b, colour="good", width=3, dash=True, steady=True))
        best = svm.primal_objective
    excess, at_end = values[count] / best - 1, count == DESCENT_STEPS
    tiles = [
        Tile("steps", count),
        Tile("$P$", values[count]),
        Tile("optimum", best),
        Tile("excess", percent(excess)),
    ]
    controls: list[Block] = [player(DESCENT_STEPS), Slider("eta", ETAS, r"$\eta$", "eta")]
    chart = progress(values.round(3), best, log_axis("$P$", best, values.max()))
    return View(
        [*marks, Points()],
        [Key("now"), Key("optimum", colour="good", dash=True)],
        controls=controls,
        key=[Tiles(tiles), chart],
        slide=[*controls, Tiles([tiles[0], tiles[-1]]), chart],
        goals={"run": at_end, "close": at_end and excess < CLOSE},
        hints={"run": not at_end},
        fixed=True,
    )
