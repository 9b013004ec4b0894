"""Every kind of problem over many seeds: well posed, passed by its own answer, and diagnosed."""

import math
import re
from collections import Counter
from itertools import combinations

import cvxpy as cp
import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import expit
from sklearn import metrics

from svm_core import RBF, Linear, Polynomial, solve, solve_regression
from svm_core.exercises.catalogue import KINDS, LEVELS, ProblemId, make
from svm_core.exercises.marking import Choice
from svm_core.exercises.problem import Setting
from svm_ui.exercises.posed import pose_code
from svm_ui.exercises.views import describe_problem
from svm_ui.text import labels
from svm_ui.text.locales import LANGUAGES

TASKS = ("widen", "prune", "overfit")


def problems(kind, seeds=12):
    return [(level, make(ProblemId(kind, level, seed))) for level in LEVELS for seed in range(seeds)]


def floats(values):
    return np.array(values, dtype=object).astype(float)


def typed(part, values):
    return [str(value) for value in values] if isinstance(part, Choice) else [repr(float(x)) for x in values]


def answers(problem):
    """The numbers in order, and for each choice what is chosen."""
    numbers = [float(x) for part in problem.parts if not isinstance(part, Choice) for x in part.answer]
    return numbers, [sorted(part.answer) for part in problem.parts if isinstance(part, Choice)]


def side(f):
    return [0 if f > 0 else 1]


def signs(classes):
    return np.array([1 if label.key == "class.plus" else -1 for label in classes])


def hard_margin(problem):
    return solve(floats(problem.figure.X), problem.figure.y, Linear(), math.inf)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in TASKS])
def test_its_own_answer_passes_and_each_typical_mistake_is_named(kind):
    offered, named = Counter(), Counter()
    for _, problem in problems(kind, 40):
        for part in problem.parts:
            assert part.mark(typed(part, part.answer)).status == "right"
            if not isinstance(part, Choice):
                assert part.mark([str(x) for x in part.answer]).status == "right"
                assert (
                    part.mark(
                        [
                            f"{float(x):.2f}" if float(x) ** 2 > 0.01 else f"{float(x):#.2g}"
                            for x in part.answer
                        ]
                    ).status
                    == "right"
                )
                assert part.mark([repr(1.2 * float(x) + 0.37) for x in part.answer]).status == "wrong"
            for name, values in part.mistakes.items():
                offered[name] += 1
                # A mistake can happen to give the right answer, or the same as another mistake.
                if values == part.answer:
                    continue
                verdict = part.mark(typed(part, values))
                assert verdict.status == "wrong" or np.allclose(
                    floats(values), floats(part.answer), rtol=0.05
                )
                named[name] += verdict.diagnosis == name
    for name, count in offered.items():
        assert named[name] >= count / 8, name
        assert all(f"diagnosis.{name}" in labels(lang, "problems") for lang in LANGUAGES)


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_written_out_in_both_languages(kind):
    for name in (ProblemId(kind, level, seed) for level in LEVELS for seed in range(6)):
        for lang in LANGUAGES:
            view = describe_problem(pose_code(name.code), lang)
            text = " ".join(getattr(view, key) for key in ("statement", "hint", "solution"))
            assert all(getattr(view, key) for key in ("statement", "hint", "solution"))
            assert not re.search(r"<<|`|\\|\$|None|Fraction", text)
            assert not re.search(r"\d\.\d" if lang == "pt" else r"\d,\d", text)


def test_distance():
    for _, problem in problems("distance"):
        facts = problem.text.facts
        w, b, x = floats(facts["H"].w), facts["H"].b, floats(facts["x"])
        step = np.linalg.lstsq(w[None], [-b - w @ x])[0]  # the shortest way onto the hyperplane
        assert answers(problem) == (pytest.approx([w @ x + b, np.linalg.norm(step)]), [side(w @ x + b)])


def test_scale():
    for _, problem in problems("scale"):
        svm, given = hard_margin(problem), problem.text.facts["H"]
        assert answers(problem) == (pytest.approx([*svm.w, svm.b, svm.margin]), [])
        assert problem.parts[0].mark(typed(None, (*given.w, given.b))).diagnosis in {"scale", "flipped"}


