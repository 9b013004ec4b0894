"""The experiments with more: classes, predictors and points."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from svm_ui.course import State
from svm_ui.lessons.multiclass.machines import LAYOUTS, LETTERS, for_drawing, present, train
from svm_ui.lessons.myths import findings
from svm_ui.lessons.myths.findings import FEW_POINTS, PREDICTORS, SIZES, Finding
from svm_ui.lessons.myths.myth import myth
from svm_ui.scene import Scene
from svm_ui.view import (
    Axis,
    Buttons,
    Chart,
    Drawn,
    Key,
    Note,
    Option,
    Points,
    Press,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Table,
    Tile,
    Tiles,
    Trace,
    View,
    percent,
    rounded,
)

# libsvm stops at a tolerance and rounds its kernel, so its later decimals are its own.
DECIMALS = 3
# More would collide on a phone.
MOST_TICKS = 5


@myth(
    Scene(LAYOUTS[4], C=1.0),
    findings.svc,
    {"points": LAYOUTS[5]},
    show=[Press("classes=5")],
    then=[Press("classes=4")],
    solves=False,
    drawing="svc",
    classes=LETTERS,
)
def svc(s: State, _: object) -> View:
    model, c = train("ovo", s.board), len(present(s.scene))
    theirs = s.later(findings.svc_intercepts, s.scene.points, s.scene.cost)
    rows = [
        [
            k + 1,
            f"{LETTERS[machine.positive]}×{LETTERS[machine.negative[0]]}",
            round(machine.svm.b, DECIMALS),
            round(theirs[k], DECIMALS) if theirs else "…",
        ]
        for k, machine in enumerate(model.machines if model else ())
    ]
    examples = [
        Option(f"classes={k}", Say("example", c=k), {"points": LAYOUTS[k]}, pressed=k == c) for k in (4, 5)
    ]
    return View(
        [Drawn(), Points()],
        controls=[Buttons(examples, "choice", "classes")],
        key=[Table(["#", "pair", "$b$", "SVC.intercept_"], rows)],
        goals={"task": c == 5},
        borne_out=c == 4,
        data=for_drawing("ovo", model),
    )


def growth_chart(
    stops: Sequence[int], up: Axis, main: Sequence[float] = (), other: Sequence[float] = ()
) -> Chart:
    """Two curves over the first of the stops."""
    x = stops[: len(main)]
    series: list[Series] = [
        Trace(x, other, "muted", width=1.5, dash=True),
        Scatter(x, other, "muted", 6),
        Trace(x, main, width=3),
        Scatter(x, main, size=10),
    ]
    ticks = stops if len(stops) <= MOST_TICKS else stops[::3]
    return Chart(
        "chart", series, Axis("axis", (stops[0] / 1.25, stops[-1] * 1.25), log=True, ticks=ticks), up
    )


def curves(main: str, other: str) -> list[Key]:
    return [Key(main, colour="accent"), Key(other, colour="muted", dash=True)]


ERROR = Axis("error", (-0.02, 0.65), percent=True)
NO_ERRORS = View(legend=curves("weak", "noisy"), figure=growth_chart(PREDICTORS, ERROR))
NO_TIMES = View(
    legend=curves("measured", "linear"), figure=growth_chart(SIZES, Axis("unit", (0, 1), ticks=[0]))
)


@myth(
    Scene(values={"stop": PREDICTORS[0]}),
    findings.predictors,
    asked=NO_ERRORS,
    show=[Slide("stop", PREDICTORS[-1])],
    solves=False,
    facts={"n": FEW_POINTS, "first": PREDICTORS[0], "last": PREDICTORS[-1]},
)
def predictors(s: State, found: Finding | None) -> View:
    slider = Slider("stop", PREDICTORS, "$p$", "axis")
    if not found:
        return replace(NO_ERRORS, controls=[slider], key=[Note("measuring")])
    weak, noisy = (found.series[kind][: bisect(PREDICTORS, s["stop"])] for kind in ("weak", "noisy"))
    return replace(
        NO_ERRORS,
        figure=growth_chart(PREDICTORS, ERROR, weak, noisy),
        controls=[slider],
        key=[Tiles([Tile("weak", percent(weak[-1])), Tile("noisy", percent(noisy[-1]))])],
        goals={"task": s["stop"] == PREDICTORS[-1]},
    )


@myth(
    Scene(values={"stop": SIZES[0]}),
    findings.time,
    asked=NO_TIMES,
    show=[Slide("stop", SIZES[-1])],
    solves=False,
    facts={"first": SIZES[0], "last": SIZES[-1], "times": SIZES[-1] / SIZES[0]},
)
def time(s: State, found: Finding | None) -> View:
    slider = Slider("stop", SIZES, "$n$", "axis")
    if not found:
        return replace(NO_TIMES, controls=[slider], key=[Note("measuring")])
    ms, k = found.series["ms"], bisect(SIZES, s["stop"]) - 1
    proportional = [ms[0] * n / SIZES[0] for n in SIZES]
    tiles = [
        Tile("measured", Say("<<t>> ms", t=rounded(ms[k], 2))),
        Tile("ratio", Say("× <<x>>", x=rounded(ms[k] / ms[0], 2))),
        Tile("tile.support", found.series["support"][k]),
    ]
    up = Axis("unit", (0, 1.1 * max(*ms, *proportional)))
    return replace(
        NO_TIMES,
        figure=growth_chart(SIZES, up, ms[: k + 1], proportional[: k + 1]),
        controls=[slider],
        key=[Tiles(tiles)],
        goals={"task": s["stop"] == SIZES[-1]},
    )
