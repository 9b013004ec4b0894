"""K(x, z) as a likeness: around one point, and between all the pairs of a dozen."""

import numpy as np

from svm_core.experiments.spectrum import spectrum
from svm_core.numerics.arrays import Floats
from svm_core.presets import make_preset
from svm_ui.course import State, kernel_formula, step
from svm_ui.lessons.kernels.boundaries import FOUR
from svm_ui.scene import Scene, as_points
from svm_ui.view import (
    Axis,
    Cell,
    Chart,
    ClassOf,
    Colour,
    Columns,
    Drawing,
    Drawn,
    Formula,
    Grid,
    Group,
    Joined,
    Key,
    Note,
    Points,
    Press,
    Pull,
    Say,
    Scatter,
    Series,
    Tile,
    Tiles,
    Toned,
    View,
    factor,
    kernels,
    parameters,
    rounded,
    signed,
    taken,
)
from svm_ui.view.writer import NOISE

# The task's "almost nothing in common".
FAINT = 0.05
# The opacity of the plot's deepest shade.
DEEPEST = 0.57
X_AND_Z = r"K(\mathbf{x}, \mathbf{z})"
FILLED_IN = {
    "linear": r"<<x1>> \cdot <<z1>> + <<x2>> \cdot <<z2>>",
    "polynomial": r"(<<gamma>> \cdot <<product>> <<r>>)^{<<degree>>}",
    "rbf": r"\exp(-<<gamma>> \cdot <<squared>>)",
    "sigmoid": r"\tanh(<<kappa>> \cdot <<product>> <<theta>>)",
}


def extremes(scene: Scene, x: Floats) -> tuple[float, float]:
    """The least and the greatest K(x, ·) on the plot."""
    x1, x2, half = scene.view
    side = np.linspace(-half, half, 21)
    places = np.stack(np.meshgrid(x1 + side, x2 + side), axis=-1).reshape(-1, 2)
    K = scene.kernel_function([x], np.vstack([places, x]))
    return float(K.min()), float(K.max())


def shades(low: float, high: float) -> list[Key]:
    """Its colours are not the classes', since a kernel knows no labels."""
    ends: list[tuple[float, Colour]] = [(min(low, 0), "bad"), (max(high, 0), "accent")]
    ramps = [Key(Say("ramp", end=rounded(end, 2)), "ramp", colour) for end, colour in ends if end]
    return [Key(r"$K(\mathbf{x}, \cdot)$:", "none"), *ramps]


def pair(scene: Scene) -> tuple[Floats, Floats]:
    x, z = (np.array([scene.values[f"{name}1"], scene.values[f"{name}2"]]) for name in "xz")
    return x, z


def squared_distance(scene: Scene) -> float:
    x, z = pair(scene)
    return float((x - z) @ (x - z))


def filled_in(scene: Scene) -> Formula:
    x, z = pair(scene)
    values = {name: factor(scene.values[name]) for name in ("x1", "x2", "z1", "z2")}
    values |= taken(scene, "gamma", "degree", "kappa") | {"r": signed(scene.r), "theta": signed(scene.theta)}
    right = Say(
        f"$= {FILLED_IN[scene.kernel]}$", product=factor(x @ z), squared=squared_distance(scene), **values
    )
    return Formula([*kernel_formula(scene).parts, right])


