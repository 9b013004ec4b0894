"""What most steps show of the scene's SVM."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from svm_core.numerics.radical import Radical
from svm_core.presets import MAX_SEED
from svm_ui.course.state import State, shown
from svm_ui.scene import Names, Scene, preset_scene
from svm_ui.server.shared import shared
from svm_ui.text.numbers import is_short
from svm_ui.view import (
    AnyMark,
    Block,
    Boundary,
    Buttons,
    ClassOf,
    Formula,
    Key,
    Option,
    Points,
    Rings,
    Say,
    Tile,
    Tiles,
    signed,
    taken,
)

Quantity = Literal["margin", "norm", "b", "support", "errors"]

TUMOUR_NAMES = Names(("tumours.radius", "tumours.texture"), ("tumours.malignant", "tumours.benign"))
SVM_MARKS: Sequence[AnyMark] = (Boundary(), Rings(), Points())


def svm_legend(scene: Scene) -> list[Key]:
    edges = [Key(r"$f = \pm 1$", dash=True)] if "margin" in scene.layers else []
    soft = [Key(r"$0 < \alpha < C$", "ring"), Key(r"$\alpha = C$", "ring", dash=True)]
    return [Key("$f = 0$"), *edges, *([Key("key.support", "ring")] if scene.C is None else soft)]


def svm_tile(s: State, quantity: Quantity, name: object = None) -> Tile:
    """It follows the finger. An exact value has its decimal under it."""
    name = name or f"tile.{quantity}"
    if not (svm := s.svm):
        return Tile(name, None, quantity)
    if quantity in ("support", "errors"):
        return Tile(name, len(svm.support) if quantity == "support" else svm.n_errors, quantity)
    value = getattr(shown(svm), quantity)
    decimal = None
    if isinstance(value, Fraction | Radical) and is_short(value):
        x = float(value)
        decimal = None if x.is_integer() else Say("= <<x>>" if float(f"{x:.4g}") == x else "≈ <<x>>", x=x)
    return Tile(name, value, quantity, decimal)


def svm_tiles(s: State, *quantities: Quantity) -> Tiles:
    return Tiles([svm_tile(s, quantity) for quantity in quantities])


def point_cells(s: State, i: int) -> list[object]:
    """A point's place and class, as two cells of a table."""
    x1, x2, label = s.scene.points[i]
    return [(x1, x2), ClassOf(label, "+1" if label > 0 else "−1")]


def kernel_formula(scene: Scene) -> Formula:
    """K(x, z) with the scene's values."""
    product = r"\mathbf{x}^\top\mathbf{z}"
    right = {
        "linear": product,
        "polynomial": rf"(<<gamma>>\,{product} <<r>>)^{{<<degree>>}}",
        "rbf": r"\exp(-<<gamma>>\,\|\mathbf{x} - \mathbf{z}\|^2)",
        "sigmoid": rf"\tanh(<<kappa>>\,{product} <<theta>>)",
    }.get(scene.kernel, r"\ldots")
    values = taken(scene, "gamma", "degree", "kappa") | {"r": signed(scene.r), "theta": signed(scene.theta)}
    return Formula([Say(rf"$K(\mathbf{{x}}, \mathbf{{z}}) = {right}$", **values)])


_preset = shared(256)(preset_scene)


def samples(
    s: State, shapes: Sequence[str], n: int, also: Sequence[str] = (), **restart: float
) -> list[Block]:
    """A menu of presets, and a button for another sample. The scene's value "seed" counts those.

    A new shape `also` brings these fields of its preset, and new points `restart` these values.
    """

    def sample(shape: str, seed: int, fields: Sequence[str]) -> Mapping[str, object]:
        scene = _preset(shape, n, None, seed)
        return taken(scene, "points", "view", "population", *fields) | restart | {"seed": seed}

    now = s.scene.population[0] if s.scene.population else ""
    menu = [Option(shape, f"preset.{shape}", sample(shape, 0, also)) for shape in shapes]
    another = Option("another", "preset.another", sample(now or shapes[0], int(s["seed"] + 1) % MAX_SEED, ()))
    return [Buttons(menu, "menu", f"preset.{now or 'menu'}"), Buttons([another])]
