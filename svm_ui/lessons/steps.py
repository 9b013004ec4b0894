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
    """Show the page's canvas, and return the name of the open step. `?part=<name>` names that step."""
    key = f"step-{t.page}"
    # Forgotten by a run with no request, which is how every visit to the page starts.
    before = st.session_state.pop(key, None)

    def answer(board: Board) -> object:
        step = st.session_state[key] = step_of(board.scene, steps)
        # The back button changes the address before the canvas follows, and that must not be undone.
        if step not in (before, st.query_params.get("part", steps[0])):
            st.query_params["part"] = step
        return extra(board) if extra else None

    opening = start.but(values={"step": 0, **start.values})
    canvas(t, opening, solves=solves, options={"steps": steps, **(options or {})}, extra=answer)
    # Go by the address, which the canvas is about to follow.
    part = st.query_params.get("part", steps[0])
    return part if part in steps else steps[0]


def account(t: Text, step: str) -> None:
    """What happened in a step, with its proof one click away."""
    st.markdown(t.section(step))
    proof(t(f"proof.{step}"), t.section(f"{step}.proof"))
