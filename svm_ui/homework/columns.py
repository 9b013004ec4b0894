"""Which columns of a roll or of a form's export hold the student number and the name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from svm_core.exercises.catalogue import CodeError, typed_number
from svm_core.tables.decoding import lines_of
from svm_core.tables.delimited import split
from svm_core.tables.grid import Row
from svm_core.tables.notes import TableError
from svm_core.tables.workbook import SMALL_SHEET

# Titles and instructions may take this many rows above the headings.
HEADING_ROWS = 30
MAX_ROWS = 5_000
MAX_COLUMNS = 200
# No name or number is longer, and a heading is cut here.
MAX_CELL = 100

Cell = Annotated[str, Meta(max_length=MAX_CELL)]
Cells = Annotated[tuple[Cell, ...], Meta(max_length=MAX_COLUMNS)]
Column = Annotated[int, Meta(ge=0, lt=MAX_COLUMNS)] | None

# These are matched against `folded` headings.
_NUMBER = re.compile(
    r"\bmatr(i? ?cula)?\b|\b(r ?a|r ?g ?[am]|dre|grr|n?o? ?usp|prontuario|registro|cartao|identificacao)\b"
    r"|\b(student|enrol+ment|registration|roll) ?(number|no|id)\b|\bid ?number\b"
    r"|\b(numero|no?|codigo|id) (d[eoa] )?(aluno|estudante|discente)"
)
_MAYBE_NUMBER = re.compile(r"\b(nu? ?mero|number|codigo|id|inscricao)\b|^no?$")
_OTHER_NUMBER = re.compile(r"\b(cpf|rg|telefone|celular|phone|data|date|turma|faltas|nota|ordem|situacao)\b")
_NAME = re.compile(r"\b(nomes?|names?)\b")
_MAYBE_NAME = re.compile(r"^(alun[oa]|estudante|discente|student|participante)s?( a)?$")
_SURNAME = re.compile(r"(sobrenome|apelido|surname|(last|family) name)")
_OTHER_NAME = re.compile(
    r"\b(usuario|user|disciplina|curso|course|turma|mae|pai|docente|professor|arquivo|file)\b"
)

# What a spreadsheet leaves of a long number.
EXPONENT = re.compile(r"(\d)(?:[.,](\d+)E\+?|E\+)(\d{1,2})", re.I)
_DECIMALS = re.compile(r"(\d+|\d{1,3}(?:[.,]\d{3})+)[.,]00?")
_THOUSANDS = re.compile(r"\d{1,3}(,\d{3})+")
_DATE = re.compile(r"\d\d?/\d\d?/\d{2,4}|\d{4}([/-])\d\d\1\d\d")


def folded(text: str) -> str:
    """Its words, in lower case and without accents."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters)))


def number_heading(heading: str) -> int:
    """2 where it surely heads student numbers, 1 where it may, and -1 where it heads other numbers."""
    words = folded(heading)
    if _OTHER_NUMBER.search(words) and not _NUMBER.match(words):
        return -1
    return 2 if _NUMBER.search(words) else 1 if _MAYBE_NUMBER.search(words) else 0


def name_heading(heading: str) -> int:
    """As `number_heading`, for names."""
    words = folded(heading)
    if _OTHER_NAME.search(words) or _SURNAME.fullmatch(words):
        return -1
    return 2 if _NAME.search(words) else 1 if _MAYBE_NAME.match(words) else 0


def unquoted(cell: str) -> str:
    """Without the marks that make a spreadsheet take a number for text."""
    return cell.strip().lstrip("='").strip('"')


def without_decimals(cell: str) -> str:
    """123.00 as 123. One zero after a point may be a check digit instead."""
    found = _DECIMALS.fullmatch(cell)
    return found[1] if found else cell


def number_in(cell: str) -> str:
    """The student number that a cell holds, in its one spelling, or else ""."""
    if EXPONENT.fullmatch(cell) or _DATE.fullmatch(cell):
        return ""
    try:
        return typed_number(cell.replace(",", "") if _THOUSANDS.fullmatch(cell) else cell)
    except CodeError:
        return ""


def is_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", cell)) and "@" not in cell


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def name_at(heads: Sequence[str], cells: Sequence[str], column: int | None) -> str:
    """With the surname, where that has a column of its own."""
    surnames = [k for k, head in enumerate(heads) if k != column and _SURNAME.fullmatch(folded(head))]
    parts = [] if column is None else [cell_at(cells, k) for k in (column, *surnames[:1])]
    return " ".join(" ".join(parts).split())[:MAX_CELL]


def limited(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, trimmed. Raises `TableError` for far more than a class has."""
    kept: list[Row] = []
    count = 0
    for line, cells in rows:
        if any(cells := [cell.strip() for cell in cells[:MAX_COLUMNS]]):
            while not cells[-1]:
                cells.pop()
            kept.append((line, cells))
            count += len(cells)
        if len(kept) > MAX_ROWS or count > SMALL_SHEET:
            raise TableError("too_many_cells", limit=SMALL_SHEET)
    return kept


def splittings(text: str) -> Iterator[list[Row]]:
    """Its rows by each separator that it has. Names have spaces and commas, so the caller must choose."""
    for separator in filter(text.__contains__, "\t;,|"):
        for strict in (True, False):
            try:
                rows = limited(_numbered(split(lines_of(text.encode()), separator, strict=strict)))
            except TableError:
                continue
            yield rows
            break


def _numbered(rows: Iterator[Row]) -> Iterator[Row]:
    """A quoted cell may span lines, and a spreadsheet still counts it as one row."""
    within = 0
    for line, cells in rows:
        yield line - within, cells
        within += sum(cell.count("\n") for cell in cells)
