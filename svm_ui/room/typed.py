"""A room's typed answers: what they are marked against, and the mistakes in them."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from svm_core.answers import parse_number
from svm_core.exercises.marking import Choice, Drawn, Essay, Hyperplane, Part, mark
from svm_core.exercises.notation import say
from svm_core.exercises.worked import question as worked_question
from svm_core.exercises.worked import work_out
from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.board import Board
from svm_ui.exercises.posed import pose_code
from svm_ui.exercises.typeset import Typesetter
from svm_ui.room.messages import TypedResponse
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Ask, Code, Message, RefusedError, endpoint
from svm_ui.view.form import Answers


def parts_of(problem: str, scene: Scene | None) -> Sequence[Part]:
    """Of an exercise, by its code, or else of the worked example's question on a scene."""
    if scene is None:
        return pose_code(problem).parts
    svm = Board(Scene(scene.points)).svm
    if worked := svm and work_out(svm, scene.probe):
        return worked_question(worked)
    raise RefusedError("refused")


@dataclass(frozen=True)
class Diagnosed:
    """`right` is of the latest try. `mistakes` are of either, each with the line (w₁, w₂, b) that made it."""

    right: bool
    mistakes: dict[str, list[float] | None]


def diagnose(parts: Sequence[Part], response: TypedResponse) -> Diagnosed:
    """A mistake that has no diagnosis is named ""."""
    checkpoint()
    mistakes = {}
    for answers in response.tries:
        verdicts = mark(parts, answers)
        for part, typed, verdict in zip(parts, answers, verdicts, strict=False):
            if verdict.status == "wrong":
                line = [*map(parse_number, typed)] if isinstance(part, Hyperplane | Drawn) else []
                mistakes[verdict.diagnosis or ""] = line if len(line) == 3 else None
    return Diagnosed(all(verdict.status == "right" for verdict in verdicts), mistakes)


def describe_mistake(diagnosis: str, lang: str) -> str:
    """In plain text. What follows the first sentence is advice to the student."""
    markup = Typesetter(lang, flat=True)(say(f"diagnosis.{diagnosis}"))
    return re.split(r"(?<=\.) ", html.unescape(re.sub("<[^>]*>", "", markup)))[0]


class AskAbout(Ask, frozen=True):
    problem: Code
    scene: Scene | None


class TypicalAnswers(Message, frozen=True):
    """For each part, its right answer and then its typical mistakes."""

    parts: list[Answers]


def _typical(part: Part) -> list[list[str]]:
    if isinstance(part, Essay):
        return [["…"]]
    if isinstance(part, Choice):
        return [[*map(str, places)] for places in (part.answer, *part.mistakes.values())]
    scaled = [[k * float(x) for x in part.answer] for k in (1.5, -1)] if isinstance(part, Hyperplane) else []
    return [[f"{float(x):.4f}" for x in values] for values in (part.answer, *scaled, *part.mistakes.values())]


@endpoint("room.typical")
def typical(ask: AskAbout) -> TypicalAnswers:
    """For the simulated students of a rehearsal."""
    return TypicalAnswers([*map(_typical, parts_of(ask.problem, ask.scene))])
