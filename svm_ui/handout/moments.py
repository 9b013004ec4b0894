"""The states of a step that the handout shows: as it opens, and as its demonstration reaches each goal."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.board import AskScene, Board, SceneReply, answer_for
from svm_ui.course.answering import Described, StepScreen, screen_of
from svm_ui.course.catalogue import Edition
from svm_ui.course.lesson import Step
from svm_ui.course.playing import play
from svm_ui.course.slides import on_slide
from svm_ui.course.state import State
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Message


class Portrait(Message, frozen=True):
    """What the browser draws one figure from. A step's comes with its `reply`, so drawing it asks nothing."""

    scene: Scene
    page: str = ""
    part: str = ""
    selected: int | None = None
    reply: SceneReply[Described] | None = None


@dataclass(frozen=True)
class Moment:
    """`doing` is what the student is told to do to get there, and `whole` has all the controls."""

    portrait: Portrait
    screen: StepScreen
    whole: StepScreen
    doing: str


def _states(step: Step, s: State) -> Iterator[tuple[State, list[str]]]:
    yield s, []
    for k, move in enumerate(step.show, start=1):
        checkpoint()
        before, s = s, play(step, s, move)
        reached = [goal for goal in step.goals if goal in s.reached - before.reached]
        # A myth shows its SVM only once the prediction is made.
        if reached or k == len(step.show) or (step.view(before).veiled and not step.view(s).veiled):
            yield s, reached
    for move in step.then:
        s = play(step, s, move)
    if step.then:
        yield s, []


# The whole course in two languages. It is played once for a class, however many ask.
@lru_cache(256)
def moments(lesson: Edition, step: Step) -> list[Moment]:
    found: list[Moment] = []
    for s, goals in _states(step, State(Board(step.start, lesson.text.lang, warm=step.warm))):
        view = step.view(s)
        screen, whole = (screen_of(lesson, step, one) for one in (on_slide(step, view, "answer"), view))
        answer = answer_for(s.board, AskScene(s.scene), remarks=False) if step.solves else None
        reply = SceneReply(answer, Described(screen, False, {}))
        doing = " ".join(screen.task.lines[goal] for goal in goals)
        found.append(
            Moment(Portrait(s.scene, lesson.name, step.name, s.selected, reply), screen, whole, doing)
        )
    return found
