"""Notes and refusals as the browser gets them, to put in the student's language."""

from svm_core.errors import PrecisionError
from svm_core.pipeline.errors import ProcessError
from svm_core.tables import Note, TableError
from svm_ui.your_data.messages import Remark

# What a table or a choice can cause. Any other error is the app's own.
REFUSALS = (TableError, ProcessError, PrecisionError)


def note(found: Note) -> Remark:
    return Remark(found.code, found.values, found.warning)


def refusal(error: TableError | ProcessError | PrecisionError) -> Remark:
    return Remark("precision", {}) if isinstance(error, PrecisionError) else Remark(error.code, error.values)
