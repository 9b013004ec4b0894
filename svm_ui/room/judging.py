"""What a teacher's browser cannot work out from the responses: typed answers' marks, and test errors."""

import hashlib
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from svm_core import RBF, SVM
from svm_core.answers import parse_number
from svm_core.exercises.marking import Choice, Drawn, Hyperplane, Part, mark
from svm_core.exercises.notation import say
from svm_core.exercises.worked import question as worked_question
from svm_core.exercises.worked import work_out
from svm_core.experiments.populations import sample_circles
from svm_core.experiments.sweeps import log_stops, score, solve_after
from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.board import Board
from svm_ui.exercises.codes import Code
from svm_ui.exercises.posed import pose_code
from svm_ui.exercises.typeset import Typesetter
from svm_ui.room.messages import MAX_STUDENTS, TUNING_STOPS, Hex, TuningStop, TypedResponse
from svm_ui.scene import Scene, as_points
from svm_ui.server.questions import Ask, Message, RefusedError, question
from svm_ui.server.shared import shared
from svm_ui.text.locales import Language
from svm_ui.view.form import Answers

COSTS, GAMMAS = log_stops(-2, 3, (1, 3)), log_stops(-3, 2, (1, 3))
TRAINING_SET = sample_circles(80, seed=7)
TEST_SIZE = 2000
TUNING_SCENE = Scene(
    as_points(*TRAINING_SET), kernel="rbf", C=1.0, gamma=0.01, view=(0, 0, 4.6), layers=("regions",)
)


class AskAbout(Ask, frozen=True):
    """About an exercise, by its code, or else about the worked example's question on a scene."""

    problem: Code
    scene: Scene | None

    @property
    def parts(self) -> Sequence[Part]:
        if self.scene is None:
            return pose_code(self.problem).parts
        svm = Board(Scene(self.scene.points)).svm
        if worked := svm and work_out(svm, self.scene.probe):
            return worked_question(worked)
        raise RefusedError("refused")


class AskDiagnoses(AskAbout, frozen=True):
    responses: Annotated[list[TypedResponse], Meta(max_length=2 * MAX_STUDENTS)]
    lang: Language


class Diagnosed(Message, frozen=True):
    """`right` is of the latest try. `mistakes` are of either, each with the line (w₁, w₂, b) that made it."""

    right: bool
    mistakes: dict[str, list[float] | None]


class Diagnoses(Message, frozen=True):
    students: list[Diagnosed]


def _diagnose(parts: Sequence[Part], response: TypedResponse, write: Typesetter) -> Diagnosed:
    checkpoint()
    mistakes = {}
    for answers in response.tries:
        verdicts = mark(parts, answers)
        for part, typed, verdict in zip(parts, answers, verdicts, strict=False):
            if verdict.status == "wrong":
                name = write(say(f"diagnosis.{verdict.diagnosis}")) if verdict.diagnosis else ""
                mistakes[name] = [*map(parse_number, typed)] if isinstance(part, Hyperplane | Drawn) else None
    return Diagnosed(all(verdict.status == "right" for verdict in verdicts), mistakes)


@question("room.diagnoses")
def diagnoses(ask: AskDiagnoses) -> Diagnoses:
    parts, write = ask.parts, Typesetter(ask.lang, flat=True)
    return Diagnoses([_diagnose(parts, response, write) for response in ask.responses])


class TypicalAnswers(Message, frozen=True):
    """For each part, its right answer and then its typical mistakes."""

    parts: list[Answers]


def _typical(part: Part) -> list[list[str]]:
    if isinstance(part, Choice):
        return [[*map(str, places)] for places in (part.answer, *part.mistakes.values())]
    scaled = [[k * float(x) for x in part.answer] for k in (1.5, -1)] if isinstance(part, Hyperplane) else []
    return [[f"{float(x):.4f}" for x in values] for values in (part.answer, *scaled, *part.mistakes.values())]


@question("room.typical")
def typical(ask: AskAbout) -> TypicalAnswers:
    """For the simulated students of a rehearsal."""
    return TypicalAnswers([*map(_typical, ask.parts)])


class AskTest(Ask, frozen=True):
    secret: Hex
    choices: Annotated[list[tuple[TuningStop, TuningStop]], Meta(max_length=TUNING_STOPS**2)]


class TestErrors(Message, frozen=True):
    errors: list[float]


@shared(TUNING_STOPS**2)
def _tuned(C: float, gamma: float) -> SVM:
    return solve_after(None, *TRAINING_SET, RBF(gamma), C)


@question("room.test")
def test_errors(ask: AskTest) -> TestErrors:
    """The test points derive from the secret, and never leave the server."""
    seed = int.from_bytes(hashlib.sha256(f"test {ask.secret}".encode()).digest()[:4])
    points, errors = sample_circles(TEST_SIZE, seed), []
    for c, g in ask.choices:
        checkpoint()
        errors.append(score(_tuned(COSTS[c], GAMMAS[g]), *points).test)
    return TestErrors(errors)
