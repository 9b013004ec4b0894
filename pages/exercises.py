"""Exercises that mark themselves, and sets of them for a teacher to hand out."""

import streamlit as st

from svm_ui import canvas
from svm_ui.exercises import opening
from svm_ui.exercises.posed import BLANK
from svm_ui.shell import open_page

t = open_page("exercises")

# Always there, so that a notice coming or going does not move the canvas.
with st.container():
    link = opening.linked(t, st.query_params.to_dict())

canvas.mount(t, canvas.encode(canvas.board_setup(t, BLANK, opening.options(t, link), "course")))

with st.expander(t("rules"), icon=":material/rule:"):
    st.markdown(t.section("rules"))
