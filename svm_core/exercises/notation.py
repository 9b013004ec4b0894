"""What a statement or a solution says, as data. The interface writes it out in the student's language."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from svm_core.numerics.radical import Radical


@dataclass(frozen=True)
class Surd:
    """The number whole·√radicand, which unlike a `Radical` may be negative."""

    whole: int
    radicand: int

    def __float__(self) -> float:
        return self.whole * math.sqrt(self.radicand)

    def __str__(self) -> str:
        return "-" * (self.whole < 0) + str(Radical.sqrt(self.whole**2 * self.radicand))


# A float is written as a decimal, and the others exactly.
Number = int | Fraction | Radical | Surd | float
Rational = int | Fraction
Vector = tuple[Rational, ...]


@dataclass(frozen=True)
class Say:
    """A passage of text by its key, with the values that go in it."""

    key: str
    facts: Mapping[str, object]


def say(key: str, /, **facts: object) -> Say:
    return Say(key, facts)


def class_of(f: Rational | float) -> Say:
    """The sign of f, in words."""
    return say("class.plus" if f > 0 else "class.minus" if f < 0 else "class.boundary")


@dataclass(frozen=True)
class Affine:
    """The expression w₁x₁ + w₂x₂ + … + b."""

    w: Vector
    b: Rational


@dataclass(frozen=True)
class Equation:
    """The line wᵀx + b = 0 in the plane, solved for x₂, or for x₁ if it is vertical."""

    w: Vector
    b: Rational


@dataclass(frozen=True)
class Unknowns:
    """A sum of multiples of unknowns, such as α₁ − 2α₃, by their symbols. A constant's symbol is ""."""

    coefficients: Mapping[str, Rational]


@dataclass(frozen=True)
class Sum:
    """A sum of products with its arithmetic left to see: 2·3 + 1·(−1) − 4."""

    terms: Sequence[Sequence[Number]]


@dataclass(frozen=True)
class Squares:
    """A sum of squares, term by term: 2² + (−1)²."""

    values: Vector


@dataclass(frozen=True)
class Sample:
    """Numbered points, listed class by class."""

    X: Sequence[Vector]
    y: Sequence[int]


@dataclass(frozen=True)
class Rounded:
    """A value, followed by its decimal where that says more: 3/√2 ≈ 2.121."""

    value: Number


@dataclass(frozen=True)
class Table:
    """Rows under headings, which are formulas such as "yᵢ"."""

    head: Sequence[str | Say]
    rows: Sequence[Sequence[object]]


def dot(u: Vector, v: Vector) -> Fraction:
    return Fraction(sum(a * b for a, b in zip(u, v, strict=True)))


def scaled(k: Rational, v: Vector) -> Vector:
    return tuple(k * value for value in v)


def written_out(w: Vector, x: Vector, b: Rational = 0) -> Sum:
    """wᵀx + b, term by term."""
    return Sum([*zip(w, x, strict=True), *([(b,)] if b else [])])


def indexed(symbol: str, i: int) -> str:
    """The symbol of row i, counted from 0: indexed("α", 0) is α₁."""
    return symbol + str(i + 1).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
