"""Marking a receipt, against the problems that its student number gives."""

import html
import logging
import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta

from svm_core.exercises.catalogue import MAX_PROBLEMS, CodeError
from svm_core.exercises.marking import Choice, Essay, Part, Status, Verdict, mark
from svm_core.numerics.pacing import checkpoint
from svm_ui.exercises.codes import Assignment
from svm_ui.exercises.form import verdict_message
from svm_ui.exercises.items import Own, Paper
from svm_ui.exercises.own import as_html
from svm_ui.exercises.posed import Moves, Posed, pose
from svm_ui.exercises.teaching import step_for
from svm_ui.exercises.typeset import Typesetter
from svm_ui.homework import receipts
from svm_ui.server.endpoints import Message, RefusedError, Token
from svm_ui.view.form import MAX_LINES, Answers, TeachingStep

_log = logging.getLogger(__name__)

TOP_GRADE = 10

Lines = Annotated[int, Meta(ge=0, le=MAX_LINES)]
# The lines that are right, all the lines, and each mistake: a diagnosis, or the place of the option chosen.
Score = tuple[
    Lines, Annotated[int, Meta(ge=1, le=MAX_LINES)], Annotated[list[Token], Meta(max_length=MAX_LINES)]
]


class Marked(Message, frozen=True):
    """A score for each problem. A receipt with a `fault` has none, and "failed" is the app's own."""

    name: receipts.Name = ""
    fault: Literal["", "damaged", "version", "other_set", "failed"] = ""
    scores: Annotated[tuple[Score, ...], Meta(max_length=MAX_PROBLEMS)] = ()


class MarkedLine(Message, frozen=True):
    """`said` and `message` are HTML."""

    status: Status
    said: str
    message: str
    revisit: TeachingStep | None = None


def _said(part: Part, typed: list[str], write: Typesetter) -> str:
    if isinstance(part, Essay):
        return as_html("".join(typed[:1]), markdown=False) or "—"
    if isinstance(part, Choice):
        chosen = [option for place, option in enumerate(part.options) if str(place) in typed]
        return f"{write(part.prompt)}: {write(chosen) or '—'}"
    pairs = zip(part.symbols, [*typed, *[""] * len(part.symbols)], strict=False)
    return "; ".join(f"{write.symbol(symbol)} = {html.escape(text) or '—'}" for symbol, text in pairs)


def _verdicts(posed: Posed, work: Answers | Moves) -> list[tuple[Part, list[str], Verdict]]:
    answers = [*([] if isinstance(work, Moves) else work), *[[]] * len(posed.parts)]
    return [*zip(posed.parts, answers, mark(posed.parts, answers), strict=False)]


def marked_lines(posed: Posed, work: Answers | Moves, write: Typesetter) -> list[MarkedLine]:
    kind, lang = posed.ref.kind, write.lang
    if not posed.problem.task:
        return [
            MarkedLine(
                verdict.status,
                _said(part, typed, write),
                verdict_message(verdict, write),
                None if verdict.status == "right" else step_for(kind, lang, line, verdict.diagnosis),
            )
            for line, (part, typed, verdict) in enumerate(_verdicts(posed, work))
        ]
    if not isinstance(work, Moves):
        return [MarkedLine("blank", "—", "", step_for(kind, lang))]
    met, standing = posed.standing(work)
    return [
        MarkedLine("right" if met else "wrong", write(standing), "", None if met else step_for(kind, lang))
    ]


def score(posed: Posed, work: Answers | Moves) -> Score:
    checkpoint()
    if posed.problem.task:
        return int(isinstance(work, Moves) and posed.standing(work)[0]), 1, []
    verdicts, item = _verdicts(posed, work), posed.ref.item
    mistakes = [verdict.diagnosis for *_, verdict in verdicts if verdict.diagnosis]
    if isinstance(item, Own) and item.how == "choice" and verdicts[0][2].status == "wrong":
        mistakes = [str(k) for k in range(len(item.options)) if str(k) in verdicts[0][1]]
    right = sum(verdict.status == "right" for *_, verdict in verdicts)
    return right, len(verdicts), [*dict.fromkeys(mistakes)]


def earned(paper: Paper, scores: Sequence[Score]) -> list[Fraction]:
    """Each problem's points. Its lines all count the same, and an open answer earns none here."""
    pairs = zip(paper.items, scores, strict=True)
    return [Fraction(str(item.points)) * Fraction(right, lines) for item, (right, lines, _) in pairs]


def grade_of(paper: Paper, points: Sequence[Fraction]) -> Fraction:
    return TOP_GRADE * sum(points, Fraction()) / sum(Fraction(str(item.points)) for item in paper.items)


def rounded(x: Fraction | int) -> float:
    """To two places, with a half going up, as a teacher rounds."""
    return math.floor(100 * x + Fraction(1, 2)) / 100


class Marker:
    """It lasts for one request, and poses the teacher's own questions once for all its receipts."""

    def __init__(self, assignment: Assignment) -> None:
        self._issue = assignment
        self._own = {one.place: pose(one) for one in assignment.refs("1") if isinstance(one.item, Own)}

    def is_of_the_set(self, receipt: receipts.Receipt) -> bool:
        return receipt.set == receipts.set_of(self._issue) and len(receipt.work) == len(
            self._issue.paper.items
        )

    def problems(self, text: str) -> list[Posed]:
        refs = self._issue.refs(receipts.whose(text))
        return [
            replace(self._own[one.place], ref=one) if one.place in self._own else pose(one) for one in refs
        ]

    def mark(self, text: str) -> Marked:
        try:
            receipt = receipts.read(text)
        except CodeError as error:
            return Marked(fault="version" if error.reason == "version" else "damaged")
        if not self.is_of_the_set(receipt):
            return Marked(receipt.name, "other_set")
        try:
            return Marked(receipt.name, "", tuple(map(score, self.problems(text), receipt.work)))
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            if isinstance(error, RefusedError):
                raise
            # One receipt must not keep the rest from being marked, nor be blamed for it.
            _log.exception("A receipt could not be marked.")
            return Marked(receipt.name, "failed")
