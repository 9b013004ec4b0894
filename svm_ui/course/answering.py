"""What a step's canvas asks: the SVM and the view after each gesture, and the scenes of Show me."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.board import AskScene, Board, SceneReply, answer_for
from svm_ui.course.catalogue import Edition, blame, edition
from svm_ui.course.lesson import Step
from svm_ui.course.playing import GUESS, at_stop, given, play
from svm_ui.course.slides import SlideStage, on_slide
from svm_ui.course.state import State
from svm_ui.course.text import LessonError
from svm_ui.menu import LESSONS
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Message, RefusedError, Token, endpoint
from svm_ui.view import AnyMark, Block, Buttons, Drag, Key, Player, Pull, Slide, Slider, Turn, Type, View
from svm_ui.view.controls import changed


class AskStep(AskScene, frozen=True):
    """With `edition`, no reply is kept past an edit of the text. `whole` asks for sweeps and frames too."""

    lesson: Token = ""
    part: Token = ""
    edition: Token = ""
    reached: Annotated[tuple[Token, ...], Meta(max_length=16)] = ()
    selected: Annotated[int, Meta(ge=0)] | None = None
    earlier: Scene | None = None
    note: dict[str, Any] = msgspec.field(default_factory=dict)
    playground: Scene | None = None
    whole: bool = False
    slide: SlideStage | None = None

    @property
    def can_wait(self) -> bool:
        return self.whole


class StepTask(Message, frozen=True):
    """The goals that hold now, the hint that does, whether the closing words do, and the words of each."""

    met: list[str]
    hint: str
    holds: bool
    lines: dict[str, str]


class StepScreen(Message, frozen=True):
    """A view in one language."""

    marks: Sequence[AnyMark]
    legend: Sequence[Key]
    figure: Sequence[Block]
    toolbar: Sequence[Block]
    above: Sequence[Block]
    controls: Sequence[Block]
    key: Sequence[Block]
    details: Sequence[Block]
    task: StepTask
    fixed: bool
    veiled: bool
    data: Any
    note: dict[str, Any] | None


class Frames(Message, frozen=True):
    """How the screen differs at each stop of a slider."""

    stops: Sequence[float | None]
    differences: list[Any]


class Described(Message, frozen=True):
    """`partial` is true where a sweep has yet to be computed."""

    screen: StepScreen
    partial: bool
    frames: dict[str, Frames]


def screen_of(lesson: Edition, step: Step, view: View) -> StepScreen:
    write = lesson.writer(step, **view.facts)
    if unknown := sorted(set(view.goals) - set(step.goals)):
        code, cause = step.view.__code__, f"the goal “{unknown[0]}” is not in this @step(goals=…)"
        raise LessonError(Path(code.co_filename), cause, code.co_firstlineno)
    names = [*step.goals, *view.hints, "done"] if step.goals else []
    met = [goal for goal in step.goals if view.goals.get(goal)]
    task = StepTask(
        met,
        hint=next((name for name, holds in view.hints.items() if holds), ""),
        holds=bool(met and met[-1] == step.goals[-1] if view.holds is None else view.holds),
        lines={name: write(name) for name in names},
    )
    figure, toolbar = [view.figure] if view.figure else [], [Buttons(view.toolbar, lead_away=True)]
    parts = view.marks, view.legend, figure, toolbar if view.toolbar else [], view.above, view.controls
    rest = task, view.fixed, view.veiled, view.data, view.note and dict(view.note)
    described: StepScreen = write.described(StepScreen(*parts, view.key, view.details, *rest))  # type: ignore[arg-type]
    return described


def difference(old: Any, new: Any) -> Any:
    """Between two JSON values: `[new]` to replace the whole, or else that of each part that differs."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {name: difference(old[name], part) for name, part in new.items() if part != old[name]}
    alike = isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new) > 0
    if alike and isinstance(new[0], dict):
        return {str(k): difference(old[k], part) for k, part in enumerate(new) if part != old[k]}
    return [new]


