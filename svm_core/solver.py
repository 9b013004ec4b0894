"""From points to a certified SVM: guess α, polish it, break any tie, and check the KKT conditions."""

import math
from collections.abc import Mapping
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from svm_core.dual import approximate_alpha, solve_dual
from svm_core.errors import PrecisionError
from svm_core.kernels import RBF, Kernel, KernelFunction, Linear
from svm_core.margin import hinge
from svm_core.model import SVM
from svm_core.numerics.arrays import (
    Floats,
    as_floats,
    as_labels,
    as_matrix,
    as_penalty,
    as_weights,
    frozen,
)
from svm_core.numerics.balance import balanced
from svm_core.numerics.candidates import (
    OUT_OF_PRECISION,
    certified_solution,
    has_no_feature_space,
    max_pivots,
)
from svm_core.numerics.certificate import SAME, Certificate, certify
from svm_core.numerics.custom_kernel import CustomKernel, as_kernel
from svm_core.numerics.decision import Decision
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.gram import ReducedKernel
from svm_core.numerics.polish import polish
from svm_core.numerics.separability import require_no_overlap, require_no_overlap_in_gram
from svm_core.numerics.ties import Ties, find_ties

# The Gram matrix is held whole: 200 MB at this size.
MAX_POINTS = 5_000

MAY_OVERLAP = "No hard margin was found: the classes may not be separable with this kernel. Use a finite C."


def solve(
    X: ArrayLike,
    y: ArrayLike,
    kernel: KernelFunction = Linear(),  # noqa: B008 (kernels are immutable)
    C: float = 1.0,
    *,
    start: ArrayLike | None = None,
    class_weight: Literal["balanced"] | Mapping[int, float] | None = None,
) -> SVM:
    """Train a support vector machine.

    Parameters
    ----------
    X
        n points with p coordinates each, for n up to `MAX_POINTS`.
    y
        n labels, each −1 or +1.
    kernel
        `Linear()`, `Polynomial(...)`, `RBF(...)`, `Sigmoid(...)`, or any function `kernel(A, B)` that
        returns the matrix of K(aᵢ, bⱼ).
    C
        The price of a unit of slack. `math.inf` is the hard margin.
    start
        n values of α from a similar problem, feasible or not. They change the time taken, not the answer.
    class_weight
        Multiplies C for each class, as in `{-1: 1, 1: 5}`. "balanced" gives a class of m points n/(2m).

    Raises
    ------
    NotSeparableError
        If the margin is hard and the classes provably overlap.
    PrecisionError
        If no answer can be certified in float64.
    ValueError
        If an argument is malformed, or the kernel's matrix is misshapen, asymmetric or not finite.
    """
    points = as_matrix(X)
    n = len(points)
    if n > MAX_POINTS:
        raise ValueError(f"solve takes at most {MAX_POINTS:,} points, but X has {n:,}. Use a sample.")
    labels, C = as_labels(y, n), as_penalty(C)
    alpha = None if start is None else as_floats(start, "start")
    if alpha is not None and alpha.shape != (n,):
        raise ValueError(f"start must have one α for each of the {n} points, but its shape is {alpha.shape}.")
    with np.errstate(all="ignore"):  # An overflow or a NaN cannot pass the certificate.
        costs = C * as_weights(class_weight, labels)
        if not (costs.all() and (np.isfinite(costs) == math.isfinite(C)).all()):
            raise ValueError("C times a class's weight does not fit in a float.")
        return _solve(points, labels, kernel, C, costs, alpha)


def _solve(
    X: Floats, y: Floats, function: KernelFunction, C: float, costs: Floats, start: Floats | None
) -> SVM:
    kernel = as_kernel(function)
    reduced = ReducedKernel.around(X, kernel)
    Z = reduced.place(X)
    K = reduced.gram(Z)
    problem = DualProblem(K, reduced.sizes(Z, K), y, costs)
    indefinite = has_no_feature_space(problem, kernel)

    found = certified_solution(
        problem,
        indefinite,
        by_cvxpy=lambda: approximate_alpha(K, y, costs, solve_dual),
        start=start,
        before_starting_cold=lambda: _require_separable(problem, X, kernel, indefinite),
    )
    if found is None:
        may_overlap = math.isinf(C) and isinstance(kernel, CustomKernel)
        raise PrecisionError(MAY_OVERLAP if may_overlap else OUT_OF_PRECISION)
    route, certificate = found
    ties = find_ties(problem, certificate, X, copies_only=indefinite or isinstance(kernel, RBF))
    if ties is not None:
        certificate = _break_tie(problem, certificate, ties)
    certificate = balanced(problem, certificate, reduced, X)

    beta = certificate.beta
    alpha = y * beta
    decision = Decision.of(reduced, Z, problem, certificate)
    low, b, high = decision.intercepts()
    w_norm = None if indefinite else decision.w_norm(problem, beta)
    quadratic = float(beta @ K @ beta) if w_norm is None else w_norm * w_norm
    penalty = 0.0 if problem.hard else float(costs @ hinge(certificate.functional_margin))
    return SVM(
        X=frozen(X),
        y=frozen(y),
        kernel=function,
        C=C,
        costs=frozen(costs),
        alpha=frozen(alpha),
        b=b,
        b_range=(low, high),
        w=decision.w,
        w_norm=w_norm,
        functional_margin=frozen(certificate.functional_margin),
        primal_objective=quadratic / 2 + penalty,
        dual_objective=float(alpha.sum()) - quadratic / 2,
        duality_gap=certificate.duality_gap,
        kkt_residual=certificate.residual,
        indefinite=indefinite,
        route=route,
        _decision=decision,
        _ties=ties,
    )


def _require_separable(problem: DualProblem, X: Floats, kernel: Kernel, indefinite: bool) -> None:
    if problem.hard:
        require_no_overlap(X, problem.y, kernel)
        if isinstance(kernel, CustomKernel) and not indefinite:
            require_no_overlap_in_gram(problem.K, problem.y)


def _break_tie(problem: DualProblem, certificate: Certificate, ties: Ties) -> Certificate:
    vertex = problem.feasible(ties.preferred(problem.y * certificate.beta))
    # Differences that counted as a tie must not now pull the polish away from the chosen vertex.
    beta = polish(problem, vertex, max_pivots(problem), safety=SAME)
    chosen = None if beta is None else certify(problem, beta)
    if chosen is None:
        raise PrecisionError(OUT_OF_PRECISION)
    return chosen
