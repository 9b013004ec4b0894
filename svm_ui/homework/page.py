"""What the teacher's homework screens need."""

from svm_core.exercises.catalogue import MAX_PROBLEMS, MAX_SEED
from svm_core.exercises.worked import MAX_WORKED_POINTS
from svm_ui.exercises import items, opening
from svm_ui.homework import asks, gathering, grade_asks, receipts, roll
from svm_ui.paper import booklets, moodle
from svm_ui.server.endpoints import MAX_CODE
from svm_ui.text import Text
from svm_ui.view.form import MAX_TICKED

MOST = {
    "seed": MAX_SEED,
    "problems": MAX_PROBLEMS,
    "title": items.MAX_TITLE,
    "text": items.MAX_TEXT,
    "option": items.MAX_OPTION,
    "options": items.MAX_OPTIONS,
    "worth": items.MAX_WORTH,
    "versions": items.MAX_VERSIONS,
    "address": items.MAX_ADDRESS,
    "deadline": items.MAX_DEADLINE,
    "boxes": MAX_WORKED_POINTS,
    "ticked": MAX_TICKED,
    "code": MAX_CODE,
    "roll": roll.MAX_ROLL,
    "students": roll.MAX_STUDENTS,
    "printed": booklets.MAX_PRINTED,
    "variants": moodle.MAX_VARIANTS,
    "draftFile": asks.MAX_DRAFT_FILE,
    "batch": grade_asks.MARKED_AT_A_TIME,
    "fileMb": gathering.MAX_FILE // 10**6,
    "unpackedMb": gathering.MAX_UNPACKED // 10**6,
    "entries": gathering.MAX_ENTRIES,
    "receipts": receipts.MAX_RECEIPTS,
}


def options(t: Text) -> dict[str, object]:
    catalogue = opening.options(t, {})
    return {"kinds": catalogue["kinds"], "levels": catalogue["levels"], "most": MOST}
