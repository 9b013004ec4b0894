"""Every CSV file that the app writes, as the language's spreadsheets expect it."""

import csv
import io
import re
from collections.abc import Iterable

from svm_ui.text.locales import LOCALES

# Excel shows a whole number of more digits with an exponent, and then saves what it shows.
_SAFE_NUMBER = re.compile(r"[1-9][0-9]{0,10}")
_NUMBER_OR_DATE = re.compile(r"[0-9][0-9 .,/:eE+-]*")
_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


class Identifier(str):
    """A student number, which keeps its spelling in a spreadsheet, leading zeros too."""


Cell = str | float | None


def _text(cell: Cell, decimal: str) -> str:
    if cell is None:
        return ""
    if not isinstance(cell, str):
        return repr(float(cell) + 0.0).removesuffix(".0").replace(".", decimal)
    if isinstance(cell, Identifier) and _NUMBER_OR_DATE.fullmatch(cell) and not _SAFE_NUMBER.fullmatch(cell):
        # CSV has no other way to say "text". The pattern admits nothing that could leave the quotes.
        return f'="{cell}"'
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_csv(rows: Iterable[Iterable[Cell]], lang: str) -> str:
    """Text stays text, even where it starts like a formula, and numbers keep their full precision."""
    locale, file = LOCALES[lang], io.StringIO()
    writer = csv.writer(file, delimiter=locale.separator)
    writer.writerows([_text(cell, locale.decimal) for cell in row] for row in rows)
    text = file.getvalue()
    # Without the mark, Excel does not read accents as UTF-8.
    return text if text.isascii() else f"\ufeff{text}"
