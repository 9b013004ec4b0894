"""Read a number as a student types it: 2,12 or 3/√2 or 3×10⁻². The text is never run as code.

The grammar, from the loosest binding to the tightest:

    sum      product {(+ | −) product}
    product  signed {(× | ÷) signed | power}        a power with no operator multiplies: 2√2
    signed   [+ | −] power
    power    atom [^ [+ | −] atom] [%]
    atom     number | (sum) | √ atom | exp(sum) | tanh(sum) | e
"""

import math
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Literal, NamedTuple, get_args

MAX_LENGTH = 100
MAX_DEPTH = 10

Reason = Literal["empty", "too_long", "unknown_symbol", "syntax", "ambiguous", "undefined", "too_large"]
REASONS: tuple[Reason, ...] = get_args(Reason)
_MESSAGES: dict[Reason, str] = {
    "empty": "type a number",
    "too_long": f"use at most {MAX_LENGTH} characters and {MAX_DEPTH} levels of brackets",
    "unknown_symbol": "this symbol or word is not part of a number",
    "syntax": "this is incomplete or out of order; write it like 2.12 or 3/√2",
    "ambiguous": "this can be read in two ways; add brackets, a × sign or the ^ of a power",
    "undefined": "this has no real value, like 1/0 or √(−1)",
    "too_large": "this is beyond 10³⁰⁸",
}


class NumberError(ValueError):
    """Text that is not one clear number. `reason` is one of `REASONS`; `text` is the part at fault."""

    def __init__(self, reason: Reason, text: str = "") -> None:
        super().__init__(reason, text)
        self.reason = reason
        self.text = text

    def __str__(self) -> str:
        return f"{self.text!r}: {_MESSAGES[self.reason]}" if self.text else _MESSAGES[self.reason]


def parse_number(text: str) -> float:
    """Return the finite value of a typed number or short expression, or raise `NumberError`.

    | Typed | Read as |
    |---|---|
    | 2,121 or 2.121 | 2.121: a lone comma or point is always the decimal mark |
    | 1.250,5 or 1,250.5 or 1.250.000 | Thousands, in groups of exactly three |
    | √2, sqrt2, sqrt(2), raiz(2), raiz de 2 | A root covers one number or bracket: 2√2/3 is (2√2)/3 |
    | -2^2, 2**3, 2³, 3×10⁻², 3e-2 | −4, 8, 8, 0.03, 0.03 |
    | ¾, 1¾, 75% | 0.75, 1.75, 0.75 |
    | e^-2, exp(-2), tanh(1) | Kernel values |

    Refused as ambiguous: 1/2√2, raiz de 8/9, 2^1/2, 2^3^2, 2^2√2, 1 3/4, 0,(3) and 3.10^2.
    So is what may be a power that lost its ^: 1,8x10-2, 10-2, e-2 and e(-2).
    """
    if len(text) > MAX_LENGTH:
        raise NumberError("too_long")
    if not (plain := _tidy(text)):
        raise NumberError("empty")
    if lookalike := _LOOKALIKES.search(plain):
        raise NumberError("ambiguous", lookalike[0].strip())
    return _Parser(plain).whole() + 0.0  # adding 0.0 turns −0.0 into 0.0


def as_decimal(text: str) -> Decimal | None:
    """The size of a lone number, with the digits that were typed: 0.0180 for (−1,80×10⁻²). None for 2/0.94.

    `text` is one that `parse_number` reads.
    """
    first, *rest = (token for token in _tokens(_tidy(text)) if token.kind not in {"open", "close", "sign"})
    scale = "".join(token.text if token.kind == "number" else f"<{token.kind}>" for token in rest)
    size = abs(parse_number(text))
    if first.kind != "number" or not _POWER_OF_TEN.fullmatch(scale):
        return None
    digits = Decimal(_plain_decimal(first.text).partition("e")[0])
    if not size:
        return Decimal(0)
    shifted = digits.scaleb(round(math.log10(size) - math.log10(digits))) if digits else digits
    # Brackets can make it something else, as in (1,8×10)².
    return shifted if math.isclose(shifted, size) else None


def _tidy(text: str) -> str:
    return plain_symbols(text).lower().strip().lstrip("=≈").strip()


