import hashlib

import pytest
from sklearn.svm import SVC

from svm_core.exercises.catalogue import KINDS, ProblemId, make
from svm_core.experiments.populations import sample_circles
from svm_ui.lessons.example.problem import LECTURE
from svm_ui.room import judging
from tests.server.asking import ask

RIGHT = [["-2/3", "2/3", "1/3"], ["3/√2"], ["0"]]
UNSCALED = [["-1", "1", "0,5"], ["<b>x</b>"], []]


def diagnosed(responses, problem="", scene=None):
    typed = [{"type": "typed", "tries": tries} for tries in responses]
    return ask("room.diagnoses", problem=problem, scene=scene, responses=typed, lang="en")["students"]


def test_the_latest_try_says_who_is_right_and_both_say_what_went_wrong():
    right, learnt, wrong = diagnosed([[RIGHT], [UNSCALED, RIGHT], [UNSCALED]], scene=LECTURE)
    assert [one["right"] for one in (right, learnt, wrong)] == [True, True, False]
    assert (right["mistakes"], learnt["mistakes"]) == ({}, wrong["mistakes"])
    ((name, line),) = wrong["mistakes"].items()
    assert "the right line at the wrong scale" in name
    assert line == [-1, 1, 0.5]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if make(ProblemId.read(f"1-{kind}-1-1")).parts])
def test_a_simulated_student_who_knows_is_marked_right(kind):
    parts = ask("room.typical", problem=f"1-{kind}-1-1", scene=None)["parts"]
    assert diagnosed([[[part[0] for part in parts]]], f"1-{kind}-1-1")[0]["right"]


def test_test_errors_are_scikit_learns_on_points_that_the_secret_fixes():
    def errors(secret):
        return ask("room.test", secret=secret, choices=[(4, 5), (10, 10)])["errors"]

    points = sample_circles(2000, int.from_bytes(hashlib.sha256(b"test " + b"a" * 64).digest()[:4]))
    models = [
        SVC(C=C, gamma=gamma, tol=1e-8).fit(*judging.TRAINING_SET) for C, gamma in ((1, 0.3), (1000, 100))
    ]
    assert errors("a" * 64) == pytest.approx([1 - model.score(*points) for model in models], abs=0.002)
    assert errors("a" * 64) != errors("b" * 64)
