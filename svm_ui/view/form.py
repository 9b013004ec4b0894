"""Typed answers and their verdicts, as the canvas's form shows them."""

from typing import Annotated

from msgspec import Meta

from svm_core.answers import MAX_LENGTH
from svm_core.exercises.marking import Status
from svm_ui.server.endpoints import Message

MAX_LINES = 12
MAX_TICKED = 60
# One character more than the parser takes, so that a long paste is refused and not silently cut.
MAX_ANSWER = MAX_LENGTH + 1
MAX_ESSAY = 2000

Typed = Annotated[str, Meta(max_length=MAX_ESSAY)]
Answers = Annotated[list[Annotated[list[Typed], Meta(max_length=MAX_TICKED)]], Meta(max_length=MAX_LINES)]


class BoxesView(Message, frozen=True, tag="boxes"):
    """The boxes of a line that is `drawn` are filled from the plot."""

    boxes: list[str]
    drawn: bool


class ChoiceView(Message, frozen=True, tag="choice"):
    """With `taps`, the options are the points of the figure."""

    prompt: str
    options: list[str]
    many: bool
    taps: bool


class EssayView(Message, frozen=True, tag="essay"):
    """An answer in words, of at most so many characters."""

    most: int


PartView = BoxesView | ChoiceView | EssayView


class TeachingStep(Message, frozen=True):
    page: str
    part: str
    title: str


class VerdictView(Message, frozen=True):
    """Of a wrong vector, `entries` says which boxes are right. `revisit` teaches what went wrong."""

    status: Status
    box: int | None
    message: str
    entries: tuple[bool, ...]
    revisit: TeachingStep | None


class Marks(Message, frozen=True):
    verdicts: list[VerdictView]
