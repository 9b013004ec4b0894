"""A rare class: its population, what a threshold on f finds of it, and Platt's probabilities."""

from typing import NamedTuple

import numpy as np

from svm_core.numerics import libraries
from svm_core.numerics.arrays import Floats

# Two Gaussian clouds with unit variance. They overlap so much that at 5% the rare one is almost nowhere
# the likelier.
CENTRES = {1: (0.75, 0.6), -1: (-0.5, -0.4)}


class Confusion(NamedTuple):
    found: int
    missed: int
    false_alarms: int
    cleared: int

    @property
    def accuracy(self) -> float:
        return (self.found + self.cleared) / sum(self)

    @property
    def recall(self) -> float:
        """The share of the rare cases that are found."""
        return self.found / (self.found + self.missed)

    @property
    def precision(self) -> float:
        """The share of the alarms that are true. NaN where there is no alarm."""
        raised = self.found + self.false_alarms
        return self.found / raised if raised else np.nan

    @property
    def alarms(self) -> float:
        """The share of the common cases that raise an alarm."""
        return self.false_alarms / (self.false_alarms + self.cleared)


def sample_rare(n: int, share: float, seed: int) -> tuple[Floats, Floats]:
    """n points, of which exactly this share are +1. Another share keeps as many of them as it can."""
    rare = round(share * n)
    plus, minus = np.random.RandomState(seed).normal(size=(2, n, 2))
    X = np.vstack([minus[: n - rare] + CENTRES[-1], plus[:rare] + CENTRES[1]])
    return X.round(2) + 0.0, np.repeat([-1.0, 1.0], [n - rare, rare])


def confusion(f: Floats, y: Floats, threshold: float = 0.0) -> Confusion:
    """Of predicting +1 where f ≥ threshold."""
    alarm, rare = f >= threshold, y > 0
    cells = alarm & rare, ~alarm & rare, alarm & ~rare, ~alarm & ~rare
    return Confusion(*(int(cell.sum()) for cell in cells))


def area_under_roc(f: Floats, y: Floats) -> float:
    """The chance that a +1 has a higher f than a −1. A tie counts as a half."""
    return float((1 + np.sign(f[y > 0, None] - f[y < 0]).mean()) / 2)


def probability(f: Floats, A: float, B: float) -> Floats:
    """P(y = +1) = 1/(1 + exp(Af + B)), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, A * f + B))


def _platt_targets(y: Floats) -> Floats:
    """A little short of 1 and 0, which keeps A finite even if f separates the classes."""
    plus, minus = np.sum(y > 0), np.sum(y < 0)
    return np.where(y > 0, (plus + 1) / (plus + 2), 1 / (minus + 2))


def platt_loss(f: Floats, y: Floats, A: float, B: float) -> float:
    """The mean of −t ln p − (1 − t) ln(1 − p), for Platt's targets t."""
    z = A * f + B
    return float(np.mean(np.logaddexp(0, z) - (1 - _platt_targets(y)) * z))


def platt(f: Floats, y: Floats) -> tuple[float, float]:
    """The A and B with the least loss. These f must be of points that the SVM was not trained on."""

    def gradient(AB: Floats) -> Floats:
        excess = _platt_targets(y) - probability(f, *AB)
        return np.array([np.mean(excess * f), np.mean(excess)])

    # The loss is convex, so its minimum is the one place where the gradient is zero.
    root = libraries.optimize().root(gradient, [0.0, 0.0])
    if not root.success:
        raise ValueError("Platt's fit did not converge. It needs f to vary, and both classes.")
    return float(root.x[0]), float(root.x[1])
