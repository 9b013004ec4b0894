"""The space behind the polynomial kernel, built in full for once: what the kernel trick saves."""

import math

import numpy as np
from numpy.typing import ArrayLike

from svm_core.kernels import Polynomial
from svm_core.model import SVM
from svm_core.numerics.arrays import Floats, as_matrix

# K(x, z) = (xᵀz)², the kernel of `phi`.
SQUARE = Polynomial(degree=2, gamma=1.0, r=0.0)
# Its coordinates, in LaTeX.
COORDINATES = ("x_1^2", r"\sqrt{2}\,x_1x_2", "x_2^2")


def phi(X: ArrayLike) -> Floats:
    """φ(x) = (x₁², √2·x₁x₂, x₂²) for each row of X."""
    x1, x2 = as_matrix(X, columns=2).T
    return np.column_stack((x1**2, math.sqrt(2) * x1 * x2, x2**2))


def lifted_normal(svm: SVM) -> Floats:
    """w = Σαᵢyᵢφ(xᵢ): the normal of the plane in R³ whose trace in R² is the boundary."""
    if svm.kernel != SQUARE:
        raise ValueError("φ belongs to the kernel (xᵀz)², and this SVM has another.")
    terms = (svm.alpha * svm.y)[:, None] * phi(svm.X)
    w = terms.sum(axis=0)
    # A sum this small beside its terms is rounding left over from an exact cancellation.
    return np.where(np.abs(w) > 1e-12 * np.abs(terms).sum(axis=0), w, 0.0)


def dimension(p: int, d: int, r: float) -> int:
    """The number of coordinates of φ for (xᵀz + r)ᵈ: the monomials of degree d, or up to d if r > 0."""
    return math.comb(p + d, d) if r else math.comb(p + d - 1, d)


def kernel_multiplications(p: int, d: int) -> int:
    """What (xᵀz + r)ᵈ costs: p for the inner product and d − 1 for the power."""
    return p + d - 1
