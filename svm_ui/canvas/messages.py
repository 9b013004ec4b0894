"""What the browser may send. Each request carries the whole scene, so the server needs no earlier one."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from svm_core.presets import MAX_SEED, MIN_POINTS
from svm_ui.scene import MAX_POINTS, Controls, Note, Scene

MAX_TYPED = 50_000

Token = Annotated[str, Meta(max_length=64)]
# A page's public address, which only the browser knows.
Base = Annotated[str, Meta(max_length=500, pattern=r"^https?://[!-~]+$")]


class Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    """A question that rides on a request, for what only Python can make."""


class AskPreset(Message, frozen=True, tag="preset"):
    name: Token
    n: Annotated[int, Meta(ge=MIN_POINTS, le=MAX_POINTS)] = 40
    noise: Annotated[float, Meta(ge=0, le=1)] | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0


class AskPoints(Message, frozen=True, tag="points"):
    text: Annotated[str, Meta(max_length=MAX_TYPED)]
    label: Literal[1, -1]


class AskLink(Message, frozen=True, tag="link"):
    base: Base
    note: Note = ""
    hidden: Controls = ()
    locked: Controls = ()
    projector: bool = False


class AskProgram(Message, frozen=True, tag="program"):
    form: Literal["notebook", "script"]


Ask = AskPreset | AskPoints | AskLink | AskProgram


class Request(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: Token
    origin: Token  # Names the starting scene that this one grew from.
    setup: Token  # Names the labels and settings that the browser holds.
    scene: Scene
    ask: Ask | None = None
    tries: int = 0  # Makes a resend differ from the first try, or Streamlit would drop it.


def read_request(raw: object) -> Request | None:
    """The request, or None when it is not a valid one."""
    try:
        return msgspec.convert(raw, Request)
    except (msgspec.ValidationError, UnicodeError):
        return None


def id_of(raw: object) -> str:
    """The id of a refused request, so that the browser stops sending it."""
    found = raw.get("id") if isinstance(raw, dict) else None
    return found[:64] if isinstance(found, str) and found.isascii() else ""
