"""Find the table among the titles, units, totals and footnotes that surround it."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import median

import numpy as np
import pyarrow.compute as pc

from svm_core.tables.columns import MISSING, MISSING_NUMBER
from svm_core.tables.grid import CellGrid, Indices
from svm_core.tables.limits import SAMPLE_ROWS
from svm_core.tables.notes import Note, TableError, listing
from svm_core.tables.numbers import UNIT, looks_numeric
from svm_core.tables.orange import OrangeHeader, orange_header

BLANK = re.compile(f"{MISSING}|{MISSING_NUMBER}")
UNIT_CELL = re.compile(rf"|-|{UNIT}|[(\[].*[)\]]")
TOTAL = re.compile(r"(grand |sub)?tota(l|is)( geral)?:?|(soma|sum|m[ée]dia|mean|average):?", re.IGNORECASE)
YEAR = re.compile(r"(19|20)\d\d")
MAX_HEADER_ROWS = 6
MAX_FOOTER_ROWS = 20
# Past this share of uneven rows, the fault lies in the separator and not in the rows.
MAX_UNEVEN_SHARE = 0.25


@dataclass(frozen=True)
class Layout:
    """One name for each column ("" where it has none), and which rows of the grid hold data."""

    names: list[str]
    rows: Indices
    header_line: int
    notes: list[Note]
    declared: frozenset[int] = frozenset()  # The columns whose values the file itself lists.
    sparse: bool = False  # True where an absent column is all zeros.
    dash_is_zero: bool = False
    label: int | None = None  # The column that the file calls its class.
    unused: frozenset[int] = frozenset()  # Those that it says are no predictors.


def find_layout(grid: CellGrid, header_line: int | None, footnotes: Indices, *, aligned: bool) -> Layout:
    """`header_line` is 0 for no header and None to guess. If `aligned`, an empty cell keeps its place."""
    sample = _Sample(grid)
    header: int | None
    if found := sample.find_orange(grid.lines, header_line):
        header, orange = found
        first = header + orange.height
    elif header_line is None:
        header, first = sample.find_header()
    elif header_line == 0:
        header, first = None, sample.top
    else:
        header = int(np.searchsorted(grid.lines, header_line))
        first = header + 1
    end = _footer_start(grid, sample, first)
    if first >= end:
        raise TableError("empty")
    rows: Indices = np.arange(first, end, dtype=np.int32)
    skipped = [index for index in range(first) if index != header]
    notes = [Note("no_header") if header is None else Note("header", line=int(grid.lines[header]))]

    names = [] if header is None else grid.row(header)
    if header is not None:
        repeats = _copies_of(grid, names, rows)
        skipped += repeats.tolist()
        rows = np.setdiff1d(rows, repeats, assume_unique=True)
        if not len(rows):
            raise TableError("empty")
    names, rows, uneven = _square(grid, orange.names if found else names, rows, aligned)

    if skipped:
        notes.append(Note("title_rows", lines=listing(grid.lines[skipped])))
    if end < len(grid) or len(footnotes):
        notes.append(Note("footer_rows", lines=listing(chain(grid.lines[end:], footnotes))))
    layout = Layout(names, rows, 0 if header is None else int(grid.lines[header]), notes + uneven)
    return replace(layout, label=orange.label, unused=orange.unused) if found else layout


class _Sample:
    """The first rows, and what each column usually holds."""

    def __init__(self, grid: CellGrid) -> None:
        self.rows = [grid.row(index) for index in range(min(len(grid), SAMPLE_ROWS))]
        filled = [sum(map(bool, row)) for row in self.rows]
        self.usual_fill = median(filled[len(filled) // 2 :])
        self.top = next(
            index
            for index, count in enumerate(filled)
            if count > self.usual_fill / 2 or index == len(filled) - 1
        )
        self.width = Counter(map(len, reversed(self.rows[self.top :]))).most_common(1)[0][0]
        body = [row for row in self.rows[self.top + 1 :] if row != self.rows[self.top]]
        self.numeric: set[int] = set()
        self.repeating: dict[int, Counter[str]] = {}
        for index in range(self.width):
            cells = [row[index] for row in body if index < len(row) and not BLANK.match(row[index])]
            counts = Counter(cell.lower() for cell in cells)
            if 2 * sum(map(looks_numeric, cells)) > len(cells):
                self.numeric.add(index)
            elif cells and len(counts) <= 0.7 * len(cells):
                self.repeating[index] = counts

    def find_orange(self, lines: Indices, header_line: int | None) -> tuple[int, OrangeHeader] | None:
        """The row where one of Orange's headers starts, and what it says."""
        start = self.top if header_line is None else int(np.searchsorted(lines, header_line))
        found = header_line != 0 and orange_header(self.rows[start:], lines[start:])
        return (start, found) if found else None

    def find_header(self) -> tuple[int | None, int]:
        """The header's row, if there is one, and the first row of data."""
        first = self.top
        while first < min(len(self.rows), self.top + MAX_HEADER_ROWS) and self._is_heading(first):
            first += 1
        if first == self.top:
            return None, first
        # Of a title, group names, column names and units, the names are the most varied row that fits.
        return max(range(self.top, first), key=self._merit), first

    def _merit(self, index: int) -> tuple[bool, bool, int, int]:
        row = self.rows[index]
        units = index > self.top and all(map(UNIT_CELL.fullmatch, row))
        return not units, abs(len(row) - self.width) <= 1, len(set(row) - {""}), index

    def _is_heading(self, index: int) -> bool:
        """Names stand over numbers, or over categories that they are not among."""
        row = self.rows[index]
        if index > self.top and all(map(UNIT_CELL.fullmatch, row)) and index + 1 < len(self.rows):
            return True
        cells = {place: cell for place, cell in enumerate(row) if not BLANK.match(cell)}
        over_numbers = [cell for place, cell in cells.items() if place in self.numeric]
        numbers = [cell for cell in over_numbers if looks_numeric(cell)]
        words = len(over_numbers) - len(numbers)
        itself = int(index > self.top)
        known = [
            self.repeating[place][cells[place].lower()] > itself for place in cells.keys() & self.repeating
        ]
        if index > self.top:
            # IBGE heads a column with "Ano" and then, in a second row, with each year.
            if numbers and row[0] in ("", self.rows[index - 1][0]) and all(map(YEAR.fullmatch, numbers)):
                return (
                    0 not in self.numeric
                    and not any(known[1:])
                    and row[0] != self.rows[(index + 1) % len(self.rows)][0]
                )
            return words > 0 and not numbers and not any(known)
        if not any(map(looks_numeric, row)) and (words or not known):
            return True
        against = sum(known) + (0 if _is_series(numbers) else len(numbers))
        return words + known.count(False) > against or (against == 0 and bool(numbers))


