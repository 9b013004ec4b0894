"""A problem's figure, which doubles as squared paper. It shows what the screen does, as SVG or as TikZ."""

import html
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from svm_core import SVM
from svm_core.exercises.problem import Figure
from svm_core.numerics.arrays import Floats
from svm_ui.canvas.board import Board
from svm_ui.exercises.posed import Posed
from svm_ui.paper.outlines import outlines
from svm_ui.paper.tex import text_as_latex
from svm_ui.scene import Scene, units
from svm_ui.text import numbers

COLOURS = {1: "0072B2", -1: "E69F00"}
SIDE, RIM = 200, 16
MOST_LINES = 14
# A table's own values are longer.
MOST_NAMED_LINES = 6
# Past so many points the marks are drawn smaller.
CROWD = 60
# Cells across the lattice on which f is sampled. A straight line is exact on any.
CELLS = {"straight": 4, "curved": 90}

# From the top left corner, in two-hundredths of the side.
Pixel = tuple[float, float]
Look = Literal["grid", "axis", "boundary", "edge"]


@dataclass(frozen=True)
class Words:
    at: Pixel
    text: str
    anchor: Literal["start", "middle", "end"] = "start"
    upright: bool = False


@dataclass
class Drawing:
    """A ring is dashed where α = C."""

    lines: list[tuple[Look, Sequence[Pixel]]] = field(default_factory=list)
    points: list[tuple[Pixel, int]] = field(default_factory=list)
    rings: list[tuple[Pixel, bool]] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)

    @property
    def radius(self) -> float:
        return 4 if len(self.points) <= CROWD else 2


def _ticks(centre: float, half: float, most: int) -> list[float]:
    least = 2 * half / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(m * power for m in (1, 2, 5, 10) if m * power >= least)
    step = max(step, 1.0) if half >= 2 else step
    return [
        k * step for k in range(math.ceil((centre - half) / step), math.floor((centre + half) / step) + 1)
    ]


class _Plotter:
    def __init__(self, figure: Figure, scene: Scene) -> None:
        self.scene, self.drawing = scene, Drawing()
        self.centre, self.halves = figure.view[:2], units.half_sides(figure.view[2], scene.aspect)

    def pixel(self, x: Sequence[object]) -> Pixel:
        across, up = (np.array(x[:2], dtype=float) - self.centre) / self.halves * SIDE / 2
        return round(SIDE / 2 + float(across), 1), round(SIDE / 2 - float(up), 1)

    def axes(self, lang: str) -> None:
        scene, drawing = self.scene, self.drawing
        own_units = bool(scene.names or scene.scaling or scene.aspect != 1)
        most = MOST_NAMED_LINES if own_units else MOST_LINES
        for k, (mean, sd) in enumerate(scene.scaling or ((0.0, 1.0), (0.0, 1.0))):
            for value in _ticks(mean + sd * self.centre[k], sd * self.halves[k], most):
                at, text = self.pixel([(value - mean) / sd] * 2)[k], numbers.plain(value, lang, 8)
                ends = [(0, at), (SIDE, at)] if k else [(at, 0), (at, SIDE)]
                drawing.lines.append(("grid" if value else "axis", ends))
                beside = (
                    Words((-4, at), text, "middle", True) if own_units else Words((-3, at + 3), text, "end")
                )
                drawing.words.append(beside if k else Words((at, SIDE + 11), text, "middle"))
        first, second = scene.names.axes if scene.names else ("x₁", "x₂")
        drawing.words += [Words((SIDE - 2, SIDE - 4), first, "end"), Words((2, 9), second)]

    def levels(self, f: Callable[[Floats], Floats], cells: int, *, edges: bool) -> None:
        """The lattice is a cell wider than the view, so that no outline runs along the rim."""
        steps = np.arange(-1, cells + 2) * 2 / cells - 1
        across, down = np.meshgrid(steps, -steps)
        places = np.column_stack([across.ravel(), down.ravel()]) * self.halves + self.centre
        values = f(places).reshape(across.shape)
        for level in (1, -1, 0) if edges else (0,):
            for loop in filter(len, outlines(values - level)):
                path = ((np.vstack([loop, loop[:1]]) - 1) * SIDE / cells).round(1)
                self.drawing.lines.append(("edge" if level else "boundary", [*map(tuple, path.tolist())]))

    def svm(self, svm: SVM, *, rings: bool) -> None:
        self.levels(svm.decision_function, CELLS["curved" if svm.w is None else "straight"], edges=True)
        for i in svm.support if rings else ():
            self.drawing.rings.append((self.pixel(svm.X[i]), bool(svm.alpha[i] == svm.C)))


