"""The idea: many lines separate the classes, and the SVM takes the one with the widest street."""

from svm_core.experiments.tumours import biopsies
from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Scene, as_points

# Ten points, and a line that gets two of them wrong.
START = Scene(
    points=(
        (-3.8, 2.2, 1),
        (-3.5, -0.2, 1),
        (-2.2, 3.6, 1),
        (-1.4, 1.2, 1),
        (-0.2, 3.8, 1),
        (0.2, -3.4, -1),
        (1.2, -0.8, -1),
        (2.2, -3.8, -1),
        (3.2, 2.0, -1),
        (3.6, -2.0, -1),
    ),
    layers=(),
    values={"p1": -3.0, "p2": -2.2, "q1": 3.6, "q2": -0.4},  # The two ends of the student's line.
)

# A street is wide enough at this share of the best one's width.
WIDE = {"share": 0.95}

SHOWN = 40
# A little more than the fewest errors that any line makes on those biopsies.
MOST_WRONG = 5
TUMOURS = Scene(
    as_points(*(column[:SHOWN] for column in biopsies())),
    view=(18.0, 20.5, 11.0),
    probe=(25.0, 14.0),
    layers=(),
    values={"p1": 9.0, "p2": 27.0, "q1": 26.0, "q2": 18.0},
)

LESSON = Lesson(
    "idea",
    (
        Step(
            "problem",
            TUMOURS,
            ("draw", "diagnose"),
            solves=False,
            options={"most": MOST_WRONG},
            facts={"n": SHOWN},
            minutes=4,
        ),
        Step("lines", START, ("separate",), response="line"),
        Step("street", START, ("widen",), options=WIDE, response="line", follows=True, minutes=4),
        Step("best", START, ("idle", "support"), options=WIDE, follows=True),
    ),
    exercises=("widen",),
)
