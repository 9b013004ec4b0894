"""Each lesson's picture on the course map, as SVG. Every boundary in them is a solved one."""

import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from svm_core import RBF, SVM, Kernel, Linear, solve, solve_regression
from svm_core.experiments.rare import sample_rare
from svm_core.experiments.tubes import Wave
from svm_core.multiclass import one_vs_rest
from svm_core.numerics.arrays import Floats
from svm_core.presets import make_preset
from svm_ui.paper.outlines import outlines

# The plane from −8 to 8 and from −5 to 5. The lattice is larger, so that no outline shows along the rim.
PIXELS, CELL = 10, 0.4
X1, X2 = np.arange(-22, 23) * CELL, np.arange(-14, 15) * CELL
PLACES = np.column_stack([axis.ravel() for axis in np.meshgrid(X1, X2)])
COLOURS = {1: "#0072B2", -1: "#E69F00", 2: "#009E73"}
INK = 'fill="none" stroke="currentColor"'
DASHED = f'{INK} stroke-width=".6" stroke-dasharray="2.5 2"'
ACCENT = 'fill="none" stroke="var(--accent)" stroke-width="1.4"'
BAD = 'fill="none" stroke="var(--bad)" stroke-width="1.2"'
HARD = math.inf


def _path(points: ArrayLike) -> str:
    return "M" + " ".join(f"{PIXELS * a:.1f} {-PIXELS * b:.1f}" for a, b in np.asarray(points))


def _line(points: ArrayLike, look: str) -> str:
    return f'<path {look} d="{_path(points)}"/>'


def _above(f: Floats, look: str) -> str:
    """The region where f > 0, given f at `PLACES`."""
    loops = outlines(f.reshape(len(X2), len(X1)))
    path = "".join(f"{_path(loop * CELL + PLACES[0])}z" for loop in loops if len(loop))
    return f'<path {look} d="{path}"/>'


def _tint(f: Floats, label: int) -> str:
    return _above(f, f'fill="{COLOURS[label]}" opacity=".2"')


def _points(X: Floats, y: ArrayLike, radius: float = 2.6) -> str:
    """A stroke of no length is a circle or a square, by its cap."""
    paths = []
    for label, colour in COLOURS.items():
        cap = "square" if label < 0 else "round"
        dots = "".join(f"{_path([x])}h0" for x in X[np.equal(y, label)])
        paths.append(
            f'<path stroke="{colour}" stroke-width="{2 * radius}" stroke-linecap="{cap}" d="{dots}"/>'
        )
    return "".join(paths)


def _rings(X: Floats, radii: Floats) -> str:
    return "".join(
        f'<circle {INK} stroke-width=".8" cx="{PIXELS * a:.1f}" cy="{-PIXELS * b:.1f}" r="{radius:.1f}"/>'
        for (a, b), radius in zip(X, radii, strict=True)
    )


def _sides(f: Floats) -> str:
    return _tint(f, 1) + _tint(-f, -1) + _above(f, f'{INK} stroke-width="1.3"')


def _street(svm: SVM) -> str:
    f = svm.decision_function(PLACES)
    return _tint(f - 1, 1) + _tint(-f - 1, -1) + _above(f - 1, DASHED) + _above(-f - 1, DASHED) + _sides(f)


def _trained(preset: str, n: int, kernel: Kernel, C: float, seed: int = 0) -> SVM:
    X, y = make_preset(preset, n, seed=seed)
    return solve(X * (1.5, 1.05), y, kernel, C)


def _plain(svm: SVM) -> str:
    return _sides(svm.decision_function(PLACES)) + _points(svm.X, svm.y, 2.2)


def _foot(svm: SVM, x: Floats, level: float) -> Floats:
    """The nearest place where a linear f has this level."""
    w = np.asarray(svm.w)
    foot: Floats = x + (level - x @ w - svm.b) * w / (w @ w)
    return foot


def idea() -> str:
    svm = _trained("blobs", 14, Linear(), HARD)
    w = np.asarray(svm.w)
    turned = [
        svm.decision_function(PLACES) + turn * PLACES @ (-w[1], w[0]) for turn in (-0.5, -0.25, 0.25, 0.5)
    ]
    return "".join(_above(f, f'{ACCENT} opacity=".4"') for f in turned) + _plain(svm)


def hyperplane() -> str:
    w, x = np.array([0.6, 0.8]), np.array([-1.0, 4.0])
    arrow = _line([(2.4, -1.8), (4.5, 1), (3.7, 0.7), (4.5, 1), (4.45, 0.15)], ACCENT)
    return _sides(PLACES @ w) + arrow + _line([x, x - (x @ w) * w], DASHED) + _points(x[None], [1], 3.2)


def margin() -> str:
    svm = _trained("blobs", 14, Linear(), HARD, seed=2)
    across = _line([_foot(svm, np.zeros(2), level) for level in (1, -1)], ACCENT)
    return _street(svm) + across + _points(svm.X, svm.y)


