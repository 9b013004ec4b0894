"""More than two classes: one-vs-rest against one-vs-one."""

import numpy as np

from svm_core import Kernel
from svm_core.multiclass import Machine, Multiclass
from svm_ui.course import Lesson, State, step
from svm_ui.lessons.multiclass.machines import (
    CLASSES,
    LAYOUTS,
    LETTERS,
    Reading,
    for_drawing,
    present,
    read,
    train,
    trained,
)
from svm_ui.scene import Point, Scene
from svm_ui.server.shared import shared
from svm_ui.view import (
    Block,
    Buttons,
    ClassOf,
    Drawn,
    Group,
    Joined,
    Note,
    Option,
    Press,
    Probe,
    Pull,
    Say,
    Table,
    Tile,
    Tiles,
    Toned,
    View,
    choice,
    cost,
    kernels,
    parameters,
    rounded,
)

TOGETHER = 0
START = Scene(LAYOUTS[4], C=10.0, gamma=0.3, probe=(2.5, 3.5), values={"ovo": 0, "machine": TOGETHER})
# A patch that falls between the nodes of a lattice this fine is too small for a finger.
LATTICE = 40


def badge(label: int) -> ClassOf:
    return ClassOf(label, LETTERS[label])


def number_of(machine: Machine, method: str) -> int:
    """As the value "machine" has it. A×B is 12, and B against the rest is 20."""
    against = CLASSES.index(machine.negative[0]) + 1 if method == "ovo" else 0
    return 10 * (CLASSES.index(machine.positive) + 1) + against


def legible(model: Multiclass, at: Reading) -> list[object]:
    """The scores, with as many digits as it takes to see who is ahead."""
    best, leads = at.scores.max(), np.isin(model.classes, at.leaders)
    digits = next(
        (n for n in range(3, 7) if all(f"{x:.{n}g}" != f"{best:.{n}g}" for x in at.scores[~leads])), 7
    )
    return [rounded(score, digits) for score in np.where(leads, best, at.scores)]


def score_tiles(method: str, model: Multiclass, at: Reading) -> Tiles:
    tiles = [
        Tile(
            ClassOf(label, Say(f"score.{method}", name=LETTERS[label])),
            Toned("accent", score) if label in at.leaders else score,
            live=LETTERS[label],
        )
        for label, score in zip(model.classes, legible(model, at), strict=True)
    ]
    return Tiles([*tiles, Tile("score.winner", badge(at.leaders[0]), live="winner")])


def reasoning(method: str, at: Reading) -> Say:
    winner, unsure, claims = badge(at.leaders[0]), int(np.sum(at.f == 0)), np.sum(at.f > 0)
    if method == "ovo" and unsure:
        return Say("why.unsure", count=unsure, winner=winner)
    if len(at.leaders) > 1:
        *first, last = (LETTERS[label] for label in at.leaders)
        return Say("why.tie", first=", ".join(first), last=last, winner=winner)
    reason = "votes" if method == "ovo" else "one" if claims == 1 else "several" if claims else "none"
    return Say(f"why.{reason}", winner=winner)


def testimony(method: str, machine: Machine, f: float) -> Say:
    side = machine.negative[0] if method == "ovo" and f < 0 else machine.positive
    return Say(f"says.{method}", n=len(machine.rows), f=f, label=badge(side))


def machine_buttons(method: str, model: Multiclass, at: Reading, alone: int | None) -> Buttons:
    """One for each machine, with the side that it takes at the probe set off."""
    options = [Option("together", "together", {"machine": TOGETHER}, pressed=alone is None)]
    for machine, f in zip(model.machines, at.f, strict=True):
        sides: list[object] = [
            LETTERS[machine.positive],
            LETTERS[machine.negative[0]] if method == "ovo" else "rest",
        ]
        sides[int(f < 0)] = Toned("accent", sides[int(f < 0)])
        number = number_of(machine, method)
        options.append(Option(f"machine={number}", Joined(sides, "×"), {"machine": number}))
    return Buttons(options, "choice", "machines")


