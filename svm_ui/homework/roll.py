"""A class's numbers and names, from a table or from a list that a teacher has typed."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from svm_core.tables.decoding import decode
from svm_core.tables.grid import Row
from svm_core.tables.notes import TableError
from svm_core.tables.workbook import is_workbook, workbook_rows
from svm_ui.homework.columns import (
    EXPONENT,
    HEADING_ROWS,
    MAX_CELL,
    Cells,
    Column,
    cell_at,
    folded,
    is_name,
    limited,
    name_at,
    name_heading,
    number_heading,
    number_in,
    splittings,
    unquoted,
    without_decimals,
)
from svm_ui.server.endpoints import Message, Refusal, RefusedError

MAX_ROLL = 200_000
MAX_STUDENTS = 1_000

# A title or a total, which may have a number in it too.
_NO_STUDENT = re.compile(
    r"\b(total|turma|class|alun[oa]s|estudantes|discentes|students|pagina|page|emitido|fonte|source)\b"
)
# Where a name is joined to its number, as in 20231001-Ana and Lima-20231001. The X of 2023100-X is no name.
_BEFORE_NAME = re.compile(r"(?<=\d)[-–—:_/.](?=[^\W\d_]{2}(?![^\W\d_]*\d))|(?<=\d{5})(?=[A-ZÀ-Ý][a-zà-ÿ])")
_JOINT = re.compile(rf"{_BEFORE_NAME.pattern}|(?<=[^\W\d_]{{3}})[-–—:_](?=\d{{5}})")
_PUNCTUATION = "\"'-–—:()[] "


class Columns(Message, frozen=True):
    """A table's headings, blank where it has none, and the columns that are taken."""

    heads: Cells
    number: Column
    name: Column


class Roll(Message, frozen=True):
    """The teacher's `columns` count only while the text has the headings that they were chosen for."""

    text: Annotated[str, Meta(max_length=MAX_ROLL)]
    columns: Columns | None


@dataclass(frozen=True)
class Student:
    spelling: str
    name: str


@dataclass
class Reading:
    """`students` is by number, in the roll's order. With a `fault` it is empty. A list has no `columns`.

    `rows` has the student of each row from the first to the last, or "" for a row that has none.
    """

    students: dict[str, Student] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)
    columns: Columns | None = None
    first_row: tuple[str, ...] = ()
    left_out: list[str] = field(default_factory=list)
    fault: Refusal | None = None

    def checked(self) -> dict[str, Student]:
        if self.fault:
            raise RefusedError(self.fault.error, line=self.fault.line, text=self.fault.text)
        return self.students


# A line's number, a student number as it is written there, and a name.
Entry = tuple[int, str, str]


def _is_heading(cells: Sequence[str]) -> bool:
    """Marks may be headed 1, 2 and 3, and a student may be called Ra."""
    number, name = (max(map(kind, cells)) > 0 for kind in (number_heading, name_heading))
    if re.search(r"\d{5}", " ".join(cells)):
        return False
    return (number and name) or ((number or name) and not any(map(_has_number, cells)))


def _number(cell: str) -> str:
    return "" if _BEFORE_NAME.search(cell) else number_in(without_decimals(unquoted(cell)))


def _has_number(cell: str) -> bool:
    """Alone, as a spreadsheet has spoilt it, or long and with the name beside it. "Unid. 1" has none."""
    if not (is_name(cell) and (" " in cell or _BEFORE_NAME.search(cell))):
        return bool(_number(cell) or EXPONENT.fullmatch(cell))
    return [len(_number(word)) >= 5 for word in _words(cell)[0]] == [True] and not _NO_STUDENT.search(
        folded(cell)
    )


def _words(line: str) -> tuple[list[str], str]:
    """The words that have a digit, and the rest as a name."""
    words = (word.strip(_PUNCTUATION) for word in re.split(r"[\s;|]|,(?!0+\b|\d+E\+)", _JOINT.sub(" ", line)))
    kept = [unquoted(word) for word in words if word and "@" not in word]
    numbers = [word for word in kept if re.search(r"\d", word)]
    return numbers, " ".join(word for word in kept if word not in numbers)[:MAX_CELL]


