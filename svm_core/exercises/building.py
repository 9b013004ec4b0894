"""Problems on the rules for building kernels. Links name them by seed, so no draw here may ever change."""

from svm_core.exercises.marking import Choice, Part, number
from svm_core.exercises.notation import Say, Sum, dot, say
from svm_core.exercises.problem import Problem
from svm_core.exercises.stream import Stream
from svm_core.numerics.radical import Radical

SUMS = ("K₁ + K₂", "3·K₁", "K₂/2", "2·K₁ + 5·K₂", "K₁ + 1")
PRODUCTS = ("K₁·K₂", "K₁²", "K₁·K₂ + K₂", "(K₁ + 1)³")
# Each is negative for the constant kernels K₁ = 1 and K₂ = 2, which is the solution's counterexample.
NOT_KERNELS = ("K₁ − K₂", "−2·K₁", "K₁ − 3", "−K₁·K₂", "1 − K₂", "K₁² − K₂")

Asked = tuple[tuple[Part, ...], Say]


def _sum(stream: Stream) -> Asked:
    a, (m, n) = stream.pick((2, 3, 4, 9, 16, 25)), stream.some(range(2, 7), 2)
    parts = (
        number("c", Radical.sqrt(a), multiple_no_root=a),
        number(say("ask.coordinates"), m + n, sum_multiplies=m * n),
    )
    return parts, say("problem.rules.sum", a=a, m=m, n=n, c=Radical.sqrt(a), count=m + n)


def _product(stream: Stream) -> Asked:
    a, (m, n) = stream.between(2, 5), stream.some(range(2, 7), 2)
    first, second = stream.nonzero(4), stream.between(2, 5)
    K = first * second + a * first
    parts = (
        number("K(x, z)", K),
        number(say("ask.coordinates"), m * n + m, product_adds=2 * m + n, multiple_repeats=m * n + a * m),
    )
    facts = {"first": first, "second": second, "sum": Sum([(first, second), (a, first)]), "K": K}
    return parts, say("problem.rules.product", a=a, m=m, n=n, count=m * n + m, **facts)


def _difference(stream: Stream) -> Asked:
    while True:
        a, x = stream.between(3, 9), (stream.nonzero(2), stream.nonzero(3))
        square = dot(x, x)
        if K := a * square - square**2:
            break
    verdicts = ("is_not", "is", "undecided")
    verdict = "is_not" if K < 0 else "undecided"
    conclusion = Choice(
        say("ask.conclusion"),
        tuple(say(f"problem.rules.{name}") for name in verdicts),
        frozenset({verdicts.index(verdict)}),
        {"negative_norm": frozenset({2})} if K < 0 else {"one_point_is_no_proof": frozenset({1})},
    )
    why = say(f"problem.rules.why_{verdict}")
    text = say("problem.rules.difference", a=a, x=x, square=square, K=K, why=why)
    return (number("K(x, x)", K), conclusion), text


def rules(stream: Stream, level: int) -> Problem:
    """Which combinations are kernels, and then the φ of a sum, that of a product, or a counterexample."""
    products = stream.some(PRODUCTS[: level + 1], 1)
    kernels = [*stream.some(SUMS, stream.between(1, 2)), *products]
    options = tuple(stream.some([*kernels, *stream.some(NOT_KERNELS, 4 - len(kernels))], 4))
    right = frozenset(map(options.index, kernels))
    mistakes = {
        "product_is_kernel": right - {options.index(products[0])},
        "difference_is_not": frozenset(range(len(options))),
    }
    parts, asked = (_sum, _product, _difference)[level - 1](stream)
    text = say(
        "problem.rules",
        kernels=[say("problem.rules.kernel", K=options[i]) for i in sorted(right)],
        **{name: Say(f"{asked.key}.{name}", asked.facts) for name in ("given", "hint", "outcome")},
    )
    return Problem(text, (Choice(say("ask.kernels"), options, right, mistakes, many=True), *parts))