def test_solve():
    for _, problem in problems("solve"):
        svm = hard_margin(problem)
        (f,) = svm.decision_function([problem.figure.new])
        assert f != 0
        assert answers(problem) == (pytest.approx([*svm.w, svm.b, svm.margin]), [side(f)])


def test_support():
    for _, problem in problems("support"):
        assert answers(problem) == (
            [],
            [np.flatnonzero(hard_margin(problem).alpha_range[:, 1] > 1e-9).tolist()],
        )


def test_alpha():
    for level, problem in problems("alpha"):
        svm, (part,) = hard_margin(problem), problem.parts
        assert svm.alpha_unique == (level < 3)
        assert part.mark(typed(part, svm.alpha)).status == "right"
        assert np.sort(floats([part.answer, part.other]).T) == pytest.approx(svm.alpha_range, abs=1e-8)


def test_slack():
    for _, problem in problems("slack"):
        facts = problem.text.facts
        w = floats(facts["w"])
        yf = problem.figure.y * (floats(problem.figure.X) @ w + float(facts["b"]))
        xi = np.maximum(0, 1 - yf)
        objective = w @ w / 2 + float(facts["C"]) * xi.sum()
        assert answers(problem) == (pytest.approx([*xi, objective]), [np.flatnonzero(yf < 0).tolist()])


def test_kernel():
    kernels = {1: Polynomial(2, 1, 0), 2: Polynomial(2, 1, 1), 3: Polynomial(3, 1, 0)}
    for level, problem in problems("kernel"):
        facts = problem.text.facts
        x, z = floats([facts["x"]]), floats([facts["z"]])
        phi, product, K, *radial = (floats(part.answer) for part in problem.parts)
        assert [phi @ floats(facts["phi_z"]), *product, *K] == pytest.approx(
            [kernels[level](x, z).item()] * 3
        )
        if level == 3:
            assert radial[0] == pytest.approx(RBF(float(facts["also"].facts["gamma"]))(x, z).item())


def test_decision():
    for level, problem in problems("decision"):
        facts = problem.text.facts
        X, classes, alpha = zip(*facts["table"].rows, strict=True)
        y = signs(classes)
        given = {name: float(value) for name, value in facts["kernel"].facts.items()}
        kernel = (Linear(), Polynomial(2, 1, 1), RBF(given.get("gamma", 1)))[level - 1]
        svm, b = solve(floats(X), y, kernel, given.get("C", math.inf)), float(facts["b"])
        assert svm.alpha == pytest.approx(floats(alpha))
        assert svm.b_range[0] - 1e-9 <= b <= svm.b_range[1] + 1e-9
        f = svm.decision_function([facts["x"]]).item() - svm.b + b
        assert answers(problem) == (pytest.approx([f]), [side(f)])


def test_multiclass():
    for level, problem in problems("multiclass"):
        c, given = problem.text.facts["c"], problem.text.facts["given"].facts
        counts = [c, len(list(combinations(range(c), 2)))]
        if level == 1:
            assert answers(problem) == (counts, [[np.argmax(given["table"].rows[0][1:])]])
            continue
        tally = Counter(duel.facts["match"][0 if duel.facts["f"] > 0 else -1] for duel in given["duels"])
        votes = [tally[name] for name in "ABCDE"[: level + 2]]
        assert answers(problem) == (counts + votes, [[k for k, n in enumerate(votes) if n == max(votes)]])


def test_smo():
    for level, problem in problems("smo"):
        X, y, start = (
            floats(problem.figure.X),
            np.array(problem.figure.y),
            floats(problem.text.facts["alpha"]),
        )
        alpha = cp.Variable(3)
        w = X.T @ cp.multiply(alpha, y)
        limits = [alpha >= 0, alpha <= 1, alpha @ y == 0, alpha[2] == start[2]]
        D = cp.Problem(cp.Maximize(cp.sum(alpha) - cp.sum_squares(w) / 2), limits).solve(cp.CLARABEL)
        assert (start @ y, D > 0) == (0, True)
        assert answers(problem) == (pytest.approx([*alpha.value[:2], *w.value, D], abs=1e-5), [])
        assert (answers(problem)[0][1] == 1) == (level == 2)


