"""Any line as a classifier, and the empty street around it. The SVM's line has the widest."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from svm_core.numerics.arrays import Floats

# Past this decimal a distance is rounding error, and the point is on the line.
DECIMALS = 10
# Multiples of this, modulo 1, spread evenly over the unit interval.
GOLDEN = (np.sqrt(5) - 1) / 2


class UnitLine(NamedTuple):
    """wᵀx + b = 0 with ‖w‖ = 1, so that |f| is a point's distance from it."""

    w: Floats
    b: float

    def f(self, X: ArrayLike) -> Floats:
        return np.asarray(np.round(np.asarray(X, dtype=float) @ self.w + self.b, DECIMALS))

    def errors(self, X: Floats, y: Floats) -> int:
        """A point on the line counts as one."""
        return int(np.count_nonzero(y * self.f(X) <= 0))

    def street_width(self, X: Floats, y: Floats) -> float:
        """Twice the distance to the nearest point, or 0 if the line does not separate the classes."""
        return 2 * max(0.0, float(np.min(y * self.f(X))))


def line_through(p: tuple[float, float], q: tuple[float, float], X: Floats, y: Floats) -> UnitLine:
    """With f higher at the mean of class +1 than at the mean of class −1."""
    w = np.array([p[1] - q[1], q[0] - p[0]], dtype=float)
    w /= np.linalg.norm(w)
    if np.mean(X[y > 0] @ w) < np.mean(X[y < 0] @ w):
        w = -w
    return UnitLine(w, float(-w @ p))


def separating_lines(X: Floats, y: Floats, w: Floats, count: int) -> list[UnitLine]:
    """Lines spread over the directions and places that separate the classes. `w` is one such direction."""
    angles = np.arctan2(w[1], w[0]) + np.linspace(-np.pi / 2, np.pi / 2, 361)
    normals = np.column_stack([np.cos(angles), np.sin(angles)])
    low, high = (X[y < 0] @ normals.T).max(axis=0), (X[y > 0] @ normals.T).min(axis=0)
    (possible,) = np.nonzero(low < high)
    chosen = possible[(np.linspace(0.1, 0.9, count) * len(possible)).astype(int)]
    heights = low[chosen] + (0.1 + 0.8 * (np.arange(count) * GOLDEN % 1)) * (high - low)[chosen]
    return [UnitLine(normal, -float(height)) for normal, height in zip(normals[chosen], heights, strict=True)]
