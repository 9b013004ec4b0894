"""What settles each myth: the right answer and every number in its verdict, which the text never states."""

import math
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from svm_core import SVM, Linear, solve
from svm_core.experiments import growth
from svm_core.experiments.plateau import plateau as least_cost
from svm_core.numerics import libraries
from svm_ui.lessons.multiclass.machines import CLASSES
from svm_ui.scene import Point, Scene
from svm_ui.server.shared import shared
from svm_ui.view import percent

PREDICTORS = (2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
FEW_POINTS = 40
SIZES = (300, 600, 1200, 2400, 4800)
# The three answers on offer for how many times slower 16 times as many points are.
SLOWDOWNS = (8, 24)


@dataclass(frozen=True)
class Finding:
    """The place of the right answer, the numbers for the verdict, and any series for a chart."""

    answer: int
    facts: Mapping[str, object]
    series: Mapping[str, Sequence[float]] = field(default_factory=dict)


def _solve(scene: Scene) -> SVM:
    return solve(scene.X, scene.y, scene.kernel_function, scene.cost)


def _f(scene: Scene) -> float:
    return float(_solve(scene).decision_function([scene.probe])[0])


def _compare(value: float, reference: float) -> int:
    """0 for less, 1 for equal and 2 for more."""
    return 1 if math.isclose(value, reference) else 2 * (value > reference)


def support_count(start: Scene, end: Scene) -> Finding:
    before, after = (len(_solve(scene).support) for scene in (start, end))
    return Finding(_compare(after, before), {"before": before, "after": after})


def plateau(start: Scene, end: Scene) -> Finding:
    before, after = _solve(start), _solve(end)
    M, M_after = before.margin or math.nan, after.margin or math.nan
    return Finding(_compare(M_after, M), {"M": M, "least": least_cost(before)})


def touching(start: Scene) -> Finding:
    svm = _solve(start)
    on, total = int(np.sum(svm.functional_margin[svm.support] == 1)), len(svm.support)
    return Finding(0 if on == total else 1 if on else 2, {"on": on, "total": total, "off": total - on})


def zero_alpha(start: Scene) -> Finding:
    svm = _solve(start)
    on, support = int(np.sum(svm.functional_margin == 1)), len(svm.support)
    return Finding(support - 1, {"on": on, "support": support})


def two_vectors(start: Scene) -> Finding:
    support = len(_solve(start).support)
    return Finding(support - 2, {"support": support})


def separable(start: Scene) -> Finding:
    soft, hard = _solve(start), _solve(start.but(C=None))
    return Finding(min(soft.n_errors, 2), {"errors": soft.n_errors, "M": soft.margin, "hard": hard.margin})


def distance(start: Scene) -> Finding:
    w_norm = _solve(start).w_norm or math.nan
    return Finding(_compare(1 / w_norm, 1), {"norm": w_norm, "distance": 1 / w_norm})


def probability(start: Scene) -> Finding:
    f = _f(start)
    return Finding(bisect((0.5, 1), f), {"f": f})


def scale(start: Scene, end: Scene) -> Finding:
    before, after = _f(start), _f(end)
    answer = 0 if math.isclose(before, after) else 1 if before * after > 0 else 2
    return Finding(answer, {"before": before, "after": after})


def reach(gamma: float) -> float:
    """The distance at which the RBF kernel is ½."""
    return math.sqrt(math.log(2) / gamma)


def gamma(start: Scene, end: Scene) -> Finding:
    before, after = reach(start.gamma), reach(end.gamma)
    return Finding(_compare(after, before), {"before": before, "after": after})


def unique(start: Scene) -> Finding:
    svm = _solve(start)
    low, high = svm.b_range
    return Finding(0 if svm.b_unique else 2, {"low": low, "high": high, "cost": svm.primal_objective})


@shared(256)
def svc_intercepts(points: tuple[Point, ...], C: float) -> list[float]:
    """The b of each linear machine that scikit-learn's SVC trains on three or more classes."""
    labels = [CLASSES.index(label) for *_, label in points]
    model = libraries.sklearn_svm().SVC(kernel="linear", C=C, tol=1e-6, max_iter=100_000)
    return [float(b) for b in model.fit(Scene(points).X, labels).intercept_]


def svc(start: Scene, end: Scene) -> Finding:
    before, after = (len(svc_intercepts(scene.points, scene.cost)) for scene in (start, end))
    return Finding((1, 4, 6).index(before), {"before": before, "after": after})


# These two experiments are kept stop by stop, so that one which is interrupted carries on.
@shared(2 * len(PREDICTORS))
def _error(noisy: bool, p: int) -> float:
    mean = (growth.two_signals if noisy else growth.weak_signals)(p)
    return growth.normals_error(solve(*growth.sample_normals(mean, FEW_POINTS), Linear(), 1.0), mean)


_timing = shared(len(SIZES))(growth.time_training)


def predictors(_: Scene) -> Finding:
    weak, noisy = ([_error(kind, p) for p in PREDICTORS] for kind in (False, True))
    ends = {"before": weak[0], "after": weak[-1], "clean": noisy[0], "noisy": noisy[-1]}
    facts = {f"{name}_share": percent(error) for name, error in ends.items()}
    return Finding(_compare(weak[-1], weak[0]), facts, {"weak": weak, "noisy": noisy})


def judge_times(timings: list[growth.Timing]) -> Finding:
    first, last = timings[0], timings[-1]
    ratio = last.seconds / first.seconds
    facts = {"ratio": round(ratio), "k": round(growth.exponent(first, last), 1)}
    series = {
        "ms": [1000 * run.seconds for run in timings],
        "support": [float(run.support) for run in timings],
    }
    return Finding(bisect(SLOWDOWNS, ratio), facts, series)


def time(_: Scene) -> Finding:
    return judge_times([*map(_timing, SIZES)])
