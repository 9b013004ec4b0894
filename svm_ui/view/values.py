"""What a view can say: numbers in their several forms, and words from the lesson's text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, SupportsFloat

from msgspec import Meta

from svm_ui.text.numbers import DIGITS

Tone = Literal["good", "bad", "accent", "quiet"]


@dataclass(frozen=True)
class Number:
    """A number in a particular form. A bare one gets four digits, and a short fraction stays exact."""

    value: SupportsFloat
    digits: int = DIGITS
    form: Literal["plain", "signed", "factor", "percent"] = "plain"


def rounded(x: SupportsFloat, digits: int) -> Number:
    return Number(float(x), digits)


def signed(x: SupportsFloat, digits: int = DIGITS) -> Number:
    """As the next term of a sum: + 3 or − 3."""
    return Number(x, digits, "signed")


def factor(x: SupportsFloat, digits: int = DIGITS) -> Number:
    """In parentheses if it is negative."""
    return Number(x, digits, "factor")


def percent(share: SupportsFloat) -> Number:
    """To a tenth of a percent."""
    return Number(share, form="percent")


class Say:
    """Words, with a value for each `<<placeholder>>` in them.

    `words` is a key of the lesson's text, such as "band" or "key.gap". Anything that does not look like a key
    is Markdown itself, which suits a formula: `Say("$M = <<M>>$", M=4)`.
    """

    def __init__(self, words: str, /, **values: object) -> None:
        self.words, self.values = words, values


@dataclass(frozen=True)
class Toned:
    tone: Tone
    text: object


@dataclass(frozen=True)
class ClassOf:
    """A class's coloured shape, and then any text."""

    label: SupportsFloat
    text: object = None


@dataclass(frozen=True)
class Joined:
    parts: Sequence[object]
    between: str = " "


@dataclass(frozen=True)
class Typeset:
    """HTML that the exercises' typesetter wrote. It is never a user's text."""

    html: str


def linear(w: Iterable[SupportsFloat], b: SupportsFloat | None = None, name: str = "x") -> Joined:
    """w₁x₁ + w₂x₂ + b, for use inside a formula. A factor of 1 is not written."""

    def term(k: int, slope: SupportsFloat) -> Say:
        if abs(float(slope)) == 1:
            return Say(f"${'-' if float(slope) < 0 else '+' if k else ''} {name}_{k + 1}$")
        return Say(f"$<<slope>>\\,{name}_{k + 1}$", slope=signed(slope) if k else slope)

    return Joined([*(term(k, slope) for k, slope in enumerate(w)), *([] if b is None else [signed(b)])])


if TYPE_CHECKING:
    # A string is read as by `Say`, a sequence of numbers is a vector, and None is a dash.
    Text = str | float | Fraction | Number | Say | Toned | ClassOf | Joined | Typeset | object
    PlainText = Text
    Numbers = Sequence[float | None] | object
else:
    # As the browser receives them: HTML, text with no markup, and a list.
    Text = Annotated[str, Meta(title="html")]
    PlainText = Annotated[str, Meta(title="plain")]
    Numbers = list[float | None]
