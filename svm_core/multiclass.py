"""More than two classes, from machines that each tell two sides apart.

One rule breaks every tie, as in libsvm: the first of the tied classes wins.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.kernels import Kernel
from svm_core.model import SVM
from svm_core.numerics.arrays import Floats, Indices, Mask, as_matrix
from svm_core.numerics.pacing import checkpoint
from svm_core.solver import solve

# Stands in for `solve`, for a caller that remembers machines. It is given the two sides, then X and y.
Solver = Callable[[Any, tuple[Any, ...], Floats, Floats], SVM]


@dataclass(frozen=True, eq=False)
class Machine:
    """One binary SVM: the class on its +1 side, the classes on its −1 side, and the rows that trained it."""

    positive: Any
    negative: tuple[Any, ...]
    rows: Indices
    svm: SVM


@dataclass(frozen=True, eq=False)
class Multiclass(ABC):
    """Machines, and a way to turn their answers into one score for each class."""

    classes: tuple[Any, ...]
    machines: tuple[Machine, ...]

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each machine's f: a row for each point and a column for each machine."""
        points = as_matrix(X)
        columns = []
        for machine in self.machines:
            checkpoint()
            columns.append(machine.svm.decision_function(points))
        return np.column_stack(columns)

    @abstractmethod
    def tally(self, f: Floats) -> NDArray[Any]:
        """The scores that follow from these values of `decision_function`."""

    def scores(self, X: ArrayLike) -> NDArray[Any]:
        """A row for each point and a column for each class. The highest score wins."""
        return self.tally(self.decision_function(X))

    def leaders(self, X: ArrayLike) -> Mask:
        """For each point, which classes have the highest score."""
        scores = self.scores(X)
        return np.asarray(scores == scores.max(axis=1, keepdims=True))

    def ties(self, X: ArrayLike) -> Mask:
        """Whether each point's highest score is shared."""
        return np.asarray(self.leaders(X).sum(axis=1) > 1)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """For each point, the first class among those with the highest score."""
        return np.asarray(np.asarray(self.classes)[self.scores(X).argmax(axis=1)])

    @property
    def support(self) -> Indices:
        """The rows that are a support vector of at least one machine."""
        return np.unique(np.concatenate([machine.rows[machine.svm.support] for machine in self.machines]))


class OneVsRest(Multiclass):
    """c machines, one for each class against all the others. A class's score is its machine's f."""

    def tally(self, f: Floats) -> Floats:
        return f


class OneVsOne(Multiclass):
    """c(c − 1)/2 machines, one for each pair of classes. A class's score is its number of votes."""

    def tally(self, f: Floats) -> NDArray[np.int_]:
        votes = np.zeros((len(f), len(self.classes)), dtype=int)
        for column, (first, second) in zip(f.T, combinations(range(len(self.classes)), 2), strict=True):
            votes[:, first] += column >= 0
            votes[:, second] += column < 0
        return votes


def one_vs_rest(
    X: ArrayLike,
    labels: ArrayLike,
    kernel: Kernel,
    C: float,
    *,
    classes: Sequence[Any] | None = None,
    solver: Solver | None = None,
) -> OneVsRest:
    """Train each class (+1) against the rest (−1). `classes` sets their order, which is sorted by default."""
    points, names, order = _check(X, labels, classes)
    sides = [(own, tuple(other for other in order if other != own)) for own in order]
    return OneVsRest(order, tuple(_train(points, names, *pair, kernel, C, solver) for pair in sides))


def one_vs_one(
    X: ArrayLike,
    labels: ArrayLike,
    kernel: Kernel,
    C: float,
    *,
    classes: Sequence[Any] | None = None,
    solver: Solver | None = None,
) -> OneVsOne:
    """Train each class (+1) against each later one (−1). `classes` sets their order, sorted by default."""
    points, names, order = _check(X, labels, classes)
    sides = [(first, (second,)) for first, second in combinations(order, 2)]
    return OneVsOne(order, tuple(_train(points, names, *pair, kernel, C, solver) for pair in sides))


def _train(
    X: Floats,
    labels: NDArray[Any],
    positive: Any,
    negative: tuple[Any, ...],
    kernel: Kernel,
    C: float,
    solver: Solver | None,
) -> Machine:
    checkpoint()
    rows = np.flatnonzero(np.isin(labels, (positive, *negative)))
    rows.flags.writeable = False
    y = np.where(labels[rows] == positive, 1.0, -1.0)
    svm = solver(positive, negative, X[rows], y) if solver else solve(X[rows], y, kernel, C)
    return Machine(positive, negative, rows, svm)


def _check(
    X: ArrayLike, labels: ArrayLike, classes: Sequence[Any] | None
) -> tuple[Floats, NDArray[Any], tuple[Any, ...]]:
    points, names = as_matrix(X), np.asarray(labels)
    if names.shape != (len(points),):
        raise ValueError(f"labels must have one class for each of the {len(points)} points.")
    try:
        present = sorted(set(names.tolist()))
    except TypeError:
        raise ValueError("labels must be all numbers or all text.") from None
    if len(present) < 2 or any(name != name for name in present):
        raise ValueError("labels must hold at least two classes, and no NaN.")
    if classes is not None and (len(classes) != len(present) or set(classes) != set(present)):
        raise ValueError("classes must list each class in labels exactly once.")
    return points, names, tuple(present if classes is None else classes)
