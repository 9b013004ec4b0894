"""A student's own marks and grade, from their receipt and the link that releases the solutions."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from svm_core.exercises.catalogue import CodeError
from svm_ui.exercises.codes import Assignment
from svm_ui.exercises.posed import Moves, Posed, refusing_bad_codes
from svm_ui.exercises.typeset import Typesetter
from svm_ui.exercises.views import title_of
from svm_ui.homework import receipts
from svm_ui.homework.essays import written
from svm_ui.homework.grading import MarkedLine, Marker, earned, grade_of, marked_lines, rounded, score
from svm_ui.server.endpoints import Ask, Code, Message, RefusedError, endpoint
from svm_ui.text.locales import Language
from svm_ui.view.form import Answers


class AskResult(Ask, frozen=True):
    """`pasted` may have other text around the receipt, and line breaks inside it."""

    code: Code
    pasted: Annotated[str, Meta(max_length=2 * receipts.MAX_RECEIPT)]
    lang: Language


class ProblemResult(Message, frozen=True):
    """`key` and `work` let another device show the answers as they were handed in.

    An open answer has no `points`, since the teacher gives them.
    """

    key: str
    title: str
    points: float | None
    worth: float
    lines: list[MarkedLine]
    work: Answers | Moves


class SetResult(Message, frozen=True):
    """`grade` is with no points for the open answers, and `best` with all of theirs."""

    receipt: str
    student: str
    name: str
    problems: list[ProblemResult]
    points: float
    worth: float
    grade: float
    best: float


def _receipt_in(pasted: str, marker: Marker) -> tuple[str, receipts.Receipt]:
    """The last one of this set, as the teacher's page counts them."""
    fault = "receipt_none"
    for text in reversed(receipts.find(pasted)):
        try:
            if marker.is_of_the_set(receipt := receipts.read(text)):
                return text, receipt
            fault = "receipt_other_set"
        except CodeError as error:
            fault = "receipt_version" if error.reason == "version" else "receipt_damaged"
    raise RefusedError(fault)


def _whole(posed: Posed, work: Answers | Moves) -> Answers | Moves:
    """A receipt leaves out the points of a task that has only sliders."""
    task = posed.problem.task
    sliders = task and task.tool == "sliders"
    return replace(work, points=posed.scene.points) if sliders and isinstance(work, Moves) else work


@endpoint("homework.result", private=True)
@refusing_bad_codes()
def result(ask: AskResult) -> SetResult:
    assignment, write = Assignment.read(ask.code), Typesetter(ask.lang)
    if assignment.sealed or not assignment.id:
        raise CodeError("sealed")
    marker, paper = Marker(assignment), assignment.paper
    text, receipt = _receipt_in(ask.pasted, marker)
    posed = marker.problems(text)
    points = earned(paper, [*map(score, posed, receipt.work)])
    essays = written(paper, receipt.work)
    best = [Fraction(str(paper.items[k].points)) if k in essays else own for k, own in enumerate(points)]
    problems = [
        ProblemResult(
            one.ref.key,
            title_of(one.problem, write),
            None if one.ref.place in essays else rounded(own),
            one.ref.item.points,
            marked_lines(one, work, write),
            _whole(one, work),
        )
        for one, work, own in zip(posed, receipt.work, points, strict=True)
    ]
    worth, grades = (
        sum(item.points for item in paper.items),
        [rounded(grade_of(paper, p)) for p in (points, best)],
    )
    return SetResult(text, receipts.whose(text), receipt.name, problems, rounded(sum(points)), worth, *grades)
