"""Step 5: the test set, then a typed row or a second file."""

import math
from contextlib import suppress

import numpy as np
import pandas as pd

from svm_core.answers import NumberError, parse_number
from svm_core.errors import PrecisionError
from svm_core.numerics.arrays import Indices
from svm_core.pipeline.encoding import as_name
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.fit import UNCLASSIFIED, Fit
from svm_core.pipeline.libsvm import notebook_accuracy
from svm_core.pipeline.new_rows import Measure, align, measures, settled
from svm_core.pipeline.rivals import interval, rival_predictions
from svm_core.pipeline.search import score
from svm_core.tables import Table, TableError
from svm_core.tables.notes import listing, shorten
from svm_ui.text.locales import LOCALES
from svm_ui.view import Block, Joined, Note, Say, percent
from svm_ui.your_data import messages as m
from svm_ui.your_data import tables
from svm_ui.your_data.machines import at_the_bound
from svm_ui.your_data.training import fitted
from svm_ui.your_data.wording import Wording


def _score(model: str, true: Indices, predicted: Indices) -> m.TestScore:
    bounds = interval(int((predicted == true).sum()), len(true))
    return m.TestScore(model, score(true, predicted, False), bounds, score(true, predicted, True))


def _fields(fit: Fit) -> list[m.Field]:
    encoding, found = fit.data.encoding, []
    for name in encoding.predictors:
        value, levels = tables.cell(fit.data.test.rows[name].iloc[0]), encoding.levels.get(name)
        value = as_name(value) if levels is not None and value is not None else value
        found.append(m.Field(name, value, levels, name in encoding.texts))
    return found


def _warnings(fit: Fit, words: Wording) -> list[Block]:
    found = [block for machine in fit.model.machines for block in at_the_bound(fit, machine, words)][:1]
    if not fit.indefinite:
        return found
    theirs = notebook_accuracy(fit)
    if theirs is None or theirs == fit.accuracy:
        return [*found, Note(Joined(["local.why", "local.may"]), "quiet")]
    other = Say("local.other", ours=percent(fit.accuracy), theirs=percent(theirs))
    return [*found, Note(Joined(["local.why", other]), "message")]


def test(ask: m.AskTest) -> m.Tested:
    fit, words = fitted(ask), Wording(ask.lang, ask.source)
    data, true = fit.data, fit.data.test.y
    guesses = {"svm": fit.test.y, "baseline": np.full(len(true), fit.majority), **rival_predictions(fit)}
    svm, baseline, *_ = scores = [_score(name, true, predicted) for name, predicted in guesses.items()]
    # The gain is clear when it passes two standard errors of what guessing would score.
    counts = np.bincount(true)[np.unique(true)]
    if data.unequal:
        gain, chance = svm.balanced - baseline.balanced, 1 / len(counts)
        luck = 2 * math.sqrt(chance * (1 - chance) * (1 / counts).sum()) / len(counts)
    else:
        gain, luck = (
            svm.accuracy - baseline.accuracy,
            2 * math.sqrt(fit.baseline * (1 - fit.baseline) / len(true)),
        )
    wrong = np.flatnonzero(fit.test.y != true)
    mistakes = (
        (int(data.test.rows.index[k]), f"{data.classes[true[k]]} → {data.classes[fit.test.y[k]]}")
        for k in wrong
    )
    return m.Tested(
        classes=data.classes,
        majority=data.classes[fit.majority],
        unequal=data.unequal,
        scores=scores,
        verdict="better" if gain > luck else "barely" if gain > 0 else "no_better",
        confusion=fit.confusion.tolist(),
        ties=int(fit.test.tied.sum()),
        line=int(data.test.lines[0]),
        fields=_fields(fit),
        pictures=tables.pictures(ask.source, mistakes),
        warnings=words.written(_warnings(fit, words)),
    )


def _far(name: str, measure: Measure, values: np.ndarray) -> list[m.Remark]:
    far = values[measure.is_far(values)]
    facts: dict[str, str | int | float] = {"column": shorten(name), "low": measure.low, "high": measure.high}
    return [m.Remark("far", facts | {"value": float(far[0]), "count": len(far)}, True)] if len(far) else []


def typed(ask: m.AskTyped) -> m.Classified:
    """A value that was not typed is that of the first test row."""
    fit = fitted(ask)
    row: dict[str, object] = {field.name: field.value for field in _fields(fit)}
    known, remarks = measures(tables.heading(ask.source), fit.data), list[m.Remark]()
    for name, text in ask.typed:
        if name not in known:
            row |= {name: text or None} if name in row else {}
            continue
        row[name] = value = known[name].read(text, LOCALES[ask.lang].decimal)
        if math.isnan(value):
            with suppress(NumberError):
                row[name] = value = parse_number(text)
        if math.isnan(value) and (text.strip() or not fit.data.fills):
            return m.Classified([m.Remark("not_a_number", {"column": shorten(name)}, True)])
        if text.strip() and text.strip().replace(",", ".") != f"{value:.15g}":
            remarks.append(
                m.Remark("read_as", {"column": shorten(name), "text": shorten(text), "value": value})
            )
        remarks += _far(name, known[name], np.array([value]))
    for name, words in fit.data.encoding.texts.items():
        if not words(pd.Series([row[name]])).nnz:
            remarks.append(m.Remark("no_known_words", {"column": shorten(name)}, True))
    classes, model = fit.data.classes, fit.model
    try:
        x = fit.coordinates(pd.DataFrame([row]))
        winner, votes = classes[model.predict(x)[0]], model.scores(x)[0]
    except (ProcessError, PrecisionError):
        return m.Classified([m.Remark("too_far", {}, True)])
    tally = tuple((classes[k], int(votes[k])) for k in np.argsort(-votes, kind="stable"))
    return m.Classified(
        remarks, winner, float(model.decision_function(x)[0, 0]), tally, bool(model.ties(x)[0])
    )


def second_rows(ask: m.AskFit, file: m.Upload) -> tuple[Table, pd.DataFrame]:
    """The second file, and the predictors in it."""
    table, first, data = tables.read(file, labelled=False), tables.heading(ask.source), fitted(ask).data
    options = settled(table, first, data, tables.options_of(file, labelled=False))
    if any(
        table.ambiguous[name].decimal != mark
        for name, mark in options.column_decimals.items()
        if name in table.ambiguous
    ):
        table = tables.read_anew(file, options)
    return table, align(table, first, data)


def second(ask: m.AskSecond) -> m.Counted:
    fit = fitted(ask)
    try:
        table, rows = second_rows(ask, ask.second)
        y = fit.classify(rows).y
    except (TableError, ProcessError) as error:
        return m.Counted(tables.refused(ask.second, error))
    known = measures(tables.heading(ask.source), fit.data)
    remarks = [
        remark for name, one in known.items() for remark in _far(name, one, rows[name].to_numpy(dtype=float))
    ]
    if lacking := int((y == UNCLASSIFIED).sum()):
        remarks.insert(0, m.Remark("incomplete", {"count": lacking}, True))
    if unknown := fit.data.encoding.unknown(rows):
        remarks.insert(0, m.Remark("unknown", {"columns": listing(unknown)}, True))
    counts = tuple((name, int((y == k).sum())) for k, name in enumerate(fit.data.classes))
    return m.Counted(tables.read_as(table), counts, tuple(remarks[:8]))
