"""Myths: predict, then let a scene settle it."""

from svm_ui.canvas.board import Board, scene_question
from svm_ui.course.step import Lesson, Step
from svm_ui.lessons.multiclass import lesson as multiclass
from svm_ui.lessons.myths.findings import FEW_POINTS, MYTHS, STOPS, Finding, svc_intercepts
from svm_ui.server.questions import Message, RefusedError
from svm_ui.server.shared import shared


class Evidence(Message, frozen=True):
    finding: Finding
    ovo: multiclass.Certified | None = None
    intercepts: list[float] | None = None


@shared(len(MYTHS))
def _finding(name: str) -> Finding:
    return MYTHS[name].settle(MYTHS[name])


@scene_question("myths")
def evidence(board: Board) -> Evidence | None:
    """Nothing is computed before the prediction."""
    name, scene = board.part, board.scene
    if name not in MYTHS:
        raise RefusedError("refused")
    if "guess" not in scene.values:
        return None
    ovo = multiclass.describe("ovo", board) if name == "svc" and len(multiclass.present(scene)) > 2 else None
    return Evidence(_finding(name), ovo, svc_intercepts(scene) if ovo else None)


def _step(name: str) -> Step:
    module = "growth" if name in STOPS else "svc" if name == "svc" else "binary"
    options = {"change": MYTHS[name].change, "stops": STOPS.get(name, ()), "n": FEW_POINTS}
    start = MYTHS[name].start
    return Step(
        name,
        start,
        ("task",),
        evidence,
        solves=module == "binary",
        options=options,
        module=module,
        response="choice",
        minutes=2,
    )


LESSON = Lesson("myths", tuple(map(_step, MYTHS)), exercises=("support", "overfit"))
