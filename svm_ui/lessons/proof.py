"""The picture comes first, and the proof is one click away."""

import streamlit as st


def proof(title: str, markdown: str) -> None:
    st.expander(title, icon=":material/function:").markdown(markdown)
