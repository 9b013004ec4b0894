"""Each myth's scene shows what its text claims. Expected values come from algebra or from scikit-learn."""

import math
from itertools import pairwise

import numpy as np
import pytest
from sklearn.svm import SVC

from svm_core import Linear, solve
from svm_core.experiments import growth
from svm_ui.course.catalogue import edition
from svm_ui.lessons.multiclass.machines import LAYOUTS
from svm_ui.lessons.myths.findings import FEW_POINTS, PREDICTORS, SIZES, judge_times
from svm_ui.lessons.myths.lesson import LESSON
from svm_ui.text import PLACEHOLDER
from svm_ui.text.locales import LANGUAGES
from svm_ui.view import Answer, Drag, Pick, Points, Press, Pull, Quiz, Slide
from tests.lessons.student import Student
from tests.server.asking import ask

NAMES = [step.name for step in LESSON.steps]


def predicted(name, guess=0):
    return Student(f"myths.{name}").does(Answer("guess", str(guess)))


def shown(name):
    student = Student(f"myths.{name}")
    return student.does(*student.step.show)


def scenes(name):
    """As the step opens, and as Show me leaves it."""
    student = shown(name)
    return student.step.start, student.state.scene


def settle(name):
    """The right answer as the student reads it, and the verdict's numbers."""
    student = shown(name)
    *_, note, quiz = student.view.key
    facts = {
        key: getattr(one.text, "value", one.text) for key, one in note.text.values["verdict"].values.items()
    }
    return student.lesson.text.get(f"answer{quiz.right}", name), facts


def verdict(student):
    """Its words, or None while the myth is not settled."""
    *_, quiz = key = student.screen.key
    return key[-2].text if quiz.settled else None


def ours(scene):
    return solve(scene.X, scene.y, scene.kernel_function, scene.cost)


def libsvm(scene):
    return SVC(kernel=scene.kernel, C=scene.C, gamma=scene.gamma, tol=1e-8).fit(scene.X, scene.y)


def test_a_larger_cost_leaves_fewer_support_vectors():
    start, end = scenes("support_count")
    before, after = (len(libsvm(scene).support_) for scene in (start, end))
    assert settle("support_count") == ("It falls", {"before": before, "after": after})
    assert after < before / 2


def test_the_cost_changes_nothing_from_a_third_up():
    assert settle("plateau") == ("It stays", pytest.approx({"M": 3 / math.sqrt(2), "least": 1 / 3}))
    assert ours(scenes("plateau")[0].but(C=0.25)).w == pytest.approx([-1 / 2, 2 / 3])


def test_most_support_vectors_do_not_touch_the_margin():
    scene = scenes("touching")[0]
    svc = libsvm(scene)
    yf = (scene.y * svc.decision_function(scene.X))[svc.support_]
    on = np.isclose(yf, 1, atol=1e-5)
    assert settle("touching") == ("Only some", {"on": on.sum(), "total": len(yf), "off": np.sum(yf[~on] < 1)})
    assert np.abs(svc.dual_coef_[0][~on]) == pytest.approx(scene.C)


def test_a_point_on_the_margin_has_no_weight_in_any_solution():
    # The boundary is x₂ = 0, and w₁ = 0 leaves no room for the point at (2, 1).
    svm = ours(scenes("zero_alpha")[0])
    assert settle("zero_alpha") == ("Two", {"on": 3, "support": 2})
    assert svm.alpha == pytest.approx([0.5, 0, 0.5])
    assert svm.alpha_unique


def test_two_support_vectors_are_enough_in_the_plane():
    start, end = scenes("two_vectors")
    assert settle("two_vectors") == ("Two", {"support": 2})
    assert [*ours(start).w, ours(start).b] == pytest.approx([-0.5, 0.5, 0])
    assert len(ours(end).support) == 3


def test_separable_points_can_have_a_training_error():
    start, _ = scenes("separable")
    soft, hard = libsvm(start), libsvm(start.but(C=1e4))
    assert np.sum(soft.predict(start.X) != start.y) == 1
    assert hard.score(start.X, start.y) == 1
    margins = {"M": 2 / np.linalg.norm(soft.coef_), "hard": 2 / np.linalg.norm(hard.coef_)}
    assert settle("separable") == ("One", pytest.approx({"errors": 1, **margins}, rel=1e-3))


