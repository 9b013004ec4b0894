"""A problem's figure as SVG for previews, Moodle and the printed sheet, where it doubles as squared paper."""

import html
import math

from svm_core.exercises.notation import Vector, dot
from svm_core.exercises.problem import Figure
from svm_ui.scene import Scene, units

POSITIVE, NEGATIVE = "#0072B2", "#E69F00"
SIDE = 200
RIM = 16
MOST_LINES = 14
# A table's own values are longer.
MOST_NAMED_LINES = 6
PLAIN = Scene()
GRID, AXIS, BOUNDARY = 'stroke="#ccc"', 'stroke="#777"', 'stroke="#000" stroke-width="1.6"'
MARGIN = 'stroke="#000" stroke-dasharray="4 3"'


def _ticks(centre: float, half: float, most: int) -> list[float]:
    least = 2 * half / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(m * power for m in (1, 2, 5, 10) if m * power >= least)
    step = max(step, 1.0) if half >= 2 else step
    return [
        k * step for k in range(math.ceil((centre - half) / step), math.floor((centre + half) / step) + 1)
    ]


def drawing(figure: Figure, name: str, scene: Scene = PLAIN) -> str:
    """The `scene` gives the axes their names and units."""
    x1, x2, half = figure.view
    across, up = units.half_sides(half, scene.aspect)
    (mean1, sd1), (mean2, sd2) = scene.scaling or ((0.0, 1.0), (0.0, 1.0))
    own_units = bool(scene.names or scene.scaling or scene.aspect != 1)
    most = MOST_NAMED_LINES if own_units else MOST_LINES

    def pixel(a: float, b: float) -> tuple[float, float]:
        return round((a - x1 + across) / across * SIDE / 2, 1), round((x2 + up - b) / up * SIDE / 2, 1)

    def place(x: Vector) -> tuple[float, float]:
        return pixel(float(x[0]), float(x[1]))

    inside, numbers = [], []
    for n in _ticks(mean1 + sd1 * x1, sd1 * across, most):
        left = pixel((n - mean1) / sd1, 0)[0]
        inside.append(f'<path {GRID if n else AXIS} d="M{left} 0v{SIDE}"/>')
        numbers.append(f'<text x="{left}" y="{SIDE + 11}" text-anchor="middle">{n:.8g}</text>')
    for n in _ticks(mean2 + sd2 * x2, sd2 * up, most):
        top = pixel(0, (n - mean2) / sd2)[1]
        inside.append(f'<path {GRID if n else AXIS} d="M0 {top}h{SIDE}"/>')
        upright = f'transform="translate(-4 {top})rotate(-90)" text-anchor="middle"'
        spot = upright if own_units else f'x="-3" y="{top}" dy="3" text-anchor="end"'
        numbers.append(f"<text {spot}>{n:.8g}</text>")
    if scene.names:
        first, second = map(html.escape, scene.names.axes)
        inside.append(f'<text x="{SIDE - 2}" y="{SIDE - 3}" text-anchor="end">{first}</text>')
        inside.append(f'<text x="2" y="9">{second}</text>')

    if figure.line and figure.given:
        w, b = figure.line
        w1, w2, square = float(w[0]), float(w[1]), float(dot(w, w))
        for level in (0, 1, -1) if figure.band else (0,):
            away, reach = (level - w1 * x1 - w2 * x2 - float(b)) / square, 2 * half / math.sqrt(square)
            ends = (pixel(x1 + away * w1 - s * w2, x2 + away * w2 + s * w1) for s in (reach, -reach))
            path = "L".join(f"{a} {b}" for a, b in ends)
            inside.append(f'<path {MARGIN if level else BOUNDARY} d="M{path}"/>')

    for i, (x, label) in enumerate(zip(figure.X, figure.y, strict=True)):
        left, top = place(x)
        shape = (
            f'circle cx="{left}" cy="{top}" r="4"' if label > 0 else f'path d="M{left} {top}m-4 -4h8v8h-8z"'
        )
        inside.append(f'<{shape} fill="{POSITIVE if label > 0 else NEGATIVE}" stroke="#000"/>')
        inside.append(f'<text x="{left}" y="{top}" dx="6" dy="-5">{i + 1}</text>')
    if figure.new:
        left, top = place(figure.new)
        inside.append(f'<path {BOUNDARY} d="M{left} {top}m-4 -4l8 8m0 -8l-8 8"/>')

    # The inner drawing clips the lines to the square.
    square_paper = f'<svg width="{SIDE}" height="{SIDE}">{"".join(inside)}</svg>'
    ticks = "".join(numbers).replace(">-", ">−")
    box = f"{-RIM} -6 {SIDE + RIM + 6} {SIDE + RIM + 6}"
    paper = f'<rect x="{-RIM}" y="-6" width="100%" height="100%" fill="#fff"/>'
    look = 'xmlns="http://www.w3.org/2000/svg" font-size="9" font-family="sans-serif"'
    return f'<svg viewBox="{box}" {look} role="img" aria-label="{name}">{paper}{ticks}{square_paper}</svg>'
