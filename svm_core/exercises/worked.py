"""The lecture's way to solve a small hard-margin problem by hand, for any separable points in the plane."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from svm_core.exact import exact_solution
from svm_core.exercises.marking import Choice, Hyperplane, Numbers, Part, number
from svm_core.exercises.notation import (
    Affine,
    Equation,
    Rational,
    Rounded,
    Say,
    Squares,
    Sum,
    Table,
    Unknowns,
    Vector,
    class_of,
    dot,
    indexed,
    say,
    scaled,
    written_out,
)
from svm_core.model import SVM
from svm_core.numerics.lazy import lazy
from svm_core.numerics.radical import Radical
from svm_core.numerics.rational import as_written

# Past these, nobody would follow the steps on paper.
MAX_WORKED_POINTS = 12
LARGEST_TERM = 99_999


@dataclass(frozen=True)
class Worked:
    """Points with their optimal w, b and α, and a new point to classify."""

    X: tuple[Vector, ...]
    y: tuple[int, ...]
    w: Vector
    b: Rational
    alpha: Vector
    alpha_unique: bool
    new: Vector

    def f(self, x: Vector) -> Fraction:
        return dot(self.w, x) + self.b

    @lazy
    def yf(self) -> Vector:
        return tuple(label * self.f(x) for x, label in zip(self.X, self.y, strict=True))

    @lazy
    def k(self) -> Fraction:
        """The scale in w = k·u, where u is the shortest vector of whole numbers in the direction of w."""
        below = math.lcm(*(value.denominator for value in self.w))
        return Fraction(math.gcd(*(int(value * below) for value in self.w)), below)

    @property
    def margin(self) -> Radical:
        return Radical.sqrt(4 / dot(self.w, self.w))

    def touching(self, label: int) -> list[Vector]:
        """The places of one class that lie on its margin line."""
        rows = zip(self.X, self.y, self.yf, strict=True)
        return list(dict.fromkeys(x for x, own, yf in rows if own == label and yf == 1))

    def line(self, level: int) -> Equation:
        return Equation(self.w, self.b - level)

    def nearest(self, label: int) -> Vector:
        """The place in one class's convex hull that is nearest the other's: its points averaged by α."""
        weights = tuple(a * (own == label) for a, own in zip(self.alpha, self.y, strict=True))
        return tuple(dot(weights, column) / sum(weights) for column in zip(*self.X, strict=True))


def work_out(svm: SVM, new: tuple[float, float]) -> Worked | None:
    """A solved linear hard margin in fractions, or None when they are too long to work with by hand."""
    exact = exact_solution(svm)
    if exact is None or exact.w is None:
        return None
    X = tuple(tuple(map(as_written, x)) for x in svm.X.tolist())
    y = tuple(int(label) for label in svm.y)
    worked = Worked(X, y, exact.w, exact.b, exact.alpha, svm.alpha_unique, tuple(map(as_written, new)))
    shown = (*exact.w, exact.b, *exact.alpha, exact.objective, *worked.yf, worked.f(worked.new))
    tidy = all(max(abs(value.numerator), value.denominator) <= LARGEST_TERM for value in shown)
    return worked if tidy else None


def side(x: Vector, f: Rational | float, **mistakes: Rational | float) -> Choice:
    """The class of x, where f(x) = f. Each mistake is the value that a student would get for f."""
    signs = (1, -1, 0)

    def place(value: Rational | float) -> frozenset[int]:
        return frozenset({signs.index((value > 0) - (value < 0))})

    named = {name: place(value) for name, value in mistakes.items()}
    return Choice(say("ask.class", x=x), tuple(map(class_of, signs)), place(f), named)


def _slanted_gaps(worked: Worked) -> dict[str, Radical]:
    """Ways across the street that are longer than its width: between two points, or along an axis."""

    def squares(plus: Iterable[Vector], minus: Iterable[Vector]) -> list[Rational]:
        return sorted({(p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 for p, q in product(plus, minus)})

    classes = ([x for x, own in zip(worked.X, worked.y, strict=True) if own == label] for label in (1, -1))
    nearest, *_ = squares(*classes)
    found = {"nearest_points": nearest}
    for name, entry in zip(("vertical_gap", "horizontal_gap"), worked.w[::-1], strict=True):
        if entry:
            found[name] = 4 / Fraction(entry) ** 2
    if further := [one for one in squares(worked.touching(1), worked.touching(-1)) if one > nearest]:
        found["edge_points"] = further[0]
    return {name: Radical.sqrt(one) for name, one in found.items() if one > worked.margin.square}


def margin_part(worked: Worked, unscaled: Vector) -> Numbers:
    """M, where `unscaled` is the multiple of w that a student would start from."""
    square = dot(worked.w, worked.w)
    return number(
        "M",
        worked.margin,
        half_margin=Radical.sqrt(1 / square),
        norm_for_margin=Radical.sqrt(square),
        unscaled_margin=Radical.sqrt(4 / dot(unscaled, unscaled)),
        **_slanted_gaps(worked),
        no_root=2 / square,
    )


def question(worked: Worked) -> tuple[Part, ...]:
    """The lecture's exercise: w and b, the margin, and the class of the new point."""
    margin, f = margin_part(worked, scaled(1 / worked.k, worked.w)), worked.f(worked.new)
    return Hyperplane.of(worked.w, worked.b), margin, side(worked.new, f, other_side=-f)


