"""Which true values a typed number may stand for. docs/exercises.md states these rules for teachers."""

import re
from dataclasses import dataclass

from svm_core.answers import as_decimal, parse_number, plain_symbols

# An exact answer such as 3/√2 differs from the truth only by float64's rounding.
EXACT = 1e-9
# Rounding along the way moves a result about this much: 2/0.94 is 0.3% above 3/√2.
CARRIED = 0.005
LEAST_DIGITS = 2
# From the second decimal place on, cutting the digits off is as good as rounding them.
CUT_FROM = -2

_HAS_DECIMALS = re.compile(r"[.,]\d")
_WHOLE_NUMBER = re.compile(r"[=≈+\-([{\s]*\d+[.)\]}\s]*")


@dataclass(frozen=True)
class Reading:
    """A typed value, and the interval of true values for which it is a right answer."""

    value: float
    low: float
    high: float
    # Half a unit in the last typed place, for an answer with too few digits to be accepted as rounded.
    rough: float = 0.0

    def means(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def roughly_means(self, truth: float) -> bool:
        return self.means(truth) or abs(self.value - truth) < self.rough


def read(text: str) -> Reading:
    """Read a typed number, or raise `NumberError`. 183e-4, 1,83% and (0,0183) are rounded as 0.0183 is."""
    value = parse_number(text)
    size, plain, decimal = abs(value), plain_symbols(text), as_decimal(text)
    below = above = size * CARRIED if _HAS_DECIMALS.search(plain) else 0.0
    rough = 0.0
    if value and _WHOLE_NUMBER.fullmatch(plain):
        rough = 0.5
    elif decimal:
        digits, place = len(decimal.as_tuple().digits), int(decimal.as_tuple().exponent)
        unit = 10.0**place
        if place < 0:
            below = above = size * CARRIED
        if digits < LEAST_DIGITS:
            rough = unit / 2
        else:
            cut = unit * 0.999 if place <= CUT_FROM or re.search(r"[.,]\d\d", plain) else 0.0
            below, above = max(below, unit / 2), max(above, unit / 2, cut)
    if value < 0:
        below, above = above, below
    noise = EXACT * max(size, 1e-3)
    return Reading(value, value - below - noise, value + above + noise, rough)
