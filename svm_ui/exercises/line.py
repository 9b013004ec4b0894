"""A line to Python beside the canvas's own, for what is no part of a scene, such as typed answers.

Each question carries all that its reply depends on, so a restarted server answers it just the same.
"""

from collections.abc import Callable
from typing import Any

import msgspec
import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from svm_ui.canvas.assets import LOADER, assets
from svm_ui.canvas.messages import id_of
from svm_ui.text import Text


@st.cache_resource(show_spinner=False)
def _component() -> ComponentRenderer:
    loader = LOADER.replace("js/main.js", "js/activities/exercises/line.js")
    return st.components.v2.component("svm_line", js=loader, isolate_styles=False)


def _reply(request: object, questions: object, answer: Callable[[Any], object]) -> object:
    try:
        question = msgspec.convert(request.get("ask") if isinstance(request, dict) else None, questions)
    except (msgspec.ValidationError, UnicodeError):
        return {"error": "refused"}
    return answer(question)


def line(t: Text, questions: object, answer: Callable[[Any], object]) -> None:
    """Reply to the browser's latest question, which must be of the msgspec type `questions`."""
    key = f"line-{t.page}"
    request = (st.session_state.get(key) or {}).get("request")
    # The last question comes again with every gesture on the canvas, and is answered only once.
    asked, reply = st.session_state.get(f"{key}-reply", ("", "null"))
    if request is not None and id_of(request) != asked:
        asked = id_of(request)
        reply = msgspec.json.encode({"id": asked, "told": _reply(request, questions, answer)}).decode()
        st.session_state[f"{key}-reply"] = (asked, reply)
    _component()(key=key, data={"files": assets().files, "json": reply}, on_request_change=lambda: None)
