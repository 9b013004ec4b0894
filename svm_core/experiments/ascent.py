"""SMO one step at a time, to be read and watched. `numerics/smo.py` takes the same steps, for speed."""

from dataclasses import dataclass

import numpy as np

from svm_core.numerics.arrays import Floats, Mask
from svm_core.numerics.lazy import lazy
from svm_core.numerics.pacing import checkpoint
from svm_core.numerics.smo import RUNAWAY, TAU, TOLERANCE

# Rounding must not leave a weight a hair off its bound. As a share of the step that took it there.
HAIR = 1e-12


@dataclass(frozen=True, eq=False)
class Weights:
    """Any α with 0 ≤ αᵢ ≤ C and Σαᵢyᵢ = 0, for points of both classes whose Gram matrix is K."""

    K: Floats
    y: Floats
    C: float
    alpha: Floats

    @lazy
    def implied_b(self) -> Floats:
        """bᵢ = yᵢ − ΣαⱼyⱼK(xⱼ, xᵢ): the intercept that would put each point on its edge."""
        return self.y - self.K @ (self.alpha * self.y)

    @lazy
    def limits(self) -> tuple[Mask, Mask]:
        """Where αᵢyᵢ can still rise, so that KKT demands b ≥ bᵢ, and where it can fall, so that b ≤ bᵢ."""
        positive, below, above = self.y > 0, self.alpha < self.C, self.alpha > 0
        return np.where(positive, below, above), np.where(positive, above, below)

    @property
    def dual(self) -> float:
        """D = Σαᵢ − ½ΣΣαᵢαⱼyᵢyⱼK(xᵢ, xⱼ)."""
        return float(self.alpha @ (1 + self.y * self.implied_b) / 2)

    @lazy
    def b(self) -> float:
        """The intercept that makes the worst violation least."""
        can_rise, can_fall = self.limits
        return float(self.implied_b[can_rise].max() + self.implied_b[can_fall].min()) / 2

    @lazy
    def yf(self) -> Floats:
        return 1 + self.y * (self.b - self.implied_b)

    @property
    def violations(self) -> Floats:
        """1 − y·f where a point breaks KKT, and else 0. A positive one needs more weight."""
        short = 1 - self.yf
        free = np.where(short > 0, self.alpha < self.C, self.alpha > 0)
        return np.where(free & (np.abs(short) > TOLERANCE / 2), short, 0.0)


@dataclass(frozen=True, eq=False)
class Pair:
    """Only αᵢ and αⱼ may change. Then αⱼ follows from αᵢ, and D is a parabola in αᵢ."""

    weights: Weights
    i: int
    j: int

    @lazy
    def sign(self) -> float:
        """Δαⱼ/Δαᵢ. Opposite classes rise together, and within a class one gives to the other."""
        return -float(self.weights.y[self.i] * self.weights.y[self.j])

    @lazy
    def span(self) -> tuple[float, float]:
        """The least and the greatest αᵢ that keep both weights between 0 and C."""
        alpha, C = self.weights.alpha, self.weights.C
        low, high = sorted(alpha[self.i] + self.sign * (bound - alpha[self.j]) for bound in (0, C))
        return float(max(low, 0)), float(min(high, C))

    @lazy
    def parabola(self) -> tuple[float, float]:
        """The slope of D at the present αᵢ, and how fast that slope falls."""
        K, y, b, i, j = self.weights.K, self.weights.y, self.weights.implied_b, self.i, self.j
        return float(y[i] * (b[i] - b[j])), float(K[i, i] + K[j, j] - 2 * K[i, j])

    def dual(self, a: Floats) -> Floats:
        """D at these values of αᵢ."""
        (slope, curvature), change = self.parabola, a - float(self.weights.alpha[self.i])
        return self.weights.dual + slope * change - curvature * change**2 / 2

    @property
    def top(self) -> float:
        """The best αᵢ in the span."""
        (slope, curvature), (low, high) = self.parabola, self.span
        return min(max(float(self.weights.alpha[self.i]) + slope / max(curvature, TAU), low), high)

    def moved(self, a: float) -> Weights:
        """With αᵢ = a."""
        old = self.weights
        alpha, change = old.alpha.copy(), a - old.alpha[self.i]
        for k, value in ((self.i, a), (self.j, alpha[self.j] + self.sign * change)):
            hair = HAIR * (abs(change) + alpha[k])
            alpha[k] = 0 if value < hair else old.C if value > old.C - hair else value
        return Weights(old.K, old.y, old.C, alpha)


def worst_pair(weights: Weights) -> Pair | None:
    """The point that demands the greatest b, and the partner that promises most. None once KKT holds."""
    K, b, (can_rise, can_fall) = weights.K, weights.implied_b, weights.limits
    i = int(np.where(can_rise, b, -np.inf).argmax())
    disagreement = np.maximum(b[i] - b, 0) * can_fall
    if disagreement.max() < TOLERANCE:
        return None
    curvature = np.maximum(K[i, i] + K.diagonal() - 2 * K[i], TAU)
    return Pair(weights, i, int((disagreement**2 / curvature).argmax()))


@dataclass(frozen=True, eq=False)
class Climb:
    """Each step's pair and its two new weights, and D before the first step and after each."""

    start: Weights
    steps: list[dict[int, float]]
    duals: Floats
    finished: bool

    def after(self, count: int) -> Weights:
        alpha = self.start.alpha.copy()
        for step in self.steps[:count]:
            for i, value in step.items():
                alpha[i] = value
        return Weights(self.start.K, self.start.y, self.start.C, alpha)


def climb(K: Floats, y: Floats, C: float, most: int) -> Climb:
    """SMO from α = 0, for at `most` so many steps. It would never end on an impossible hard margin."""
    start = now = Weights(K, y, C, np.zeros(len(y)))
    steps: list[dict[int, float]] = []
    duals = [0.0]
    while (pair := worst_pair(now)) and len(steps) < most and now.alpha[pair.i] < RUNAWAY:
        checkpoint()
        now = pair.moved(pair.top)
        steps.append({k: float(now.alpha[k]) for k in (pair.i, pair.j)})
        duals.append(now.dual)
    return Climb(start, steps, np.array(duals), finished=pair is None)
