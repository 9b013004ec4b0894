"""The primal problem for the linear kernel, stated in cvxpy as the lecture writes it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats, as_labels, as_penalty, as_points, frozen
from svm_core.distances import middle, shift
from svm_core.dual import using_cvxpy
from svm_core.errors import PrecisionError
from svm_core.kernels import Linear
from svm_core.separability import require_no_overlap

# cvxpy factorises a matrix that holds all of X at every iteration: this many entries take a few seconds.
MAX_ENTRIES = 100_000
# Clarabel's default of 1e-8 on the objective can leave only four digits of w right.
TOLERANCE = 1e-12
# The largest shortfall in a constraint that is still accepted, in units of y·f.
MAX_VIOLATION = 1e-6


@dataclass(frozen=True, eq=False)
class PrimalSolution:
    """cvxpy's answer, not polished. Where b is not unique, it is any of the optimal values."""

    w: Floats
    b: float
    slack: Floats
    objective: float


def solve_primal(X: ArrayLike, y: ArrayLike, C: float = 1.0) -> PrimalSolution:
    """Find w and b directly, without α: a second opinion on `solve` with the linear kernel."""
    points = as_points(X)
    labels, C = as_labels(y, len(points)), as_penalty(C)
    if points.size > MAX_ENTRIES:
        raise ValueError(f"The primal takes at most {MAX_ENTRIES:,} coordinates. Use solve instead.")
    if math.isinf(C):
        require_no_overlap(points, labels, Linear())
    origin = middle(points)
    centred = shift(points, origin)
    # Dividing X by a unit multiplies w by it, and C by its square.
    unit = float(np.abs(centred).max()) or 1.0
    with using_cvxpy():
        w, b = minimise_primal(centred / unit, labels, C * unit * unit)
    if w is not None and b is not None:
        w = w / unit
        slack = np.maximum(0, 1 - labels * (centred @ w + b))
        if math.isfinite(C):
            objective = w @ w / 2 + C * slack.sum()
            return PrimalSolution(frozen(w), float(b - origin @ w), frozen(slack), float(objective))
        if slack.max() <= MAX_VIOLATION:
            return PrimalSolution(frozen(w), float(b - origin @ w), frozen(0 * slack), float(w @ w / 2))
    raise PrecisionError("cvxpy found no accurate solution of the primal. Lower C, or standardise X.")


def minimise_primal(X: Floats, y: Floats, C: float) -> tuple[Floats | None, Floats | None]:
    """min ½‖w‖² + CΣξᵢ,  yᵢ(wᵀxᵢ + b) ≥ 1 − ξᵢ,  ξᵢ ≥ 0"""
    import cvxpy as cp

    w, b = cp.Variable(X.shape[1]), cp.Variable()
    if math.isinf(C):
        objective = cp.sum_squares(w) / 2
        constraints = [cp.multiply(y, X @ w + b) >= 1]
    else:
        xi = cp.Variable(len(y))
        objective = cp.sum_squares(w) / 2 + C * cp.sum(xi)
        constraints = [cp.multiply(y, X @ w + b) >= 1 - xi, xi >= 0]
    problem = cp.Problem(cp.Minimize(objective), constraints)
    problem.solve(solver=cp.CLARABEL, tol_gap_abs=TOLERANCE, tol_gap_rel=TOLERANCE, max_threads=1)
    return w.value, b.value
