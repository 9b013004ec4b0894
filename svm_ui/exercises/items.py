"""What a teacher puts in a set or an activity. Links and files store these: see docs/formats.md."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from svm_core.exercises.catalogue import MAX_PROBLEMS, MAX_SEED
from svm_ui.scene import MAX_POINTS, links
from svm_ui.server.endpoints import Message, Token
from svm_ui.view.markup import web_address

MAX_TITLE = 80
MAX_TEXT = 2000
MAX_OPTION = 300
MAX_OPTIONS = 6
MAX_WORTH = 100
MAX_VERSIONS = 8
MAX_ADDRESS = 500
MAX_DEADLINE = 60

Prose = Annotated[str, Meta(max_length=MAX_TEXT)]
Worth = Annotated[float, Meta(gt=0, le=MAX_WORTH)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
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


class Own(Message, frozen=True, tag="own", omit_defaults=True):
    """A teacher's question. `scene` is a scene link's text. A choice or an open one may have its SVM `shown`.

    Without `markdown` its words are plain text. A set's id is a hash of all this, so no default is written.
    """

    text: Prose
    scene: Annotated[str, Meta(max_length=links.MAX_LENGTH)]
    how: Literal["numbers", "choice", "support", "line", "goal", "open"]
    quantities: Annotated[tuple[Quantity, ...], Meta(max_length=6)]
    options: Annotated[tuple[Annotated[str, Meta(max_length=MAX_OPTION)], ...], Meta(max_length=MAX_OPTIONS)]
    shown: bool
    goal: Goal | None
    key: Key | None
    points: Worth
    markdown: bool = False


Item = Generated | Own


class Exam(Message, frozen=True):
    """It has a `seed` of its own, which no link and no printed page gives away."""

    versions: Annotated[int, Meta(ge=1, le=MAX_VERSIONS)]
    seed: Seed


class Paper(Message, frozen=True, omit_defaults=True):
    """A set, or an activity. Generated problems differ by student in one that is `personal` or `graded`.

    `hand_in` is the address that takes the receipts, as it was typed. `deadline` is only shown.
    """

    title: Annotated[str, Meta(max_length=MAX_TITLE)]
    items: Annotated[tuple[Item, ...], Meta(max_length=MAX_PROBLEMS)]
    seed: Seed
    personal: bool
    graded: bool
    exam: Exam | None = None
    # One character more than is taken, so that a long paste is refused and not silently cut.
    hand_in: Annotated[str, Meta(max_length=MAX_ADDRESS + 1)] = ""
    deadline: Annotated[str, Meta(max_length=MAX_DEADLINE)] = ""

    @property
    def address(self) -> str:
        """Where "Hand in" leads: https, with no user name to pass for the host. Otherwise it is ""."""
        address = web_address(self.hand_in) if len(self.hand_in) <= MAX_ADDRESS else ""
        return address if re.match(r"https://[^/?#@]+([/?#]|\Z)", address, re.IGNORECASE) else ""
