"""What γ does to the errors on the lecture's circles, and how C and γ are chosen for the tumours."""

import numpy as np

from svm_core import RBF, SVM, Kernel, Linear
from svm_core.experiments.populations import circles_test_set, sample_circles
from svm_core.experiments.sweeps import Score, score, solve_after
from svm_core.experiments.tumours import TRAINING_SIZE, biopsies
from svm_core.experiments.validation import validation_error
from svm_ui.course import TUMOUR_NAMES, State, kernel_formula, step
from svm_ui.scene import Scene, as_points, units
from svm_ui.server.shared import shared
from svm_ui.view import (
    Axis,
    Boundary,
    Buttons,
    Cell,
    Chart,
    ClassOf,
    Formula,
    Grid,
    HeldOut,
    Key,
    Option,
    Points,
    Press,
    Say,
    Series,
    Slide,
    Slider,
    Tile,
    Tiles,
    Trace,
    View,
    choice,
    kernels,
    percent,
    powers,
)

# The lecture's experiment.
TRAINING_SET, TEST_SET = sample_circles(200, seed=0), circles_test_set()
COST = 1.0
GAMMAS = powers(-3, 2)
# The task's "learns the circles": a test error under this.
GOOD = 0.1


@shared(len(GAMMAS) + 1)
def on_circles(kernel: Kernel, last: SVM | None) -> tuple[SVM, Score]:
    """Kept stop by stop, so that a sweep which is interrupted carries on."""
    svm = solve_after(last, *TRAINING_SET, kernel, COST)
    return svm, score(svm, *TEST_SET)


@shared(1)
def sweep() -> dict[Kernel, Score]:
    svm, scores = None, {}
    for kernel in (*map(RBF, GAMMAS), Linear()):
        svm, scores[kernel] = on_circles(kernel, svm)
    return scores


def error_chart(scores: dict[Kernel, Score] | None, cursor: str) -> Chart:
    series: list[Series] | None = None
    if scores:
        radial = [one for kernel, one in scores.items() if isinstance(kernel, RBF)]
        series = [
            Trace([GAMMAS[0], GAMMAS[-1]], [scores[Linear()].test] * 2, "muted", dash=True),
            Trace(GAMMAS, np.array([one.train for one in radial]), width=1.6),
            Trace(GAMMAS, np.array([one.test for one in radial]), "bad", width=3.2),
        ]
        # The RBF kernel's curves would answer the prediction, so they wait until it is chosen.
        series = series if cursor else series[:1]
    legend = [
        Key("train", colour="accent"),
        Key("test", colour="bad"),
        Key("linear_test", "line", "muted", True),
    ]
    across = Axis(range=(GAMMAS[0], GAMMAS[-1]), log=True, ticks=GAMMAS[::10])
    return Chart(
        "chart", series, across, Axis(range=(-0.02, 0.55), percent=True), 170, "caption", legend, cursor
    )


def error_tile(name: str, share: float, size: int) -> Tile:
    return Tile(name, percent(share), detail=Say("of", wrong=round(share * size), size=size))


@step(
    Scene(
        as_points(*TRAINING_SET), C=COST, gamma=0.3, view=(0, 0, 4.6), layers=("regions",), values={"test": 0}
    ),
    goals=["good", "overfit"],
    show=[Press("kernel=rbf"), Slide("gamma", GAMMAS[-1])],
    warm=True,
    facts={"training": len(TRAINING_SET[1]), "test": len(TEST_SET[1]), "good": percent(GOOD)},
    response="tune",
    minutes=4,
)
def circles(s: State) -> View:
    scores, kernel, radial = s.later(sweep), s.scene.kernel_function, s.scene.kernel == "rbf"
    now = (scores or {}).get(kernel) or on_circles(kernel, None)[1]
    to_radial = [{"kernel": "rbf"}] * len(GAMMAS)
    tiles = [
        error_tile("train_error", now.train, len(TRAINING_SET[1])),
        error_tile("test_error", now.test, len(TEST_SET[1])),
        Tile("tile.support", now.support),
    ]
    slider = Slider("gamma", GAMMAS, r"$\gamma$", "slider.gamma", None if radial else "—", sets=to_radial)
    picker, chart = kernels(["linear", "rbf"]), error_chart(scores, "gamma" if radial else "")
    return View(
        [Boundary(), HeldOut(experiment=True) if s["test"] else Points()],
        controls=[picker, slider],
        key=[Tiles(tiles), chart],
        slide=[picker, slider, Tiles(tiles[:2]), chart],
        details=[
            choice("test", "points", {0: "train_points", 1: "test_points"}),
            Formula([*kernel_formula(s.scene).parts, Say(r"$\quad C = <<C>>$", C=COST)]),
        ],
        goals={"good": radial and now.test < GOOD, "overfit": radial and now.train == 0},
        fixed=True,
    )


