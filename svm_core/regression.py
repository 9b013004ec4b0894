"""Support vector regression: the flattest f whose tube, of half-width ε, leaves little outside it.

    minimise ½‖w‖² + CΣ max{0, |yᵢ − f(xᵢ)| − ε}

In the dual a point has αᵢ, which pulls f up, and αᵢ*, which pulls it down: f(x) = Σ(αᵢ − αᵢ*)K(xᵢ, x) + b.
"""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from svm_core.dual import approximate_alpha
from svm_core.errors import PrecisionError
from svm_core.kernels import KernelFunction, Linear
from svm_core.margin import hinge
from svm_core.numerics.arrays import Floats, Indices, as_floats, as_matrix, as_number, as_penalty, frozen
from svm_core.numerics.balance import balanced
from svm_core.numerics.candidates import OUT_OF_PRECISION, certified_solution, has_no_feature_space
from svm_core.numerics.custom_kernel import as_kernel
from svm_core.numerics.decision import Decision
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.gram import ReducedKernel

# Each point counts twice in the Gram matrix, which takes 200 MB at this size.
MAX_POINTS = 2_500

MAY_NOT_FIT = "No tube was found that holds every point. Use a finite C, or a larger epsilon."


def solve_regression_dual(K: Floats, y: Floats, C: Floats, epsilon: float) -> Floats | None:
    """max Σyᵢβᵢ − εΣ(αᵢ + αᵢ*) − ½ΣΣβᵢβⱼK(xᵢ, xⱼ),  β = α − α*,  0 ≤ αᵢ, αᵢ* ≤ C,  Σβᵢ = 0"""
    import cvxpy as cp

    alpha, alpha_star = cp.Variable(len(y)), cp.Variable(len(y))
    beta = alpha - alpha_star
    gain = y @ beta - epsilon * cp.sum(alpha + alpha_star)
    objective = cp.Maximize(gain - cp.quad_form(beta, cp.psd_wrap(K)) / 2)
    constraints = [alpha >= 0, alpha_star >= 0, cp.sum(beta) == 0]
    if np.isfinite(C).all():
        constraints += [alpha <= C, alpha_star <= C]
    cp.Problem(objective, constraints).solve(solver=cp.CLARABEL, max_iter=60, max_threads=1)
    return None if beta.value is None else np.array(beta.value)


@dataclass(frozen=True, eq=False)
class SVR:
    """The certified answer of `solve_regression`.

    Attributes
    ----------
    X, y, kernel, C, epsilon
        The problem that was solved.
    beta
        αᵢ − αᵢ* for each point: exactly 0 inside the tube, exactly C above it and −C below it.
    b, b_range
        The intercept, and the interval of optimal intercepts whose midpoint it is.
    w
        The slopes for `Linear()`, else None.
    slack
        max{0, |yᵢ − f(xᵢ)| − ε} for each point: exactly 0 on the tube's edge.
    kkt_residual
        How far any f(xᵢ) may be from its KKT condition. At most 1e-6 of the range of y.
    indefinite
        Whether the Gram matrix has a negative eigenvalue, which makes this a local solution only.
    """

    X: Floats = field(repr=False)
    y: Floats = field(repr=False)
    kernel: KernelFunction
    C: float
    epsilon: float
    beta: Floats
    b: float
    b_range: tuple[float, float]
    w: Floats | None
    slack: Floats = field(repr=False)
    kkt_residual: float
    indefinite: bool
    _decision: Decision = field(repr=False)
    _unit: float = field(repr=False)
    _centre: float = field(repr=False)

    @property
    def support(self) -> Indices:
        """The indices of the support vectors, which are all on the tube's edge or outside it."""
        return np.flatnonzero(self.beta)

    def predict(self, X: ArrayLike) -> Floats:
        """f(x) for each row of X."""
        with np.errstate(all="ignore"):
            f = self._centre + self._unit * self._decision(as_matrix(X, columns=self.X.shape[1]))
        if not np.isfinite(f).all():
            raise PrecisionError("f overflows float64 at these points. Use points nearer to the data.")
        return f


