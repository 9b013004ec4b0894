"""The hyperplane: what w and b do, the distance from a point, and a plane in R³."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from svm_core.numerics.arrays import Floats
from svm_ui.course import Lesson, State, step
from svm_ui.scene import Scene
from svm_ui.view import (
    Block,
    ClassOf,
    Drawing,
    Drawn,
    Formula,
    Group,
    Key,
    Note,
    Probe,
    Pull,
    Say,
    Slide,
    Slider,
    Tile,
    Tiles,
    Turn,
    View,
    even,
    factor,
    linear,
    signed,
)

MAX_W, MAX_B = 4, 10
# What a finger can manage: the slope of a horizontal line, and its distance from the origin.
LEVEL, THROUGH = 0.06, 0.11
# The distance that is asked for, and how near to it will do.
DISTANCE, NEAR = 2, 0.15
# The sine of the largest angle at which the plane still looks like a line.
EDGE_ON = 0.09
# Half the side of the cube, and the side of the square that marks a right angle.
HALF, CORNER = 4, 0.45
OCTANTS = np.array(list(itertools.product((-2.5, 2.5), repeat=3)))

BOUNDARY, NORMAL = Key("$H$: $f = 0$"), Key("key.w", colour="accent")


def start(name: str, **more: float) -> Scene:
    """H is 2x₁ + x₂ − 4 = 0, and the probe is x₀."""
    values = {f"{name}.{key}": value for key, value in {"w1": 2, "w2": 1, "w3": 2, "b": -4}.items()}
    return Scene(view=(0.5, 0.5, 5.0), layers=(), probe=(4.0, 3.0), values=values | more)


@dataclass(frozen=True)
class Hyperplane:
    """wᵀx + b = 0. Among a scene's values these are `<name>.w1`, `<name>.w2`, … and `<name>.b`."""

    name: str
    w: Floats
    b: float

    @classmethod
    def of(cls, s: State, name: str, p: int) -> "Hyperplane":
        return cls(name, np.array([s[f"{name}.w{k + 1}"] for k in range(p)], dtype=float), s[f"{name}.b"])

    @property
    def norm(self) -> float:
        return math.hypot(*self.w)

    def f(self, x: Floats) -> float:
        return float(self.w @ x + self.b)

    def projection(self, x: Floats) -> Floats:
        return x - self.f(x) * self.w / self.norm**2

    def controls(self, frames: bool = True) -> list[Block]:
        """Its equation, and a slider for each number in it."""
        slopes = [
            Slider(f"{self.name}.w{k}", even(-MAX_W, MAX_W, 0.5), f"$w_{k}$", f"$w_{k}$", frames=frames)
            for k in range(1, len(self.w) + 1)
        ]
        intercept = Slider(f"{self.name}.b", even(-MAX_B, MAX_B, 0.5), "$b$", "$b$", frames=frames)
        return [Formula([Say(r"$H\colon <<f>> = 0$", f=linear(self.w.tolist(), self.b))]), *slopes, intercept]

    def warning(self) -> list[Block]:
        return [] if self.norm else [Note("flat.nowhere" if self.b else "flat.everywhere", "warning")]


# The grip is where the handle of b was last let go.
@step(
    start("line", grip1=3, grip2=-2),
    goals=["turn", "slide"],
    show=[
        Pull((2, 1), (0, 2), {"line.w1": 0, "line.w2": 2}),
        Pull((3, 2), (3, 0), {"line.b": 0, "grip1": 3, "grip2": 0}),
    ],
    solves=False,
    drawing="flat",
)
def line(s: State) -> View:
    H = Hyperplane.of(s, "line", 2)
    centre, half = np.array(s.scene.view[:2]), s.scene.view[2]
    grips = np.array([s["grip1"], s["grip2"]]), centre
    away = H.norm and all(np.abs(H.projection(at) - centre).max() > half for at in grips)
    goals = {"turn": abs(H.w[0]) < LEVEL * abs(H.w[1]), "slide": abs(H.b) < THROUGH * H.norm}
    return View(
        [Drawn()],
        [BOUNDARY, NORMAL],
        controls=H.controls(),
        key=[Note("away", "message")] if away else H.warning(),
        slide=[*H.controls(), *H.warning()],
        goals=goals,
        holds=any(goals.values()),
        data={"most": [MAX_W, MAX_B]},
    )


