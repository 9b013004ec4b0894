"""Step 3: cross-validation over the grid, on the training set alone."""

from collections.abc import Sequence

import numpy as np
from sklearn import config_context
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC

from svm_core import RBF
from svm_core.numerics.arrays import Floats, Indices
from svm_core.numerics.pacing import checkpoint
from svm_core.pipeline.dataset import Dataset
from svm_core.pipeline.encoding import Packed, dense
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.grid import Cell, Grid
from svm_core.pipeline.libsvm import MAX_ITERATIONS
from svm_core.pipeline.scaling import Scaler, is_centred
from svm_core.tables.notes import shorten

Fold = tuple[Indices, Indices]
Step = tuple[int, int]  # A kernel and a fold.


def make_folds(data: Dataset, folds: int, seed: int) -> list[Fold]:
    """Stratified folds of the training set, each with every class in it."""
    smallest = int(data.train_counts.argmin())
    count = int(data.train_counts[smallest])
    if count == 1:
        raise ProcessError("lone_class", name=shorten(data.classes[smallest]))
    if count < folds:
        raise ProcessError("small_class", name=shorten(data.classes[smallest]), count=count, folds=folds)
    return list(StratifiedKFold(folds, shuffle=True, random_state=seed).split(data.train.y, data.train.y))


def score(true: Indices, predicted: Indices, balanced: bool) -> float:
    """The accuracy or, `balanced`, the mean of each class's recall."""
    right = predicted == true
    return float(np.mean([right[true == k].mean() for k in np.unique(true)] if balanced else right))


class Search:
    """The scores of `GridSearchCV`, found a step at a time, so that a search can be watched and resumed.

    It is quicker because one Gram matrix serves every C. It keeps no table: `run` is handed it.
    """

    def __init__(self, grid: Grid, folds: Sequence[Fold], standardise: bool, weighted: bool = False) -> None:
        self.grid, self.folds, self.standardise, self.weighted = grid, folds, standardise, weighted
        shape = len(grid.costs), len(grid.kernels), len(folds)
        self.fold_scores = np.full(shape, np.nan)
        self.fold_supports = np.full(shape, np.nan)
        self.stopped_early = np.zeros(shape[:2], dtype=bool)
        self.steps = [(kernel, fold) for kernel in range(shape[1]) for fold in range(shape[2])]
        self.done: set[Step] = set()
        self._encoded: dict[int, Packed] = {}

    @property
    def finished(self) -> bool:
        return len(self.done) == len(self.steps)

    @property
    def scores(self) -> Floats:
        """The mean `score`, with a row per C and a column per kernel. NaN where libsvm overflowed."""
        return np.asarray(self.fold_scores.mean(axis=2))

    @property
    def best(self) -> Cell:
        """Among equal scores the fewest support vectors win, then the smallest C, then the smoothest kernel.

        On easy data many cells tie, and the smallest C alone would make every row a support vector.
        """
        if np.isnan(self.scores).all():
            return self.grid.default
        # Equal scores can differ in their last bit, by the order in which the folds were added.
        scores = self.scores.round(12)
        supports = np.where(scores == np.nanmax(scores), self.fold_supports.sum(axis=2), np.inf)
        row, column = divmod(int(supports.argmin()), len(self.grid.kernels))
        return row, column

    @property
    def edges(self) -> tuple[bool, bool, bool, bool]:
        """The sides past which a better cell may lie: none if the best is perfect, or an inner cell ties."""
        scores = self.scores.round(12)
        tied = np.argwhere(scores == scores[self.best]).tolist()
        if scores[self.best] == 1 or not all(any(self.grid.edges((row, column))) for row, column in tied):
            return False, False, False, False
        return self.grid.edges(self.best)

    def _coordinates(self, data: Dataset, fold: int) -> Floats:
        """The training set, in the words that this fold's own training rows have."""
        if not data.encoding.texts:
            return data.X
        if fold not in self._encoded:
            encoding = data.encoding.with_words_of(data.train.rows.iloc[self.folds[fold][0]])
            self._encoded[fold] = encoding.packed(data.train.rows)
        return dense(self._encoded[fold])

    def run(self, data: Dataset, step: Step) -> None:
        """Score every C for one kernel on one fold, unless that is done."""
        if step in self.done:
            return
        column, fold = step
        train, validation = self.folds[fold]
        kernel, y = self.grid.kernels[column], np.take(data.codes, data.train.y)
        # Learnt from this fold's training rows: the validation rows stay unseen.
        centre = is_centred(kernel, self.standardise)
        X = self._coordinates(data, fold)
        X = Scaler.learn(X[train], data.measured, centre=centre, standardise=self.standardise)(X)
        learnt, unseen = X[train], X[validation]
        del X
        weights = "balanced" if self.weighted else None
        with np.errstate(all="ignore"), config_context(assume_finite=True, skip_parameter_validation=True):
            K, K_validation = kernel(learnt, learnt), kernel(unseen, learnt)
            # libsvm keeps K in single precision.
            fits = max(K.max(), -K.min()) < np.finfo(np.float32).max
            for row, C in enumerate(self.grid.costs if fits else ()):
                checkpoint()
                try:
                    svc = SVC(kernel="precomputed", C=C, class_weight=weights, max_iter=MAX_ITERATIONS)
                    svc.fit(K, y[train])
                except ValueError:  # Its α overflowed.
                    continue
                self.fold_scores[row, column, fold] = score(
                    y[validation], svc.predict(K_validation), data.unequal
                )
                self.fold_supports[row, column, fold] = len(svc.support_)
                self.stopped_early[row, column] |= svc.fit_status_ != 0
        self.done.add(step)

    def complete(self, data: Dataset) -> "Search":
        for step in self.steps:
            self.run(data, step)
        return self


def scale_effect(data: Dataset, folds: Sequence[Fold]) -> tuple[float, float]:
    """Validation accuracy of SVC's default model (RBF, C = 1) with and without standardising.

    Each gets the γ that suits its units, so that only the predictors' relative sizes make the difference.
    """
    scores = []
    for standardise in (True, False):
        scaler = Scaler.learn(data.X, data.measured, centre=standardise, standardise=standardise)
        kernel = RBF(scale_gamma(scaler(data.X)))
        search = Search(Grid((kernel,), None, (0, 0), (1.0,)), folds, standardise).complete(data)
        scores.append(float(search.scores[0, 0]))
    return scores[0], scores[1]


def scale_gamma(X: Floats) -> float:
    """scikit-learn's gamma="scale": 1/(p·variance), with all the entries of X pooled."""
    variance = float(X.var())
    return 1 / (X.shape[1] * variance) if variance > np.finfo(float).tiny else 1.0
