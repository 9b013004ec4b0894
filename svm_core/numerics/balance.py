"""Makes Σβᵢ = 0 hold to the last bit, where the published β and b would otherwise not give f.

The solver drops the part of the kernel that Σβᵢ = 0 cancels. In Σβᵢ K(xᵢ, x) + b that part multiplies
whatever rounding has left of the sum, which matters when β is huge or the points are far from the origin.
"""

import math

import numpy as np

from svm_core.errors import PrecisionError
from svm_core.kernels import Linear
from svm_core.numerics.arrays import Floats
from svm_core.numerics.candidates import OUT_OF_PRECISION
from svm_core.numerics.certificate import MAX_RESIDUAL, SAME, Certificate, certify
from svm_core.numerics.dual_problem import DualProblem
from svm_core.numerics.gram import ReducedKernel

# A sum that moves f by less than this is left as it is.
HARMLESS = MAX_RESIDUAL / SAME


def balanced(problem: DualProblem, certificate: Certificate, kernel: ReducedKernel, X: Floats) -> Certificate:
    beta, removed = certificate.beta.copy(), kernel.removed(X)
    if not abs(math.fsum(beta)) * removed > HARMLESS:
        return certificate
    free = np.flatnonzero(problem.free(beta))
    # Each takes up what the larger ones had no digits for.
    for i in free[np.argsort(-np.abs(beta[free]), kind="stable")]:
        if not (excess := math.fsum(beta)):
            break
        beta[i] -= excess
    if abs(math.fsum(beta)) * removed <= MAX_RESIDUAL and (passed := certify(problem, beta)):
        return passed
    if isinstance(kernel.kernel, Linear):  # w and b give f, whatever the sum.
        return certificate
    raise PrecisionError(OUT_OF_PRECISION)
