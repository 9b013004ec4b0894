"""The exercises page's questions: a problem, its marks, how a task stands, and a set.

A code may hold a student number and a set's keys, so no reply is kept.
"""

from svm_core.exercises.catalogue import student_number, typed_number
from svm_ui.exercises.codes import Assignment, digest
from svm_ui.exercises.form import describe_marks
from svm_ui.exercises.posed import Moves, pose_code, refusing_bad_codes
from svm_ui.exercises.typeset import Typesetter
from svm_ui.exercises.views import ProblemView, describe_problem
from svm_ui.server.endpoints import Ask, Code, Message, Token, endpoint
from svm_ui.text.locales import Language
from svm_ui.view.form import Answers, Marks


class AskProblem(Ask, frozen=True):
    code: Code
    lang: Language


@endpoint("exercises.problem", private=True)
@refusing_bad_codes()
def problem(ask: AskProblem) -> ProblemView:
    return describe_problem(pose_code(ask.code), ask.lang)


class AskMarks(AskProblem, frozen=True):
    answers: Answers


@endpoint("exercises.marks", private=True)
def marks(ask: AskMarks) -> Marks:
    posed = pose_code(ask.code)
    return describe_marks(posed.parts, ask.answers, ask.lang, posed.ref.kind)


class AskStanding(AskProblem, frozen=True):
    moves: Moves


class Standing(Message, frozen=True):
    met: bool
    text: str


@endpoint("exercises.standing", private=True)
def standing(ask: AskStanding) -> Standing:
    """A task keeps its live feedback in a graded set too."""
    met, text = pose_code(ask.code).standing(ask.moves)
    return Standing(met, Typesetter(ask.lang)(text))


class AskSet(Ask, frozen=True):
    """A number that has just been `typed` must look like one. One that a browser kept is taken as it is."""

    code: Code
    student: Token
    typed: bool = False


class Assigned(Message, frozen=True):
    code: str
    key: str
    points: float


class SetView(Message, frozen=True):
    id: str
    title: str
    personal: bool
    graded: bool
    sealed: bool
    student: str
    hand_in: str
    deadline: str
    problems: list[Assigned]


@endpoint("exercises.set", private=True)
@refusing_bad_codes()
def problems_of_set(ask: AskSet) -> SetView:
    assignment = Assignment.read(ask.code)
    read = typed_number if ask.typed or assignment.id else student_number
    student = read(ask.student) if assignment.personal and (ask.student or ask.typed) else ""
    refs = assignment.refs(student) if student or not assignment.personal else []
    return SetView(
        id=assignment.id or (digest(assignment) if ask.code.startswith("2-") else ask.code),
        title=assignment.paper.title,
        personal=assignment.personal,
        graded=assignment.paper.graded,
        sealed=assignment.sealed,
        student=student,
        hand_in=assignment.paper.address,
        deadline=assignment.paper.deadline.strip(),
        problems=[Assigned(ref.code, ref.key, ref.item.points) for ref in refs],
    )
