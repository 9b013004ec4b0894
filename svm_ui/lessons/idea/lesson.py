"""The idea: many lines separate the classes, and the SVM takes the one with the widest street."""

import math

import numpy as np

from svm_core import SVM
from svm_core.experiments.street import UnitLine, line_through, separating_lines
from svm_core.experiments.tumours import biopsies
from svm_core.presets import make_preset
from svm_ui.course import TUMOUR_NAMES, Lesson, State, point_cells, same_f, shown, step
from svm_ui.scene import Point, Scene, as_points
from svm_ui.server.shared import shared
from svm_ui.view import (
    AnyMark,
    Bar,
    Bars,
    Block,
    Buttons,
    ClassOf,
    Contour,
    Drag,
    Drawn,
    Formula,
    Group,
    Key,
    Level,
    Note,
    Option,
    Points,
    Probe,
    Pull,
    Say,
    Share,
    Table,
    Tile,
    Tiles,
    Toned,
    View,
    Witness,
    percent,
)
from svm_ui.view.controls import changed

# Ten points, and a line from p to q that gets two of them wrong. "seed" counts the presses of "New points".
START = Scene(
    points=(
        (-3.8, 2.2, 1),
        (-3.5, -0.2, 1),
        (-2.2, 3.6, 1),
        (-1.4, 1.2, 1),
        (-0.2, 3.8, 1),
        (0.2, -3.4, -1),
        (1.2, -0.8, -1),
        (2.2, -3.8, -1),
        (3.2, 2.0, -1),
        (3.6, -2.0, -1),
    ),
    layers=(),
    values={"p1": -3.0, "p2": -2.2, "q1": 3.6, "q2": -0.4, "seed": 0, "revealed": 0},
)
SAMPLES = 100
FAN = 16
GOOD_SHARE = 0.95

SHOWN = 40
# A little more than the fewest errors that any line makes on those biopsies.
MOST_WRONG = 5
TUMOURS = Scene(
    as_points(*(column[:SHOWN] for column in biopsies())),
    view=(18.0, 20.5, 11.0),
    probe=(25.0, 14.0),
    layers=(),
    values={"p1": 9.0, "p2": 27.0, "q1": 26.0, "q2": 18.0},
    names=TUMOUR_NAMES,
)

OWN, WRONG, BEST = Key("key.own", colour="accent"), Key("key.wrong", "ring", "bad"), Key("key.best")


def own_line(s: State) -> UnitLine:
    return line_through((s["p1"], s["p2"]), (s["q1"], s["q2"]), s.X, s.y)


def pull(scene: Scene, end: str, to: tuple[float, float]) -> Pull:
    """The move of the line's end "p" or "q"."""
    first, second = f"{end}1", f"{end}2"
    return Pull((scene.values[first], scene.values[second]), to, {first: to[0], second: to[1]})


@shared(SAMPLES)
def blobs(seed: int) -> tuple[Point, ...]:
    """Turned by a random angle, so that the best line is a new one."""
    X, y = make_preset("blobs", len(START.points), seed=seed)
    angle = np.random.RandomState(seed).uniform(0, 2 * np.pi)
    turn = [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]
    return as_points((X @ turn).round(2), y)


def new_points(s: State) -> Option:
    seed = int(s["seed"] + 1) % SAMPLES
    return Option("new_points", "new_points", {"points": blobs(seed), "seed": seed, "revealed": 0})


def point_table(s: State, heads: list[str], cells: list[list[object]], lit: list[int]) -> Group:
    rows = [[*point_cells(s, i), *more] for i, more in enumerate(cells)]
    table = Table([r"$\mathbf{x}$", "$y$", *heads], rows, lit, of_points=True)
    return Group([table], "folded", "point_by_point")


def width_bars(own: float, svm: SVM, revealed: bool) -> Bars:
    share = own / (svm.margin or math.inf)
    return Bars(
        [
            Bar("bar.own", own, [Share(share, "good" if share >= GOOD_SHARE else "accent")]),
            Bar("bar.best", svm.margin if revealed else "?", [Share(1, "muted")]),
        ]
    )


@step(
    TUMOURS,
    goals=["draw", "diagnose"],
    show=[pull(TUMOURS, "p", (9, 24)), pull(TUMOURS, "q", (18, 11.6)), Pull(TUMOURS.probe, (9, 13))],
    solves=False,
    drawing="own",
    facts={"n": SHOWN, "most": MOST_WRONG},
    minutes=4,
)
def problem(s: State) -> View:
    line = own_line(s)
    wrong = line.errors(s.X, s.y)
    good = wrong <= MOST_WRONG
    first, now = (1 if line.f(at) >= 0 else -1 for at in (TUMOURS.probe, s.scene.probe))
    count = Say("drawing.count", wrong=wrong, n=len(s.y))
    return View(
        [Drawn(), Probe("?", name="patient", colour="ink")],
        [*(Key(ClassOf(label, TUMOUR_NAMES.of(label)), "none") for label in (1, -1)), WRONG],
        key=[Tiles([Tile("errors", count, "wrong"), Tile("verdict", TUMOUR_NAMES.of(now), "diagnosis")])],
        goals={"draw": good, "diagnose": good and now != first},
        hints={"draw": not good and "draw" in s.reached},
        holds=good,
        fixed=True,
    )


