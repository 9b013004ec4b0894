"""A lesson with several parts shows one at a time, and `?part=` in its address names that one."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from svm_ui.text import Text

_STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


def choose_part(t: Text, parts: Sequence[str]) -> str:
    """Show the switch between the parts. Its labels are the page's `part.name` and `part.<part>`."""
    # Streamlit's own binding to the address would write the translated label there.
    key = f"part-{t.page}-{t.lang}"
    asked = st.query_params.get("part", "")
    st.html(f"<style>{_STYLE}</style>")
    chosen = st.segmented_control(
        t("part.name"),
        parts,
        default=asked if asked in parts else parts[0],
        format_func=lambda part: t(f"part.{part}"),
        required=True,
        key=key,
        on_change=lambda: st.query_params.update(part=st.session_state[key]),
        label_visibility="collapsed",
    )
    return chosen or parts[0]
