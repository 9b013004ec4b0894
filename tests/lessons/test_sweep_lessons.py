"""The kernels pages show what their text claims."""

import pytest

from svm_ui.canvas.board import Board
from svm_ui.lessons.kernels import lesson as kernels
from tests.server.asking import ask


@pytest.mark.parametrize("kernel", ["rbf", "polynomial"])
def test_the_comparison_opens_with_errors_left_to_remove(kernel):
    assert Board(kernels.LESSON["compare"].start.but(kernel=kernel)).svm.n_errors > 0


def test_on_the_circles_a_line_fails_and_a_large_gamma_overfits():
    scores = ask("kernels.circles", scene=kernels.LESSON["circles"].start)["extra"]
    assert (len(kernels.TRAINING_SET[1]), len(kernels.TEST_SET[1]), kernels.COST) == (200, 4000, 1)
    best = min(score["test"] for score in scores["rbf"])
    assert best < 0.1 < 0.4 < scores["linear"]["test"]
    assert scores["rbf"][0]["test"] > 4 * best
    flawless = [score["test"] for score in scores["rbf"] if score["train"] == 0]
    assert min(flawless) > 1.5 * best
