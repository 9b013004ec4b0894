"""From a file's bytes to a table: cells, then layout, then values, then roles."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from svm_core.numerics.pacing import checkpoint
from svm_core.tables.arff import is_arff, read_arff
from svm_core.tables.columns import Ambiguity, Column, read_column
from svm_core.tables.decoding import ENCODINGS, decode
from svm_core.tables.delimited import SEPARATORS, read_delimited
from svm_core.tables.footnotes import says_dash_is_zero, without_notes
from svm_core.tables.grid import CellGrid, check_size
from svm_core.tables.layout import Layout, find_layout
from svm_core.tables.libsvm import is_libsvm, read_libsvm
from svm_core.tables.limits import MAX_BYTES, MAX_CELLS, MAX_CLASSES, MAX_LINES
from svm_core.tables.notes import MARK_NAMES, Note, TableError, listing, shorten
from svm_core.tables.roles import find_identifiers, guess_label, is_row_index, other_classes
from svm_core.tables.spellings import tidy
from svm_core.tables.statistical import refuse_statistical
from svm_core.tables.workbook import is_workbook, read_workbook

INDEX_HEADINGS = ("", "Unnamed: 0", "rownames", "row.names")
SOURCE_CODE = re.compile(r".*\.(py|r|js|ipynb|tex)", re.IGNORECASE)


@dataclass(frozen=True)
class Options:
    """Overrides for the reader's guesses. None leaves one to the reader."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    column_decimals: Mapping[str, str] = field(default_factory=dict)
    header_line: int | None = None
    sheet: str | None = None
    label: str | None = None
    labelled: bool = True
    dashes: str | None = None
    merge_spellings: bool = True
    workbook_cells: int = MAX_CELLS
    max_lines: int = MAX_LINES


@dataclass(frozen=True, eq=False)
class Table:
    """A file's contents, and how they were read. `used` holds the options that give the same reading."""

    frame: pd.DataFrame
    label: str
    notes: list[Note] = field(default_factory=list)
    identifiers: tuple[str, ...] = ()
    ambiguous: Mapping[str, Ambiguity] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()
    used: Options = Options()
    lines: np.ndarray | None = None  # Each row's line in the file, as the notes count them.
    units: Mapping[str, str] = field(default_factory=dict)
    marks: Mapping[str, str] = field(default_factory=dict)  # Of the columns that show their decimal mark.
    dashes: bool = False
    sparse: bool = False


