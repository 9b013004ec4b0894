"""All that one state of a step shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from svm_ui.view.blocks import Block, Chart, Drawing, Grid, Group
from svm_ui.view.controls import Buttons, Option
from svm_ui.view.marks import AnyMark, Key


@dataclass(frozen=True)
class View:
    """What a step shows, and how its task stands.

    Attributes
    ----------
    marks, legend
        On the plot, and under it.
    figure
        Takes the plot's place.
    controls, key, details
        Beside the plot, in this order: what the student works, the few readouts that the task is about, and
        what a reader at a desk may want too.
    above
        Under the task, so before the plot on a phone. Its height must not change during a gesture.
    toolbar
        Buttons beside Undo.
    slide
        What a slide has beside the plot. By default, the controls that the step's `show` works, and up to
        three readouts of `key`.
    goals
        Whether each of the step's goals holds now. A tick is kept for good.
    hints
        The first that holds is shown in place of the goal, so it must say what to do.
    holds
        Whether the closing words are true of what is on screen. By default, whether the last goal holds.
    borne_out
        Whether the takeaway is, which a slide waits for. By default, as `holds`.
    facts
        Values for the placeholders in the task's words.
    fixed
        True while the points cannot be moved.
    veiled
        True before a prediction, while the task and the account would give the answer away.
    data
        For the step's own drawing: numbers, strings, lists and dictionaries.
    note
        What the step wants back as `s.note`, after a reload too.
    """

    marks: Sequence[AnyMark] = ()
    legend: Sequence[Key] = ()
    figure: Chart | Drawing | None = None
    controls: Sequence[Block] = ()
    key: Sequence[Block] = ()
    details: Sequence[Block] = ()
    above: Sequence[Block] = ()
    toolbar: Sequence[Option] = ()
    slide: Sequence[Block] | None = None
    goals: Mapping[str, object] = field(default_factory=dict)
    hints: Mapping[str, object] = field(default_factory=dict)
    holds: object = None
    borne_out: object = None
    facts: Mapping[str, object] = field(default_factory=dict)
    fixed: bool = False
    veiled: bool = False
    data: object = None
    note: Mapping[str, object] | None = None

    def blocks(self) -> Iterator[Block]:
        """Every block, those inside groups too."""
        left = [*self.above, *self.controls, *self.key, *self.details]
        for block in left:
            left += block.blocks if isinstance(block, Group) else []
            yield block

    def options(self) -> Iterator[Option]:
        yield from self.toolbar
        for block in self.blocks():
            if isinstance(block, Buttons):
                yield from block.options
            elif isinstance(block, Grid):
                yield from (cell.option for row in block.cells for cell in row if cell.option)
