"""Any problem by its code, and the one place that says whether its answers may be told."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from svm_core.exercises.catalogue import CodeError, make, make_graded
from svm_core.exercises.marking import Part
from svm_core.exercises.notation import Say
from svm_core.exercises.problem import Problem, Setting
from svm_core.exercises.tasks import Tune
from svm_core.exercises.worked import MAX_WORKED_POINTS
from svm_ui.canvas.board import Board
from svm_ui.exercises.codes import ProblemRef
from svm_ui.exercises.items import Own
from svm_ui.exercises.own import WORDED, own_problem
from svm_ui.scene import MAX_POINTS, Control, Point, Scene, links
from svm_ui.server.endpoints import Message, RefusedError

# With the numbers hidden, the canvas does not read the answer aloud.
BLANK = Scene(hidden=("numbers",))


@contextmanager
def refusing_bad_codes() -> Iterator[None]:
    try:
        yield
    except CodeError as error:
        raise RefusedError(error.reason) from None
    except links.LinkError:
        raise RefusedError("damaged") from None


class Moves(Message, frozen=True):
    """Where a student left a task's canvas."""

    points: Annotated[tuple[Point, ...], Meta(max_length=MAX_POINTS)]
    cost: Annotated[float, Meta(ge=1e-3, le=1e4)] | None
    gamma: Annotated[float, Meta(ge=1e-3, le=1e3)]


@dataclass(frozen=True)
class Posed:
    """`scene` is what the canvas holds at first. An own question's `solved` takes its place at the end."""

    ref: ProblemRef
    problem: Problem
    scene: Scene
    solved: Scene | None = None

    @property
    def parts(self) -> tuple[Part, ...]:
        """They know the answers, so a graded problem gives them only with its release."""
        if self.ref.sealed:
            raise RefusedError("sealed")
        return self.problem.parts

    @property
    def numbered(self) -> bool:
        """Whether the figure numbers its points, since the statement or the answer goes by their numbers."""
        problem, item = self.problem, self.ref.item
        if isinstance(item, Own):
            few = len(problem.figure.X) <= MAX_WORKED_POINTS if problem.figure else False
            return item.how == "support" or (few and item.how in ("numbers", *WORDED))
        return not problem.task

    def standing(self, moves: Moves) -> tuple[bool, Say]:
        """Only what the task lets a student change is taken from the moves."""
        task, scene = self.problem.task, self.scene
        if task is None:
            raise RefusedError("refused")
        if task.tool == "sliders":
            scene = scene.but(C=moves.cost or scene.C, gamma=moves.gamma)
        else:
            scene = scene.but(points=moves.points)
        setting = Setting(scene.points, scene.gamma if scene.kernel == "rbf" else None, scene.C)
        return task.judge(setting, Board(scene).svm)


def _scene(problem: Problem) -> Scene:
    """Only a task puts its points in the scene. Other problems are only drawn, from their figure."""
    scene, task = BLANK.but(view=problem.figure.view if problem.figure else BLANK.view), problem.task
    if task is None:
        return scene
    scene = scene.but(points=task.start.points, C=task.start.C)
    if not isinstance(task, Tune):
        return scene.but(layers=("regions", "margin", "snap"))
    locked: tuple[Control, ...] = ("points", "C") if task.fixed_C else ("points",)
    return scene.but(kernel="rbf", gamma=task.start.gamma, locked=locked, layers=("regions",))


def _own(own: Own) -> tuple[Problem, Scene, Scene | None]:
    scene = links.decode(own.scene)
    problem = own_problem(own, scene)
    view = problem.figure.view if problem.figure else scene.view
    solved = scene.but(view=view, note="", hidden=(), locked=("points",), layers=("regions", "margin"))
    if problem.task or (own.how in WORDED and own.shown):
        return problem, solved, None
    blank = BLANK.but(view=view, names=scene.names, scaling=scene.scaling, aspect=scene.aspect)
    return problem, blank, solved if Board(solved).svm else None


@refusing_bad_codes()
def pose(ref: ProblemRef) -> Posed:
    item = ref.item
    if isinstance(item, Own):
        if item.key is None and not ref.sealed:
            raise CodeError("damaged")
        return Posed(ref, *_own(item))
    plain = ref.plain
    problem = make(plain) if plain else make_graded(item.kind, item.level, ref.id, ref.student, ref.place)
    return Posed(ref, problem, _scene(problem))


@refusing_bad_codes()
def pose_code(code: str) -> Posed:
    return pose(ProblemRef.read(code))
