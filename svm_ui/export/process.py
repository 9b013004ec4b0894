"""The program for the five steps on a table."""

import numpy as np

from svm_core import Linear
from svm_core.multiclass import Machine
from svm_core.pipeline import rivals
from svm_core.pipeline.dataset import Dataset, Part
from svm_core.pipeline.encoding import as_name
from svm_core.pipeline.fit import Fit
from svm_core.pipeline.grid import Grid
from svm_core.pipeline.libsvm import MAX_ITERATIONS
from svm_core.pipeline.scaling import is_centred
from svm_core.pipeline.search import make_folds
from svm_core.pipeline.words import SETTINGS, messages_of, split_words
from svm_ui.export.cells import Cell, code, literal, prose, rows_literal, write
from svm_ui.export.formulas import arguments
from svm_ui.export.points import dual_cells
from svm_ui.export.r import r_arguments, r_literal
from svm_ui.export.short import short_dual
from svm_ui.text import Text


def program_for_fit(fit: Fit, grid: Grid, folds: int | None, seed: int, lang: str, kind: str) -> str:
    """`folds` is None when a class is too small for cross-validation."""
    t, data = Text(lang, "export"), fit.data
    if kind == "r":
        return write(_r_cells(t, fit, grid, folds, seed), kind)
    cells = [prose(t, "table_title"), code(t, "imports"), code(t, "table_imports")]
    cells += data_cells(t, data, fit.standardise, is_centred(fit.kernel, fit.standardise), fit.weighted)
    cells += (
        [prose(t, "search"), search_cell(t, grid, folds, seed, data.unequal)]
        if folds
        else [prose(t, "no_search")]
    )
    cells += [prose(t, "chosen"), code(t, "chosen", C=literal(fit.C), arguments=arguments(fit.kernel))]
    if len(data.classes) == 2:
        costs = "C * svc.class_weight_[(y > 0).astype(int)]" if fit.weighted else "C"
        cells += [*dual_cells(t, fit.kernel, fit.C, costs), code(t, "compare")]
        if data.encoding.width == data.encoding.plain == 2 and not np.isnan(data.X).any():
            cells += [prose(t, "plot"), code(t, "plot"), code(t, "draw_model")]
    example = rows_literal([_rows(data, data.test)[0][:-1]])
    cells += [
        *_weight_cells(t, fit),
        prose(t, "evaluate"),
        code(t, "evaluate"),
        *_local_cells(t, fit, "local"),
        prose(t, "rivals"),
        code(
            t,
            "rivals",
            max_iter=literal(rivals.MAX_ITERATIONS),
            k=literal(min(rivals.NEIGHBOURS, len(data.X))),
        ),
        prose(t, "classify"),
        code(t, "classify", example=example),
    ]
    return write(cells, kind)


def short_for_machine(fit: Fit, machine: Machine, lang: str) -> str:
    t, svm = Text(lang, "export"), machine.svm
    classes = literal([fit.data.classes[k] for k in (machine.positive, machine.negative[0])])
    return short_dual(
        t, svm.X, svm.y, fit.kernel, svm.costs if fit.weighted else fit.C, t("short_rows", classes=classes)
    )


def _weight_cells(t: Text, fit: Fit) -> list[Cell]:
    encoding = fit.data.encoding
    cells = [code(t, "words")] if encoding.texts else []
    if isinstance(fit.kernel, Linear):
        cells.append(code(t, "features", features=literal(encoding.features[: encoding.plain])))
        cells.append(code(t, "linear_weights", index="features + words" if encoding.texts else "features"))
    elif encoding.texts:
        cells.append(code(t, "word_weights"))
    source = "\n".join(cell.source for cell in cells)
    return [prose(t, "weights"), Cell("code", source), code(t, "show_weights")] if cells else []


def _local_cells(t: Text, fit: Fit, snippet: str) -> list[Cell]:
    note = t("local_note", accuracy=f"{fit.accuracy:.1%}")
    return [code(t, snippet, note=note)] if fit.indefinite else []


def data_cells(
    t: Text, data: Dataset, standardise: bool, centre: bool = True, weighted: bool = False
) -> list[Cell]:
    table = code(
        t,
        "table",
        folded=True,
        predictors=literal(list(data.encoding.predictors)),
        levels=literal({name: list(levels) for name, levels in data.encoding.levels.items()}),
        names=literal(dict(zip(data.codes, data.classes, strict=True))),
        train=rows_literal(_rows(data, data.train)),
        test=rows_literal(_rows(data, data.test)),
    )
    choices = {"standardise": standardise, "centre": centre, "class_weight": "balanced" if weighted else None}
    values = {name: literal(x) for name, x in choices.items()}
    if texts := data.encoding.texts:
        settings = SETTINGS | {"max_features": _word_limit(data)}
        values["settings"] = ", ".join(f"{name}={literal(x)}" for name, x in settings.items())
        values["texts"] = literal(list(texts))
    return [prose(t, "data"), table, code(t, "encode_text" if texts else "encode", folded=False, **values)]


