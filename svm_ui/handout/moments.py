"""The states of a step that the handout shows: as it opens, and as its demonstration reaches each goal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.board import AskScene, Board, SceneReply, answer_for
from svm_ui.course.answering import Described, StepScreen, screen_of
from svm_ui.course.catalogue import Edition
from svm_ui.course.lesson import Step
from svm_ui.course.playing import play
from svm_ui.course.state import State
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Message
from svm_ui.view import Block, Buttons, Group, Note


class Portrait(Message, frozen=True):
    """What the browser draws one figure from. A step's comes with its `reply`, so drawing it asks nothing."""

    scene: Scene
    page: str = ""
    part: str = ""
    selected: int | None = None
    reply: SceneReply[Described] | None = None


@dataclass(frozen=True)
class Moment:
    """`doing` is what the student is told to do to get there."""

    portrait: Portrait
    screen: StepScreen
    doing: str


def _states(step: Step, s: State) -> Iterator[tuple[State, list[str]]]:
    seen = [s.scene]
    yield s, []
    for k, move in enumerate(step.show, start=1):
        checkpoint()
        before, s = s, play(step, s, move)
        reached = [goal for goal in step.goals if goal in s.reached - before.reached]
        # A myth shows its SVM only once the prediction is made.
        if reached or k == len(step.show) or (step.view(before).veiled and not step.view(s).veiled):
            seen.append(s.scene)
            yield s, reached
    for move in step.then:
        s = play(step, s, move)
    # A slide may have to go back to a picture, which paper still has.
    if s.scene not in seen:
        yield s, []


# The whole course in two languages. It is played once for a class, however many ask.
@lru_cache(256)
def moments(lesson: Edition, step: Step) -> list[Moment]:
    """Each has all its blocks in `key`. The details, which are long, come only with the last."""
    found, states = [], [*_states(step, State(Board(step.start, lesson.text.lang, warm=step.warm)))]
    for s, goals in states:
        view = step.view(s)
        blocks = [*view.above, *view.controls, *view.key, *(view.details if s is states[-1][0] else ())]
        screen = screen_of(
            lesson, step, replace(view, above=(), controls=(), key=[*_opened(blocks)], details=())
        )
        answer = answer_for(s.board, AskScene(s.scene), remarks=False) if step.solves else None
        portrait = Portrait(
            s.scene, lesson.name, step.name, s.selected, SceneReply(answer, Described(screen, False, {}))
        )
        found.append(Moment(portrait, screen, " ".join(screen.task.lines[goal] for goal in goals)))
    return found


def _opened(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if not isinstance(block, Group):
            yield block
        # An aside of words and buttons only says what else can be done on a screen.
        elif block.look != "aside" or not all(isinstance(one, Note | Buttons) for one in block.blocks):
            yield from _opened(block.blocks)