@step(
    Scene(kernel="rbf", gamma=0.3, values={"x1": 1.5, "x2": 1.0, "z1": 0.5, "z2": 0.0}),
    goals=["far", "beyond"],
    show=[
        Pull((0.5, 0), (-2, -2), {"z1": -2, "z2": -2}),
        Press("kernel=linear"),
        Pull((-2, -2), (4, 2), {"z1": 4, "z2": 2}),
    ],
    uses=["before"],
    solves=False,
    drawing="shading",
    facts={"faint": FAINT},
)
def similarity(s: State) -> View:
    scene, (x, z), squared = s.scene, pair(s.scene), squared_distance(s.scene)
    radial, (low, high) = scene.kernel == "rbf", extremes(scene, x)
    other, own = scene.kernel_function([x], [z, x])[0]
    tiles = [
        # The RBF kernel is never 0.
        Tile(f"${X_AND_Z}$", "$< 10^{-10}$" if radial and other < NOISE else other, "other"),
        Tile(r"$K(\mathbf{x}, \mathbf{x})$", own, "own"),
        Tile(r"$\|\mathbf{x} - \mathbf{z}\|^2$", squared, "squared")
        if radial
        else Tile(r"$\mathbf{x}^\top\mathbf{z}$", x @ z, "product"),
    ]
    places = [Say(r"$\mathbf{x} = <<x>>\quad$", x=x), Say(r"$\mathbf{z} = <<z>>$", z=z)]
    parted = s.earlier and squared > squared_distance(s.earlier)
    return View(
        [Drawn()],
        shades(low, high),
        controls=[kernels(FOUR), *parameters(scene)],
        key=[Tiles(tiles), filled_in(scene)],
        slide=[kernels(FOUR), *parameters(scene)[:1], kernel_formula(scene), Tiles(tiles[:2])],
        details=[Drawing(), Formula(places)],
        goals={"far": radial and other < FAINT and parted, "beyond": other > own},
        hints={
            "wide": radial and low >= FAINT and "far" not in s.reached,
            "steep": radial and other < FAINT and not parted and "far" not in s.reached,
            "peak": not radial and high <= own and "far" in s.reached,
        },
    )


def two_clusters() -> Scene:
    """Sorted by class, so that the Gram matrix shows two blocks."""
    X, y = make_preset("blobs", 12, seed=107)
    order = np.argsort(-y, kind="stable")
    return Scene(as_points(X[order], y[order]), kernel="rbf", gamma=0.2, kappa=0.3)


def matrix(K: Floats, y: Floats, row: int) -> Grid:
    shares = (DEEPEST * K / (np.abs(K).max() or 1)).round(2).tolist()
    cells = [
        [Cell(colour="bad" if one < 0 else "accent", strength=abs(one)) for one in line] for line in shares
    ]
    heads = [ClassOf(label) for label in y]
    return Grid(Say("range", low=rounded(K.min(), 2), high=rounded(K.max(), 2)), heads, heads, cells, [row])


def bars(values: Floats) -> Chart:
    """A bar can be too short to see, so each has a mark for its sign."""
    k = np.arange(len(values))
    series: list[Series] = [
        Columns(k, values, ["bad" if value < 0 else "accent" for value in values], 0.4),
        Scatter(k[values > 0], values[values > 0], "accent", 8, "triangle-up"),
        Scatter(k[values == 0], values[values == 0], "muted", 8, "circle-open"),
        Scatter(k[values < 0], values[values < 0], "bad", 8, "triangle-down"),
    ]
    return Chart("chart", series, Axis(hidden=True), height=190, caption="eigenvalues")


@step(
    two_clusters(),
    goals=["negative"],
    show=[Press("kernel=sigmoid")],
    uses=["selected"],
    solves=False,
    drawing="shading",
    optional=True,
)
def gram(s: State) -> View:
    kernel, i = s.scene.kernel_function, s.selected or 0
    values = spectrum(kernel, s.X)
    positive, zero, negative = (int(np.sum(np.sign(values) == sign)) for sign in (1, 0, -1))
    signs = Say("signs", positive=positive, zero=zero, negative=negative)
    return View(
        [Drawn(), Points()],
        shades(*extremes(s.scene, s.X[i])),
        controls=[kernels(FOUR), *parameters(s.scene)],
        key=[
            Group([matrix(kernel(s.X, s.X), s.y, i), bars(values)], "pair"),
            Tiles([Tile("least", values[-1], "least")]),
        ],
        slide=[kernels(FOUR), bars(values), Tiles([Tile("least", values[-1], "least")])],
        details=[
            Note(Joined([signs, Toned("bad", "indefinite") if negative else "semidefinite"])),
            kernel_formula(s.scene),
        ],
        goals={"negative": negative > 0},
    )
