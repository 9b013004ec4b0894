"""The worked example: the lecture's exercise, then its solution step by step, for any small scene."""

from svm_core.exercises import worked as on_paper
from svm_core.exercises.notation import say
from svm_core.exercises.worked import MAX_WORKED_POINTS, Worked, steps, work_out
from svm_ui.canvas.answer import Vec, as_vec
from svm_ui.canvas.asks import NewScene
from svm_ui.canvas.board import Board, scene_question
from svm_ui.canvas.outcome import Outcome
from svm_ui.course.step import Lesson, Step
from svm_ui.exercises.form import describe_marks, describe_parts
from svm_ui.exercises.typeset import Typesetter
from svm_ui.scene import Scene, preset_scene
from svm_ui.server.questions import Ask, Message, RefusedError, question
from svm_ui.server.shared import shared
from svm_ui.text.locales import Language
from svm_ui.view.form import Answers, Marks, PartView


class WorkedStep(Message, frozen=True):
    title: str
    body: str
    result: str


class PlotLabels(Message, frozen=True):
    lines: list[str]
    yf: list[str]
    alpha: list[str]
    margin: str
    f: str


class WorkedView(Message, frozen=True, tag="worked"):
    parts: list[PartView]
    hint: str
    steps: dict[str, WorkedStep]
    labels: PlotLabels
    nearest: list[Vec]


class Obstacle(Message, frozen=True, tag="obstacle"):
    name: str


def as_exercise(scene: Scene) -> Scene:
    """A scene's points as a linear hard margin, on the grid, with the solution still to be shown."""
    x1, x2, half = scene.view
    seen = max(abs(scene.probe[0] - x1), abs(scene.probe[1] - x2)) < half
    return Scene(
        scene.points,
        view=scene.view,
        probe=scene.probe if seen else (x1, x2),
        layers=("regions", "margin", "snap"),
        hidden=("numbers",),  # Or the canvas would read the margin aloud before the student has tried.
    )


LECTURE = as_exercise(preset_scene("lecture"))


@shared(128)
def _work_out(outcome: Outcome, probe: Vec) -> Worked | Obstacle:
    if outcome.svm is None:
        return Obstacle(outcome.status)
    if outcome.points > MAX_WORKED_POINTS:
        return Obstacle("too_big")
    return work_out(outcome.svm, probe) or Obstacle("untidy")


def _worked(scene: Scene) -> Worked | Obstacle:
    """Always a linear hard margin, whatever else the scene says."""
    return _work_out(Board(as_exercise(scene)).outcome, scene.probe)


@scene_question("example")
def describe(board: Board) -> WorkedView | Obstacle:
    worked = _worked(board.scene)
    if isinstance(worked, Obstacle):
        return worked
    write, flat = Typesetter(board.lang), Typesetter(board.lang, flat=True)
    texts = (".title", ".body", ".result")
    return WorkedView(
        parts=describe_parts(on_paper.question(worked), board.lang),
        hint=write(say("problem.solve.hint")),
        steps={
            name: WorkedStep(*(write.paragraphs(step, text) for text in texts))
            for name, step in steps(worked).items()
        },
        labels=PlotLabels(
            lines=[flat(worked.line(level)) for level in (1, 0, -1)],
            yf=[*map(flat, worked.yf)],
            alpha=[*map(flat, worked.alpha)],
            margin=flat(worked.margin),
            f=flat(worked.f(worked.new)),
        ),
        nearest=[as_vec(worked.nearest(label)) for label in (1, -1)],
    )


class AskExampleMarks(Ask, frozen=True):
    scene: Scene
    answers: Answers
    lang: Language


@question("example.marks")
def marks(ask: AskExampleMarks) -> Marks:
    worked = _worked(ask.scene)
    if isinstance(worked, Obstacle):
        raise RefusedError(worked.name)
    return describe_marks(on_paper.question(worked), ask.answers, ask.lang)


class AskExercise(Ask, frozen=True):
    scene: Scene


@question("example.from_scene")
def from_scene(ask: AskExercise) -> NewScene:
    return NewScene(as_exercise(ask.scene))


_OPTIONS = {"lecture": LECTURE, "maxPoints": MAX_WORKED_POINTS}
_STAGES = {"lines": 1, "halfway": 1, "scale": 1, "check": 1, "margin": 1, "new": 1, "dual": 2}

LESSON = Lesson(
    "example",
    (
        Step("exercise", LECTURE, ("answer",), describe, response="typed", options=_OPTIONS, minutes=8),
        *(
            Step(name, LECTURE, (), describe, options=_OPTIONS, module="solution", minutes=minutes)
            for name, minutes in _STAGES.items()
        ),
    ),
    exercises=("solve",),
    one_scene=True,
)
