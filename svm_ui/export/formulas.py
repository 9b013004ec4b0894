"""A kernel as source code: in NumPy for cvxpy, and as arguments for scikit-learn."""

import ast
import inspect
import re
from collections.abc import Container
from dataclasses import asdict
from textwrap import dedent, indent

from svm_core import Kernel
from svm_ui.export.cells import Cell, code, literal
from svm_ui.text import Text

_SQUARED_DISTANCES = "def squared_distances(X, Z):\n    return ((X[:, None] - Z) ** 2).sum(axis=2)\n\n"


def formula_of(kernel: Kernel) -> str:
    """The body of `kernel(A, B)`. A kernel that gives no source has that of its own `formula`."""
    if kernel.source:
        return indent(kernel.source, "    ")
    (function,) = ast.parse(dedent(inspect.getsource(kernel.formula))).body
    assert isinstance(function, ast.FunctionDef)
    this, first, second = (argument.arg for argument in function.args.args)
    body = re.sub(rf"\b{this}\.", "", "\n".join(map(ast.unparse, function.body)))
    helper = _SQUARED_DISTANCES * ("squared_distances(" in body)
    return indent(f"{helper}{first}, {second} = A, B\n{body}", "    ")


def kernel_cell(t: Text, kernel: Kernel, C: float) -> Cell:
    parameters = "".join(f"{name} = {literal(value)}\n" for name, value in asdict(kernel).items())
    return code(t, "kernel", C=literal(float(C)), parameters=parameters, formula=formula_of(kernel))


def arguments(kernel: Kernel, without: Container[str] = ()) -> str:
    """SVC's arguments, with their values written out."""
    given = kernel.svc_arguments().items()
    return ", ".join(f"{name}={literal(value)}" for name, value in given if name not in without)


def named_arguments(kernel: Kernel) -> str:
    """SVC's arguments in terms of `kernel_cell`'s variables, so that one edit changes both solvers."""
    named = (f"{argument}={name}" for argument, name in kernel.svc_names().items())
    return ", ".join([f"kernel={kernel.svc_kernel!r}", *named]) if kernel.svc_kernel else "kernel=kernel"
