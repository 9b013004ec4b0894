"""R source for e1071, which wraps the same libsvm as scikit-learn."""

import math
from collections.abc import Container

import numpy as np
from numpy.typing import ArrayLike

from svm_core import Kernel
from svm_ui.export.cells import Cell, code, prose
from svm_ui.text import Text

# e1071 refuses an infinite cost.
HARD_COST = 1e7
PER_LINE = 12
_KERNELS = {"poly": "polynomial", "rbf": "radial"}


def r_literal(value: object) -> str:
    """A list is a vector and a tuple is a list. Text is escaped, so the file's encoding cannot change it."""
    if isinstance(value, list | tuple):
        items = [*map(r_literal, value)]
        step = PER_LINE if isinstance(value, list) else 1
        lines = ",\n  ".join(", ".join(items[k : k + step]) for k in range(0, len(items), step))
        return f"{'c' if isinstance(value, list) else 'list'}({lines})"
    if isinstance(value, str):
        plain = (c if " " <= c <= "~" and c not in '"\\' else f"\\U{{{ord(c):x}}}" for c in value)
        return f'"{"".join(plain)}"'
    if isinstance(value, bool):
        return str(value).upper()
    return "NA" if value is None or value != value else repr(value)


def r_arguments(kernel: Kernel, without: Container[str] = ()) -> str:
    given = kernel.svc_arguments() | {"kernel": _KERNELS.get(kernel.svc_kernel, kernel.svc_kernel)}
    return ", ".join(f"{name} = {r_literal(value)}" for name, value in given.items() if name not in without)


def r_point_cells(
    t: Text, X: ArrayLike, y: ArrayLike, kernel: Kernel, C: float, units: Cell | None = None
) -> list[Cell]:
    """`units` names the columns and the classes, and scales X."""
    x1, x2, labels = (r_literal(column) for column in np.column_stack((X, y)).astype(float).T.tolist())
    cost = r_literal(float(C) if math.isfinite(C) else HARD_COST)
    return [
        prose(t, "r_points_title"),
        *([] if math.isfinite(C) else [prose(t, "r_hard")]),
        code(t, "r_imports"),
        code(t, "r_points", x1=x1, x2=x2, y=labels),
        *([units] if units else []),
        code(t, "r_svm", arguments=r_arguments(kernel), C=cost),
        code(t, "r_draw_named" if units else "r_draw"),
    ]
