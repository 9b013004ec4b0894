"""A problem as the browser receives it."""

from typing import Literal

from svm_core.exercises.marking import Drawn, Essay
from svm_core.exercises.problem import Figure, Problem
from svm_core.exercises.tasks import Points, Tune
from svm_ui.canvas.answer import Vec, as_vec
from svm_ui.exercises.form import describe_parts
from svm_ui.exercises.items import Own
from svm_ui.exercises.own import as_plain
from svm_ui.exercises.posed import Posed
from svm_ui.exercises.typeset import Typesetter
from svm_ui.scene import Point, Scene, as_points
from svm_ui.server.endpoints import Message
from svm_ui.view.form import PartView


class LineView(Message, frozen=True):
    w: Vec
    b: float


class FigureView(Message, frozen=True):
    points: tuple[Point, ...]
    new: Vec | None
    line: LineView | None
    band: bool
    given: bool
    numbered: bool


class ProblemView(Message, frozen=True):
    """The long texts are HTML. `tool` is a task's: "move", "erase" or "sliders".

    `response` is for a room, and so is `asked`, a teacher's question as plain text.
    """

    code: str
    key: str
    title: str
    own: bool
    asked: str
    graded: bool
    sealed: bool
    statement: str
    hint: str
    solution: str
    parts: list[PartView]
    scene: Scene
    solved: Scene | None
    figure: FigureView | None
    tool: str | None
    validation: Points
    response: Literal["goal", "line", "choice", "typed"]


def title_of(problem: Problem, write: Typesetter) -> str:
    return write.lines(problem.text, ".title")[0]


def solution_of(problem: Problem, write: Typesetter) -> str:
    steps = (
        f"<div><b>{write.lines(step, '.title')[0]}</b></div>{write.paragraphs(step, '.body')}"
        for step in problem.steps
    )
    return write.paragraphs(problem.text, ".solution") + "".join(steps)


def _figure(figure: Figure, *, with_line: bool, numbered: bool) -> FigureView:
    line = figure.line if with_line or figure.given else None
    return FigureView(
        points=as_points([*map(as_vec, figure.X)], figure.y),
        new=as_vec(figure.new) if figure.new else None,
        line=LineView(as_vec(line[0]), float(line[1])) if line else None,
        band=figure.band,
        given=figure.given,
        numbered=numbered,
    )


def _response(posed: Posed) -> Literal["goal", "line", "choice", "typed"]:
    item, problem = posed.ref.item, posed.problem
    if problem.task or isinstance(problem.parts[0], Essay):
        return "goal"
    # A room ranks lines by their empty street, which only a hard margin has.
    if isinstance(problem.parts[0], Drawn) and posed.solved and posed.solved.C is None:
        return "line"
    return "choice" if isinstance(item, Own) and item.how == "choice" else "typed"


def describe_problem(posed: Posed, lang: str) -> ProblemView:
    ref, problem, write = posed.ref, posed.problem, Typesetter(lang)
    task, sealed = problem.task, ref.sealed
    return ProblemView(
        code=ref.code,
        key=ref.key,
        title=title_of(problem, write),
        own=isinstance(ref.item, Own),
        asked=as_plain(ref.item.text, ref.item.markdown) if isinstance(ref.item, Own) else "",
        graded=bool(ref.id),
        sealed=sealed,
        statement=write.paragraphs(problem.text, ".statement"),
        hint="" if sealed else write.paragraphs(problem.text, ".hint"),
        solution="" if sealed else solution_of(problem, write),
        parts=describe_parts(problem.parts, lang),
        scene=posed.scene,
        solved=None if sealed else posed.solved,
        figure=_figure(problem.figure, with_line=bool(task) or not sealed, numbered=posed.numbered)
        if problem.figure
        else None,
        tool=task.tool if task else None,
        validation=task.validation if isinstance(task, Tune) else (),
        response=_response(posed),
    )
