"""A kernel that the caller wrote. Nothing is assumed about it, so each matrix that it returns is checked."""

from dataclasses import dataclass

import numpy as np

from svm_core.kernels import KERNEL_TYPES, Kernel, KernelFunction
from svm_core.numerics.arrays import Floats, as_floats


@dataclass(frozen=True)
class CustomKernel(Kernel):
    function: KernelFunction

    def formula(self, X: Floats, Z: Floats) -> Floats:
        # Copies, in case the function writes to its arguments or returns an array that it keeps.
        K = as_floats(self.function(X.copy(), Z.copy()), "The kernel's matrix")
        if K.shape != (len(X), len(Z)):
            raise ValueError(
                f"The kernel's matrix must have shape {(len(X), len(Z))}, but its shape is {K.shape}. "
                "kernel(A, B) returns a row for each point of A and a column for each point of B, "
                "as A @ B.T does."
            )
        if not np.isfinite(K).all():
            raise ValueError("The kernel's matrix must be finite, but it holds NaN or infinity.")
        return K


def as_kernel(kernel: KernelFunction) -> Kernel:
    """Only the listed classes are trusted to be what they say: a subclass may have another formula."""
    if isinstance(kernel, Kernel) and type(kernel) in KERNEL_TYPES.values():
        return kernel
    if isinstance(kernel, type) or not callable(kernel):
        raise ValueError(f"kernel must be a function of A and B, or a kernel such as RBF(), not {kernel!r}.")
    return CustomKernel(kernel)
