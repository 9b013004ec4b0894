"""The myths page: choosing a myth, and what its canvas is told once the student has predicted."""

import streamlit as st

from svm_ui.canvas import Board
from svm_ui.lessons import multiclass
from svm_ui.lessons.myth_scenes import FEW_POINTS, MYTHS, STOPS, Finding, svc_intercepts
from svm_ui.lessons.sweep import Report
from svm_ui.scene import Scene
from svm_ui.text import Text

NAMES = tuple(MYTHS)


def choose_myth(t: Text) -> str:
    """A menu between two arrows. `?part=` in the address names the myth on screen."""
    key = f"myth-{t.lang}"
    asked = st.query_params.get("part", "")
    st.session_state.setdefault(key, asked if asked in NAMES else NAMES[0])

    def go(step: int) -> None:
        name = NAMES[(NAMES.index(st.session_state[key]) + step) % len(NAMES)]
        st.session_state[key] = st.query_params["part"] = name

    with st.container(horizontal=True, wrap=False, width=640):
        st.button("←", key="myth-back", help=t("back"), on_click=go, args=(-1,))
        name = st.selectbox(
            t("menu"),
            NAMES,
            format_func=lambda name: f"{NAMES.index(name) + 1}/{len(NAMES)} · {t(f'topic.{name}')}",
            key=key,
            on_change=go,
            args=(0,),
            filter_mode=None,
            label_visibility="collapsed",
        )
        st.button("→", key="myth-next", help=t("forward"), on_click=go, args=(1,))
    return name


def is_binary(name: str) -> bool:
    """Whether a myth's scene is one SVM on the plane, which the playground can open."""
    return name != "svc" and name not in STOPS


def has_predicted(scene: Scene) -> bool:
    return "guess" in scene.values


def options(name: str) -> dict[str, object]:
    return {"name": name, "change": MYTHS[name].change, "stops": STOPS.get(name, ()), "n": FEW_POINTS}


@st.cache_resource(max_entries=len(NAMES), show_spinner=False)
def _finding(name: str) -> Finding:
    return MYTHS[name].settle(MYTHS[name], lambda done, total: None)


def evidence(name: str, board: Board, report: Report) -> dict[str, object] | None:
    """`Evidence` in static/js/activities/myths.js. Nothing is computed before the prediction."""
    myth, scene = MYTHS[name], board.scene
    if not has_predicted(scene):
        return None
    # The sweeps keep their own steps, and a cached function could not draw their progress.
    found: dict[str, object] = {"finding": myth.settle(myth, report) if name in STOPS else _finding(name)}
    if name == "svc" and len(multiclass.present(scene)) > 2 and scene.C is not None:
        found |= {"ovo": multiclass.describe("ovo", scene), "intercepts": svc_intercepts(scene)}
    return found
