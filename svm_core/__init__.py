"""Support vector machines as the lecture states them, with every answer certified.

A reading order: `kernels`, `primal`, `dual`, `margin`, then `solver`, which puts them together.
"""

from svm_core.errors import NotSeparableError, PrecisionError
from svm_core.kernels import RBF, Kernel, Linear, Polynomial, Sigmoid
from svm_core.model import SVM
from svm_core.solver import solve

__all__ = [
    "RBF",
    "SVM",
    "Kernel",
    "Linear",
    "NotSeparableError",
    "Polynomial",
    "PrecisionError",
    "Sigmoid",
    "solve",
]
