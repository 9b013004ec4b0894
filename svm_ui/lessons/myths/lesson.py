"""Myths: predict, then let a scene settle it."""

from svm_ui.course import Lesson
from svm_ui.lessons.myths import plane, sizes

LESSON = Lesson(
    [
        plane.support_count,
        plane.plateau,
        plane.touching,
        plane.zero_alpha,
        plane.two_vectors,
        plane.separable,
        plane.distance,
        plane.probability,
        plane.scale,
        plane.gamma,
        plane.unique,
        sizes.svc,
        sizes.predictors,
        sizes.time,
    ],
    exercises=["support", "overfit"],
)
