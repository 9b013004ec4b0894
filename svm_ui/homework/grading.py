"""Marking a receipt, against the problems that its student number gives."""

import html
from typing import Literal

from svm_core.exercises.catalogue import CodeError
from svm_core.exercises.marking import Choice, Part, mark
from svm_core.exercises.notation import say
from svm_core.numerics.pacing import checkpoint
from svm_ui.exercises.codes import Issue
from svm_ui.exercises.form import verdict_message
from svm_ui.exercises.posed import Moves, Posed, pose
from svm_ui.exercises.typeset import Typesetter
from svm_ui.homework import receipts
from svm_ui.server.questions import Message
from svm_ui.view.form import Answers


class MarkedLine(Message, frozen=True):
    """`said` and `message` are HTML. `mistake` names the diagnosis, or is the option chosen."""

    status: Literal["right", "wrong", "blank", "unread"]
    said: str
    message: str
    mistake: str


class Marked(Message, frozen=True):
    """For each problem its lines, which count equally. A receipt with a `fault` has none."""

    student: str
    name: str = ""
    fault: Literal["", "damaged", "version", "other_set"] = ""
    problems: tuple[list[MarkedLine], ...] = ()


def _said(part: Part, typed: list[str], write: Typesetter) -> str:
    if isinstance(part, Choice):
        chosen = [option for place, option in enumerate(part.options) if str(place) in typed]
        return f"{write(part.prompt)}: {write(chosen) or '—'}"
    pairs = zip(part.symbols, [*typed, *[""] * len(part.symbols)], strict=False)
    return "; ".join(f"{write.symbol(symbol)} = {html.escape(text) or '—'}" for symbol, text in pairs)


def _lines(posed: Posed, work: Answers | Moves, write: Typesetter) -> list[MarkedLine]:
    checkpoint()
    if posed.problem.task:
        if not isinstance(work, Moves):
            return [MarkedLine("blank", "—", "", "")]
        met, standing = posed.standing(work)
        return [MarkedLine("right" if met else "wrong", write(standing), "", "")]
    answers, lines = [] if isinstance(work, Moves) else work, []
    for k, (part, verdict) in enumerate(zip(posed.parts, mark(posed.parts, answers), strict=True)):
        said = _said(part, answers[k] if k < len(answers) else [], write)
        mistake = write(say(f"diagnosis.{verdict.diagnosis}")) if verdict.diagnosis else ""
        if verdict.status == "wrong" and isinstance(part, Choice) and part.prompt.key == "own.choose":
            mistake = said
        lines.append(MarkedLine(verdict.status, said, verdict_message(verdict, write), mistake))
    return lines


def grade(issue: Issue, text: str, lang: str) -> Marked:
    student = receipts.whose(text)
    try:
        receipt = receipts.read(text)
    except CodeError as error:
        return Marked(student, fault="version" if error.reason == "version" else "damaged")
    if receipt.set != issue.id[: receipts.SET_MARK] or len(receipt.work) != len(issue.paper.items):
        return Marked(student, receipt.name, "other_set")
    pairs = zip(issue.tickets(student), receipt.work, strict=True)
    write = Typesetter(lang)
    return Marked(
        student, receipt.name, "", tuple(_lines(pose(ticket), work, write) for ticket, work in pairs)
    )
