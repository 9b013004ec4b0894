"""A teacher's question as a problem like any other, with the same parts, marking and diagnoses."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from svm_core import SVM
from svm_core.exercises.marking import Choice, Drawn, Essay, Hyperplane, Numbers, Part, Verdict, number
from svm_core.exercises.notation import Rounded, Sample, Say, Table, class_of, indexed, say, scaled
from svm_core.exercises.problem import Figure, Problem, Setting
from svm_core.exercises.tasks import Reach
from svm_core.exercises.worked import MAX_WORKED_POINTS, Worked, margin_part, steps, work_out
from svm_ui.canvas.board import Board
from svm_ui.exercises.items import Own
from svm_ui.exercises.typeset import PARAGRAPH
from svm_ui.scene import SIGNS, Scene
from svm_ui.server.endpoints import RefusedError
from svm_ui.text.numbers import DIGITS
from svm_ui.view import markup
from svm_ui.view.form import MAX_TICKED

# A certified value this near zero is zero, and a typed 0 must be right.
ZERO = 1e-8
# A drawn line may miss by this share of the margin, or of the side of the plot where a finger needs that.
NEAR_MARGIN, NEAR_VIEW = 0.1, 0.025
# Rounding a point for the statement may move it by this share of the points' spread, which no plot shows.
UNSEEN = 0.005
SYMBOLS = {"gamma": "γ", "degree": "d", "kappa": "κ", "theta": "θ"}
# These are answered without the scene's SVM.
WORDED = ("choice", "open")
# Where a goal's sliders may start, as C and γ.
STARTS = ((1.0, 1.0), (0.01, 0.01), (1e3, 100.0), (1e-3, 1e-3), (1e4, 1e3))


def _need(condition: object, reason: str) -> None:
    if not condition:
        raise RefusedError(f"own_{reason}")


def _as_text(text: str) -> str:
    return html.escape(text.strip()).replace("\n", "<br>")


def as_html(words: str, markdown: bool, *, inline: bool = False) -> str:
    """A question's own words, for the typesetter."""
    if not markdown:
        return _as_text(words)
    words = words.replace(PARAGRAPH, "\n").strip()
    if inline:
        return markup.inline(words)
    return PARAGRAPH.join(block.removeprefix("<p>").removesuffix("</p>") for block in markup.blocks(words))


def as_plain(words: str, markdown: bool) -> str:
    return markup.plain(words) if markdown else " ".join(words.split())


def _tidy(values: Any) -> tuple[float, ...]:
    return tuple(0.0 if abs(x) < ZERO else float(x) for x in np.ravel(values))


def _places(scene: Scene) -> list[Any]:
    return [(x1, x2) for x1, x2, _ in scene.points]


def _solved(scene: Scene) -> SVM:
    svm = Board(scene).svm
    if svm is None or svm.indefinite:
        raise RefusedError("own_unsolved" if svm is None else "own_indefinite")
    return svm


def _line(svm: SVM) -> tuple[tuple[float, ...], float]:
    _need(svm.w is not None, "not_linear")
    w = _tidy(svm.w)
    _need(any(w), "no_line")
    return w, _tidy(svm.b)[0]


def as_stated(scene: Scene) -> Scene:
    """The scene with the digits that a statement shows, since the student has no others to compute from."""

    def stated(x: float) -> float:
        return float(f"{x:.{DIGITS}g}")

    _need(len(scene.points) <= MAX_WORKED_POINTS, "many_boxes")
    rounded = scene.but(
        points=tuple((stated(x1), stated(x2), label) for x1, x2, label in scene.points),
        probe=tuple(map(stated, scene.probe)),
        C=scene.C and stated(scene.C),
        **{name: stated(getattr(scene, name)) for name in ("gamma", "r", "kappa", "theta")},
    )
    if len(scene.points) > 1:
        _need(np.abs(rounded.X - scene.X).max() <= UNSEEN * np.ptp(scene.X, axis=0).max(), "digits")
    return rounded


