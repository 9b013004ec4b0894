"""Open answers, whose points the teacher gives by hand."""

from collections.abc import Iterator, Mapping, Sequence

from svm_core.answers import NumberError, parse_number
from svm_ui.exercises.codes import digest
from svm_ui.exercises.items import Own, Paper
from svm_ui.exercises.posed import Moves
from svm_ui.server.endpoints import Message
from svm_ui.view.form import Answers


class OpenAnswer(Message, frozen=True):
    """Its `id` depends on its words, so points outlast a second receipt only if the answer does.

    `points` is None until they are given, and while what was typed is `faulty`.
    """

    id: str
    place: int
    student: str
    text: str
    points: float | None
    faulty: bool


def written(paper: Paper, work: Sequence[Answers | Moves]) -> dict[int, str]:
    """The open answers by their places. One that was left blank earns nothing, and needs nobody's eye."""
    texts = {
        place: "".join(answers[0][:1]).strip()
        for place, (item, answers) in enumerate(zip(paper.items, work, strict=False))
        if isinstance(item, Own) and item.how == "open" and not isinstance(answers, Moves) and answers
    }
    return {place: text for place, text in texts.items() if text}


def _points(typed: str, worth: float) -> float | None:
    try:
        points = parse_number(typed)
    except NumberError:
        return None
    return points if 0 <= points <= worth else None


def open_answers(
    paper: Paper, student: str, work: Sequence[Answers | Moves], given: Mapping[str, str]
) -> Iterator[OpenAnswer]:
    for place, text in written(paper, work).items():
        name = digest(student, place, text)[:16]
        typed = given.get(name, "").strip()
        points = _points(typed, paper.items[place].points)
        yield OpenAnswer(name, place, student, text, points, bool(typed) and points is None)