def read_table(data: bytes, name: str, options: Options | None = None) -> Table:
    """Read a CSV, TSV, whitespace-separated, Orange, xlsx, xls, ods, ARFF or LIBSVM file.

    Parameters
    ----------
    data
        The file's contents. They decide the format, since extensions are often wrong.
    name
        The file's name.
    options
        Overrides for the guesses.

    Raises
    ------
    TableError
        A `ValueError` that names the cause, if the file is no table or is past a limit.
    """
    options = options or Options()
    _check(data, name, options)
    grid, layout, used, sheets = _read_cells(data, options)
    if len(layout.rows) * (len(layout.names) - 1) > MAX_CELLS:  # Short rows grow when they are padded.
        raise TableError("too_many_cells", limit=MAX_CELLS)
    columns, places, dropped = _read_columns(grid, layout, options)
    declared = {name for name, place in places.items() if place in layout.declared}
    stated = options.label or next((name for name, place in places.items() if place == layout.label), None)
    lines = grid.lines[layout.rows]
    del grid
    decimal = used.decimal or _usual_decimal(columns, used.separator)
    ambiguous, doubts = _settle(columns, decimal, used)

    notes = _format_notes(used) + layout.notes + dropped
    if any(column.decimal or column.example for column in columns.values()):
        notes.append(Note("decimal", mark=MARK_NAMES[decimal]))
    notes += doubts + [note for column in columns.values() for note in column.notes]
    for meaning in ("zero", "missing"):
        dashed = [name for name, column in columns.items() if column.dashes == meaning]
        if dashed and options.dashes != "missing":
            notes.append(Note(f"dashes_{meaning}", columns=listing(dashed)))
    frame = pd.DataFrame({name: _series(column) for name, column in columns.items()}, copy=False)
    check_size(*frame.shape)
    if options.labelled and frame.shape[1] < 2:
        raise TableError("not_a_table")
    missing = frame.isna().sum()
    if missing.any():
        notes.append(Note("missing", count=int(missing.sum()), columns=listing(missing.index[missing > 0])))

    label, identifiers = str(frame.columns[-1]), tuple[str, ...]()
    if options.labelled:
        if options.label is not None and options.label not in columns:
            raise TableError("no_column", column=shorten(options.label))
        chosen = stated or guess_label(frame)
        label = chosen or label
        notes.append(Note("label", column=shorten(label)) if chosen else Note("no_class", limit=MAX_CLASSES))
        if chosen and not stated and (others := other_classes(frame, label)):
            notes.append(Note("unsure_class", column=shorten(label), columns=listing(others)))
        if identifiers := find_identifiers(frame, label, declared):
            notes.append(Note("identifiers", columns=listing(identifiers)))
        apart = (label, *identifiers)
        if unused := [name for name, place in places.items() if place in layout.unused and name not in apart]:
            notes.append(Note("unused", columns=listing(unused)))
            identifiers += tuple(unused)
    used = replace(used, decimal=decimal, label=label)
    units = {name: column.unit for name, column in columns.items() if column.unit}
    marks = {name: column.decimal for name, column in columns.items() if column.decimal}
    marks |= {name: doubt.decimal for name, doubt in ambiguous.items()}
    dashes = any(column.dashes for column in columns.values())
    return Table(
        frame, label, notes, identifiers, ambiguous, sheets, used, lines, units, marks, dashes, layout.sparse
    )