def _as_table(text: str) -> tuple[list[Row], int] | None:
    """Its rows, and the place among them of the headings, or -1."""
    tables = []
    for rows in splittings(text):
        # Decimal commas split the rows of a table that has another separator.
        if 2 * sum(bool(re.search("[\t;]", "".join(cells))) for _, cells in rows) > len(rows):
            continue
        tops = [k for k, (_, cells) in enumerate(rows[:HEADING_ROWS]) if len(cells) > 1]
        # A title such as "Nome da turma" may look like a heading too, but has no students under it.
        headed = [k for k in tops if _is_heading(rows[k][1]) and _column_of_numbers(rows, k, 3) is not None]
        top = max(headed, key=lambda k: _merit(rows[k][1]), default=-1)
        body = [cells for _, cells in rows[top + 1 :]]
        split = [cells for cells in body if len(cells) > 1]
        a_list = len(body) == 1 and all(map(_number, filter(None, body[0])))
        # "7 Lima, Ana" and "7,00 Ana" are lines of a list.
        alone = sum(any(map(_number, cells)) and not re.match(r"0+\s|\d+E\+", cells[1]) for cells in split)
        if top >= 0 or (2 * alone > len(body) and not a_list):
            untitled = len(split) > 1 and body[0] == split[0] and not re.search(r"\d", "".join(body[0]))
            tables.append((top >= 0, len(split), rows, max(top, untitled - 1)))
    return max(tables, key=lambda table: table[:2])[2:] if tables else None


def _merit(cells: Sequence[str]) -> tuple[int, int]:
    return max(map(number_heading, cells)) + max(map(name_heading, cells)), len([*filter(None, cells)])


def _column_of_numbers(rows: Sequence[Row], top: int, most: int = 50) -> int | None:
    heads, body = rows[top][1] if top >= 0 else [], [cells for _, cells in rows[top + 1 :][:most]]
    merits = {}
    for k in range(max(map(len, body), default=0)):
        cells, heading = [unquoted(cell_at(cells, k)) for cells in body], number_heading(cell_at(heads, k))
        numbers = [*filter(_has_number, cells)]
        longest = min(max(map(len, numbers), default=0), 5)
        if (heading == 2 and re.search(r"\d", "".join(cells))) or longest > (4 if heading < 0 else 0):
            counting = numbers == [str(n + 1) for n in range(len(numbers))]
            varied = 2 * len(set(numbers)) > len(body)
            merits[k] = heading == 2, heading >= 0, varied, not counting, longest == 5, heading, longest
    return max(merits, key=merits.__getitem__, default=None)


def _column_of_names(heads: Sequence[str], body: Sequence[Sequence[str]], number: int | None) -> int | None:
    merits = {}
    for k, head in enumerate(heads):
        names = {cell for cells in body if is_name(cell := cell_at(cells, k)) and not _number(cell)}
        if names and k != number and name_heading(head) >= 0:
            merits[k] = name_heading(head), len(names), sum(" " in name for name in names) if not head else 0
    return max(merits, key=merits.__getitem__, default=None)


def _in_line(line: int, text: str, reading: Reading) -> Iterator[Entry]:
    numbers, name = _words(text)
    if _NO_STUDENT.search(folded(text)) and not any(len(_number(number)) > 5 for number in numbers):
        reading.left_out.append(text)
    elif len(numbers) == 1:
        yield line, numbers[0], name
    # "1;2;3" is a list. "123 456" could be one number or two, and a wrong guess gives the wrong problems.
    elif numbers and not name and len(numbers) == len([*filter(str.strip, text.split(";"))]):
        yield from ((line, number, "") for number in numbers)
    elif numbers or name:
        raise RefusedError("roll_entry", line=line, text=text[:40])


def _in_list(text: str, reading: Reading) -> Iterator[Entry]:
    lines = [(k, line.strip()) for k, line in enumerate(text.splitlines(), start=1) if folded(line)]
    tops = [k for k, (_, line) in enumerate(lines[:HEADING_ROWS]) if _is_title(line)]
    if tops and not any(re.search(r"\d{6}", line) for _, line in lines[: tops[0]]):
        reading.left_out += [line for _, line in lines[: tops[0]]]
        lines = lines[tops[0] + 1 :]
    uncounted = [
        (k, re.sub(rf"^0*{n}[.)º°]?[\s,-]+", "", line)) for n, (k, line) in enumerate(lines, start=1)
    ]
    if len(lines) > 1 and all(a != b and _words(b[1])[0] for a, b in zip(lines, uncounted, strict=True)):
        lines = uncounted
    for line, words in lines:
        yield from _in_line(line, words, reading)


