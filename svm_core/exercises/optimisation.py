"""Problems on a Lagrangian and on a subgradient step. Links name them by seed, so no draw may ever change."""

from collections.abc import Sequence
from fractions import Fraction

from svm_core.exercises.marking import Choice, Numbers, Part, number
from svm_core.exercises.notation import (
    Rational,
    Rounded,
    Sample,
    Sum,
    Table,
    Unknowns,
    Vector,
    dot,
    indexed,
    say,
    scaled,
)
from svm_core.exercises.problem import Figure, Problem
from svm_core.exercises.stream import Stream

HALF = Fraction(1, 2)


def lagrangian(stream: Stream, level: int) -> Problem:
    """min ½‖w‖² subject to uᵀw ≥ c, by its dual. At the last level it is the SVM of two points on a line."""
    u: Vector
    if level == 3:
        while True:
            plus, minus = stream.some(range(-4, 6), 2)
            if plus + minus and 2 <= abs(plus - minus) <= 5:
                break
        # Once ∂L/∂b = 0 has made the two multipliers equal, the two constraints act as their sum.
        u, c = (plus - minus,), 2
    elif level == 2:
        u, c = (
            stream.turned(stream.pick(((1, 2), (1, 3), (2, 2), (3, 4)))),
            stream.pick((-4, -2, 2, 4, 5, 10)),
        )
    else:
        u, c = (stream.between(2, 5),), stream.between(2, 8)
    square = dot(u, u)
    top = c / square
    alpha = max(top, Fraction(0))
    w = scaled(alpha, u)
    ks, ws = ((indexed(name, 0), indexed(name, 1)) if level == 2 else (name,) for name in "kw")
    facts: dict[str, object] = {"c": c, "k": u if level == 2 else u[0], "w": w if level == 2 else w[0]}
    solution = Numbers(ws, w, {"constraint_is_slack": scaled(top, u)} if top < 0 else {})
    if level == 3:
        b = 1 - w[0] * plus
        solution = Numbers(("w", "b"), (*w, b), {"b_sign": (*w, -b)})
        facts |= {"plus": plus, "minus": minus, "b": b}
    else:
        facts["left"] = Unknowns(dict(zip(ws, u, strict=True)))
        facts["constraint"] = Unknowns(dict(zip((*ws, ""), (*u, -c), strict=True)))
    parts = (
        Numbers(ks, u, {"lagrangian_sign": scaled(-1, u)}),
        Numbers(
            ("p", "q"), (c, square / 2), {"dual_no_objective": (c, square), "dual_q_sign": (c, -square / 2)}
        ),
        number("α", alpha, **({"multiplier_negative": top} if top < 0 else {"vertex_no_two": 2 * top})),
        solution,
    )
    key = f"problem.lagrangian.{('one', 'two', 'svm')[level - 1]}"
    text = say(
        "problem.lagrangian",
        **{name: say(f"{key}.{name}", **facts) for name in ("given", "L", "derived", "answer")},
        k=say(f"problem.lagrangian.{'vector' if level == 2 else 'scalar'}"),
        D=Unknowns({"α": c, "α²": -square / 2}),
        top=top,
        sign=say(f"problem.lagrangian.{'slack' if top < 0 else 'active'}"),
    )
    return Problem(text, parts)


def _subgradient(
    w: Vector, C: Rational, X: Sequence[Vector], y: Sequence[int], rows: frozenset[int]
) -> Vector:
    """In w₁, w₂ and b, where `rows` are the points whose hinge loss is not flat."""
    return tuple(own - C * sum(y[i] * (*X[i], 1)[j] for i in rows) for j, own in enumerate((*w, 0)))


def subgradient(stream: Stream, level: int) -> Problem:
    """One step on ½‖w‖² + CΣ hinge: for one error, then also a point in the street, then with the new P."""
    y, C = (1, stream.pick((1, -1)), -1), 1 if level == 1 else stream.between(2, 3)
    eta = Fraction(1, stream.pick((2, 4)) if level == 1 else 10)
    while True:
        w, b = scaled(HALF, stream.turned(stream.pick(((2, 0), (2, 2), (1, 2))))), HALF * stream.nonzero(2)
        X: list[Vector] = [(stream.between(-3, 3), stream.between(-3, 3)) for _ in y]
        yf = [label * (dot(w, x) + b) for x, label in zip(X, y, strict=True)]
        errors, active = (frozenset(i for i, m in enumerate(yf) if m < limit) for limit in (0, 1))
        # None is at the hinge's corner, where the subgradient is not unique, or on the boundary.
        clear = len(set(X)) == len(X) and not {0, 1} & set(yf) and all(map(any, X))
        if clear and (len(errors), len(active)) == (1, min(level, 2)):
            break
    g = _subgradient(w, C, X, y, active)

    def stepped(size: Rational) -> Vector:
        return tuple(old - size * slope for old, slope in zip((*w, b), g, strict=True))

    after = stepped(eta)
    slips = {
        "gradient_no_w": _subgradient((0, 0), C, X, y, active),
        "gradient_sign": _subgradient(w, -C, X, y, active),
        "gradient_no_C": _subgradient(w, 1, X, y, active),
        "gradient_errors_only": _subgradient(w, C, X, y, errors),
    }
    parts: list[Part] = [
        Choice(say("ask.violators"), tuple(X), active, {"only_errors_pull": errors}, many=True),
        Numbers(("g₁", "g₂", say("ask.g_b")), g, slips),
        Numbers(("w₁", "w₂", "b"), after, {"step_uphill": stepped(-eta), "step_no_eta": stepped(1)}),
    ]
    hinge = sum(max(Fraction(0), 1 - label * dot(after, (*x, 1))) for x, label in zip(X, y, strict=True))
    square = dot(after[:2], after[:2])
    P = square / 2 + C * hinge
    if level == 3:
        parts.append(number("P", P, no_half=P + square / 2, no_C=square / 2 + hinge))
    objective = say("problem.subgradient.objective", sum=Sum([(HALF, square), (C, hinge)]), P=Rounded(P))
    text = say(
        "problem.subgradient",
        sample=Sample(X, y),
        w=w,
        b=b,
        C=C,
        eta=eta,
        also=say("problem.subgradient.also" if level == 3 else "nothing"),
        table=Table(
            ("xᵢ", "yᵢf(xᵢ)", "yᵢxᵢ"),
            [(x, m, scaled(label, x)) for x, m, label in zip(X, yf, y, strict=True)],
        ),
        active=[X[i] for i in sorted(active)],
        g=g[:2],
        g_b=g[2],
        new_w=after[:2],
        new_b=after[2],
        objective=objective if level == 3 else say("nothing"),
    )
    return Problem(text, tuple(parts), Figure(X, y, line=(w, b), given=True))