def test_f_is_not_a_distance():
    # The nearest opposite points are ±(−1.5, 2), which are 5 apart.
    end = scenes("distance")[1]
    assert settle("distance") == ("More than 1", pytest.approx({"norm": 0.4, "distance": 2.5}))
    assert ours(end).decision_function([end.probe]) == pytest.approx([1])


def test_f_is_not_a_probability():
    start, end = scenes("probability")
    here, across = libsvm(start).decision_function([start.probe, end.probe])
    assert settle("probability") == ("Above 1", pytest.approx({"f": here}, rel=1e-4))
    assert across < 0


def test_a_change_of_unit_changes_a_prediction():
    # The support vectors are ±s with s = (1, 3k), so f(x) = sᵀx/sᵀs at x = (−2, 2k).
    start, end = scenes("scale")
    before, after = ((-2 + 6 * k * k) / (1 + 9 * k * k) for k in (1, 0.25))
    assert settle("scale") == ("Even the class", pytest.approx({"before": before, "after": after}))
    np.testing.assert_array_equal(end.X, start.X * [1, 0.25])


def test_a_larger_gamma_has_a_shorter_reach_and_a_smaller_region():
    start, end = scenes("gamma")
    answer, facts = settle("gamma")
    grid = np.mgrid[-5:5:50j, -5:5:50j].reshape(2, -1).T
    assert answer == "It shrinks"
    assert start.kernel_function([[0]], [[facts["before"]]]) == pytest.approx(0.5)
    assert end.kernel_function([[0]], [[facts["after"]]]) == pytest.approx(0.5)
    before, after = (np.sum(libsvm(scene).predict(grid) > 0) for scene in (start, end))
    assert 0 < after < before / 2


def test_a_whole_interval_of_intercepts_is_optimal():
    scene = scenes("unique")[0]
    assert settle("unique") == ("Infinitely many", pytest.approx({"low": -0.6, "high": 0.2, "cost": 0.3}))
    costs = [
        0.1 + 0.1 * np.maximum(0, 1 - scene.y * (scene.X @ [-0.2, 0.4] + b)).sum()
        for b in (-0.7, -0.6, 0.2, 0.3)
    ]
    assert costs == pytest.approx([0.31, 0.3, 0.3, 0.31])


def test_svc_trains_the_machines_of_one_vs_one():
    assert settle("svc") == ("Six", {"before": math.comb(4, 2), "after": math.comb(5, 2)})
    student = predicted("svc")
    for c, move in ((4, Drag(0, (0, 2))), (5, Press("classes=5"))):
        _, pairs, own, theirs = zip(*student.does(move).view.key[0].rows, strict=True)
        assert (len(pairs), pairs[0], student.line) == (math.comb(c, 2), "A×B", "done" if c == 5 else "task")
        assert own == pytest.approx(theirs, abs=2e-3)
    assert student.state.scene.points == LAYOUTS[5]


def test_many_weak_predictors_help_and_useless_ones_hurt():
    answer, facts = settle("predictors")
    assert answer == "It falls"
    assert facts["after_share"] < 0.05 < 0.4 < facts["before_share"]
    assert facts["noisy_share"] > 3 * facts["clean_share"]
    mean = growth.two_signals(PREDICTORS[-1])
    svc = SVC(kernel="linear").fit(*growth.sample_normals(mean, FEW_POINTS))
    assert 1 - svc.score(*growth.sample_normals(mean, 2000, seed=1)) == pytest.approx(
        facts["noisy_share"], abs=0.035
    )


def test_the_exact_error_of_a_line_between_two_normals():
    # The boundary is x = 1, so the classes at ±2 are 1 and 3 deviations from it.
    svm = solve([[2], [0]], [1, -1], Linear(), math.inf)
    assert growth.normals_error(svm, np.array([2.0])) == pytest.approx((0.158655 + 0.001350) / 2, abs=1e-6)


def test_the_time_is_the_least_measured_and_the_support_vectors_grow_with_n():
    runs = [growth.time_training(n, iter([0, 3, 10, 12, 20, 24]).__next__) for n in SIZES[:3]]
    assert [run.seconds for run in runs] == [2, 2, 2]
    assert all(larger.support > 1.6 * smaller.support for smaller, larger in pairwise(runs))


