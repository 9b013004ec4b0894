"""The kernels: their boundaries, K(x, ·), f as a sum of bumps, the Gram matrix, γ, and how to choose it."""

from svm_ui.course import Lesson
from svm_ui.lessons.kernels.boundaries import bumps, compare
from svm_ui.lessons.kernels.similarities import gram, similarity
from svm_ui.lessons.kernels.tuning import circles, process

LESSON = Lesson([compare, similarity, bumps, gram, circles, process], exercises=["decision", "overfit"])
