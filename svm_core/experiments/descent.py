"""Subgradient descent on the linear primal, P = ½‖w‖² + CΣ max{0, 1 − yᵢf(xᵢ)}."""

import math
from typing import NamedTuple

import numpy as np

from svm_core.margin import hinge
from svm_core.numerics.arrays import Floats, Mask


class Plane(NamedTuple):
    """f(x) = wᵀx + b. A subgradient has the same two parts."""

    w: Floats
    b: float

    def yf(self, X: Floats, y: Floats) -> Floats:
        return y * (X @ self.w + self.b)


def primal_terms(f: Plane, X: Floats, y: Floats, C: float) -> tuple[float, float]:
    """½‖w‖² and CΣξᵢ."""
    return float(f.w @ f.w / 2), float(C * hinge(f.yf(X, y)).sum())


def primal(f: Plane, X: Floats, y: Floats, C: float) -> float:
    return sum(primal_terms(f, X, y, C))


def pulling(f: Plane, X: Floats, y: Floats) -> Mask:
    """The points whose hinge loss has a slope."""
    return f.yf(X, y) < 1


def subgradient(f: Plane, X: Floats, y: Floats, C: float, pulls: Mask) -> Plane:
    """w − CΣyᵢxᵢ and −CΣyᵢ, over the points that pull."""
    return Plane(f.w - C * y[pulls] @ X[pulls], float(-C * y[pulls].sum()))


def step_against(f: Plane, g: Plane, eta: float) -> Plane:
    return Plane(f.w - eta * g.w, f.b - eta * g.b)


def descend(X: Floats, y: Floats, C: float, eta: float, steps: int) -> list[Plane]:
    """f = 0, and then f after each step. Step number t has size η/√t."""
    path = [f := Plane(np.zeros(X.shape[1]), 0.0)]
    for t in range(1, steps + 1):
        g = subgradient(f, X, y, C, pulling(f, X, y))
        path.append(f := step_against(f, g, eta / math.sqrt(t)))
    return path
