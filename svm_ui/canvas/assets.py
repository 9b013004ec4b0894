"""The canvas's files, served by Streamlit itself so that a classroom needs no other network."""

import hashlib
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer

FOLDER = Path(__file__).parent / "static"

# Sent with every run, so it only fetches the real modules. Addresses are relative to the page as first
# loaded, which keeps them right under a proxy's prefix and after a page switch.
LOADER = """export default async c => {
const base = performance.getEntriesByType("navigation")[0].name;
return (await import(new URL(c.data.files + "js/main.js", base))).render(c, base) }"""


@dataclass(frozen=True)
class Assets:
    component: ComponentRenderer
    files: str
    plotly: str


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(FOLDER.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@st.cache_resource(show_spinner=False)
def assets() -> Assets:
    """Registers the files. Their addresses change with their content, so a browser can keep them for good."""
    plotly = find_spec("plotly")
    assert plotly is not None
    assert plotly.origin is not None
    bundle = declare_component(
        f"plotly-{version('plotly')}", path=Path(plotly.origin).parent / "package_data"
    )
    files = declare_component(_fingerprint(), path=FOLDER)
    # Plotly does not work inside a shadow root.
    component = st.components.v2.component("svm_canvas", js=LOADER, isolate_styles=False)
    return Assets(component, f"component/{files.name}/", f"component/{bundle.name}/plotly.min.js")
