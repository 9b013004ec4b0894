"""A fine in place of a ban, on two points whose SVM is: minimise ½w² subject to w ≥ 1."""

from svm_ui.course import State, step
from svm_ui.scene import Scene
from svm_ui.view import (
    AnyMark,
    Band,
    Key,
    Points,
    Ring,
    Ruler,
    Slide,
    Slider,
    Tile,
    Tiles,
    View,
    even,
)

# By symmetry f = w·x₁, so y·f = w at both points.
PAIR = Scene(points=((1, 0, 1), (-1, 0, -1)), view=(0.0, 0.0, 3.5), layers=("regions", "margin"))
STOPS = even(0.3, 1.5, 0.1)
LOW_PRICE = 0.5

LEGEND = [Key("$f = 0$"), Key(r"$f = \pm 1$", dash=True), Key("key.inside", "ring", "bad")]


def street(w: float) -> list[AnyMark]:
    inside = [Ring(i, colour="bad", width=2.5) for i in (0, 1) if w < 1]
    return [Band((w, 0), 0), Ruler(width="$2/w$", w=(w, 0)), *inside, Points()]


@step(
    PAIR.but(values={"w": 1}),
    goals=["least"],
    show=[Slide("w", LOW_PRICE)],
    solves=False,
    facts={"price": LOW_PRICE},
    minutes=2,
)
def fine(s: State) -> View:
    w = s["w"]
    objective, charge = w**2 / 2, LOW_PRICE * (1 - w)
    tiles = [
        Tile(r"$\tfrac12 w^2$", objective),
        Tile("reward" if w > 1 else "charge", charge),
        Tile("total", objective + charge),
    ]
    return View(
        street(w),
        LEGEND,
        controls=[Slider("w", STOPS, "$w$", "slider")],
        key=[Tiles(tiles)],
        goals={"least": w == LOW_PRICE},
        hints={"large": w > LOW_PRICE and w != fine.start.values["w"], "small": w < LOW_PRICE},
        fixed=True,
    )


@step(
    PAIR.but(values={"alpha": LOW_PRICE}), goals=["touch"], show=[Slide("alpha", 1)], solves=False, minutes=2
)
def multiplier(s: State) -> View:
    # L′ = w − α, so L is lowest at w = α.
    w = s["alpha"]
    return View(
        street(w),
        LEGEND,
        controls=[Slider("alpha", STOPS, r"$\alpha$", "slider")],
        key=[Tiles([Tile("cheapest", w), Tile("width", 2 / w)])],
        goals={"touch": w == 1},
        hints={"cheap": w < 1 and w != LOW_PRICE, "dear": w > 1},
        fixed=True,
    )
