"""What the reader has to say. Each message has a code and values, so that a page can translate it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any

GUESSES = {
    "encoding": "Text encoding: {encoding}.",
    "separator": "Separator: {separator}.",
    "decimal": "Decimal mark: {mark}.",
    "sheet": "Sheet: {sheet}.",
    "header": "The column names are on line {line}.",
    "no_header": "There is no header, so the columns are named col1, col2 and so on.",
    "label": "Class column: {column}.",
    "identifiers": "Left out of the predictors as identifiers, dates, split marks or free text: {columns}.",
    "unused": "Left out of the predictors, as the file says: {columns}.",
    "title_rows": "Lines dropped as titles, units or repeated headers: {lines}.",
    "footer_rows": "Lines dropped as totals or footnotes: {lines}.",
    "empty_rows": "Empty rows dropped: {count}.",
    "empty_columns": "Empty columns dropped: {columns}.",
    "row_names": "The first column holds row names and was dropped.",
    "renamed": "Repeated column names were numbered: {columns}.",
    "unit": "Column {column}: the sign {unit} was removed from the numbers.",
    "missing": "Missing cells: {count}, in {columns}.",
    "lookalikes": "Column {column}: {first} and {second} were kept as different categories.",
    "dashes_zero": "A dash was read as 0 in {columns}.",
}

WARNINGS = {
    "ambiguous": "Column {column} is ambiguous: {example} was read as {value}, but could be {other}.",
    "mixed_marks": "Column {column} mixes decimal commas and decimal points. Both were read as decimals.",
    "not_numbers": "Column {column}: {example} on line {line} is no number. Cells read as missing: {count}.",
    "mostly_numbers": "Column {column} mixes numbers with text such as {example}, so it holds categories.",
    "uneven_rows": "Lines dropped because they do not have {width} cells: {lines}.",
    "short_rows": "Lines with fewer than {width} cells, whose last cells were read as missing: {lines}.",
    "spellings": "Column {column}: {variant} was read as {canonical}. Spellings merged: {count}.",
    "dashes_missing": "A dash was read as missing in {columns}, but it may mean 0.",
    "unsure_class": "The class may not be {column}. It could also be {columns}.",
    "no_class": "No column has 2 to {limit} values that repeat, so none looks like a class.",
}

REFUSALS = {
    "empty": "The file has no rows of data.",
    "too_big": "The file is larger than {limit} MB. Save a sample of its rows.",
    "too_many_columns": "The table has more than {limit} columns. Keep the ones that you need.",
    "too_many_cells": "The table has more than {limit} cells. Save a sample of its rows.",
    "too_many_lines": "The file has {count} lines, and the limit is {limit}. Save a sample of its rows.",
    "too_many_classes": "Column {column} has {count} classes, and the limit is {limit}. Group some of them.",
    "other_format": "This is a {kind} file, not a table. Save the table as CSV or xlsx.",
    "statistical": "This is a file of {kind}. Save it as CSV with this line of {program}: {command}",
    "multilabel": "This is multilabel LIBSVM: line {line} has the labels {labels}. Keep one in each line.",
    "binary": "This file is not a table: it is neither text nor a workbook. Save the table as CSV or xlsx.",
    "not_a_table": "This is not a table: no separator splits its lines into two or more regular columns.",
    "wrong_encoding": "The text is not valid {encoding}. Save it as UTF-8.",
    "quotes": "A quotation mark near line {line} is never closed, or a cell there is too long.",
    "ragged": "Line {line} has {count} cells where {width} were expected. Check the separator.",
    "bad_workbook": "The workbook is damaged or protected by a password. Save it again as xlsx or CSV.",
    "heavy_workbook": "The workbook is too large once unpacked, or damaged. Save the sheet as CSV.",
    "bad_line": "Line {line} is not valid {kind}.",
    "no_sheet": "The workbook has no sheet named {sheet}.",
    "no_column": "The table has no column named {column}.",
    "bad_option": "The option {option} cannot be {value}.",
}

MARK_NAMES = {",": "comma", ".": "point", ";": "semicolon", "\t": "tab", "|": "bar", " ": "spaces"}


class Note(str):
    """An English sentence about one guess, which also carries its `code` and `values`."""

    code: str
    values: dict[str, Any]

    def __new__(cls, code: str, **values: Any) -> Note:
        note = super().__new__(cls, (GUESSES | WARNINGS)[code].format(**values))
        note.code, note.values = code, values
        return note

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Note, self.code, **self.values), ()

    @property
    def warning(self) -> bool:
        """Whether the table may be wrong unless someone looks."""
        return self.code in WARNINGS


class TableError(ValueError):
    """The file cannot be read. `code` and `values` name the cause."""

    def __init__(self, code: str, **values: Any) -> None:
        super().__init__(REFUSALS[code].format(**values))
        self.code, self.values = code, values


def shorten(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def listing(items: Iterable[object], limit: int = 8) -> str:
    """The first few items, so that a message about a million rows stays one line."""
    first = [shorten(str(item)) for item in islice(items, limit + 1)]
    return ", ".join(first[:limit]) + (", …" if len(first) > limit else "")
