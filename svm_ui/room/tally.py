"""A round's results, for the projector and for each phone."""

from typing import Annotated, Literal

from msgspec import Meta

from svm_ui.canvas.board import Board
from svm_ui.room import activities
from svm_ui.room.messages import MAX_STUDENTS, Hex, PointResponse
from svm_ui.room.polls import MAX_SEAT
from svm_ui.room.rounds import Round, Street, judge, streets, tunings, widest_street
from svm_ui.scene import MAX_POINTS
from svm_ui.server.endpoints import MAX_BODY, Ask, Message, endpoint
from svm_ui.text.locales import Language

# The stage at which the models that a class tuned meet the test points.
TEST_STAGE = 2

Results = dict[str, list[float]]


class AskTally(Ask, frozen=True):
    """`stage` is how many stages of the results have been revealed."""

    round: Round
    stage: Annotated[int, Meta(ge=0, le=3)]
    secret: Hex
    lang: Language


class TallyBar(Message, frozen=True):
    """`line` is w₁, w₂ and b of one of its answers, which came from `seat`."""

    label: str
    count: int
    tone: Literal["good", "bad", "plain"]
    line: list[float] | None
    seat: str


class Tuned(Message, frozen=True):
    stops: tuple[int, int]
    count: int
    error: float | None


class Tally(Message, frozen=True):
    """`results` are what each seat may be told at this stage."""

    total: int
    bars: list[TallyBar]
    results: Results
    streets: list[Street]
    widest: Street | None
    tuned: list[Tuned]


def _places(found: list[Street], widest: Street | None, stage: int) -> Results:
    """A phone learns its width with the lines, its place with the streets, and its share with the SVM."""
    widths = [one.width for one in found]
    return {
        one.seat: [one.width, 1 + widths.index(one.width), *([one.width / widest.width] if widest else [])][
            :stage
        ]
        for one in found
    }


def _alphas(round_: Round) -> Results:
    points = {seat: one.point for seat, one in round_.each(PointResponse).items()}
    if not 0 < len(points) <= MAX_POINTS:
        return {}
    svm = Board(activities.CLASS_SCENE.but(points=tuple(points.values()))).svm
    return {seat: [alpha] for seat, alpha in zip(points, svm.alpha.tolist(), strict=True)} if svm else {}


@endpoint("room.tally", private=True, max_body=MAX_BODY + MAX_STUDENTS * MAX_SEAT)
def tally(ask: AskTally) -> Tally:
    round_, stage = ask.round, ask.stage
    bars = [
        TallyBar(group.label, len(group.seats), group.tone, group.line, group.seats[0] if group.line else "")
        for group in judge(round_, ask.lang).groups
    ]
    found, widest = streets(round_), widest_street(round_) if round_.kind == "line" else None
    cells = tunings(round_)
    errors = activities.test_errors(ask.secret, cells) if cells and stage >= TEST_STAGE else {}
    tested = {seat: [errors[stops], min(errors.values())] for stops in errors for seat in cells[stops]}
    results = _places(found, widest, stage) | _alphas(round_) | tested if stage else {}
    tuned = [Tuned(stops, len(seats), errors.get(stops)) for stops, seats in cells.items()]
    return Tally(len(round_.responses), bars, results, found, widest, tuned)
