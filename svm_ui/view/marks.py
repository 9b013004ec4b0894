"""What a view draws on the plot. Positions are in the data's units, and sizes in pixels."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from numpy.typing import ArrayLike

from svm_ui.server.endpoints import Message
from svm_ui.view.values import PlainText, Text

if TYPE_CHECKING:
    Place = ArrayLike
    Path = ArrayLike | Sequence[ArrayLike]
    Rows = ArrayLike
else:
    # A position, or the index of one of the scene's points. A mark on a point follows it during a drag.
    Place = tuple[float, float] | int
    Path = list[Place]
    Rows = list[tuple[float, float, float]]

# A colour of the theme, or a class's label for that class's.
Colour = Literal["ink", "muted", "accent", "good", "bad", "paper"] | int


class _Mark(Message, frozen=True, tag=str.lower): ...


class _Live(_Mark, frozen=True):
    """Drawn by the browser from the SVM on screen, so it follows the finger."""


class Points(_Live, frozen=True):
    """The scene's points."""


class Boundary(_Live, frozen=True):
    """f = 0, with f = ±1 and the regions as the scene's layers say. With no SVM, the reason why."""


class Contour(_Live, frozen=True):
    """The one line f = level of a linear SVM."""

    level: float
    colour: Colour = "ink"
    width: float = 2.0
    dash: bool = False


class Witness(_Live, frozen=True):
    """Why a hard margin has no solution, for a step that must not show the boundary."""


class Coordinates(_Live, frozen=True):
    """Beside each point. With `outward`, on its side away from the boundary."""

    outward: bool = False


class Rings(_Live, frozen=True):
    """A ring on each support vector, with its α if the scene has that layer."""


class Slacks(_Live, frozen=True):
    """The way from each point with ξ > 0 to its own edge."""


class Hulls(_Live, frozen=True):
    """Each class's convex hull."""


class Ruler(_Live, frozen=True):
    """Names the lines f = −1, 0 and +1 of a linear SVM, or of another w and b, and measures the band."""

    f: PlainText = "$f$"
    width: PlainText = "$M$"
    w: Place | None = None
    b: float = 0.0


class Probe(_Live, frozen=True):
    """The scene's probe, which the student can drag unless it is `fixed`.

    `name` is what a screen reader calls it. With `coordinates`, those come before its text.
    """

    text: PlainText = "$x$"
    fixed: bool = False
    name: PlainText = "probe.name"
    colour: Colour = "accent"
    coordinates: bool = False


class HeldOut(_Live, frozen=True):
    """The test points of the scene's population, if it has the layer "test".

    With `experiment`, those of the lecture's experiment on circles. Either are fetched only once.
    """

    experiment: bool = False


class Classifier(_Live, frozen=True):
    """The boundary of one of several models of the scene's points.

    "logistic" has the scene's C, "lifted" is the same on φ(x), and "neighbours" has the scene's value "k".
    """

    model: Literal["svm", "logistic", "lifted", "neighbours"]
    colour: Colour = "ink"
    width: float = 2.0
    dash: bool = False
    regions: bool = False


class Drawn(_Live, frozen=True):
    """The marks of the step's own drawing."""


class _Still(_Mark, frozen=True, kw_only=True):
    """Computed in Python. It fades while Python has yet to see the scene, unless it is `steady`."""

    steady: bool = False


class _Stroked(_Still, frozen=True, kw_only=True):
    colour: Colour = "ink"
    width: float = 2.0
    dash: bool = False
    opacity: float = 1.0


class Line(_Stroked, frozen=True):
    points: Path


class Arrow(_Stroked, frozen=True):
    start: Place
    end: Place


class Ring(_Stroked, frozen=True):
    at: Place
    radius: float = 12.0


class Circle(_Stroked, frozen=True):
    """Its radius is in the data's units."""

    at: Place
    radius: float


class Level(_Stroked, frozen=True):
    """The line wᵀx + b = 0 across the plot."""

    w: Place
    b: float


class Band(_Still, frozen=True):
    """The linear classifier wᵀx + b, drawn as an SVM is."""

    w: Place
    b: float
    regions: bool = True
    margin: bool = True


class Area(_Still, frozen=True):
    corners: Path
    colour: Colour = "muted"
    opacity: float = 0.15


class Dots(_Still, frozen=True):
    """Points that are not the scene's, as rows of x₁, x₂ and the label. Size 0 is for thousands of them."""

    rows: Rows
    size: float = 5.0
    opacity: float = 1.0


class Label(_Still, frozen=True):
    """Beside `at`, on the side `toward` if there is room. If not, an `optional` one is left out."""

    at: Place
    text: PlainText
    colour: Colour = "ink"
    bold: bool = True
    gap: float = 13.0
    toward: Place | None = None
    optional: bool = False


class Key(Message, frozen=True):
    """An entry of the legend."""

    text: Text
    shape: Literal["line", "ring", "specks", "ramp", "none"] = "line"
    colour: Colour = "ink"
    dash: bool = False


LiveMark = (
    Points
    | Boundary
    | Contour
    | Witness
    | Coordinates
    | Rings
    | Slacks
    | Hulls
    | Ruler
    | Probe
    | HeldOut
    | Classifier
    | Drawn
)
AnyMark = LiveMark | Line | Arrow | Ring | Circle | Level | Band | Area | Dots | Label
