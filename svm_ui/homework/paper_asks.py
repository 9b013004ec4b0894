"""What is asked for a set's previews, sheets, Quarto project and Moodle bank. No reply is kept."""

from typing import Annotated

from msgspec import Meta

from svm_core.exercises.catalogue import MAX_PROBLEMS, CodeError
from svm_ui.canvas.asks import Download, Link
from svm_ui.exercises.posed import pose, refusing_bad_codes
from svm_ui.homework.asks import AskDraft, AskSetLink
from svm_ui.homework.roll import Roll, read_roll
from svm_ui.paper import moodle, quarto, sheet
from svm_ui.paper.booklets import Booklet, booklet, exam_versions
from svm_ui.paper.problems import Printed
from svm_ui.server.endpoints import Message, endpoint


class AskPreview(AskDraft, frozen=True):
    place: Annotated[int, Meta(ge=0, lt=MAX_PROBLEMS)]


class Previewed(Message, frozen=True):
    """A problem with its answer as HTML, and then the problem and its solution as LaTeX."""

    html: str
    problem: str
    solution: str


@endpoint("homework.preview", private=True)
@refusing_bad_codes()
def preview(ask: AskPreview) -> Previewed:
    """Of an exam it is version A's, and of a personal set a sample."""
    paper, refs = ask.draft.paper, ask.draft.assignment.refs("1")
    if ask.place >= len(refs):
        raise CodeError("damaged")
    one = Printed(pose((exam_versions(paper, paper.exam)[0] if paper.exam else refs)[ask.place]), ask.lang)
    return Previewed(one.with_answer, one.latex(solved=False), one.latex(solved=True))


class AskBooklet(AskSetLink, frozen=True):
    roll: Roll

    @property
    def booklet(self) -> Booklet:
        assignment = self.draft.assignment
        roll = read_roll(self.roll).checked() if assignment.personal else {}
        students = {student: (one.spelling, one.name) for student, one in roll.items()}
        return booklet(self.draft.paper, assignment, students, self.lang)


@endpoint("homework.sheet", private=True)
@refusing_bad_codes()
def sheets(ask: AskBooklet) -> Download:
    """An exam has no link, which would lead to its solutions."""
    draft = ask.draft
    link = (
        None if draft.paper.exam else Link.to(ask.base, lang=ask.lang, set=draft.assignment.for_students.code)
    )
    return Download(sheet.sheets(ask.booklet, link))


@endpoint("homework.key", private=True)
@refusing_bad_codes()
def key(ask: AskBooklet) -> Download:
    return Download(sheet.key(ask.booklet))


class Zipped(Message, frozen=True):
    data: bytes


@endpoint("homework.quarto", private=True)
@refusing_bad_codes()
def project(ask: AskBooklet) -> Zipped:
    return Zipped(quarto.project(ask.booklet))


class AskBank(AskDraft, frozen=True):
    variants: Annotated[int, Meta(ge=1, le=moodle.MAX_VARIANTS)]


@endpoint("homework.moodle", private=True)
@refusing_bad_codes()
def bank(ask: AskBank) -> moodle.Bank:
    return moodle.bank(ask.draft.assignment.paper, ask.variants, ask.lang)
