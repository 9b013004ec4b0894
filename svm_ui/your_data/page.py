"""What the page needs before any table is read."""

from functools import cache

from svm_core.kernels import KERNEL_TYPES
from svm_ui import canvas
from svm_ui.course.outline import stops
from svm_ui.scene import preset_scene
from svm_ui.text import Text, labels, sections
from svm_ui.text.prose import as_html
from svm_ui.your_data.messages import MAX_FILE, MAX_WIDER, MAX_WORKBOOK_CELLS

TRANSLATED = ("wine", "iris", "breast_cancer", "digits")


def built_in_names(lang: str) -> dict[str, str]:
    """scikit-learn's names of columns and classes, in the student's language."""
    return labels(lang, "built_in")


@cache
def setup(t: Text) -> str:
    # Its programs in R, and its search of large tables, are libsvm's.
    offered = [name for name, kind in KERNEL_TYPES.items() if kind.svc_kernel]
    own = {
        "stops": stops(t.lang),
        "offered": offered,
        "prose": {
            name: as_html(text) for name, text in sections(t.lang, "your_data").items() if name in offered
        },
        "names": built_in_names(t.lang),
        "translated": TRANSLATED,
        "lecture": preset_scene("lecture").points,
        "most": {"bytes": MAX_FILE, "cells": MAX_WORKBOOK_CELLS, "wider": MAX_WIDER},
    }
    return canvas.encode(canvas.page_setup(t, "course", "your_data") | own)
