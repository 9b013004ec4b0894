"""Writes statements and solutions as plain HTML, which the canvas and the printed sheet both show.

In problems.toml each line is a paragraph, and a formula goes between backticks.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from svm_core.exercises.notation import (
    Affine,
    Equation,
    Number,
    Rational,
    Rounded,
    Sample,
    Say,
    Squares,
    Sum,
    Surd,
    Table,
    Unknowns,
    class_of,
    indexed,
    say,
)
from svm_core.numerics.radical import Radical
from svm_ui.text import PLACEHOLDER, labels, numbers
from svm_ui.text.locales import LOCALES

# A letter that stands alone, outside a placeholder. With a numbered subscript it is a coordinate.
_LETTER = re.compile(r"(?<![A-Za-z<])([A-Za-z])(?![A-Za-z>])(?=([₁₂₃]?))")
_VECTORS = "wxz"
# Inside a fact, it starts another paragraph.
PARAGRAPH = "\u2029"
_SCRIPTS = str.maketrans({"ᵀ": "<sup>T</sup>", "ᵢ": "<sub><i>i</i></sub>"})


def formula(source: str) -> str:
    """Vectors in bold and scalars in italics, as on the slides."""

    def style(letter: re.Match[str]) -> str:
        tag = "b" if letter[1] in _VECTORS and not letter[2] else "i"
        return f"<{tag}>{letter[1]}</{tag}>"

    return f'<span class="svm-math">{_LETTER.sub(style, source).translate(_SCRIPTS)}</span>'


@cache
def _lines(lang: str, key: str, on_paper: bool) -> tuple[str, ...]:
    known = labels(lang, "problems")
    source = known[f"paper.{key}" if on_paper and f"paper.{key}" in known else key].strip()
    # A formula moves to the next line as a whole, and takes its punctuation along.
    return tuple(re.sub("`(.+?)`([.,:;]?)", lambda found: formula(found[1] + found[2]), source).split("\n"))


@dataclass(frozen=True)
class Typesetter:
    """`flat` gives text with no markup, for labels on the plot. `on_paper` nothing is dragged or tapped."""

    lang: str
    flat: bool = False
    on_paper: bool = False

    def lines(self, passage: Say, suffix: str = "") -> list[str]:
        """A passage line by line. `suffix` picks one of several texts that share its facts."""
        return [
            paragraph.strip()
            for line in _lines(self.lang, passage.key + suffix, self.on_paper)
            for paragraph in PLACEHOLDER.sub(lambda name: self(passage.facts[name[1]]), line).split(PARAGRAPH)
        ]

    def paragraphs(self, passage: Say, suffix: str = "") -> str:
        return "".join(f"<div>{line}</div>" for line in self.lines(passage, suffix) if line)

    def symbol(self, name: str | Say) -> str:
        return formula(name) if isinstance(name, str) else self(name)

    def __call__(self, value: object) -> str:
        """Any fact of a passage. A string is one of the app's own, never a user's."""
        match value:
            case str():
                return value
            case Say():
                return " ".join(self.lines(value))
            case int() | Fraction() | Radical() | Surd():
                return self._exact(str(value).replace("-", "−"))
            case float():
                return numbers.plain(value, self.lang)
            case tuple():
                return f"({f'{LOCALES[self.lang].separator} '.join(map(self._unbroken, value))})"
            case list():
                return "; ".join(map(self, value))
            case Rounded(exact):
                return self._rounded(exact)
            case Affine(w, b):
                return self._combination([*((c, self._x(j)) for j, c in enumerate(w)), (b, "")])
            case Equation((w1, w2), b) if w2:
                right = self._combination([(-Fraction(w1) / w2, self._x(0)), (-Fraction(b) / w2, "")])
                return f"{self._x(1)} = {right}"
            case Equation((w1, _), b):
                return f"{self._x(0)} = {self(-Fraction(b) / w1)}"
            case Unknowns(coefficients):
                return self._combination((c, name and formula(name)) for name, c in coefficients.items())
            case Sum(terms):
                return _added("·".join([self(first), *map(self._factor, rest)]) for first, *rest in terms)
            case Squares(values):
                return " + ".join(f"{v}²" if v in range(100) else f"({self(v)})²" for v in values)
            case Sample():
                return "<br>".join(self._class(value, label) for label in (1, -1))
            case Table(head, rows):
                top = "".join(f'<th scope="col">{self.symbol(name)}</th>' for name in head)
                cells = ("".join(f"<td>{self(cell)}</td>" for cell in row) for row in rows)
                body = "".join(f"<tr>{row}</tr>" for row in cells)
                return f'<table class="svm-table"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'
        raise TypeError(f"cannot typeset {value!r}")

    def _class(self, sample: Sample, label: int) -> str:
        own = [(i, x) for i, x in enumerate(sample.X) if sample.y[i] == label]
        points = [
            f'<span class="svm-whole">{self(say("point", i=indexed("", i), x=x))}</span>' for i, x in own
        ]
        return self(say("sample", label=class_of(label), points=points))

    def _x(self, j: int) -> str:
        return indexed("x" if self.flat else "<i>x</i>", j)

    def _exact(self, text: str) -> str:
        above, slash, below = text.removeprefix("−").partition("/")
        if self.flat or not slash:
            return text
        parts = f'<span>{above}</span><span class="svm-unseen">/</span><span>{below.strip("()")}</span>'
        # The joiner keeps a minus sign on the same line as its fraction.
        return f'{"−&NoBreak;" if text.startswith("−") else ""}<span class="svm-fraction">{parts}</span>'

    def _unbroken(self, value: object) -> str:
        return self(value) if self.flat else f'<span class="svm-whole">{self(value)}</span>'

    def _rounded(self, value: Number) -> str:
        exact, decimal = self(value), self(float(value))
        if exact == decimal:
            return exact
        same = math.isclose(float(f"{float(value):.{numbers.DIGITS}g}"), float(value), rel_tol=1e-12)
        return f"{exact} {'=' if same else '≈'} {decimal}"

    def _factor(self, value: object) -> str:
        text = self(value)
        return f"({text})" if text.startswith("−") else text

    def _combination(self, terms: Iterable[tuple[Rational, str]]) -> str:
        def term(c: Rational, symbol: str) -> str:
            if symbol and abs(c) == 1:
                return ("−" if c < 0 else "") + symbol
            # On one line, 1/2x₁ could be read as 1/(2x₁).
            return self(c) + ("·" if self.flat and symbol and c.denominator > 1 else "") + symbol

        return _added(term(c, symbol) for c, symbol in terms if c)


def _added(terms: Iterable[str]) -> str:
    first, *rest = [*terms] or ["0"]
    return first + "".join(f" − {term[1:]}" if term.startswith("−") else f" + {term}" for term in rest)
