"""After the class: the hardest steps, the commonest mistakes, and a row for each student."""

from dataclasses import dataclass

from msgspec.structs import replace

from svm_core.exercises.catalogue import student_number
from svm_core.numerics.pacing import checkpoint
from svm_ui.room.messages import GoalResponse, RoomResponse, SeatId, StudentNumber
from svm_ui.room.rounds import Judged, Round, judge
from svm_ui.server.endpoints import Ask, Message, endpoint
from svm_ui.text import Text
from svm_ui.text.locales import Language
from svm_ui.text.spreadsheet import Cell, Identifier, as_csv

LISTED = 5
# A browser's storage holds about 5 million characters, so any room that it can keep fits.
MAX_ROOM = 6_000_000


class AskSummary(Ask, frozen=True):
    """`roster` has each seat's student number, or "", in the order of joining."""

    roster: dict[SeatId, StudentNumber]
    simulated: list[SeatId]
    rounds: list[Round]
    lang: Language


class Share(Message, frozen=True):
    label: str
    count: int
    of: int


class RoomSummary(Message, frozen=True):
    students: int
    questions: int
    hardest: list[Share]
    mistakes: list[Share]
    csv: str


@dataclass(frozen=True)
class Student:
    number: str
    seats: list[str]


def _students(ask: AskSummary, t: Text) -> list[Student]:
    """Seats with one number are one student, who left and came back or changed phones."""
    found: dict[tuple[str, str], Student] = {}
    for seat, number in ask.roster.items():
        who = (student_number(number), "") if number else ("", seat)
        found.setdefault(who, Student(Identifier(number), [])).seats.append(seat)
    return [*found.values(), *(Student(t("csv.simulated"), [seat]) for seat in ask.simulated)]


def _effort(response: RoomResponse) -> int:
    """0 for a task that was only on the phone's screen."""
    if not isinstance(response, GoalResponse):
        return 1
    return 3 if response.done else 2 if response.stuck else int(response.tried)


def _by_student(round_: Round, students: list[Student]) -> Round:
    """One response for each student, under their first seat: their furthest at a task, or else their last."""
    responses = {}
    for student in students:
        if own := [round_.responses[seat] for seat in reversed(student.seats) if seat in round_.responses]:
            responses[student.seats[0]] = max(own, key=_effort)
    return replace(round_, responses=responses)


def _outcome(round_: Round, judged: Judged, seat: str) -> str:
    """The name of a cell's label, or "" where the student took no part."""
    response = round_.responses.get(seat)
    if response is None or not _effort(response):
        return ""
    if isinstance(response, GoalResponse) and not response.done:
        return "stuck" if response.stuck else "tried"
    return "answered" if judged.right is None else "right" if seat in judged.right else "wrong"


def _table(students: list[Student], rounds: list[tuple[Round, Judged]], t: Text) -> list[list[Cell]]:
    heads = [
        f"{one.title} ({t(f'csv.{one.kind}')}{f' {one.number + 1}' if one.number else ''})"
        for one, _ in rounds
    ]
    words = {name: t(f"csv.{name}") for name in ("right", "wrong", "answered", "stuck", "tried")}
    rows: list[list[Cell]] = [[t("csv.student"), t("csv.number"), t("csv.count"), *heads]]
    for place, student in enumerate(students, 1):
        checkpoint()
        cells = [words.get(_outcome(one, judged, student.seats[0])) for one, judged in rounds]
        rows.append([place, student.number, sum(map(bool, cells)), *cells])
    return rows


@endpoint("room.summary", private=True, max_body=MAX_ROOM)
def summary(ask: AskSummary) -> RoomSummary:
    t = Text(ask.lang, "room")
    students, rounds = _students(ask, t), []
    for whole in ask.rounds:
        checkpoint()
        one = _by_student(whole, students)
        # The class only watched the others.
        if any(map(_effort, one.responses.values())):
            rounds.append((one, judge(one, ask.lang)))
    # A second vote comes after a discussion, so only the first says how hard a question was.
    firsts: dict[str, tuple[Round, Judged]] = {}
    for one, judged in rounds:
        firsts.setdefault(one.topic, (one, judged))
    hardest, mistakes = [], []
    for one, judged in firsts.values():
        size, asked = len(one.responses), one.choice.question if one.choice else one.title
        if judged.right is not None and len(judged.right) < size:
            hardest.append(Share(one.title, size - len(judged.right), size))
        wrong = (group for group in judged.groups if group.mistake and group.seats)
        mistakes += [Share(f"{asked} → {group.label}", len(group.seats), size) for group in wrong]
    hardest.sort(key=lambda share: -share.count / share.of)
    mistakes.sort(key=lambda share: -share.count)
    table = as_csv(_table(students, rounds, t), ask.lang)
    return RoomSummary(len(students), len(firsts), hardest[:LISTED], mistakes[:LISTED], table)
