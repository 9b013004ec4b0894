"""Weka's ARFF, dense or sparse. SciPy's reader takes neither text attributes nor sparse rows."""

import re
from collections.abc import Iterator

from svm_core.tables.decoding import lines_of
from svm_core.tables.grid import CellGrid, Row, check_size, pack
from svm_core.tables.notes import TableError

OPENING = re.compile(rb"(?:\s*+%[^\r\n]*+)*+\s*+@(relation|attribute)\b", re.IGNORECASE)
QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
ATTRIBUTE = re.compile(rf"@attribute\s++({QUOTED}|[^\s{{]++)\s*+(\S.*)", re.IGNORECASE)
VALUE = re.compile(rf"(?:^|,)\s*+((?:\d++\s++)?(?:{QUOTED})|[^,]*+)")
# Up to a comment. A quotation mark opens a value only at its start, and 45% is a value.
CONTENT = re.compile(rf"(?:(?<![^\s,{{])(?:{QUOTED})|[^%]|(?<=\d)%(?=\s*+(?:[,{{}}%]|$)))*+")
WEIGHT = re.compile(r"(?<=[\s,}])\{\s*+[\d.]++(?:[eE][-+]?\d++)?\s*+\}$")
MAX_LINE = 1_000_000


def is_arff(text: bytes) -> bool:
    return OPENING.match(text) is not None


def read_arff(text: bytes) -> tuple[list[str], CellGrid, set[int]]:
    """The attributes' names, the rows of data, and the places of the attributes that declare their values."""
    lines = ((number, line) for number, line in enumerate(map(_content, lines_of(text)), start=1) if line)
    names: list[str] = []
    declared: set[int] = set()
    absent: list[str] = []  # What a sparse row leaves out: 0, or a nominal attribute's first value.
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if line.lower().startswith("@relation"):
            continue
        attribute = ATTRIBUTE.match(line)
        if not attribute or attribute[2].lower().startswith("relational") or len(line) > MAX_LINE:
            raise TableError("bad_line", line=number, kind="ARFF")
        names.append(_unquote(attribute[1]))
        nominal = attribute[2].startswith("{")
        declared |= {len(absent)} if nominal else set()
        absent.append(_unquote(VALUE.findall(attribute[2].strip("{}"))[0]) if nominal else "0")
        check_size(1, len(names))
    return names, pack(_rows(lines, absent)), declared


def _content(line: str) -> str:
    found = CONTENT.match(line) if "%" in line and len(line) <= MAX_LINE else None
    return (found[0] if found else line).strip()


def _rows(lines: Iterator[tuple[int, str]], absent: list[str]) -> Iterator[Row]:
    for number, line in lines:
        if len(line) > MAX_LINE:
            raise TableError("bad_line", line=number, kind="ARFF")
        if line.endswith("}") and (weight := WEIGHT.search(line)):
            line = line[: weight.start()].rstrip().removesuffix(",").rstrip()
        if line.startswith("{"):
            cells = absent.copy()
            for entry in filter(None, VALUE.findall(line.strip("{} "))):
                index, _, value = entry.replace("\t", " ").partition(" ")
                if not (index.isdecimal() and len(index) < 5 and int(index) < len(cells)):
                    raise TableError("bad_line", line=number, kind="ARFF")
                cells[int(index)] = _unquote(value)
        elif "'" in line or '"' in line:
            cells = [_unquote(value) for value in VALUE.findall(line)]
        else:
            cells = line.split("," if "," in line else None)
        if len(cells) == len(absent) + 1 and not cells[-1].strip():
            cells.pop()  # A trailing comma.
        if len(cells) != len(absent):
            raise TableError("ragged", line=number, count=len(cells), width=len(absent))
        yield number, cells


def _unquote(value: str) -> str:
    value = value.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", r"\1", value[1:-1])
    return value
