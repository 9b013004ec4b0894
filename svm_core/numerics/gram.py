"""The Gram matrix, in the form that loses the fewest digits.

Since Σαᵢyᵢ = 0, subtracting a constant from a kernel changes neither α nor f, and moving the origin of
the linear kernel changes only b. Removing those parts first keeps them from drowning the rest.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from svm_core.kernels import RBF, Kernel, Linear, Polynomial
from svm_core.numerics import libraries
from svm_core.numerics.arrays import EPS, Floats
from svm_core.numerics.custom_kernel import CustomKernel
from svm_core.numerics.distances import middle, shift, squared_distances
from svm_core.numerics.pacing import checkpoint

# Entries computed at a time: about a millisecond's work, with temporaries that stay in the cache.
BLOCK_ENTRIES = 65_536
# With the diagonal scaled to 1, a Cholesky pivot below this (45 ε) is rounding error.
RANK_TOLERANCE = 1e-14
# Relative to the largest entry, K(x, z) and K(z, x) may differ by this: room for a formula that loses digits.
ASYMMETRY = 1e-9


def blocks(rows: int, columns: int) -> Iterator[slice]:
    """Split the rows of a large matrix into small pieces of work."""
    step = max(32, BLOCK_ENTRIES // max(columns, 1))
    for first in range(0, rows, step):
        checkpoint()
        yield slice(first, first + step)


@dataclass(frozen=True, eq=False)
class ReducedKernel:
    """A kernel less the parts that Σαᵢyᵢ = 0 cancels. Its methods take points from `place`."""

    kernel: Kernel
    origin: Floats | None

    @classmethod
    def around(cls, X: Floats, kernel: Kernel) -> "ReducedKernel":
        return cls(kernel, middle(X) if isinstance(kernel, Linear | RBF) else None)

    def place(self, X: Floats) -> Floats:
        """The coordinates of X relative to the origin."""
        return X if self.origin is None else shift(X, self.origin)

    def __call__(self, X: Floats, Z: Floats) -> Floats:
        match self.kernel:
            case Linear():
                return X @ Z.T
            case Polynomial():
                return _polynomial_less_constant(self.kernel, X @ Z.T)
            case RBF(gamma):
                K = squared_distances(X, Z)
                K *= -gamma
                return np.expm1(K, out=K)
            case _:
                return self.kernel(X, Z)

    def removed(self, X: Floats) -> float:
        """The largest part that is missing from K at the points X, as the lecture writes them."""
        match self.kernel:
            case Linear() if self.origin is not None:
                return float(np.abs(X @ self.origin).max())
            case Polynomial():
                return float(np.float64(self.kernel.r) ** self.kernel.degree)
            case RBF():
                return 1.0
            case _:
                return 0.0

    def gram(self, X: Floats) -> Floats:
        if isinstance(self.kernel, CustomKernel):
            return _checked_gram(self.kernel, X)
        n = len(X)
        if n * n <= BLOCK_ENTRIES:
            # Its exponentials are half of a warm solve, so do each pair once.
            if isinstance(self.kernel, RBF):
                distance = libraries.distance()
                pairs = np.expm1(-self.kernel.gamma * distance.pdist(X, "sqeuclidean"))
                return np.asarray(distance.squareform(pairs, checks=False))
            return self(X, X)
        K = np.empty((n, n))
        for rows in blocks(n, n):
            K[rows, rows.start :] = self(X[rows], X[rows.start :])
            K[rows.stop :, rows] = K[rows, rows.stop :].T
        return K

    def sizes(self, X: Floats, K: Floats) -> Floats:
        """One size sᵢ per row of K, such that |Kᵢⱼ| ≤ sᵢsⱼ. Rounding errors are proportional to these."""
        match self.kernel:
            case Linear():
                return np.asarray(np.linalg.norm(X, axis=1))
            case Polynomial(degree):  # Its d factors add their rounding errors, to about √d times one.
                diagonal = _polynomial_less_constant(self.kernel, (X * X).sum(axis=1))
                return np.sqrt(math.sqrt(degree) * diagonal)
            case RBF():
                return np.full(len(X), np.sqrt(-K.min()))
            case _:
                return np.full(len(X), np.sqrt(max(K.max(), -K.min())))


def _checked_gram(kernel: CustomKernel, X: Floats) -> Floats:
    """Both triangles are computed, to see that they agree."""
    n = len(X)
    kernel(X[:1], X)  # A square matrix would hide that rows and columns are swapped.
    K = np.empty((n, n))
    for rows in blocks(n, n):
        K[rows] = kernel(X[rows], X)
    allowed = ASYMMETRY * max(K.max(), -K.min())
    for rows in blocks(n, n):
        difference = K[:, rows].T - K[rows]
        if np.abs(difference).max() > allowed:
            i, j = divmod(rows.start * n + int(np.abs(difference).argmax()), n)
            raise ValueError(
                f"The kernel's matrix must be symmetric, but K(X[{i}], X[{j}]) is {K[i, j]:.12g} "
                f"and K(X[{j}], X[{i}]) is {K[j, i]:.12g}."
            )
        K[rows] = (K[rows] + K[:, rows].T) / 2
        K[:, rows] = K[rows].T
    return K


def _polynomial_less_constant(kernel: Polynomial, products: Floats) -> Floats:
    """(u + r)ᵈ − rᵈ for u = γxᵀz, expanded so that nothing is subtracted."""
    u = kernel.gamma * products
    base, K = u + kernel.r, u
    for power in range(1, kernel.degree):
        K = K * base + u * np.float64(kernel.r) ** power
    return K


def eigenvalue_error(K: Floats) -> float:
    """How far rounding can move an eigenvalue: a few ε in each of the n entries of a row."""
    return 8 * EPS * len(K) * float(max(K.max(), -K.min()))


def is_indefinite(K: Floats) -> bool:
    """Whether K has an eigenvalue that is negative beyond rounding. Cholesky finds out early."""
    error = eigenvalue_error(K)
    lifted = np.array(K.T, order="F")
    lifted[np.diag_indices(len(K))] += error
    return error > 0 and bool(libraries.lapack().dpotrf(lifted, overwrite_a=True, clean=False)[1])


def thin_factor(K: Floats, max_rank: int) -> Floats | None:
    """Features Φ with ΦΦᵀ = K up to the choice of origin, or None if they need over `max_rank` columns.

    This is Cholesky with pivoting, in a feature space whose origin is the point with the least K(x, x).
    """
    diagonal = K.diagonal()
    origin = int(diagonal.argmin())
    row = K[origin] - K[origin, origin] / 2
    left = diagonal - 2 * row
    size = np.maximum(left, np.abs(diagonal) + abs(K[origin, origin])) + np.finfo(np.float64).tiny
    columns = np.empty((max_rank + 1, len(K)))
    for rank in range(max_rank + 1):
        checkpoint()
        real = np.where(left > RANK_TOLERANCE * size, left, 0.0)
        i = int(real.argmax())
        if real[i] == 0:
            return columns[:rank].T
        columns[rank] = (K[i] - row - row[i] - columns[:rank, i] @ columns[:rank]) / np.sqrt(left[i])
        left -= columns[rank] ** 2
        left[i] = 0
    return None