def _view(step: Step, s: State, slide: SlideStage | None) -> View:
    return on_slide(step, step.view(s), slide) if slide else step.view(s)


def _frames(step: Step, s: State, control: Slider | Player, screen: Callable[[State], Any]) -> Frames:
    base = screen(s)
    differences = []
    for stop in control.stops:
        checkpoint()
        scene = changed(s.scene, at_stop(control, stop))
        at = replace(
            s, board=replace(s.board, scene=scene), earlier=s.earlier if scene == s.scene else s.scene
        )
        differences.append(difference(base, screen(given(step, at))))
    return Frames(control.stops, differences)


@contextmanager
def opened(name: str, part: str, lang: str) -> Iterator[tuple[Edition, Step]]:
    """For an endpoint. It refuses an unknown step, and names the line of a lesson's own mistake."""
    if name not in LESSONS:
        raise RefusedError("refused")
    try:
        lesson = edition(name, lang)
        if part not in lesson.steps:
            raise RefusedError("refused")
        yield lesson, lesson.steps[part]
    except (
        LessonError,
        ArithmeticError,
        AttributeError,
        LookupError,
        NameError,
        TypeError,
        ValueError,
    ) as error:
        if isinstance(error, RefusedError):
            raise
        raise RefusedError("lesson", text=str(blame(LESSONS[name], error, lang))) from error


@endpoint("step")
def answer(ask: AskStep) -> SceneReply[Described]:
    with opened(ask.lesson, ask.part, ask.lang) as (lesson, step):
        scene = ask.scene.but(values={**step.start.values, **ask.scene.values})
        board = Board(scene, lesson.text.lang, ask.starts, step.warm)
        selected = ask.selected if (ask.selected or 0) < len(scene.points) else None
        s = State(
            board, frozenset(ask.reached), selected, ask.earlier, ask.note, ask.playground, not ask.whole
        )
        view = _view(step, s, ask.slide)
        screen = screen_of(lesson, step, view)

        def screen_at(state: State) -> Any:
            return msgspec.to_builtins(screen_of(lesson, step, _view(step, state, ask.slide)))

        frames = {}
        for block in view.blocks() if ask.whole else ():
            if isinstance(block, Player) or (isinstance(block, Slider) and block.frames):
                frames[block.name] = _frames(step, s, block, screen_at)
        remarks = step.status == "remarks"
        solved = answer_for(board, ask, remarks) if step.solves and not ask.whole else None
        return SceneReply(solved, Described(screen, bool(s.postponed), frames))


class Pose(Message, frozen=True):
    """The state after a move, and the goals reached so far. The browser `glides` to it, or jumps."""

    scene: Scene
    selected: int | None
    note: dict[str, Any]
    reached: list[str]
    glides: bool


class Demonstration(Message, frozen=True):
    poses: list[Pose]


@endpoint("step.show")
def show(ask: AskStep) -> Demonstration:
    """From the step's start, with the student's own prediction. A shared scene stays as it is."""
    with opened(ask.lesson, ask.part, ask.lang) as (lesson, step):
        guess = {GUESS: ask.scene.values[GUESS]} if GUESS in ask.scene.values else {}
        typed = lesson.lesson.one_scene and all(isinstance(m, Type) and m.on(ask.scene) for m in step.show)
        s = State(Board(ask.scene if typed else changed(step.start, guess), lesson.text.lang, warm=step.warm))
        poses = [Pose(s.scene, None, {}, [], False)]
        for move in (*step.show, *(step.then if ask.slide else ())):
            s = play(step, s, move)
            note = lesson.writer().described(dict(s.note))
            glides = isinstance(move, Drag | Pull | Slide | Turn)
            poses.append(Pose(s.scene, s.selected, note, sorted(s.reached), glides))
        return Demonstration(poses)
