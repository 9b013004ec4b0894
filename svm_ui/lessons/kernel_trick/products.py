"""Two points x and z, and their kernel computed twice: by its formula, and through φ."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from svm_core.feature_map import phi
from svm_core.numerics.arrays import Floats
from svm_ui.course import State, step
from svm_ui.scene import Scene
from svm_ui.view import (
    Block,
    Circle,
    Drawing,
    Drawn,
    Formula,
    Group,
    Joined,
    Key,
    Note,
    Press,
    Pull,
    Say,
    Tile,
    Tiles,
    View,
    choice,
    factor,
    rounded,
)

# On a grid of halves every product has at most this many digits, so nothing on screen is rounded.
DIGITS = 8
INNER = r"\mathbf{x}^\top\mathbf{z}"
VIA_PHI = r"\varphi(\mathbf{x})^\top\varphi(\mathbf{z})"


def pair(s: State) -> tuple[Floats, Floats]:
    return np.array([s["x1"], s["x2"]]), np.array([s["z1"], s["z2"]])


def image(name: str, x: Floats) -> Formula:
    """φ(x), with its √2 left as a root."""
    middle = Say(r"$<<times>>\sqrt{2}$", times=x[0] * x[1]) if x.all() else 0
    return Formula([Say(rf"$\varphi(\mathbf{{{name}}}) = <<image>>$", image=(x[0] ** 2, middle, x[1] ** 2))])


def added_up(left: str, u: Floats, v: Floats) -> Formula:
    terms = Joined([factor(term, DIGITS) for term in u * v], " + ")
    return Formula([f"${left}$", Say("$= <<terms>> = <<sum>>$", terms=terms, sum=rounded(u @ v, DIGITS))])


@step(
    Scene(
        layers=("snap",),
        view=(0.0, 0.0, 4.0),
        values={"x1": 1, "x2": 2, "z1": 3, "z2": 1, "yaw": -0.6, "pitch": 0.35},
    ),
    goals=["zero"],
    show=[Pull((3, 1), (2, -1), {"z1": 2, "z2": -1})],
    solves=False,
    drawing="vectors",
)
def product(s: State) -> View:
    x, z = pair(s)
    u, v = phi([x, z])
    long = Group([Note("long"), image("x", x), image("z", z), added_up(VIA_PHI, u, v)])
    points = [Formula([Say(rf"$\mathbf{{{name}}} = <<at>>$", at=at)]) for name, at in (("x", x), ("z", z))]
    short = Group([Note("short"), *points, added_up(INNER, x, z)])
    results = [
        Tile(f"${VIA_PHI}$", rounded(u @ v, DIGITS), "long"),
        Tile(f"$({INNER})^2$", rounded((x @ z) ** 2, DIGITS), "short"),
    ]
    return View(
        [Drawn()],
        key=[Tiles(results), Group([long, short], "pair")],
        slide=[Tiles(results), Drawing()],
        details=[Drawing()],
        goals={"zero": x.any() and z.any() and x @ z == 0},
        hints={"origin": not (x.any() and z.any())},
    )


class Recipe(NamedTuple):
    """A new kernel from K₁ and K₂, and its φ from φ₁ and φ₂ if it has one."""

    name: str
    formula: str
    kernel: Callable[[float, float], float]
    features: Callable[[Floats, Floats], Floats] | None


RECIPES = (
    Recipe("sum", "$<<K1>> + <<K2>>$", lambda K1, K2: K1 + K2, np.append),
    Recipe("multiple", r"$4 \cdot <<K1>>$", lambda K1, _: 4 * K1, lambda one, _: 2 * one),
    Recipe("product", r"$<<K1>> \cdot <<K2>>$", lambda K1, K2: K1 * K2, lambda u, v: np.outer(u, v).ravel()),
    Recipe("difference", "$<<K1>> - <<K2>>$", lambda K1, K2: K1 - K2, None),
)


def through_phi(features: Callable[[Floats, Floats], Floats], x: Floats, z: Floats) -> list[Block]:
    u, v = (features(point, phi([point])[0]) for point in (x, z))
    images = [
        Formula([Say(rf"$\varphi(\mathbf{{{name}}}) \approx <<at>>$", at=[rounded(c, 3) for c in at])])
        for name, at in (("x", u), ("z", v))
    ]
    return [*images, Formula([Say(f"${VIA_PHI} = <<K>>$", K=rounded(u @ v, DIGITS))])]


@step(
    Scene(
        layers=("snap",),
        view=(0.0, 0.0, 2.0),
        values={"x1": 0.5, "x2": 0.5, "z1": 1.5, "z2": -0.5, "recipe": 0},
    ),
    goals=["multiple", "product", "negative"],
    show=[
        Press("recipe=1"),
        Press("recipe=2"),
        Press("recipe=3"),
        Pull((0.5, 0.5), (-1, 1), {"x1": -1, "x2": 1}),
    ],
    solves=False,
    drawing="vectors",
    optional=True,
)
def build(s: State) -> View:
    recipe, (x, z) = RECIPES[int(s["recipe"]) % len(RECIPES)], pair(s)
    # The difference is caught out by K(x, x).
    other, inner = ("z", float(x @ z)) if recipe.features else ("x", float(x @ x))
    K = recipe.kernel(inner, inner**2)
    filled = Say(recipe.formula, K1=factor(inner, DIGITS), K2=factor(inner**2, DIGITS))
    names = {k: Say(one.formula, K1=Say("$K_1$"), K2=Say("$K_2$")) for k, one in enumerate(RECIPES)}
    left = rf"K(\mathbf{{x}}, \mathbf{{{other}}})"
    recipes, value = (
        choice("recipe", "recipe", names),
        Tiles([Tile(f"${left}$", rounded(K, DIGITS), recipe.name)]),
    )
    working: list[Block] = [
        Formula([Say(f"${left} = <<filled>>$", filled=filled)]),
        Note(f"{recipe.name}_map"),
        *(through_phi(recipe.features, x, z) if recipe.features else []),
    ]
    return View(
        [Circle((0, 0), 1, colour="muted", dash=True, steady=True), Drawn()],
        [Key(r"$\|\mathbf{x}\| = 1$", dash=True)],
        controls=[recipes],
        key=[value, Group(working)],
        slide=[recipes, value, working[0]],
        goals={
            "multiple": recipe.name == "multiple",
            "product": recipe.name == "product",
            "negative": recipe.name == "difference" and K < 0,
        },
        facts={"own": K},
    )
