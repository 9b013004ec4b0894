"""The worked example: the lecture's exercise, then its solution stage by stage, for any small scene."""

from collections.abc import Callable

import msgspec
import numpy as np

from svm_core.exercises.notation import say
from svm_core.exercises.worked import MAX_WORKED_POINTS, Worked, question, steps
from svm_core.numerics.arrays import Floats
from svm_ui.course import Lesson, State, Step, step
from svm_ui.exercises.form import describe_marks, describe_parts
from svm_ui.exercises.typeset import Typesetter
from svm_ui.lessons.example.problem import LECTURE, obstacle, on_paper, problem_of, sources
from svm_ui.view import (
    AnyMark,
    Arrow,
    Block,
    Boundary,
    Buttons,
    Contour,
    Coordinates,
    Form,
    Group,
    Hulls,
    Items,
    Label,
    Line,
    Note,
    Option,
    Points,
    Probe,
    Ring,
    Say,
    Type,
    Typeset,
    View,
    Witness,
)
from svm_ui.view.form import Answers

ASKED = Probe("?", name="new_point", coordinates=True)
UNNAMED = Probe("", name="new_point")
EDGES = (Contour(1, colour=1, dash=True), Contour(-1, colour=-1, dash=True))


def coordinates(s: State, outward: bool = True) -> list[AnyMark]:
    """Unless they would bury the points."""
    return [Coordinates(outward)] if len(s.y) <= MAX_WORKED_POINTS else []


def checked(s: State) -> Answers:
    """The answers that were checked for these very points. A note may hold anything."""
    try:
        answers: Answers = msgspec.convert(s.note.get("checked"), Answers)
    except msgspec.ValidationError:
        return []
    return answers if s.note.get("problem") == problem_of(s.scene) else []


@step(
    LECTURE,
    goals=["answer"],
    show=[Type([["-2/3", "2/3", "1/3"], ["3/√2"], ["0"]])],
    uses=["note", "playground"],
    warm=True,
    tools=True,
    status="own",
    response="typed",
    minutes=8,
)
def exercise(s: State) -> View:
    marks = [Witness(), Points(), *coordinates(s, outward=False), ASKED]
    facts = {"x": s.scene.probe}
    if not (worked := on_paper(s)):
        return View(marks, key=obstacle(s), details=sources(s), hints={"blocked": True}, facts=facts)
    parts, answers = question(worked), checked(s)
    verdicts = describe_marks(parts, answers, s.lang).verdicts if answers else []
    hint = Typeset(Typesetter(s.lang)(say("problem.solve.hint")))
    solve = Buttons([Option("solve", "solve", opens="?part=lines")], lead_away=True)
    return View(
        marks,
        key=[Form(describe_parts(parts, s.lang), verdicts, hint, problem_of(s.scene))],
        details=[solve, *sources(s)],
        goals={"answer": verdicts and all(verdict.status == "right" for verdict in verdicts)},
        facts=facts,
    )


def account(worked: Worked, name: str, lang: str) -> tuple[Note, Note, Items]:
    """One stage's working and its result, and the results of those before it."""
    write, stages = Typesetter(lang), steps(worked)
    title, body, result = (write.paragraphs(stages[name], text) for text in (".title", ".body", ".result"))
    earlier = list(stages.values())[: list(stages).index(name)]
    results = [Typeset(write.paragraphs(one, ".result")) for one in earlier]
    return Note(Typeset(f"<b>{title}</b>{body}"), "card"), Note(Typeset(result), "card"), Items(results)


Marks = Callable[[State, Worked], list[AnyMark]]


def given(s: State, _: Worked) -> list[AnyMark]:
    return [Points(), UNNAMED, *coordinates(s)]


def middle(s: State, worked: Worked) -> list[AnyMark]:
    return [Contour(0, width=2.5), *EDGES, *given(s, worked)]


def solved(s: State, worked: Worked) -> list[AnyMark]:
    return [Boundary(), *given(s, worked)]


def stage(before: Marks, minutes: int = 1) -> Callable[[Marks], Step]:
    """Makes a step of the function that gives a stage's marks. `before` gives those of its question."""

    def make(marks: Marks) -> Step:
        def view(s: State) -> View:
            others: list[Block] = [Group(sources(s), "aside")]
            if not (worked := on_paper(s)):
                return View([Boundary(), Points(), *coordinates(s), UNNAMED], key=obstacle(s), details=others)
            working, result, results = account(worked, marks.__name__, s.lang)
            return View(
                marks(s, worked),
                key=[working],
                details=[results, *others] if results.items else others,
                # These two are paragraphs, which the teacher says.
                slide=[result if marks.__name__ in ("lines", "dual") else working],
                asked=before(s, worked),
            )

        return Step(
            marks.__name__,
            LECTURE,
            view,
            uses=["playground"],
            warm=True,
            tools=True,
            status="own",
            minutes=minutes,
        )

    return make


