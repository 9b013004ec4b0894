"""A scene's points are as the SVM sees them. Its `scaling` leads back to the data's own units."""

import math

import numpy as np

from svm_core.numerics.arrays import Floats
from svm_ui.scene import MAX_ASPECT, MAX_COORDINATE, MIN_HALF, Point, Scaling, Scene, View, as_points
from svm_ui.scene.lattice import view_around

# Two scales differ where one standard deviation is over this many times the other.
DIFFERENT = 2
# On equal axes, points whose scales differ this many times look like one line.
FLAT = 20
# Up to this many points may be an exercise, whose numbers must stay as they were typed.
FEW_POINTS = 20
FLOAT_DIGITS = 17


def scaling_of(X: Floats) -> Scaling:
    """As scikit-learn's StandardScaler: the deviation divides by n, and is 1 for a constant column."""
    X = np.ascontiguousarray(X)  # The order of the sums decides the last digit.
    deviations = np.where(np.ptp(X, axis=0) > 0, np.maximum(X.std(axis=0), 1e-100), 1.0)
    first, second = zip(X.mean(axis=0).tolist(), deviations.tolist(), strict=True)
    return first, second


def scales_differ(X: Floats, times: float = DIFFERENT) -> bool:
    low, high = sorted(X.std(axis=0))
    return bool(np.ptp(X, axis=0).all() and high > times * low)


def looks_flat(X: Floats) -> bool:
    return len(X) > FEW_POINTS and scales_differ(X, FLAT)


def fits_unscaled(X: Floats) -> bool:
    return bool(np.abs(X).max() <= MAX_COORDINATE)


def needs_standardising(X: Floats) -> bool:
    """Where the scales differ, or the plot cannot zoom to them."""
    return scales_differ(X) or not fits_unscaled(X) or bool(0 < np.ptp(X, axis=0).max() < 10 * MIN_HALF)


def as_seen(X: Floats, scaling: Scaling | None) -> Floats:
    """From the data's own units to those of the SVM."""
    if scaling is None:
        return X
    means, deviations = np.transpose(scaling)
    seen: Floats = (X - means) / deviations
    return seen


def _own_value(z: float, mean: float, deviation: float) -> float:
    """The shortest number that standardises to z, so that 2500 comes back as 2500, and 0 as 0."""
    x = mean + deviation * z
    shortened = (float(f"{x:.{digits}g}") for digits in range(1, FLOAT_DIGITS))
    return next((short for short in (0.0, *shortened) if (short - mean) / deviation == z), x)


def own_place(place: tuple[float, float], scaling: Scaling | None) -> tuple[float, float]:
    if scaling is None:
        return place
    return _own_value(place[0], *scaling[0]), _own_value(place[1], *scaling[1])


def own_points(points: tuple[Point, ...], scaling: Scaling | None) -> tuple[Point, ...]:
    return tuple((*own_place((x1, x2), scaling), label) for x1, x2, label in points)


def own_columns(scene: Scene) -> Floats:
    return scene.but(points=own_points(scene.points, scene.scaling)).X


def half_sides(half: float, aspect: float) -> tuple[float, float]:
    """Of the plot, across and up. `half` is the larger."""
    return half / max(aspect, 1), half * min(aspect, 1)


def _zoomable(half: float) -> float:
    return min(max(half, MIN_HALF), 4 * MAX_COORDINATE)


def framed(X: Floats) -> View:
    x1, x2, half = view_around(X)
    return x1, x2, _zoomable(half)


def placed(scene: Scene, X: Floats, y: Floats, *, standardise: bool) -> Scene:
    """The scene with these points, given in their own units, in the middle of the plot.

    Columns whose scales differ fill the plot either way, so that the switch moves only the boundary.
    """
    learnt = scaling_of(X)
    scaling, aspect = learnt if standardise else None, 1.0
    seen = as_seen(X, scaling)
    x1, x2, half = framed(seen)
    if not standardise and scales_differ(X):
        (_, across), (_, up) = learnt
        half = _zoomable(view_around(as_seen(X, learnt))[2] * max(across, up))
        aspect = min(max(up / across, 1 / MAX_ASPECT), MAX_ASPECT)
    # The probe starts on round numbers, near the middle.
    middle, steps = own_place((x1, x2), scaling), np.array(half_sides(half, aspect)) / 10
    steps *= [deviation for _, deviation in scaling] if scaling else 1
    probe = np.array([round(x, -math.floor(math.log10(step))) for x, step in zip(middle, steps, strict=True)])
    return scene.but(
        points=as_points(seen, y),
        scaling=scaling,
        aspect=aspect,
        view=(x1, x2, half),
        probe=tuple(np.clip(as_seen(probe, scaling), -MAX_COORDINATE, MAX_COORDINATE).tolist()),
        population=None,
    )


def _in_sight(place: Floats, view: View, aspect: float) -> bool:
    return bool((np.abs(place - view[:2]) <= half_sides(view[2], aspect)).all())


def view_with(scene: Scene, probe: Floats) -> View:
    """A view that has a new place of the probe. One that was widened for the old place closes in again."""
    sides = np.array(half_sides(1, scene.aspect))

    def around(X: Floats) -> View:
        x1, x2, half = view_around(X / sides)
        return float(x1 * sides[0]), float(x2 * sides[1]), _zoomable(half)

    widened = scene.points and not _in_sight(np.array(scene.probe), around(scene.X), scene.aspect)
    if _in_sight(probe, scene.view, scene.aspect) and not widened:
        return scene.view
    return around(np.vstack([scene.X, probe]))


def switched(scene: Scene, *, standardise: bool) -> Scene:
    """The same data, standardised or not. The probe stays on its case if that is still in sight."""
    after = placed(scene, own_columns(scene), scene.y, standardise=standardise)
    probe = as_seen(np.array(own_place(scene.probe, scene.scaling)), after.scaling)
    in_sight = _in_sight(probe, after.view, after.aspect)
    return after.but(probe=tuple(probe.tolist())) if in_sight and fits_unscaled(probe) else after
