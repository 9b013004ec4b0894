"""The margin: the canonical scale, the sign of b, the primal problem, and when it has no solution."""

import numpy as np

from svm_ui.course import Lesson, State, shown, step, svm_tile, svm_tiles
from svm_ui.scene import Scene
from svm_ui.view import (
    AnyMark,
    Band,
    Block,
    Boundary,
    ClassOf,
    Colour,
    Drag,
    Drawn,
    Formula,
    Hulls,
    Joined,
    Key,
    Label,
    Note,
    Points,
    Press,
    Ring,
    Ruler,
    Say,
    Slide,
    Slider,
    Table,
    Tile,
    Tiles,
    Toned,
    View,
    choice,
    even,
    layer,
    linear,
    rounded,
)

# Not the worked example, which comes next. Chosen for round numbers: w = (0.3, 0.4), b = −0.5 and M = 4.
START = Scene(
    points=((1, 3, 1), (4, 2, 1), (3, 4, 1), (-3, 1, -1), (1, -2, -1), (-2, -3, -1)),
    view=(0.5, 0.5, 5.0),
    layers=("regions", "margin"),
)
# Any (w, b) of the best line would do to start from. This one is the canonical pair divided by it.
CANONICAL_K = 0.5

BAND = [Key("$H$: $f = 0$"), Key(r"$f = \pm 1$", dash=True)]


@step(START.but(values={"k": 1.5}), goals=["slide"], show=[Slide("k", CANONICAL_K)], minutes=4)
def scale(s: State) -> View:
    slider = Slider("k", even(0.2, 1.6, 0.05), "$k$", "k", detent=CANONICAL_K)
    if not (svm := s.svm) or svm.w is None or not svm.w_norm:
        return View([Boundary(), Points()], BAND, controls=[slider])
    least = s["k"] / CANONICAL_K
    w, b, length = least * svm.w, least * svm.b, least * svm.w_norm
    marks: list[AnyMark] = [Band(w, b), Ruler(width=r"$2/\|w\|$", w=w, b=b), Points()]
    for i, yf in enumerate(least * svm.functional_margin):
        colour: Colour = "bad" if yf < 1 else "good" if yf == 1 else "ink"
        marks.append(Label(i, rounded(yf, 3), colour, toward=s.y[i] * w, optional=True))
        marks += [Ring(i, colour=colour, width=2.5)] if yf <= 1 else []
    base = linear(svm.w / CANONICAL_K, svm.b / CANONICAL_K)
    formula = [
        Say(r"$f(\mathbf{x}) = <<k>> \cdot (<<base>>)$", k=s["k"], base=base),
        Say("$= <<f>>$", f=linear(w, b)),
    ]
    return View(
        marks,
        [*BAND, Key("key.numbers", "none")],
        controls=[slider, Formula(formula)],
        key=[
            Tiles(
                [
                    Tile(r"$\min y_i f(\mathbf{x}_i)$", least),
                    Tile("tile.norm", length),
                    Tile("band", 2 / length),
                ]
            )
        ],
        goals={"slide": least == 1},
        hints={"large": least > 1 and s["k"] != scale.start.values["k"], "small": least < 1},
    )


@step(
    START.but(values={"sign": 1}),
    goals=["change"],
    show=[Press("sign=-1")],
    minutes=2,
    optional=True,
)
def sign(s: State) -> View:
    subtracts = s["sign"] < 0
    conventions = {1: r"$\mathbf{w}^\top\mathbf{x} + b$", -1: r"$\mathbf{w}^\top\mathbf{x} - b$"}
    general = Say(conventions[-1 if subtracts else 1])
    picker, key = choice("sign", "convention", conventions), list[Block]()
    if s.svm:
        fit = shown(s.svm)
        key = [
            Formula([Say(r"$f(\mathbf{x}) = <<f>>$", f=general), Say("$= <<f>>$", f=linear(fit.w, fit.b))]),
            Tiles(
                [
                    Tile(r"$\mathbf{w}$", fit.w),
                    Tile("tile.b", -fit.b if subtracts else fit.b),
                    svm_tile(s, "margin"),
                ]
            ),
        ]
    return View(
        [Boundary(), Ruler(f=f"$w·x {'-' if subtracts else '+'} b$"), Points()],
        BAND,
        controls=[picker],
        slide=[picker, *key[1:]],
        key=key,
        details=[Note("minus" if subtracts else "plus", "message")],
        goals={"change": subtracts and s.svm},
    )


@step(START, goals=["activate"], show=[Drag(1, (3, 0))], uses=["before"], tools=True, drawing="edges")
def primal(s: State) -> View:
    fit = s.svm and shown(s.svm)
    active = [i for i, yf in enumerate(fit.yf) if yf == 1] if fit else []
    rows = [
        [
            Joined(
                [
                    Say(rf"${'+' if y > 0 else '-'}(<<x>> + b) \ge 1$", x=linear((x1, x2), name="w")),
                    ClassOf(y),
                ]
            ),
            fit and fit.yf[i],
            fit and (Toned("accent", "active") if i in active else "inactive"),
        ]
        for i, (x1, x2, y) in enumerate(s.scene.points)
    ]
    w = np.array(fit.w if fit else (0, 0), dtype=float)
    names = [
        Label(i, f"$i = {i + 1}$", bold=False, toward=y * w, optional=True, steady=True)
        for i, y in enumerate(s.y)
    ]
    solution = fit and Formula(
        [
            Say(r"$\mathbf{w} = <<w>>\quad$", w=fit.w),
            Say(r"$b = <<b>>\quad$", b=fit.b),
            Say(r"$\tfrac12\|\mathbf{w}\|^2 = <<P>>$", P=w @ w / 2),
        ]
    )
    was = s.before and s.before.svm
    return View(
        [Drawn(), *names, Boundary(), Ruler(), Points()],
        [*BAND, Key("key.active", "ring", "accent")],
        key=[solution] if solution else [],
        details=[
            Table(["constraint", "left", "state"], rows, active, of_points=True),
            layer(s.scene, "snap"),
        ],
        goals={"activate": was and s.moved in active and was.functional_margin[s.moved] != 1},
    )


@step(
    START.but(layers=("margin",)),
    goals=["meet"],
    show=[Drag(0, (-1.5, -1.5))],
    tools=True,
    drawing="edges",
    minutes=2,
)
def hulls(s: State) -> View:
    account: list[Block] = []
    if s.svm:
        width = Say(r"$M = \dfrac{2}{\|\mathbf{w}\|} = <<M>>$", M=s.svm.margin)
        account = [Formula([Joined(["gap", "$=$"]), width])]
    elif (witness := s.outcome.witness) and witness.point is not None:
        account = [Note(Say("common", at=witness.point))]
        for label in (1, -1):
            used = np.flatnonzero((s.y == label) & (witness.weights > 0))
            terms = [
                Say(
                    rf"${'+' if k else ''} <<share>> \cdot <<x>>$",
                    share=rounded(witness.weights[i], 3),
                    x=s.X[i],
                )
                for k, i in enumerate(used)
            ]
            account.append(Formula([ClassOf(label, r"$\approx$"), *terms]))
    return View(
        [Boundary(), Hulls(), Drawn(), Points()],
        [*BAND, Key("key.gap", colour="accent")],
        key=[svm_tiles(s, "margin", "norm"), *account],
        slide=[svm_tiles(s, "margin", "norm")] if s.svm else [],
        details=[Note("note", "quiet")],
        goals={"meet": s.outcome.status == "not_separable"},
    )


LESSON = Lesson([scale, sign, primal, hulls], exercises=["scale"])
