"""A lesson in numbered steps on one canvas: the Python side of static/js/ui/steps.js."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from svm_ui.canvas import Board, canvas
from svm_ui.lessons.proof import proof
from svm_ui.scene import Scene
from svm_ui.text import Text


def step_of(scene: Scene, steps: Sequence[str]) -> str:
    """The name of the step that is open."""
    place = scene.values.get("step", 0)
    return steps[int(place)] if place in range(len(steps)) else steps[0]


def stepped_canvas(
    t: Text,
    start: Scene,
    steps: Sequence[str],
    *,
    solves: bool = True,
    options: Mapping[str, object] | None = None,
    extra: Callable[[Board], object] | None = None,
) -> str:
    """Show the page's canvas, and return the name of the open step. `?part=<name>` opens a step."""

    def answer(board: Board) -> object:
        # Once the student has moved on, a reload must not take them back.
        if st.query_params.get("part") not in (None, step_of(board.scene, steps)):
            del st.query_params["part"]
        return extra(board) if extra else None

    opening = start.but(values={"step": 0, **start.values})
    board = canvas(t, opening, solves=solves, options={"steps": steps, **(options or {})}, extra=answer)
    return step_of(board.scene, steps)


def account(t: Text, step: str) -> None:
    """What happened in a step, with its proof one click away."""
    st.markdown(t.section(step))
    proof(t(f"proof.{step}"), t.section(f"{step}.proof"))
