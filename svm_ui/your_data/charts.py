"""The page's Plotly figures."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from svm_core.arrays import Floats
from svm_core.multiclass import Machine
from svm_core.process.fit import Fit
from svm_core.process.grid import Cell
from svm_core.process.plane import Plane
from svm_core.process.search import Search
from svm_core.tables.notes import shorten
from svm_ui import escape
from svm_ui.figures import ACCENT, NEGATIVE, NEUTRAL, POSITIVE
from svm_ui.text import Text

MAX_BARS = 6
HOVER = " %{customdata[0]}<br>α = %{customdata[1]:.4~g}<br>f = %{customdata[2]:.4~g}<extra></extra>"
CLEAR = "rgba(0,0,0,0)"


def weight_bars(t: Text, names: Sequence[str], shares: Floats) -> go.Figure:
    """A bar for each name, and one for the mean of the shares that are left."""
    labels = [escape.plotly(shorten(name, 20)) for name in names]
    values = shares[: len(names)].tolist()
    if len(shares) > len(names):
        labels.append(t("prepare.others", count=len(shares) - len(names)))
        values.append(float(shares[len(names) :].mean()))
    places = list(range(len(values)))
    bars = go.Bar(
        x=values,
        y=places,
        orientation="h",
        marker_color=[ACCENT if place < len(names) else NEUTRAL for place in places],
        text=[t.percent(value) for value in values],
        textposition="outside",
        cliponaxis=False,
        hoverinfo="skip",
    )
    layout = {
        "xaxis": {"range": [0, 1.2], "visible": False},
        "yaxis": {
            "tickvals": places,
            "ticktext": labels,
            "autorange": "reversed",
            "showgrid": False,
            "zeroline": False,
        },
        "margin": {"l": 8, "r": 8, "t": 0, "b": 0},
    }
    return go.Figure(bars, layout)


def heat_map(t: Text, search: Search, picked: Cell, symbol: str) -> go.Figure:
    """C runs across, and the kernel's parameter runs up."""
    grid, scores = search.grid, search.scores
    cells = [(row, column) for row in range(len(grid.costs)) for column in range(len(grid.kernels))]

    def label(cell: Cell) -> str:
        text = (
            "—" if np.isnan(scores[cell]) else t.percent(scores[cell]) + "*" * int(search.stopped_early[cell])
        )
        return f"<b>{text}</b><br>★" if cell == search.best else text

    # Good scores crowd near the top, so the shade follows the rank.
    ranks = np.unique(np.nan_to_num(scores, nan=-1).round(6), return_inverse=True)[1].reshape(scores.shape)
    colours = go.Heatmap(
        z=ranks.T,
        colorscale=[[0, _tint(ACCENT, 0.06)], [1, _tint(ACCENT, 0.7)]],
        showscale=False,
        xgap=3,
        ygap=3,
        hoverinfo="skip",
    )
    # Streamlit reports clicks on markers only.
    targets = go.Scatter(
        x=[row for row, _ in cells],
        y=[column for _, column in cells],
        mode="markers",
        marker={"size": 50, "symbol": "square", "color": CLEAR},
        hoverinfo="none",
    )
    x, y = picked
    frame = {"type": "rect", "x0": x - 0.48, "x1": x + 0.48, "y0": y - 0.47, "y1": y + 0.47}
    layout = {
        "xaxis": _ticks(t, "", grid.costs) | {"title": "C"},
        "yaxis": _ticks(t, f"{symbol} = ", grid.values),
        "annotations": [{"x": x, "y": y, "text": label((x, y)), "showarrow": False} for x, y in cells],
        "shapes": [frame | {"line": {"color": NEGATIVE, "width": 3}}],
        "margin": {"l": 8, "r": 8, "t": 4, "b": 8},
        "hoverdistance": 60,
        "showlegend": False,
    }
    return go.Figure([colours, targets], layout)


def plane_plot(t: Text, fit: Fit, machine: Machine, plane: Plane, titles: Sequence[str]) -> go.Figure:
    """One machine's two classes over its f. With one predictor, f itself is the second axis."""
    svm, points = machine.svm, plane.points
    if len(plane.ticks) == 1:
        points = np.column_stack((points, svm.y * svm.functional_margin))
        traces = [go.Scatter(x=plane.ticks[0], y=plane.f, line={"color": NEUTRAL}, **_quiet())]
        titles = [titles[0], "f(x)"]
    else:
        traces = _regions(plane)
    numbers = fit.data.train.rows.index[machine.rows].to_numpy() + 1
    size = 8 if len(points) < 300 else 5
    sides = ((1, machine.positive, POSITIVE, "circle"), (-1, machine.negative[0], NEGATIVE, "square"))
    for sign, place, colour, symbol in sides:
        own = svm.y == sign
        traces.append(
            go.Scatter(
                x=points[own, 0],
                y=points[own, 1],
                mode="markers",
                marker={"color": colour, "symbol": symbol, "size": size},
                name=escape.plotly(shorten(fit.data.classes[place], 14)),
                customdata=np.column_stack((numbers, svm.alpha, svm.y * svm.functional_margin))[own],
                hovertemplate=t("dual.row") + HOVER,
            )
        )
    rings = {"symbol": "circle-open", "size": size + 7, "color": NEUTRAL, "line": {"width": 1.2}}
    x, y = points[svm.support].T
    traces.append(go.Scatter(x=x, y=y, mode="markers", marker=rings, **_quiet()))
    layout: dict[str, Any] = {"legend": {"itemclick": False, "itemdoubleclick": False}}
    for axis, title in zip(("xaxis", "yaxis"), titles, strict=True):
        layout[axis] = {"title": escape.plotly(shorten(title)), "showgrid": False, "zeroline": False}
    for axis, ticks in zip(("xaxis", "yaxis"), plane.ticks, strict=False):
        layout[axis]["range"] = [ticks[0], ticks[-1]]
    figure = go.Figure(traces, layout)
    if len(plane.ticks) == 1:
        for level in (-1, 0, 1):
            figure.add_hline(level, line={"color": NEUTRAL, "width": 1, "dash": "dash" if level else "solid"})
    return figure


def _regions(plane: Plane) -> list[Any]:
    grid = {"x": plane.ticks[0], "y": plane.ticks[1], "z": np.clip(plane.f, -1e30, 1e30).astype(np.float32)}
    shades = [
        [0, _tint(NEGATIVE, 0.28)],
        [0.5, _tint(NEGATIVE, 0.05)],
        [0.5, _tint(POSITIVE, 0.05)],
        [1, _tint(POSITIVE, 0.28)],
    ]
    traces = [
        go.Heatmap(
            **grid, zmin=-1.5, zmax=1.5, zsmooth="best", colorscale=shades, showscale=False, hoverinfo="skip"
        )
    ]
    for start, end, line in ((-1, 1, {"dash": "dash", "width": 1}), (0, 0, {"width": 2.5})):
        contours = {"start": start, "end": end, "size": 2, "coloring": "none"}
        traces.append(
            go.Contour(
                **grid, autocontour=False, contours=contours, line=line | {"color": NEUTRAL}, **_quiet()
            )
        )
    return traces


def _ticks(t: Text, prefix: str, values: Sequence[float]) -> dict[str, Any]:
    return {
        "tickvals": list(range(len(values))),
        "ticktext": [prefix + t.number(value) for value in values],
        "range": [-0.5, max(1, len(values)) - 0.5],
        "visible": bool(values),
        "showgrid": False,
        "zeroline": False,
    }


def _quiet() -> dict[str, Any]:
    return {"hoverinfo": "skip", "showlegend": False}


def _tint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
