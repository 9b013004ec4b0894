"""What a lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack

from svm_ui.course.state import State
from svm_ui.scene import Scene
from svm_ui.view import Move, View

RECAP = "recap"

ResponseKind = Literal["line", "choice", "typed", "goal", "point", "tune"]
Use = Literal["before", "selected", "note", "playground"]


@dataclass(frozen=True, eq=False)
class Step:
    """One screen of a lesson.

    Attributes
    ----------
    name
        Its `?part=`, and its heading in the lesson's text.
    start
        The scene that it opens with.
    view
        Says what it shows in any state.
    goals
        What the student is to do, in the order of asking. With none, the step is done once it is opened.
    show
        The moves that reach every goal from `start`.
    then
        What a slide does after `show`, where that ends on a picture which does not bear the takeaway out.
    uses
        What else its view reads from the state. The fewer, the more students share one answer.
    solves
        False where the scene is not one SVM.
    warm
        True to start from the browser's α at any size, and so skip cvxpy.
    tools
        True to add, erase and flip points.
    status
        The engine says why a scene has no SVM. It can add "remarks" on solved ones, or leave all to the step.
    drawing
        A module in the lesson's `drawings/`, for what must follow the finger.
    axes, classes
        Text for the names of the two predictors, and of each label that a point can have. A `start` that has
        `names` gives them instead, as keys of the lesson's text.
    facts
        Values for the placeholders in its text.
    quizzes
        The names of its check questions. "guess" is a prediction, whose place is kept in the scene's values.
    follows
        True to open with the scene that the student left in the step before, if they changed it.
    response
        What a student sends in a room. "point" and "tune" are activities that follow the step. A "line"
        is right if it separates the points, with a street of at least `facts["share"]` of the widest.
    minutes
        How long it takes, in class or alone.
    optional
        True for a side topic, which nothing later needs. Next passes over two or more in a row.
    formula_first
        True where the formula is what the step is about, so that a phone has it before the plot.
    """

    name: str
    start: Scene
    view: Callable[[State], View]
    goals: Sequence[str] = ()
    show: Sequence[Move] = ()
    then: Sequence[Move] = ()
    uses: Sequence[Use] = ()
    solves: bool = True
    warm: bool = False
    tools: bool = False
    status: Literal["obstacles", "remarks", "own"] = "obstacles"
    drawing: str = ""
    axes: Sequence[object] = ("$x_1$", "$x_2$")
    classes: Mapping[int, object] = field(default_factory=lambda: {1: "+1", -1: "−1"})
    facts: Mapping[str, object] = field(default_factory=dict)
    quizzes: Sequence[str] = ()
    follows: bool = False
    response: ResponseKind = "goal"
    minutes: int = 3
    optional: bool = False
    formula_first: bool = False


class Settings(TypedDict, total=False):
    goals: Sequence[str]
    show: Sequence[Move]
    then: Sequence[Move]
    uses: Sequence[Use]
    solves: bool
    warm: bool
    tools: bool
    status: Literal["obstacles", "remarks", "own"]
    drawing: str
    axes: Sequence[object]
    classes: Mapping[int, object]
    facts: Mapping[str, object]
    quizzes: Sequence[str]
    follows: bool
    response: ResponseKind
    minutes: int
    optional: bool
    formula_first: bool


def step(start: Scene, **settings: Unpack[Settings]) -> Callable[[Callable[[State], View]], Step]:
    """Makes a step of a function, under the function's name."""
    return lambda view: Step(view.__name__, start, view, **settings)


@dataclass(frozen=True, eq=False)
class Lesson:
    """Each step has its own scene, unless the steps are the stages of `one_scene`.

    `exercises` are the kinds of problem that practise it.
    """

    steps: Sequence[Step]
    exercises: Sequence[str] = ()
    one_scene: bool = False
