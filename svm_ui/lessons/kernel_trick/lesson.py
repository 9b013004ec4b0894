"""The kernel trick: a plane in φ(x) is a curve in x, and a kernel gets there without building φ."""

from svm_ui.course import Lesson
from svm_ui.lessons.kernel_trick.counting import size
from svm_ui.lessons.kernel_trick.lifting import lift
from svm_ui.lessons.kernel_trick.products import build, product

LESSON = Lesson([lift, product, size, build], exercises=["kernel", "rules"])
