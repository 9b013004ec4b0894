"""The margin: the canonical scale, the sign of b, the primal problem, and when it has no solution."""

from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Scene

# Not the worked example, which comes next. Chosen for round numbers: w = (0.3, 0.4), b = −0.5 and M = 4.
START = Scene(
    points=((1, 3, 1), (4, 2, 1), (3, 4, 1), (-3, 1, -1), (1, -2, -1), (-2, -3, -1)),
    view=(0.5, 0.5, 5.0),
    layers=("regions", "margin"),
)

LESSON = Lesson(
    "margin",
    (
        Step("scale", START.but(values={"k": 1.5}), ("slide",), minutes=4),
        Step("sign", START.but(values={"sign": 1}), ("change",), minutes=2, optional=True),
        Step("primal", START, ("activate",)),
        Step("hulls", START, ("meet",), minutes=2),
    ),
    exercises=("scale",),
)
