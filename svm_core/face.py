"""The dual with some α held at their bounds: what is left is a linear system."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.gram import RANK_TOLERANCE
from svm_core.libraries import load
from svm_core.problem import Problem


class Face:
    """The objective as a function of the β at `indices`, factorised once.

    One of them, the anchor, is whatever makes Σβ = 0. The rest are unconstrained, and are measured in
    units that bring their Hessian's entries to at most 1.
    """

    def __init__(self, problem: Problem, indices: Indices) -> None:
        self._lapack = load("scipy.linalg.lapack")
        self._problem = problem
        self.indices = indices = indices.copy()
        anchor = problem.sizes[indices].argmin()  # The point whose vote has the least rounding error.
        indices[0], indices[anchor] = indices[anchor], indices[0]
        sizes = problem.sizes[indices]
        self._unit = 1 / (sizes[1:] + (sizes[0] + 1e-150))
        self._rows = problem.K.take(indices, axis=0)
        block = self._rows.take(indices, axis=1)
        edge = block[0, 1:] - block[0, 0] / 2
        hessian = block[1:, 1:] - edge
        hessian -= edge[:, None]
        hessian *= self._unit
        hessian *= self._unit[:, None]
        self._hessian = hessian
        self._factor, order, rank, _ = self._lapack.dpstrf(hessian.T, tol=RANK_TOLERANCE)
        self._order: Indices = order.astype(np.intp) - 1
        # LAPACK does not hold its first pivot to the tolerance.
        self.rank = int(rank) if rank and self._factor[0, 0] ** 2 > RANK_TOLERANCE else 0
        self.has_minimum = self.rank == len(indices) - 1

    def minimum(self, beta: Floats) -> Floats:
        """The best values at `indices`, ignoring their bounds.

        Their present values play no part, so that every route to this face gives the same bits.
        """
        trial = beta.copy()
        trial[self.indices] = 0
        bounded = float(np.sign(trial).sum())
        total = -bounded * self._problem.C if bounded else 0.0
        values = np.zeros(len(self.indices))
        values[0] = total
        for _ in range(2 if self.rank else 0):  # The second pass corrects the rounding of the first.
            trial[self.indices] = values
            step = np.empty(self.rank)
            step[self._order] = self._lapack.dpotrs(self._factor, self._downhill(trial)[self._order])[0]
            values[1:] += step * self._unit
            values[0] = total - values[1:].sum()
        return values

    def flat_direction(self, beta: Floats) -> Floats:
        """Without a minimum: a direction that does not go up, and along which nothing curves upwards."""
        basis, extra = self._order[: self.rank], self._order[self.rank]
        step = np.zeros(len(self._unit))
        step[extra] = 1
        if self.rank:
            factor = self._factor[: self.rank, : self.rank]
            step[basis] = -self._lapack.dpotrs(factor, self._hessian[basis, extra])[0]
        if self._downhill(beta) @ step < 0:
            step = -step
        step *= self._unit
        return np.concatenate(([-step.sum()], step))

    def invariants(self) -> Floats:
        """Rows A such that a change δ of the β at `indices` keeps w and Σβ exactly when Aδ = 0."""
        rows = np.zeros((self.rank + 1, len(self.indices)))
        rows[0] = 1
        rows[1:, 1 + self._order] = np.triu(self._factor[: self.rank]) / self._unit[self._order]
        return rows

    def _downhill(self, beta: Floats) -> Floats:
        votes = self._problem.targets[self.indices] - self._rows @ beta
        return np.asarray((votes[1:] - votes[0]) * self._unit)
