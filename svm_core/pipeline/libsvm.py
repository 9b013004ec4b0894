"""scikit-learn's SVC, which runs libsvm: quick and approximate, for the search and for a second opinion."""

import warnings
from dataclasses import dataclass

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from svm_core import SVM
from svm_core.numerics.custom_kernel import as_kernel
from svm_core.pipeline.fit import Fit

# Eight unscaled rows can keep libsvm busy for ten million iterations, and it cannot be interrupted.
MAX_ITERATIONS = 200_000

# A fit that stops early is reported through `fit_status_`.
warnings.filterwarnings("ignore", category=ConvergenceWarning, module=r"sklearn\.svm")


@dataclass(frozen=True)
class Opinion:
    """libsvm's answer to a problem that `solve` has answered, and the largest gap between the two f."""

    support_vectors: int
    b: float
    dual_objective: float
    errors: int
    largest_difference: float
    converged: bool


def notebook_accuracy(fit: Fit) -> float | None:
    """The test accuracy of the SVC that the exported programs train. None if it does not converge here."""
    data = fit.data
    svc = SVC(C=fit.C, tol=1e-6, shrinking=False, max_iter=MAX_ITERATIONS, **fit.kernel.svc_arguments())
    svc.set_params(class_weight="balanced" if fit.weighted else None)
    try:
        svc.fit(fit.scaler(data.X), np.take(data.codes, data.train.y))
    except ValueError:
        return None
    right = svc.predict(fit.coordinates(data.test.rows)) == np.take(data.codes, data.test.y)
    return None if svc.fit_status_ else float(right.mean())


def second_opinion(svm: SVM) -> Opinion | None:
    """None when libsvm's single precision overflows."""
    arguments = as_kernel(svm.kernel).svc_arguments()
    try:
        soft = np.isfinite(svm.C)
        weights = {label: svm.costs[svm.y == label][0] / svm.C for label in (-1, 1)} if soft else None
        svc = SVC(C=svm.C, class_weight=weights, max_iter=MAX_ITERATIONS, **arguments).fit(svm.X, svm.y)
    except ValueError:
        return None
    f, b = svc.decision_function(svm.X), float(svc.intercept_[0])
    beta = svc.dual_coef_[0]  # αᵢyᵢ, not αᵢ.
    return Opinion(
        support_vectors=len(beta),
        b=b,
        dual_objective=float(np.abs(beta).sum() - beta @ (f[svc.support_] - b) / 2),
        errors=int(((f >= 0) != (svm.y > 0)).sum()),
        largest_difference=float(np.abs(f - svm.decision_function(svm.X)).max()),
        converged=svc.fit_status_ == 0,
    )
