"""A form's export as a table: a row for each submission, with who sent it beside the receipt."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from svm_core.tables.grid import Row
from svm_ui.exercises.codes import digest
from svm_ui.homework import receipts
from svm_ui.homework.columns import (
    HEADING_ROWS,
    MAX_CELL,
    Cells,
    Column,
    cell_at,
    folded,
    name_heading,
    number_heading,
    number_in,
    unquoted,
    without_decimals,
)
from svm_ui.homework.roll import Columns
from svm_ui.server.endpoints import Message, Token

MAX_SOURCE = 300
# The browser keeps so many of a form's columns, for the teacher to choose among.
KEPT_COLUMNS = 12

Source = Annotated[str, Meta(max_length=MAX_SOURCE)]


class Found(Message, frozen=True):
    """A receipt, or with no `text` a file or row that has none. A row has a `form` and `cells`."""

    source: Source
    row: int = 0
    text: receipts.Text = ""
    form: Token = ""
    cells: Cells = ()
    fault: Literal["", "large", "unreadable"] = ""


class FormColumns(Columns, frozen=True):
    """Its `id` depends on the headings alone, so a later export keeps the teacher's choice."""

    id: Token
    source: Source
    email: Column


def _heading(rows: Sequence[Row], texts: Sequence[list[str]]) -> int:
    """The place of the headings among the rows, or -1."""
    first = next((k for k, found in enumerate(texts) if found), len(rows))

    def merit(k: int) -> int:
        cells = [*filter(None, rows[k][1])]
        words = [folded(cell) for cell in cells]
        others = any(word in cell for cell in words for word in ("mail", "comprovante", "receipt"))
        number, name = (max(map(kind, cells)) > 0 for kind in (number_heading, name_heading))
        return (number + name + others) * (len(cells) > 1)

    top = max(range(min(first, HEADING_ROWS)), key=merit, default=-1)
    return top if top >= 0 and merit(top) else -1


def _guess(heads: Sequence[str], body: Sequence[list[str]], owners: Sequence[set[str]]) -> list[int | None]:
    """The columns of the number, the name and the e-mail. A form's own row counter is headed "ID" too."""
    numbers, names, emails = {}, {}, {}
    for k, head in enumerate(heads):
        cells = [cell_at(cells, k) for cells in body]
        read = [number_in(without_decimals(unquoted(cell))) for cell in cells]
        agreeing = sum(number in own for number, own in zip(read, owners, strict=True))
        counting = read == [str(n + 1) for n in range(len(read))]
        sure = number_heading(head) == 2 and any(c.isdigit() for cell in cells for c in cell)
        if sure or (agreeing and not counting and number_heading(head) >= 0):
            numbers[k] = 2 * agreeing > len(body) and not counting, sure, agreeing
        if filled := sum("@" in cell for cell in cells):
            emails[k] = filled
        elif name_heading(head) > 0 and (named := [c for c in cells if c and not number_in(c)]):
            names[k] = len(named), name_heading(head)
    return [max(merits, key=merits.__getitem__, default=None) for merits in (numbers, names, emails)]


def in_rows(source: str, rows: Sequence[Row]) -> tuple[list[Found], FormColumns | None]:
    """With no column that says who sent a row, only the rows that hold a receipt."""
    finds = [[receipts.find(cell) for cell in cells] for _, cells in rows]
    texts = [[text for found in row for text in found] for row in finds]
    top = _heading(rows, texts)
    titles = rows[top][1] if top >= 0 else []
    places = [k for k in range(top + 1, len(rows)) if rows[k][1] != titles]
    body = [
        [
            "" if found or len(cell) > MAX_CELL else cell
            for cell, found in zip(rows[k][1], finds[k], strict=True)
        ]
        for k in places
    ]
    heads = [" ".join(cell_at(titles, k).split())[:MAX_CELL] for k in range(max(map(len, body), default=0))]
    guessed = _guess(heads, body, [set(map(receipts.whose, texts[k])) for k in places])
    if top < 0 and guessed == [None] * 3:
        return [Found(source, rows[k][0], text) for k in places for text in texts[k]], None
    # The receipts' own column is not offered, whatever those who sent none typed there.
    theirs = {j for row in finds for j, found in enumerate(row) if found}
    others = [k for k in range(len(heads)) if k not in theirs and any(cell_at(cells, k) for cells in body)]
    kept = sorted([*dict.fromkeys([*(k for k in guessed if k is not None), *others])][:KEPT_COLUMNS])
    number, name, email = (None if k is None else kept.index(k) for k in guessed)
    shown = tuple(heads[k] for k in kept)
    form = FormColumns(shown, number, name, digest(shown, any(shown) or source)[:12], source, email)
    found = [
        Found(source, rows[k][0], text, form.id, tuple(cell_at(cells, j) for j in kept))
        for k, cells in zip(places, body, strict=True)
        for text in texts[k] or [""]
    ]
    return found, form
