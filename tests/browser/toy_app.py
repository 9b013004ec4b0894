"""A stand-in with the canvas's test hooks and faults on demand, for testing the harness itself."""

import time

import streamlit as st

SCRIPT = """export default ({ parentElement }) => {
  const canvas = parentElement.querySelector("[data-points]");
  const plot = canvas.firstElementChild;
  window.gestures ??= [];
  plot.onpointerdown = plot.onpointerup = (event) => {
    const position = [event.offsetX / 30 - 5, 6 - event.offsetY / 30].map((x) => Math.round(x) + 0);
    window.gestures.push([event.pointerType, event.type, ...position]);
    if (event.type === "pointerdown") return;
    canvas.dataset.state = "waiting";
    setTimeout(() => {
      canvas.dataset.points++;
      canvas.dataset.state = "settled";
    }, 400);
  };
};"""
MARKUP = """<div data-testid="svm-canvas" data-state="settled" data-points="0">
<div data-testid="svm-plot" data-range="-5,5,-4,6" style="width: 300px; height: 300px; touch-action: none">
</div></div>"""

if st.button("Count"):
    time.sleep(0.3)
    st.session_state.clicks = st.session_state.get("clicks", 0) + 1
st.text(f"clicks {st.session_state.get('clicks', 0)}, query {st.query_params.get('q')}")
if st.button("Raise"):
    raise RuntimeError("on purpose")
st.space(900)  # the plot starts below the fold
st.components.v2.component("toy", html=MARKUP, js=SCRIPT, isolate_styles=False)()