def plain_symbols(text: str) -> str:
    """Replace the look-alikes that a paste or a Mac's accent key brings with their ASCII twins."""
    return text.translate(_PLAIN)


_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−–—‐‑‒"), ord("-")),
    **dict.fromkeys(map(ord, "ˆ˄⌃\u0302"), ord("^")),
    **dict.fromkeys(map(ord, "ℯⅇ𝑒"), ord("e")),
    **dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), ord(" ")),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0f"), None),
}
_LOWERED = str.maketrans("⁺⁻¯⁰¹²³⁴⁵⁶⁷⁸⁹", "+--0123456789", "^")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_FUNCTIONS: dict[str, Callable[[float], float]] = {"exp": math.exp, "tanh": math.tanh}

_LOOKALIKES = re.compile(
    r"""
      \d[.,]\d*\(\d+\)                                # In Brazilian schools 0,(3) can be a repeating decimal,
    | \d\.10 (?=\s* (?:\^|\*\*|[⁺⁻¯]|-?[⁰¹²³⁴-⁹]))    # and the point of 3.10² a multiplication sign.
    # A pasted 1,8×10⁻² arrives as 1,8×10-2, and e⁻² as e-2.
    | [\d.,]* \s* (?:(?<!\*)[*×·⋅∙•∗x]\s* | \d\.) 10 \s* (?:[+-]\s*\d+(?![\d.,]) | \(\s*[+-]?\d+\s*\))
    | ^[+-]?10 \s* -\s*\d+$
    | (?<![\w.,]) (?<![\d.,]\s) e \s* (?:-\s*[\d.,]+ | \([^()]*\))
    | [\d.,]* \s* [*×·⋅∙•∗x] \s* 10e[+-]?\d+          # 1,8×10e-2 is 0.18 to a computer.
    """,
    re.VERBOSE,
)
# What may follow a lone number, once its brackets and signs are set aside.
_POWER_OF_TEN = re.compile(r"(<percent>|<times>10(<superscript>|<(power|raised_minus)>\d+))?<end>")
_TOKEN = re.compile(
    r"""\s*(?:
      (?P<fraction>    (?:[0-9]+\s*)? [¼-¾⅐-⅞] )
    | (?P<number>      [.,]?[0-9]+ (?:[.,][0-9]+)* (?:e[+-]?[0-9]+)? (?:\.(?=$|[√(rs]))? )
    | (?P<superscript> \^? [⁺⁻¯-]? [⁰¹²³⁴-⁹]+ )  # A phone has ² but no ⁻.
    | (?P<raised_minus> \^? ⁻ )                      # Where ^ is an accent key, ^-2 gives ⁻2,
    | (?P<spoken_root> ra[ií]z \s* (?:quadrada\s*)? de | (?:square\s*)? root \s* of )
    | (?P<root>        √ | \\?sqrt | ra[ií]z (?:\s*quadrada|q)? | (?:square\s*)? root )
    | (?P<function>    exp | tanh )
    | (?P<e>           e(?![a-z]) )
    | (?P<power>       \^\^? | \*\* )              # and pressing it twice gives ^^.
    | (?P<times>       [*×·⋅∙•∗] | x(?![a-z]) )
    | (?P<over>        [/÷:⁄∕] )
    | (?P<sign>        [+-] )
    | (?P<percent>     % )
    | (?P<open>        [(\[{] )
    | (?P<close>       [)\]}] )
    | (?P<stray_mark>  [.,] )
    | (?P<unknown>     [^\W\d]+ | \S )
    )""",
    re.VERBOSE,
)
_NUMERALS = {"number", "fraction"}
_FACTOR_STARTS = {"open", "root", "spoken_root", "function", "e"}
_EXPONENT_STARTS = {"power", "superscript", "raised_minus"}


class _Token(NamedTuple):
    kind: str
    text: str


def _tokens(text: str) -> list[_Token]:
    return [*(_Token(str(one.lastgroup), one[0].strip()) for one in _TOKEN.finditer(text)), _Token("end", "")]


