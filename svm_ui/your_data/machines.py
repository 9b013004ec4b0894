"""Step 4: one machine of the solved dual, and what it has to say for itself."""

import numpy as np

from svm_core import Linear
from svm_core.multiclass import Machine
from svm_core.pipeline.fit import Fit
from svm_core.pipeline.libsvm import second_opinion
from svm_core.pipeline.plane import on_components, on_predictors, telling_axes
from svm_core.pipeline.weights import weights
from svm_core.tables.notes import shorten
from svm_ui.view import Bar, Bars, Block, ClassOf, Note, Say, Share, rounded
from svm_ui.your_data import messages as m
from svm_ui.your_data.pictures import flat_of
from svm_ui.your_data.tables import pictures
from svm_ui.your_data.training import fitted
from svm_ui.your_data.wording import Wording

LISTED = 100
# For each class.
HEAVIEST = 8
# A weight this far below the largest is what rounding leaves of a zero.
NEGLIGIBLE = 1e-9


def _flat(solved: Fit, chosen: Machine, asked: tuple[int, int] | None) -> m.Flat:
    p = chosen.svm.X.shape[1]
    axes = tuple(range(p)) if p <= 2 else asked or ()
    if p > 2 and axes and (axes[0] == axes[1] or max(axes) >= p):
        axes = tuple(telling_axes(chosen)[:2])
    plane = on_predictors(solved, chosen, axes) if axes else on_components(chosen)
    return flat_of(solved.data, (chosen.positive, chosen.negative[0]), chosen.svm, plane, axes)


def at_the_bound(solved: Fit, chosen: Machine, words: Wording) -> list[Block]:
    """A warning where C is so small that no row of some class is out of the street."""
    svm, classes = chosen.svm, solved.data.classes
    sides = {1: classes[chosen.positive], -1: classes[chosen.negative[0]]}
    stuck = [name for side, name in sides.items() if (svm.alpha == svm.costs)[svm.y == side].all()]
    if not stuck:
        return []
    first, second = (words.name(name) for name in sides.values())
    key = "bound.one" if len(stuck) == 1 else "bound.all" if len(classes) == 2 else "bound.pair"
    return [Note(Say(key, name=words.name(stuck[0]), first=first, second=second), "warning")]


def _weights(solved: Fit, chosen: Machine, words: Wording) -> list[Block]:
    linear, encoding = isinstance(solved.kernel, Linear), solved.data.encoding
    if not (linear or encoding.texts):
        return []
    found = weights(solved, chosen)
    largest = max(abs(value) for _, value in found)
    blocks: list[Block] = []
    for side, place in ((1, chosen.positive), (-1, chosen.negative[0])):
        heaviest = [pair for pair in found[::side][:HEAVIEST] if side * pair[1] > NEGLIGIBLE * largest]
        bars = [
            Bar(words.text(name), rounded(value, 3), [Share(abs(value) / largest, side)])
            for name, value in heaviest
        ]
        title = ClassOf(side, Say("weights.towards", name=words.name(solved.data.classes[place])))
        blocks += [Note(title), Bars(bars)] if bars else []
    kind = "words" if not linear else "linear" if solved.standardise or not encoding.numeric else "unscaled"
    return [*blocks, Note(f"weights.{kind}", "quiet")] if blocks else []


def machine_of(solved: Fit, asked: int | None) -> int:
    """By default, that of the two largest classes."""
    sizes = [len(one.rows) for one in solved.model.machines]
    return asked if asked is not None and asked < len(sizes) else sizes.index(max(sizes))


def support_vectors(solved: Fit, chosen: Machine) -> list[tuple[int, tuple[int, str, float, float]]]:
    """From the largest α: each one's place in the table, and its line, class, α and y·f."""
    svm, train = chosen.svm, solved.data.train
    order = svm.support[np.argsort(-svm.alpha[svm.support], kind="stable")]
    return [
        (
            int(train.rows.index[row]),
            (
                int(train.lines[row]),
                solved.data.classes[train.y[row]],
                float(svm.alpha[k]),
                float(svm.functional_margin[k]),
            ),
        )
        for k, row in zip(order, chosen.rows[order], strict=True)
    ]


def machine(ask: m.AskMachine) -> m.SolvedDual:
    solved = fitted(ask)
    place, classes = machine_of(solved, ask.machine), solved.data.classes
    chosen, words = solved.model.machines[place], Wording(ask.lang, ask.source)
    svm, vectors, other = chosen.svm, support_vectors(solved, chosen), second_opinion(chosen.svm)
    return m.SolvedDual(
        pairs=[(classes[one.positive], classes[one.negative[0]]) for one in solved.model.machines],
        machine=place,
        support=len(solved.model.support),
        rows=len(solved.data.train.y),
        features=[*map(shorten, solved.data.encoding.features)],
        flat=_flat(solved, chosen, ask.axes),
        ours=m.Figures(len(svm.support), svm.b, svm.dual_objective, svm.n_errors),
        theirs=m.Figures(other.support_vectors, other.b, other.dual_objective, other.errors)
        if other
        else None,
        difference=other.largest_difference if other else 0.0,
        converged=bool(other and other.converged),
        residual=svm.kkt_residual,
        gap=svm.duality_gap,
        indefinite=svm.indefinite,
        b_range=svm.b_range,
        bounded=int(np.count_nonzero(svm.alpha == svm.costs)),
        listed=[record for _, record in vectors[:LISTED]],
        pictures=pictures(ask.source, ((row, record[1]) for row, record in vectors)),
        warnings=words.written(at_the_bound(solved, chosen, words)),
        weights=words.written(_weights(solved, chosen, words)),
    )
