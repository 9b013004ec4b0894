"""What only a class can do: each student is one point of an SVM, or tunes a model for the same test."""

import hashlib
from collections.abc import Iterable

from svm_core import RBF, SVM
from svm_core.experiments.populations import sample_circles
from svm_core.experiments.sweeps import log_stops, score, solve_after
from svm_core.numerics.pacing import checkpoint
from svm_ui.room.messages import TUNING_STOPS
from svm_ui.scene import Scene, as_points
from svm_ui.server.shared import shared

# With slack, since a class's points are bound to overlap.
CLASS_SCENE = Scene(C=10.0, layers=("regions", "margin"))

COSTS, GAMMAS = log_stops(-2, 3, (1, 3)), log_stops(-3, 2, (1, 3))
TRAINING_SET = sample_circles(80, seed=7)
TEST_SIZE = 2000
TUNING_SCENE = Scene(
    as_points(*TRAINING_SET), kernel="rbf", C=1.0, gamma=0.01, view=(0, 0, 4.6), layers=("regions",)
)


@shared(TUNING_STOPS**2)
def _tuned(C: float, gamma: float) -> SVM:
    return solve_after(None, *TRAINING_SET, RBF(gamma), C)


def test_errors(secret: str, choices: Iterable[tuple[int, int]]) -> dict[tuple[int, int], float]:
    """By the stops of C and γ. The test points derive from the room's secret, and never leave the server."""
    seed = int.from_bytes(hashlib.sha256(f"test {secret}".encode()).digest()[:4])
    points, errors = sample_circles(TEST_SIZE, seed), {}
    for c, g in choices:
        checkpoint()
        errors[c, g] = score(_tuned(COSTS[c], GAMMAS[g]), *points).test
    return errors
