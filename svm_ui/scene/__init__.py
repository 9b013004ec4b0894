"""The scene: all that a student has set up on a canvas. It comes from outside, so every field is bounded."""

import math
from typing import Annotated, Literal, get_args

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import ArrayLike, NDArray

from svm_core.kernels import KERNEL_TYPES, Kernel
from svm_core.presets import CURVED, DEFAULT_GAMMA, DEFAULT_NOISE, make_preset

MAX_POINTS = 500
MAX_COORDINATE = 1e6
# Of a value in the data's own units, where the SVM sees it standardised. Its square is still a float.
MAX_MEASURE = 1e100
MIN_HALF = 1e-3
MAX_ASPECT = 1e12
MAX_NOTE = 280
MAX_NAME = 40

KernelName = Annotated[str, Meta(pattern=rf"^({'|'.join(KERNEL_TYPES)})\Z")]
# "bare" leaves the points alone on the plot, whatever the other layers are.
Layer = Literal["regions", "margin", "alpha", "w", "slack", "probe", "snap", "test", "bare"]
Control = Literal["points", "kernel", "C", "parameters", "data", "layers", "numbers", "solution"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
CONTROLS: tuple[Control, ...] = get_args(Control)

Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
# The two classes of the lecture, and three more for the multiclass page.
Label = Literal[1, -1, 2, 3, 4]
Point = tuple[Coordinate, Coordinate, Label]
View = tuple[Coordinate, Coordinate, Annotated[float, Meta(ge=MIN_HALF, le=4 * MAX_COORDINATE)]]
# A preset and its noise.
Population = tuple[
    Literal["blobs", "overlap", "moons", "circles", "xor", "spirals"], Annotated[float, Meta(ge=0, le=1)]
]
Controls = Annotated[tuple[Control, ...], Meta(max_length=len(CONTROLS))]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Values = Annotated[
    dict[Annotated[str, Meta(max_length=32)], Annotated[float, Meta(ge=-1e12, le=1e12)]], Meta(max_length=64)
]
Name = Annotated[str, Meta(max_length=MAX_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]+\Z")]
# A column's mean and standard deviation.
Moments = tuple[
    Annotated[float, Meta(ge=-MAX_MEASURE, le=MAX_MEASURE)],
    Annotated[float, Meta(ge=1 / MAX_MEASURE, le=MAX_MEASURE)],
]
Scaling = tuple[Moments, Moments]

DEFAULT_VIEW = (0.0, 0.0, 5.0)
SIGNS = ("+1", "−1")


class Names(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Of the two predictors, and of the classes +1 and −1. They are a user's text."""

    axes: tuple[Name, Name]
    classes: tuple[Name, Name] = SIGNS

    def of(self, label: float) -> str:
        return self.classes[0 if label > 0 else 1]


class Scene(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    points: Annotated[tuple[Point, ...], Meta(max_length=MAX_POINTS)] = ()
    kernel: KernelName = "linear"
    C: Annotated[float, Meta(ge=1e-3, le=1e4)] | None = None  # None is the hard margin: JSON has no infinity.
    gamma: Annotated[float, Meta(ge=1e-3, le=1e3)] = 1.0
    degree: Annotated[int, Meta(ge=1, le=8)] = 2
    r: Annotated[float, Meta(ge=0, le=5)] = 1.0
    kappa: Annotated[float, Meta(ge=1e-3, le=10)] = 0.1
    theta: Annotated[float, Meta(ge=-5, le=5)] = 0.0
    layers: Annotated[tuple[Layer, ...], Meta(max_length=len(LAYERS))] = ("regions", "margin", "alpha")
    view: View = DEFAULT_VIEW  # The centre and half the side of the square on screen.
    probe: tuple[Coordinate, Coordinate] = (0.0, 0.0)
    population: Population | None = None  # What the points were drawn from, and test points are.
    # What a teacher's link adds.
    note: Note = ""
    hidden: Controls = ()
    locked: Controls = ()
    # A lesson's own handles and sliders, by name. Links do not carry them.
    values: Values = {}
    names: Names | None = None
    # With it, the points, the view and the probe are standardised, and units.py gives the data's own values.
    scaling: Scaling | None = None
    # The plot's height over its width, in the points' units. The plot then shows a strip of `view`.
    aspect: Annotated[float, Meta(ge=1 / MAX_ASPECT, le=MAX_ASPECT)] = 1.0

    @property
    def X(self) -> NDArray[np.float64]:
        return np.array([point[:2] for point in self.points], dtype=float).reshape(-1, 2)

    @property
    def y(self) -> NDArray[np.float64]:
        return np.array([point[2] for point in self.points], dtype=float)

    @property
    def cost(self) -> float:
        """C as `solve` takes it."""
        return math.inf if self.C is None else self.C

    @property
    def kernel_function(self) -> Kernel:
        """The kernel as `solve` takes it."""
        kind = KERNEL_TYPES[self.kernel]
        return kind(**{name: getattr(self, name) for name in kind.ranges()})

    def but(self, **changes: object) -> "Scene":
        """A copy with some fields changed."""
        return msgspec.structs.replace(self, **changes)


def as_points(X: ArrayLike, y: ArrayLike) -> tuple[Point, ...]:
    rows = zip(np.asarray(X, dtype=float).tolist(), np.asarray(y, dtype=int).tolist(), strict=True)
    return tuple((x1, x2, label) for (x1, x2), label in rows)


def preset_scene(name: str, n: int = 40, noise: float | None = None, seed: int = 0) -> Scene:
    """A preset with the kernel, C and view that it opens with."""
    points = as_points(*make_preset(name, n, noise, seed))
    if name == "lecture":
        return Scene(points, view=(2.0, 1.5, 3.0), probe=(2.0, 2.0))
    kernel = "rbf" if name in CURVED else "linear"
    scene = Scene(points, kernel, C=1.0, gamma=DEFAULT_GAMMA[name], probe=(2.0, 2.0))
    return scene.but(population=(name, DEFAULT_NOISE[name] if noise is None else noise))