def solve_regression(
    X: ArrayLike,
    y: ArrayLike,
    kernel: KernelFunction = Linear(),  # noqa: B008 (kernels are immutable)
    C: float = 1.0,
    epsilon: float = 0.1,
    *,
    start: ArrayLike | None = None,
) -> SVR:
    """Fit a tube to numbers y.

    Parameters
    ----------
    X, kernel
        As in `solve`, for up to `MAX_POINTS` points.
    y
        One finite number for each point.
    C
        The price of each unit by which a point is outside the tube. `math.inf` lets none be.
    epsilon
        Half the tube's height, in the units of y.
    start
        n values of β from a similar problem, feasible or not. They change the time taken, not the answer.

    Raises
    ------
    PrecisionError
        If no answer can be certified in float64, or C is infinite and no tube holds the points.
    ValueError
        If an argument is malformed.
    """
    points, values = as_matrix(X), as_floats(y, "y")
    n, C, epsilon = len(points), as_penalty(C), as_number(epsilon, "epsilon")
    if not 1 <= n <= MAX_POINTS:
        raise ValueError(f"solve_regression takes from 1 to {MAX_POINTS:,} points, but X has {n:,}.")
    if values.shape != (n,):
        raise ValueError(
            f"y must have one number for each of the {n} points, but its shape is {values.shape}."
        )
    if not np.isfinite(values).all():
        raise ValueError("y holds NaN or infinity. Drop or fill in those rows.")
    if not 0 <= epsilon < math.inf:
        raise ValueError(f"epsilon must be finite and at least 0, not {epsilon:g}.")
    beta = None if start is None else as_floats(start, "start")
    if beta is not None and beta.shape != (n,):
        raise ValueError(f"start must have one β for each of the {n} points, but its shape is {beta.shape}.")
    with np.errstate(all="ignore"):  # An overflow or a NaN cannot pass the certificate.
        return _solve(points, values, kernel, C, epsilon, beta)


def _solve(
    X: Floats, y: Floats, function: KernelFunction, C: float, epsilon: float, start: Floats | None
) -> SVR:
    # The numerics expect targets near ±1. Dividing y, ε and C by a power of two divides f by it, exactly.
    centre, half_range = float(y.min() / 2 + y.max() / 2), float(y.max() / 2 - y.min() / 2)
    unit = math.ldexp(1.0, min(math.frexp(half_range)[1], 1023))
    # A tube that holds every point gives the same f however much wider it is.
    targets, tube, cost = (y - centre) / unit, min(epsilon / unit, 2.0), C / unit
    if not (cost > 0 and math.isfinite(cost) == math.isfinite(C)):
        raise PrecisionError("C and the range of y are too far apart for float64. Standardise y.")

    # This is a classifier's dual with each point in it twice: as class +1 for αᵢ, and as class −1 for αᵢ*.
    n, kernel = len(y), as_kernel(function)
    reduced = ReducedKernel.around(X, kernel)
    Z = reduced.place(X)
    K = reduced.gram(Z)
    sides = np.repeat([1.0, -1.0], n)
    problem = DualProblem(
        np.tile(K, (2, 2)),
        np.tile(reduced.sizes(Z, K), 2),
        sides,
        np.full(2 * n, cost),
        targets=np.tile(targets, 2) - sides * tube,
    )

    def by_cvxpy() -> Floats | None:
        beta = approximate_alpha(K, targets, problem.C[:n], partial(solve_regression_dual, epsilon=tube))
        return None if beta is None else np.concatenate([beta, -beta]).clip(0)

    indefinite = has_no_feature_space(problem, kernel)
    guess = None if start is None else np.concatenate([start, -start]).clip(0) / unit
    found = certified_solution(problem, indefinite, by_cvxpy, guess)
    if found is None:
        raise PrecisionError(MAY_NOT_FIT if problem.hard else OUT_OF_PRECISION)
    certificate = balanced(problem, found[1], reduced, X)
    decision = Decision.of(reduced, np.tile(Z, (2, 1)), problem, certificate)
    low, b, high = (centre + unit * value for value in decision.intercepts())
    spare = max(epsilon - tube * unit, 0.0)
    return SVR(
        X=frozen(X),
        y=frozen(y),
        kernel=function,
        C=C,
        epsilon=epsilon,
        beta=frozen(unit * certificate.beta.reshape(2, n).sum(axis=0)),
        b=b,
        b_range=(low - spare, high + spare),
        w=None if decision.w is None else frozen(unit * decision.w),
        slack=frozen(unit * hinge(certificate.functional_margin).reshape(2, n).sum(axis=0)),
        kkt_residual=unit * certificate.residual,
        indefinite=indefinite,
        _decision=decision,
        _unit=unit,
        _centre=centre,
    )