def steps(worked: Worked) -> dict[str, Say]:
    """The solution in the lecture's order. A step's key has a `title` and a `body`."""
    w, b, k, square = worked.w, worked.b, worked.k, dot(worked.w, worked.w)
    u, offset = scaled(1 / k, w), b / k
    anchor, f = worked.touching(1)[0], worked.f(worked.new)
    rows = zip(worked.X, worked.y, worked.yf, strict=True)
    checks = [(x, class_of(label), worked.f(x), yf) for x, label, yf in rows]
    facts = {
        "lines": {"why": _why_these_lines(worked), "plus": worked.line(1), "minus": worked.line(-1)},
        "halfway": {
            "line": worked.line(0),
            "zero": Affine(u, offset),
            "u": u,
            "offset": Unknowns({"k": offset}),
        },
        "scale": {
            "x": anchor,
            "sum": written_out(u, anchor, offset),
            "total": Unknowns({"k": 1 / k}),
            "k": k,
            "w": w,
            "b": b,
        },
        "check": {
            "table": Table(("xᵢ", "yᵢ", "f(xᵢ)", "yᵢf(xᵢ)"), checks),
            "on": worked.yf.count(1),
            "n": len(worked.X),
        },
        "margin": {
            "sum": Squares(w),
            "square": square,
            "norm": Radical.sqrt(square),
            "M": Rounded(worked.margin),
        },
        "new": {
            "x": worked.new,
            "sum": written_out(w, worked.new, b),
            "f": f,
            "side": say("worked.side", label=class_of(f)) if f else say("worked.no_side"),
            "label": class_of(f),
            "remark": say("worked.in_band" if 0 < abs(f) < 1 else "nothing"),
        },
        "dual": dual_facts(worked),
    }
    return {name: Say(f"step.{name}", values) for name, values in facts.items()}


def dual_facts(worked: Worked) -> dict[str, object]:
    """The equations that α must meet, and one solution."""
    on = [i for i, yf in enumerate(worked.yf) if yf == 1]
    square = dot(worked.w, worked.w)

    def equation(coefficients: list[Rational], right: Rational) -> Say:
        left = Unknowns({indexed("α", i): c for i, c in zip(on, coefficients, strict=True)})
        return say("worked.equation", left=left, right=right)

    idle = [worked.X[i] for i in on if not worked.alpha[i]]
    return {
        "balance": equation([worked.y[i] for i in on], 0),
        "first": equation([worked.y[i] * worked.X[i][0] for i in on], worked.w[0]),
        "second": equation([worked.y[i] * worked.X[i][1] for i in on], worked.w[1]),
        "solution": say("worked.only" if worked.alpha_unique else "worked.one_of_many"),
        "alpha": worked.alpha,
        "idle": say("worked.idle", x=idle[0]) if idle else say("nothing"),
        "sum": Sum([(sum(worked.alpha),), (-square / 2,)]),
        "objective": square / 2,
    }


def _why_these_lines(worked: Worked) -> Say:
    plus, minus = worked.touching(1), worked.touching(-1)
    if len(plus) == len(minus) == 1:
        return say("worked.pair", p=plus[0], q=minus[0])
    if set(worked.yf) == {1} and min(len(plus), len(minus)) > 1:
        return say("worked.parallel")
    edge, facing = (plus, minus) if len(plus) > 1 else (minus, plus)
    return say("worked.edge", p=min(edge), q=max(edge), r=facing[0])
