"""The pages. Those in a named group are the course, in the lecture's order, and then its optional part."""

from pathlib import Path

_FOUND = {path.parent.name: path.parent for path in sorted(Path(__file__).parent.glob("lessons/*/lesson.py"))}
_PLACED = {
    "": ("playground", "learn", "teach", "join", "slide"),
    "linear": ("idea", "hyperplane", "margin", "example", "dual"),
    "beyond": ("soft_margin", "kernel_trick", "kernels", "multiclass"),
    "practice": ("your_data", "myths", "exercises"),
    "further": ("training", "compare", "rare_classes", "regression"),
}
# A lesson that is not placed above comes last.
_NEW = tuple(name for name in _FOUND if not any(name in names for names in _PLACED.values()))

# Reached only along a teacher's route.
UNLISTED = ("slide",)
GROUPS = _PLACED | {"further": _PLACED["further"] + _NEW}
ORDER = tuple(name for names in GROUPS.values() for name in names)
COURSE = tuple(name for name in ORDER if name not in GROUPS[""])
# The folder of each lesson.
LESSONS = {name: _FOUND[name] for name in COURSE if name in _FOUND}
