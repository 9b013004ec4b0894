"""CSV, TSV and whitespace-separated text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from svm_core.tables.decoding import lines_of
from svm_core.tables.footnotes import NOTES
from svm_core.tables.grid import CellGrid, Row, pack
from svm_core.tables.limits import MAX_COLUMNS, SAMPLE_ROWS
from svm_core.tables.notes import TableError
from svm_core.tables.numbers import looks_numeric

SEPARATORS = ("\t", ";", ",", "|", " ")  # The first wins a tie. A space means any run of whitespace.

HINT = re.compile(r'"?sep=([\t;,| ])"?[;,\t]*$', re.IGNORECASE)
# Code fences and the rule under the header of a Markdown table.
DECORATION = re.compile(r"```\w*\s*$|\|(\s*:?-{3,}:?\s*\|)+\s*$")
COMMENT = re.compile(r"#+ +(?=\S)")
# What a cell holds when its line was split at the wrong character.
LEFTOVER = re.compile(r'[\t;,|"]|\d\s+[-+]?\d')
SPREADSHEET_COLUMNS = 16_384


def read_delimited(text: bytes, separator: str | None, min_columns: int) -> tuple[CellGrid, str]:
    """The cells, and the separator that split them."""
    head = list(islice((line for line in _content(text) if not line.isspace()), SAMPLE_ROWS))
    if not head:
        raise TableError("empty")
    hint = HINT.match(next(lines_of(text)))
    separator = separator or (hint[1] if hint else _guess_separator(head, min_columns))
    quote = _quote(head, separator)
    # Text between tabs is often unquoted, so a message there may open a quotation and never close it.
    ways: list[tuple[bool, str | None]] = [(True, quote), (False, quote)]
    ways += [(False, None)] if separator == "\t" else []
    for strict, mark in ways[:-1]:
        try:
            return pack(split(_content(text), separator, strict=strict, quote=mark)), separator
        except TableError as error:
            if error.code != "quotes":
                raise
    return pack(split(_content(text), separator, strict=False, quote=ways[-1][1])), separator


def _quote(head: list[str], separator: str) -> str:
    """MATLAB, Weka and SQL put text between single quotes."""
    quoted = re.compile(rf"(^|[{separator}]) *'[^']*' *([{separator}]|$)")
    single = sum(bool(quoted.search(line.rstrip())) for line in head)
    return "'" if 2 * single > len(head) and not any('"' in line for line in head) else '"'


def split(lines: Iterable[str], separator: str, *, strict: bool, quote: str | None = '"') -> Iterator[Row]:
    """Rows of cells. Sloppy quotes pass unless `strict`, as long as they swallow no line."""
    if separator == " ":
        lines = (line.replace("\t", " ").replace("\xa0", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if not strict and reader.line_num > line:
                raise TableError("quotes", line=line)
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TableError("quotes", line=line) from None


def _content(text: bytes) -> Iterator[str]:
    """The lines, with those that are no part of the table blanked so that the rest keep their numbers."""
    at_top = True
    for line in lines_of(text):
        if len(line) > SPREADSHEET_COLUMNS and _most_cells(line) > SPREADSHEET_COLUMNS:
            raise TableError("too_many_columns", limit=MAX_COLUMNS)
        if (line[0] in "`|" and DECORATION.match(line)) or (at_top and HINT.match(line)):
            yield "\n"
        elif at_top and (comment := COMMENT.match(line)):
            # NumPy writes its header as a comment. "Source: …" is only a comment.
            yield "\n" if ": " in line else line[comment.end() :]
        else:
            at_top = at_top and line.isspace()
            yield line


def _most_cells(line: str) -> int:
    return max(*map(line.count, "\t;,|"), len(line.split(maxsplit=SPREADSHEET_COLUMNS)))


def _guess_separator(head: list[str], min_columns: int) -> str:
    if min_columns == 1 and "," not in head[0] and all(looks_numeric(line.strip()) for line in head[1:]):
        return ";"  # A single column, whose commas are decimal.
    scores = {separator: _score(head, separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best] > 0:
        return best
    if min_columns > 1 and not any(line.startswith('"') for line in head):  # Quotes may hide a whole line.
        raise TableError("not_a_table")
    return ";"


def _score(head: list[str], separator: str) -> float:
    """High when the lines split into equally many cells, and the cells look whole."""
    try:
        # Line by line, so that one stray quote spoils one row.
        rows = [cells for line in head for _, cells in split([line], separator, strict=False)]
    except TableError:
        return 0.0
    if (noted := next((k for k, row in enumerate(rows) if k > 2 and NOTES.match(row[0].strip())), 0)) and len(
        rows[noted - 1]
    ) > 1:
        rows = rows[:noted]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return 0.0
    width, count = max(widths.items(), key=lambda item: (item[1], item[0]))
    cells = [cell.strip() for row in rows if len(row) == width for cell in row[:20]]
    numeric = [looks_numeric(cell) for cell in cells]
    whole = sum(number or not LEFTOVER.search(cell) for cell, number in zip(cells, numeric, strict=True))
    # Notes may follow a table of numbers, and outnumber its rows.
    last = max(k for k, row in enumerate(rows) if len(row) == width) + 1
    regular = count / (last if count > 2 and any(numeric) else len(rows))
    # Prose splits at spaces and commas too, but neither evenly nor into numbers.
    if separator == " " and not any(numeric) and (regular < 1 or len(rows) < 5):
        return 0.0
    if regular < (0.25 if any(numeric) else 0.6):
        return 0.0
    return regular * (0.1 + whole / len(cells)) * (0.8 if separator == " " else 1.0)
