"""The table that a source names, read once, and its outline."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

import pandas as pd
import pyarrow as pa

from svm_core.pipeline.built_in import LOADERS, built_in
from svm_core.pipeline.dataset import class_names
from svm_core.pipeline.errors import ProcessError
from svm_core.tables import Options, Table, TableError, read_table
from svm_core.tables.limits import MAX_CLASSES
from svm_core.tables.notes import shorten
from svm_core.tables.roles import count_distinct, is_free_text, is_numeric, is_sparse
from svm_core.tables.workbook import is_workbook, sheet_names
from svm_ui.scene import MAX_NAME, SIGNS, Names, units
from svm_ui.server.memory import give_back
from svm_ui.your_data import caches
from svm_ui.your_data.messages import (
    MAX_LINES,
    MAX_WORKBOOK_CELLS,
    AskTable,
    Digit,
    Doubt,
    Outline,
    ReadAs,
    Source,
    Upload,
)
from svm_ui.your_data.remarks import note, refusal

PREVIEW_ROWS = 5
PICTURES = 30
MAX_NOTES = 30
# Reading a larger file may take all the memory that is spare, so what can be worked out again goes first.
SMALL_FILE = 2 * 2**20
# What pandas takes beside the values.
BYTES_A_COLUMN = 1000

T = TypeVar("T")

# Arrow's own allocator keeps what it has freed.
pa.set_memory_pool(pa.system_memory_pool())


def recall(key: Hashable, compute: Callable[[], T], size: Callable[[T], int], *, sample: bool = False) -> T:
    """Only one thread is at work on tables, so nothing is computed twice."""
    if (entry := caches.samples.peek(key) or caches.worked.peek(key)) is None:
        entry = (found := compute()), size(found) + 10_000
        (caches.samples if sample and entry[1] <= caches.MAX_SAMPLE else caches.worked).put(key, entry)
    result: T = entry[0]
    return result


def size_of(frame: pd.DataFrame) -> int:
    return int(frame.memory_usage(deep=True).sum()) + BYTES_A_COLUMN * len(frame.columns)


def contents(file: Upload) -> bytes:
    if (data := caches.files.get(file.digest)) is None:
        raise caches.ResendError(file.digest)
    return data


def options_of(file: Upload, *, labelled: bool) -> Options:
    given: dict[str, Any] = {name: getattr(file.reading, name) for name in file.reading.__struct_fields__}
    given["column_decimals"] = dict(given["column_decimals"])
    return Options(**given, labelled=labelled, workbook_cells=MAX_WORKBOOK_CELLS, max_lines=MAX_LINES)


def read_anew(file: Upload, options: Options) -> Table:
    data = contents(file)
    if len(data) < SMALL_FILE:
        return read_table(data, file.name, options)
    caches.worked.clear()
    give_back()
    try:
        return read_table(data, file.name, options)
    finally:
        give_back()


def read(file: Upload, *, labelled: bool = True) -> Table:
    return recall(
        ("table", file, labelled),
        lambda: read_anew(file, options_of(file, labelled=labelled)),
        lambda table: size_of(table.frame) + 4 * len(table.frame),
    )


def table_of(source: Source) -> Table:
    if source.name in LOADERS:
        return built_in(source.name)
    if source.file:
        return read(source.file)
    names = source.names or Names(("x₁", "x₂"))
    rows = units.own_points(source.points, source.scaling)
    frame = pd.DataFrame(list(rows), columns=distinct_names([*names.axes, "y"]))
    label = str(frame.columns[-1])
    return Table(
        frame if names.classes == SIGNS else frame.assign(**{label: frame[label].map(names.of)}), label
    )


def distinct_names(names: Iterable[str]) -> list[str]:
    """As a scene can hold them: short, on one line, and each unlike the others."""
    found: dict[str, None] = {}
    for name in names:
        stem = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", name).split()) or "?"
        name, copy = shorten(stem, MAX_NAME), 1
        while name in found:
            copy += 1
            name = f"{shorten(stem, MAX_NAME - len(str(copy)) - 3)} ({copy})"
        found[name] = None
    return list(found)


def heading(source: Source) -> Table:
    """The table without its rows: how its columns are named and written."""

    def emptied() -> Table:
        table = table_of(source)
        return replace(table, frame=pd.DataFrame(columns=table.frame.columns), notes=[], lines=None)

    return recall(("heading", source), emptied, lambda table: size_of(table.frame), sample=True)


def read_as(table: Table) -> ReadAs:
    notes = [
        note(one)
        for warning in (True, False)
        for one in [n for n in table.notes if n.warning == warning][:MAX_NOTES]
    ]
    doubts = [
        Doubt(name, one.example, one.with_point, one.with_comma) for name, one in table.ambiguous.items()
    ]
    return ReadAs(notes, doubts[:MAX_NOTES], table.sheets, bool(table.sheets), table.dashes)


def refused(file: Upload, error: TableError | ProcessError) -> ReadAs:
    workbook = is_workbook(data := contents(file))
    return ReadAs(
        [], [], sheet_names(data, MAX_WORKBOOK_CELLS) if workbook else (), workbook, False, refusal(error)
    )


def pictures(source: Source, rows: Iterable[tuple[int, str]]) -> tuple[Digit, ...]:
    """Of some rows of the digits, by their place in the table. Other tables have none."""
    if source.name != "digits":
        return ()
    pixels = built_in("digits").frame.iloc[:, :-1]
    return tuple(Digit([*map(int, pixels.iloc[row])], caption) for row, caption in list(rows)[:PICTURES])


def cell(value: object) -> str | float | None:
    return None if pd.isna(value) else value if isinstance(value, str) else float(value)  # type: ignore[arg-type]


def sparse_columns(table: Table) -> list[str]:
    return [name for name in table.frame.columns if is_sparse(table.frame[name])]


def usual_predictors(table: Table) -> list[str]:
    unwanted = {*table.identifiers, *sparse_columns(table)}
    return [name for name in table.frame.columns if name not in unwanted]


def outline(ask: AskTable) -> Outline:
    try:
        table = table_of(ask.source)
    except TableError as error:
        if ask.source.file is None:
            raise
        return Outline(refused(ask.source.file, error))
    frame = table.frame
    few = [name for name in frame.columns if count_distinct(frame[name]) <= MAX_CLASSES]
    cells = ([cell(value) for value in row] for row in frame.head(PREVIEW_ROWS).itertuples(index=False))
    coded = [name for name in few if is_numeric(frame[name]) and count_distinct(frame[name]) > 2]
    return Outline(
        read=read_as(table),
        columns=tuple(frame.columns),
        head=tuple([shorten(x) if isinstance(x, str) else x for x in row] for row in cells),
        rows=len(frame),
        label=table.label,
        classes=tuple((name, list(class_names(frame[name]).values())) for name in few),
        usual=tuple(usual_predictors(table)),
        sparse=tuple(sparse_columns(table)),
        codes=tuple(name for name in coded if ask.source.file and (frame[name].dropna() % 1 == 0).all()),
        texts=tuple(name for name in frame.columns if is_free_text(frame[name])),
        pictures=pictures(ask.source, enumerate(map(str, frame[table.label].head(PICTURES)))),
    )