def _numbers(own: Own, scene: Scene, svm: SVM, worked: Worked | None) -> Iterator[Part]:
    asked, n = set(own.quantities), len(scene.points)
    _need(asked, "nothing")
    _need(svm.b_unique or not asked & {"b", "f", "xi"}, "b_open")
    _need(n <= MAX_WORKED_POINTS or not asked & {"xi", "alpha"}, "many_boxes")
    b = worked.b if worked else _tidy(svm.b)[0]
    if "w" in asked:
        w: Any = worked.w if worked else _line(svm)[0]
        flipped = {"flipped": tuple(-x for x in w)}
        yield Hyperplane.of(w, b) if "b" in asked else Numbers(("w₁", "w₂"), w, flipped)
    elif "b" in asked:
        yield number("b", b)
    if "M" in asked:
        norm = svm.w_norm or 0.0
        _need(norm > ZERO, "no_line")
        slips = {"half_margin": 1 / norm, "norm_for_margin": norm, "no_root": 2 / norm**2}
        yield (
            margin_part(worked, scaled(1 / worked.k, worked.w)) if worked else number("M", 2 / norm, **slips)
        )
    if "f" in asked:
        f = worked.f(worked.new) if worked else _tidy(svm.decision_function([scene.probe]))[0]
        yield number(say("own.f", x=scene.probe), f, no_b=f - b, b_subtracted=f - 2 * b)
    if "xi" in asked:
        yf = svm.functional_margin
        wrongly = {
            "negative_slack": _tidy(1 - yf),
            "no_label": _tidy(np.maximum(0, 1 - svm.y * yf)),
            "slack_from_boundary": _tidy(np.maximum(0, -yf)),
        }
        yield Numbers(tuple(indexed("ξ", i) for i in range(n)), _tidy(svm.slack), wrongly)
    if "alpha" in asked:
        _need(svm.alpha_unique, "alpha_open")
        alpha = worked.alpha if worked else tuple(svm.alpha.tolist())
        signed = {"alpha_negative": tuple((svm.alpha * svm.y).tolist())}
        yield Numbers(tuple(indexed("α", i) for i in range(n)), alpha, signed)


@dataclass(frozen=True, kw_only=True)
class _Support(Choice):
    """Where α is not unique, the support vectors of any optimal α are right. `answer` has all that can be."""

    svm: SVM

    def mark(self, typed: Sequence[str]) -> Verdict:
        chosen = {place for place in range(len(self.options)) if str(place) in typed}
        return (
            Verdict("right")
            if chosen < self.answer and self.svm.can_have_support(chosen)
            else super().mark(typed)
        )


def _support(svm: SVM) -> Choice:
    _need(len(svm.y) <= MAX_TICKED, "many_points")
    can = frozenset(np.flatnonzero(svm.alpha_range[:, 1] > ZERO * svm.alpha.max()).tolist())
    touching = frozenset(np.flatnonzero(svm.functional_margin < 1 + ZERO).tolist())
    options = tuple(range(1, len(svm.y) + 1))
    return _Support(
        say("ask.support"), options, can, {"touching_is_not_enough": touching}, many=True, svm=svm
    )


def _drawn(scene: Scene, svm: SVM) -> Drawn:
    (w, b), half = _line(svm), scene.view[2]
    _need(svm.b_unique, "b_open")
    _need(scene.aspect == 1, "stretched")
    norm = float(np.linalg.norm(w))
    along, foot = np.array([-w[1], w[0]]) / norm, -b * np.array(w) / norm**2
    spread = svm.X @ along
    middle, reach = (spread.max() + spread.min()) / 2, max(np.ptp(spread) / 2, half / 3)
    ends = tuple(_tidy(foot + (middle + way * reach) * along) for way in (-1, 1))
    near = max(min(NEAR_MARGIN * 2 / norm, 2 * NEAR_VIEW * 2 * half), NEAR_VIEW * 2 * half)
    return Drawn(("w₁", "w₂", "b"), (*w, b), {}, ends, near)


def _choice(own: Own) -> Choice:
    options = tuple(as_html(option, own.markdown, inline=True) for option in own.options)
    _need(len(set(options)) == len(options) > 1 and all(options), "options")
    _need(own.key is None or own.key.option < len(options), "options")
    return Choice(say("own.choose"), options, frozenset([own.key.option] if own.key else []))


def _reach(own: Own, scene: Scene) -> Reach:
    goal = own.goal
    if goal is None or (goal.errors, goal.support, goal.margin) == (None, None, None):
        raise RefusedError("own_no_goal")
    _need(scene.C is not None, "hard")
    start = Setting(scene.points, scene.gamma, scene.C)
    model = (
        Setting(scene.points, own.key.setting[1], own.key.setting[0])
        if own.key and own.key.setting
        else start
    )
    return Reach(start, model, goal.errors, goal.support, goal.margin)


def unmet_start(own: Own, scene: Scene) -> Scene:
    """The teacher's C and γ must meet the goal, and the student's must not yet."""
    task = _reach(own, scene)
    _need(task.judge(task.start, _solved(scene))[0], "goal_unmet")
    for C, gamma in STARTS:
        start = scene.but(C=C, gamma=gamma if "gamma" in scene.kernel_function.ranges() else scene.gamma)
        if not task.judge(task.start, Board(start).svm)[0]:
            return start
    raise RefusedError("own_goal_easy")


def model_of(scene: Scene, *, to_tune: bool = False) -> Say:
    """The kernel and its parameters, without those that the student is `to_tune`."""
    names = [name for name in scene.kernel_function.ranges() if not to_tune or name != "gamma"]
    values = [say("own.value", name=SYMBOLS.get(name, name), value=getattr(scene, name)) for name in names]
    cost = say("own.hard") if scene.C is None else say("own.value", name="C", value=scene.C)
    return say("own.setting", facts=[say(f"own.{scene.kernel}"), *values, *([cost] * (not to_tune))])


