"""The decision function f(x) = Σαᵢyᵢ K(xᵢ, x) + b, with w and ‖w‖."""

import math
from dataclasses import dataclass

import numpy as np

from svm_core.kernels import Linear
from svm_core.numerics.arrays import EPS, Floats, frozen
from svm_core.numerics.certificate import MAX_RESIDUAL, SAME, Certificate
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.gram import ReducedKernel, blocks, thin_factor

# ‖w‖² = βᵀKβ is used as it stands when rounding leaves at least this relative accuracy.
NORM_ACCURACY = 1e-9
# Otherwise w is written out, if that takes no more than this many coordinates.
MAX_COORDINATES = 500


@dataclass(frozen=True, eq=False)
class Decision:
    """f in terms of the reduced kernel. It keeps the support vectors, and not the Gram matrix."""

    kernel: ReducedKernel
    vectors: Floats  # Placed by `kernel`.
    beta: Floats
    w: Floats | None
    flat: bool  # w = 0, as far as the training points can tell.
    b_range: tuple[float, float]
    weight: float  # Σαᵢsᵢ: the size of the terms that add up to w.
    b_error: float

    @classmethod
    def of(
        cls, kernel: ReducedKernel, Z: Floats, problem: DualProblem, certificate: Certificate
    ) -> "Decision":
        beta = certificate.beta
        support = beta.nonzero()[0]
        weight = float(problem.sizes @ np.abs(beta))
        w = None
        if isinstance(kernel.kernel, Linear):
            w = beta @ Z
            noise = SAME * EPS * (np.abs(beta) @ np.abs(Z))
            # A component is only dropped if that leaves f as certified.
            w = frozen(np.where(np.abs(w) <= np.minimum(noise, MAX_RESIDUAL / np.abs(Z).max(axis=0)), 0.0, w))
            flat = not w.any()
        else:
            noise = np.minimum(SAME * EPS * weight * problem.sizes, MAX_RESIDUAL)
            flat = bool((np.abs(problem.K @ beta) <= noise).all())
        b_error = EPS + certificate.residual
        return cls(kernel, Z[support], beta[support], w, flat, certificate.b_range, weight, b_error)

    def __call__(self, X: Floats) -> Floats:
        b = (self.b_range[0] + self.b_range[1]) / 2
        f = np.empty(len(X))
        for rows in blocks(len(X), len(self.beta) if self.w is None else len(self.w)):
            Z = self.kernel.place(X[rows])
            if self.flat and (self.w is not None or not len(self.beta)):
                f[rows] = self._snap(np.full(len(Z), b), np.zeros(len(Z)))
            elif self.w is not None:
                f[rows] = self._snap(Z @ self.w + b, np.linalg.norm(Z, axis=1))
            else:
                K = self.kernel(Z, self.vectors)
                values, sizes = K @ self.beta, self.kernel.sizes(Z, K)
                if self.flat:  # Between points that nearly coincide, a w too small to see shows far away.
                    values[np.abs(values) <= np.maximum(SAME * EPS * self.weight * sizes, MAX_RESIDUAL)] = 0.0
                f[rows] = self._snap(values + b, sizes)
        return f

    def intercepts(self) -> tuple[float, float, float]:
        """The least, middle and greatest optimal b, for the kernel as the lecture writes it."""
        low, high = self.b_range
        values, size = np.array([low, (low + high) / 2, high]), 0.0
        if self.w is not None and self.kernel.origin is not None:
            values -= self.kernel.origin @ self.w
            size = math.hypot(*self.kernel.origin)
        low, b, high = self._snap(values, np.array(size)).tolist()
        return low, b, high

    def w_norm(self, problem: DualProblem, beta: Floats) -> float:
        """‖w‖, for a positive semidefinite kernel."""
        if self.w is not None:
            return math.hypot(*self.w)
        if self.flat:
            return 0.0
        squared = float(beta @ problem.K @ beta)
        # With a large C, w is a small sum of large terms. βᵀKβ loses twice as many digits as that sum does.
        if EPS * self.weight * self.weight > NORM_ACCURACY * squared and (np.abs(beta) == problem.C).any():
            features = thin_factor(problem.K, min(len(beta), MAX_COORDINATES))
            if features is not None:
                return math.hypot(*(beta @ features))
        return math.sqrt(max(squared, 0.0))

    def _snap(self, f: Floats, sizes: Floats) -> Floats:
        noise = np.minimum(SAME * (self.b_error + EPS * self.weight * sizes), MAX_RESIDUAL)
        return np.where(np.abs(f) <= noise, 0.0, f)
