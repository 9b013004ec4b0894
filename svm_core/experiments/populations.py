"""Populations to draw training and test sets from.

The presets spread their points evenly along a shape, so two of their samples are more alike than chance
would make them. Here every point is drawn independently within its class.
"""

import numpy as np

from svm_core.numerics.arrays import Floats

# Two uniform discs on the x₁ axis, as label: (centre, radius). Their unequal sizes are what biases a
# small C, which puts the boundary halfway across the data.
DISCS = {1: (-2.3, 0.8), -1: (0.6, 3.2)}
CIRCLE_RADII = {1: 1.4, -1: 2.8}
# Enough for the rings to overlap, so that a boundary with no training errors has learnt some noise.
CIRCLE_NOISE = 0.5


def _draw(n: int, seed: int) -> tuple[np.random.RandomState, Floats]:
    """A generator whose stream NumPy never changes, and n random directions."""
    random = np.random.RandomState(seed)
    angle = random.uniform(0, 2 * np.pi, n)
    return random, np.column_stack([np.cos(angle), np.sin(angle)])


def sample_discs(n: int, seed: int) -> tuple[Floats, Floats]:
    """n points, each uniform in the disc that a coin picks. Equal counts would hide a tiny C's variance."""
    random, direction = _draw(n, seed)
    y = random.choice([1.0, -1.0], n)
    centre, radius = np.where(y[:, None] > 0, DISCS[1], DISCS[-1]).T
    X = direction * (radius * np.sqrt(random.random_sample(n)))[:, None]
    X[:, 0] += centre
    return X, y


def sample_circles(n: int, seed: int) -> tuple[Floats, Floats]:
    """n points with two decimals, each on its class's circle plus Gaussian noise."""
    random, direction = _draw(n, seed)
    y = np.resize([1.0, -1.0], n)
    radius = np.where(y > 0, CIRCLE_RADII[1], CIRCLE_RADII[-1])
    return np.round(direction * radius[:, None] + random.normal(0, CIRCLE_NOISE, (n, 2)), 2) + 0.0, y


def discs_error(lines: Floats) -> Floats:
    """The exact share of the discs that each line (w₁, w₂, b) gets wrong, from areas of circular segments."""
    w1, w2, b = np.moveaxis(lines, -1, 0)
    w_norm = np.hypot(w1, w2)
    error: Floats = np.zeros_like(b)
    for y, (centre, radius) in DISCS.items():
        yf = y * (w1 * centre + b)
        # How far the centre is on its own side, in radii. With w = 0 the whole disc is on one side.
        whole = np.where((b >= 0) == (y > 0), 1.0, -1.0)
        d = np.clip(np.divide(yf, w_norm * radius, out=whole, where=w_norm > 0), -1, 1)
        error = error + (np.arccos(d) - d * np.sqrt(1 - d * d)) / np.pi / len(DISCS)
    return error


def best_discs_line() -> Floats:
    """The line (w₁, w₂, b) with the least error: x₁ = c, where the two classes have equal densities of x₁."""
    (left, r), (right, R) = DISCS[1], DISCS[-1]
    c = np.polynomial.Polynomial([0, 1])
    equal_densities = (r**2 - (c - left) ** 2) / r**4 - (R**2 - (c - right) ** 2) / R**4
    return np.array([-1.0, 0.0, equal_densities.roots().max()])


def circles_test_set() -> tuple[Floats, Floats]:
    """The test points of the lecture's experiment."""
    return sample_circles(4000, seed=100)
