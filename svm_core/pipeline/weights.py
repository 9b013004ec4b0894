"""What pulls a machine's f up or down: the weights of a linear kernel, and the words of any."""

import numpy as np

from svm_core import Linear
from svm_core.multiclass import Machine
from svm_core.numerics.arrays import Floats
from svm_core.pipeline.fit import Fit
from svm_core.pipeline.words import usual_spellings


def weights(fit: Fit, machine: Machine) -> list[tuple[str, float]]:
    """Coordinates by name, from the highest weight. Another kernel has no w, so it lists only the words."""
    encoding, svm = fit.data.encoding, machine.svm
    names = encoding.features[: encoding.plain]
    for column, words in encoding.texts.items():
        spelled = usual_spellings(fit.data.train.rows[column])
        names += [encoding.word_feature(column, spelled.get(word, word)) for word in words.names]
    if isinstance(fit.kernel, Linear):
        values = svm.X.T @ (svm.alpha * svm.y)
    else:
        names, values = names[encoding.plain :], _word_effects(machine, encoding.plain)
    return sorted(zip(names, values.tolist(), strict=True), key=lambda pair: -pair[1])


def _word_effects(machine: Machine, first: int) -> Floats:
    """How f changes from an empty message to one with a single word. With a linear kernel this is w."""
    svm = machine.svm
    empty = svm.X.mean(axis=0)
    empty[first:] = 0
    words = len(empty) - first
    f = svm.decision_function(empty + np.eye(words + 1, len(empty), first))  # The last row has no word.
    return np.asarray(f[:-1] - f[-1])
