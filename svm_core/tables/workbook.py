"""xlsx, xls and ods workbooks."""

import io
import json
import subprocess
import sys
import threading
import zipfile
from collections.abc import Iterable

from svm_core.tables import sheet_to_csv
from svm_core.tables.decoding import lines_of
from svm_core.tables.delimited import split
from svm_core.tables.grid import CellGrid, Row, pack
from svm_core.tables.limits import MAX_CELLS, MAX_COLUMNS, SAMPLE_ROWS
from svm_core.tables.notes import TableError, shorten

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
UNPACKED_A_CELL = 60  # A numeric cell takes about 45 bytes of XML.
# Address space. calamine reserves about 110 bytes a cell.
LEAST_MEMORY, MEMORY_A_CELL = 130 * 10**6, 100
# A class's answers to a form fit many times over.
SMALL_SHEET = 200_000
# One long text that every cell shares unpacks to gigabytes.
MAX_CHARACTERS, SMALL_SHEET_CHARACTERS = 80_000_000, 5_000_000
MAX_SECONDS = 60
# Python's exit statuses for an uncaught exception, and for a script that it cannot open.
PYTHON_FAILED = (1, 2)

# Two large workbooks at once would not fit in the server's memory.
_one_at_a_time = threading.Lock()


class ConversionError(Exception):
    """`sheet_to_csv` failed through no fault of the file. The message is its traceback."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes, sheet: str | None, max_cells: int) -> tuple[CellGrid, tuple[str, ...], str]:
    """The cells of one sheet, the names of all sheets, and the name of that one."""
    rows, names, chosen = _sheet(data, sheet, max_cells)
    return pack(rows), names, chosen


def workbook_rows(data: bytes) -> Iterable[Row]:
    """The likeliest sheet of a small workbook, with its cells as text."""
    return _sheet(data, None, SMALL_SHEET)[0]


def _sheet(data: bytes, sheet: str | None, max_cells: int) -> tuple[Iterable[Row], tuple[str, ...], str]:
    result = _convert(data, sheet, max_cells)
    match result.returncode:
        case 0:
            lines = lines_of(result.stdout)
            names, chosen = json.loads(next(lines)), json.loads(next(lines))
            return split(lines, ",", strict=True), tuple(names), chosen
        case sheet_to_csv.TOO_MANY_CELLS:
            raise TableError("too_many_cells", limit=max_cells)
        case sheet_to_csv.NO_SUCH_SHEET:
            raise TableError("no_sheet", sheet=shorten(str(sheet)))
        case sheet_to_csv.DAMAGED:
            raise TableError("bad_workbook")
        case sheet_to_csv.EMPTY:
            raise TableError("empty")
    raise TableError("heavy_workbook")  # It said so, or ran out of memory and was ended.


def sheet_names(data: bytes, max_cells: int = MAX_CELLS) -> tuple[str, ...]:
    """The sheets to choose among when the guessed one is refused. There are none in a damaged file."""
    try:
        result = _convert(data, "/", max_cells)  # No sheet has this name, so none is opened.
    except TableError:
        return ()
    return tuple(json.loads(result.stdout)) if result.returncode == sheet_to_csv.NO_SUCH_SHEET else ()


def _convert(data: bytes, sheet: str | None, max_cells: int) -> subprocess.CompletedProcess[bytes]:
    if data.startswith(ZIP):
        _check_archive(data, max_cells)
    # At the reader's own limit `pack` makes the exact count, without the empty rows.
    slack = SAMPLE_ROWS * MAX_COLUMNS if max_cells == MAX_CELLS else 0
    characters = MAX_CHARACTERS if max_cells > SMALL_SHEET else SMALL_SHEET_CHARACTERS
    arguments = json.dumps([sheet, max_cells + slack, characters, LEAST_MEMORY + MEMORY_A_CELL * max_cells])
    # -P keeps this folder off the path, where its numbers.py would hide the standard library's.
    command = [sys.executable, "-P", sheet_to_csv.__file__, arguments]
    try:
        with _one_at_a_time:
            result = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise TableError("heavy_workbook") from None
    if result.returncode in PYTHON_FAILED:
        raise ConversionError(result.stderr.decode(errors="replace"))
    return result


def _check_archive(data: bytes, max_cells: int) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {part.filename: part.file_size for part in archive.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise TableError("bad_workbook") from None
    if not WORKBOOK_PARTS & parts.keys():
        raise TableError("other_format", kind="Word" if "word/document.xml" in parts else "ZIP")
    if sum(parts.values()) > UNPACKED_A_CELL * max_cells:
        raise TableError("heavy_workbook")
