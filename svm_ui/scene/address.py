"""The scene that a page's address asks for."""

from collections.abc import Mapping

import streamlit as st

from svm_core.presets import MAX_SEED, MIN_POINTS, PRESETS
from svm_ui.scene import MAX_POINTS, Scene, links, preset_scene
from svm_ui.text import Text


def _whole(query: Mapping[str, str], name: str, default: int, low: int, high: int) -> int:
    text = query.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) <= len(str(high)) and low <= int(text) <= high):
        raise links.LinkError(name)
    return int(text)


def scene_in(query: Mapping[str, str]) -> Scene | None:
    """None when the query names no scene. `LinkError` when it names one that cannot be opened."""
    if "s" in query:
        scene = links.decode(query["s"])
        if any(abs(label) != 1 for *_, label in scene.points):
            raise links.LinkError("range")
        return scene
    if "preset" not in query:
        return None
    if query["preset"] not in PRESETS:
        raise links.LinkError("preset")
    n = _whole(query, "n", 40, MIN_POINTS, MAX_POINTS)
    seed = _whole(query, "seed", 0, 0, MAX_SEED)
    return preset_scene(query["preset"], n, seed=seed).but(values={"n": n, "seed": seed})


def linked_scene(t: Text) -> Scene | None:
    """The scene in this page's address. A bad link gets a notice."""
    try:
        return scene_in(st.query_params.to_dict())
    except links.LinkError as error:
        limits = {"low": MIN_POINTS, "high": MAX_POINTS, "seeds": MAX_SEED, "presets": ", ".join(PRESETS)}
        st.warning(t(f"link.{error.reason}", **limits), icon=":material/link_off:")
        return None
