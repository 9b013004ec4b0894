"""Bias against variance: one boundary for each of many training sets from a known population."""

from dataclasses import dataclass

import numpy as np

from svm_core.experiments.bias_variance import bias_and_variance
from svm_core.experiments.populations import DISCS, best_discs_line, discs_error, sample_discs
from svm_core.experiments.sweeps import COARSE, cost_path, log_stops
from svm_core.numerics.arrays import Floats
from svm_ui.course import State, step
from svm_ui.scene import Scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Area,
    Axis,
    Block,
    Buttons,
    Chart,
    Colour,
    Dots,
    Formula,
    Key,
    Line,
    Note,
    Option,
    Press,
    Say,
    Series,
    Slide,
    Trace,
    View,
    cost,
    percent,
)

COSTS = log_stops(-2, 2, COARSE)
SAMPLE_SIZE = 40
BUNDLE_SIZE = 30
# A bundle opens with this many samples, since fewer show no trend.
BATCH = 10
# "Start another bundle" goes round this many.
BUNDLES = 100
# The points that bias and variance are averaged over.
PROBES = 4000
# Longer than any line's way across the plot.
FAR = 20

BEST = best_discs_line()
CIRCLE = np.array([(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 90)])
POPULATION = [
    Area((radius * CIRCLE + (centre, 0)).round(3), label, 0.2, steady=True)
    for label, (centre, radius) in DISCS.items()
]


@dataclass(frozen=True)
class Fits:
    """The last sample. Then, at each C, every sample's (w₁, w₂, b) and their bias², variance and error."""

    points: Floats
    lines: Floats
    bias: Floats
    variance: Floats
    error: Floats


def training_set(which: int, k: int) -> tuple[Floats, Floats]:
    """Each has a seed of its own. Seed 0 is the probes'."""
    return sample_discs(SAMPLE_SIZE, seed=1 + which * BUNDLE_SIZE + k)


@shared(16 * BUNDLE_SIZE)
def lines_of(which: int, k: int) -> Floats:
    path = cost_path(*training_set(which, k), COSTS)
    return np.array([np.append(np.asarray(svm.w), svm.b) for svm in path])


@shared(128)
def fits(which: int, samples: int) -> Fits:
    lines = np.stack([lines_of(which, k) for k in range(samples)], axis=1)
    probes, _ = sample_discs(PROBES, seed=0)
    bias, variance = np.array([bias_and_variance(at_C, BEST, probes) for at_C in lines]).T
    points = np.column_stack(training_set(which, samples - 1)).round(3)
    return Fits(points, lines, bias, variance, discs_error(lines).mean(axis=1))


def boundaries(
    lines: Floats, colour: Colour, width: float, opacity: float = 1, dash: bool = False
) -> list[AnyMark]:
    """As segments, since thirty `Level` marks would be slow to repaint. With w = 0 there is no line."""
    marks: list[AnyMark] = []
    for w1, w2, b in lines:
        if length := np.hypot(w1, w2):
            foot, along = -b * np.array([w1, w2]) / length**2, FAR * np.array([-w2, w1]) / length
            ends = np.array([foot - along, foot + along]).round(3)
            marks.append(Line(ends, colour=colour, width=width, opacity=opacity, dash=dash))
    return marks


def draws(which: int, samples: int) -> Buttons:
    full = samples == BUNDLE_SIZE
    one = {"bundle": (which + 1) % BUNDLES, "samples": BATCH} if full else {"samples": samples + 1}
    many = {"samples": min(samples + BATCH, BUNDLE_SIZE)}
    return Buttons(
        [
            Option("one", "anew" if full else "one", one, primary=True),
            Option("many", Say("many", count=BATCH), many, disabled=full),
        ]
    )


def account(drawn: Fits, k: int) -> list[Block]:
    series: list[Series] = [Trace(COSTS, drawn.bias, "bad", dash=True), Trace(COSTS, drawn.variance)]
    across = Axis(range=(COSTS[0], COSTS[-1]), log=True, ticks=COSTS[:: len(COARSE)])
    up = Axis(range=(0, 1.08 * max(*drawn.bias, *drawn.variance)), percent=True)
    legend = [Key("bias", colour="bad", dash=True), Key("variance", colour="accent")]
    # Rounded before they are added, so that the sum on screen is right.
    bias, variance = round(drawn.bias[k], 3), round(drawn.variance[k], 3)
    shares = {"bias": percent(bias), "variance": percent(variance), "total": percent(bias + variance)}
    return [
        Chart("chart", series, across, up, 170, legend=legend, cursor="C"),
        Formula(["sum", Say("$= <<bias>> + <<variance>> = <<total>>$", **shares)]),
    ]


@step(
    Scene(C=0.1, view=(0.3, 0.0, 4.0), values={"bundle": 0, "samples": BATCH}),
    goals=["drawn", "high", "low"],
    show=[Press("many"), Slide("C", COSTS[-1]), Slide("C", COSTS[0])],
    solves=False,
    facts={"n": SAMPLE_SIZE, "probes": PROBES},
    minutes=4,
)
def bundle(s: State) -> View:
    which, samples = int(s["bundle"]) % BUNDLES, min(max(int(s["samples"]), 1), BUNDLE_SIZE)
    drawn, k = fits(which, samples), int(np.searchsorted(COSTS[:-1], s.scene.cost))
    usual, finished = drawn.variance.argmax() == 0, s.reached >= set(bundle.goals)
    errors = Say("errors", error=percent(drawn.error[k]), best=percent(discs_error(BEST)))
    chart, total = account(drawn, k)
    # The curves would answer the prediction, so they wait for the first move.
    begun = bool(s.reached) or s.scene.C != bundle.start.C
    return View(
        [
            *POPULATION,
            *boundaries(drawn.lines[k, :-1], "accent", 1.2, opacity=0.55),
            *boundaries(BEST[None], "good", 3, dash=True),
            *boundaries(drawn.lines[k, -1:], "ink", 2.5),
            Dots(drawn.points, steady=True),
        ],
        [
            Key(Say("latest", count=samples, size=BUNDLE_SIZE)),
            Key("earlier", colour="accent"),
            Key("best", colour="good", dash=True),
        ],
        controls=[draws(which, samples), cost(COSTS, frames=True)],
        key=[*[chart] * begun, total],
        details=[Note(errors)],
        goals={"drawn": samples > BATCH, "high": k == len(COSTS) - 1, "low": k == 0},
        hints={"few": finished and samples <= BATCH, "unusual": finished and not usual},
        holds=samples > BATCH and usual,
        fixed=True,
    )
