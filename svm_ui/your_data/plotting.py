"""Two columns and two classes of a table, as a scene for the playground."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from svm_core.numerics.arrays import Indices
from svm_core.pipeline.dataset import class_names, sample_sizes
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.plane import by_separation
from svm_core.tables import Table
from svm_core.tables.limits import MAX_CLASSES
from svm_core.tables.roles import count_distinct, is_numeric
from svm_ui.scene import MAX_MEASURE, MAX_POINTS, SIGNS, Names, Scene, as_points, links, units
from svm_ui.your_data import messages as m
from svm_ui.your_data.tables import distinct_names, read_as, table_of, usual_predictors
from svm_ui.your_data.wording import Wording

# Headings that only say which axis a column is, and the names that the reader gives where there are none.
UNNAMED = (("x1", "x2"), ("x₁", "x₂"), ("x", "y"), ("col1", "col2"))
# What a list of points may also have: a counter, and the columns of the α table.
BESIDE_POINTS = ("#", "i", "n", "id", "index", "índice", "indice", "point", "ponto", "alpha", "yf", "xi")
# The spellings of +1 and −1 that can be typed.
SIGNED = {"+1": 1, "1": 1, "+": 1, "-1": -1, "0": -1, "-": -1, "−": -1, "−1": -1}
# The class is judged by these notes, and here the student has it before their eyes.
ABOUT_THE_CLASS = ("unsure_class", "no_class")


def _by_name(values: Iterable[object], names: Iterable[str]) -> dict[str, object]:
    return dict(zip(distinct_names(names), values, strict=True))


def _unnamed_pair(columns: Sequence[str]) -> list[str]:
    """The two coordinates, where the columns are those of a list of points and not of a study."""
    spelt = {name.lower().replace("_", "").replace(" ", ""): name for name in columns}
    pairs = (pair for pair in UNNAMED if set(pair) <= set(spelt) <= {*pair, *BESIDE_POINTS})
    return [spelt[name] for name in next(pairs, ())]


def _class_column(table: Table, numeric: list[str], few: list[str], wanted: object) -> str | None:
    """None for two columns of numbers and nothing else."""
    frame = table.frame
    if len(frame.columns) == len(numeric) == 2:
        return None
    # In a list of points, the class is the column that is neither a coordinate nor a counter.
    third = [name for name in (table.label, *reversed(few)) if name.lower() not in (*BESIDE_POINTS, "role")]
    third = [name for name in third if _unnamed_pair([other for other in numeric if other != name])]
    for name in (wanted, *third, table.label, *reversed(few)):
        if name in few and len(set(numeric) - {name}) >= 2:
            return str(name)
    if len(set(numeric) - {table.label}) >= 2:
        class_names(frame[table.label])  # It has too many values, and says so.
    raise ProcessError("two_columns")


def _sides(members: dict[str, Indices], ask: m.AskPlot, unwanted: set[str]) -> list[str]:
    """The classes +1 and −1. They are the two largest, and +1 sorts last, as in step 4."""
    if ask.classes and set(ask.classes) <= set(members) and len(set(ask.classes)) == 2:
        return list(ask.classes)
    largest = sorted(members, key=lambda name: (name in unwanted, -len(members[name])))[:2]
    if len({SIGNED.get(name) for name in largest} - {None}) == len(largest):
        return sorted(largest, key=lambda name: -SIGNED[name])
    return [name for name in reversed(members) if name in largest]


def _sample(groups: list[Indices]) -> tuple[Indices, Indices]:
    """The rows, in the table's order, and the group of each."""
    rng, sizes = np.random.default_rng(0), sample_sizes(np.array([*map(len, groups)]), MAX_POINTS)
    rows = np.concatenate([rng.choice(one, n, replace=False) for one, n in zip(groups, sizes, strict=True)])
    order = rows.argsort()
    return rows[order], np.repeat(np.arange(len(groups)), sizes)[order]


