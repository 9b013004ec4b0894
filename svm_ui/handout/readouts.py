"""A view's blocks on paper, where nothing can be worked. Their words have been written, as HTML."""

import html
import math
from collections.abc import Iterable, Sequence
from typing import Any

from svm_ui.scene import Scene
from svm_ui.text import numbers
from svm_ui.view import (
    Bars,
    Block,
    Buttons,
    Chart,
    Drawing,
    Formula,
    Grid,
    Items,
    Key,
    Note,
    Option,
    Slider,
    Table,
    Tiles,
)
from svm_ui.view.controls import changed

# A longer table is one row a point, and the figure says that better.
MAX_ROWS = 12
_CLASSES = {1: "plus", -1: "minus", 2: "third", 3: "fourth", 4: "fifth"}


def _tone(colour: str | int) -> str:
    return f"svm-{_CLASSES[colour] if isinstance(colour, int) else colour}"


def legend(keys: Iterable[Key]) -> str:
    entries = (
        f'<span><i class="{key.shape} {_tone(key.colour)}{" dashed" * key.dash}"></i>{key.text}</span>'
        for key in keys
    )
    return "".join(entries)


def _table(heads: Sequence[Any], rows: Iterable[Sequence[Any]], caption: object = "") -> str:
    top = "".join(f"<th>{head}</th>" for head in heads)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><caption>{caption}</caption><tr>{top}</tr>{body}</table>"


def setting(block: Block, scene: Scene, lang: str) -> str:
    """Where a control stands. "" for anything else."""
    if isinstance(block, Slider):
        value = scene.values[block.name] if block.name in scene.values else getattr(scene, block.name)
        shown = block.shows or numbers.plain(math.inf if value is None else value, lang)
        return f"{block.symbol} = {html.escape(str(shown))}"
    if isinstance(block, Buttons) and block.look in ("choice", "ticks"):
        return ", ".join(str(one.text) for one in block.options if _is_pressed(one, scene))
    return ""


def _is_pressed(option: Option | None, scene: Scene) -> bool:
    if option is None:
        return False
    return changed(scene, option.sets) == scene if option.pressed is None else option.pressed


def readout(block: Block, scene: Scene, picture: str) -> str:
    """`picture` stands where the browser is to put a chart's or a drawing's."""
    match block:
        case Tiles():
            tiles = (f"<span>{one.name}: <b>{one.value}</b> {one.detail or ''}</span>" for one in block.tiles)
            return f'<p class="several">{"".join(tiles)}</p>'
        case Formula():
            return f"<p>{' '.join(map(str, block.parts))}</p>"
        case Note():
            return f"<div>{block.text}</div>"
        case Items():
            return f"<ol>{''.join(f'<li>{item}</li>' for item in block.items)}</ol>"
        case Bars():
            return _table([], [(bar.name, bar.value) for bar in block.bars])
        case Table() if len(block.rows) <= MAX_ROWS:
            return _table(
                block.heads,
                ([f"<b>{x}</b>" for x in row] if k in block.lit else row for k, row in enumerate(block.rows)),
            )
        case Grid():
            cells = [
                [
                    f'<div class="tint {_tone(cell.colour)}{" chosen" * _is_pressed(cell.option, scene)}"'
                    f' style="--share: {cell.strength:.2f}">'
                    f"{cell.text or '&nbsp;'} <small>{cell.detail or ''}</small></div>"
                    for cell in row
                ]
                for row in block.cells
            ]
            rows = ([name, *row] for name, row in zip(block.rows, cells, strict=True))
            return _table(["", *block.columns], rows, html.escape(str(block.label))).replace(
                "<table", '<table class="grid"', 1
            )
        case Chart():
            name = block.caption or html.escape(str(block.label))
            return f'<p class="several">{name} {legend(block.legend)}</p>{picture}'
        case Drawing():
            return picture
    return ""
