"""The table as a picture: its rows by class, the test rows put away, and a boundary over them."""

from typing import Any

import numpy as np

from svm_core import SVM
from svm_core.numerics.arrays import Floats, Indices
from svm_core.pipeline import plane as planes
from svm_core.pipeline.dataset import Dataset
from svm_core.tables.notes import shorten
from svm_ui.view import Axis, Block, Chart, ClassOf, Joined, Key, Note, Say, Scatter
from svm_ui.your_data import messages as m
from svm_ui.your_data.tables import recall
from svm_ui.your_data.training import dataset
from svm_ui.your_data.wording import Wording

# The classes that have a colour and a shape. The first two are those of +1 and −1.
COLOURS = (1, -1, 2, 3, 4)
# More would hide each other, and weigh on a phone.
DRAWN_ROWS = 600
SKETCHED_ROWS = 150
HEIGHT = 300


def _short(values: Any) -> list[float]:
    return [float(f"{x:.9g}") for x in np.clip(np.ravel(values), -1e100, 1e100)]


def flat_of(
    data: Dataset, pair: tuple[int, int], svm: SVM, plane: planes.Plane, axes: tuple[int, ...]
) -> m.Flat:
    curve, features = plane.points.shape[1] == 1, data.encoding.features
    up = svm.y * svm.functional_margin if curve else plane.points[:, 1]
    signs, rings = svm.y.astype(int).tolist(), (svm.alpha > 0).tolist()
    return m.Flat(
        kind="curve" if curve else plane.kind,
        axes=axes,
        share=plane.share,
        ticks=[*map(_short, plane.ticks)],
        f=[float(f"{x:.4g}") for x in _short(plane.f)],
        points=list(zip(_short(plane.points[:, 0]), _short(up), signs, rings, strict=True)),
        titles=[shorten(features[axis]) for axis in axes],
        classes=(data.classes[pair[0]], data.classes[pair[1]]),
    )


def _cloud(ask: m.AskSplit, data: Dataset) -> planes.Cloud:
    key = "cloud", ask.source, ask.split
    return recall(key, lambda: planes.cloud(data), lambda found: found.train.nbytes + found.test.nbytes)


def _largest(data: Dataset, count: int) -> list[int]:
    return sorted(np.argsort(-data.train_counts, kind="stable")[:count].tolist())


def _some(rows: Indices, share: float) -> Indices:
    """Evenly spaced, and never so few that a rare class goes unseen."""
    count = min(len(rows), max(10, round(share * len(rows))))
    return np.take(rows, np.linspace(0, len(rows) - 1, count).astype(np.intp))


def picture(ask: m.AskPicture) -> m.Picture:
    data, words = dataset(ask), Wording(ask.lang, ask.source)
    cloud, shown = _cloud(ask, data), _largest(data, len(COLOURS))
    points, y = np.vstack((cloud.train, cloud.test)), np.concatenate((data.train.y, data.test.y))
    away = ask.apart & (np.arange(len(y)) >= len(cloud.train))
    titles = [words.text(data.encoding.features[axis]) for axis in cloud.axes]
    axes = [*map(Axis, titles or [Say("picture.component", k=k) for k in (1, 2)])]
    if len(axes) == 1:
        points = np.column_stack((points, _strips(y)))
        axes.append(Axis(hidden=True))
    size, share = 9 if len(y) < DRAWN_ROWS / 2 else 6, DRAWN_ROWS / len(y)

    def dots(mask: Any, **look: Any) -> Scatter:
        across, up = points[_some(np.flatnonzero(mask), share)].T
        return Scatter(_short(across), _short(up), size=size, **look)

    series = [dots(~away & (y == k), colour=colour) for k, colour in zip(shown, COLOURS, strict=False)]
    legend = [
        Key(ClassOf(colour, words.text(data.classes[k])), "none")
        for k, colour in zip(shown, COLOURS, strict=False)
    ]
    if ask.apart:
        series.insert(0, dots(away & np.isin(y, shown), colour="muted", symbol="circle-open"))
        legend.append(Key("picture.test", "ring", "muted"))
    blocks: list[Block] = [Chart("picture.label", series, axes[0], axes[1], HEIGHT, legend=legend)]
    said = [
        *(["picture.components"] if not cloud.axes else ["picture.best"] if data.encoding.width > 2 else []),
        *(["picture.classes"] if len(shown) < len(data.classes) else []),
        *(["picture.sample"] if share < 1 else []),
    ]
    if said and not ask.apart:
        parts = [Say(key, p=data.encoding.width, count=len(shown)) for key in said]
        blocks.append(Note(Joined(parts), "quiet"))
    return m.Picture(words.written(blocks))


def _strips(y: Indices) -> Floats:
    """With one predictor each class gets a strip, over which equal values are spread."""
    return np.random.default_rng(0).uniform(-0.3, 0.3, len(y)) - y


def sketch(ask: m.AskSketch) -> m.Flat:
    data = dataset(ask)
    cloud, (first, second) = _cloud(ask, data), _largest(data, 2)
    share = SKETCHED_ROWS / data.train_counts[[first, second]].sum()
    rows = np.concatenate([_some(np.flatnonzero(data.train.y == k), share) for k in (first, second)])
    svm, plane = planes.sketch(
        cloud.train[rows], np.where(data.train.y[rows] == first, 1.0, -1.0), ask.kernel
    )
    return flat_of(data, (first, second), svm, plane, cloud.axes)
