"""The playground: place points, pick a kernel, slide C and γ."""

import inspect

import streamlit as st

from svm_core import textbook
from svm_ui import canvas, playground
from svm_ui.scene import address
from svm_ui.server.files import served, with_imports
from svm_ui.shell import open_page

t = open_page("playground")

# Always there, so that a notice coming or going does not move the canvas.
with st.container():
    linked = address.linked_scene(t)

canvas.mount(t, canvas.encode(playground.setup(t.lang)), linked)

code = st.expander(t("code.title"), key="playground-code", on_change="rerun", icon=":material/code:")
if code.open:
    with code:
        st.markdown(t("code.own"))
        canvas.component("playground-program", with_imports(served().script("playground/web/code")), {})
        st.markdown(t("code.note"))
        st.code(inspect.getsource(textbook), language="python")
