"""Steps 4 and 5: solve the dual on the training set, then classify rows that it has not seen."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.metrics import confusion_matrix

from svm_core import SVM, Kernel, solve
from svm_core.multiclass import OneVsOne, one_vs_one
from svm_core.numerics.arrays import Floats, Indices
from svm_core.numerics.lazy import lazy
from svm_core.pipeline.dataset import Dataset
from svm_core.pipeline.scaling import Scaler, is_centred

# Rows classified at a time, which bounds the kernel matrix at 8 MB.
BATCH_ROWS = 500
UNCLASSIFIED = -1


@dataclass(frozen=True, eq=False)
class Predictions:
    """Each row's place in `classes` (UNCLASSIFIED if it lacks a number), and whether a tie was broken."""

    y: Indices
    tied: np.ndarray


@dataclass(frozen=True, eq=False)
class Fit:
    """One machine for two classes, and one for each pair of classes beyond that."""

    data: Dataset
    kernel: Kernel
    C: float
    standardise: bool
    weighted: bool
    scaler: Scaler
    model: OneVsOne

    def coordinates(self, rows: pd.DataFrame) -> Floats:
        """Rows as the machines see them."""
        return self.scaler(self.data.encoding(rows))

    def classify(self, rows: pd.DataFrame) -> Predictions:
        y, tied = np.full(len(rows), UNCLASSIFIED), np.zeros(len(rows), dtype=bool)
        for start in range(0, len(rows), BATCH_ROWS):
            given = self.data.encoding(rows.iloc[start : start + BATCH_ROWS])
            X, complete = self.scaler(given), np.flatnonzero(self.data.fills | np.isfinite(given).all(axis=1))
            if len(complete):
                leaders = self.model.leaders(X[complete])
                y[start + complete], tied[start + complete] = leaders.argmax(axis=1), leaders.sum(axis=1) > 1
        return Predictions(y, tied)

    @lazy
    def test(self) -> Predictions:
        return self.classify(self.data.test.rows)

    @lazy
    def confusion(self) -> Indices:
        """A row for each true class, and a column for each predicted one."""
        return np.asarray(confusion_matrix(self.data.test.y, self.test.y, labels=self.model.classes))

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.test.y == self.data.test.y))

    @property
    def indefinite(self) -> bool:
        """Whether some machine's solution is only a local one."""
        return any(machine.svm.indefinite for machine in self.model.machines)

    @property
    def majority(self) -> int:
        """The commonest class of the training set."""
        return int(self.data.train_counts.argmax())

    @property
    def baseline(self) -> float:
        """The test accuracy of always answering `majority`."""
        return float(np.mean(self.data.test.y == self.majority))


def class_weights(data: Dataset, weighted: bool) -> Floats:
    """scikit-learn's "balanced": every class gets the same total."""
    counts = data.train_counts
    return counts.sum() / (len(counts) * counts) if weighted else np.ones(len(counts))


def fit(data: Dataset, kernel: Kernel, C: float, standardise: bool = True, weighted: bool = False) -> Fit:
    scaler = Scaler.learn(
        data.X, data.measured, centre=is_centred(kernel, standardise), standardise=standardise
    )
    weights = class_weights(data, weighted).tolist()

    def solver(positive: int, negative: tuple[int, ...], X: Floats, y: Floats) -> SVM:
        return solve(X, y, kernel, C, class_weight={1: weights[positive], -1: weights[negative[0]]})

    model = one_vs_one(scaler(data.X), data.train.y, kernel, C, solver=solver)
    return Fit(data, kernel, C, standardise, weighted, scaler, model)
