"""The program for a scene of the playground."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from svm_core import Kernel, Linear
from svm_core.numerics.arrays import as_labels, as_matrix, as_penalty
from svm_ui.export.cells import Cell, code, literal, prose, rows_literal, write
from svm_ui.export.formulas import kernel_cell, named_arguments
from svm_ui.export.r import r_literal, r_point_cells
from svm_ui.export.short import short_dual
from svm_ui.scene import Names, Scene, units
from svm_ui.text import Text

# More rows than this start folded in a notebook.
SHOWN_ROWS = 20


def program_for_points(X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float, lang: str, kind: str) -> str:
    """A program that trains this SVM with cvxpy and scikit-learn, or in R with e1071. C may be `math.inf`."""
    t = Text(lang, "export")
    if kind == "short":
        points = as_matrix(X, columns=2)
        return short_dual(t, points, as_labels(y, len(points)), kernel, as_penalty(C), t("short_points"))
    if kind == "r":
        return write(r_point_cells(t, X, y, kernel, C), kind)
    return write([prose(t, "points_title"), code(t, "imports"), *point_cells(t, X, y, kernel, C)], kind)


def program_for_scene(scene: Scene, lang: str, kind: str) -> str:
    """With names or a scaling, it starts from the data's own units, and ends by classifying the probe."""
    kernel, C = scene.kernel_function, scene.cost
    if not (scene.names or scene.scaling):
        return program_for_points(scene.X, scene.y, kernel, C, lang, kind)
    t, names, own = Text(lang, "export"), scene.names or Names(("x1", "x2")), units.own_columns(scene)
    means, deviations = np.transpose(scene.scaling or [(0.0, 1.0)] * 2).tolist()
    axes, classes, case = [*names.axes], [*names.classes], [*units.own_place(scene.probe, scene.scaling)]
    note = t("standardised_note" if scene.scaling else "unscaled_note")
    if kind == "short":
        about = t("short_named", axes=literal(axes), classes=literal(classes))
        scaled = f"(np.array({literal(own.tolist())}) - {literal(means)}) / {literal(deviations)}"
        return short_dual(
            t, scene.X, scene.y, kernel, C, f"{about}\n# {note}", scaled if scene.scaling else ""
        )
    facts = {"axes": axes, "classes": classes, "mean": means, "sd": deviations, "case": case}
    values: dict[str, Any] = {
        name: (r_literal if kind == "r" else literal)(value) for name, value in facts.items()
    }
    if kind == "r":
        cells = r_point_cells(t, own, scene.y, kernel, C, code(t, "r_units", note=note, **values))
        return write([*cells, code(t, "r_case", **values)], kind)
    rows = np.column_stack((own, scene.y)).tolist()
    cells = [
        *(prose(t, "points_title"), code(t, "imports"), _data_cell(t, rows)),
        code(t, "units", note=note, **values),
        *_model_cells(t, kernel, C),
        *(code(t, "draw_named"), code(t, "case", **values)),
    ]
    return write(cells, kind)


def _data_cell(t: Text, rows: list[list[float]]) -> Cell:
    return code(t, "points", rows=rows_literal(rows), folded=len(rows) > SHOWN_ROWS)


def _model_cells(t: Text, kernel: Kernel, C: float) -> list[Cell]:
    return [
        *dual_cells(t, kernel, as_penalty(C)),
        prose(t, "svc"),
        code(t, "svc", arguments=named_arguments(kernel)),
        prose(t, "plot"),
        code(t, "plot"),
    ]


def point_cells(t: Text, X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float) -> list[Cell]:
    points = as_matrix(X, columns=2)
    rows = np.column_stack((points, as_labels(y, len(points)))).tolist()
    return [_data_cell(t, rows), *_model_cells(t, kernel, C), code(t, "draw_points")]


def dual_cells(t: Text, kernel: Kernel, C: float, costs: str = "C") -> list[Cell]:
    """From X and y to α, b and f."""
    cells = [prose(t, "dual"), kernel_cell(t, kernel, C), code(t, "dual"), code(t, "solve", costs=costs)]
    return [*cells, code(t, "w")] if isinstance(kernel, Linear) else cells
