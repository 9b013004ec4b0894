"""When α is not unique: the set of all optimal α, and the rule that picks one.

w is unique. So the optimal α differ only at points on the margin, in ways that keep w and Σαᵢyᵢ: they
form a polytope, and every question about it is a linear program.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from svm_core.errors import PrecisionError
from svm_core.numerics import libraries
from svm_core.numerics.arrays import Floats, Indices
from svm_core.numerics.certificate import Certificate
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.free_system import FreeSystem
from svm_core.numerics.pacing import checkpoint

# The tightest tolerance that HiGHS takes. The programs are scaled so that the largest α is 1.
LP_TOLERANCE = 1e-10
# On that scale, two α this close are the same.
SAME_ALPHA = 1e-9


@dataclass(frozen=True, eq=False)
class Ties:
    """The optimal set: α may change at `indices` by any δ with `invariants @ δ = 0` that keeps 0 ≤ α ≤ C."""

    indices: Indices
    invariants: Floats
    C: Floats

    def preferred(self, alpha: Floats) -> Floats:
        """The tie rule: the vertex that puts the most weight on later rows."""
        return self._maximise(self._preference(), alpha)

    def is_single_point(self, preferred: Floats) -> bool:
        """Whether the least preferred α is the most preferred one too."""
        other = self._maximise(-self._preference(), preferred)
        return bool(np.abs(other - preferred).max() <= SAME_ALPHA * self._unit(preferred))

    def ranges(self, alpha: Floats) -> Floats:
        """The least and the greatest optimal value of each α, one row a point."""
        low, high = alpha.copy(), alpha.copy()
        for k, i in enumerate(self.indices):
            for sign, seen, bound in ((-1, low, 0.0), (1, high, self.C[i])):
                if seen[i] != bound:  # Otherwise an earlier vertex has already settled it.
                    vertex = self._maximise(sign * (np.arange(len(self.indices)) == k).astype(float), alpha)
                    np.minimum(low, vertex, out=low)
                    np.maximum(high, vertex, out=high)
        ranges = np.column_stack((low, high))
        return np.where(
            np.abs(ranges - alpha[:, None]) <= SAME_ALPHA * self._unit(alpha), alpha[:, None], ranges
        )

    def has_support(self, support: NDArray[np.bool_], alpha: Floats) -> bool:
        """Whether some optimal α is positive exactly on `support`. It maximises the least of those, t."""
        if (np.delete(support, self.indices) != (np.delete(alpha, self.indices) > 0)).any():
            return False
        checkpoint()
        unit, inside = self._unit(alpha), support[self.indices]
        highest = np.where(inside, self.C[self.indices] / unit, 0.0)
        result = libraries.optimize().linprog(
            np.append(np.zeros(len(inside)), -1.0),
            A_ub=np.column_stack((-np.eye(len(inside)), inside)),
            b_ub=np.zeros(len(inside)),
            A_eq=np.column_stack((self.invariants, np.zeros(len(self.invariants)))),
            b_eq=self.invariants @ alpha[self.indices] / unit,
            bounds=[*((0, high) for high in highest), (0, 1)],
            method="highs-ds",
            options={"primal_feasibility_tolerance": LP_TOLERANCE},
        )
        return bool(result.success and -result.fun > SAME_ALPHA)

    def _preference(self) -> Floats:
        # The sine makes the weights unrelated by any rational equation, so that no two vertices score alike.
        row = self.indices + 1.0
        weights = (row + np.sin(row) / 4) ** 2
        return np.asarray(weights / weights.max())

    def _unit(self, alpha: Floats) -> float:
        return float(alpha[self.indices].max() or alpha.max())

    def _maximise(self, weights: Floats, alpha: Floats) -> Floats:
        checkpoint()
        unit, C = self._unit(alpha), self.C[self.indices]
        result = libraries.optimize().linprog(
            -weights,
            A_eq=self.invariants,
            b_eq=self.invariants @ alpha[self.indices] / unit,
            bounds=np.column_stack((np.zeros(len(C)), C / unit)),
            method="highs-ds",
            options={
                "presolve": False,
                "maxiter": 50 * len(weights) + 100,
                "primal_feasibility_tolerance": LP_TOLERANCE,
                "dual_feasibility_tolerance": LP_TOLERANCE,
            },
        )
        if not result.success:
            raise PrecisionError("Rounding hides which α are optimal. Lower C, or standardise X.")
        values = np.where(result.x <= SAME_ALPHA, 0.0, result.x * unit)
        vertex = alpha.copy()
        vertex[self.indices] = np.where(values >= C - SAME_ALPHA * unit, C, values)
        return vertex


def find_ties(problem: DualProblem, certificate: Certificate, X: Floats, *, copies_only: bool) -> Ties | None:
    """The optimal set, or None if the points on the margin are independent and α is plainly unique.

    With `copies_only`, only coincident points can trade α. That is a theorem for the RBF kernel, whose
    Gram matrix may be singular in float64 but never in fact.
    """
    indices = certificate.on_margin.nonzero()[0]
    # The polish ends with independent free points, so a tie needs one more point on the margin.
    if len(indices) == np.count_nonzero(problem.free(certificate.beta)):
        return None
    if copies_only:
        _, group, counts = np.unique(X[indices], axis=0, return_inverse=True, return_counts=True)
        group = group.ravel()
        repeated = counts[group] > 1
        if not repeated.any():
            return None
        same_place = np.unique(group[repeated])[:, None] == group[repeated]
        return Ties(indices[repeated], same_place.astype(float), problem.C)
    system = FreeSystem(problem, indices)
    if system.has_minimum:
        return None
    basis, extras, tableau = system.dependencies()
    involved = tableau.any(axis=0)
    indices = np.concatenate((basis[involved], extras))
    invariants = np.hstack((np.eye(len(indices) - len(extras)), -tableau[:, involved].T))
    return Ties(indices, invariants * problem.y[indices], problem.C)
