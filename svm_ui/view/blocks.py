"""What a view says beside the plot."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from svm_ui.server.endpoints import Message
from svm_ui.view.charts import Axis, Series
from svm_ui.view.controls import Buttons, Option, Player, Slider
from svm_ui.view.form import PartView, VerdictView
from svm_ui.view.marks import Colour, Key
from svm_ui.view.values import PlainText, Text


class _Block(Message, frozen=True, tag=str.lower): ...


class Tile(Message, frozen=True):
    """One number. During a gesture it shows the browser's preview of `live`, marked ≈.

    That is "margin", "norm", "b", "support", "errors", "f" at the probe, or a name in the `preview` of the
    step's drawing.
    """

    name: Text
    value: Text
    live: str = ""
    detail: Text | None = None


class Tiles(_Block, frozen=True):
    tiles: Sequence[Tile]


class Formula(_Block, frozen=True):
    """With the student's numbers set off. It wraps between its parts only."""

    LIVE: ClassVar[bool] = True
    parts: Sequence[Text]


class Note(_Block, frozen=True):
    """What is `given` is a card that belongs to the question, so a slide shows it before the answer."""

    text: Text
    look: Literal["plain", "quiet", "message", "warning", "card", "given"] = "plain"


class Items(_Block, frozen=True):
    """A numbered list."""

    items: Sequence[Text]


class Cell(Message, frozen=True):
    """A cell of a `Grid`, tinted by `strength` from 0 to 1. With an `option` it is a button."""

    text: Text | None = None
    detail: Text | None = None
    colour: Colour = "accent"
    strength: float = 0.0
    option: Option | None = None


class Grid(_Block, frozen=True):
    """A matrix with named rows and columns. `lit` rows are set off."""

    label: PlainText
    columns: Sequence[Text]
    rows: Sequence[Text]
    cells: Sequence[Sequence[Cell]]
    lit: Sequence[int] = ()


class Table(_Block, frozen=True):
    """With `of_points` it has a row for each point, in pages, and a tap on a row picks its point."""

    heads: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    lit: Sequence[int] = ()
    of_points: bool = False


class Share(Message, frozen=True):
    """A stretch of a bar, as a share of the whole width."""

    share: float
    colour: Colour = "accent"
    text: Text | None = None


class Bar(Message, frozen=True):
    name: Text
    value: Text
    parts: Sequence[Share]


class Bars(_Block, frozen=True):
    """Named bars on one scale."""

    bars: Sequence[Bar]


class Chart(_Block, frozen=True):
    """`label` is what a screen reader calls it. While `series` is None, the last ones stay, faded.

    `cursor` names a control, whose value is marked on the horizontal axis as the finger moves.
    """

    label: PlainText
    series: Sequence[Series] | None
    x: Axis = Axis()
    y: Axis = Axis()
    height: int = 165
    caption: Text | None = None
    legend: Sequence[Key] = ()
    cursor: str = ""


class Quiz(_Block, frozen=True):
    """One of the step's `quizzes`. A prediction's `right` option is shown once it is `settled`."""

    name: str
    right: int | None = None
    settled: bool = False


class Form(_Block, frozen=True):
    """Boxes for typed answers. Its Check button puts them in the step's note, as `checked`.

    It notes `problem` there too, so that a step can tell answers that were given to another.
    """

    parts: Sequence[PartView]
    verdicts: Sequence[VerdictView] = ()
    hint: Text | None = None
    problem: str = ""


class Drawing(_Block, frozen=True):
    """The element of the step's own drawing."""


class Group(_Block, frozen=True):
    """Blocks on a `card`, as a `pair`, or `folded` under a title. A room puts away an `aside`."""

    blocks: "Sequence[Block]"
    look: Literal["card", "pair", "aside", "folded"] = "card"
    title: Text | None = None


Readout = Tiles | Formula | Note | Items | Grid | Table | Bars | Chart | Drawing
Block = Readout | Slider | Player | Buttons | Quiz | Form | Group
