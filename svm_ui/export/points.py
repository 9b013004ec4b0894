"""The program for a scene of the playground."""

import numpy as np
from numpy.typing import ArrayLike

from svm_core import Kernel, Linear
from svm_core.numerics.arrays import as_labels, as_matrix, as_penalty
from svm_ui.export.cells import Cell, code, prose, rows_literal, write
from svm_ui.export.formulas import kernel_cell, named_arguments
from svm_ui.export.r import r_point_cells
from svm_ui.export.short import short_dual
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


def point_cells(t: Text, X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float) -> list[Cell]:
    points = as_matrix(X, columns=2)
    rows = np.column_stack((points, as_labels(y, len(points)))).tolist()
    return [
        code(t, "points", rows=rows_literal(rows), folded=len(rows) > SHOWN_ROWS),
        *dual_cells(t, kernel, as_penalty(C)),
        prose(t, "svc"),
        code(t, "svc", arguments=named_arguments(kernel)),
        prose(t, "plot"),
        code(t, "plot"),
        code(t, "draw_points"),
    ]


def dual_cells(t: Text, kernel: Kernel, C: float, costs: str = "C") -> list[Cell]:
    """From X and y to α, b and f."""
    cells = [prose(t, "dual"), kernel_cell(t, kernel, C), code(t, "dual"), code(t, "solve", costs=costs)]
    return [*cells, code(t, "w")] if isinstance(kernel, Linear) else cells