def exact(s: State, value: object) -> str:
    return Typesetter(s.lang, flat=True)(value)


def vector(values: object) -> Floats:
    return np.array(values, dtype=float)


def foot(s: State, worked: Worked, level: int) -> Floats:
    """The place on the line f = level that is nearest the middle of the plot."""
    w, centre = vector(worked.w), vector(s.scene.view[:2])
    return centre + (level - w @ centre - float(worked.b)) / (w @ w) * w


def line_label(s: State, worked: Worked, level: int, text: str) -> Label:
    """On the line f = level, away from the middle of the plot, where the points are."""
    w, nearest, (*centre, half) = vector(worked.w), foot(s, worked, level), s.scene.view
    along = (-1 if (level < 0) == (w[1] >= 0) else 1) * half * vector([w[1], -w[0]]) / np.linalg.norm(w)
    places = (nearest + share * along for share in (0.85, -0.85, 0.5, -0.5))
    at = next((at for at in places if np.abs(at - centre).max() < 0.85 * half), nearest)
    return Label(at, Say("<<text>>", text=text), gap=6, toward=(level or 1) * w)


def point_labels(worked: Worked, texts: list[Say], gap: float = 13) -> list[AnyMark]:
    outwards = np.outer(worked.y, vector(worked.w))
    return [Label(i, text, bold=False, gap=gap, toward=outwards[i]) for i, text in enumerate(texts)]


@stage(given)
def lines(s: State, worked: Worked) -> list[AnyMark]:
    gap = Line([vector(worked.nearest(label)) for label in (1, -1)], colour="muted", dash=True)
    names = [line_label(s, worked, level, exact(s, worked.line(level))) for level in (1, -1)]
    return [Hulls(), Witness(), *EDGES, gap, *names, Points(), UNNAMED, *coordinates(s)]


@stage(middle)
def halfway(s: State, worked: Worked) -> list[AnyMark]:
    name = line_label(s, worked, 0, exact(s, worked.line(0)))
    return [Witness(), *EDGES, Contour(0, width=2.5), name, Points(), UNNAMED, *coordinates(s)]


@stage(middle)
def scale(s: State, worked: Worked) -> list[AnyMark]:
    tail = foot(s, worked, 0)
    tip = tail + vector(worked.w)
    w: list[AnyMark] = [Arrow(tail, tip, colour="accent", width=2.5), Label(tip, "$w$", "accent", gap=6)]
    names = [line_label(s, worked, level, f"f = {f}") for level, f in ((1, "+1"), (0, "0"), (-1, "−1"))]
    return [Boundary(), *w, *names, Points(), UNNAMED, *coordinates(s)]


@stage(solved)
def check(s: State, worked: Worked) -> list[AnyMark]:
    values = [Say("y·f = <<yf>>", yf=exact(s, yf)) for yf in worked.yf]
    return [Boundary(), Points(), UNNAMED, *point_labels(worked, values)]


@stage(solved)
def margin(s: State, worked: Worked) -> list[AnyMark]:
    plus, minus = (vector(worked.nearest(label)) for label in (1, -1))
    centre = (plus + minus) / 2
    arrows = [Arrow(centre, end, colour="accent", width=2.5) for end in (plus, minus)]
    width = Label((centre + minus) / 2, Say("M = <<M>>", M=exact(s, worked.margin)), "accent", gap=12)
    return [Boundary(), *arrows, width, Points(), UNNAMED, *coordinates(s)]


@stage(solved)
def new(s: State, worked: Worked) -> list[AnyMark]:
    value = Label(s.scene.probe, Say("f = <<f>>", f=exact(s, worked.f(worked.new))), "accent", gap=14)
    return [Boundary(), Points(), UNNAMED, *coordinates(s), value]


@stage(solved, minutes=2)
def dual(s: State, worked: Worked) -> list[AnyMark]:
    rings = [Ring(i) for i, alpha in enumerate(worked.alpha) if alpha]
    weights = [
        Say(rf"$\alpha_{{{i + 1}}}$ = <<a>>", a=exact(s, alpha)) for i, alpha in enumerate(worked.alpha)
    ]
    return [Boundary(), *rings, Points(), UNNAMED, *point_labels(worked, weights, gap=17)]


LESSON = Lesson(
    [exercise, lines, halfway, scale, check, margin, new, dual], exercises=["solve"], one_scene=True
)
