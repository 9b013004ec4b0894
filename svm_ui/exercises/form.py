"""A question's parts and their verdicts, as web/form.js shows them."""

import html
from collections.abc import Sequence

from svm_core.exercises.marking import Choice, Drawn, Essay, Part, Verdict, mark
from svm_core.exercises.notation import say
from svm_ui.exercises.teaching import step_for
from svm_ui.exercises.typeset import Typesetter
from svm_ui.view.form import (
    MAX_ESSAY,
    Answers,
    BoxesView,
    ChoiceView,
    EssayView,
    Marks,
    PartView,
    VerdictView,
)

_OF_POINTS = {"ask.support", "ask.errors", "ask.violators"}


def _describe(part: Part, write: Typesetter) -> PartView:
    if isinstance(part, Essay):
        return EssayView(MAX_ESSAY)
    if isinstance(part, Choice):
        of_points = part.prompt.key in _OF_POINTS
        return ChoiceView(write(part.prompt), [*map(write, part.options)], part.many, of_points)
    return BoxesView([*map(write.symbol, part.symbols)], isinstance(part, Drawn))


def describe_parts(parts: Sequence[Part], lang: str) -> list[PartView]:
    return [_describe(part, Typesetter(lang)) for part in parts]


def verdict_message(verdict: Verdict, write: Typesetter) -> str:
    if verdict.error:
        return write(say(f"unread.{verdict.error.reason}", text=html.escape(verdict.error.text)))
    return write(say(f"diagnosis.{verdict.diagnosis}")) if verdict.diagnosis else ""


def describe_marks(parts: Sequence[Part], answers: Answers, lang: str, kind: str | None = None) -> Marks:
    """Given the `kind` of problem, "" for a teacher's own, the first wrong line names a step to revisit."""
    write, verdicts = Typesetter(lang), mark(parts, answers)
    first = next((line for line, one in enumerate(verdicts) if one.status == "wrong"), None)
    return Marks(
        [
            VerdictView(
                one.status,
                one.box,
                verdict_message(one, write),
                one.entries,
                step_for(kind, lang, line, one.diagnosis) if line == first and kind is not None else None,
            )
            for line, one in enumerate(verdicts)
        ]
    )
