"""A solved support vector machine."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.errors import PrecisionError
from svm_core.kernels import KernelFunction
from svm_core.margin import Role, hinge, margin_width, role
from svm_core.numerics.arrays import Floats, Indices, as_matrix, frozen
from svm_core.numerics.custom_kernel import as_kernel
from svm_core.numerics.decision import Decision
from svm_core.numerics.gram import eigenvalue_error
from svm_core.numerics.guesses import Route
from svm_core.numerics.lazy import lazy
from svm_core.numerics.ties import Ties


@dataclass(frozen=True, eq=False)
class SVM:
    """The certified answer of `solve`. Its arrays are read-only, so threads can share it.

    Attributes
    ----------
    X, y, kernel, C
        The problem that was solved.
    costs
        Each point's own C, which is C times the weight of its class.
    alpha
        One value per point: exactly 0, exactly its cost, or free.
    b, b_range
        The intercept, and the interval of optimal intercepts whose midpoint it is.
    w
        The normal vector for `Linear()`, else None.
    w_norm
        ‖w‖ in feature space. None if the Gram matrix is indefinite, since then there is no such space.
    functional_margin
        yᵢf(xᵢ) for each point: exactly 1 on the margin, and exactly 0 on the boundary.
    primal_objective, dual_objective, duality_gap
        ½‖w‖² + CΣξᵢ, Σαᵢ − ½‖w‖², and their difference before any rounding noise was removed.
    kkt_residual
        How far any yᵢf(xᵢ) may be from its KKT condition, rounding included. At most 1e-6.
    indefinite
        Whether the Gram matrix has a negative eigenvalue, which makes α a local solution only.
    route
        Where the first guess at α came from: "cvxpy", "warm" or "direct".
    """

    X: Floats = field(repr=False)
    y: Floats = field(repr=False)
    kernel: KernelFunction
    C: float
    costs: Floats = field(repr=False)
    alpha: Floats
    b: float
    b_range: tuple[float, float]
    w: Floats | None
    w_norm: float | None
    functional_margin: Floats = field(repr=False)
    primal_objective: float
    dual_objective: float
    duality_gap: float
    kkt_residual: float
    indefinite: bool
    route: Route
    _decision: Decision = field(repr=False)
    _ties: Ties | None = field(repr=False)

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x) = Σαᵢyᵢ K(xᵢ, x) + b for each row of X. A value that is 0 within rounding is exactly 0."""
        with np.errstate(all="ignore"):
            f = self._decision(as_matrix(X, columns=self.X.shape[1]))
        if not np.isfinite(f).all():
            raise PrecisionError("f overflows float64 at these points. Use points nearer to the data.")
        return f

    def predict(self, X: ArrayLike) -> NDArray[np.int_]:
        """The sign of f for each row of X. A point on the boundary, where f = 0, gets +1."""
        return np.where(self.decision_function(X) >= 0, 1, -1)

    @property
    def margin(self) -> float | None:
        """M = 2/‖w‖: infinite when w = 0, and None when the Gram matrix is indefinite."""
        return None if self.w_norm is None else margin_width(self.w_norm)

    @property
    def support(self) -> Indices:
        """The indices of the support vectors: the points with α > 0."""
        return np.flatnonzero(self.alpha)

    @lazy
    def slack(self) -> Floats:
        """ξᵢ = max{0, 1 − yᵢf(xᵢ)} for each point."""
        return frozen(hinge(self.functional_margin))

    @lazy
    def roles(self) -> tuple[Role, ...]:
        """The part that each point plays."""
        return tuple(map(role, self.alpha.tolist(), self.functional_margin.tolist(), self.costs.tolist()))

    @property
    def n_errors(self) -> int:
        """How many training points `predict` gets wrong: those with ξ > 1, and any −1 with f = 0."""
        return int(np.count_nonzero((self.y * self.functional_margin >= 0) != (self.y > 0)))

    @property
    def b_unique(self) -> bool:
        """Whether `b_range` is a single value."""
        return self.b_range[0] == self.b_range[1]

    @lazy
    def alpha_unique(self) -> bool:
        """Whether no other α is optimal. It takes one small linear program at most."""
        return self._ties is None or self._ties.is_single_point(self.alpha)

    @lazy
    def alpha_range(self) -> Floats:
        """The least and greatest optimal value of each α, n × 2. Up to two linear programs per tied point."""
        if self._ties is None or self.alpha_unique:
            return frozen(np.column_stack((self.alpha, self.alpha)))
        return frozen(self._ties.ranges(self.alpha))

    def can_have_support(self, rows: Collection[int]) -> bool:
        """Whether these rows, and no others, are the support vectors of some optimal α."""
        support = np.isin(np.arange(len(self.alpha)), list(rows))
        if np.array_equal(support, self.alpha > 0):
            return True
        return self._ties is not None and self._ties.has_support(support, self.alpha)

    @lazy
    def least_eigenvalue(self) -> float:
        """Of the Gram matrix. It is negative exactly when `indefinite`, and takes O(n³) time."""
        with np.errstate(all="ignore"):
            K = as_kernel(self.kernel)(self.X, self.X)
        if not np.isfinite(K).all():
            raise PrecisionError(
                "The Gram matrix overflows float64. Standardise X, or lower r or the degree."
            )
        least = float(np.linalg.eigvalsh(K)[0])
        return least if self.indefinite or least > eigenvalue_error(K) else 0.0
