"""Steps 1 to 3, and the fit that the later steps describe."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from msgspec.structs import replace

from svm_core.pipeline.dataset import Dataset, prepare
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.fit import Fit, fit
from svm_core.pipeline.grid import Grid, make_grid
from svm_core.pipeline.scaling import Scaler
from svm_core.pipeline.search import Search, make_folds, scale_effect
from svm_core.tables import Table
from svm_core.tables.notes import shorten
from svm_ui.server.lanes import Report
from svm_ui.server.workload import one_at_a_time, sharing_the_core
from svm_ui.your_data import messages as m
from svm_ui.your_data import tables
from svm_ui.your_data.remarks import refusal
from svm_ui.your_data.tables import heading, recall, size_of, table_of, usual_predictors

# In seconds of CPU.
MAX_FIT, MAX_SEARCH = 15, 60
USUAL_FOLDS = 5
MAX_BARS = 6
BYTES_A_WORD = 150


@contextmanager
def _within(seconds: int, code: str) -> Iterator[None]:
    deadline = time.thread_time() + seconds

    def give_up() -> None:
        if time.thread_time() > deadline:
            raise ProcessError(code, seconds=seconds)

    with sharing_the_core(give_up):
        yield


def prepared(table: Table, choices: m.Split) -> Dataset:
    columns = list(table.frame.columns)
    label = choices.label if choices.label in columns else table.label
    chosen = choices.predictors
    # Names that were ticked under another header say nothing about this one.
    if chosen is None or (chosen and not set(chosen) & (set(columns) - {label})):
        chosen = tuple(usual_predictors(table))
    wanted = set(chosen) - {label}
    return prepare(
        table.frame,
        str(label),
        [name for name in columns if name in wanted],
        without=choices.without,
        test_share=choices.share,
        seed=choices.seed,
        lines=table.lines,
        codes=choices.codes,
        fill=choices.fill,
    )


def dataset(ask: m.AskSplit) -> Dataset:
    heading(ask.source)  # The last step needs it, and the file may be gone by then.
    key = "sample", ask.source, ask.split
    return recall(key, lambda: prepared(table_of(ask.source), ask.split), _size, sample=True)


def _size(data: Dataset) -> int:
    X = data.packed
    cells = X.nbytes if isinstance(X, np.ndarray) else X.data.nbytes + X.indices.nbytes
    words = BYTES_A_WORD * (data.encoding.width - data.encoding.plain)
    return int(cells) + words + sum(size_of(part.rows) + 16 * len(part.y) for part in (data.train, data.test))


def outline(ask: m.AskTable) -> m.Outline:
    """A file's usual sample is drawn now, so that its room can go to someone else while the student reads."""
    found = tables.outline(ask)
    if ask.source.file and not found.read.refusal:
        with suppress(ProcessError):  # The next step says why.
            dataset(m.AskSplit(ask.who, ask.source, m.USUAL_SPLIT))
    return found


def grid_of(ask: m.AskSearch) -> Grid:
    return make_grid(ask.tuning.kernel, dataset(ask).encoding.width, ask.tuning.wider)


def fitted(ask: m.AskFit) -> Fit:
    def solve() -> Fit:
        data, grid, tuning = dataset(ask), grid_of(ask), ask.tuning
        C = grid.costs[min(ask.cell[0], len(grid.costs) - 1)]
        kernel = grid.kernels[min(ask.cell[1], len(grid.kernels) - 1)]
        with _within(MAX_FIT, "too_slow"):
            solved = fit(data, kernel, C, tuning.standardise, tuning.weighted and data.unequal)
            _ = solved.test  # An f that overflows is refused here, and not in the next step.
        return solved

    def size(found: Fit) -> int:
        return _size(found.data) + 2 * (len(found.data.classes) - 1) * int(found.data.X.nbytes)

    return recall(("fit", ask.source, ask.split, ask.tuning, ask.cell), solve, size)


def _weights(data: Dataset) -> list[tuple[str, float, float]]:
    """A coordinate's share of the mean squared distance between two rows is its share of the variance."""
    shares, encoding = [], data.encoding
    if not encoding.plain:
        return []
    for standardise in (False, True):
        X = Scaler.learn(data.X, data.measured, centre=True, standardise=standardise)(data.X)
        variances = X.var(axis=0) * (X.min(axis=0) < X.max(axis=0))
        if not variances.any():
            return []
        # All the words of a column count as one predictor.
        starts = np.cumsum([0, *[1] * encoding.plain, *map(len, encoding.texts.values())])[:-1]
        shares.append(np.add.reduceat(variances, starts) / variances.sum())
    order, names = (
        (-shares[0]).argsort(kind="stable"),
        [*encoding.features[: encoding.plain], *encoding.texts],
    )
    named = MAX_BARS + (len(order) == MAX_BARS + 1)
    bars = [(shorten(names[k]), float(shares[0][k]), float(shares[1][k])) for k in order[:named]]
    rest = order[named:]
    return bars + ([("", float(shares[0][rest].mean()), float(shares[1][rest].mean()))] if len(rest) else [])


def split(ask: m.AskSplit) -> m.Partition:
    data = dataset(ask)
    weights, effect = _weights(data), None
    if weights and data.train_counts.min() > 1:
        effect = scale_effect(
            data, make_folds(data, min(USUAL_FOLDS, int(data.train_counts.min())), ask.split.seed)
        )
    tested = np.bincount(data.test.y, minlength=len(data.classes))
    return m.Partition(
        counts=list(zip(data.classes, data.train_counts.tolist(), tested.tolist(), strict=True)),
        unequal=data.unequal,
        one_hot=list(data.encoding.levels),
        texts=list(data.encoding.texts),
        words=data.encoding.width - data.encoding.plain,
        width=data.encoding.plain,
        gaps=list(data.gaps.items()),
        incomplete=data.incomplete,
        usable=data.usable,
        copies=data.copies_in_training(),
        weights=weights,
        unscaled=int((~data.measured & data.X[:, : data.encoding.plain].any(axis=0)).sum()),
        effect=effect if effect and np.isfinite(effect).all() else None,
    )


def grid(ask: m.AskSearch) -> m.Searched:
    found = grid_of(ask)
    return m.Searched(found.costs, found.parameter, found.values, found.default)


def _or_none(values: Any) -> Any:
    return np.where(np.isnan(values), np.array(None), values).tolist()


def search(ask: m.AskSearch, report: Report) -> m.Searched:
    with one_at_a_time():
        data, tuning, cells, empty = dataset(ask), ask.tuning, grid_of(ask), grid(ask)
    try:
        folds = make_folds(data, tuning.folds, ask.split.seed)
        found = Search(cells, folds, tuning.standardise, tuning.weighted and data.unequal)
        with _within(MAX_SEARCH, "slow_search"):
            for done, step in enumerate(found.steps):
                report(done / len(found.steps))
                with one_at_a_time():
                    found.run(data, step)
    except ProcessError as error:
        return replace(empty, refusal=refusal(error))
    spreads = np.stack((found.fold_scores.min(axis=2), found.fold_scores.max(axis=2)), axis=-1)
    return replace(
        empty,
        best=found.best,
        edges=found.edges,
        scores=_or_none(found.scores),
        spreads=_or_none(spreads),
        stopped=found.stopped_early.tolist(),
    )