def summary(s: State, method: str, model: Multiclass) -> Note:
    c, count = len(model.classes), len(model.machines)
    formula = Say(rf"${c} \cdot {c - 1}/2 = {count}$" if method == "ovo" else f"$c = {count}$")
    return Note(Say("summary", count=formula, errors=int(np.sum(model.predict(s.X) != s.y))))


def comparison(s: State, other: str) -> Note:
    """What the other method says at the probe. The method on screen does not wait for it."""
    scores, winner = None, None
    if model := s.later(trained, other, s.scene.points, s.scene.kernel_function, s.scene.C):
        at = read(model, s.scene.probe)
        scores, winner = legible(model, at), badge(at.leaders[0])
    x = [rounded(coordinate, 3) for coordinate in s.scene.probe]
    return Note(Say(f"other.{other}", x=x, scores=scores, winner=winner))


def settings(s: State) -> Group:
    c = len(present(s.scene))
    examples = [
        Option(f"classes={k}", Say("example", c=k), {"points": points}, pressed=k == c)
        for k, points in LAYOUTS.items()
    ]
    clear = Buttons([Option("clear", "tool.clear", {"points": ()})])
    picker = Buttons(examples, "choice", "examples")
    return Group([kernels(("linear", "rbf")), picker, cost(), *parameters(s.scene), clear], "aside")


@shared(256)
def has_ties(points: tuple[Point, ...], kernel: Kernel, C: float | None, view: tuple[float, ...]) -> bool:
    side = np.linspace(-view[2], view[2], LATTICE)
    lattice = np.stack(np.meshgrid(view[0] + side, view[1] + side), axis=-1).reshape(-1, 2)
    model = trained("ovo", points, kernel, C)
    return bool(model and model.ties(lattice).any())


@step(
    START,
    goals=["switch", "tie"],
    show=[Press("ovo=1"), Pull(START.probe, (0, 0))],
    solves=False,
    tools=True,
    drawing="methods",
    classes=LETTERS,
    minutes=5,
)
def methods(s: State) -> View:
    scene, voting = s.scene, bool(s["ovo"])
    method, other = ("ovo", "ovr") if voting else ("ovr", "ovo")
    key: list[Block] = [Note("too_few" if len(present(scene)) < 2 else "no_answer", "message")]
    brief, details = key, list[Block]()
    tied, alone = False, None
    if model := train(method, s.board):
        at, numbers = read(model, scene.probe), [number_of(machine, method) for machine in model.machines]
        tied = voting and len(at.leaders) > 1
        alone = next((k for k, number in enumerate(numbers) if number == s["machine"]), None)
        why = (
            reasoning(method, at) if alone is None else testimony(method, model.machines[alone], at.f[alone])
        )
        scores = score_tiles(method, model, at)
        key = [scores, Note(why, "message")]
        brief = [Table([], [[tile.name, tile.value] for tile in scores.tiles]), Note(why)]
        details = [comparison(s, other), summary(s, method, model), machine_buttons(method, model, at, alone)]
    picker = choice("ovo", "method", {0: "ovr", 1: "ovo"})
    searching = voting and not tied
    ties = s.later(has_ties, scene.points, scene.kernel_function, scene.C, scene.view) if searching else None
    return View(
        [Drawn(), Probe()],
        above=[picker],
        slide=[picker, *brief],
        key=key,
        details=[*details, settings(s)],
        goals={"switch": voting, "tie": tied},
        hints={
            "few": len(present(scene)) < 3,
            "back": not voting and "switch" in s.reached,
            "no_tie": ties is False,
            "alone": searching and alone is not None,
        },
        data={**for_drawing(method, model), "alone": alone},
    )


LESSON = Lesson([methods], exercises=["multiclass"])
