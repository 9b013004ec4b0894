"""A program that turns one sheet of the workbook on standard input into CSV on standard output.

It runs in its own process because calamine allocates a sheet's whole rectangle, and aborts when it cannot:
a 5 kB file with one distant cell asks for gigabytes. It imports nothing of svm_core, to start quickly.
The first two lines are JSON: the names of all sheets, and the name of the chosen one.
An error that is not the file's ends it as any Python program ends, with status 1 and a traceback.
"""

import csv
import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
    WorksheetNotFound,
    XmlError,
    ZipError,
)

TOO_MANY_CELLS, NO_SUCH_SHEET, DAMAGED, TOO_HEAVY, EMPTY = 10, 11, 12, 13, 14
# A sheet this tall is taken for the data without opening the later ones.
CONVINCING_ROWS = 30
# What calamine raises for a bad file. The other subclasses of CalamineError say that it was called wrongly.
FILE_ERRORS = {CalamineError, PasswordError, WorksheetNotFound, XmlError, ZipError, OSError}


@contextmanager
def parsing() -> Iterator[None]:
    """Around calamine's reading of the file, where alone an error can be the file's."""
    try:
        yield
    except BaseException as error:
        # A panic in Rust is no Exception, and its class cannot be imported.
        if type(error) in FILE_ERRORS or type(error).__name__ == "PanicException":
            sys.exit(TOO_MANY_CELLS if "limit exceeded" in str(error) else DAMAGED)
        raise


def open_sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    with parsing():
        try:
            return book.get_sheet_by_name(name, load_merged_cells=True)
        except MergedCellsNotSupported:  # In an ods file.
            return book.get_sheet_by_name(name, load_merged_cells=False)


def spell(value: object) -> str:
    """A cell as text. A stored 25.461 becomes 25.461e0, which cannot be mistaken for thousands."""
    if not isinstance(value, float):
        return str(value)
    text = repr(value)
    return text.removesuffix(".0") if value.is_integer() or "e" in text else text + "e0"


def choose_sheet(book: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """The first sheet, unless it is short and a later one is much larger, as when it holds notes."""
    best = open_sheet(book, names[0])
    for name in names[1:]:
        if best.height >= CONVINCING_ROWS and best.width > 1:
            break
        sheet = open_sheet(book, name)
        if sheet.height * sheet.width > 2 * best.height * best.width:
            best = sheet
    return best


def write_cells(sheet: CalamineSheet, output: io.TextIOWrapper, room: int) -> bool:
    """Whether the whole sheet fitted in `room` characters."""
    if sheet.start is None:
        return True
    # Cells merged down a column all show the top one's value.
    merged = {}
    with suppress(MergedCellsNotSupported):
        merged = {
            (top, left - sheet.start[1]): bottom
            for (top, left), (bottom, right) in sheet.merged_cell_ranges
            if left == right
        }
    tops = {top for top, _ in merged}
    carried: dict[int, tuple[int, str]] = {}
    writer = csv.writer(output, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for index, row in enumerate(sheet.iter_rows()):
        cells = [spell(value).replace("\n", " ").replace("\r", " ") for value in row]
        for column, (bottom, text) in carried.items():
            if index <= bottom:
                cells[column] = text
        if index in tops:
            carried |= {j: (merged[index, j], text) for j, text in enumerate(cells) if (index, j) in merged}
        room -= writer.writerow(cells if any(cells) else [])
        if room < 0:
            return False
    return True


def confine(max_memory: int) -> None:
    """Cap this process's memory, and offer it first should the machine run out."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
        with suppress(OSError), open("/proc/self/oom_score_adj", "w", encoding="ascii") as score:
            score.write("1000")


def main(wanted: str | None, max_cells: int, max_characters: int, max_memory: int) -> int:
    confine(max_memory)
    with io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="") as output:
        with parsing():
            book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets]
        print(json.dumps(names), file=output)
        if wanted is not None and wanted not in names:
            return NO_SUCH_SHEET
        if not names:
            return EMPTY
        visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        sheet = choose_sheet(book, (visible or names) if wanted is None else [wanted])
        if sheet.height * sheet.width > max_cells:
            return TOO_MANY_CELLS
        print(json.dumps(sheet.name), file=output)
        return 0 if write_cells(sheet, output, max_characters) else TOO_HEAVY


if __name__ == "__main__":
    try:
        sys.exit(main(*json.loads(sys.argv[1])))
    except MemoryError:
        sys.exit(TOO_HEAVY)
