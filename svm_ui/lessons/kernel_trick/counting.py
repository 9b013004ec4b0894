"""How many coordinates φ has, against what one value of its kernel costs."""

import math
from collections import Counter
from itertools import chain, combinations_with_replacement, islice

from svm_core.feature_map import dimension, kernel_multiplications
from svm_ui.course import State, step
from svm_ui.scene import Scene
from svm_ui.view import (
    Axis,
    Chart,
    Formula,
    Joined,
    Key,
    Note,
    Say,
    Scatter,
    Series,
    Slide,
    Slider,
    Tile,
    Tiles,
    Trace,
    View,
    choice,
)

PREDICTORS = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000)
DEGREES = tuple(range(1, 11))
BILLION = 1e9
# From here on a number is written as a power of ten, to four digits.
ROUNDED_FROM = 1e6
TERMS_SHOWN = 15
KERNELS = {0: r"$(\mathbf{x}^\top\mathbf{z})^d$", 1: r"$(\mathbf{x}^\top\mathbf{z} + 1)^d$"}


def monomial(predictors: tuple[int, ...]) -> str:
    factors = (f"x_{{{j}}}" + f"^{{{power}}}" * (power > 1) for j, power in Counter(predictors).items())
    return "".join(factors) or "1"


def first_terms(p: int, d: int, r: int) -> Joined:
    degrees = range(0 if r else d, d + 1)
    terms = chain.from_iterable(combinations_with_replacement(range(1, p + 1), k) for k in degrees)
    more = [r"\ldots"] * (dimension(p, d, r) > TERMS_SHOWN)
    *first, last = *map(monomial, islice(terms, TERMS_SHOWN)), *more
    # With its comma inside a formula, no line starts with one.
    return Joined([*(f"${term},$" for term in first), f"${last}$"])


def growth(p: int, d: int, r: int) -> Chart:
    sizes = [float(dimension(other, d, r)) for other in PREDICTORS]
    series: list[Series] = [
        Trace([0.8, 1260], [BILLION, BILLION], "muted", width=1, dash=True),
        Trace(PREDICTORS, sizes, width=2.5),
        Trace(PREDICTORS, [kernel_multiplications(other, d) for other in PREDICTORS], "good", 2.5, dash=True),
        Scatter([p], [float(dimension(p, d, r))]),
        Scatter([p], [kernel_multiplications(p, d)], "good"),
    ]
    top = max(10, math.ceil(math.log10(sizes[-1])) + 1)
    powers = range(0, top + 1, 3)
    up = Axis(
        range=(10 ** (-0.05 * top), 10 ** (1.05 * top)),
        log=True,
        ticks=[10.0**k for k in powers],
        labels=[f"$10^{{{k}}}$" if k else "1" for k in powers],
    )
    return Chart("chart", series, Axis("predictors", (0.8, 1260), log=True, ticks=[1, 10, 100, 1000]), up)


@step(
    Scene(values={"p": 2, "d": 2, "r": 0}),
    goals=["grow"],
    show=[Slide("p", 100), Slide("d", 6)],
    solves=False,
    minutes=2,
)
def size(s: State) -> View:
    p, d = (int(s[name]) if s[name] in stops else 1 for name, stops in (("p", PREDICTORS), ("d", DEGREES)))
    r = int(s["r"] > 0)
    count, cost = dimension(p, d, r), kernel_multiplications(p, d)
    above, equals = "<<p>> + <<d>>" + " - 1" * (not r), "=" if count < ROUNDED_FROM else r"\approx"
    binomial = Say(rf"$\dim\varphi = \dbinom{{{above}}}{{<<d>>}} {equals} <<size>>$", p=p, d=d)
    return View(
        legend=[Key("dimension", colour="accent"), Key("cost", colour="good", dash=True)],
        figure=growth(p, d, r),
        controls=[
            choice("r", "Kernel", KERNELS),
            Slider("p", PREDICTORS, "$p$", "predictors"),
            Slider("d", DEGREES, "$d$", "slider.degree"),
        ],
        key=[Tiles([Tile("dimension", count), Tile("cost", cost)])],
        details=[Formula([binomial]), Note(Joined(["terms", first_terms(p, d, r)]))],
        goals={"grow": count > BILLION},
        facts={"size": count, "cost": cost},
    )
