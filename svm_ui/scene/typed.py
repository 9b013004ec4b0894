"""Read the points that a student types: one a line, as x₁, x₂ and perhaps a class.

Only what no table has is read here: fractions, roots, brackets and a line's own separators. A table is
recognised, and left to `read_table`.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np

from svm_core.answers import NumberError, parse_number, plain_symbols
from svm_ui.scene import MAX_COORDINATE, MAX_POINTS, units

Point = tuple[float, float, int]

Reason = Literal["empty", "too_many", "columns", "number", "too_large", "label", "mixed_labels", "ambiguous"]
REASONS: tuple[Reason, ...] = get_args(Reason)


class IsTableError(ValueError):
    """The text is for `read_table`."""


class PointsError(ValueError):
    """Text that is not a clear list of points.

    `reason` is one of `REASONS`. `line` counts from 1 and `text` is that line, shortened if long; they are
    0 and "" when the fault lies with the text as a whole.
    """

    def __init__(self, reason: Reason, line: int = 0, text: str = "") -> None:
        text = text.strip()
        self.reason = reason
        self.line = line
        self.text = text if len(text) <= 80 else f"{text[:79]}…"
        super().__init__(reason, line, self.text)


class _Line(NamedTuple):
    number: int
    text: str

    def error(self, reason: Reason) -> PointsError:
        return PointsError(reason, self.number, self.text)


class _Rules(NamedTuple):
    classes: list[str]
    limit: float


class _Row(NamedTuple):
    line: _Line
    cells: tuple[str, str]  # the coordinates as written
    x: tuple[float, float]
    label: int | None  # as written: 1, 0 or −1


def parse_points(
    text: str, default_label: int, classes: Sequence[str] = (), limit: float = MAX_COORDINATE
) -> list[Point]:
    """Return (x₁, x₂, y) for each line, or raise `PointsError` or `IsTableError`.

    | Part | Accepted |
    |---|---|
    | Line | `1 2 +1`, `1.5,2,-1`, `1,5; 2`, `(1,5; 2) -1`, a spreadsheet's tabs |
    | Coordinate | What `parse_number` reads, within ±`limit`; a sum of plain numbers needs brackets |
    | Class | +1, 1 or + for +1; −1, 0 or − for −1; their names in `classes`; none for `default_label` |
    | Skipped | Blank lines, `# comments`, Markdown fences, a byte order mark, and the header `x1 x2 y` |

    Refused as ambiguous: `1,5 1`, which is (1.5, 1) or (1, 5) of class +1; and `2.300` among decimal commas.
    """
    if default_label not in (1, -1):
        raise ValueError(f"default_label must be +1 or -1, not {default_label!r}")
    numbered = enumerate(plain_symbols(text).splitlines(), start=1)
    lines = [_Line(number, line) for number, line in numbered if not _SKIPPED.fullmatch(line)]
    header = lines.pop(0) if lines and _is_header(lines[0].text) else None
    if not lines:
        raise PointsError("empty")
    rows, faults = _rows(lines[:MAX_POINTS], _Rules([name.casefold() for name in classes], limit))
    if len(lines) > MAX_POINTS:
        faults.insert(0, lines[MAX_POINTS].error("too_many"))
    if header and not _PLAIN_HEADER.fullmatch(header.text):
        if not _by_hand(rows):
            raise IsTableError
        if _OUT_OF_ORDER.match(header.text):
            raise header.error("columns")
    if not _by_hand(rows) and _is_table(lines, rows, faults, named=bool(classes)):
        raise IsTableError
    if faults:
        raise faults[0]
    return [(*row.x, default_label if row.label is None else row.label or -1) for row in rows]


# Telling a table

_PLAIN_HEADER = re.compile(r"\s*(x_?[1₁][\s;,]+x_?[2₂]|x[\s;,]+y)([\s;,]+\w+)?[\s;,]*", re.IGNORECASE)
_OUT_OF_ORDER = re.compile(r"[\s\"]*([;,#]|(y|x_?[2₂]|i|n|id|class|classe|label)\b)", re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"[\d.,+eE\s-]+")


def _is_header(text: str) -> bool:
    """Two or more cells, each a word, or Excel's line that names the separator."""
    cells = [cell.strip(' "') for cell in re.split("[\t;,]" if re.search("[\t;,]", text) else " ", text)]
    words = [cell for cell in cells if cell not in ("", "#")]
    if words and words[0].startswith("sep="):
        return True
    return len(words) > 1 and all(re.fullmatch(r"[^\W\d][^=:]*", w) and not _is_number(w) for w in words)


def _is_number(text: str) -> bool:
    try:
        parse_number(text)
    except NumberError:
        return False
    return True


def _by_hand(rows: list[_Row]) -> bool:
    """Whether some line has what `read_table` would not read as numbers."""
    cells = (cell for row in rows for cell in row.cells)
    return not all(map(_PLAIN_NUMBER.fullmatch, cells)) or any(
        _BRACKETED.match(row.line.text) for row in rows
    )


def _is_table(lines: list[_Line], rows: list[_Row], faults: list[PointsError], *, named: bool) -> bool:
    """One bad line among a few is a slip, which is better pointed out."""
    long = len(lines) > units.FEW_POINTS
    if faults:
        return long or len(faults) > 1 or '"' in faults[0].text
    return long and not named and units.looks_flat(np.array([row.x for row in rows]))


