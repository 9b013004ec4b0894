"""New rows, typed or in a second file. Each value is read as its column was in training."""

import math
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from svm_core.numerics.arrays import Floats
from svm_core.pipeline.dataset import Dataset
from svm_core.pipeline.errors import ProcessError
from svm_core.tables import Options, Table
from svm_core.tables.notes import listing
from svm_core.tables.numbers import read_numbers
from svm_core.tables.roles import is_numeric
from svm_core.tables.spellings import spelling_key

MAX_NEW_ROWS = 10_000


@dataclass(frozen=True)
class Measure:
    """A numeric predictor as training had it."""

    low: float
    high: float
    unit: str
    mark: str | None

    def is_far(self, values: Floats) -> np.ndarray:
        """By half the range or, where no value comes near 0, by a factor of ten."""
        reach = (self.high - self.low) / 2
        tiny = (values < self.low / 10) & (self.low > self.high / 100)
        return np.asarray((values < self.low - reach) | (values > self.high + reach) | tiny)

    def settle(self, point: float, comma: float, usual: str) -> str:
        """The decimal mark of, say, 9.000: the one that puts it among the data, or else the column's."""
        far = self.is_far(np.array([point, comma]))
        return (self.mark or usual) if far[0] == far[1] else ".,"[int(far[0])]

    def rescale(self, values: Floats, unit: str) -> Floats:
        """A workbook stores 95% as 0.95, and a text file as 95."""
        if unit == "%" != self.unit and max(-self.low, self.high) <= 2:
            return values / 100
        given = values[np.isfinite(values)]
        fractions = self.unit == "%" != unit and np.abs(given).max(initial=0) <= 1 and given.any()
        return (
            values * 100
            if fractions and self.is_far(given).all() and not self.is_far(100 * given).any()
            else values
        )

    def read(self, text: str, usual: str) -> float:
        """NaN where it is no number."""
        found = read_numbers(pa.array([text.strip()], pa.string()))
        mark = self.settle(found.point[0], found.comma[0], usual) if found.ambiguous[0] else usual
        return float(self.rescale(found.values(mark), found.unit)[0])


def measures(first: Table, data: Dataset) -> dict[str, Measure]:
    rows = data.train.rows
    spans = {
        name: [0.0 if math.isnan(x) else x for x in (float(rows[name].min()), float(rows[name].max()))]
        for name in data.encoding.numeric
    }
    return {
        name: Measure(low, high, first.units.get(name, ""), first.marks.get(name))
        for name, (low, high) in spans.items()
    }


def _match(table: Table, first: Table, data: Dataset) -> dict[str, str | None]:
    """By name. Without a header they must be in the first file's order, class or no class."""
    frame, columns, predictors = table.frame, list(first.frame.columns), list(data.encoding.predictors)
    if table.used.header_line == 0:
        for names in (columns, [name for name in columns if name != data.label], predictors):
            if len(names) == frame.shape[1]:
                return {name: frame.columns[names.index(name)] for name in predictors if name in names}
        raise ProcessError("missing_columns", columns=listing(predictors))
    respelled = {spelling_key(name): name for name in frame.columns}
    return {name: name if name in frame.columns else respelled.get(spelling_key(name)) for name in predictors}


def settled(table: Table, first: Table, data: Dataset, options: Options) -> Options:
    """The options under which a second file's ambiguous columns agree with training."""
    known = measures(first, data)
    marks = {
        own: known[name].settle(doubt.with_point, doubt.with_comma, doubt.decimal)
        for name, own in _match(table, first, data).items()
        if own and name in known and options.decimal is None and (doubt := table.ambiguous.get(own))
    }
    return replace(options, column_decimals={**marks, **options.column_decimals})


def align(table: Table, first: Table, data: Dataset) -> pd.DataFrame:
    """The predictors of `data`, which came from `first`, out of a second table."""
    if len(table.frame) > MAX_NEW_ROWS:
        raise ProcessError("too_many_rows", limit=MAX_NEW_ROWS)
    predictors, known = data.encoding.predictors, measures(first, data)
    found = _match(table, first, data)
    missing = [name for name in predictors if found.get(name) is None]
    if missing and not (table.sparse and first.sparse):
        raise ProcessError("missing_columns", columns=listing(missing))
    columns = {}
    for name in predictors:
        own = found.get(name)
        column = pd.Series(0, index=table.frame.index) if own is None else table.frame[own]
        if name in known and is_numeric(column):
            column = pd.Series(
                known[name].rescale(column.to_numpy(dtype=float), table.units.get(own or "", ""))
            )
        columns[name] = column
    return pd.DataFrame(columns)
