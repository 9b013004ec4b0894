"""A kernel as source code: in NumPy for cvxpy, and as arguments for scikit-learn."""

from collections.abc import Container
from dataclasses import asdict

from svm_core import RBF, Kernel, Linear, Polynomial, Sigmoid
from svm_core.svc import svc_arguments
from svm_ui.export.cells import Cell, code, literal
from svm_ui.text import Text

FORMULAS: dict[type[Kernel], tuple[str, ...]] = {
    Linear: ("return A @ B.T",),
    Polynomial: ("return (gamma * (A @ B.T) + r) ** degree",),
    RBF: (
        "squared_distances = np.array([((B - a) ** 2).sum(axis=1) for a in A])",
        "return np.exp(-gamma * squared_distances)",
    ),
    Sigmoid: ("return np.tanh(kappa * (A @ B.T) + theta)",),
}


def kernel_cell(t: Text, kernel: Kernel, C: float) -> Cell:
    parameters = "".join(f"{name} = {literal(value)}\n" for name, value in asdict(kernel).items())
    formula = "\n".join(f"    {line}" for line in FORMULAS[type(kernel)])
    return code(t, "kernel", C=literal(float(C)), parameters=parameters, formula=formula)


def arguments(kernel: Kernel, without: Container[str] = ()) -> str:
    """SVC's arguments, with their values written out."""
    given = svc_arguments(kernel).items()
    return ", ".join(f"{name}={literal(value)}" for name, value in given if name not in without)


def named_arguments(kernel: Kernel) -> str:
    """SVC's arguments in terms of `kernel_cell`'s variables, so that one edit changes both solvers."""
    variables = {"gamma": "kappa", "coef0": "theta"} if isinstance(kernel, Sigmoid) else {"coef0": "r"}
    name, *rest = svc_arguments(kernel).items()
    return ", ".join([f"kernel={name[1]!r}", *(f"{key}={variables.get(key, key)}" for key, _ in rest)])
