"""What surrounds every page: the header, the language and the projector switch."""

import logging
from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import quote

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from svm_ui.course.outline import page_label
from svm_ui.course.page import show_footer, show_lesson
from svm_ui.launcher import app_script
from svm_ui.menu import COURSE, HEADER, MORE, ORDER, UNLISTED
from svm_ui.room.page import show_overlay
from svm_ui.server.workload import sharing_the_core
from svm_ui.text import Text
from svm_ui.text.locales import LANGUAGES, language_for

FOLDER = Path(__file__).parent
SCRIPT = FOLDER / "main.py"
PAGES = app_script().parent / "pages"

_language: ContextVar[str] = ContextVar("language")


def _page(name: str, lang: str) -> StreamlitPage:
    """A lesson needs no script of its own."""
    script = PAGES / f"{name}.py"
    source = script if script.is_file() else lambda: show_lesson(open_page(name))
    return st.Page(
        source,
        title=page_label(name, lang, "name"),
        url_path=name,
        default=name == ORDER[0],
        visibility="visible" if name in HEADER + MORE else "hidden",
    )


@cache
def asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _frame(t: Text) -> None:
    frame = st.components.v2.component("svm_frame", js=asset("early.js") + asset("frame.js"))
    data = {"language": t.locale.tag, "offline": t("offline")}
    frame(key="svm-frame", data=data, on_again_change=lambda: None)


def _switches() -> Text:
    """The language and the projector, both bound to the address."""
    browser = language_for(st.context.locale)
    lang = st.segmented_control(
        "Idioma / Language",
        LANGUAGES,
        default=browser,
        required=True,
        key="lang",
        bind="query-params",
        label_visibility="collapsed",
    )
    t = Text(lang or browser, "common")
    projector = st.toggle(t("projector"), key="projector", bind="query-params")
    alone = st.query_params.get("alone")
    sheets = {
        "shell": True,
        "alone": alone in ("true", "figure"),
        "slide": projector or alone == "figure",
        "projector": projector,
        "figure": alone == "figure" and not projector,
    }
    style = "".join(asset(f"{name}.css") for name, wanted in sheets.items() if wanted)
    mark = f"url(data:image/svg+xml,{quote(asset('icon.svg'))})"
    st.html(f"<style>:root {{ --svm-mark: {mark} }}{style}</style>")
    _frame(t)
    return t


def _projector_menu(current: str, pages: Iterable[StreamlitPage]) -> None:
    """Projector mode hides the header's own menu. A new key on each page closes this one."""
    with st.popover("Menu", type="tertiary", key=f"svm-menu-{current}"), st.container(gap=None):
        for page in pages:
            if page.url_path not in UNLISTED:
                st.page_link(page)


def run() -> None:
    """Draw the shell and run the page that the address names."""
    with sharing_the_core():
        header = st.container(
            key="svm-switches", horizontal=True, vertical_alignment="center", width="content"
        )
        with header:
            t = _switches()
        pages = {name: _page(name, t.lang) for name in ORDER}
        own = [st.Page(script) for script in sorted(PAGES.glob("[!_.]*.py")) if script.stem not in ORDER]
        groups = {
            "": [page for name, page in pages.items() if name not in MORE],
            t("more"): [*(pages[name] for name in MORE), *own],
        }
        page = st.navigation(groups, position="top")
        with header:
            show_overlay(t)
        header.container(key="svm-brand").page_link(pages[ORDER[0]], label="SVM Lab")
        if st.session_state["projector"]:
            with header:
                _projector_menu(page.url_path, [*pages.values(), *own])
        st.set_page_config(page_title=f"{page.title} · SVM Lab", page_icon=asset("icon.svg"), layout="wide")
        _language.set(t.lang)
        try:
            page.run()
            show_footer(t)
        except Exception:
            logging.getLogger(__name__).exception("The page /%s failed.", page.url_path)
            st.container(key="svm-failed").error(t("page_failed"))


def language() -> str:
    """That of the page being run. Outside the app it is English."""
    return _language.get("en")


def open_page(name: str) -> Text:
    """Every page starts with this, for its text. A page of steps has their titles in place of a headline."""
    t = Text(language(), name)
    if name not in COURSE or name == "exercises":
        st.title(page_label(name, t.lang, "headline"), anchor=False)
    return t
