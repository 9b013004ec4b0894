"""The lesson engine. A lesson's file takes what it needs from here and from `svm_ui.view`."""

from svm_ui.course.lesson import Lesson, Step, step
from svm_ui.course.readouts import (
    SVM_MARKS,
    TUMOUR_NAMES,
    kernel_formula,
    point_cells,
    samples,
    svm_legend,
    svm_tile,
    svm_tiles,
)
from svm_ui.course.state import State, same_f, shown

__all__ = [
    "SVM_MARKS",
    "TUMOUR_NAMES",
    "Lesson",
    "State",
    "Step",
    "kernel_formula",
    "point_cells",
    "same_f",
    "samples",
    "shown",
    "step",
    "svm_legend",
    "svm_tile",
    "svm_tiles",
]
