"""The SVM beside logistic regression and k-nearest neighbours, on the same points."""

from svm_ui.course import Lesson
from svm_ui.lessons.compare.contests import features, rivals, winner
from svm_ui.lessons.compare.pulls import losses, outside

LESSON = Lesson([rivals, outside, losses, features, winner], exercises=["losses"])
