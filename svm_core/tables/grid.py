"""Rows of text cells, packed in one Arrow array: five million Python strings would take 300 MB."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from svm_core.tables.limits import BATCH, MAX_CELLS, MAX_COLUMNS, SAMPLE_ROWS
from svm_core.tables.notes import TableError

Indices = NDArray[np.integer]
Row = tuple[int, list[str]]  # The line number in the file, and the cells.

CHUNK_CELLS = 50_000


@dataclass(frozen=True)
class CellGrid:
    """The rows of a file that hold something, with their cells trimmed."""

    cells: pa.Array
    starts: Indices
    lengths: Indices
    lines: Indices
    empty_rows: int

    def __len__(self) -> int:
        return len(self.lengths)

    def row(self, index: int) -> list[str]:
        return list(self.cells.slice(self.starts[index], self.lengths[index]).to_pylist())

    def column(self, index: int, rows: Indices) -> pa.Array:
        """One cell from each of `rows`; a row that is too short gives an empty one."""
        parts = []
        for batch in np.split(rows, range(BATCH, len(rows), BATCH)):
            places = pa.array(self.starts[batch] + index, mask=self.lengths[batch] <= index)
            parts.append(self.cells.take(places).fill_null(""))
        return pa.concat_arrays(parts)

    def as_lines(self) -> bytes:
        """Each cell on a line of its own."""
        together = pa.ListArray.from_arrays([0, len(self.cells)], self.cells)
        return bytes(pc.binary_join(together, "\n")[0].as_buffer())

    def reach(self) -> Indices:
        """For each row, how many cells it has up to its last filled one."""
        filled = np.asarray(pc.not_equal(self.cells, ""))
        places = np.arange(1, len(filled) + 1, dtype=np.int32)
        places *= filled
        reach = np.maximum.reduceat(places, self.starts)
        reach -= self.starts
        return np.maximum(reach, 0, out=reach)


def pack(rows: Iterable[Row]) -> CellGrid:
    """Collect rows, and stop reading as soon as they pass a limit."""
    chunks: list[pa.Array] = []
    pending: list[str] = []
    lengths, lines = array("i"), array("i")
    total = empty = 0
    for line, cells in rows:
        if not "".join(cells).strip():
            empty += 1
            continue
        # One more than the limit, since a column of row names is not counted.
        if len(cells) > MAX_COLUMNS + 1:
            if "".join(cells[MAX_COLUMNS + 1 :]).strip():
                raise TableError("too_many_columns", limit=MAX_COLUMNS)
            del cells[MAX_COLUMNS + 1 :]
        pending += cells
        lengths.append(len(cells))
        lines.append(line)
        if len(pending) >= CHUNK_CELLS:
            total += len(pending)
            if total > MAX_CELLS + SAMPLE_ROWS * MAX_COLUMNS:  # Titles and headers are not counted.
                raise TableError("too_many_cells", limit=MAX_CELLS)
            chunks.append(_trimmed(pending))
            pending = []
    if not lengths:
        raise TableError("empty")
    sizes = np.asarray(lengths)
    packed = pa.concat_arrays([*chunks, _trimmed(pending)])
    return CellGrid(packed, np.cumsum(sizes, dtype=np.int32) - sizes, sizes, np.asarray(lines), empty)


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)
    if rows * columns > MAX_CELLS:
        raise TableError("too_many_cells", limit=MAX_CELLS)
    if rows == 0 or columns == 0:
        raise TableError("empty")


def _trimmed(cells: list[str]) -> pa.Array:
    return pc.utf8_trim_whitespace(pa.array(cells, pa.string()))