GRID = (0.01, 0.1, 1.0, 10.0, 100.0)
(X, X_test), (y, y_test) = ((rows[:TRAINING_SIZE], rows[TRAINING_SIZE:]) for rows in biopsies())
SCALING = units.scaling_of(X)


@shared(len(GRID) ** 2)
def cell_error(C: float, gamma: float) -> float:
    # Rounded, so that equal counts of errors are equal.
    return round(validation_error(X, y, RBF(gamma), C), 9)


@shared(1)
def grid_search() -> dict[tuple[float, float], float]:
    return {(C, gamma): cell_error(C, gamma) for C in GRID for gamma in GRID}


def cell(scene: Scene, C: float, gamma: float, error: float | None) -> Cell:
    """Another choice takes the test's result away."""
    sets = {"C": C, "gamma": gamma} | ({} if (C, gamma) == (scene.C, scene.gamma) else {"tested": 0})
    text = "…" if error is None else percent(error)
    option = Option(f"cell={C:g},{gamma:g}", Say("cell", C=C, gamma=gamma, error=text), sets)
    return Cell(text, colour="bad", strength=0.8 * (error or 0), option=option)


@step(
    Scene(
        as_points(units.as_seen(X, SCALING), y),
        kernel="rbf",
        C=GRID[-1],
        gamma=GRID[-1],
        view=(1.0, 0.7, 3.5),
        layers=("regions",),
        values={"tested": 0},
        names=TUMOUR_NAMES,
        scaling=SCALING,
    ),
    goals=["pick", "test"],
    show=[Press("cell=1,0.1"), Press("run")],
    warm=True,
    facts={"training": len(y), "test": len(y_test)},
    minutes=5,
)
def process(s: State) -> View:
    errors, svm = s.later(grid_search) or {}, s.svm
    chosen = errors.get((s.scene.cost, s.scene.gamma))
    best = chosen is not None and chosen == min(errors.values())
    test = percent(score(svm, units.as_seen(X_test, SCALING), y_test).test) if svm and s["tested"] else None
    table = Grid(
        "grid",
        [Say(r"$\gamma = <<gamma>>$", gamma=gamma) for gamma in GRID],
        [Say("$C = <<C>>$", C=C) for C in GRID],
        [[cell(s.scene, C, gamma, errors.get((C, gamma))) for gamma in GRID] for C in GRID],
    )
    tiles = [
        Tile("train_error", svm and percent(svm.n_errors / len(svm.y))),
        Tile("cv_error", "…" if chosen is None else percent(chosen)),
        Tile("test_error", test or "?"),
    ]
    run = Option("run", "run", {"tested": 1}, disabled=not best or bool(s["tested"]), primary=True)
    return View(
        [Boundary(), Points()],
        [Key(ClassOf(label, TUMOUR_NAMES.of(label)), "none") for label in (1, -1)],
        controls=[table, Buttons([run])],
        slide=[table, Buttons([run]), Tiles(tiles[1:])],
        key=[Tiles(tiles)],
        goals={"pick": best, "test": best and test},
        hints={"pick": not best},
        fixed=True,
    )