class _Parser:
    """Recursive descent, one method for each line of the grammar, computing as it goes."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _tokens(text)
        self.position = 0

    @property
    def ahead(self) -> str:
        return self.tokens[self.position].kind

    def take(self) -> _Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def refuse_if(self, condition: bool, reason: Reason) -> None:
        if condition:
            raise NumberError(reason, self.text)

    def finite(self, value: float) -> float:
        self.refuse_if(not math.isfinite(value), "too_large")
        return value

    def apply(self, function: Callable[..., float], *arguments: float) -> float:
        try:
            return function(*arguments)
        except OverflowError:
            raise NumberError("too_large", self.text) from None
        except ValueError:
            raise NumberError("undefined", self.text) from None

    def whole(self) -> float:
        for token in self.tokens:
            if token.kind == "unknown":
                raise NumberError("unknown_symbol", token.text)
        value = self.sum(depth=0)
        self.refuse_if(self.ahead != "end", "syntax")
        return value

    def sum(self, depth: int) -> float:
        value = self.product(depth)
        while self.ahead == "sign":
            value = self.finite(value + self.sign() * self.product(depth))
        return value

    def product(self, depth: int) -> float:
        value = self.sign() * self.power(depth)
        after_division = False
        while True:
            self.refuse_if(self.ahead in _NUMERALS, "ambiguous")  # 1 3/4, or 1 250
            if self.ahead in {"times", "over"}:
                after_division = self.take().kind == "over"
                factor = self.sign() * self.power(depth)
                self.refuse_if(after_division and factor == 0, "undefined")
                value = self.finite(value / factor if after_division else value * factor)
            elif self.ahead in _FACTOR_STARTS:
                self.refuse_if(after_division, "ambiguous")  # 1/2√2
                if self.ahead == "e":  # 2e^3 is clear; 2e and 2e - 3 look like broken scientific notation
                    self.refuse_if(self.tokens[self.position + 1].kind not in _EXPONENT_STARTS, "syntax")
                value = self.finite(value * self.power(depth))
            else:
                return value

    def sign(self) -> float:
        return -1.0 if self.ahead == "sign" and self.take().text == "-" else 1.0

    def power(self, depth: int) -> float:
        value = self.atom(depth)
        if self.ahead in _EXPONENT_STARTS:
            exponent = self.exponent(depth)
            self.refuse_if(self.ahead in _EXPONENT_STARTS, "ambiguous")  # 2^3^2
            self.refuse_if(value == exponent == 0, "undefined")
            value = self.apply(math.pow, value, exponent)
        if self.ahead == "percent":
            self.take()
            value /= 100
        return value

    def exponent(self, depth: int) -> float:
        token = self.take()
        if token.kind == "superscript":
            return float(token.text.translate(_LOWERED))
        sign = -1.0 if token.kind == "raised_minus" else self.sign()
        bare = self.ahead != "open"
        exponent = self.atom(depth)
        self.refuse_if(bare and self.ahead in _FACTOR_STARTS, "ambiguous")  # 2^2√2
        self.refuse_if(bare and exponent == 1 and self.ahead == "over", "ambiguous")  # 2^1/2
        return sign * exponent

    def atom(self, depth: int) -> float:
        self.refuse_if(depth > MAX_DEPTH, "too_long")
        kind, text = self.take()
        if kind == "number":
            return self.finite(float(_plain_decimal(text)))
        if kind == "fraction":
            return float(text[:-1] or 0) + unicodedata.numeric(text[-1])
        if kind == "e":
            return math.e
        if kind == "open":
            value = self.sum(depth + 1)
            self.refuse_if(self.take().text != _CLOSING[text], "syntax")
            return value
        if kind == "function" and self.ahead == "open":
            return self.apply(_FUNCTIONS[text], self.atom(depth))
        self.refuse_if(kind not in {"root", "spoken_root"}, "syntax")
        sign = self.sign()
        spoken = kind == "spoken_root" and self.ahead != "open"
        radicand = sign * self.atom(depth + 1)
        self.refuse_if(spoken and self.ahead == "over", "ambiguous")  # raiz de 8/9
        return self.apply(math.sqrt, radicand)


def _plain_decimal(literal: str) -> str:
    """Digits with either decimal mark, and perhaps thousands marks and an exponent, as Python writes them."""
    digits, _, exponent = literal.removesuffix(".").partition("e")
    if digits.count(".") + digits.count(",") > 1:
        grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?", digits)
        if not grouped:
            raise NumberError("syntax", literal)
        digits = digits.replace(grouped[1], "")
    return f"{digits.replace(',', '.')}e{exponent or 0}"
