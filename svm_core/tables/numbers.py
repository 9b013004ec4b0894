"""Numbers as people write them: 1.250,50, R$ 980,25, (12.5), 45%, 1,2E-03."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from svm_core.numerics.pacing import checkpoint
from svm_core.tables.limits import BATCH

Mask = NDArray[np.bool_]

# These patterns run in Arrow's RE2, in time linear in the text, and some in Python's re as well.
CURRENCY = r"R\$|US\$|\$|€|£|¥|BRL|USD|EUR"
UNIT = rf"{CURRENCY}|%|°C|°F|°|kg|mg|g|km|cm|mm|m|ml|mL|L|min|ms|s|h|anos|years"
DECORATED = (
    rf"^(?P<sign>[-+]?)(?P<before>{CURRENCY})? ?(?P<number>[-+]?[\d.,][\d.,eE+' -]*?) ?(?P<after>{UNIT})?$"
)
WITH_POINT = r"^[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)$"
WITH_COMMA = r"^[-+]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?|,\d+)$"
WITH_EXPONENT = r"^[-+]?(\d+[.,]?\d*|[.,]\d+)[eE][-+]?\d{1,4}$"
SPACED_THOUSANDS = r"^[-+]?[1-9]\d{0,2}([ ']\d{3})+([.,]\d+)?$"

ROUGHLY = re.compile(
    rf"\(?[-+−]?({CURRENCY})?\s?[-+−]?(\d{{1,3}}([.,\s]\d{{3}})+|\d+|(?=[.,]\d))([.,]\d+|\.)?"
    rf"([eE][-+]?\d+)?\s?({UNIT})?[-)]?"
)


def looks_numeric(cell: str) -> bool:
    """A quick test of one cell, for guesses about the layout."""
    return len(cell) < 40 and ROUGHLY.fullmatch(cell) is not None


@dataclass(frozen=True)
class Readings:
    """Each text's value if the decimal mark is a point, and if it is a comma. NaN where it cannot be."""

    point: NDArray[np.float64]
    comma: NDArray[np.float64]
    unit: str

    @property
    def needs_point(self) -> Mask:
        return np.asarray(np.isfinite(self.point) & np.isnan(self.comma))

    @property
    def needs_comma(self) -> Mask:
        return np.asarray(np.isfinite(self.comma) & np.isnan(self.point))

    @property
    def ambiguous(self) -> Mask:
        """Texts such as 25.461, which have two different values."""
        return np.asarray(np.isfinite(self.point) & np.isfinite(self.comma) & (self.point != self.comma))

    def values(self, decimal: str) -> NDArray[np.float64]:
        """A text with one reading gets it; `decimal` settles the others."""
        first, second = (self.point, self.comma) if decimal == "." else (self.comma, self.point)
        return np.where(np.isnan(first), second, first)


def batches(texts: pa.Array) -> Iterator[tuple[int, pa.Array]]:
    """Slices of `texts`, each with the place where it starts."""
    for start in range(0, len(texts), BATCH):
        checkpoint()
        yield start, texts.slice(start, BATCH)


def read_numbers(texts: pa.Array) -> Readings:
    """The unit is the commonest one. A text in another unit is no number."""
    point, comma = np.empty(len(texts)), np.empty(len(texts))
    counts, decorated = Counter[str](), []
    for start, batch in batches(texts):
        rows = slice(start, start + len(batch))
        point[rows], comma[rows] = _both_ways(batch)
        unread = np.flatnonzero(np.isnan(point[rows]) & np.isnan(comma[rows]))
        unread = unread[matches(batch.take(unread), r"\p{Nd}")]
        if len(unread):
            bare, units = _undecorate(batch.take(unread))
            point[rows][unread], comma[rows][unread] = _both_ways(bare)
            counts.update({one["values"]: one["counts"] for one in units.value_counts().to_pylist()})
            decorated.append(((start + unread).astype(np.int32), units.dictionary_encode()))
    unit, used = max(filter(None, counts), key=counts.__getitem__, default=""), False
    for places, units in decorated:
        others = places[~np.asarray(pc.is_in(units, pa.array(["", unit])), dtype=bool)]
        point[others] = comma[others] = np.nan
        used |= not (np.isnan(point[places]) & np.isnan(comma[places])).all()
    return Readings(point, comma, unit if used else "")


def matches(texts: pa.Array, pattern: str) -> Mask:
    return np.asarray(pc.match_substring_regex(texts, pattern), dtype=bool)


def _both_ways(texts: pa.Array) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    point, comma = np.full(len(texts), np.nan), np.full(len(texts), np.nan)
    for values, pattern, thousands in ((point, WITH_POINT, ","), (comma, WITH_COMMA, ".")):
        fits = matches(texts, pattern)
        values[fits] = _floats(pc.replace_substring(texts.filter(fits), thousands, ""))
    rest = np.flatnonzero(np.isnan(point) & np.isnan(comma))
    if len(rest):
        # Nobody groups thousands before an exponent, so either mark is decimal.
        rest = rest[matches(texts.take(rest), WITH_EXPONENT)]
        point[rest] = comma[rest] = _floats(texts.take(rest))
    return point, comma


def _floats(texts: pa.Array) -> NDArray[np.float64]:
    values = np.asarray(pc.replace_substring(texts, ",", ".").cast(pa.float64()))
    return np.where(np.isfinite(values), values, np.nan)


def normalised(texts: pa.Array, form: Literal["NFC", "NFKC"]) -> pa.Array:
    """Not pyarrow's own function, which before version 26 leaves accents apart from their letters."""
    plain = pc.string_is_ascii(texts)
    others = [unicodedata.normalize(form, text) for text in texts.filter(pc.invert(plain)).to_pylist()]
    return pc.replace_with_mask(texts, pc.invert(plain), pa.array(others, texts.type))


def _undecorate(texts: pa.Array) -> tuple[pa.Array, pa.Array]:
    """Bare numbers, and the unit of each."""
    texts = normalised(texts, "NFKC")
    for pattern, replacement in (
        ("[−–]", "-"),
        (r"^\((.*)\)$", r"-\1"),
        (r"^(.*\d)-$", r"-\1"),
        ("^'| +$", ""),
    ):
        texts = pc.replace_substring_regex(texts, pattern, replacement)
    parts = pc.extract_regex(pc.replace_substring_regex(texts, "  +", " "), DECORATED)
    sign, before, number, after = (part.fill_null("") for part in parts.flatten())
    bare = pc.binary_join_element_wise(sign, number, "")
    bare = pc.if_else(matches(bare, SPACED_THOUSANDS), pc.replace_substring_regex(bare, "[ ']", ""), bare)
    return bare, pc.binary_join_element_wise(before, after, "")
