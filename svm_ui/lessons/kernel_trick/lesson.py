"""The kernel trick: a plane in φ(x) is a curve in x, and a kernel gets there without building φ."""

from svm_core.feature_map import SQUARE, dimension, kernel_multiplications, lifted_normal
from svm_core.presets import make_preset
from svm_ui.canvas.board import Board, scene_question
from svm_ui.course.step import Lesson, Step
from svm_ui.scene import Scene, as_points

PREDICTORS = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000)
DEGREES = tuple(range(1, 11))


def _circles() -> Scene:
    # At half their size, the lifted points spread about as far as the flat ones.
    X, y = make_preset("circles", 60, noise=0.22)
    return Scene(
        as_points((X / 2).round(2), y),
        kernel="polynomial",
        degree=SQUARE.degree,
        gamma=SQUARE.gamma,
        r=SQUARE.r,
        layers=("regions",),
        view=(0.0, 0.0, 2.1),
        values={"lift": 0},
    )


_PAIR = Scene(layers=("snap",), view=(0.0, 0.0, 4.0), values={"x1": 1, "x2": 2, "z1": 3, "z2": 1})
_SIZES: dict[str, object] = {
    "ps": PREDICTORS,
    "ds": DEGREES,
    "dimension": [[[float(dimension(p, d, r)) for p in PREDICTORS] for d in DEGREES] for r in (0, 1)],
    "cost": [[kernel_multiplications(p, d) for p in PREDICTORS] for d in DEGREES],
}


@scene_question("kernel_trick.lift")
def plane(board: Board) -> tuple[float, float, float] | None:
    """The normal of the separating plane in R³, where there is one."""
    svm = board.svm
    return tuple(lifted_normal(svm).tolist()) if svm and svm.kernel == SQUARE else None


LESSON = Lesson(
    "kernel_trick",
    (
        Step("lift", _circles(), ("rise", "turn"), plane, minutes=4),
        Step("product", _PAIR, ("zero",), solves=False),
        Step(
            "size", Scene(values={"p": 2, "d": 2, "r": 0}), ("grow",), solves=False, options=_SIZES, minutes=2
        ),
        Step(
            "build",
            _PAIR.but(
                view=(0.0, 0.0, 2.0), values={"x1": 0.5, "x2": 0.5, "z1": 1.5, "z2": -0.5, "recipe": 0}
            ),
            ("multiple", "product", "negative"),
            solves=False,
            optional=True,
        ),
    ),
    exercises=("kernel",),
)
