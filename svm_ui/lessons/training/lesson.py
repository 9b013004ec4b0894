"""How an SVM is trained: SMO on the dual, subgradient descent on the primal, and which class to use."""

from svm_ui.course import Lesson
from svm_ui.lessons.training.by_hand import pair, subgradient
from svm_ui.lessons.training.choosing import choose
from svm_ui.lessons.training.running import descent, smo

LESSON = Lesson([pair, smo, subgradient, descent, choose], exercises=["smo", "subgradient"])
