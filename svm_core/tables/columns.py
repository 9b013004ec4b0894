"""Decide, column by column, whether the cells are numbers or categories, and read them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from svm_core.tables.grid import Indices
from svm_core.tables.limits import BATCH
from svm_core.tables.notes import Note, shorten
from svm_core.tables.numbers import CURRENCY, Mask, Readings, batches, matches, normalised, read_numbers
from svm_core.tables.spellings import MAX_COMPARED, is_prose, unify

MISSING = (
    r"^(|\?|NA|<NA>|(?i:n/a|nan|null|#(n/[ad]|div/0!|value!|valor!|ref!|name\?|nome\?|n[uú]m!|nul[lo]!)))$"
)
# These mean "missing" among numbers, but may name a category: "none", "-", sodium.
MISSING_NUMBER = r"^(?i:[-–—.*]+|na|n\.a\.?|n/?d|n\.d\.?|none|nulo|missing|ausente|(R\$|\$) *-)$"

DASH = rf"^(({CURRENCY}) *)?[-–—]( *({CURRENCY}))?$"

# A column of numbers may have this share of other text, which is then read as missing.
MAX_STRAY_SHARE = 0.25
# With fewer distinct numbers than this, text that repeats is one more category: 1, 2, 3, "4 or more".
FEW_NUMBERS = 10
# A column with more distinct texts names its rows, and comparing their spellings takes 400 bytes each.
MAX_MERGED = 50_000


@dataclass(frozen=True)
class Ambiguity:
    """A column whose numbers read differently with each decimal mark, and the mark that was used."""

    example: str
    with_point: float
    with_comma: float
    decimal: str


@dataclass
class Column:
    """Numbers or names, with what was noticed on the way.

    An ambiguous column keeps its `readings` until the other columns have shown the file's decimal mark.
    """

    values: NDArray[Any] | pa.Array
    notes: list[Note] = field(default_factory=list)
    decimal: str | None = None
    readings: Readings | None = None
    example: tuple[str, float, float] | None = None
    unit: str = ""
    dashes: str | None = None  # What its dashes were read as, if it has any.


def read_column(
    name: str, cells: pa.Array, lines: Indices, *, dashes: str | None, merge: bool
) -> Column | None:
    """None when every cell is missing. The work is done once for each distinct text."""
    texts, codes = _encoded(cells)
    del cells
    missing = matches(texts, MISSING)
    if missing.all():
        return None
    readings = read_numbers(texts)
    numeric = np.isfinite(readings.point) | np.isfinite(readings.comma)
    stray = ~numeric & ~missing
    dashed = np.zeros_like(stray)
    if stray.any():
        dashed = matches(texts, DASH)
        stray &= ~matches(texts, MISSING_NUMBER) & ~dashed
    good, bad = int(numeric[codes].sum()), int(stray[codes].sum())
    stray_is_category = numeric.sum() < FEW_NUMBERS and bad > max(1, good / 100)
    name = shorten(name)
    example = shorten(texts[int(stray.argmax())].as_py())

    if good == 0 or bad > MAX_STRAY_SHARE * (good + bad) or stray_is_category:
        del readings
        column = _categories(name, texts, codes, missing, merge)
        if good >= bad > 0:
            column.notes.append(Note("mostly_numbers", column=name, example=example))
        return column

    if dashed.any():
        dashes = dashes or ("zero" if _dash_is_zero(texts.filter(dashed), readings) else "missing")
        if dashes == "zero":
            readings.point[dashed] = readings.comma[dashed] = 0.0
    column = _numbers(name, texts, codes, readings)
    column.dashes = dashes if dashed.any() else None
    if bad:
        line = int(lines[stray[codes].argmax()])
        column.notes.append(Note("not_numbers", column=name, example=example, line=line, count=bad))
    return column


def _encoded(cells: pa.Array) -> tuple[pa.Array, Indices]:
    """The distinct texts, and each cell's place among them. Where there are very many, some may repeat."""
    parts, codes, total = [], np.empty(len(cells), np.int32), 0
    for start, batch in batches(cells):
        encoded = batch.dictionary_encode()
        codes[start : start + len(batch)] = np.asarray(encoded.indices) + total
        parts.append(encoded.dictionary)
        total += len(encoded.dictionary)
    texts = pa.concat_arrays(parts)
    if len(parts) == 1 or total > 3 * BATCH:
        return texts, codes
    encoded = texts.dictionary_encode()
    return encoded.dictionary, np.asarray(encoded.indices)[codes]


def _dash_is_zero(dashes: pa.Array, readings: Readings) -> bool:
    """As in a spreadsheet's accounting format, or among counts that come near 0 and never hold it."""
    if matches(dashes, CURRENCY).any():
        return True
    for values in (readings.point, readings.comma):
        values = values[np.isfinite(readings.values("."))]
        if (values % 1 == 0).all() and 0 < values.min() <= max(3, values.max() / 20):
            return True
    return False


def _numbers(name: str, texts: pa.Array, codes: Indices, readings: Readings) -> Column:
    points, commas = readings.needs_point[codes].sum(), readings.needs_comma[codes].sum()
    decimal = None if points == commas == 0 else "." if points >= commas else ","
    column = Column(readings.values(decimal or ".")[codes], decimal=decimal, unit=readings.unit)
    if readings.unit:
        column.notes.append(Note("unit", column=name, unit=readings.unit))
    if points and commas:
        column.notes.append(Note("mixed_marks", column=name))
    if readings.ambiguous.any() and bool(points) == bool(commas):
        first = int(readings.ambiguous.argmax())
        column.example = (
            shorten(texts[first].as_py()),
            float(readings.point[first]),
            float(readings.comma[first]),
        )
        column.readings = Readings(readings.point[codes], readings.comma[codes], readings.unit)
    return column


def _categories(name: str, texts: pa.Array, codes: Indices, missing: Mask, merge: bool) -> Column:
    texts = pa.concat_arrays([_tidied(batch) for _, batch in batches(texts)])
    places, notes = codes, list[Note]()
    if merge and len(texts) <= MAX_MERGED and not is_prose(texts[:MAX_COMPARED].to_pylist(), len(codes)):
        canonical, notes = unify(name, texts, np.bincount(codes) * ~missing)
        places = canonical.astype(np.int32)[codes]
    return Column(texts.take(pa.array(places, mask=missing[codes])), notes)


def _tidied(texts: pa.Array) -> pa.Array:
    texts = pc.replace_substring_regex(normalised(texts, "NFC"), r"[\s\p{Z}]+", " ")
    return pc.replace_substring_regex(texts, r"^(-?\d+\.\d+)e0$", r"\1")  # See sheet_to_csv.spell.
