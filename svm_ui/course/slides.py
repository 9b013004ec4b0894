"""A step on a projector, which shows less so that it can show it larger."""

import re
from dataclasses import replace
from typing import Literal

from svm_ui.course.lesson import Step
from svm_ui.view import Block, Buttons, Grid, Group, Note, Player, Press, Slide, Slider, Tiles, View
from svm_ui.view.blocks import Readout
from svm_ui.view.markup import sentences

# While its question is up, a slide holds back what would give the answer away.
SlideStage = Literal["question", "answer"]

MAX_READOUTS = 3

_BLOCK = re.compile(r"^```.*?^```|^\$\$.*?\$\$$|^\|.*?\|$(?!\n\|)|^[^\n]+", re.DOTALL | re.MULTILINE)


def _is_worked(block: Block, step: Step) -> bool:
    names = {move.name for move in step.show if isinstance(move, Slide | Press)}
    match block:
        case Slider() | Player():
            return block.name in names
        case Buttons():
            return any(option.name in names for option in block.options)
        case Grid():
            return any(cell.option and cell.option.name in names for row in block.cells for cell in row)
    return False


def readouts(block: Block) -> int:
    """How many things it gives the class to read. A control, a question or a warning is none."""
    match block:
        case Tiles():
            return len(block.tiles)
        case Group():
            return sum(map(readouts, block.blocks))
        case Note(look="warning" | "given"):
            return 0
    return isinstance(block, Readout)


def _usual(step: Step, view: View) -> list[Block]:
    blocks = [block for block in view.blocks() if _is_worked(block, step)]
    for block in view.key:
        quiet = isinstance(block, Note) and block.look == "quiet"
        if not quiet and sum(map(readouts, [*blocks, block])) <= MAX_READOUTS:
            blocks.append(block)
    return blocks


def on_slide(step: Step, view: View, stage: SlideStage) -> View:
    blocks = _usual(step, view) if view.slide is None else view.slide
    if stage == "question" and step.goals:
        blocks = [block for block in blocks if _is_worked(block, step) or not readouts(block)]
    elif stage == "question":
        blocks = []
    holds = view.holds if view.borne_out is None else view.borne_out
    return replace(view, above=(), controls=(), key=blocks, details=(), holds=holds)


def proof_lines(markdown: str) -> list[str]:
    """A derivation as what each press adds: a sentence, with any formula or table that it leads into.

    Code is left out, since nobody reads a program from the back of a room.
    """
    lines: list[str] = []
    for block in _BLOCK.findall(markdown):
        if block.startswith("```"):
            lines = lines[:-1] if lines and not lines[-1].endswith((".", "$$")) else lines
        elif block.startswith(("$$", "|")) and lines and not lines[-1].endswith(("$$", "|")):
            lines[-1] += f"\n\n{block}"
        else:
            lines += (
                [block] if block.startswith(("$$", "|")) else sentences(re.sub(r"^(\d+\.|-) ", "", block))
            )
    return lines
