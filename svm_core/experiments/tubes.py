"""Regression on one predictor: a population with a known curve, a tube's errors on it, and least squares."""

from dataclasses import dataclass

import numpy as np

from svm_core.numerics.arrays import Floats
from svm_core.regression import SVR

# The mean over x is taken at this many even places.
PLACES = 401


@dataclass(frozen=True)
class Wave:
    """y = height · sin(rate · x) + normal noise of standard deviation `noise`, for x within ±reach."""

    height: float = 2.5
    rate: float = 1.2
    noise: float = 0.6
    reach: float = 4.2

    def curve(self, x: Floats) -> Floats:
        return self.height * np.sin(self.rate * x)

    def places(self, n: int) -> Floats:
        return np.linspace(-self.reach, self.reach, n)

    def sample(self, n: int, seed: int) -> tuple[Floats, Floats]:
        x = self.places(n)
        return x, self.curve(x) + self.noise * np.random.RandomState(seed).normal(size=n)

    def test_error(self, svr: SVR) -> float:
        """The root of the expected (y − f)² at a new point. Its noise is independent of f, so σ² adds."""
        x = self.places(PLACES)
        return float(np.sqrt(np.mean((self.curve(x) - svr.predict(x[:, None])) ** 2) + self.noise**2))


def residuals(svr: SVR) -> Floats:
    """y − f at each training point."""
    return svr.y - svr.predict(svr.X)


def training_error(svr: SVR) -> float:
    """The root of the mean (y − f)²."""
    return float(np.sqrt(np.mean(residuals(svr) ** 2)))


def insensitive_loss(residual: Floats, epsilon: float) -> Floats:
    """max{0, |y − f| − ε}."""
    return np.maximum(0.0, np.abs(residual) - epsilon)


def least_squares(x: Floats, y: Floats) -> tuple[float, float]:
    """The slope and the intercept that minimise Σ(y − f)²."""
    slope, intercept = np.polyfit(x, y, 1)
    return float(slope), float(intercept)