def test_losses():
    for level, problem in problems("losses"):
        _, classes, f = zip(*problem.text.facts["table"].rows, strict=True)
        y, f = signs(classes), floats(f)
        errors, hinge = (
            metrics.zero_one_loss(y, np.sign(f), normalize=False),
            metrics.hinge_loss(y, f) * len(y),
        )
        log = metrics.log_loss(y[:1], expit(f[:1]), labels=[-1, 1])
        pulling = [np.flatnonzero(y * f < 1).tolist(), list(range(len(y)))]
        assert answers(problem) == (pytest.approx([errors, hinge, log]), pulling[: level - 1])


def test_confusion():
    for level, problem in problems("confusion"):
        given = problem.text.facts["given"].facts
        if level == 2:
            classes, f = zip(*given["table"].rows, strict=True)
            y, said = signs(classes), np.where(floats(f) >= given["t"], 1, -1)
        else:
            if level == 1:
                cells = [count for row in given["table"].rows for count in row[1:]]
            else:
                share, recall, rate = (given[name] / 100 for name in ("share", "recall", "rate"))
                chances = [share * recall, share * (1 - recall), (1 - share) * rate, (1 - share) * (1 - rate)]
                cells = [round(given["n"] * chance) for chance in chances]
            y, said = np.repeat([1, 1, -1, -1], cells), np.repeat([1, -1, 1, -1], cells)
        counts = metrics.confusion_matrix(y, said, labels=[1, -1])[:, 0] if level > 1 else []
        rates = [
            score(y, said)
            for score in (metrics.accuracy_score, metrics.recall_score, metrics.precision_score)
        ]
        assert answers(problem) == (pytest.approx([*counts, *rates]), [])
        assert len(set(rates)) == 3


def test_tube():
    for level, problem in problems("tube"):
        _, x, y = floats(problem.text.facts["table"].rows).T
        given = {name: float(value) for name, value in problem.text.facts["asks"].facts.items()}
        if level == 3:
            svr = solve_regression(x[:, None], y, C=math.inf, epsilon=given["epsilon"])
            expected = [*svr.w, svr.b, *svr.beta]
        else:
            xi = np.maximum(0, abs(y - given["w"] * x - given["b"]) - given["epsilon"])
            expected = [*xi, given["w"] ** 2 / 2 + given["C"] * xi.sum()]
        assert answers(problem) == (pytest.approx(expected, abs=1e-9), [])


def test_a_gap_that_is_not_at_right_angles_is_named():
    named = Counter()
    for _, problem in problems("solve", 20):
        svm, margin = hard_margin(problem), problem.parts[1]
        gaps = [
            cdist(svm.X[svm.y > 0], svm.X[svm.y < 0]).min(),
            *(2 / abs(w) for w in svm.w if abs(w) > 1e-6),
        ]
        for gap in (gap for gap in gaps if gap > 1.01 * svm.margin):
            named[margin.mark([repr(float(gap))]).diagnosis] += 1
    assert None not in named
    assert min(named[name] for name in ("nearest_points", "vertical_gap", "horizontal_gap")) > 3


def test_lagrangian():
    inactive = 0
    for level, problem in problems("lagrangian"):
        given = problem.text.facts["given"].facts
        k, (p, q), (alpha,), solution = (floats(part.answer) for part in problem.parts)
        w, b = cp.Variable(len(k)), cp.Variable()
        if level == 3:
            limits = [w * given["plus"] + b >= 1, -(w * given["minus"] + b) >= 1]
        else:
            limits = [floats([*given["left"].coefficients.values()]) @ w >= given["c"]]
        least = cp.Problem(cp.Minimize(cp.sum_squares(w) / 2), limits).solve(cp.CLARABEL)
        assert solution == pytest.approx([*w.value, *([float(b.value)] if level == 3 else [])], abs=1e-4)
        assert [float(np.squeeze(one.dual_value)) for one in limits] == pytest.approx(
            [alpha] * len(limits), abs=1e-4
        )
        assert [*k * alpha, p * alpha - q * alpha**2] == pytest.approx([*w.value, least], abs=1e-4)
        # At any α, the dual is the Lagrangian's minimum.
        lagrangian = cp.Minimize(cp.sum_squares(w) / 2 + sum(3 * cp.sum(one.expr) for one in limits))
        assert [cp.Problem(lagrangian).solve(cp.CLARABEL), *w.value] == pytest.approx([3 * p - 9 * q, *3 * k])
        inactive += alpha == 0
    assert inactive


