"""The four kernels: their boundaries, K(x, ·), f as a sum of bumps, the Gram matrix, and the role of γ."""

from functools import partial

import streamlit as st

from svm_ui.address import scene_link
from svm_ui.canvas import canvas
from svm_ui.lessons.kernels import OPTIONS, SCENES, TEST_SIZE, TRAINING_SIZE, extra
from svm_ui.lessons.parts import choose_part
from svm_ui.lessons.proof import proof
from svm_ui.lessons.sweep import progress
from svm_ui.shell import onward, open_page

t = open_page("kernels")
part = choose_part(t, list(SCENES))
report = progress(t("sweeping"))
trains = part not in {"similarity", "gram"}
board = canvas(
    t,
    SCENES[part],
    key=f"kernels-{part}",
    solves=trains,
    options={"part": part, **OPTIONS.get(part, {})},
    extra=partial(extra, part, report),
)

st.markdown(t.section(part, training=TRAINING_SIZE, test=TEST_SIZE))
proof(t(f"why.{part}"), t.section(f"{part}.why"))
if trains:
    scene_link(t, board.scene)

onward(t)
