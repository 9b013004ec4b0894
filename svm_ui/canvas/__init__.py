"""The one canvas of every page. The browser owns the scene, and asks Python for the answer."""

import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
import streamlit as st

from svm_core.kernels import KERNEL_TYPES
from svm_ui.canvas.asks import MAX_TYPED
from svm_ui.scene import MAX_COORDINATE, MAX_NOTE, MAX_POINTS, Scene
from svm_ui.server.files import canvas_modules, katex, served
from svm_ui.text import Text, labels
from svm_ui.view.form import MAX_ANSWER

LIMITS = {
    "points": MAX_POINTS,
    "coordinate": MAX_COORDINATE,
    "note": MAX_NOTE,
    "typed": MAX_TYPED,
    "answer": MAX_ANSWER,
}


def _from_numpy(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise NotImplementedError(f"cannot send a {type(value).__name__} to the canvas")


_JSON = msgspec.json.Encoder(enc_hook=_from_numpy)


def encode(value: object) -> str:
    return _JSON.encode(value).decode()


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def table(lang: str, name: str, prefix: str) -> dict[str, str]:
    found = labels(lang, name).items()
    return {key.removeprefix(prefix): label for key, label in found if key.startswith(prefix)}


def kernel_names(lang: str) -> dict[str, str]:
    """One that has no label goes by its class's name."""
    own = table(lang, "common", "kernel.")
    return {f"kernel.{name}": own.get(name, kind.__name__) for name, kind in KERNEL_TYPES.items()}


def page_setup(t: Text, *texts: str) -> dict[str, Any]:
    """What every canvas needs. Its labels are its own, the page's [canvas] table and those of `texts`."""
    words = kernel_names(t.lang)
    words |= labels(t.lang, "canvas") | table(t.lang, t.page, "canvas.")
    for name in texts:
        words |= labels(t.lang, name)
    kernels = {name: list(kind.ranges()) for name, kind in KERNEL_TYPES.items()}
    return {
        "page": t.page,
        "lang": t.lang,
        "locale": t.locale,
        "labels": words,
        "limits": LIMITS,
        "kernels": kernels,
    }


@cache
def _loader() -> str:
    return served().content(served().script("canvas/web/loader")).decode()


def component(key: str, modules: tuple[str, ...], data: Mapping[str, object], **callbacks: Any) -> Any:
    """Have the browser import these modules and call the first one's `render`."""
    # Plotly does not work inside a shadow root.
    component = st.components.v2.component("svm_canvas", js=_loader(), isolate_styles=False)
    return component(key=key, data={"modules": modules, **data}, **callbacks)


def files() -> dict[str, str]:
    return {"plotly": served().plotly, "style": served().style, "katex": katex()}


def mount(t: Text, setup: str, linked: Scene | None = None) -> None:
    """Show the page's canvas. The setup is one string, as Streamlit re-encodes any other value many times."""
    link = encode(linked) if linked else ""
    data = {
        "setup": setup,
        "version": fingerprint(setup),
        "link": link,
        "origin": link and fingerprint(link),
        "files": files(),
        "waiting": {name: labels(t.lang, "canvas")[name] for name in ("loading", "cannot_load")},
    }
    component(f"canvas-{t.page}", canvas_modules(t.page), data)


def board_setup(
    t: Text,
    start: Scene,
    options: Mapping[str, object],
    *texts: str,
) -> dict[str, object]:
    """For a page that is one canvas, laid out by `<page>/web/page.js`."""
    own = {"key": t.page, "part": "", "start": start, "options": options}
    return page_setup(t, *texts) | own | {"solves": True, "endpoint": "scene"}