@pytest.mark.parametrize(("k", "answer"), [(0.5, "Under 8"), (1, "From 8 to 24"), (2, "Over 24")])
def test_the_verdict_on_time_follows_the_measurements(k, answer):
    finding = judge_times([growth.Timing(n, n**k, 1) for n in SIZES])
    assert edition("myths", "en").text.get(f"time.answer{finding.answer}") == answer
    assert finding.facts == {"ratio": 16**k, "k": k}


@pytest.mark.parametrize("name", NAMES)
def test_each_verdict_shows_every_number_that_was_found(name):
    for lang in LANGUAGES:
        text = edition("myths", lang).text
        said = set(PLACEHOLDER.findall(text.get("verdict", name)))
        assert said - {"C", "C2", "n", "times"} == set(settle(name)[1])
        assert text.get("proof", name)


@pytest.mark.parametrize("name", NAMES)
def test_nothing_is_given_away_before_the_prediction(name):
    student = Student(f"myths.{name}")
    view = student.view
    assert (student.line, view.veiled, view.fixed, [*view.blocks()]) == (
        "predict",
        True,
        True,
        [Quiz("guess")],
    )
    assert {type(mark).__name__ for mark in view.marks} <= {"Points", "Probe", "Circle"}
    assert verdict(predicted(name)) is None


def test_the_verdict_waits_for_the_experiment_and_judges_only_a_prediction_that_was_made():
    student = predicted("plateau", 0).does(Slide("C", 100))
    assert verdict(student) is None
    words = verdict(student.does(Slide("C", 10_000)))
    assert all(part in words for part in ("Not this time", "2.121", "0.3333"))  # 3/√2 and 1/3
    assert verdict(student.does(Slide("C", 0.1))) == words
    assert "You were right" in verdict(predicted("plateau", 1).does(*student.step.show))
    assert verdict(shown("plateau")).startswith("<p><strong>Myth:")


def test_a_room_learns_the_right_option_and_a_slow_experiment_holds_nobody_up():
    scene = predicted("predictors").state.scene
    screen = ask("step", lesson="myths", part="predictors", scene=scene, whole=True)["extra"]["screen"]
    assert (screen["key"][-1]["right"], screen["key"][-1]["settled"]) == (0, False)
    unseen = predicted("svc").state.scene.but(points=((0.1, 2.1, 1), *LAYOUTS[4][1:]))
    first = ask("step", lesson="myths", part="svc", scene=unseen)["extra"]
    assert (first["partial"], first["screen"]["key"][0]["rows"][0][-1]) == (True, "…")


def test_only_a_point_in_the_role_that_is_asked_for_settles_a_search():
    student = predicted("zero_alpha", 1)
    assert verdict(student.does(Pick(0))) is None
    assert "You were right" in verdict(student.does(Pick(1)))
    assert student.does(Drag(1, (2, 2))).line == "done"
    assert predicted("zero_alpha").does(Drag(1, (2, 2))).line == "gone"
    start, _ = scenes("touching")
    yf = start.y * libsvm(start).decision_function(start.X)
    assert [bool(predicted("touching").does(Pick(i)).reached) for i in range(len(yf))] == [*(yf < 0.999)]


def test_the_points_stay_put_where_moving_them_would_pass_for_the_experiment():
    movable = [name for name in NAMES if not (view := predicted(name).view).fixed and Points() in view.marks]
    assert movable == ["zero_alpha", "two_vectors", "svc"]
    assert predicted("two_vectors").does(Drag(1, (2, -1.5))).line == "crossed"


def test_an_intercept_outside_the_interval_takes_the_closing_words_away():
    student = predicted("unique")
    assert [student.does(Slide("shift", shift)).line for shift in (0.1, 0.4, 0.45)] == [
        "done",
        "done",
        "dearer",
    ]


def test_the_recap_does_not_take_the_myths_closing_words():
    assert shown("recap").screen.task.lines["done"].startswith("All correct")


def test_the_distance_is_read_on_either_edge():
    student = predicted("distance").does(Pull((3, 3.5), (1.5, -2)))
    assert (student.line, student.tiles["length"]) == ("done", pytest.approx(2.5))
