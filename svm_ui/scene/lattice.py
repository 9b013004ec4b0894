"""The square of the plane that is on screen, and f over it."""

import numpy as np

from svm_core import SVM
from svm_core.numerics.arrays import Floats


def view_around(X: Floats) -> tuple[float, float, float]:
    """The centre and half the side of a square that holds the points, clear of its rim."""
    low, high = X.min(axis=0), X.max(axis=0)
    x1, x2 = (low + high) / 2
    return float(x1), float(x2), 1.3 * float((high - low).max() / 2 or 2)


def lattice(svm: SVM, view: tuple[float, float, float], cells: int) -> tuple[Floats, Floats, Floats]:
    """x₁, x₂, and f with a row for each x₂."""
    x1, x2 = (np.linspace(centre - view[2], centre + view[2], cells + 1) for centre in view[:2])
    places = np.column_stack([axis.ravel() for axis in np.meshgrid(x1, x2)])
    return x1, x2, svm.decision_function(places).reshape(len(x2), len(x1))
