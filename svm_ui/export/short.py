"""The dual in 15 lines of cvxpy, as it is on the lecture's slide: no tolerances, and no other solver."""

from dataclasses import asdict

import numpy as np

from svm_core import Kernel, Linear
from svm_core.numerics.arrays import Floats
from svm_ui.export.cells import code, literal
from svm_ui.export.formulas import formula_of
from svm_ui.text import Text


def short_dual(
    t: Text, X: Floats, y: Floats, kernel: Kernel, C: float | Floats, about: str, source: str = ""
) -> str:
    """`C` may have a value for each point. `about` is a comment on X and y, and `source` is X as code."""
    values = {name: literal(value) for name, value in asdict(kernel).items()}
    values = {"C": f"np.array({literal(np.ravel(C).tolist())})" if np.ndim(C) else literal(float(C))} | values
    cell = code(
        t,
        "short",
        about=about,
        X=source or f"np.array({literal(X.tolist())})",
        y=literal(y.astype(int).tolist()),
        names=", ".join(values),
        values=", ".join(values.values()),
        formula=formula_of(kernel),
        guard="" if kernel.always_semidefinite else code(t, "short_guard").source + "\n",
        upper=", alpha <= C" * bool(np.isfinite(C).all()),
        w=', "w =", (X.T @ (alpha.value * y)).round(4)' * isinstance(kernel, Linear),
    )
    return cell.source + "\n"
