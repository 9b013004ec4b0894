"""Solving a scene, where "not separable" and "out of precision" are results like any other."""

from dataclasses import dataclass
from typing import Literal

from svm_core import SVM, Kernel, NotSeparableError, PrecisionError, solve
from svm_core.errors import UnboundedError, Witness
from svm_core.numerics.arrays import Floats
from svm_ui.server.shared import Shared

Status = Literal["solved", "empty", "one_class", "many_classes", "not_separable", "unbounded", "precision"]


@dataclass(frozen=True, eq=False)
class Outcome:
    status: Status
    points: int = 0
    svm: SVM | None = None
    witness: Witness | None = None


# Counted in points, with 50 more for each SVM: about 20 MB, or a class with ten machines each.
_outcomes: Shared[Outcome] = Shared(200_000, lambda outcome: outcome.points + 50)


def outcome_of(X: Floats, y: Floats, kernel: Kernel, C: float, start: Floats | None = None) -> Outcome:
    labels, n = set(y.tolist()), len(y)
    if len(labels) < 2:
        return Outcome("one_class" if labels else "empty", n)
    if labels != {-1, 1}:
        return Outcome("many_classes", n)
    try:
        return Outcome("solved", n, solve(X, y, kernel, C, start=start))
    except NotSeparableError as error:
        return Outcome("not_separable", n, witness=error.witness)
    except UnboundedError:
        return Outcome("unbounded", n)
    except PrecisionError:
        return Outcome("precision", n)


def solve_points(X: Floats, y: Floats, kernel: Kernel, C: float, start: Floats | None = None) -> Outcome:
    """Each problem is solved once for everybody. The page names the route, so a warm answer is kept apart."""
    problem = X.tobytes(), y.tobytes(), kernel, C, start is None
    return _outcomes.get(problem, lambda: outcome_of(X, y, kernel, C, start))
