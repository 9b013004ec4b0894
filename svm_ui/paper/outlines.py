"""The outline of the region where a function is positive, by marching squares."""

from collections.abc import Iterator

import numpy as np

from svm_core.numerics.arrays import Floats

Corner = tuple[int, int]
# A side of a cell that the outline crosses, from its corner inside the region to the one outside.
Side = tuple[Corner, Corner]
# In cells squared. A corner that turns less than this is left out.
STRAIGHT = 1e-6


def outlines(z: Floats) -> Iterator[Floats]:
    """Closed loops of (column, row), around z > 0. One that meets the lattice's rim follows it."""
    inside = np.pad(z > 0, 1)
    z = np.pad(z, 1, constant_values=-np.inf)
    corners = inside[:-1, :-1].astype(int) + inside[1:, :-1] + inside[:-1, 1:] + inside[1:, 1:]
    following: dict[Side, Side] = {}
    for i, j in np.argwhere(corners % 4).tolist():
        around = [(i, j), (i, j + 1), (i + 1, j + 1), (i + 1, j)]
        crossed = [
            (a, b) for a, b in zip(around, around[1:] + around[:1], strict=True) if inside[a] != inside[b]
        ]
        for k, (a, b) in enumerate(crossed):
            if inside[a]:
                following[a, b] = crossed[k - 1][1], crossed[k - 1][0]
    while following:
        side, loop = next(iter(following)), []
        while side in following:
            a, b = side
            loop.append(np.add(a, z[a] / (z[a] - z[b]) * np.subtract(b, a))[::-1] - 1)
            side = following.pop(side)
        path = np.array(loop)
        path = path[(path != np.roll(path, 1, axis=0)).any(axis=1)]
        u, v = path - np.roll(path, 1, axis=0), np.roll(path, -1, axis=0) - path
        yield path[np.abs(u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]) > STRAIGHT]