# It puts q on the best line, so that only p is left for the next step.
SEPARATE, WIDEN = pull(START, "q", (1.93, 3.1)), pull(START, "p", (-2.07, -2.5))


@step(START, goals=["separate"], show=[SEPARATE], warm=True, drawing="own", response="line")
def lines(s: State) -> View:
    line = own_line(s)
    fan = separating_lines(s.X, s.y, np.asarray(s.svm.w), FAN) if s.svm else []
    cells: list[list[object]] = [
        [f, yf, Toned("good", "side.right") if yf > 0 else Toned("bad", "side.wrong" if yf else "side.on")]
        for f, yf in zip(line.f(s.X), s.y * line.f(s.X), strict=True)
    ]
    return View(
        [*(Level(w, b, colour="muted", width=1, opacity=0.55, steady=True) for w, b in fan), Drawn()],
        [Key("key.fan", colour="muted"), OWN, WRONG],
        key=[Note("note", "quiet")],
        details=[point_table(s, ["$f$", r"$y \cdot f$", "column.side"], cells, [])],
        toolbar=[new_points(s)],
        goals={"separate": not line.errors(s.X, s.y)},
        fixed=True,
    )


@step(
    START,
    goals=["widen"],
    show=[SEPARATE, WIDEN],
    warm=True,
    drawing="own",
    facts={"share": GOOD_SHARE},
    follows=True,
    response="line",
    minutes=4,
)
def street(s: State) -> View:
    line, revealed = own_line(s), bool(s["revealed"])
    wrong, width = line.errors(s.X, s.y), line.street_width(s.X, s.y)
    share = width / s.svm.margin if s.svm and s.svm.margin else 0
    # Rounded down, so that the task is never shown as met before it is.
    tile = Tile("share", percent(math.floor(1000 * share + 1e-6) / 1000), "share")
    account = Formula([Say(r"$M = 2 \cdot <<half>> = <<width>>$", half=width / 2, width=width)])
    reveal = Option("reveal", "hide" if revealed else "reveal", {"revealed": int(not revealed)}, primary=True)
    best_line: list[AnyMark] = [Contour(0, width=3), Contour(1, dash=True), Contour(-1, dash=True)]
    return View(
        [*best_line * revealed, Drawn()],
        [OWN, WRONG, *[BEST] * revealed],
        key=[Tiles([tile]), *([width_bars(width, s.svm, revealed)] if s.svm else [])],
        details=[Note(Say("none", count=wrong)) if wrong else account, Buttons([reveal], lead_away=True)],
        toolbar=[new_points(s)],
        goals={"widen": share >= GOOD_SHARE},
        fixed=True,
    )


def last_drag(s: State) -> str:
    """What the gesture did, if it dragged a point: a goal or a hint of `best`."""
    was, i = s.before and s.before.svm, s.moved
    if not was or not s.svm or i is None:
        return ""
    if not was.alpha[i]:
        return "idle" if same_f(was, s.svm) else "entered"
    inwards = s.y[i] * was.decision_function(s.X)[i] < 1
    return "support" if inwards and not same_f(was, s.svm) else "away"


def roles(s: State, svm: SVM) -> Group:
    cells: list[list[object]] = [
        [yf, "place.support" if alpha else "place.touching" if yf == 1 else "place.outside"]
        for alpha, yf in zip(svm.alpha, shown(svm).yf, strict=True)
    ]
    return point_table(s, [r"$y \cdot f$", "table.role"], cells, svm.support.tolist())


@step(
    changed(START, {**SEPARATE.sets, **WIDEN.sets}),
    goals=["idle", "support"],
    show=[Drag(4, (-4, 4)), Drag(3, (-0.3, 0.6))],
    uses=["before"],
    warm=True,
    drawing="own",
    follows=True,
)
def best(s: State) -> View:
    drag = last_drag(s)
    key: list[Block] = [width_bars(own_line(s).street_width(s.X, s.y), s.svm, True)] if s.svm else []
    return View(
        [Drawn(), Witness(), Points()],
        [BEST, OWN, Key("key.support", "ring")],
        key=key,
        details=[roles(s, s.svm)] if s.svm else [],
        toolbar=[new_points(s)],
        goals={"idle": drag == "idle", "support": drag == "support"},
        hints={
            "mixed": not s.svm,
            "entered": drag == "entered" and "idle" not in s.reached,
            "away": drag == "away" and "support" not in s.reached,
        },
        holds=drag,
    )


LESSON = Lesson([problem, lines, street, best], exercises=["widen"])
