"""One round of one question, and what its responses amount to. Every count of a room starts here."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from svm_core.exercises.marking import mark
from svm_ui.canvas.board import Board
from svm_ui.course.catalogue import editions
from svm_ui.course.lesson import ResponseKind
from svm_ui.exercises.posed import pose_code
from svm_ui.room import activities, typed
from svm_ui.room.messages import (
    ChoiceResponse,
    Count,
    GoalResponse,
    LineResponse,
    Name,
    PointResponse,
    ProblemCode,
    RoomResponse,
    SeatId,
    TuneResponse,
    TypedResponse,
)
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Message
from svm_ui.text import Text

# A point that is nearer to a line than 10 to the minus this is on it, as on the student's own screen.
DISTANCE_DIGITS = 10

R = TypeVar("R")


class Ballot(Message, frozen=True):
    """In plain text. `right` is the place of the right option, or −1 while it is not known."""

    question: str
    options: Annotated[list[str], Meta(max_length=10)]
    right: int


class Round(Message, frozen=True):
    """`topic` starts with its stop's id, and `number` counts the topic's earlier rounds."""

    topic: Name
    number: Count
    kind: ResponseKind
    title: str
    problem: ProblemCode
    scene: Scene | None
    choice: Ballot | None
    responses: dict[SeatId, RoomResponse]

    def each(self, kind: type[R]) -> dict[str, R]:
        return {seat: one for seat, one in self.responses.items() if isinstance(one, kind)}


class Street(Message, frozen=True):
    """A seat's line, with ‖w‖ = 1, and its empty street's width, which is 0 if it misplaces a point."""

    seat: str
    w: tuple[float, float]
    b: float
    width: float


@dataclass(frozen=True)
class Group:
    """The seats that responded alike. A `mistake` names a misconception, and `line` is its first seat's."""

    label: str
    seats: list[str]
    tone: Literal["good", "bad", "plain"] = "plain"
    mistake: bool = False
    line: list[float] | None = None


@dataclass(frozen=True)
class Judged:
    """`right` has the seats that succeeded, where there is a right answer."""

    groups: list[Group]
    right: set[str] | None = None


def streets(round_: Round) -> list[Street]:
    """The widest first."""
    found = []
    for seat, line in round_.each(LineResponse).items():
        if round_.scene and round_.scene.points and (length := math.hypot(*line.w)):
            w1, w2, b = (x / length for x in (*line.w, line.b))
            nearest = min(y * (w1 * x1 + w2 * x2 + b) for x1, x2, y in round_.scene.points)
            found.append(Street(seat, (w1, w2), b, 2 * max(0.0, round(nearest, DISTANCE_DIGITS))))
    return sorted(found, key=lambda street: -street.width)


def widest_street(round_: Round) -> Street | None:
    """The SVM's."""
    svm = round_.scene and Board(Scene(round_.scene.points)).svm
    if not svm or svm.w is None:
        return None
    (w1, w2), length = svm.w.tolist(), math.hypot(*svm.w)
    return Street("", (w1 / length, w2 / length), float(svm.b) / length, 2 / length)


def _line_test(round_: Round) -> Callable[[Street], bool]:
    """Whether a line that separates the points also does what its exercise or its step asked."""
    if round_.problem:
        parts = pose_code(round_.problem).parts
        return lambda one: mark(parts, [[f"{x:.9f}" for x in (*one.w, one.b)]])[0].status == "right"
    lesson, _, part = round_.topic.partition("/")[0].partition(".")
    edition = editions("en").get(lesson)
    step = edition and edition.steps.get(part)
    share, best = step and step.facts.get("share"), widest_street(round_)
    least = share * best.width if best and isinstance(share, float) else 0.0
    return lambda one: one.width >= least


def _lines(round_: Round, t: Text) -> Judged:
    found, passes = streets(round_), _line_test(round_)
    groups = [
        Group(t("rows.separate"), [one.seat for one in found if one.width], "good"),
        Group(t("rows.cross"), [one.seat for one in found if not one.width], "bad"),
    ]
    return Judged(groups, {one.seat for one in found if one.width and passes(one)})


def _votes(round_: Round, t: Text) -> Judged:
    ballot, votes = round_.choice or Ballot("", [], -1), round_.each(ChoiceResponse)
    known = 0 <= ballot.right < len(ballot.options)
    groups = [
        Group(label, [seat for seat in votes if votes[seat].option == k], mistake=known and k != ballot.right)
        for k, label in enumerate(ballot.options)
    ]
    return Judged(groups, set(groups[ballot.right].seats) if known else None)


def _typed(round_: Round, t: Text) -> Judged:
    parts = typed.parts_of(round_.problem, round_.scene)
    marked = {seat: typed.diagnose(parts, one) for seat, one in round_.each(TypedResponse).items()}
    groups = []
    for name in dict.fromkeys(name for one in marked.values() for name in one.mistakes):
        lines = {seat: one.mistakes[name] for seat, one in marked.items() if name in one.mistakes}
        seats = sorted(lines, key=lambda seat: lines[seat] is None)
        label = typed.describe_mistake(name, t.lang) if name else t("rows.other")
        groups.append(Group(label, seats, "bad", bool(name), lines[seats[0]]))
    right = Group(t("rows.right"), [seat for seat, one in marked.items() if one.right], "good")
    return Judged([right, *sorted(groups, key=lambda group: -len(group.seats))], set(right.seats))


def _points(round_: Round, t: Text) -> Judged:
    labels = {seat: one.point[2] for seat, one in round_.each(PointResponse).items()}
    return Judged(
        [
            Group(t("rows.class", label=sign), [seat for seat in labels if labels[seat] == y])
            for y, sign in ((1, "+1"), (-1, "−1"))
        ]
    )


def tunings(round_: Round) -> dict[tuple[int, int], list[str]]:
    """The seats at each pair of stops of C and γ, the commonest first."""
    seats: dict[tuple[int, int], list[str]] = {}
    for seat, one in round_.each(TuneResponse).items():
        seats.setdefault(one.stops, []).append(seat)
    return dict(sorted(seats.items(), key=lambda pair: -len(pair[1])))


def _tunings(round_: Round, t: Text) -> Judged:
    return Judged(
        [
            Group(f"C = {t.number(activities.COSTS[c])}; γ = {t.number(activities.GAMMAS[g])}", seats)
            for (c, g), seats in tunings(round_).items()
        ]
    )


def _goals(round_: Round, t: Text) -> Judged:
    goals = round_.each(GoalResponse).items()
    done = Group(t("rows.done"), [seat for seat, one in goals if one.done], "good")
    working = Group(t("rows.working"), [seat for seat, one in goals if not (one.done or one.stuck)])
    stuck = Group(t("rows.stuck"), [seat for seat, one in goals if one.stuck and not one.done], "bad")
    return Judged([done, working, stuck], set(done.seats))


_JUDGES = {
    "line": _lines,
    "choice": _votes,
    "typed": _typed,
    "point": _points,
    "tune": _tunings,
    "goal": _goals,
}


def judge(round_: Round, lang: str) -> Judged:
    return _JUDGES[round_.kind](round_, Text(lang, "room"))