def _legend(own: Own, scene: Scene) -> Say:
    """What the axes and the classes are, and which of the two planes the numbers belong to."""
    axes = [*map(_as_text, scene.names.axes)] if scene.names else [say(f"own.axis{k}") for k in (1, 2)]
    plane = classes = say("nothing")
    if scene.scaling and own.how != "numbers":
        plane = say("own.on_standardised")
    elif scene.scaling:
        first, second = (
            say("own.scaled" + "_up" * (mean < 0), name=name, mean=abs(mean), sd=sd)
            for name, (mean, sd) in zip(axes, scene.scaling, strict=True)
        )
        plane = say("own.standardised", first=first, second=second)
    elif scene.names:
        plane = say("own.axes", first=axes[0], second=axes[1])
    if scene.names and scene.names.classes != SIGNS:
        positive, negative = map(_as_text, scene.names.classes)
        classes = say("own.classes", positive=positive, negative=negative)
    return say("own.legend", plane=plane, classes=classes)


def _answers(parts: Sequence[Part]) -> list[Say]:
    found = []
    for part in parts:
        if isinstance(part, Choice):
            found.append(say("own.chosen", options=[part.options[k] for k in sorted(part.answer)]))
            if isinstance(part, _Support) and len(ringed := np.flatnonzero(part.svm.alpha)) < len(
                part.answer
            ):
                found[-1] = say("own.or_fewer", all=found[-1], options=(ringed + 1).tolist())
        elif isinstance(part, Numbers):
            for symbol, x in zip(part.symbols, part.answer, strict=True):
                value = Rounded(Fraction(x) if isinstance(x, int) else x)
                name = symbol if isinstance(symbol, Say) else say("own.symbol", name=symbol)
                found.append(say("own.equals", name=name, value=value))
    return found


def _table(svm: SVM) -> Table:
    rows = zip(
        svm.y.tolist(), _tidy(svm.functional_margin), svm.alpha.tolist(), _tidy(svm.slack), strict=True
    )
    return Table(
        ("i", "yᵢ", "yᵢf(xᵢ)", "αᵢ", "ξᵢ"), [(i + 1, class_of(y), *rest) for i, (y, *rest) in enumerate(rows)]
    )


def _frame(own: Own, scene: Scene) -> tuple[float, float, float]:
    """Points that are to be tapped get all the room that there is."""
    if own.how != "support" or scene.aspect != 1:
        return scene.view
    low, high = scene.X.min(axis=0), scene.X.max(axis=0)
    x1, x2 = ((low + high) / 2).tolist()
    return x1, x2, max(0.6 * float((high - low).max()), scene.view[2] / 10, 1e-3)


def own_problem(own: Own, scene: Scene) -> Problem:
    """Raises `RefusedError` for a question that has no single right answer, with the reason why."""
    _need(own.text.strip(), "no_text")
    _need(set(scene.y) <= {1, -1}, "unsolved")
    few, labels = 0 < len(scene.points) <= MAX_WORKED_POINTS, [y for *_, y in scene.points]
    task, nothing = None, say("nothing")
    parts: tuple[Part, ...]
    working: tuple[Say, ...] = ()
    table: object = nothing
    if own.how == "goal":
        task, parts = _reach(own, scene), ()
    elif own.how == "choice":
        parts = (_choice(own),)
    elif own.how == "open":
        _need(own.key is None or own.key.explanation.strip(), "no_model")
        parts = (Essay(),)
    else:
        svm = _solved(scene)
        by_hand = few and scene.kernel == "linear" and scene.C is None
        worked = work_out(svm, scene.probe) if by_hand else None
        if own.how == "numbers":
            parts = tuple(_numbers(own, scene, svm, worked))
        else:
            parts = (_support(svm) if own.how == "support" else _drawn(scene, svm),)
        needed = {"lines", "halfway", "scale"} | {
            {"M": "margin", "f": "new", "alpha": "dual"}.get(q) for q in own.quantities
        }
        working = tuple(step for name, step in steps(worked).items() if name in needed) if worked else ()
        table = _table(svm) if few and not worked else nothing
    tuned = "gamma" in scene.kernel_function.ranges()
    text = say(
        "own",
        text=as_html(own.text, own.markdown),
        setting=model_of(scene, to_tune=own.how == "goal")
        if scene.points and (own.how not in WORDED or own.shown)
        else nothing,
        legend=_legend(own, scene) if scene.points else nothing,
        sample=Sample(_places(scene), labels) if own.how == "numbers" else nothing,
        goal=task.wanted if task else say(f"own.how.{own.how}"),
        hint=say(f"own.hints.{own.how}"),
        answer=say("own.model" + "_gamma" * tuned, C=task.model.C, gamma=task.model.gamma)
        if task
        else _answers(parts),
        table=table,
        explanation=as_html(own.key.explanation, own.markdown) if own.key else "",
    )
    new: Any = scene.probe if own.how == "numbers" and "f" in own.quantities else None
    figure = Figure(_places(scene), labels, new, frame=_frame(own, scene)) if scene.points else None
    return Problem(text, parts, figure, working, task)
