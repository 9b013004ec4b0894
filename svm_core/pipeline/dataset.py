"""Step 1: the usable rows of a table, split into a training set and a test set, class by class."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from svm_core.numerics.arrays import Floats, Indices, Mask
from svm_core.numerics.lazy import lazy
from svm_core.pipeline.encoding import Encoding, Packed, as_name, dense
from svm_core.pipeline.errors import ProcessError
from svm_core.tables.limits import MAX_CLASSES, MAX_COLUMNS
from svm_core.tables.notes import shorten
from svm_core.tables.roles import count_distinct, is_free_text, is_numeric

MAX_ROWS = 2_000
# Each class's rows are copied into c − 1 machines. This many numbers in all take 16 MB.
MAX_MODEL_CELLS = 2_000_000
# Sampling leaves a rare class this many rows, so that it still has some for each fold.
RARE_CLASS_ROWS = 10
UNEQUAL = 0.5


@dataclass(frozen=True, eq=False)
class Part:
    """Rows as the table has them, indexed by their place in it, and the place in `classes` of each one."""

    rows: pd.DataFrame
    y: Indices
    lines: Indices  # The number by which a student finds each row.


@dataclass(frozen=True, eq=False)
class Dataset:
    """With two classes, the first is +1. `usable` counts the rows before any sampling."""

    label: str
    classes: tuple[str, ...]
    encoding: Encoding
    train: Part
    test: Part
    packed: Packed
    incomplete: int
    gaps: Mapping[str, int]  # The incomplete rows that each column accounts for, most first.
    usable: int
    fills: bool = False  # Whether missing numbers are kept, to be filled in.

    @property
    def X(self) -> Floats:
        """The training rows, encoded but not standardised."""
        return dense(self.packed)

    @property
    def size(self) -> int:
        return len(self.train.y) + len(self.test.y)

    @property
    def codes(self) -> tuple[int, ...]:
        """Each class's label for scikit-learn. libsvm's path depends on their order."""
        return (1, -1) if len(self.classes) == 2 else tuple(range(len(self.classes)))

    @property
    def train_counts(self) -> Indices:
        return np.bincount(self.train.y)

    @property
    def unequal(self) -> bool:
        """Whether plain accuracy would hide how the rarest class fares."""
        return bool(self.train_counts.min() < UNEQUAL * self.train_counts.max())

    @lazy
    def measured(self) -> Mask:
        """Of the coordinates before the words, those not all 0 and 1. Scaling the rest inflates rare ones."""
        X = dense(self.packed[:, : self.encoding.plain])
        return np.asarray(~((X == 0) | (X == 1) | np.isnan(X)).all(axis=0))

    def copies_in_training(self) -> int:
        """How many test rows repeat a training row, which makes the test easier than new data."""
        train, test = (pd.util.hash_pandas_object(part.rows, index=False) for part in (self.train, self.test))
        return int(test.isin(train).sum())


def class_names(column: pd.Series) -> dict[object, str]:
    """The name of each value of a class column, in order."""
    count = count_distinct(column)
    if count > MAX_CLASSES:
        raise ProcessError(
            "too_many_classes", column=shorten(str(column.name)), count=count, limit=MAX_CLASSES
        )
    values = sorted(column.dropna().unique().tolist())
    return {-1: "-1", 1: "+1"} if values == [-1, 1] else {value: as_name(value) for value in values}


def prepare(
    frame: pd.DataFrame,
    label: str,
    predictors: Sequence[str],
    *,
    without: Sequence[str] = (),
    test_share: float = 0.25,
    seed: int = 0,
    lines: Indices | None = None,
    codes: Sequence[str] = (),
    fill: bool = False,
) -> Dataset:
    """Drop the classes in `without` and the rows that lack a class or a number; sample, split and encode.

    `lines` has each row's line in its file. Without it, rows count from 1. `codes` are numeric columns
    to treat as categories. With `fill`, a row that lacks a number stays.
    """
    if not predictors:
        raise ProcessError("no_predictors")
    names = class_names(frame[label])
    wanted = ~frame[label].isin([value for value, name in names.items() if name in without]).to_numpy()
    complete, gaps = wanted.copy(), Counter[str]()
    numeric = [name for name in predictors if is_numeric(frame[name]) and name not in codes]
    for name in (label, *numeric):
        missing = wanted & frame[name].isna().to_numpy()
        if name == label or not fill:
            complete &= ~missing
        if missing.any():
            gaps[name] = int(missing.sum())
    members = {
        name: np.flatnonzero(complete & (frame[label] == value).to_numpy())
        for value, name in names.items()
        if name not in without
    }
    classes = [name for name, rows in members.items() if len(rows)]
    if len(classes) < 2:
        raise ProcessError("one_class", column=shorten(label))
    if len(classes) == 2:  # So that 1, "yes" and "sim" are the +1 side, as in scikit-learn.
        classes.reverse()

    counts = np.array([len(members[name]) for name in classes])
    texts = [name for name in predictors if is_free_text(frame[name])]
    width = (
        MAX_COLUMNS
        if texts
        else sum(1 if name in numeric else count_distinct(frame[name]) for name in predictors)
    )
    room = MAX_MODEL_CELLS // (max(1, min(width, MAX_COLUMNS)) * (len(classes) - 1))
    kept = sample_sizes(counts, min(MAX_ROWS, max(room, RARE_CLASS_ROWS * len(classes))))
    held_out = _test_sizes(kept, test_share)
    rng = np.random.default_rng(seed)
    drawn = [rng.permutation(members[name])[:size] for name, size in zip(classes, kept, strict=True)]
    lines = np.arange(1, len(frame) + 1) if lines is None else lines
    train = _part(frame, predictors, lines, [rows[size:] for rows, size in zip(drawn, held_out, strict=True)])
    test = _part(frame, predictors, lines, [rows[:size] for rows, size in zip(drawn, held_out, strict=True)])
    encoding = Encoding.learn(train.rows, codes, texts)
    encoding.packed(test.rows)  # Refuse now what could not be tested later.
    incomplete, usable = int((wanted & ~complete).sum()), int(counts.sum())
    X = encoding.packed(train.rows)
    return Dataset(
        label, tuple(classes), encoding, train, test, X, incomplete, dict(gaps.most_common()), usable, fill
    )


def sample_sizes(counts: Indices, limit: int) -> Indices:
    """Each class's share of `limit` rows. scikit-learn's splitters can lose a rare class, or refuse it."""
    if counts.sum() <= limit:
        return counts
    share = counts * limit / counts.sum()
    sizes: Indices = np.maximum(share.astype(np.intp), np.minimum(counts, RARE_CLASS_ROWS))
    while sizes.sum() < limit:
        sizes[(share - sizes).argmax()] += 1
    while sizes.sum() > limit:
        sizes[sizes.argmax()] -= 1
    return sizes


def _test_sizes(counts: Indices, share: float) -> Indices:
    """Every class keeps a training row, and the test set is never empty."""
    sizes: Indices = np.minimum((counts * share + 0.5).astype(np.intp), counts - 1)
    if counts.max() < 2:
        raise ProcessError("too_few_rows")
    if not sizes.any():
        sizes[counts.argmax()] = 1
    return sizes


def _part(frame: pd.DataFrame, predictors: Sequence[str], lines: Indices, members: list[Indices]) -> Part:
    places = np.concatenate(members)
    y = np.repeat(np.arange(len(members)), [len(rows) for rows in members])
    order = places.argsort()
    places = places[order]
    return Part(frame.iloc[places][list(predictors)].set_axis(places), y[order], lines[places])