def example() -> str:
    X, y = make_preset("lecture")
    svm = solve(2.4 * (X - (2, 1.5)), y, C=HARD)
    paper = "".join(f"M{24 * k} -50v100M-80 {24 * k + 12}h160" for k in range(-3, 4))
    return f'<path {INK} opacity=".15" d="{paper}"/>{_street(svm)}{_points(svm.X, svm.y, 3.4)}'


def dual() -> str:
    svm = _trained("blobs", 18, Linear(), HARD, seed=5)
    weights = svm.alpha[svm.support] / svm.alpha.max()
    rings = _rings(svm.X[svm.support], 4 + 9 * np.sqrt(weights))
    faint = f'<g opacity=".35">{_points(svm.X, svm.y)}</g>'
    return _street(svm) + faint + rings + _points(svm.X[svm.support], svm.y[svm.support], 3.2)


def soft_margin() -> str:
    svm = _trained("overlap", 24, Linear(), 0.1, seed=1)
    slack = "".join(_line([svm.X[i], _foot(svm, svm.X[i], svm.y[i])], BAD) for i in svm.support)
    return _street(svm) + slack + _points(svm.X, svm.y)


def multiclass() -> str:
    y = np.repeat(list(COLOURS), 8)
    X = np.repeat([(-4.2, 1.6), (4.2, 1.6), (0, -2.6)], 8, axis=0) + np.random.RandomState(1).normal(
        size=(24, 2)
    )
    model = one_vs_rest(X, np.repeat([0, 1, 2], 8), Linear(), 1)
    scores = model.scores(PLACES)
    leads = [scores[:, k] - np.delete(scores, k, axis=1).max(axis=1) for k in range(3)]
    return "".join(map(_tint, leads, COLOURS)) + _points(X, y)


def your_data() -> str:
    rows = np.arange(-3.5, 4, 1.4)
    table = "".join(
        _line([(a, b), (a + 2.4, b)], f'{INK} stroke-width="4" opacity=".2"')
        for b in rows
        for a in (-6, -2.8, 0.4)
    )
    return table + _points(np.column_stack([np.full(len(rows), 5), rows]), [1, -1, -1, 1, -1, 1], 3.4)


def _sign(text: str) -> str:
    look = 'text-anchor="middle" font-size="64" font-weight="700" fill="var(--accent)"'
    return f'<text y="22" {look}>{text}</text>'


def myths() -> str:
    return f'<g opacity=".45">{_plain(_trained("xor", 24, RBF(0.1), 10))}</g>{_sign("?")}'


def exercises() -> str:
    return f'<g opacity=".45">{example()}</g>{_sign("✓")}'


def training() -> str:
    """The same SVM on ever more of its points."""
    svm = _trained("overlap", 24, Linear(), 1, seed=3)
    earlier = [np.r_[np.flatnonzero(svm.y > 0)[:n], np.flatnonzero(svm.y < 0)[:n]] for n in (1, 2, 4, 7)]
    lines = (solve(svm.X[rows], svm.y[rows]).decision_function(PLACES) for rows in earlier)
    return "".join(_above(f, DASHED) for f in lines) + _plain(svm)


def compare() -> str:
    svm = _trained("moons", 40, RBF(0.1), 10, seed=4)
    distances = np.linalg.norm(PLACES[:, None] - svm.X, axis=2)
    nearest = distances[:, svm.y < 0].min(axis=1) - distances[:, svm.y > 0].min(axis=1)
    straight = solve(svm.X, svm.y).decision_function(PLACES)
    return _above(nearest, BAD) + _above(straight, ACCENT) + _plain(svm)


def rare_classes() -> str:
    X, y = sample_rare(70, 0.07, 0)
    return _plain(solve((X - X.mean(axis=0)) * (2.2, 1.6), y, class_weight="balanced"))


def regression() -> str:
    x, y = Wave().sample(22, 0)
    svr = solve_regression(1.7 * x[:, None], y, RBF(0.2), C=10, epsilon=0.8)
    f = svr.predict(X1[:, None])
    upper, lower = (np.column_stack([X1, f + side * svr.epsilon]) for side in (1, -1))
    tube = _line(np.vstack([upper, lower[::-1]]), f'fill="{COLOURS[1]}" opacity=".2"')
    curve = _line(np.column_stack([X1, f]), f'{INK} stroke-width="1.3"')
    return tube + curve + _points(np.column_stack([1.7 * x, y]), np.ones(len(y)), 2.2)


def kernel_trick() -> str:
    return _plain(_trained("circles", 44, RBF(0.05), 10))


def kernels() -> str:
    return _plain(_trained("spirals", 70, RBF(0.4), 10))


COVERS = {
    draw.__name__: draw
    for draw in (
        *(idea, hyperplane, margin, example, dual, soft_margin, kernel_trick, kernels, multiclass),
        *(your_data, myths, exercises, training, compare, rare_classes, regression),
    )
}


@cache
def cover(page: str) -> str:
    """A lesson that has none of its own gets the moons."""
    drawn = COVERS[page]() if page in COVERS else _plain(_trained("moons", 30, RBF(0.1), 10))
    return f'<svg class="svm-cover" viewBox="-80 -50 160 100" aria-hidden="true">{drawn}</svg>'