def _word_limit(data: Dataset) -> int:
    return min(words.limit for words in data.encoding.texts.values())


def search_cell(t: Text, grid: Grid, folds: int, seed: int, balanced: bool = False) -> Cell:
    values: dict[str, list[float]] = {"svc__C": list(grid.costs)}
    if grid.parameter:
        values[f"svc__{searched(grid)}"] = grid.values
    return code(
        t,
        "search",
        arguments=arguments(grid.kernels[0], without=[searched(grid)]),
        max_iter=f"{MAX_ITERATIONS:_}",
        grid=literal(values),
        folds=literal(folds),
        seed=literal(seed),
        scoring=literal("balanced_accuracy" if balanced else "accuracy"),
        unstack=".unstack()" if grid.parameter else "",
    )


def searched(grid: Grid) -> str:
    """SVC's name for the grid's parameter. It calls the sigmoid's κ gamma."""
    return "degree" if grid.parameter == "degree" else "gamma"


def _columns(data: Dataset, part: Part) -> list[list[object]]:
    """A category is given by its name, even where the table has a number."""
    return [
        [as_name(x) if name in data.encoding.levels and x == x else x for x in part.rows[name].tolist()]
        for name in data.encoding.predictors
    ]


def _rows(data: Dataset, part: Part) -> list[list[object]]:
    return [[*cells, data.codes[y]] for *cells, y in zip(*_columns(data, part), part.y, strict=True)]


def _r_columns(data: Dataset, part: Part) -> tuple[list[object], ...]:
    """Texts come already split into words: what R takes for a letter depends on its locale."""
    return tuple(
        [*map(" ".join, split_words(messages_of(part.rows[name])))] if name in data.encoding.texts else column
        for name, column in zip(data.encoding.predictors, _columns(data, part), strict=True)
    )


def _r_training(t: Text, fit: Fit) -> list[Cell]:
    encoding = fit.data.encoding
    choices = {
        "centre": r_literal(is_centred(fit.kernel, fit.standardise)),
        "standardise": r_literal(fit.standardise),
        "weighted": r_literal(fit.weighted),
    }
    if not encoding.texts:
        return [code(t, "r_encode"), code(t, "r_train", folded=False, words="", prepare="prepare", **choices)]
    places = [encoding.predictors.index(name) + 1 for name in encoding.texts]
    words, prepare = "\n  " + code(t, "r_learn_words").source, "function(A) prepare(as_numbers(A))"
    return [
        code(t, "r_encode_text", texts=r_literal(places), limit=r_literal(_word_limit(fit.data))),
        code(t, "r_train", folded=False, words=words, prepare=prepare, **choices),
    ]


def _r_search(t: Text, data: Dataset, grid: Grid, folds: int, seed: int) -> Cell:
    fold = np.zeros(len(data.X), dtype=int)
    for number, (_, validation) in enumerate(make_folds(data, folds, seed), start=1):
        fold[validation] = number
    # The first varies fastest, so the rows come in the order that breaks ties.
    varied = ({searched(grid): grid.values} if grid.parameter else {}) | {"cost": list(grid.costs)}
    return code(
        t,
        "r_search",
        folds=r_literal(fold.tolist()),
        score="mean(tapply(predicted == true, true, mean))" if data.unequal else "mean(predicted == true)",
        grid=", ".join(f"{name} = {r_literal(values)}" for name, values in varied.items()),
        arguments=", ".join(
            [r_arguments(grid.kernels[0], varied), *(f"{name} = grid${name}[cell]" for name in varied)]
        ),
    )


def _r_cells(t: Text, fit: Fit, grid: Grid, folds: int | None, seed: int) -> list[Cell]:
    data, encoding = fit.data, fit.data.encoding
    values = {
        "predictors": list(encoding.predictors),
        "levels": tuple(list(encoding.levels.get(name, ())) for name in encoding.predictors),
        "classes": list(data.classes),
        "train": _r_columns(data, data.train),
        "y_train": (data.train.y + 1).tolist(),
        "test": _r_columns(data, data.test),
        "y_test": (data.test.y + 1).tolist(),
    }
    return [
        prose(t, "r_table_title"),
        code(t, "r_imports"),
        code(t, "r_table", folded=False, **{name: r_literal(value) for name, value in values.items()}),
        *_r_training(t, fit),
        *([prose(t, "search"), _r_search(t, data, grid, folds, seed)] if folds else [prose(t, "no_search")]),
        prose(t, "chosen"),
        code(t, "r_chosen", arguments=r_arguments(fit.kernel), C=r_literal(fit.C)),
        prose(t, "evaluate"),
        code(t, "r_evaluate"),
        *_local_cells(t, fit, "r_local"),
        prose(t, "classify"),
        code(t, "r_classify", example=r_literal(tuple(column[0] for column in _r_columns(data, data.test)))),
    ]
