"""Programs and spreadsheets, written only when someone asks for one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import pandas as pd

from svm_core.pipeline.fit import UNCLASSIFIED, Fit, Predictions
from svm_ui.canvas.asks import Download
from svm_ui.export.process import program_for_fit, short_for_machine
from svm_ui.text import Text
from svm_ui.your_data.machines import machine_of, support_vectors
from svm_ui.your_data.messages import AskDownload
from svm_ui.your_data.page import TRANSLATED, built_in_names
from svm_ui.your_data.testing import second_rows
from svm_ui.your_data.training import fitted, grid_of


def as_csv(t: Text, head: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """As the language's spreadsheets expect it, with no text that they would take for a formula."""

    def cell(value: object) -> str:
        if pd.isna(value):
            return ""
        if isinstance(value, float | int):
            return str(value).replace(".", t.locale.decimal)
        risky = re.match(r"\s*[=+@-]|[\t\r]", str(value)) and not re.fullmatch(
            r"[+-]\d+([.,]\d+)?", str(value)
        )
        return f"'{value}" if risky else str(value)

    buffer = io.StringIO()
    csv.writer(buffer, delimiter=t.locale.separator).writerows(map(cell, row) for row in (head, *rows))
    return buffer.getvalue()


def _predictions(t: Text, fit: Fit, rows: pd.DataFrame, predictions: Predictions) -> str:
    """The rows, the predicted class and, where classes vote, whether a tie was broken."""
    voted = len(fit.data.classes) > 2

    def records() -> Iterator[tuple[object, ...]]:
        for cells, y, tied in zip(
            rows.itertuples(index=False, name=None), predictions.y, predictions.tied, strict=True
        ):
            name = None if y == UNCLASSIFIED else fit.data.classes[y]
            yield (*cells, name, int(tied)) if voted else (*cells, name)

    return as_csv(t, [*rows.columns, t("new.predicted"), *([t("new.tie")] if voted else [])], records())


def _translated(fit: Fit, names: dict[str, str]) -> Fit:
    """A built-in table's columns and classes, which are all numbers and words."""
    data = fit.data
    train, test = (replace(part, rows=part.rows.rename(columns=names)) for part in (data.train, data.test))
    encoding = replace(data.encoding, predictors=tuple(train.rows.columns))
    classes = tuple(names.get(name, name) for name in data.classes)
    label = names.get(data.label, data.label)
    return replace(
        fit, data=replace(data, label=label, classes=classes, encoding=encoding, train=train, test=test)
    )


def download(ask: AskDownload) -> Download:
    t, fit = Text(ask.lang, "your_data"), fitted(ask)
    if ask.what == "second" and ask.second:
        table, rows = second_rows(ask, ask.second)
        predictions = fit.classify(rows)
    if ask.source.name in TRANSLATED and not fit.data.encoding.levels:
        fit = _translated(fit, built_in_names(ask.lang))
    data = fit.data
    if ask.what == "second" and ask.second:
        return Download(_predictions(t, fit, table.frame, predictions))
    machine = fit.model.machines[machine_of(fit, ask.machine)]
    if ask.what == "short":
        return Download(short_for_machine(fit, machine, ask.lang))
    if ask.what == "alpha":
        vectors = support_vectors(fit, machine)
        return Download(
            as_csv(t, (t("dual.row"), t("dual.class"), "α", "y·f"), (record for _, record in vectors))
        )
    if ask.what in ("test", "second"):
        rows = data.test.rows.copy()
        rows.insert(0, t("dual.row"), data.test.lines, allow_duplicates=True)
        rows.insert(rows.shape[1], data.label, [data.classes[y] for y in data.test.y], allow_duplicates=True)
        return Download(_predictions(t, fit, rows, fit.test))
    folds = ask.tuning.folds if data.train_counts.min() >= ask.tuning.folds else None
    return Download(program_for_fit(fit, grid_of(ask), folds, ask.split.seed, ask.lang, ask.what))
