"""The worked example: the lecture's exercise, then its solution a line a stage, for any small scene."""

from collections.abc import Callable, Sequence

import msgspec
import numpy as np

from svm_core.exercises.faded import blanks, checked_point
from svm_core.exercises.marking import Essay, Part
from svm_core.exercises.notation import say
from svm_core.exercises.worked import MAX_WORKED_POINTS, Worked, question, steps
from svm_core.numerics.arrays import Floats
from svm_ui.canvas.board import Board
from svm_ui.course import Lesson, State, Step, step
from svm_ui.exercises.form import describe_marks, describe_parts
from svm_ui.exercises.typeset import Typesetter
from svm_ui.lessons.example.problem import LECTURE, obstacle, on_paper, problem_of, sources
from svm_ui.scene import Scene
from svm_ui.view import (
    AnyMark,
    Arrow,
    Block,
    Boundary,
    Buttons,
    Contour,
    Coordinates,
    Form,
    Hulls,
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


def typing(parts: Callable[[Worked], Sequence[Part]]) -> Type:
    """The right answers, for whatever points are on screen."""

    def answers(scene: Scene) -> list[list[str]] | None:
        worked = on_paper(State(Board(scene, warm=True)))
        return (
            [[*map(str, part.answer)] for part in parts(worked) if not isinstance(part, Essay)]
            if worked
            else None
        )

    return Type(answers)


def form_of(s: State, parts: Sequence[Part], hint: str, kind: str | None = None) -> tuple[Form, bool]:
    """The form, and whether all of it is right."""
    verdicts = describe_marks(parts, answers, s.lang, kind).verdicts if (answers := checked(s)) else []
    right = {verdict.status for verdict in verdicts} == {"right"}
    tip = Typeset(hint) if hint and not right else None
    return Form(describe_parts(parts, s.lang), verdicts, tip, problem_of(s.scene)), right


@step(
    LECTURE,
    goals=["answer"],
    show=[typing(question)],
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
        return View(marks, key=obstacle(s), details=[sources(s)], hints={"blocked": True}, facts=facts)
    form, right = form_of(s, question(worked), Typesetter(s.lang)(say("problem.solve.hint")), "solve")
    solve = Buttons([Option("solve", "solve", opens="?part=lines")], lead_away=True)
    return View(marks, key=[form], details=[solve, sources(s)], goals={"answer": right}, facts=facts)


Marks = Callable[[State, Worked], list[AnyMark]]


def given(s: State, _: Worked) -> list[AnyMark]:
    return [Points(), UNNAMED, *coordinates(s)]


def one_edge(s: State, worked: Worked) -> list[AnyMark]:
    name = line_label(s, worked, 1, exact(s, worked.line(1)))
    return [Hulls(), EDGES[0], shortest_gap(worked), name, *given(s, worked)]


def both_edges(s: State, worked: Worked) -> list[AnyMark]:
    names = [line_label(s, worked, level, exact(s, worked.line(level))) for level in (1, -1)]
    return [*EDGES, *names, *given(s, worked)]


def middle(s: State, worked: Worked) -> list[AnyMark]:
    return [Contour(0, width=2.5), *EDGES, *given(s, worked)]


def solved(s: State, worked: Worked) -> list[AnyMark]:
    return [Boundary(), *given(s, worked)]


def circled(s: State, worked: Worked) -> list[AnyMark]:
    return [*solved(s, worked), Ring(checked_point(worked))]


def numbered(s: State, worked: Worked) -> list[AnyMark]:
    names = [Say(rf"$\mathbf{{x}}_{{{i + 1}}}$ = <<x>>", x=exact(s, x)) for i, x in enumerate(worked.X)]
    return [Boundary(), Points(), UNNAMED, *point_labels(worked, names)]


def stage(before: Marks, *, set_up: bool = False, minutes: int = 1) -> Callable[[Marks], Step]:
    """Makes a step of the function that gives a stage's marks. `before` gives those of its question.

    The help fades: the first stages have their calculation `set_up`, and the others give that as a hint.
    """

    def make(marks: Marks) -> Step:
        name = marks.__name__

        def view(s: State) -> View:
            others: list[Block] = [sources(s)]
            if not (worked := on_paper(s)):
                scene = [Boundary(), Points(), *coordinates(s), UNNAMED]
                return View(scene, key=obstacle(s), details=others, hints={"blocked": True})
            write, blank = Typesetter(s.lang), blanks(worked)[name]
            known, setup = (write.paragraphs(blank.text, text) for text in (".given", ".setup"))
            form, right = form_of(s, blank.parts, "" if set_up else setup)
            if not right:
                card = Note(Typeset(known + setup * set_up), "given")
                return View(before(s, worked), key=[card, form], details=others, slide=[card])
            # On a slide, two of them are paragraphs that the teacher says.
            working, brief = (
                Note(Typeset(write.paragraphs(steps(worked)[name], text)), "card")
                for text in (".body", ".result" if name in ("lines", "dual") else ".body")
            )
            return View(
                marks(s, worked), key=[working, form], details=others, slide=[brief], goals={"answer": True}
            )

        return Step(
            name,
            LECTURE,
            view,
            goals=["answer"],
            show=[typing(lambda worked: blanks(worked)[name].parts)],
            uses=["note", "playground"],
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


def shortest_gap(worked: Worked) -> Line:
    return Line([vector(worked.nearest(label)) for label in (1, -1)], colour="muted", dash=True)


@stage(one_edge, set_up=True)
def lines(s: State, worked: Worked) -> list[AnyMark]:
    return [Hulls(), Witness(), shortest_gap(worked), *both_edges(s, worked)]


@stage(both_edges, set_up=True)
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


@stage(circled)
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


@stage(numbered, minutes=2)
def dual(s: State, worked: Worked) -> list[AnyMark]:
    rings = [Ring(i) for i, alpha in enumerate(worked.alpha) if alpha]
    weights = [
        Say(rf"$\alpha_{{{i + 1}}}$ = <<a>>", a=exact(s, alpha)) for i, alpha in enumerate(worked.alpha)
    ]
    return [Boundary(), *rings, Points(), UNNAMED, *point_labels(worked, weights, gap=17)]


LESSON = Lesson(
    [exercise, lines, halfway, scale, check, margin, new, dual], exercises=["solve"], one_scene=True
)
