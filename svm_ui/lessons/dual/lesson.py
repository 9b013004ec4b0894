"""The dual: multipliers, w as a sum of arrows, complementarity, primal equal to dual, ties, sparsity."""

import inspect
from fractions import Fraction

from svm_core import SVM, PrecisionError
from svm_core.experiments.optimal_set import Number, TooManyCornersError, corners, segment_to
from svm_core.primal import minimise_primal, solve_primal
from svm_core.textbook import solve_dual
from svm_ui.canvas.answer import MAX_EXACT_LENGTH, Vec, as_vec
from svm_ui.canvas.board import Board, scene_question
from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Point, Scene, preset_scene
from svm_ui.server.questions import Message
from svm_ui.server.shared import shared
from svm_ui.text import Text

# The view holds the origin, where the arrows start.
START = preset_scene("lecture").but(view=(0.8, 1.4, 3.0), layers=("margin", "snap"))

CROWD: tuple[Point, ...] = (
    (-1, 2, 1),
    (-0.75, 3.25, 1),
    (0, 2.5, 1),
    (0.5, 1.5, 1),
    (0.5, 3.5, 1),
    (1.25, 2.75, 1),
    (1.75, 3.5, 1),
    (1.5, -1, -1),
    (2, 0, -1),
    (2.5, -0.75, -1),
    (2.75, 0.5, -1),
    (3, 2, -1),
    (3.5, -0.5, -1),
    (3.5, 1, -1),
)


class Optimum(Message, frozen=True):
    objective: float
    w: Vec
    b: float


class Optima(Message, frozen=True):
    primal: Optimum | None
    dual: Optimum


class Segment(Message, frozen=True):
    """From the solver's α to another corner of the optimal set."""

    end: list[float]
    end_text: list[str]
    reach: float
    reach_text: str
    formulas: list[str]


class Slide(Message, frozen=True):
    """The optimal set has 1 corner if α is unique. 0 stands for too many to list."""

    corners: int
    path: Segment | None = None


# The same points give the same SVM, so a slider's move finds these already made.
@shared(128)
def optima(svm: SVM) -> Optima:
    """The primal, solved on its own, beside the dual."""
    assert svm.w is not None
    dual = Optimum(svm.dual_objective, as_vec(svm.w), svm.b)
    try:
        primal = solve_primal(svm.X, svm.y, svm.C)
    except PrecisionError:
        return Optima(None, dual)
    return Optima(Optimum(primal.objective, as_vec(primal.w), primal.b), dual)


def _text(t: Text, x: Number) -> str:
    readable = isinstance(x, Fraction) and len(str(abs(x))) <= MAX_EXACT_LENGTH
    return t.number(x if readable else float(x))


def _formula(t: Text, start: Number, step: Number) -> str:
    """start + step·t, as in 2/9 − t."""
    if not step:
        return _text(t, start)
    size = _text(t, step).removeprefix("−")
    term = ("" if size == "1" else f"({size})" if "/" in size else size) + "<i>t</i>"
    return f"{_text(t, start)} {'+' if step > 0 else '−'} {term}" if start else term


@shared(128)
def slide(t: Text, svm: SVM, turn: int) -> Slide:
    """Each turn leads to the next corner."""
    try:
        _, *others = corners(svm)
    except (TooManyCornersError, PrecisionError):
        return Slide(0)
    if not others:
        return Slide(1)
    way = segment_to(svm, others[turn % len(others)])
    path = Segment(
        end=[float(alpha) for alpha in way.end],
        end_text=[_text(t, alpha) for alpha in way.end],
        reach=float(way.reach),
        reach_text=_text(t, way.reach),
        formulas=[_formula(t, *pair) for pair in zip(way.start, way.direction, strict=True)],
    )
    return Slide(1 + len(others), path)


def _hard_margin(board: Board) -> SVM | None:
    return board.svm if board.scene.kernel == "linear" and board.scene.C is None else None


@scene_question("dual.gap")
def both_optima(board: Board) -> Optima | None:
    svm = _hard_margin(board)
    return optima(svm) if svm else None


@scene_question("dual.ties")
def optimal_set(board: Board) -> Slide | None:
    svm, turn = _hard_margin(board), int(board.scene.values.get("corner", 0))
    return slide(Text(board.lang, "dual"), svm, turn) if svm else None


_SETS = {"lecture": START.points, "crowd": CROWD}
_CODE = {"code": f"{inspect.getsource(minimise_primal)}\n\n{inspect.getsource(solve_dual)}"}

LESSON = Lesson(
    "dual",
    (
        Step(
            "lagrange",
            Scene(values={"alpha": 0, "c": 1}),
            ("bind", "idle"),
            solves=False,
            minutes=6,
        ),
        Step("sum", START.but(values={"added": 0}), ("add",)),
        Step("complementarity", START, ("release",), options=_SETS),
        Step("gap", START.but(values={"s": 0.3}), ("climb",), both_optima, facts=_CODE),
        Step("ties", START.but(values={"along": 0, "corner": 0}), ("slide",), optimal_set, optional=True),
        Step(
            "sparsity",
            START.but(points=CROWD),
            ("prune", "erase"),
            response="point",
            options=_SETS,
            minutes=2,
        ),
    ),
    exercises=("support", "alpha", "prune"),
)
