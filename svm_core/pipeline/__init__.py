"""The lecture's process on a table: `dataset` and `encoding`, then `search`, then `fit`.

These modules import pandas and scikit-learn, so only the page that needs them should import them.
"""

from svm_core.numerics.libraries import importing

# Another thread may be importing SciPy for the solver. Once these are in, the modules here import freely.
with importing:
    import sklearn.datasets
    import sklearn.decomposition
    import sklearn.feature_extraction.text
    import sklearn.linear_model
    import sklearn.model_selection
    import sklearn.neighbors
    import sklearn.svm  # noqa: F401
