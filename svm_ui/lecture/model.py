"""What a lecture is made of. It comes from links and files, so every field is bounded."""

from typing import Annotated

import msgspec
from msgspec import Meta

from svm_ui.scene import links
from svm_ui.server.endpoints import MAX_CODE, Message

MAX_STOPS = 250
# In characters, but for the minutes.
MOST = {
    "title": 70,
    "text": 3000,
    "link": 500,
    "question": 320,
    "sentence": 320,
    "note": 1000,
    "minutes": 120,
}

# "margin.scale", its derivation "margin.scale.proof", a page such as "exercises", or a slide "slide.end".
StopId = Annotated[str, Meta(pattern=r"^\w{1,40}(\.\w{1,40}){0,2}\Z")]


class Wording(Message, frozen=True, omit_defaults=True):
    """What a teacher has written for one stop, in Markdown. Whatever is blank stays ours.

    Only a slide has the first four. Its `scene` is a scene link's `s`.
    """

    title: Annotated[str, Meta(max_length=MOST["title"])] = ""
    text: Annotated[str, Meta(max_length=MOST["text"])] = ""
    scene: Annotated[str, Meta(max_length=links.MAX_LENGTH)] = ""
    link: Annotated[str, Meta(max_length=MOST["link"])] = ""
    question: Annotated[str, Meta(max_length=MOST["question"])] = ""
    sentence: Annotated[str, Meta(max_length=MOST["sentence"])] = ""
    note: Annotated[str, Meta(max_length=MOST["note"])] = ""
    minutes: Annotated[int, Meta(ge=0, le=MOST["minutes"])] = 0


class Lecture(Message, frozen=True):
    """`activity` is the code of the teacher's own questions, for the stop of that name."""

    stops: Annotated[list[StopId], Meta(max_length=MAX_STOPS)]
    title: Annotated[str, Meta(max_length=80)] = ""
    wordings: Annotated[dict[StopId, Wording], Meta(max_length=2 * MAX_STOPS)] = msgspec.field(
        default_factory=dict
    )
    activity: Annotated[str, Meta(max_length=MAX_CODE, pattern=r"^[\w-]*\Z")] = ""