def _is_series(cells: list[str]) -> bool:
    """Numbers that name columns: 0, 1, 2 from pandas, years, wavelengths."""
    if len(cells) < 2 or not all(cell.isascii() and cell.isdecimal() for cell in cells):
        return False
    values = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(values)}
    years = values[0] >= 1900 and values[-1] <= 2100
    return len(steps) == 1 and min(steps) > 0 and (years or len(values) >= (3 if values[0] == 0 else 5))


def _footer_start(grid: CellGrid, sample: _Sample, first: int) -> int:
    end = len(grid)
    while end > max(first + 1, len(grid) - MAX_FOOTER_ROWS):
        filled = [(place, cell) for place, cell in enumerate(grid.row(end - 1)) if cell]
        if not filled:
            break
        place, cell = filled[0]
        # "Média" is also a class, and a lone class name is a row whose numbers are missing.
        if pc.sum(pc.equal(grid.column(place, np.arange(first, end)), cell)).as_py() > 1:
            break
        footnote = len(filled) == 1 and sample.usual_fill > 1 and not looks_numeric(cell)
        if not (footnote or (TOTAL.fullmatch(cell) and _is_total(cell, place, len(filled), sample))):
            break
        end -= 1
    return end


def _is_total(word: str, place: int, filled: int, sample: _Sample) -> bool:
    return "tota" in word.lower() or place in sample.numeric or filled < sample.usual_fill


def _copies_of(grid: CellGrid, names: list[str], rows: Indices) -> Indices:
    """The rows that repeat the header, as when two files are joined."""
    if all(looks_numeric(name) for name in names if name):
        return rows[:0]
    for place, name in enumerate(names):
        rows = rows[np.asarray(pc.equal(grid.column(place, rows), name), dtype=bool)]
        if not len(rows):
            break
    return rows


def _square(
    grid: CellGrid, names: list[str], rows: Indices, aligned: bool
) -> tuple[list[str], Indices, list[Note]]:
    """Give the header and the rows one width."""
    lengths, reach = grid.lengths[rows], grid.reach()[rows]
    usual = int(np.bincount(lengths).argmax())
    if names and usual == len(names) + 1 and (reach == usual).any() and _are_row_names(grid, rows):
        names = ["", *names]  # R's write.table gives its row names no heading.
    width = len(names) or usual
    needed = max((place + 1 for place, name in enumerate(names) if name), default=width)
    short = lengths < needed
    dropped = (reach > width) | (short & (not aligned))
    if dropped.sum() > max(1, MAX_UNEVEN_SHARE * len(rows)) or dropped.all():
        first = int(dropped.argmax())
        raise TableError("ragged", line=int(grid.lines[rows[first]]), count=int(lengths[first]), width=width)
    notes = [
        Note(code, width=needed, lines=listing(grid.lines[rows[mask]]))
        for code, mask in (("uneven_rows", dropped), ("short_rows", short & ~dropped))
        if mask.any()
    ]
    return names or [""] * width, rows[~dropped], notes


def _are_row_names(grid: CellGrid, rows: Indices) -> bool:
    """Distinct words, or R's row numbers. An unquoted decimal comma also adds a cell, but gives neither."""
    cells = grid.column(0, rows[:SAMPLE_ROWS]).to_pylist()
    if len(set(cells)) < len(cells):
        return False
    counted = cells == [str(number) for number in range(1, len(cells) + 1)]
    whole = len(cells) >= 20 and all(cell.isdecimal() for cell in cells)
    return counted or whole or not any(map(looks_numeric, cells))
