"""Myths: predict, then let a scene settle it."""

from dataclasses import replace

from svm_ui.course import Lesson
from svm_ui.lessons.myths import plane, sizes

REQUIRED = [plane.support_count, plane.touching, plane.probability, plane.scale, sizes.time]
OPTIONAL = [
    *(plane.plateau, plane.zero_alpha, plane.two_vectors, plane.separable, plane.distance),
    *(plane.gamma, plane.unique, sizes.svc, sizes.predictors),
]

LESSON = Lesson(
    [*REQUIRED, *(replace(myth, optional=True) for myth in OPTIONAL)], exercises=["support", "overfit"]
)
