"""The boundary that each of the lecture's kernels gives, and how the RBF kernel's is made."""

import math

import numpy as np

from svm_core import SVM, Kernel
from svm_core.numerics.arrays import Floats
from svm_core.presets import PRESETS
from svm_ui.canvas.answer import Answer, describe
from svm_ui.canvas.outcome import solve_points
from svm_ui.course import SVM_MARKS, State, kernel_formula, step, svm_legend, svm_tile, svm_tiles
from svm_ui.scene import Point, Scene, preset_scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    Block,
    Buttons,
    Drawing,
    Drawn,
    Formula,
    Key,
    Note,
    Option,
    Points,
    Press,
    Probe,
    Say,
    Slide,
    Slider,
    Tile,
    Tiles,
    View,
    cost,
    even,
    kernels,
    parameter,
    parameters,
    powers,
    rounded,
    signed,
    taken,
)

FOUR = ("linear", "polynomial", "rbf", "sigmoid")
DATA_SETS = [
    Option(name, f"preset.{name}", taken(preset_scene(name), "points", "population", "gamma"))
    for name in PRESETS
    if name != "lecture"
]
# The task's "narrow bumps" have at least this γ.
NARROW = 5


@shared(256)
def small_plot(points: tuple[Point, ...], kernel: Kernel, C: float) -> Answer:
    scene = Scene(points)
    return describe(solve_points(scene.X, scene.y, kernel, C, start=np.zeros(len(points))))


@step(
    # At this γ every kernel makes errors, so the task has yet to be done.
    preset_scene("moons").but(kernel="linear", gamma=0.1, layers=("regions", "margin")),
    goals=["rbf", "polynomial"],
    show=[Press("kernel=rbf"), Slide("gamma", 0.5), Press("kernel=polynomial"), Slide("degree", 3)],
    warm=True,
    status="remarks",
    drawing="gallery",
)
def compare(s: State) -> View:
    scene, flawless = s.scene, s.svm is not None and s.svm.n_errors == 0
    goals = {name: flawless and scene.kernel == name for name in ("rbf", "polynomial")}
    return View(
        SVM_MARKS,
        svm_legend(scene),
        controls=[kernels(FOUR), Drawing(), *parameters(scene), cost()],
        key=[kernel_formula(scene)],
        slide=[kernels(FOUR), kernel_formula(scene), *parameters(scene)[:2], cost(), svm_tiles(s, "errors")],
        details=[
            Tiles([svm_tile(s, "margin", "margin"), svm_tile(s, "support")]),
            Buttons(DATA_SETS, "menu", "menu"),
        ],
        goals=goals,
        holds=any(goals.values()),
        data={
            name: s.later(small_plot, scene.points, scene.but(kernel=name).kernel_function, scene.cost)
            for name in FOUR
        },
    )


def tallest(svm: SVM, share: float) -> list[int]:
    """That share of the support vectors, the largest α first."""
    order = sorted(svm.support.tolist(), key=lambda i: -svm.alpha[i])
    return order[: math.floor(share * len(order) + 0.5)]


def arithmetic(b: float, heights: Floats, left: str) -> list[Block]:
    """With the same decimals throughout, so that it can be added by eye, and enough for three digits of f."""
    f = b + heights.sum()
    decimals = min(8, max(3, 2 - math.floor(math.log10(abs(f) or 1))))
    visible = [term for term in heights.round(decimals) if term]
    terms = [Say("$<<term>>$", term=signed(term, 9)) for term in visible]
    tiny = len(heights) - len(visible)
    return [
        Formula([left, Say(r"$\approx <<b>>$", b=rounded(round(b, decimals), 9)), *terms]),
        *([Note(Say("tiny", count=tiny), "quiet")] if tiny else []),
    ]


@step(
    preset_scene("moons", 10).but(C=10.0, layers=("probe",), probe=(-1, 0), values={"share": 0.2}),
    goals=["whole", "narrow"],
    show=[Slide("share", 1), Slide("gamma", NARROW)],
    warm=True,
    drawing="bumps",
    facts={"narrow": NARROW},
)
def bumps(s: State) -> View:
    gamma = parameter("gamma", powers(-1, 1))
    if not (svm := s.svm):
        return View([Points()], controls=[gamma])
    added = tallest(svm, s["share"])
    whole = len(added) == len(svm.support)
    places = np.vstack([svm.X[added], s.scene.probe])
    # A row for each bump, and a column for each centre and then for x.
    heights = (svm.alpha * svm.y)[added, None] * svm.kernel(places, places)[:-1]
    sums = svm.b + heights.sum(axis=0)
    # Far from every point the sum is b, so it has a zero only if some bump takes it across.
    zero = [Key("$f = 0$" if whole else "zero")] if (sums[:-1] * svm.b <= 0).any() else []
    count = Say("count", added=len(added), total=len(svm.support))
    name = r"$f(\mathbf{x})$" if whole else "so_far"
    return View(
        [Drawn(), Points(), Probe()],
        [*zero, Key("cut", colour="accent", dash=True)],
        controls=[Slider("share", even(0, 1, 0.1), r"$\Sigma$", "slider", shows=count), gamma],
        key=[Drawing(), Tiles([Tile(name, rounded(sums[-1], 3), "sum")])],
        details=arithmetic(svm.b, heights[:, -1], name),
        goals={"whole": whole, "narrow": whole and s.scene.gamma >= NARROW},
        hints={"partial": not whole and "whole" in s.reached},
        holds=whole,
    )
