"""An outcome as the browser receives it."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import SupportsFloat

import msgspec

from svm_core import SVM, PrecisionError
from svm_core.exact import ExactSolution, exact_solution
from svm_core.experiments.plateau import plateau
from svm_core.numerics.radical import Radical
from svm_ui.canvas.outcome import Outcome
from svm_ui.scene import Scene
from svm_ui.scene.lattice import lattice
from svm_ui.server.endpoints import Message
from svm_ui.server.shared import shared
from svm_ui.text.numbers import is_short

# Larger scenes almost never have fractions short enough to read, so they are not worth the time.
MAX_EXACT_POINTS = 16
FIELD_CELLS = 64
# As `lattice` in contours.js, which goes a little past the plot so that no curve ends inside it.
FIELD_REACH = 1.03

Vec = tuple[float, float]


class Exact(Message, frozen=True):
    """Fractions and radicals as text, each None where it is too long to read."""

    margin: str | None
    w_norm: str | None
    b: str | None
    w: list[str | None] | None
    alpha: list[str | None]
    yf: list[str | None]
    slack: list[str | None]


class Plateau(Message, frozen=True):
    """The least C from which nothing changes, where the scene's C has reached it."""

    value: float
    exact: str | None


class Fitted(Message, frozen=True):
    """Enough of an SVM to draw it. `w_norm` is None when the Gram matrix is indefinite."""

    alpha: list[float]
    b: float
    w: Vec | None
    w_norm: float | None
    yf: list[float]
    errors: int


class Solved(Fitted, frozen=True, tag_field="status", tag="solved"):
    b_range: Vec
    roles: tuple[str, ...]
    residual: float
    gap: float | None
    route: str
    alpha_unique: bool | None
    least_eigenvalue: float | None
    plateau: Plateau | None
    exact: Exact | None
    # f over the view, row by row from the bottom, for a kernel that the browser cannot compute.
    field: list[float] | None = None


class _Unsolved(Message, frozen=True, tag_field="status"): ...


class NotSeparable(_Unsolved, frozen=True, tag="not_separable"):
    weights: list[float]
    point: Vec | None


class Empty(_Unsolved, frozen=True, tag="empty"): ...


class OneClass(_Unsolved, frozen=True, tag="one_class"): ...


class ManyClasses(_Unsolved, frozen=True, tag="many_classes"): ...


class Unbounded(_Unsolved, frozen=True, tag="unbounded"): ...


class OutOfPrecision(_Unsolved, frozen=True, tag="precision"): ...


Answer = Solved | NotSeparable | Empty | OneClass | ManyClasses | Unbounded | OutOfPrecision
_BARE: dict[str, Answer] = {
    "empty": Empty(),
    "one_class": OneClass(),
    "many_classes": ManyClasses(),
    "unbounded": Unbounded(),
    "precision": OutOfPrecision(),
}


def as_vec(pair: Iterable[SupportsFloat]) -> Vec:
    x1, x2 = map(float, pair)
    return x1, x2


def _short(value: Fraction | Radical | None) -> str | None:
    if value is None:
        return None
    text = str(value) if isinstance(value, Fraction) else value.text()
    return text.replace("-", "−") if is_short(value) else None


@shared(256)
def fractions(svm: SVM) -> ExactSolution | None:
    """The exact solution, where it is short enough to read."""
    exact = exact_solution(svm) if len(svm.y) <= MAX_EXACT_POINTS else None
    # A table that is half fractions and half decimals is harder to read than either.
    return exact if exact and all(map(_short, (*exact.alpha, exact.b))) else None


def _exact(svm: SVM) -> Exact | None:
    if (exact := fractions(svm)) is None:
        return None
    return Exact(
        margin=_short(exact.margin),
        w_norm=_short(exact.w_norm),
        b=_short(exact.b),
        w=None if exact.w is None else [*map(_short, exact.w)],
        alpha=[*map(_short, exact.alpha)],
        yf=[*map(_short, exact.functional_margin)],
        slack=[*map(_short, exact.slack)],
    )


def _plateau(svm: SVM) -> Plateau | None:
    least = plateau(svm)
    if least is None:
        return None
    simple = Fraction(least).limit_denominator(99)
    return Plateau(least, str(simple) if math.isclose(simple, least, rel_tol=1e-12) else None)


def fitted(svm: SVM) -> Fitted:
    w = None if svm.w is None else as_vec(svm.w)
    return Fitted(svm.alpha.tolist(), svm.b, w, svm.w_norm, svm.functional_margin.tolist(), svm.n_errors)


# A lesson's own slider changes the scene and leaves its outcome the same.
@shared(256)
def describe(outcome: Outcome, remarks: bool = True) -> Answer:
    """Without `remarks` it leaves out `alpha_unique` and `plateau`, which can take linear programs."""
    svm, witness = outcome.svm, outcome.witness
    if witness is not None:
        return NotSeparable(
            witness.weights.tolist(), None if witness.point is None else as_vec(witness.point)
        )
    if svm is None:
        return _BARE[outcome.status]
    return Solved(
        **msgspec.structs.asdict(fitted(svm)),
        b_range=svm.b_range,
        roles=svm.roles,
        residual=svm.kkt_residual,
        gap=None if svm.indefinite else svm.duality_gap,
        route=svm.route,
        alpha_unique=svm.alpha_unique if remarks else None,
        least_eigenvalue=svm.least_eigenvalue if svm.indefinite else None,
        plateau=_plateau(svm) if remarks else None,
        exact=_exact(svm),
    )


def with_field(answer: Answer, outcome: Outcome, scene: Scene) -> Answer:
    if not isinstance(answer, Solved) or outcome.svm is None:
        return answer
    try:
        x1, x2, half = scene.view
        *_, f = lattice(outcome.svm, (x1, x2, FIELD_REACH * half), FIELD_CELLS)
    except PrecisionError:
        return OutOfPrecision()
    return msgspec.structs.replace(answer, field=[float(f"{value:.4g}") for value in f.ravel()])
