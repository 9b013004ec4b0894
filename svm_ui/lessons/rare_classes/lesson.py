"""A rare class: why accuracy misleads, class weights, the threshold, and probabilities by Platt's method."""

from itertools import pairwise

import numpy as np

from svm_core import SVM, solve
from svm_core.experiments import rare
from svm_core.experiments.rare import Confusion, confusion
from svm_core.numerics.arrays import Floats
from svm_ui.course import Lesson, State, step
from svm_ui.scene import Scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Axis,
    Band,
    Buttons,
    Cell,
    Chart,
    ClassOf,
    Dots,
    Grid,
    Group,
    Key,
    Level,
    Option,
    Press,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Tile,
    Tiles,
    Trace,
    View,
    choice,
    even,
    percent,
    rounded,
)

RARE = 0.05
SHARES = (RARE, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
WEIGHTS = (1, 2, 3, 4, 6, 8, 10, 14, 19, 25, 35, 50, 100)
BALANCED = round((1 - RARE) / RARE)
THRESHOLDS = even(-4, 4, 0.1)
# Where the rare class is not so rare, as among patients who were sent to a specialist.
SHIFTED = 0.3
# Sizes and seeds of three separate samples.
TRAINING, HELD_OUT, TEST = (200, 2), (2000, 100), (10_000, 200)
# Narrow where the points are many. One with fewer than MIN_IN_BIN says little, and is left out.
BINS = (0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1)
MIN_IN_BIN = 20
# What the tasks ask for: a recall; a recall, and then a rate of false alarms; an excess of loss.
ENOUGH, CATCH, QUIET, CLOSE = 0.8, 0.95, 0.05, 0.02
# A threshold that gives up more than this of the other rate is no choice: it calls everyone the same.
USELESS = 0.9

START = Scene(view=(0.0, 0.0, 3.6))
FACTS = {"n": TRAINING[0], "held": HELD_OUT[0], "test": TEST[0], "balanced": BALANCED, "least": MIN_IN_BIN}
CLASSES = [Key(ClassOf(1, "class.rare"), "none"), Key(ClassOf(-1, "class.common"), "none")]


@shared(32)
def sample(which: tuple[int, int], share: float = RARE) -> tuple[Floats, Floats]:
    return rare.sample_rare(which[0], share, seed=which[1])


@shared(32)
def machine(share: float, weight: float) -> SVM:
    return solve(*sample(TRAINING, share), C=1.0, class_weight={-1: 1, 1: weight})


@shared(64)
def scores(
    which: tuple[int, int], share: float = RARE, trained: tuple[float, float] = (RARE, BALANCED)
) -> tuple[Floats, Floats]:
    """f and y. By default, for the machine that the last three steps use."""
    X, y = sample(which, share)
    return machine(*trained).decision_function(X), y


def held_out(share: float, weight: float) -> Confusion:
    return confusion(*scores(HELD_OUT, share, (share, weight)))


@shared(1)
def by_weight() -> list[Confusion]:
    return [held_out(RARE, weight) for weight in WEIGHTS]


@shared(1)
def by_threshold() -> tuple[list[Confusion], float]:
    """The ROC curve, and the area under it."""
    return [confusion(*scores(HELD_OUT), t) for t in THRESHOLDS], rare.area_under_roc(*scores(HELD_OUT))


def binned(values: Floats, y: Floats, edges: Floats) -> Floats:
    """Two rows: each bin's mean value, and its share of rare points."""
    bins = [(low <= values) & (values < high) for low, high in pairwise(edges)]
    return np.array([(values[one].mean(), np.mean(y[one] > 0)) for one in bins if one.sum() >= MIN_IN_BIN]).T


@shared(1)
def platt_fit() -> tuple[tuple[float, float], Floats]:
    """The best A and B, and the dots that the curve should pass through."""
    return rare.platt(*scores(HELD_OUT)), binned(*scores(HELD_OUT), np.arange(-6, 6, 0.75))


def picture(svm: SVM, threshold: float = 0.0) -> list[AnyMark]:
    rows = np.column_stack([svm.X, svm.y])
    band = Band(np.asarray(svm.w), svm.b - threshold, margin=False)
    return [band, Dots(rows[svm.y < 0], 3.6, steady=True), Dots(rows[svm.y > 0], 5.5, steady=True)]


def rates(counts: Confusion) -> dict[str, object]:
    return {name: percent(getattr(counts, name)) for name in ("accuracy", "recall", "precision", "alarms")}


def rate_tiles(counts: Confusion, *names: str) -> Tiles:
    return Tiles([Tile(f"rate.{name}", rates(counts)[name]) for name in names])


def matrix(counts: Confusion) -> Grid:
    found, missed, alarms, cleared = (
        Cell(count, f"matrix.{name}", "good" if name in ("found", "cleared") else "bad", 0.13)
        for name, count in zip(("found", "missed", "alarms", "cleared"), counts, strict=True)
    )
    rows = [ClassOf(1), ClassOf(-1)]
    return Grid(
        "matrix.caption",
        ["matrix.says_rare", "matrix.says_common"],
        rows,
        [[found, missed], [alarms, cleared]],
    )


def matrix_and_roc(now: Confusion, others: list[Confusion], joined: bool) -> Group:
    """The confusion matrix, beside its place on the ROC plane. One machine's places are `joined`."""
    x, y = [one.alarms for one in others], [one.recall for one in others]
    series: list[Series] = [
        Trace([0, 1], [0, 1], "muted", width=1, dash=True),
        Trace(x, y) if joined else Scatter(x, y, "muted", 6),
        Scatter([now.alarms], [now.recall]),
    ]
    across, up = (
        Axis(f"rate.{name}", (-0.02, 1.02), percent=True, ticks=[0, 0.5, 1]) for name in ("alarms", "recall")
    )
    return Group([matrix(now), Chart("roc", series, across, up)], "pair")


@step(
    START.but(values={"share": 0.5}), goals=["rare"], show=[Slide("share", RARE)], solves=False, facts=FACTS
)
def accuracy(s: State) -> View:
    counts = held_out(s["share"], 1)
    return View(
        picture(machine(s["share"], 1)),
        [*CLASSES, Key("$f = 0$")],
        controls=[Slider("share", SHARES, r"$\pi$", "slider", shows=percent(s["share"]))],
        key=[rate_tiles(counts, "accuracy", "recall")],
        details=[matrix(counts)],
        goals={"rare": counts.found == 0 and s["share"] == RARE},
        facts={**rates(counts), "least": percent(RARE)},
    )


@step(
    START.but(values={"weight": 1}),
    goals=["find", "heavy"],
    show=[Slide("weight", BALANCED), Slide("weight", WEIGHTS[-1])],
    solves=False,
    facts=FACTS,
    minutes=4,
)
def weight(s: State) -> View:
    counts = held_out(RARE, s["weight"])
    enough, slider = counts.recall >= ENOUGH, Slider("weight", WEIGHTS, "$m$", "slider")
    return View(
        picture(machine(RARE, s["weight"])),
        [*CLASSES, Key("$f = 0$")],
        controls=[slider],
        slide=[slider, rate_tiles(counts, "accuracy", "recall"), matrix(counts)],
        key=[
            matrix_and_roc(counts, s.later(by_weight) or [], joined=False),
            rate_tiles(counts, "accuracy", "recall", "alarms"),
        ],
        goals={"find": enough, "heavy": enough and s["weight"] == WEIGHTS[-1]},
        holds=enough,
        facts={**rates(counts), "enough": percent(ENOUGH)},
    )


@step(
    START.but(values={"threshold": 0}),
    goals=["catch", "quiet"],
    show=[Slide("threshold", -1.5), Slide("threshold", 1.9)],
    solves=False,
    facts=FACTS,
    minutes=4,
)
def threshold(s: State) -> View:
    svm, counts = machine(RARE, BALANCED), confusion(*scores(HELD_OUT), s["threshold"])
    curve, area = by_threshold()
    slider, both = (
        Slider("threshold", THRESHOLDS, "$t$", "slider"),
        matrix_and_roc(counts, curve, joined=True),
    )
    everyone, nobody = counts.alarms > USELESS, counts.recall < 1 - USELESS
    return View(
        [
            Level(np.asarray(svm.w), svm.b, colour="muted", dash=True, width=1.3),
            *picture(svm, s["threshold"]),
        ],
        [*CLASSES, Key("$f = t$"), Key("$f = 0$", dash=True)],
        controls=[slider],
        key=[both, rate_tiles(counts, "recall", "alarms", "precision")],
        slide=[slider, rate_tiles(counts, "recall", "alarms"), both.blocks[-1]],
        goals={
            "catch": counts.recall >= CATCH and not everyone,
            "quiet": counts.alarms <= QUIET and not nobody,
        },
        hints={"everyone": everyone, "nobody": nobody},
        holds=(counts.recall >= CATCH or counts.alarms <= QUIET) and not everyone and not nobody,
        facts={**rates(counts), "catch": percent(CATCH), "quiet": percent(QUIET), "area": rounded(area, 3)},
    )


@step(
    START.but(values={"A": -2, "B": 0}),
    goals=["fit"],
    show=[Slide("B", 3.3), Slide("A", -1)],
    solves=False,
    facts=FACTS,
    minutes=4,
)
def platt(s: State) -> View:
    (A, B), dots = platt_fit()
    loss, least = (rare.platt_loss(*scores(HELD_OUT), *pair) for pair in ((s["A"], s["B"]), (A, B)))
    excess, f = percent(loss / least - 1), np.linspace(-5, 6, 56)
    series: list[Series] = [
        Trace(f, rare.probability(f, s["A"], s["B"]).round(4), width=3),
        Scatter(dots[0], dots[1], "ink", 10),
    ]
    exact = Option("exact", "exact", {"A": A, "B": B}, disabled="fit" not in s.reached)
    return View(
        legend=[Key("curve", colour="accent"), Key(Say("● <<dots>>", dots=Say("bins")), "none")],
        figure=Chart("chart", series, Axis("$f$", (-5, 6)), Axis("axis", (-0.03, 1.03), percent=True)),
        controls=[
            Slider("B", even(-1, 6, 0.1), "$B$", "slider_b", shows=rounded(s["B"], 3)),
            Slider("A", even(-3, 0, 0.05), "$A$", "slider_a", shows=rounded(s["A"], 3)),
        ],
        key=[Tiles([Tile("loss", loss), Tile("least", least), Tile("excess", excess)])],
        details=[Buttons([exact])],
        goals={"fit": loss <= (1 + CLOSE) * least},
        facts={
            "close": percent(CLOSE),
            "excess": excess,
            "chance": percent(rare.probability(np.zeros(1), s["A"], s["B"])[0]),
        },
    )


@step(
    START.but(values={"method": 0, "place": 0}),
    goals=["honest", "shift"],
    show=[Press("method=1"), Press("place=1")],
    solves=False,
    facts=FACTS,
)
def calibration(s: State) -> View:
    places = {k: Say("share", share=percent(share)) for k, share in enumerate((RARE, SHIFTED))}
    f, y = scores(TEST, SHIFTED if s["place"] else RARE)
    p = rare.probability(f, *(platt_fit()[0] if s["method"] else (-1.0, 0.0)))
    promised, seen, dots = percent(p.mean()), percent(np.mean(y > 0)), binned(p, y, np.array(BINS))
    series: list[Series] = [
        Trace([0, 1], [0, 1], "good", dash=True),
        Trace(*dots),
        Scatter(dots[0], dots[1], size=10),
    ]
    across, up = (Axis(title, (-0.02, 1.02), percent=True) for title in ("promised", "seen"))
    return View(
        legend=[Key("groups", colour="accent"), Key("ideal", colour="good", dash=True)],
        figure=Chart("chart", series, across, up),
        controls=[choice("method", "method", {0: "naive", 1: "Platt"}), choice("place", "place", places)],
        key=[Tiles([Tile("mean", promised), Tile("seen", seen)])],
        goals={"honest": s["method"] and not s["place"], "shift": s["method"] and s["place"]},
        facts={"promised": promised, "seen": seen, "usual": percent(RARE), "shifted": percent(SHIFTED)},
    )


LESSON = Lesson([accuracy, weight, threshold, platt, calibration], exercises=["confusion"])
