"""What a lesson is made of."""

import importlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from svm_ui.canvas.board import AskScene, question_for
from svm_ui.menu import COURSE
from svm_ui.room.messages import ResponseKind
from svm_ui.scene import Scene
from svm_ui.server.files import PACKAGE
from svm_ui.server.questions import Question

RECAP = "recap"


@dataclass(frozen=True, eq=False)
class Step:
    """One screen of a lesson.

    Attributes
    ----------
    name
        Its `?part=`, its module `<name>.js`, its table of labels and its sections of prose.
    start
        The scene that it opens with.
    goals
        What the student is to do, in the order of asking. With none, the step is done once it is opened.
    extra
        A `scene_question` that computes more after each gesture.
    solves
        False where the scene is not one SVM.
    options
        Constants for its module.
    facts
        Values for the placeholders in its prose.
    module
        A module that it shares with other steps.
    follows
        True to open with the scene that the student left in the step before.
    response
        What a student sends in a room. "point" and "tune" are activities that follow the step. A "line"
        is right if it separates the points, with a street of at least `options["share"]` of the widest.
    minutes
        How long it takes, in class or alone.
    optional
        True for a side topic, which nothing later needs.
    """

    name: str
    start: Scene
    goals: tuple[str, ...] = ()
    extra: Question[AskScene, Any] | None = None
    solves: bool = True
    options: Mapping[str, object] = field(default_factory=dict)
    facts: Mapping[str, object] = field(default_factory=dict)
    module: str = ""
    follows: bool = False
    response: ResponseKind = "goal"
    minutes: int = 3
    optional: bool = False

    @property
    def question(self) -> str | None:
        return question_for(self.extra, self.solves)


@dataclass(frozen=True, eq=False)
class Lesson:
    """Each step has its own scene, unless the steps are the stages of `one_scene`.

    `exercises` are the kinds of problem that practise it.
    """

    name: str
    steps: tuple[Step, ...]
    exercises: tuple[str, ...]
    one_scene: bool = False

    @property
    def with_recap(self) -> tuple[Step, ...]:
        """The engine ends each lesson with its takeaways and check questions."""
        return (
            *self.steps,
            Step(RECAP, Scene(), ("quiz",), solves=False, response="choice", minutes=4),
        )

    def __getitem__(self, name: str) -> Step:
        return {step.name: step for step in self.steps}[name]


@cache
def lessons() -> dict[str, Lesson]:
    """In the order of the course."""
    names = (name for name in COURSE if (PACKAGE / "lessons" / name / "lesson.py").exists())
    return {name: importlib.import_module(f"svm_ui.lessons.{name}.lesson").LESSON for name in names}