def _axes(table: Table, usable: list[str], wanted: list[str], groups: list[Indices]) -> list[str]:
    """Those that were asked for, or the two that best tell the classes apart."""
    usual = set(usual_predictors(table))
    pools = wanted, _unnamed_pair(usable), [c for c in usable if c in usual], usable
    if len(pool := next(pool for pool in pools if len(pool) >= 2)) == 2:
        return pool
    rows, y = _sample(groups)
    cells = table.frame.iloc[rows][pool].astype(float).clip(-MAX_MEASURE, MAX_MEASURE)
    best = by_separation(cells.fillna(cells.median()).fillna(0).to_numpy(), y)[:2]
    return [pool[k] for k in sorted(best)]


def _members(column: pd.Series, words: Wording) -> dict[str, Indices]:
    names = class_names(column)
    values = _by_name(names, map(words.name, names.values()))
    return {name: np.flatnonzero((column == value).to_numpy()) for name, value in values.items()}


def plot(ask: m.AskPlot) -> m.Plotted:
    table, words = table_of(ask.source), Wording(ask.lang, ask.source)
    frame = table.frame
    shown = dict(zip(frame.columns, distinct_names(map(words.name, frame.columns)), strict=True))
    # /your_data knows a column by its name in the table, and the playground by the one on screen.
    column = {name: name for name in shown} | {on_screen: name for name, on_screen in shown.items()}
    numeric = [name for name in shown if is_numeric(frame[name])]
    few = [name for name in shown if count_distinct(frame[name]) <= MAX_CLASSES]
    label = _class_column(table, numeric, few, column.get(ask.label or ""))
    usable = [name for name in numeric if name != label]

    members = _members(frame[label], words) if label else {}
    sides = _sides(members, ask, {*map(words.name, ask.without)})
    signs = [SIGNED.get(name, 0) for name in sides]
    signed = len(members) <= 2 and signs in ([], [1], [-1], [1, -1])
    groups = [members[name] for name in sides]
    labels = signs if signed else [1, -1][: len(sides)]
    if not signed and len(sides) < 2:
        raise ProcessError("one_class", column=shown[label])
    if signed and (not label or _unnamed_pair(usable)):  # As in typed points, the class may be left out.
        groups.append(np.flatnonzero(frame[label].isna()) if label else np.arange(len(frame)))
        labels.append(ask.tool)

    wanted = [*dict.fromkeys(column[name] for name in ask.columns if column.get(name) in usable)]
    axes = _axes(table, usable, wanted, groups)
    complete = frame[axes].notna().all(axis=1).to_numpy()
    groups = [rows[complete[rows]] for rows in groups]
    if not (count := sum(map(len, groups))):
        raise ProcessError("no_complete_rows", first=shown[axes[0]], second=shown[axes[1]])
    rows, group = _sample(groups)
    X = frame.iloc[rows][axes].to_numpy(dtype=float)
    if np.abs(X).max() > MAX_MEASURE:
        raise ProcessError(
            "huge_values", column=shown[axes[np.abs(X).max(axis=0).argmax()]], limit=MAX_MEASURE
        )

    y, start = np.take(labels, group), Scene(C=1.0)
    plain = signed and axes == _unnamed_pair(usable) and count <= MAX_POINTS
    if plain and units.fits_unscaled(X) and not units.looks_flat(X):
        scene = start.but(points=as_points(X, y), view=units.framed(X))
    else:
        classes = SIGNS if len(sides) < 2 or (signed and "0" not in sides) else (sides[0], sides[1])
        names = Names((shown[axes[0]], shown[axes[1]]), classes)
        scene = units.placed(start.but(names=names), X, y, standardise=units.needs_standardising(X))
    others = sum(len(rows) for name, rows in members.items() if name not in sides)
    return m.Plotted(
        scene=scene,
        link=links.encode(scene),
        choices=m.PlotChoices(
            columns=[shown[name] for name in usable],
            labels=[shown[name] for name in few if label and len(set(numeric) - {name}) >= 2],
            label=shown[label] if label else "",
            classes=[*members] if not signed else [],
            rows=count,
            drawn=len(rows),
            others=others,
            incomplete=len(frame) - others - count,
            warnings=[one for one in read_as(table).notes if one.warning and one.code not in ABOUT_THE_CLASS],
        ),
    )
