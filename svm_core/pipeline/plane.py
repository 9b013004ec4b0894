"""A flat picture of a table, or of a machine, that may live in many dimensions."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from sklearn.decomposition import PCA

from svm_core import SVM, solve
from svm_core.multiclass import Machine
from svm_core.numerics.arrays import Floats, Indices
from svm_core.pipeline.dataset import Dataset
from svm_core.pipeline.fit import BATCH_ROWS, Fit
from svm_core.pipeline.grid import make_grid
from svm_core.pipeline.scaling import Scaler

RESOLUTION = 56
PADDING = 0.08
# Past this many columns, as with pixels, any two say too little.
MANY_COLUMNS = 40
# A projection that keeps less of the variance, as of words, shows too many points on the wrong side.
FAITHFUL_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Plane:
    """A machine's rows on one or two axes, and f on a grid over them.

    It is the "model" when the axes are all its coordinates. In a "slice" the other coordinates stay at their
    means. A "projection" is on the first two principal components, which hold `share` of the variance.
    One "along_f" has f itself for its first axis, and the first component for its second.
    """

    kind: Literal["model", "slice", "projection", "along_f"]
    points: Floats
    ticks: tuple[Floats, ...]
    f: Floats  # With two axes, f[i, j] is at (ticks[0][j], ticks[1][i]).
    share: float = 1.0


@dataclass(frozen=True, eq=False)
class Cloud:
    """The training and test rows on one or two coordinates or, with no `axes`, on principal components."""

    axes: tuple[int, ...]
    train: Floats
    test: Floats


def telling_axes(machine: Machine) -> list[int]:
    return by_separation(machine.svm.X, machine.svm.y)


def by_separation(X: Floats, y: Floats | Indices) -> list[int]:
    """The coordinates, from the one with the largest share of its variance between the classes."""
    mean, variance = X.mean(axis=0), X.var(axis=0)
    between = sum(np.mean(y == k) * (X[y == k].mean(axis=0) - mean) ** 2 for k in np.unique(y))
    shares = between / np.where(X.min(axis=0) < X.max(axis=0), variance, np.inf)
    return [int(axis) for axis in np.argsort(-np.nan_to_num(shares), kind="stable")]


def cloud(data: Dataset) -> Cloud:
    """On the two measurements that best tell the classes apart. Only the training rows choose them."""
    train, test = data.X, data.encoding(data.test.rows)
    scaler = Scaler.learn(train, data.measured, centre=True, standardise=True)
    p, measured = train.shape[1], np.flatnonzero(data.measured)
    if p > 2 and (len(measured) < 2 or p > MANY_COLUMNS):
        with np.errstate(all="ignore"):  # Constant predictors have no variance to share.
            pca = PCA(2, random_state=0).fit(train := scaler(train))
        return Cloud((), pca.transform(train), pca.transform(scaler(test)))
    train, test = scaler.filled(train), scaler.filled(test)
    axes = np.arange(p) if p <= 2 else measured[by_separation(train[:, measured], data.train.y)[:2]]
    return Cloud(tuple(axes.tolist()), train[:, axes], test[:, axes])


def sketch(points: Floats, y: Floats, kernel: str) -> tuple[SVM, Plane]:
    """An untuned SVM on just these one or two columns, standardised, to show a kernel's kind of boundary."""
    scaler = Scaler.learn(points, np.ones(points.shape[1], dtype=bool), centre=True, standardise=True)
    grid = make_grid(kernel, points.shape[1])
    svm = solve(scaler(points), y, grid.kernels[grid.default[1]], grid.costs[grid.default[0]])
    ticks, places = _grid(points)
    f = _f(svm, np.zeros(points.shape[1]), np.diag(1 / scaler.scale), places - scaler.mean)
    return svm, Plane("model", points, ticks, f)


def on_predictors(fit: Fit, machine: Machine, axes: tuple[int, ...]) -> Plane:
    """The axes keep the table's own units."""
    X, svm = fit.scaler.filled(fit.data.X[machine.rows]), machine.svm
    points = X[:, axes]
    ticks, grid = _grid(points)
    directions = np.eye(X.shape[1])[list(axes)] / fit.scaler.scale
    f = _f(svm, svm.X.mean(axis=0), directions, grid - points.mean(axis=0))
    return Plane("model" if len(axes) == X.shape[1] else "slice", points, ticks, f)


def on_components(machine: Machine) -> Plane:
    X, svm = machine.svm.X, machine.svm
    with np.errstate(all="ignore"):  # Constant predictors have no variance to share.
        pca = PCA(2, random_state=0).fit(X)
    points = pca.transform(X)
    share = float(np.nan_to_num(pca.explained_variance_ratio_.sum(), nan=1.0))
    if share < FAITHFUL_SHARE:
        points = np.column_stack([svm.y * svm.functional_margin, points[:, 0]])
        ticks, grid = _grid(points)
        return Plane("along_f", points, ticks, grid[..., 0])
    ticks, grid = _grid(points)
    return Plane("projection", points, ticks, _f(svm, pca.mean_, pca.components_, grid), share)


def _grid(points: Floats) -> tuple[tuple[Floats, ...], Floats]:
    low, high = points.min(axis=0), points.max(axis=0)
    pad = np.where(high > low, PADDING * (high - low), 1.0)
    ticks = tuple(np.linspace(low - pad, high + pad, RESOLUTION).T)
    return ticks, np.stack(np.meshgrid(*ticks), axis=-1)


def _f(svm: SVM, origin: Floats, directions: Floats, grid: Floats) -> Floats:
    steps = grid.reshape(-1, len(directions))
    batches = np.array_split(steps, 1 + len(steps) // BATCH_ROWS)
    f = np.concatenate([svm.decision_function(origin + batch @ directions) for batch in batches])
    return f.reshape(grid.shape[:-1])
