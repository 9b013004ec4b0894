"""The kernels: K(x, z) = φ(x)ᵀφ(z), an inner product in a feature space that is never built.

To add one to the app, write its class in this file. To try one, pass any function to `solve`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from svm_core.numerics.arrays import Floats, as_matrix
from svm_core.numerics.distances import squared_distances
from svm_core.numerics.parameters import Range, parameter

# Takes two tables with a point in each row, A and B, and returns the matrix of K(aᵢ, bⱼ).
KernelFunction = Callable[[Floats, Floats], Floats]

# The solver takes one pass over the Gram matrix per degree, and float64 gives out long before this.
MAX_DEGREE = 100

# Every kernel of this file, by name. The app offers them in this order.
KERNEL_TYPES: dict[str, type["Kernel"]] = {}


@dataclass(frozen=True)
class Kernel(ABC):
    """A kernel with named parameters: `kernel(X, Z)[i, j]` is K(X[i], Z[j])."""

    name: ClassVar[str]
    svc_kernel: ClassVar[str] = ""  # Its name in scikit-learn, if that has it.
    # The body of `kernel(A, B)` in an exported program, which has only NumPy. By default, that of `formula`.
    source: ClassVar[str] = ""
    tuned: ClassVar[str | None] = None  # The parameter that cross-validation varies beside C.
    always_semidefinite: ClassVar[bool] = False  # Unless a theorem says so, each Gram matrix is tested.

    def __init_subclass__(cls) -> None:
        if cls.__module__ == __name__:
            KERNEL_TYPES[cls.name] = cls

    @abstractmethod
    def formula(self, X: Floats, Z: Floats) -> Floats: ...

    def __call__(self, X: ArrayLike, Z: ArrayLike) -> Floats:
        points = as_matrix(X)
        return self.formula(points, as_matrix(Z, "Z", columns=points.shape[1]))

    def __post_init__(self) -> None:
        for name, allowed in self.ranges().items():
            object.__setattr__(self, name, allowed.check(getattr(self, name), name))

    @classmethod
    def ranges(cls) -> dict[str, Range]:
        """The parameters, and the values that each may take."""
        return {field.name: field.metadata["range"] for field in fields(cls) if "range" in field.metadata}

    @classmethod
    def svc_names(cls) -> dict[str, str]:
        """For each argument of scikit-learn's SVC, the parameter that supplies it."""
        return {field.metadata["svc"]: field.name for field in fields(cls) if field.metadata.get("svc")}

    def svc_arguments(self) -> dict[str, Any]:
        """This kernel for SVC. Every parameter is given, since its defaults are not the lecture's."""
        values = {argument: getattr(self, name) for argument, name in self.svc_names().items()}
        return {"kernel": self.svc_kernel, **values} if self.svc_kernel else {"kernel": self}


@dataclass(frozen=True)
class Linear(Kernel):
    """K(x, z) = xᵀz."""

    name = "linear"
    svc_kernel = "linear"
    source = "return A @ B.T"
    always_semidefinite = True

    def formula(self, X: Floats, Z: Floats) -> Floats:
        return X @ Z.T


@dataclass(frozen=True)
class Polynomial(Kernel):
    """K(x, z) = (γxᵀz + r)ᵈ."""

    degree: int = parameter(2, Range(least=1, most=MAX_DEGREE, whole=True), svc="degree")
    gamma: float = parameter(1.0, Range(above=0), svc="gamma")
    r: float = parameter(1.0, Range(least=0), svc="coef0")

    name = "polynomial"
    svc_kernel = "poly"
    source = "return (gamma * (A @ B.T) + r) ** degree"
    tuned = "degree"
    always_semidefinite = True

    def formula(self, X: Floats, Z: Floats) -> Floats:
        return (self.gamma * (X @ Z.T) + self.r) ** self.degree


@dataclass(frozen=True)
class RBF(Kernel):
    """K(x, z) = exp(−γ‖x − z‖²)."""

    gamma: float = parameter(1.0, Range(above=0), svc="gamma")

    name = "rbf"
    svc_kernel = "rbf"
    source = (
        "squared_distances = np.array([((B - a) ** 2).sum(axis=1) for a in A])\n"
        "return np.exp(-gamma * squared_distances)"
    )
    tuned = "gamma"
    always_semidefinite = True

    def formula(self, X: Floats, Z: Floats) -> Floats:
        return np.exp(-self.gamma * squared_distances(X, Z))


@dataclass(frozen=True)
class Sigmoid(Kernel):
    """K(x, z) = tanh(κxᵀz + θ). Its Gram matrix is seldom positive semidefinite."""

    kappa: float = parameter(1.0, Range(above=0), svc="gamma")
    theta: float = parameter(0.0, Range(), svc="coef0")

    name = "sigmoid"
    svc_kernel = "sigmoid"
    source = "return np.tanh(kappa * (A @ B.T) + theta)"
    tuned = "kappa"

    def formula(self, X: Floats, Z: Floats) -> Floats:
        return np.tanh(self.kappa * (X @ Z.T) + self.theta)
