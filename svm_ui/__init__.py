"""The web app around `svm_core`. Only `svm_figure` and `svm_canvas` are a public interface."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from svm_ui.figure import svm_figure
    from svm_ui.own_page import svm_canvas

__all__ = ["svm_canvas", "svm_figure"]
_MODULES = {"svm_canvas": "svm_ui.own_page", "svm_figure": "svm_ui.figure"}


def __getattr__(name: str) -> Any:
    """Imported on first use, so that a notebook's figure does not load Streamlit."""
    if name not in _MODULES:
        raise AttributeError(f"module 'svm_ui' has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)
