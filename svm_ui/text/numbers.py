"""Numbers as students read them: four significant digits, and their language's decimal mark."""

import math
from fractions import Fraction

from svm_ui.text.locales import LOCALES

DIGITS = 4
# In characters. 5/36 and 2√2/3 say more than their decimals, and 32/61 or 528/1225 less.
MAX_FRACTION, MAX_ROOT = 4, 6
# Outside these powers of ten a row of zeros is harder to read than an exponent.
PLAIN_EXPONENTS = range(-4, 6)

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
UNRAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def is_short(exact: object) -> bool:
    """Whether a fraction or a root is worth showing as such."""
    text = str(exact).lstrip("-")
    return len(text) <= (MAX_FRACTION if isinstance(exact, Fraction) and "/" in text else MAX_ROOT)


def _split(x: float, digits: int) -> tuple[str, int | None]:
    """The rounded digits of a finite x, and the power of ten to write after them, if any."""
    if x == 0:
        return "0", None
    mantissa, power = f"{x:.{digits - 1}e}".split("e")
    exponent = int(power)
    if exponent not in PLAIN_EXPONENTS:
        return _trim(mantissa), exponent
    return _trim(f"{x:.{max(0, digits - 1 - exponent)}f}"), None


def _trim(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".") if "." in decimal else decimal


def plain(x: float | Fraction, lang: str, digits: int = DIGITS) -> str:
    """x as Unicode text. A Fraction stays exact."""
    if isinstance(x, Fraction):
        return str(x).replace("-", "−")
    if not math.isfinite(x):
        return "—" if math.isnan(x) else "∞" if x > 0 else "−∞"
    body, exponent = _split(x, digits)
    body = body.replace("-", "−").replace(".", LOCALES[lang].decimal)
    return body if exponent is None else f"{body}×10{str(exponent).translate(_SUPERSCRIPTS)}"
