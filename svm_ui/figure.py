"""An SVM as a Plotly figure, for a notebook or a report."""

import plotly.graph_objects as go

from svm_core import SVM
from svm_ui.scene.lattice import lattice, view_around

CELLS = 120
CLASSES = {1: ("+1", "#0072B2", "circle"), -1: ("−1", "#E69F00", "square")}
INK = "#1c2030"


def svm_figure(svm: SVM) -> go.Figure:
    """The points, the boundary f = 0, the edges f = ±1 and the support vectors of an SVM on two columns."""
    if not isinstance(svm, SVM) or svm.X.shape[1] != 2:
        raise ValueError("svm_figure draws an SVM that `solve` trained on exactly two columns.")
    x1, x2, f = lattice(svm, view_around(svm.X), CELLS)
    grid = {"x": x1, "y": x2, "z": f, "showscale": False, "hoverinfo": "skip"}
    sides = [[0, CLASSES[-1][1]], [0.5, "white"], [1, CLASSES[1][1]]]
    figure = go.Figure(go.Heatmap(**grid, zmin=-1, zmax=1, colorscale=sides, opacity=0.25, zsmooth="best"))
    for name, level, dash, width in (("f = 0", 0, "solid", 2.5), ("f = ±1", 1, "dash", 1.2)):
        levels = {"start": -level, "end": level, "size": 2, "coloring": "none"}
        line = {"color": INK, "dash": dash, "width": width}
        figure.add_contour(**grid, contours=levels, line=line, name=name, showlegend=True)
    for label, (name, colour, symbol) in CLASSES.items():
        own = svm.y == label
        figure.add_scatter(
            x=svm.X[own, 0],
            y=svm.X[own, 1],
            mode="markers",
            name=name,
            marker={"color": colour, "symbol": symbol, "size": 9, "line": {"color": INK, "width": 1}},
            customdata=svm.alpha[own],
            hovertemplate="(%{x:.4g}, %{y:.4g})<br>α = %{customdata:.4g}",
        )
    rings = {"symbol": "circle-open", "size": 18, "color": INK, "line": {"width": 1.5}}
    support = svm.X[svm.support]
    figure.add_scatter(
        x=support[:, 0], y=support[:, 1], mode="markers", name="α > 0", marker=rings, hoverinfo="skip"
    )
    # Equal scales, or w would not look perpendicular to the boundary.
    figure.update_xaxes(title="x₁", range=[x1[0], x1[-1]], constrain="domain")
    figure.update_yaxes(title="x₂", range=[x2[0], x2[-1]], constrain="domain", scaleanchor="x")
    return figure.update_layout(template="plotly_white", margin={"l": 40, "r": 10, "t": 10, "b": 40})