# Lines and cells

# A comment needs its space: #DIV/0! starts a broken row, which must not vanish.
_SKIPPED = re.compile(r'[\s;,"]*|\s*#+( .*)?|```\w*\s*')
_BRACKETED = re.compile(r"\s*[(\[](?P<inside>.*[\s;,].*)[)\]](?P<after>[^()\[\]]*)")


def _splittings(text: str) -> list[list[str]]:
    """Each way to cut a line into cells. There are two when a comma could be a decimal mark."""
    for delimiter in "\t;":
        if delimiter in text.rstrip("\t; "):
            return [[cell.strip() for cell in text.rstrip(f"{delimiter} ").split(delimiter)]]
    text = text.strip("\t; ").rstrip(", ")
    at_commas = re.split(r"\s*,\s*|\s+", text)
    at_spaces = re.split(r"\s*,\s+|\s+", text)
    if re.search(r"\d,0\d", text):  # nobody writes the point (1, 5) as 1,05
        return [at_spaces]
    return [at_commas] if len(at_spaces) == 1 or at_spaces == at_commas else [at_spaces, at_commas]


def _readings(text: str) -> list[list[str]]:
    """As `_splittings`, also for a point in brackets with its class inside them or after them."""
    bracketed = _BRACKETED.fullmatch(text)
    if not bracketed or not _balanced(bracketed["inside"]):
        return _splittings(text)
    inside = _splittings(bracketed["inside"])
    label = bracketed["after"].strip(" \t;,:→")
    return [[*cells, label] for cells in inside if len(cells) == 2] if label else inside


def _balanced(text: str) -> bool:
    depth = 0
    for character in text:
        depth += (character in "([") - (character in ")]")
        if depth < 0:
            return False
    return depth == 0


# Values

# parse_number would compute these, but here they are a missing separator (2 -1), a date, a time or a point.
_NOT_ONE_COORDINATE = re.compile(r"[^\sEe^*/×·(+-]\s*[+-]\s*\d|/\d+/|:")
_WHOLE_POINT = re.compile(r"[(\[{][^()]*,[^()]*[)\]}]")


def _rows(lines: list[_Line], rules: _Rules) -> tuple[list[_Row], list[PointsError]]:
    rows, faults = [], []
    for line in lines:
        try:
            rows.append(_row(line, rules))
        except PointsError as error:
            faults.append(error)
    try:
        _check_two_classes(rows)
        _check_thousands(rows)
    except PointsError as error:
        faults.append(error)
    return rows, faults


def _row(line: _Line, rules: _Rules) -> _Row:
    """The line's one valid reading."""
    rows, errors = [], []
    for cells in _readings(line.text):
        try:
            rows.append(_read_cells(line, cells, rules))
        except PointsError as error:
            errors.append(error)
    if len(rows) > 1:
        raise line.error("ambiguous")
    if not rows:
        raise next((error for error in errors if error.reason != "columns"), line.error("columns"))
    return rows[0]


def _read_cells(line: _Line, cells: list[str], rules: _Rules) -> _Row:
    if len(cells) not in (2, 3):
        raise line.error("columns")
    x1, x2, label = [*cells, ""][:3]
    place = _coordinate(line, x1, rules.limit), _coordinate(line, x2, rules.limit)
    return _Row(line, (x1, x2), place, _label(line, label, rules.classes))


def _coordinate(line: _Line, cell: str, limit: float) -> float:
    try:
        value = parse_number(cell)
    except NumberError as error:
        raise line.error("too_large" if error.reason == "too_large" else "number") from error
    if _WHOLE_POINT.fullmatch(cell):
        raise line.error("columns")
    if _NOT_ONE_COORDINATE.search(re.sub(r"\([^()]*\)", "0", cell)):
        raise line.error("ambiguous")
    if abs(value) > limit:
        raise line.error("too_large")
    return value


def _label(line: _Line, cell: str, classes: list[str]) -> int | None:
    if not cell:
        return None
    written = re.fullmatch(r"([+-]?[01])(?:[.,]0+)?|([+-])", cell)
    if not written:
        if cell.casefold() not in classes:
            raise line.error("label")
        return (1, -1)[classes.index(cell.casefold())]
    return int(written[1] or f"{written[2]}1")


# Checks across lines


def _check_two_classes(rows: list[_Row]) -> None:
    """0 stands for −1, so a text with both has classes that would be merged."""
    negatives = [row for row in rows if row.label in (0, -1)]
    for row in negatives:
        if row.label != negatives[0].label:
            raise row.line.error("mixed_labels")


def _check_thousands(rows: list[_Row]) -> None:
    """Among decimal commas 2.300 may be 2300, and so may 2,300 among decimal points."""
    for mark, other in (".,", ",."):
        if any(re.search(rf"[{other}]\d+(?![\d.,])", cell) for row in rows for cell in row.cells):
            grouped = re.compile(rf"[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}")
            for row in rows:
                if any(grouped.fullmatch(cell) for cell in row.cells):
                    raise row.line.error("ambiguous")
