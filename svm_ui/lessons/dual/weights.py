"""Pictures of one α: its rings, its arrows αᵢyᵢxᵢ laid head to tail, and its balance."""

from collections.abc import Sequence

import numpy as np

from svm_core import SVM
from svm_core.numerics.arrays import Floats
from svm_ui.course import State
from svm_ui.scene import Scene, preset_scene
from svm_ui.view import (
    AnyMark,
    Arrow,
    Bar,
    Bars,
    Block,
    Boundary,
    ClassOf,
    Key,
    Label,
    Line,
    Points,
    Ring,
    Say,
    Share,
    View,
)

# The view holds the origin, where the arrows start.
START = preset_scene("lecture").but(view=(0.8, 1.4, 3.0), layers=("margin", "snap"))
MAX_LABELS = 8
RINGED = Key("key.support", "ring")


def hard_margin(s: State) -> SVM | None:
    return s.svm if s.scene.kernel == "linear" and s.scene.C is None else None


def unsolved(*controls: Block) -> View:
    return View([Boundary(), Points()], [RINGED], controls=controls, hints={"unsolved": True})


def partial_sums(svm: SVM, alpha: Floats) -> Floats:
    """Of Σαᵢyᵢxᵢ over the points with αᵢ > 0, from 0 to w."""
    arrows = (alpha * svm.y)[:, None] * svm.X
    return np.vstack([np.zeros(2), arrows[alpha > 0]]).cumsum(axis=0)


def shrinkage(scene: Scene, places: Floats) -> float:
    """What the arrows are divided by: the least of ⅓, ½, 1, 2, 5, 10, … that keeps them on the plot."""
    *centre, half = scene.view
    scales = (1 / 3, 1 / 2, *(digit * 10.0**power for power in range(20) for digit in (1, 2, 5)))
    return next((by for by in scales if np.abs(1.05 * places / by - centre).max() <= half), 1)


def arrow_legend(by: float) -> list[Key]:
    name = "key.arrows" if by == 1 else "key.enlarged" if by < 1 else "key.shrunk"
    return [RINGED, Key(Say(name, by=max(by, 1 / by)), "none")]


def arrow_marks(svm: SVM, alpha: Floats, by: float, progress: float = 1) -> list[AnyMark]:
    """w, and the share `progress` of the arrows. An unfinished one shows the xᵢ that it is parallel to."""
    sums, tip, support = partial_sums(svm, alpha) / by, np.asarray(svm.w) / by, np.flatnonzero(alpha).tolist()
    marks: list[AnyMark] = [Arrow((0, 0), tip, colour="accent", width=4.5)]
    for k, i in enumerate(support):
        share, colour = min(1, round(progress * len(support) - k, 6)), int(svm.y[i])
        if share > 0:
            marks.append(Arrow(sums[k], sums[k] + share * (sums[k + 1] - sums[k]), colour=colour, width=4))
        if 0 < share < 1:
            marks.append(Line([(0, 0), svm.X[i]], colour=colour, width=1.5, dash=True))
    return [*marks, Ring((0, 0), 1.5, width=3), Label(tip, "$w$", "accent", gap=5, toward=tip)]


def weight_marks(svm: SVM, alpha: Floats, written: Sequence[object]) -> list[AnyMark]:
    """The boundary and the points, with a ring on each α > 0. A few points have their α `written`."""
    radius, support = 9 + 8 * np.sqrt(2 * alpha / svm.alpha.sum()), np.flatnonzero(alpha).tolist()
    labels = [
        Label(
            i,
            Say(rf"$\alpha_{{{i + 1}}}$ = <<alpha>>", alpha=written[i]),
            bold=False,
            gap=radius[i] + 2,
            toward=svm.y[i] * np.asarray(svm.w),
            optional=True,
        )
        for i in (range(len(alpha)) if len(alpha) <= MAX_LABELS else support[:MAX_LABELS])
    ]
    return [Boundary(), *(Ring(i, radius[i]) for i in support), Points(), *labels]


def balance(svm: SVM, alpha: Floats) -> Bars:
    """Each class's α side by side: Σαᵢyᵢ = 0 says that the two bars are equally long."""

    def bar(label: int) -> Bar:
        members = np.flatnonzero(alpha * (svm.y == label))
        parts = [Share(2 * alpha[i] / alpha.sum(), label, rf"$\alpha_{{{i + 1}}}$") for i in members]
        return Bar(ClassOf(label, r"$\sum\alpha$"), Say("= <<total>>", total=alpha[members].sum()), parts)

    return Bars([bar(1), bar(-1)])
