"""What a step's function is given: the scene, its certified SVM, and what the gesture changed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, ParamSpec, SupportsFloat, TypeVar

import numpy as np

from svm_core import SVM, Kernel
from svm_core.numerics.arrays import Floats
from svm_core.numerics.lazy import lazy
from svm_ui.canvas.answer import fractions
from svm_ui.canvas.board import Board
from svm_ui.canvas.outcome import Outcome
from svm_ui.scene import Scene
from svm_ui.server.shared import known

# Two certified answers that differ by less, relative to ‖w‖, are the same classifier.
SAME_F = 1e-7

Real = Fraction | float
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Shown:
    """An SVM's numbers as a student should read them: fractions where they are exact and short."""

    alpha: Sequence[Real]
    yf: Sequence[Real]
    slack: Sequence[Real]
    w: Sequence[Real]
    b: Real
    norm: SupportsFloat | None
    margin: SupportsFloat | None


def shown(svm: SVM) -> Shown:
    """`w` is empty unless the kernel is linear."""
    if exact := fractions(svm):
        margin = exact.margin or svm.margin
        return Shown(
            exact.alpha, exact.functional_margin, exact.slack, exact.w or (), exact.b, exact.w_norm, margin
        )
    lists = (array.tolist() for array in (svm.alpha, svm.functional_margin, svm.slack))
    alpha, yf, slack = lists
    return Shown(alpha, yf, slack, () if svm.w is None else svm.w.tolist(), svm.b, svm.w_norm, svm.margin)


def same_f(one: SVM, other: SVM) -> bool:
    """For two linear SVMs."""
    ends = [np.append(np.asarray(svm.w), svm.b) for svm in (one, other)]
    return bool(np.abs(ends[0] - ends[1]).max() <= SAME_F * (one.w_norm or 1))


@dataclass(frozen=True, eq=False)
class State:
    """`s["k"]` is one of the scene's values.

    Attributes
    ----------
    reached
        The goals that the student has reached so far.
    selected, earlier, note, playground
        Given only to a step that `uses` them. `earlier` is the scene before this gesture, and is None after
        Undo or a reload.
    hurried
        True for the first of a gesture's two views, which leaves out what can come `later`.
    """

    board: Board
    reached: frozenset[str] = frozenset()
    selected: int | None = None
    earlier: Scene | None = None
    note: Mapping[str, Any] = field(default_factory=dict)
    playground: Scene | None = None
    hurried: bool = False
    postponed: list[object] = field(default_factory=list)

    @property
    def scene(self) -> Scene:
        return self.board.scene

    @property
    def lang(self) -> str:
        return self.board.lang

    def __getitem__(self, name: str) -> float:
        return self.scene.values[name]

    @property
    def X(self) -> Floats:
        return self.scene.X

    @property
    def y(self) -> Floats:
        return self.scene.y

    @property
    def outcome(self) -> Outcome:
        """Its `status` says why there is no SVM, such as "not_separable"."""
        return self.board.outcome

    @property
    def svm(self) -> SVM | None:
        """Certified. It is solved only if the step asks for it."""
        return self.board.svm

    def machine(self, name: str, X: Floats, y: Floats, kernel: Kernel) -> Outcome:
        """Another SVM with the scene's C. It starts from the α of the drawing's machine of that name."""
        return self.board.machine(name, X, y, kernel)

    def later(self, compute: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """For a sweep that the scene's answer should not wait for. `compute` must be `@shared`.

        It is None until the server has had time for it, and then the view is made again.
        """
        if self.hurried and not known(compute, *args, **kwargs):
            self.postponed.append(compute)
            return None
        return compute(*args, **kwargs)

    @lazy
    def before(self) -> "State | None":
        """The state before this gesture."""
        board = self.board
        return State(replace(board, scene=self.earlier)) if self.earlier else None

    @lazy
    def changed(self) -> frozenset[str]:
        """The fields and values of the scene that this gesture changed."""
        if self.earlier is None:
            return frozenset()
        old, new = self.earlier, self.scene
        fields = {name for name in Scene.__struct_fields__ if getattr(old, name) != getattr(new, name)}
        values = {name for name, value in new.values.items() if old.values.get(name) != value}
        return frozenset((fields - {"values"}) | values)

    @lazy
    def moved(self) -> int | None:
        """The point that this gesture dragged, if it did nothing else."""
        if self.earlier is None or self.changed != {"points"} or list(self.earlier.y) != list(self.y):
            return None
        (moved,) = np.nonzero((self.earlier.X != self.X).any(axis=1))
        return int(moved[0]) if len(moved) == 1 else None
