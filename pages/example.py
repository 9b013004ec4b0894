"""The worked example: the lecture's exercise, then its solution step by step, for any small linear scene."""

import streamlit as st

from svm_ui.course.page import show_lesson
from svm_ui.course.text import LessonText
from svm_ui.lessons.example.problem import as_exercise
from svm_ui.menu import LESSONS
from svm_ui.scene import address
from svm_ui.shell import open_page

t = open_page("example")

# Always there, so that a notice coming or going does not move the canvas.
with st.container():
    linked = address.linked_scene(t)
    if linked and (linked.kernel != "linear" or linked.C is not None):
        st.info(LessonText.of(LESSONS["example"], t.lang).get("page.only_points"), icon=":material/info:")

show_lesson(t, as_exercise(linked) if linked else None)