def _is_title(line: str) -> bool:
    return not re.search(r"\d", line) and (number_heading(line) > 0 or name_heading(line) > 0)


def _in_table(rows: list[Row], top: int, chosen: Columns | None, reading: Reading) -> Iterator[Entry]:
    titles, body = rows[top][1] if top >= 0 else [], rows[top + 1 :]
    body = [(line, cells) for line, cells in body if cells != titles and folded(_joined(cells))]
    width = max(len(cells) for cells in (titles, *(cells for _, cells in body)))
    heads = tuple(" ".join(cell_at(titles, k).split())[:MAX_CELL] for k in range(width))
    if chosen is None or chosen.heads != heads:
        number = _column_of_numbers(rows, top)
        chosen = Columns(heads, number, _column_of_names(heads, [cells for _, cells in body], number))
    reading.columns = chosen
    reading.first_row = tuple(cell[:MAX_CELL] for cell in body[0][1]) if body else ()
    reading.left_out += [_joined(cells) for _, cells in rows[: max(top, 0)] if any(map(_number, cells))]
    for line, cells in body:
        cell, name = unquoted(cell_at(cells, chosen.number)), name_at(heads, cells, chosen.name)
        whole, alone, (numbers, rest) = _joined(cells), len([*filter(None, cells)]) == 1, _words(cell)
        if _NO_STUDENT.match(folded(whole)) and not any(len(_number(one)) > 5 for one in cells):
            reading.left_out.append(whole)
        elif _number(cell) or EXPONENT.fullmatch(cell):
            yield line, cell, name
        elif alone and [bool(_number(word)) for word in _words(whole)[0]] == [True]:
            # It was typed under the table.
            yield from _in_line(line, whole, reading)
        elif not (name or cell) or (alone and not name):
            reading.left_out.append(whole)
        elif len(numbers) == 1:
            yield line, numbers[0], rest or name
        else:
            raise RefusedError("roll_entry", line=line, text=whole[:40])


def _joined(cells: Sequence[str]) -> str:
    return " ".join(filter(None, cells))


def _enrolled(entries: list[Entry]) -> dict[str, Student]:
    # A spreadsheet gives decimals to a whole column. On one line alone, ".0" may be a check digit.
    decimals = all(without_decimals(cell) != cell for _, cell, _ in entries)
    students: dict[str, Student] = {}
    for line, cell, name in entries:
        spelling = without_decimals(cell)
        number = number_in(spelling)
        if EXPONENT.fullmatch(cell):
            raise RefusedError("roll_exponent", line=line, text=cell)
        if not number or (spelling != cell and not decimals and not cell.endswith("00")):
            raise RefusedError("roll_entry", line=line, text=cell[:40])
        known = students.get(number, Student(spelling, name))
        if name and known.name and folded(name) != folded(known.name):
            raise RefusedError("roll_twice", line=line, text=spelling)
        students[number] = Student(known.spelling, known.name or name)
    if len(students) > MAX_STUDENTS:
        raise RefusedError("roll_long")
    return students


def _rows(entries: list[Entry]) -> list[str]:
    rows: list[str] = []
    for (before, *_), (line, cell, _) in zip([*entries[:1], *entries], entries, strict=False):
        rows += [""] * (line - before - 1) + [number_in(without_decimals(cell))]
    return rows


def read_roll(roll: Roll) -> Reading:
    reading, table = Reading(), _as_table(roll.text)
    entries = _in_table(*table, roll.columns, reading) if table else _in_list(roll.text, reading)
    try:
        found = [*entries]
        reading.students, reading.rows = _enrolled(found), _rows(found)
    except RefusedError as error:
        reading.fault = error.refusal
    return reading


def roll_text(data: bytes) -> str:
    """A file as the text that pasting it would give."""
    try:
        if is_workbook(data):
            file = io.StringIO()
            rows = limited(workbook_rows(data))
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows(cells for _, cells in rows)
            text = file.getvalue()
        else:
            text = decode(data, None)[0].decode()
    except TableError as error:
        raise RefusedError("roll_long" if error.code.startswith("too_") else "roll_file") from None
    if len(text) > MAX_ROLL:
        raise RefusedError("roll_long")
    if not text.strip():
        raise RefusedError("roll_file")
    # A text box has only this kind of line end.
    return re.sub(r"\r\n?", "\n", text)
