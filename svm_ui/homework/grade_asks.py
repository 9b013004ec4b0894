"""What the page of grades asks, and what is asked about a roll. No reply is kept."""

from collections import defaultdict
from typing import Annotated

from msgspec import Meta

from svm_core.exercises.catalogue import CodeError
from svm_ui.exercises.codes import digest
from svm_ui.exercises.posed import refusing_bad_codes
from svm_ui.exercises.typeset import Typesetter
from svm_ui.homework import gathering, receipts
from svm_ui.homework.asks import FILE_BODY, AskDraft, AskFile
from svm_ui.homework.forms import FormColumns, Found
from svm_ui.homework.gradebook import Gradebook, Submission, gradebook
from svm_ui.homework.grading import Marked, MarkedLine, Marker, marked_lines
from svm_ui.homework.roll import Columns, Roll, read_roll, roll_text
from svm_ui.paper.problems import Printed
from svm_ui.server.endpoints import Ask, Message, Refusal, Token, endpoint
from svm_ui.text import Text

MARKED_AT_A_TIME = 20
# More than a browser's storage holds.
ALL_RECEIPTS_BODY = 7_000_000
LISTED_LINES = 3

ForEachReceipt = Meta(max_length=receipts.MAX_RECEIPTS)


class Gathered(Message, frozen=True):
    """Each entry is under an id that depends only on what it holds, so that adding it again adds nothing."""

    found: list[tuple[str, Found]]
    forms: list[FormColumns]


@endpoint("homework.gather", private=True, max_body=FILE_BODY)
def gather(ask: AskFile) -> Gathered:
    found, forms = gathering.gather(ask.name, ask.data)
    return Gathered([(digest(one)[:16], one) for one in found], forms)


class AskMarking(AskDraft, frozen=True):
    receipts: Annotated[list[receipts.Text], Meta(max_length=MARKED_AT_A_TIME)]


class Marking(Message, frozen=True):
    marked: list[Marked]


@endpoint("homework.mark", private=True, max_body=1_000_000)
@refusing_bad_codes()
def mark(ask: AskMarking) -> Marking:
    return Marking([*map(Marker(ask.draft.assignment).mark, ask.receipts)])


class AskGradebook(AskDraft, frozen=True):
    """`given` has the points that the teacher typed for each open answer."""

    submissions: Annotated[list[Submission], ForEachReceipt]
    forms: Annotated[list[FormColumns], ForEachReceipt]
    roll: Roll
    picks: Annotated[dict[Token, Token], ForEachReceipt]
    given: dict[Token, Token]


@endpoint("homework.grades", private=True, max_body=ALL_RECEIPTS_BODY)
@refusing_bad_codes()
def grades(ask: AskGradebook) -> Gradebook:
    """Marking takes seconds, so the page brings back what `mark` said. It never stores that."""
    paper, roll = ask.draft.assignment.paper, read_roll(ask.roll)
    return gradebook(
        Text(ask.lang, "homework"), paper, ask.submissions, ask.forms, roll, ask.picks, ask.given
    )


class AskAnswers(AskDraft, frozen=True):
    receipt: receipts.Text


class MarkedAnswers(Message, frozen=True):
    """For each problem, the student's lines, and the problem with its answer as HTML."""

    problems: list[tuple[list[MarkedLine], str]]


@endpoint("homework.answers", private=True)
@refusing_bad_codes()
def answers(ask: AskAnswers) -> MarkedAnswers:
    marker, receipt = Marker(ask.draft.assignment), receipts.read(ask.receipt)
    if not marker.is_of_the_set(receipt):
        raise CodeError("damaged")
    write = Typesetter(ask.lang)
    pairs = zip(marker.problems(ask.receipt), receipt.work, strict=True)
    return MarkedAnswers(
        [(marked_lines(posed, work, write), Printed(posed, ask.lang).with_answer) for posed, work in pairs]
    )


class AskSorting(AskDraft, frozen=True):
    found: Annotated[list[Found], ForEachReceipt]


class Sorting(Message, frozen=True):
    """The draft's own set, and the set that each entry belongs with."""

    set: str
    sets: list[str]


@endpoint("homework.sort", private=True, max_body=ALL_RECEIPTS_BODY)
@refusing_bad_codes()
def sort(ask: AskSorting) -> Sorting:
    """An earlier release kept all sets' receipts together. A row with none goes with the rest of its file."""
    own, sets = receipts.set_of(ask.draft.assignment), []
    by_source = defaultdict(set)
    for one in ask.found:
        try:
            sets.append(receipts.read(one.text).set)
            by_source[one.source].add(sets[-1])
        except CodeError:
            sets.append("")
    usual = {source: found.pop() for source, found in by_source.items() if len(found) == 1}
    return Sorting(
        own, [name or usual.get(one.source, own) for name, one in zip(sets, ask.found, strict=True)]
    )


class AskRoll(Ask, frozen=True):
    roll: Roll


class Enrolled(Message, frozen=True):
    """Numbers as the roll spells them, and names. The `columns` come with a `fault` too, to be changed."""

    students: list[tuple[str, str]]
    columns: Columns | None
    first_row: tuple[str, ...]
    left_out: list[str]
    fault: Refusal | None


@endpoint("homework.roll", private=True)
def roll(ask: AskRoll) -> Enrolled:
    read = read_roll(ask.roll)
    students = [(one.spelling, one.name) for one in read.students.values()]
    left_out = [line[:40] for line in read.left_out[:LISTED_LINES]] + ["…"] * (
        len(read.left_out) > LISTED_LINES
    )
    return Enrolled(students, read.columns, read.first_row, left_out, read.fault)


class RollText(Message, frozen=True):
    text: str


@endpoint("homework.roll_file", private=True, max_body=FILE_BODY)
def roll_file(ask: AskFile) -> RollText:
    return RollText(roll_text(ask.data))