def derivation(H: Hyperplane, x0: Floats) -> list[Block]:
    """Each line of the proof, with the student's numbers."""
    f, norm = H.f(x0), H.norm
    t = f / norm
    w1, w2, x1, x2 = map(factor, (*H.w, *x0))
    lines: dict[str, list[object]] = {
        "value": [
            r"$f(\mathbf{x}_0) =$",
            Say(r"$<<w1>> \cdot <<x1>> + <<w2>> \cdot <<x2>>$", w1=w1, w2=w2, x1=x1, x2=x2),
            Say("${} <<b>> = <<f>>$", b=signed(H.b), f=f),
        ],
        "split": [
            r"$\mathbf{x}_0 = \mathbf{x}_H + t\,\dfrac{\mathbf{w}}{\|\mathbf{w}\|}$",
            Say("$= <<foot>>$", foot=H.projection(x0)),
            Say(r"${} <<t>>\,<<unit>>$", t=signed(t), unit=H.w / norm),
        ],
        "apply": [
            r"$f(\mathbf{x}_0) = f(\mathbf{x}_H) + t\,\|\mathbf{w}\|$",
            Say(r"$= 0 <<t>> \cdot <<norm>> = <<f>>$", t=signed(t), norm=norm, f=f),
        ],
        "solve": [
            r"$\text{dist} = |t| = \dfrac{|f(\mathbf{x}_0)|}{\|\mathbf{w}\|}$",
            Say(r"$= \dfrac{<<f>>}{<<norm>>} = <<t>>$", f=abs(f), norm=norm, t=abs(t)),
        ],
    }
    return [
        block for name, parts in lines.items() for block in (Note(f"proof.{name}", "quiet"), Formula(parts))
    ]


@step(
    start("distance"),
    goals=["reach"],
    show=[Pull((4, 3), (-1, 1.53))],
    solves=False,
    drawing="flat",
    minutes=4,
)
def distance(s: State) -> View:
    H, x0 = Hyperplane.of(s, "distance", 2), np.array(s.scene.probe, dtype=float)
    t = H.f(x0) / H.norm if H.norm else math.nan
    tiles = [
        Tile(r"$\mathbf{x}_0$", x0, "x0"),
        Tile(r"$f(\mathbf{x}_0)$", H.f(x0), "f"),
        Tile("tile", abs(t), "distance"),
    ]
    # With no frames, since each drag of x₀ would need them all anew.
    change = Group(H.controls(frames=False), "folded", "change")
    return View(
        [Drawn(), Probe("", name="handle.x0")],
        [BOUNDARY, Key("key.distance", colour="accent"), Key("key.projection", "ring")],
        key=[Tiles(tiles)],
        details=[change, *(H.warning() or derivation(H, x0))],
        goals={"reach": abs(t + DISTANCE) <= NEAR},
        hints={"positive": abs(t - DISTANCE) <= 2 * NEAR},
    )


def in_space(H: Hyperplane) -> list[dict[str, object]]:
    """H, w from the point of H nearest the origin, and a point in each octant with the colour of its side."""
    marks: list[dict[str, object]] = [
        {"type": "point", "at": at, "label": side} if side else {"type": "ring", "at": at, "radius": 5}
        for at, side in zip(OCTANTS, np.sign(OCTANTS @ H.w + H.b), strict=True)
    ]
    if not H.norm:
        return marks
    marks.append({"type": "plane", "w": H.w, "b": H.b, "colour": "muted"})
    foot = H.projection(np.zeros(3))
    if np.abs(foot).max() > HALF:
        return marks
    across = np.array([-H.w[1], H.w[0], 0] if H.w[:2].any() else [1, 0, 0])
    up, side = CORNER * H.w / H.norm, CORNER * across / np.linalg.norm(across)
    return [
        *marks,
        {"type": "line", "points": np.round(foot + np.array([up, up + side, side]), 3), "width": 1.2},
        {"type": "arrow", "from": foot, "to": foot + H.w, "colour": "accent", "width": 3},
        {"type": "text", "at": foot + H.w, "text": "w", "colour": "accent", "bold": True},
    ]


def towards_viewer(yaw: float, pitch: float) -> Floats:
    return np.array([-math.sin(yaw) * math.cos(pitch), -math.cos(yaw) * math.cos(pitch), math.sin(pitch)])


@step(
    start("plane", yaw=-0.9, pitch=0.35),
    goals=["turn", "level"],
    show=[Turn(-0.13, 0.35), Slide("plane.w1", 0), Slide("plane.w2", 0)],
    uses=["before"],
    solves=False,
    drawing="solid",
    minutes=2,
)
def plane(s: State) -> View:
    H = Hyperplane.of(s, "plane", 3)
    edge_on = abs(towards_viewer(s["yaw"], s["pitch"]) @ H.w) < EDGE_ON * H.norm
    length = Formula(
        [Say(r"$\mathbf{w} = <<w>>\quad$", w=H.w), Say(r"$\|\mathbf{w}\| = <<norm>>$", norm=H.norm)]
    )
    return View(
        legend=[Key(ClassOf(1, "$f > 0$"), "none"), Key(ClassOf(-1, "$f < 0$"), "none"), NORMAL],
        figure=Drawing(),
        controls=H.controls(),
        key=[*H.warning(), length],
        slide=[*H.controls(), *H.warning()],
        goals={"turn": edge_on and s.changed & {"yaw", "pitch"}, "level": H.w[2] and not H.w[:2].any()},
        data={"box": [[-HALF, HALF]] * 3, "axes": ["x₁", "x₂", "x₃"], "marks": in_space(H)},
    )


LESSON = Lesson([line, distance, plane], exercises=["distance"])
