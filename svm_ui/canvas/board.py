"""The endpoint that a canvas asks after each gesture: the scene's SVM, and whatever its page adds."""

from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

import msgspec
import numpy as np
from msgspec import Meta

from svm_core import SVM, Kernel, PrecisionError
from svm_core.numerics.arrays import Floats
from svm_core.numerics.lazy import lazy
from svm_core.presets import fresh_points
from svm_ui.canvas.answer import Answer, describe, with_field
from svm_ui.canvas.outcome import Outcome, solve_points
from svm_ui.scene import MAX_POINTS, Scene
from svm_ui.server.endpoints import Ask, Message, Token, endpoint
from svm_ui.server.workload import is_crowded
from svm_ui.text.locales import Language

# Smaller scenes go through cvxpy, so the code shown to the student is the code that ran.
WARM_ABOVE = 100
# The scene's own SVM, and the five and ten machines of five classes.
MAX_STARTS = 16

# The support vectors of the SVM on screen, as x₁, x₂ and α.
Start = Annotated[tuple[tuple[float, float, float], ...], Meta(max_length=MAX_POINTS)]
T = TypeVar("T")


class AskScene(Ask, frozen=True):
    """`starts` has a guess for each machine by its name, and for the scene's own under "".

    `field` asks for f over the view, which the browser cannot compute for a kernel that it has no twin of.
    """

    scene: Scene
    lang: Language = "en"
    field: bool = False
    starts: Annotated[dict[Token, Start], Meta(max_length=MAX_STARTS)] = msgspec.field(default_factory=dict)

    def without_shortcuts(self) -> Ask:
        return msgspec.structs.replace(self, starts={})


class SceneReply(Message, Generic[T], frozen=True):
    answer: Answer | None
    extra: T


@dataclass(frozen=True)
class Board:
    """What is on a canvas as of the student's last finished gesture. A `warm` one skips cvxpy at any size.

    So does any other while many are waiting, since the certified answer is the same.
    """

    scene: Scene
    lang: str = "en"
    starts: dict[str, Start] = field(default_factory=dict)
    warm: bool = False

    @lazy
    def outcome(self) -> Outcome:
        scene = self.scene
        start = self._start("", scene.X)
        worth_it = self.warm or is_crowded() or (len(scene.points) > WARM_ABOVE and start.any())
        return solve_points(scene.X, scene.y, scene.kernel_function, scene.cost, start if worth_it else None)

    @property
    def svm(self) -> SVM | None:
        return self.outcome.svm

    def machine(self, name: str, X: Floats, y: Floats, kernel: Kernel) -> Outcome:
        """Another SVM with the scene's C, solved only if it has changed, and then from the browser's α."""
        return solve_points(X, y, kernel, self.scene.cost, self._start(name, X))

    def _start(self, name: str, X: Floats) -> Floats:
        known = {(x1, x2): alpha for x1, x2, alpha in self.starts.get(name, ())}
        return np.array([known.get((x1, x2), 0.0) for x1, x2 in X.tolist()])


def _test_errors(board: Board) -> int | None:
    """How many test points the SVM gets wrong, where the scene shows them."""
    scene = board.scene
    if not (scene.population and "test" in scene.layers and board.svm):
        return None
    X, y = fresh_points(*scene.population)
    try:
        return int(np.count_nonzero(board.svm.predict(X) != y))
    except PrecisionError:
        return None


def answer_for(board: Board, ask: AskScene, remarks: bool = True) -> Answer:
    described = describe(board.outcome, remarks)
    return with_field(described, board.outcome, board.scene) if ask.field else described


@endpoint("scene")
def answer(ask: AskScene) -> SceneReply[int | None]:
    board = Board(ask.scene, ask.lang, ask.starts)
    return SceneReply(answer_for(board, ask), _test_errors(board))
