"""A chart, beside the plot or in its place."""

from collections.abc import Sequence
from typing import Literal

from svm_ui.server.endpoints import Message
from svm_ui.view.marks import Colour
from svm_ui.view.values import Numbers, PlainText


class _Series(Message, frozen=True, tag=str.lower):
    x: Numbers
    y: Numbers


class Trace(_Series, frozen=True):
    """A line. One that `grows` is drawn only as far as the chart's cursor."""

    colour: Colour = "accent"
    width: float = 2.2
    dash: bool = False
    opacity: float = 1.0
    steps: bool = False
    grows: bool = False


class Scatter(_Series, frozen=True):
    colour: Colour = "accent"
    size: float = 13.0
    symbol: Literal["", "triangle-up", "triangle-down", "circle-open"] = ""


class Columns(_Series, frozen=True):
    """Upright bars. `colours` has one for each, and `texts` go above them."""

    colours: Sequence[Colour] = ()
    width: float = 0.6
    texts: Sequence[PlainText] = ()


class Shade(Message, frozen=True, tag="shade"):
    """A stretch of the horizontal axis."""

    low: float
    high: float
    colour: Colour = "muted"
    text: PlainText | None = None


class Axis(Message, frozen=True):
    """`range` is in the data's units, on a log scale too. `labels` go with `ticks`."""

    title: PlainText | None = None
    range: tuple[float, float] | None = None
    log: bool = False
    percent: bool = False
    ticks: Numbers | None = None
    labels: Sequence[PlainText] | None = None
    hidden: bool = False


Series = Trace | Scatter | Columns | Shade
