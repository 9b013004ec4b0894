"""The pages: those of the header, and those of the course in the lecture's order."""

from pathlib import Path

HEADER = ("playground", "learn", "teach", "join")
# The header's one menu.
MORE = ("exercises", "your_data", "my_work")
# Reached only along a teacher's route, or from a set's link that students could not open.
UNLISTED = ("slide", "hosting")

REQUIRED = (
    *("idea", "hyperplane", "margin", "example", "dual"),
    *("soft_margin", "kernel_trick", "kernels", "multiclass"),
    *("your_data", "myths", "exercises"),
)
_FURTHER = ("training", "compare", "rare_classes", "regression")
_FOUND = {path.parent.name: path.parent for path in sorted(Path(__file__).parent.glob("lessons/*/lesson.py"))}
# The optional part. A lesson that is not placed above comes last.
FURTHER = (*_FURTHER, *(name for name in _FOUND if name not in REQUIRED + _FURTHER))

COURSE = REQUIRED + FURTHER
ORDER = tuple(dict.fromkeys((*HEADER, *COURSE, *MORE, *UNLISTED)))
# The folder of each lesson.
LESSONS = {name: _FOUND[name] for name in COURSE if name in _FOUND}
