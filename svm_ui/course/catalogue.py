"""The lessons, found by their folders. A mistake in one leaves the others working."""

import importlib
import re
import traceback
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from svm_ui.course.glossary import glossary
from svm_ui.course.lesson import Lesson, Step
from svm_ui.course.recap import recap
from svm_ui.course.text import LessonError, LessonText
from svm_ui.menu import LESSONS
from svm_ui.view.writer import UnfilledError, Writer


def blame(folder: Path, error: Exception, lang: str = "en") -> LessonError:
    """The error, with the line of the lesson's own code or text that it came from."""
    if isinstance(error, LessonError):
        return error
    if isinstance(error, UnfilledError) and (
        in_text := LessonText.of(folder, lang).mistake(error.placeholder, error.args[0])
    ):
        return in_text
    own = [
        frame for frame in traceback.extract_tb(error.__traceback__) if folder in Path(frame.filename).parents
    ]
    file, line = (Path(own[-1].filename), own[-1].lineno) if own else (folder / "lesson.py", 0)
    if isinstance(error, SyntaxError):
        file, line = Path(error.filename or file), error.lineno
    return LessonError(file, f"{type(error).__name__}: {error}", line or 0)


@cache
def lesson_named(name: str) -> Lesson:
    """Raises `LessonError`."""
    folder = LESSONS[name]
    try:
        found = getattr(importlib.import_module(f"svm_ui.lessons.{name}.lesson"), "LESSON", None)
    except Exception as error:
        raise blame(folder, error) from error
    if not isinstance(found, Lesson) or not found.steps or not all(isinstance(s, Step) for s in found.steps):
        raise LessonError(
            folder / "lesson.py", "it must end with LESSON = Lesson([…]), a list of @step functions"
        )
    for step in found.steps:
        if [other.name for other in found.steps].count(step.name) > 1:
            raise LessonError(folder / "lesson.py", f"two steps are named {step.name}")
        if step.drawing and not (file := folder / "drawings" / f"{step.drawing}.js").is_file():
            raise LessonError(file, f"the step {step.name} names this drawing, but there is no such file")
    return found


@dataclass(frozen=True, eq=False)
class Edition:
    """A lesson with its text in one language, as the file is now. `steps` end with any recap."""

    name: str
    lesson: Lesson
    text: LessonText
    steps: dict[str, Step]

    def writer(self, step: Step | None = None, **facts: object) -> Writer:
        name, own = (step.name, step.facts) if step else ("", {})
        return Writer(self.text.lang, lambda key: self.text.get(key, name), {**own, **facts})


@lru_cache(128)
def _edition(name: str, text: LessonText) -> Edition:
    lesson = lesson_named(name)
    for key in ("name", "headline"):
        text.get(key)
    for term in re.findall(r"\]\(#([^)]*)\)", "".join(text.entries.values())):
        cause = f"the glossary has no term “{term}”"
        if term not in glossary(text.lang):
            raise text.error(f"](#{term})", cause)
    for step in lesson.steps:
        for key in ("title", "explain", "takeaway", *step.goals, *(["done"] if step.goals else [])):
            text.get(key, step.name)
    return Edition(name, lesson, text, {step.name: step for step in (*lesson.steps, *recap(lesson, text))})


def edition(name: str, lang: str) -> Edition:
    """Raises `LessonError`."""
    return _edition(name, LessonText.of(LESSONS[name], lang))


def editions(lang: str) -> dict[str, Edition]:
    """Those that can be opened, in the order of the course."""
    found = {}
    for name in LESSONS:
        try:
            found[name] = edition(name, lang)
        except LessonError:
            continue  # Its own page says what is wrong.
    return found
