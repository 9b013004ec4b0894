"""First guesses at β, for the polish to finish. A poor guess costs time, never correctness."""

from typing import Literal

import numpy as np

from svm_core.numerics.arrays import Floats
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.gram import thin_factor
from svm_core.numerics.interior import interior_point
from svm_core.numerics.smo import TOLERANCE, smo

Route = Literal["cvxpy", "warm", "direct"]

# On an easy problem SMO ends within this many steps a point. On a hard one it would take millions.
SMO_STEPS_PER_POINT = 2
# With more features than this, an interior-point solve costs as much as this many further steps a point.
FEW_FEATURES, PATIENT_STEPS_PER_POINT = 150, 25
# A step of SMO costs a tenth of a pivot, and is as good while whole points are changing sides.
WARM_STEPS = 60
WARM_TOLERANCE = 0.01
# Features are worth using in place of K when there are at most this many.
THIN_RANK = 800
# An interior-point method never reaches a bound. An α this close to one, relatively, probably belongs there.
PROBABLY_AT_BOUND = 1e-5


def warm_guess(problem: DualProblem, start: Floats) -> Floats:
    """Adapt the α of a neighbouring problem."""
    alpha = np.where(np.isfinite(start) & (start > 0), start, 0.0)
    largest = alpha.max()
    at_largest = alpha == largest
    # A largest value that repeats was probably the old C, and those points will probably stay at the bound.
    if largest > 0 and not problem.hard and np.count_nonzero(at_largest) > 1:
        alpha = alpha / largest * problem.C
    return smo(problem, WARM_STEPS, WARM_TOLERANCE, problem.feasible(alpha))[0]


def cold_guess(problem: DualProblem, by_cvxpy: Floats | None) -> tuple[Route, Floats]:
    """Solve a convex dual roughly, unless cvxpy has."""
    if by_cvxpy is not None:
        return "cvxpy", round_to_bounds(problem, by_cvxpy)
    K, C, n = problem.K, problem.C, len(problem.y)
    # Under a small C all of f is small, and libsvm's tolerance would stop far from the solution.
    tolerance = TOLERANCE * min(1.0, float(C.max()))
    beta, converged = smo(problem, SMO_STEPS_PER_POINT * n, tolerance)
    features = None if converged else thin_factor(K, min(THIN_RANK, n // 3))
    if not converged and (features is None or features.shape[1] > FEW_FEATURES):
        beta, converged = smo(problem, PATIENT_STEPS_PER_POINT * n, tolerance, beta)
    if converged:
        return "direct", beta
    if features is not None and not features.size:  # All the points coincide.
        features = np.zeros((n, 1))
    return "direct", round_to_bounds(problem, interior_point(problem, features))


def round_to_bounds(problem: DualProblem, alpha: Floats) -> Floats:
    """A feasible β, with each α that is near a bound moved onto it."""
    alpha = np.where(alpha < PROBABLY_AT_BOUND * alpha.max(), 0.0, alpha)
    return problem.feasible(np.where(alpha > (1 - PROBABLY_AT_BOUND) * problem.C, problem.C, alpha))