def test_rules():
    X = np.random.default_rng(0).normal(size=(12, 2))
    K1, K2 = X @ X.T, RBF(1)(X, X)
    kernels = {"K₁ + K₂": K1 + K2, "3·K₁": 3 * K1, "K₂/2": K2 / 2, "2·K₁ + 5·K₂": 2 * K1 + 5 * K2}
    kernels |= {"K₁ + 1": K1 + 1, "K₁·K₂": K1 * K2, "K₁²": K1**2, "K₁·K₂ + K₂": K1 * K2 + K2}
    kernels |= {"(K₁ + 1)³": (K1 + 1) ** 3, "K₁ − K₂": K1 - K2, "−2·K₁": -2 * K1, "K₁ − 3": K1 - 3}
    kernels |= {"−K₁·K₂": -K1 * K2, "1 − K₂": 1 - K2, "K₁² − K₂": K1**2 - K2}
    for level, problem in problems("rules"):
        given = problem.text.facts["given"].facts
        least = [np.linalg.eigvalsh(kernels[name])[0] for name in problem.parts[0].options]
        chosen, a = [k for k, value in enumerate(least) if value > -1e-9], given["a"]
        if level == 3:
            x = floats(given["x"])
            K = a * x @ x - (x @ x) ** 2
            assert answers(problem) == ([K], [chosen, [0 if K < 0 else 2]])
            continue
        one, two = np.ones(given["m"]), np.ones(given["n"])
        if level == 1:
            assert answers(problem) == (pytest.approx([a**0.5, len([*one, *two])]), [chosen])
        else:
            K = given["first"] * (given["second"] + a)
            assert answers(problem) == ([K, len([*np.kron(one, two), *one])], [chosen])


def test_subgradient():
    for level, problem in problems("subgradient"):
        facts, y = problem.text.facts, np.array(problem.figure.y)
        X, start = np.c_[floats(problem.figure.X), np.ones(3)], floats([*facts["w"], facts["b"]])

        def P(v, X=X, y=y, C=facts["C"]):
            return v[:2] @ v[:2] / 2 + C * np.maximum(0, 1 - y * (X @ v)).sum()

        g = np.array([P(start + h) - P(start - h) for h in np.eye(3) / 1000]) * 500
        after, active = start - float(facts["eta"]) * g, np.flatnonzero(y * (X @ start) < 1).tolist()
        expected = [*g, *after, *([P(after)] if level == 3 else [])]
        assert answers(problem) == (pytest.approx(expected, abs=1e-8), [active])


def meets(task, setting):
    points = np.array(setting.points)
    kernel = RBF(setting.gamma) if setting.gamma else Linear()
    svm = (
        solve(points[:, :2], points[:, 2], kernel, setting.C or math.inf)
        if len(set(points[:, 2])) > 1
        else None
    )
    return task.judge(setting, svm)[0]


@pytest.mark.parametrize("kind", TASKS)
def test_a_task_starts_unmet_and_its_model_answer_meets_it(kind):
    for _, problem in problems(kind, 8):
        assert not meets(problem.task, problem.task.start)
        assert meets(problem.task, problem.task.model)


def test_a_widened_point_lands_on_the_grid_in_view():
    for _, problem in problems("widen", 100):
        x1, x2, half = problem.figure.view
        goal = floats(problem.text.facts["goal"])
        assert half <= 5.5  # up to here the canvas snaps to halves
        assert (2 * goal % 1 == 0).all()
        assert np.abs(goal - (x1, x2)).max() < half


def test_a_task_is_not_met_by_breaking_its_rules():
    task = make(ProblemId("widen", 1, 0)).task
    assert not meets(task, Setting(tuple((2 * x1, 2 * x2, y) for x1, x2, y in task.start.points)))
    task = make(ProblemId("overfit", 2, 0)).task
    assert not meets(task, Setting(task.start.points, task.model.gamma, 100.0))
    for _, problem in problems("prune", 2):
        kept = problem.task.model.points
        assert not any(meets(problem.task, Setting(fewer)) for fewer in combinations(kept, len(kept) - 1))
