"""A problem as static/js/activities/exercises receives it, and the verdict on a task's scene."""

from svm_core.exercises.catalogue import KINDS, CodeError, ProblemId, make
from svm_core.exercises.problem import Figure, Problem, Setting
from svm_core.exercises.tasks import Tune
from svm_ui.canvas import Board
from svm_ui.exercises.form import describe_parts
from svm_ui.exercises.typeset import Typesetter
from svm_ui.scene import Control, Scene

# With the numbers hidden, the canvas does not read the answer aloud.
BLANK = Scene(hidden=("numbers",))


def solution_of(problem: Problem, write: Typesetter) -> str:
    steps = (
        f"<div><b>{write.lines(step, '.title')[0]}</b></div>{write.paragraphs(step, '.body')}"
        for step in problem.steps
    )
    return write.paragraphs(problem.text, ".solution") + "".join(steps)


def _scene(name: ProblemId, problem: Problem) -> Scene:
    """Only a task puts its points in the scene. Other problems are only drawn, from their figure."""
    values = {"kind": KINDS.index(name.kind), "level": name.level, "seed": name.seed}
    scene = BLANK.but(values=values, view=problem.figure.view if problem.figure else BLANK.view)
    task = problem.task
    if task is None:
        return scene
    scene = scene.but(points=task.start.points, C=task.start.C)
    if not isinstance(task, Tune):
        return scene.but(layers=("regions", "margin", "snap"))
    locked: tuple[Control, ...] = ("points", "C") if task.fixed_C else ("points",)
    return scene.but(kernel="rbf", gamma=task.start.gamma, locked=locked, layers=("regions",))


def _figure(figure: Figure) -> dict[str, object]:
    w, b = figure.line or ((), 0)
    return {
        "points": [[*map(float, x), label] for x, label in zip(figure.X, figure.y, strict=True)],
        "new": figure.new and [*map(float, figure.new)],
        "line": figure.line and {"w": [*map(float, w)], "b": float(b)},
        "band": figure.band,
        "given": figure.given,
    }


def describe_problem(name: ProblemId, lang: str) -> dict[str, object]:
    problem, write = make(name), Typesetter(lang)
    task = problem.task
    return {
        "code": name.code,
        "statement": write.paragraphs(problem.text, ".statement"),
        "hint": write.paragraphs(problem.text, ".hint"),
        "solution": solution_of(problem, write),
        "parts": describe_parts(problem.parts, lang),
        "scene": _scene(name, problem),
        "figure": problem.figure and _figure(problem.figure),
        "tool": task and task.tool,
        "validation": task.validation if isinstance(task, Tune) else (),
    }


def judge(board: Board, lang: str) -> dict[str, object] | None:
    """How the scene stands against the task that its values name, if they name one."""
    scene = board.scene
    try:
        place, level, seed = (int(scene.values[key]) for key in ("kind", "level", "seed"))
        name = ProblemId(dict(enumerate(KINDS))[place], level, seed)
    except (KeyError, CodeError):
        return None
    task = make(name).task
    if task is None:
        return None
    setting = Setting(scene.points, scene.gamma if scene.kernel == "rbf" else None, scene.C)
    met, standing = task.judge(setting, board.svm)
    return {"code": name.code, "met": met, "text": Typesetter(lang)(standing)}
