"""The line that each stage of the worked example leaves for the student."""

from dataclasses import dataclass
from fractions import Fraction

from svm_core.exercises.marking import Hyperplane, Numbers, Part, number
from svm_core.exercises.notation import (
    Rational,
    Say,
    Sum,
    Unknowns,
    Vector,
    indexed,
    say,
    scaled,
    written_out,
)
from svm_core.exercises.worked import Worked, margin_part, side, steps


@dataclass(frozen=True)
class Blank:
    """`text` has what is `given`, and a `setup` of the calculation. Neither tells the answer."""

    text: Say
    parts: tuple[Part, ...]


def checked_point(worked: Worked) -> int:
    """One of class −1, where f and y·f differ."""
    return max(i for i, label in enumerate(worked.y) if label < 0)


def _edges(worked: Worked) -> dict[str, Blank]:
    """Each line is x₂ = m·x₁ + c, or x₁ = c if it is vertical, and only c is asked for."""
    (w1, w2), x = worked.w, worked.touching(-1)[0]
    slope = -Fraction(w1) / w2 if w2 else 0
    plus, middle, minus = ((level - Fraction(worked.b)) / (w2 or w1) for level in (1, 0, -1))
    left, right = Unknowns({"x₂" if w2 else "x₁": 1}), Unknowns({"x₁": slope, "c": 1})
    facts = {
        "plus": worked.line(1),
        "minus": worked.line(-1),
        "line": say("worked.equation", left=left, right=right),
    }
    substituted = {"x": x, "left": x[1] if w2 else x[0], "right": Unknowns({"": slope * x[0], "c": 1})}
    return {
        "lines": Blank(
            say("step.lines", **facts, **substituted),
            (number("c", minus, other_edge=plus, constant_sign=-minus),),
        ),
        "halfway": Blank(
            say("step.halfway", **facts, sum=Sum([(plus,), (minus,)])),
            (number("c", middle, constant_sign=-middle, half_gap=abs(plus - minus) / 2, no_mean=2 * middle),),
        ),
    }


def _value_of_f(worked: Worked, x: Vector) -> Numbers:
    f, b = worked.f(x), worked.b
    return number(say("own.f", x=x), f, no_b=f - b, b_subtracted=f - 2 * b)


def _weights(worked: Worked, equations: Say) -> Blank:
    """The largest α of each class. With the others given there is one answer, even if α is not unique."""
    alpha = worked.alpha
    i, j = (
        max((k for k, y in enumerate(worked.y) if y == label), key=alpha.__getitem__) for label in (1, -1)
    )
    names = indexed("α", i), indexed("α", j)
    known: list[Rational | str] = [*alpha]
    known[i], known[j] = names
    part = Numbers(names, (alpha[i], alpha[j]), {"alpha_negative": (alpha[i], -alpha[j])})
    return Blank(say("step.dual", **equations.facts, w=worked.w, known=tuple(known)), (part,))


def blanks(worked: Worked) -> dict[str, Blank]:
    """Under the names of `steps`."""
    solution, w, b, k = steps(worked), worked.w, worked.b, worked.k
    x, new = worked.X[checked_point(worked)], worked.new
    return _edges(worked) | {
        "scale": Blank(
            Say("step.scale", {**solution["halfway"].facts, **solution["scale"].facts}),
            (number("k", k, k_inverse=1 / k), Hyperplane.of(w, b)),
        ),
        "check": Blank(
            say("step.check", w=w, b=b, x=x, sum=written_out(w, x, b)),
            (_value_of_f(worked, x), number("y·f", -worked.f(x), f_for_yf=worked.f(x))),
        ),
        "margin": Blank(
            say("step.margin", w=w, **solution["margin"].facts), (margin_part(worked, scaled(1 / k, w)),)
        ),
        "new": Blank(
            say("step.new", w=w, b=b, **solution["new"].facts),
            (_value_of_f(worked, new), side(new, worked.f(new), other_side=-worked.f(new))),
        ),
        "dual": _weights(worked, solution["dual"]),
    }
