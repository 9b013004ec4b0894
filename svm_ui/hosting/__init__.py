"""The steps to Community Cloud, and the check of a new deployment.

The check must work where the app's own routes do not, so it is no canvas: its script comes with the page.
"""

import asyncio
import hashlib
import platform
from functools import cache
from pathlib import Path

import streamlit as st

from svm_ui import canvas
from svm_ui.room.polls import POLL_SECONDS
from svm_ui.server.endpoints import Ask, Message, endpoint
from svm_ui.server.files import PACKAGE, served
from svm_ui.text import Text

SOURCES = (".py", ".js", ".css", ".md", ".toml")


@cache
def version() -> str:
    """The same for two copies of the same source, whatever git has done to their line ends."""
    files = [file for root in (PACKAGE.with_name("svm_core"), PACKAGE) for file in root.rglob("*")]
    # An installed copy keeps its app.py and its pages under _app.
    own = (
        file
        for file in files
        if file.suffix in SOURCES and "_app" not in file.relative_to(PACKAGE.parent).parts
    )
    digests = sorted(hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).digest() for file in own)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:7]


class AskDeployment(Ask, frozen=True):
    """One that is `held` waits for as long as a room's poll does."""

    held: bool


class Deployment(Message, frozen=True):
    version: str


@endpoint("hosting.check")
async def check(ask: AskDeployment) -> Deployment:
    await asyncio.sleep(POLL_SECONDS * ask.held)
    return Deployment(version())


def show(t: Text) -> None:
    steps, checks = st.columns(2, gap="large")
    steps.markdown(t.section("steps", version=version()))
    with checks:
        st.markdown(t.section("check"))
        data = {
            "words": canvas.table(t.lang, "hosting", "check."),
            "file": served().style,
            "version": version(),
            "expected": st.query_params.get("version", ""),
            "seconds": POLL_SECONDS,
        }
        script, style = (
            Path(__file__).with_name(f"check.{kind}").read_text(encoding="utf-8") for kind in ("js", "css")
        )
        st.components.v2.component("svm_check", js=script, css=style, isolate_styles=False)(
            key="svm-check", data=data
        )
        st.caption(f"SVM Lab {version()} · Streamlit {st.__version__} · Python {platform.python_version()}")
