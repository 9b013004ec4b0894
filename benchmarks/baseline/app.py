"""The obvious SVM app, which the benchmarks measure SVM Lab against. It runs with Streamlit's defaults."""

import gc
import os

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from sklearn.svm import SVC

from svm_core.presets import make_preset

if os.environ.get("TUNE_GC") and not gc.get_freeze_count():
    gc.freeze()

X, y = make_preset("moons", int(st.query_params.get("n", 40)))
C = 10 ** st.slider("log C", -3.0, 4.0, 0.0, 0.1)
gamma = 10 ** st.slider("log γ", -3.0, 3.0, -0.3, 0.1)
model = SVC(C=C, gamma=gamma).fit(X, y)

axis = np.linspace(-5, 5, 80)
f = model.decision_function(np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)).reshape(80, 80)
contour = go.Contour(x=axis, y=axis, z=f, contours={"start": -1, "end": 1, "size": 1})
points = go.Scatter(x=X[:, 0], y=X[:, 1], mode="markers", marker={"color": y})
st.plotly_chart(go.Figure([contour, points]))
