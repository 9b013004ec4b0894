"""The lecture's kernels in scikit-learn's words."""

from svm_core.kernels import RBF, Kernel, Polynomial, Sigmoid


def svc_arguments(kernel: Kernel) -> dict[str, str | float]:
    """Every parameter is given, since SVC's defaults differ from the lecture's: its r is 0."""
    match kernel:
        case Polynomial():
            return {"kernel": "poly", "degree": kernel.degree, "gamma": kernel.gamma, "coef0": kernel.r}
        case RBF():
            return {"kernel": "rbf", "gamma": kernel.gamma}
        case Sigmoid():
            return {"kernel": "sigmoid", "gamma": kernel.kappa, "coef0": kernel.theta}
    return {"kernel": "linear"}
