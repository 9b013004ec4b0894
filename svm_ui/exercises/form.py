"""A question's parts and their verdicts, as static/js/activities/exercises/form.js shows them."""

import html
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from svm_core.answers import MAX_LENGTH
from svm_core.exercises.marking import Choice, Part, Verdict, mark
from svm_core.exercises.notation import say
from svm_ui.exercises.typeset import Typesetter
from svm_ui.text import labels

MAX_BOXES = 12
# One character more than the parser takes, so that a long paste is refused and not silently cut.
MAX_TYPED = MAX_LENGTH + 1

Typed = Annotated[str, Meta(max_length=MAX_TYPED)]
Answers = Annotated[list[Annotated[list[Typed], Meta(max_length=MAX_BOXES)]], Meta(max_length=MAX_BOXES)]


def form_options(lang: str) -> dict[str, object]:
    own = labels(lang, "problems").items()
    words = {key.removeprefix("form."): label for key, label in own if key.startswith("form.")}
    return {"words": words, "maxTyped": MAX_TYPED}


def describe_parts(parts: Sequence[Part], lang: str) -> list[dict[str, object]]:
    write = Typesetter(lang)
    return [
        {"prompt": write(part.prompt), "options": [*map(write, part.options)], "many": part.many}
        if isinstance(part, Choice)
        else {"boxes": [*map(write.symbol, part.symbols)]}
        for part in parts
    ]


def _message(verdict: Verdict, write: Typesetter) -> str:
    if verdict.error:
        return write(say(f"unread.{verdict.error.reason}", text=html.escape(verdict.error.text)))
    return write(say(f"diagnosis.{verdict.diagnosis}")) if verdict.diagnosis else ""


def describe_marks(parts: Sequence[Part], answers: Answers, lang: str) -> list[dict[str, object]]:
    return [
        {"status": verdict.status, "box": verdict.box, "message": _message(verdict, Typesetter(lang))}
        for verdict in mark(parts, answers)
    ]
