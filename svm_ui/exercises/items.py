"""What a teacher puts in a set or an activity. Links and files store these: see docs/formats.md."""

from typing import Annotated, Literal

from msgspec import Meta

from svm_core.exercises.catalogue import MAX_PROBLEMS, MAX_SEED
from svm_ui.scene import MAX_POINTS, links
from svm_ui.server.endpoints import Message, Token

MAX_TITLE = 80
MAX_TEXT = 600
MAX_OPTION = 160
MAX_OPTIONS = 6
MAX_WORTH = 100

Prose = Annotated[str, Meta(max_length=MAX_TEXT)]
Worth = Annotated[float, Meta(gt=0, le=MAX_WORTH)]
AtMost = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Quantity = Literal["w", "b", "M", "f", "xi", "alpha"]
# A secret, a release or an id, or nothing.
Digest = Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?\Z")]


class Generated(Message, frozen=True, tag="generated"):
    kind: Token
    level: int
    points: Worth


class Goal(Message, frozen=True):
    """At most so many training errors and support vectors, and at least this margin."""

    errors: AtMost | None
    support: AtMost | None
    margin: Annotated[float, Meta(gt=0, le=1e9)] | None


class Key(Message, frozen=True):
    """What a graded set's link leaves out: the right option, the teacher's words, and a goal's C and γ."""

    option: Annotated[int, Meta(ge=0, lt=MAX_OPTIONS)]
    explanation: Prose
    setting: tuple[Annotated[float, Meta(ge=1e-3, le=1e4)], Annotated[float, Meta(ge=1e-3, le=1e3)]] | None


class Own(Message, frozen=True, tag="own"):
    """A teacher's question. `scene` is a scene link's text, and a choice may have its SVM `shown`."""

    text: Prose
    scene: Annotated[str, Meta(max_length=links.MAX_LENGTH)]
    how: Literal["numbers", "choice", "support", "line", "goal"]
    quantities: Annotated[tuple[Quantity, ...], Meta(max_length=6)]
    options: Annotated[tuple[Annotated[str, Meta(max_length=MAX_OPTION)], ...], Meta(max_length=MAX_OPTIONS)]
    shown: bool
    goal: Goal | None
    key: Key | None
    points: Worth


Item = Generated | Own


class Paper(Message, frozen=True):
    """A set, or an activity. Generated problems differ by student in one that is `personal` or `graded`."""

    title: Annotated[str, Meta(max_length=MAX_TITLE)]
    items: Annotated[tuple[Item, ...], Meta(max_length=MAX_PROBLEMS)]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    personal: bool
    graded: bool
