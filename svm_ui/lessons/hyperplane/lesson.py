"""The hyperplane: what w and b do, the distance from a point, and a plane in R³."""

from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Scene


def _start(step: str, **more: float) -> Scene:
    """H is 2x₁ + x₂ − 4 = 0, and the probe is x₀."""
    values = {f"{step}.{name}": value for name, value in {"w1": 2, "w2": 1, "w3": 2, "b": -4}.items()}
    return Scene(view=(0.5, 0.5, 5.0), layers=(), probe=(4.0, 3.0), values=values | more)


LESSON = Lesson(
    "hyperplane",
    (
        # The grip is where on H the handle of b is.
        Step("line", _start("line", grip1=3, grip2=-2), ("turn", "slide"), solves=False),
        Step("distance", _start("distance"), ("reach",), solves=False, minutes=4),
        Step("plane", _start("plane"), ("turn", "level"), solves=False, minutes=2),
    ),
    exercises=("distance",),
)
