"""Two other classifiers on the same rows, and how far a test score can be trusted."""

import math
import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

from svm_core.numerics.arrays import Indices
from svm_core.numerics.pacing import checkpoint
from svm_core.pipeline.fit import Fit

NEIGHBOURS = 5
MAX_ITERATIONS = 1000
Z_95 = 1.959964

# On unscaled columns it may stop early, and its test score then says so.
warnings.filterwarnings("ignore", category=ConvergenceWarning, module=r"sklearn\.linear_model")


def rival_predictions(fit: Fit) -> dict[str, Indices]:
    """With scikit-learn's default settings, on the coordinates that the SVM sees."""
    data = fit.data
    models = {
        "logistic": LogisticRegression(
            class_weight="balanced" if fit.weighted else None, max_iter=MAX_ITERATIONS
        ),
        "neighbours": KNeighborsClassifier(min(NEIGHBOURS, len(data.train.y))),
    }
    X, unseen, found = fit.scaler(data.X), fit.coordinates(data.test.rows), {}
    for name, model in models.items():
        checkpoint()
        found[name] = model.fit(X, data.train.y).predict(unseen)
    return found


def interval(right: int, n: int) -> tuple[float, float]:
    """Wilson's 95% interval for a proportion."""
    centre, total = right + Z_95**2 / 2, n + Z_95**2
    half = Z_95 * math.sqrt(right * (n - right) / n + Z_95**2 / 4)
    return max(0.0, (centre - half) / total), min(1.0, (centre + half) / total)
