"""Three problems, and which of scikit-learn's classes to train each with."""

import math
from typing import NamedTuple

from svm_ui.course import State, step
from svm_ui.lessons.training.by_hand import FOUR
from svm_ui.view import (
    Axis,
    Block,
    Chart,
    Columns,
    Joined,
    Key,
    Note,
    Press,
    Say,
    Series,
    Toned,
    Trace,
    View,
    choice,
    rounded,
)


class Case(NamedTuple):
    """Rows, the numbers stored for each, and the classes that suit. A sparse table stores no zeros."""

    n: int
    p: int
    tools: tuple[str, ...]


# By the number that stored scenes keep, in the order of the buttons, which is not that of the answers.
TOOLS = {1: "LinearSVC", 2: "SGDClassifier", 0: "SVC"}
CASES = {
    "small": Case(800, 30, ("SVC",)),
    "text": Case(300_000, 100, ("LinearSVC", "SGDClassifier")),
    "stream": Case(500_000_000, 40, ("SGDClassifier",)),
}
MEMORY = 16e9
BYTES_A_NUMBER = 8
UNITS = ("B", "kB", "MB", "GB", "TB", "PB", "EB")


def size(amount: float) -> Say:
    power = int(math.log10(amount) + 1e-9) // 3
    return Say(f"<<x>> {UNITS[power]}", x=rounded(amount / 1000**power, 3))


def memory_chart(case: Case) -> Chart:
    sizes = [float(BYTES_A_NUMBER * case.n * columns) for columns in (case.p, case.n)]
    series: list[Series] = [
        Columns(
            [1, 2], sizes, ["bad" if one > MEMORY else "accent" for one in sizes], 0.45, [*map(size, sizes)]
        ),
        Trace([0.5, 2.5], [MEMORY, MEMORY], "ink", width=1.5, dash=True),
    ]
    ticks = [1000.0**power for power in range(1, len(UNITS))]
    across = Axis(range=(0.5, 2.5), ticks=[1, 2], labels=["table", "gram"])
    up = Axis("axis", (1e3, 4e19), log=True, ticks=ticks, labels=[*map(size, ticks)])
    return Chart("chart", series, across, up)


@step(
    FOUR.but(points=(), values={"case": 0} | dict.fromkeys(CASES, -1)),
    goals=list(CASES),
    show=[Press("small=0"), Press("case=1"), Press("text=1"), Press("case=2"), Press("stream=2")],
    solves=False,
)
def choose(s: State) -> View:
    name, case = list(CASES.items())[int(s["case"])]
    left = [other for other, one in CASES.items() if TOOLS.get(int(s[other])) not in one.tools]
    question: list[Block] = [
        choice("case", "case", {k: f"{other}_name" for k, other in enumerate(CASES)}),
        Note(Say(f"{name}_story", n=case.n, thousands=case.n / 1e3, millions=case.n / 1e6, p=case.p)),
        choice(name, "tool", TOOLS),
    ]
    if s[name] >= 0:
        verdict = Toned("bad", "form.wrong") if name in left else Toned("good", "form.right")
        question.append(Note(Joined([verdict, f"{name}_{TOOLS[int(s[name])]}"]), "message"))
    return View(
        legend=[Key(Say("memory", size=size(MEMORY)), dash=True)],
        figure=memory_chart(case),
        above=question,
        slide=question[:3],
        details=[Note("note", "quiet")],
        goals={other: other not in left for other in CASES},
        hints={name: name in left, "open": bool(left)},
        holds=not left,
        facts={"next": Say(f"{(left or [name])[0]}_name")},
    )