def _check(data: bytes, name: str, options: Options) -> None:
    if len(data) > MAX_BYTES:
        raise TableError("too_big", limit=MAX_BYTES // 2**20)
    refuse_statistical(data, name)
    if code := SOURCE_CODE.fullmatch(name):  # Code has commas enough to pass for a table.
        raise TableError("other_format", kind="." + code[1])
    for option, values, allowed in (
        ("encoding", [options.encoding], (*ENCODINGS, "utf-16-le", "utf-16-be", "utf-32", "latin-1")),
        ("separator", [options.separator], SEPARATORS),
        ("decimal", [options.decimal, *options.column_decimals.values()], (".", ",")),
        ("dashes", [options.dashes], ("zero", "missing")),
        ("header_line", [options.header_line], range(MAX_BYTES)),
    ):
        for value in values:
            if value is not None and value not in allowed:
                raise TableError("bad_option", option=option, value=repr(value))


def _read_cells(data: bytes, options: Options) -> tuple[CellGrid, Layout, Options, tuple[str, ...]]:
    min_columns = 2 if options.labelled else 1
    sheets: tuple[str, ...] = ()
    if is_workbook(data):
        grid, sheets, sheet = read_workbook(data, options.sheet, options.workbook_cells)
        used = replace(options, sheet=sheet, encoding=None, separator=None)
    else:
        text, encoding = decode(data, options.encoding, options.max_lines)
        used = replace(options, sheet=None, encoding=encoding)
        if (arff := is_arff(text)) or is_libsvm(text):
            names, grid, declared = read_arff(text) if arff else (*read_libsvm(text), set())
            layout = Layout(names, np.arange(len(grid)), 0, [], frozenset(declared), sparse=not arff)
            return grid, layout, replace(used, separator=None, decimal=".", header_line=None), sheets
        grid, separator = read_delimited(text, options.separator, min_columns)
        used = replace(used, separator=separator)
    if grid.lengths.max() == 1 and options.labelled and options.separator is None:
        # A CSV opened with the wrong separator and saved again has each whole line in one cell.
        lines = grid.lines
        grid, separator = read_delimited(grid.as_lines(), None, min_columns)
        if grid.lines[-1] <= len(lines):  # Else a cell held several lines.
            grid = replace(grid, lines=lines[grid.lines - 1])
        used = replace(used, separator=None)
    dash_is_zero = says_dash_is_zero(grid)
    grid, footnotes = without_notes(grid)
    if np.median(grid.lengths[len(grid) // 2 :]) < min_columns:
        raise TableError("not_a_table")
    layout = find_layout(grid, options.header_line, footnotes, aligned=used.separator != " ")
    return (
        grid,
        replace(layout, dash_is_zero=dash_is_zero),
        replace(used, header_line=layout.header_line),
        sheets,
    )


def _read_columns(
    grid: CellGrid, layout: Layout, options: Options
) -> tuple[dict[str, Column], dict[str, int], list[Note]]:
    """The columns, the place of each in the file, and what was dropped."""
    dashes, places = options.dashes or ("zero" if layout.dash_is_zero else None), {}
    columns: dict[str, Column] = {}
    notes = [Note("empty_rows", count=grid.empty_rows)] if grid.empty_rows else []
    empty, renamed = [], []
    lines = grid.lines[layout.rows]
    for place, heading in enumerate(map(tidy, layout.names)):
        checkpoint()
        name = stem = heading or f"col{len(columns) + 1}"
        copy = 1
        while name in columns:
            copy += 1
            name = f"{stem} ({copy})"
        merge = options.merge_spellings and place not in layout.declared
        column = read_column(name, grid.column(place, layout.rows), lines, dashes=dashes, merge=merge)
        if column is None:
            empty.append(heading or f"#{place + 1}")
        elif (
            place == 0 and layout.header_line and heading in INDEX_HEADINGS and is_row_index(_series(column))
        ):
            notes.append(Note("row_names"))
        else:
            columns[name], places[name] = column, place
            renamed += [name] if copy > 1 else []
    for code, names in (("empty_columns", empty), ("renamed", renamed)):
        if names:
            notes.append(Note(code, columns=listing(names)))
    return columns, places, notes


def _usual_decimal(columns: dict[str, Column], separator: str | None) -> str:
    """The mark that most columns prove. Failing that, semicolons come from a locale with decimal commas."""
    votes = Counter(column.decimal for column in columns.values())
    if votes["."] != votes[","]:
        return "." if votes["."] > votes[","] else ","
    return "," if separator == ";" else "."


def _settle(
    columns: dict[str, Column], decimal: str, used: Options
) -> tuple[dict[str, Ambiguity], list[Note]]:
    """Read the ambiguous columns, with a warning for each one that no option settles."""
    ambiguous, notes = {}, []
    for name, column in columns.items():
        if column.readings is None or column.example is None:
            continue
        stated = used.column_decimals.get(name, used.decimal)
        mark = stated or column.decimal or decimal
        column.values, column.readings = column.readings.values(mark), None
        example, point, comma = column.example
        ambiguous[name] = Ambiguity(example, point, comma, mark)
        if stated is None:
            value, other = (point, comma) if mark == "." else (comma, point)
            notes.append(Note("ambiguous", column=shorten(name), example=example, value=value, other=other))
    return ambiguous, notes


def _format_notes(used: Options) -> list[Note]:
    notes = [Note("encoding", encoding=used.encoding)] if used.encoding else []
    if used.separator:
        notes.append(Note("separator", separator=MARK_NAMES[used.separator]))
    if used.sheet:
        notes.append(Note("sheet", sheet=shorten(used.sheet)))
    return notes


def _series(column: Column) -> pd.Series:
    values = column.values
    if not isinstance(values, np.ndarray):
        return values.to_pandas()
    # Whole numbers stay whole, so that a class is 1 and not 1.0.
    whole = (np.abs(values) < 2**53).all() and (values == np.round(values)).all()
    column.values = values.astype(np.int64) if whole else values
    return pd.Series(column.values, copy=False)
