"""The soft margin: slack and the hinge loss, the role of C, and bias against variance."""

from functools import partial

import streamlit as st

from svm_ui.address import scene_link
from svm_ui.canvas import canvas
from svm_ui.lessons.parts import choose_part
from svm_ui.lessons.proof import proof
from svm_ui.lessons.soft_margin import OPTIONS, PROBES, SAMPLE_SIZE, SCENES, extra
from svm_ui.lessons.sweep import progress
from svm_ui.shell import onward, open_page

t = open_page("soft_margin")
part = choose_part(t, list(SCENES))
report = progress(t("sweeping"))
board = canvas(
    t,
    SCENES[part],
    key=f"soft_margin-{part}",
    solves=part != "bundle",
    options={"part": part, **OPTIONS[part]},
    extra=partial(extra, part, report),
)

st.markdown(t.section(part, n=SAMPLE_SIZE))
proof(t(f"why.{part}"), t.section(f"{part}.why", probes=PROBES))
if board.scene.points:
    scene_link(t, board.scene)

onward(t)