def drawing(posed: Posed, lang: str, *, solved: bool = False) -> Drawing | None:
    """As the problem opens on screen, or as it is once `solved`. None for a problem with no figure."""
    figure, task = posed.problem.figure, posed.problem.task
    if figure is None:
        return None
    scene = posed.solved if solved and posed.solved else posed.scene
    if solved and task:
        scene = scene.but(points=task.model.points, C=task.model.C, gamma=task.model.gamma or scene.gamma)
    plot = _Plotter(figure, scene)
    plot.axes(lang)
    if svm := Board(scene).svm:
        # Rings would tell which points can be erased.
        plot.svm(svm, rings=solved or not task or task.tool == "move")
    elif figure.line and (figure.given or solved):
        w, b = np.array(figure.line[0], dtype=float), float(figure.line[1])
        edges = figure.band or (solved and bool(figure.X))
        plot.levels(lambda X: X @ w + b, CELLS["straight"], edges=edges)
    drawn = plot.drawing
    points = scene.points or [(*x, label) for x, label in zip(figure.X, figure.y, strict=True)]
    drawn.points = [(plot.pixel(point), int(point[2])) for point in points]
    for i, ((left, top), _) in enumerate(drawn.points if posed.numbered else ()):
        drawn.words.append(Words((left + 6, top - 5), str(i + 1)))
    if figure.new:
        left, top = plot.pixel(figure.new)
        drawn.lines += [("boundary", [(left - 4, top - way), (left + 4, top + way)]) for way in (4, -4)]
    return drawn


_SVG = {
    "grid": 'stroke="#ccc"',
    "axis": 'stroke="#777"',
    "boundary": 'stroke-width="1.6"',
    "edge": 'stroke-dasharray="4 3"',
}


def _svg_marks(drawn: Drawing) -> Iterator[str]:
    r = drawn.radius
    for (x, y), label in drawn.points:
        shape = (
            f'circle cx="{x}" cy="{y}" r="{r}"'
            if label > 0
            else f'path d="M{x} {y}m-{r} -{r}h{2 * r}v{2 * r}h-{2 * r}z"'
        )
        yield f'<{shape} fill="#{COLOURS[label]}" stroke-width="{r / 4}"/>'
    for (x, y), dashed in drawn.rings:
        yield f'<circle cx="{x}" cy="{y}" r="{2 * r}" stroke-dasharray="{"2 1.5" if dashed else "none"}"/>'


def as_svg(drawn: Drawing, name: str) -> str:
    paths = dict.fromkeys(_SVG, "")
    for look, path in drawn.lines:
        paths[look] += "M" + " ".join(f"{x:g} {y:g}" for x, y in path)
    lines = "".join(f'<path {_SVG[look]} d="{path}"/>' for look, path in paths.items() if path)
    words = "".join(
        f'<text transform="translate({one.at[0]:g} {one.at[1]:g}){"rotate(-90)" * one.upright}"'
        f' text-anchor="{one.anchor}">{html.escape(one.text)}</text>'
        for one in drawn.words
    )
    whole = SIDE + RIM + 8
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-RIM} -8 {whole} {whole}" font-size="9"'
        f' font-family="sans-serif" role="img" aria-label="{name}">'
        f'<rect x="{-RIM}" y="-8" width="{whole}" height="{whole}" fill="#fff"/><g fill="none" stroke="#000">'
        # The inner drawing clips the lines to the square.
        f'<svg width="{SIDE}" height="{SIDE}">{lines}</svg>{"".join(_svg_marks(drawn))}</g>{words}</svg>'
    )


_TIKZ = {"grid": "black!20", "axis": "black!55", "boundary": "thick", "edge": "dashed"}
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


def as_tikz(drawn: Drawing) -> str:
    def place(at: Pixel) -> str:
        return f"({at[0]:g},{at[1]:g})"

    r, colours = drawn.radius, {1: "svmplus", -1: "svmminus"}
    lines = [r"\begin{tikzpicture}[x=0.3mm, y=-0.3mm, font=\scriptsize, inner sep=0]"]
    for label, name in colours.items():
        red, green, blue = bytes.fromhex(COLOURS[label])
        lines.append(rf"\definecolor{{{name}}}{{RGB}}{{{red},{green},{blue}}}")
    lines.append(rf"\begin{{scope}}\clip (0,0) rectangle ({SIDE},{SIDE});")
    lines += [rf"\draw[{_TIKZ[look]}] {' -- '.join(map(place, path))};" for look, path in drawn.lines]
    lines.append(r"\end{scope}")
    for at, label in drawn.points:
        shape = f"circle[radius={0.3 * r:g}mm]" if label > 0 else f"+(-{r},-{r}) rectangle +({r},{r})"
        lines.append(rf"\draw[fill={colours[label]}] {place(at)} {shape};")
    for at, dashed in drawn.rings:
        lines.append(rf"\draw[{'densely dashed' * dashed}] {place(at)} circle[radius={0.6 * r:g}mm];")
    for one in drawn.words:
        look = f"anchor={_ANCHORS[one.anchor]}" + ", rotate=90" * one.upright
        lines.append(rf"\node[{look}] at {place(one.at)} {{{text_as_latex(one.text)}}};")
    return "\n".join([*lines, r"\end{tikzpicture}"])
