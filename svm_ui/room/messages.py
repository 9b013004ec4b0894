"""What a teacher's browser and the phones tell each other."""

from typing import Annotated, Literal

from msgspec import Meta

from svm_ui.course.lesson import ResponseKind
from svm_ui.lecture.model import Wording
from svm_ui.lecture.wording import Notes
from svm_ui.scene import Coordinate, Point, Scene
from svm_ui.server.endpoints import MAX_CODE, Message
from svm_ui.view.form import MAX_ANSWER, MAX_LINES, MAX_TICKED

MAX_STUDENTS = 400
# The stops of C and of γ that a class tunes over.
TUNING_STOPS = 11

# A secret, a phone's token, or a room's id, which is the SHA-256 of its secret.
Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
SeatId = Annotated[str, Meta(pattern=r"^[0-9a-z]{0,12}\Z")]
Name = Annotated[str, Meta(pattern=r"^[\w./-]{0,64}\Z")]
ProblemCode = Annotated[str, Meta(max_length=MAX_CODE, pattern=r"^[\w-]*\Z")]
Count = Annotated[int, Meta(ge=0, lt=10**15)]
TuningStop = Annotated[int, Meta(ge=0, lt=TUNING_STOPS)]
Outcome = Annotated[list[float], Meta(max_length=3)]
Label = Annotated[str, Meta(max_length=300)]
Option = Annotated[int, Meta(ge=0, le=9)]
Command = Literal["next", "previous", "reveal", "again", "pause", "roam"]
StudentNumber = Annotated[str, Meta(pattern=r"^[0-9A-Z]{0,20}\Z")]

# A room takes no essays, since it holds every response in memory.
Line = Annotated[list[Annotated[str, Meta(max_length=MAX_ANSWER)]], Meta(max_length=MAX_TICKED)]


class GoalResponse(Message, frozen=True, tag="goal"):
    """A phone sends one as soon as it shows the task. `tried` is set once the student has done anything."""

    done: bool
    stuck: bool
    tried: bool = False


class LineResponse(Message, frozen=True, tag="line"):
    w: tuple[Coordinate, Coordinate]
    b: Coordinate


class ChoiceResponse(Message, frozen=True, tag="choice"):
    option: Option


class TypedResponse(Message, frozen=True, tag="typed"):
    """The first answers that were checked, and then the latest. They are marked, and never shown."""

    tries: Annotated[
        list[Annotated[list[Line], Meta(max_length=MAX_LINES)]], Meta(min_length=1, max_length=2)
    ]


class PointResponse(Message, frozen=True, tag="point"):
    point: Point


class TuneResponse(Message, frozen=True, tag="tune"):
    """The places of C and γ among their stops."""

    stops: tuple[TuningStop, TuningStop]


RoomResponse = GoalResponse | LineResponse | ChoiceResponse | TypedResponse | PointResponse | TuneResponse


class Seat(Message, frozen=True):
    """All that one phone has to say. A later `turn` replaces an earlier one.

    `responses` are those that the teacher's browser has not yet received, by their round's key. A `remote`
    asks to steer. Its latest `commands`, each with its turn, count only once the teacher has approved it.
    """

    turn: Count
    number: StudentNumber
    responses: dict[Name, RoomResponse]
    left: bool
    remote: bool
    commands: Annotated[list[tuple[Count, Command]], Meta(max_length=8)]


class Prompt(Message, frozen=True):
    """What the class is asked. `key` is `topic` and the round; `index` picks among a step's choices.

    A "revealed" round takes no more responses. Only one that is "over" has had its answer shown.
    """

    key: Name
    topic: Name
    kind: ResponseKind
    index: Count
    state: Literal["open", "revealed", "over"]


class Showing(Message, frozen=True):
    """What every phone may know. `wording` is what the projector has of the teacher's own words."""

    page: Name
    part: Name
    problem: ProblemCode
    upcoming: Name
    prompt: Prompt | None
    scene: Scene | None
    sent: Count
    paused: bool
    roaming: bool
    asks_number: bool
    ended: bool
    wording: Wording | None = None


class Uncounted(Message, frozen=True):
    """A response that is not in its round. After a "late_change" an earlier one is, with this `option`."""

    key: Name
    why: Literal["late", "late_change", "removed"]
    option: Option | None


class Feedback(Message, frozen=True):
    """What each phone may know about its own responses, by seat."""

    results: dict[SeatId, Outcome]
    uncounted: dict[SeatId, Uncounted]


class Preview(Message, frozen=True):
    """For the teacher's own phone. `following` is the title of the next stop."""

    title: Label
    following: Label
    notes: Notes | None
    present: Count
    rows: Annotated[list[tuple[Label, Count]], Meta(max_length=12)]


class Access(Message, frozen=True):
    """Who may come in. `admitted` is None while the room is not locked."""

    admitted: list[SeatId] | None
    pairing: bool
    remote: SeatId
