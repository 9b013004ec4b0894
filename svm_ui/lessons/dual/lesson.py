"""The dual: multipliers, w as a sum of arrows, complementarity, primal equal to dual, ties, sparsity."""

import msgspec
import numpy as np

from svm_core import SVM
from svm_ui.canvas.board import Board
from svm_ui.course import Lesson, State, point_cells, same_f, shown, step
from svm_ui.lessons.dual import arrows, fines
from svm_ui.lessons.dual.lagrange import lagrange
from svm_ui.lessons.dual.weights import RINGED, START, hard_margin, unsolved
from svm_ui.scene import Point, Scene
from svm_ui.view import (
    AnyMark,
    Block,
    Boundary,
    Buttons,
    Dots,
    Drag,
    Drawn,
    Erase,
    Formula,
    Joined,
    Key,
    Level,
    Note,
    Option,
    Points,
    Press,
    Say,
    Table,
    Toned,
    View,
    layer,
    linear,
)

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
SETS = {"lecture": START.points, "crowd": CROWD}
WHICH_POINTS = Buttons(
    [Option(name, f"data.{name}", {"points": points}) for name, points in SETS.items()], "choice", "data.name"
)
# A point that is dragged along its edge keeps y·f = 1, but for this much rounding.
ROUNDING = 1e-9


def products(s: State, svm: SVM) -> Table:
    """αᵢ[yᵢf(xᵢ) − 1], row by row."""
    fit, rows = shown(svm), []
    for i, (alpha, yf) in enumerate(zip(fit.alpha, fit.yf, strict=True)):
        factors = [x or Toned("accent", 0) for x in (alpha, yf - 1)]
        rows.append([*point_cells(s, i), *factors, Joined([alpha * (yf - 1), Toned("good", "✓")])])
    return Table([r"$\mathbf{x}$", "$y$", r"$\alpha$", r"$y \cdot f - 1$", "product"], rows, of_points=True)


@step(
    START,
    goals=["release"],
    show=[Drag(0, (0, 3))],
    uses=["before"],
    warm=True,
    tools=True,
    drawing="weights",
)
def complementarity(s: State) -> View:
    if not (svm := hard_margin(s)):
        return unsolved(WHICH_POINTS)
    released, hints = False, dict.fromkeys(("unringed", "inwards", "still"), False)
    if (i := s.moved) is not None and s.before and (was := s.before.svm):
        ringed, on_edge = was.alpha[i] > 0, svm.functional_margin[i] == 1
        nearer = s.y[i] * was.decision_function(s.X[[i]])[0] < 1 - ROUNDING
        released = ringed and not on_edge
        hints = {"unringed": not ringed, "inwards": on_edge and nearer, "still": on_edge}
    idle = np.flatnonzero((svm.functional_margin == 1) & (svm.alpha == 0))
    return View(
        [Boundary(), Drawn(), Points()],
        [RINGED, Key(r"$y \cdot f - 1 > 0$", colour="accent")],
        key=[Formula([r"$\alpha_i \cdot [\,y_i f(\mathbf{x}_i) - 1\,] = 0$"]), products(s, svm)],
        details=[
            *(Note(Say("both", i=i + 1), "message") for i in idle[:1]),
            WHICH_POINTS,
            layer(s.scene, "snap"),
        ],
        goals={"release": released},
        hints=hints,
    )


def noted_points(s: State) -> tuple[Point, ...]:
    """The points that the student last removed some of."""
    try:
        return msgspec.convert({"points": s.note["scene"]["points"]}, Scene).points
    except (KeyError, TypeError, msgspec.ValidationError):
        return ()


def before_removals(s: State) -> tuple[tuple[Point, ...], SVM | None]:
    """The points that the scene's were taken from, and their SVM."""
    for points in (noted_points(s), s.earlier.points if s.earlier else (), *SETS.values()):
        if set(s.scene.points) <= set(points) and (svm := Board(s.scene.but(points=points), warm=True).svm):
            return points, svm
    return s.scene.points, s.svm


def decision_function(name: str, svm: SVM) -> list[Block]:
    fit = shown(svm)
    return [
        Note(Say(name, n=len(svm.y), support=len(svm.support)), "quiet"),
        Formula([Say(r"$f(\mathbf{x}) = <<f>>$", f=linear(fit.w, fit.b))]),
    ]


def verdict(full: SVM, svm: SVM) -> Note:
    if same_f(full, svm):
        return Note(Toned("good", "same"), "message")
    change = np.abs(np.append(np.asarray(svm.w) - np.asarray(full.w), svm.b - full.b)).max()
    return Note(Say("moved", change=change), "message")


@step(
    START.but(points=CROWD),
    goals=["prune", "erase"],
    show=[Press("remove"), Erase(0)],
    uses=["before", "note"],
    warm=True,
    tools=True,
    drawing="weights",
    response="point",
    minutes=2,
)
def sparsity(s: State) -> View:
    svm, (points, full) = hard_margin(s), before_removals(s)
    if not full or full.w is None:
        return unsolved(WHICH_POINTS)
    gone = np.array([point not in s.scene.points for point in points])
    support = tuple(s.scene.points[i] for i in svm.support) if svm else s.scene.points
    idle = len(s.scene.points) - len(support)
    remove = Option("remove", Say("remove", count=idle), {"points": support}, disabled=not idle, primary=True)
    restore = Option("restore", "restore", {"points": points}, disabled=not gone.any())
    marks: list[AnyMark] = [Boundary(), Drawn(), Points()]
    legend, key = [RINGED], decision_function("before", full)
    if gone.any():
        marks += [
            Dots(np.array(points)[gone], 6, 0.2),
            Level(full.w, full.b, colour="accent", width=4, dash=True),
        ]
        legend.append(Key("key.before", colour="accent", dash=True))
        key += [*decision_function("after", svm), verdict(full, svm)] if svm else []
    lost_support, pruned = full.alpha[gone].any(), "prune" in s.reached
    # Erasing the last point of a class leaves no f at all, which makes the same point.
    missed = not same_f(full, svm) if svm else s.outcome.status == "one_class"
    return View(
        marks,
        legend,
        controls=[Buttons([remove, restore])],
        slide=[Buttons([remove, restore]), *(block for block in key if isinstance(block, Formula))],
        key=key,
        details=[WHICH_POINTS],
        goals={"prune": gone.any() and (gone == (full.alpha == 0)).all(), "erase": missed},
        hints={
            "early": lost_support and not pruned,
            "unsolved": not svm,
            "spared": lost_support and not missed,
            "bare": not idle and not gone.any() and not pruned,
        },
        note={"scene": {"points": points}} if gone.any() else None,
    )


LESSON = Lesson(
    [fines.fine, fines.multiplier, lagrange, arrows.sum, complementarity, arrows.gap, arrows.ties, sparsity],
    exercises=["lagrangian", "support", "alpha", "prune"],
)
