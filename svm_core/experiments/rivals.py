"""The models that an SVM is compared with. All are scikit-learn's."""

from typing import Any

from svm_core.numerics import libraries
from svm_core.numerics.arrays import Floats


def logistic(X: Floats, y: Floats, C: float) -> Any:
    """min ½‖w‖² + CΣ ln(1 + exp(−yᵢf(xᵢ))): the soft margin's problem, with another loss."""
    # The default tolerance leaves the third digit of w wrong, and the page shows how little a line turns.
    model = libraries.sklearn_rivals().linear_model.LogisticRegression(C=C, solver="newton-cg", tol=1e-8)
    return model.fit(X, y)


def neighbours(X: Floats, y: Floats, k: int) -> Any:
    return libraries.sklearn_rivals().neighbors.KNeighborsClassifier(k, algorithm="kd_tree").fit(X, y)
