"""What a screen is made of: controls, blocks, marks and moves. docs/extending.md has a gallery of them."""

from svm_ui.view.blocks import (
    Bar,
    Bars,
    Block,
    Cell,
    Chart,
    Drawing,
    Form,
    Formula,
    Grid,
    Group,
    Items,
    Note,
    Quiz,
    Share,
    Table,
    Tile,
    Tiles,
)
from svm_ui.view.charts import Axis, Columns, Scatter, Series, Shade, Trace
from svm_ui.view.controls import (
    Buttons,
    Option,
    Player,
    Slider,
    choice,
    cost,
    even,
    kernels,
    layer,
    parameter,
    parameters,
    powers,
    taken,
    tick,
)
from svm_ui.view.marks import (
    AnyMark,
    Area,
    Arrow,
    Band,
    Boundary,
    Circle,
    Classifier,
    Colour,
    Contour,
    Coordinates,
    Dots,
    Drawn,
    HeldOut,
    Hulls,
    Key,
    Label,
    Level,
    Line,
    Points,
    Probe,
    Ring,
    Rings,
    Ruler,
    Slacks,
    Witness,
)
from svm_ui.view.moves import Add, Answer, Drag, Erase, Move, Pick, Press, Pull, Slide, Turn, Type
from svm_ui.view.screen import View
from svm_ui.view.values import ClassOf, Joined, Say, Toned, Typeset, factor, linear, percent, rounded, signed

# fmt: off
__all__ = [
    "Add", "Answer", "AnyMark", "Area", "Arrow", "Axis", "Band", "Bar", "Bars", "Block", "Boundary",
    "Buttons", "Cell", "Chart", "Circle", "ClassOf", "Classifier", "Colour", "Columns", "Contour",
    "Coordinates", "Dots", "Drag", "Drawing", "Drawn", "Erase", "Form", "Formula", "Grid", "Group", "HeldOut",
    "Hulls", "Items", "Joined", "Key", "Label", "Level", "Line", "Move", "Note", "Option", "Pick", "Player",
    "Points", "Press", "Probe", "Pull", "Quiz", "Ring", "Rings", "Ruler", "Say", "Scatter", "Series", "Shade",
    "Share", "Slacks", "Slide", "Slider", "Table", "Tile", "Tiles", "Toned", "Trace", "Turn", "Type",
    "Typeset", "View", "Witness", "choice", "cost", "even", "factor", "kernels", "layer", "linear",
    "parameter", "parameters", "percent", "powers", "rounded", "signed", "taken", "tick",
]
# fmt: on
