"""A lesson's page. The browser gets all the steps at once, so going from one to the next needs no server."""

import random
from dataclasses import asdict
from functools import cache

from svm_core.exercises.catalogue import VERSION
from svm_ui import canvas
from svm_ui.course.glossary import glossary
from svm_ui.course.outline import stops
from svm_ui.course.step import RECAP, Lesson, Step, lessons
from svm_ui.scene import Scene
from svm_ui.server.files import served, with_imports
from svm_ui.server.questions import Ask, Message, RefusedError, Token, question
from svm_ui.text import Text, labels, sections
from svm_ui.text.locales import LANGUAGES, Language
from svm_ui.text.prose import as_html


def quiz(lesson: str) -> dict[str, list[str]]:
    """The options of each check question, shuffled the same way for everyone."""
    found: dict[str, list[str]] = {}
    for key in labels("en", lesson):
        match key.split("."):
            case ["canvas", "quiz", name, option] if option != "question" and not option.endswith("_why"):
                found.setdefault(name, []).append(option)
    for name, options in found.items():
        random.Random(lesson + name).shuffle(options)
    return found


def _recap_options(t: Text, lesson: Lesson) -> dict[str, object]:
    titles = labels(t.lang, "problems")
    return {
        "steps": [step.name for step in lesson.steps if not step.optional],
        "quiz": quiz(lesson.name),
        "exercises": [
            {"title": titles[f"problem.{kind}.title"], "path": f"exercises?problem={VERSION}-{kind}-1-1"}
            for kind in lesson.exercises
        ],
    }


def _step(t: Text, lesson: Lesson, step: Step) -> dict[str, object]:
    recap = step.name == RECAP
    texts = (Text(t.lang, "course"), t) if recap else (t,)
    prose = {
        key.partition(".")[2]: as_html(text.section(key, **step.facts))
        for text in texts
        for key in sections(t.lang, text.page)
        if key.partition(".")[0] == step.name
    }
    module = "course/web/recap" if recap else f"lessons/{lesson.name}/{step.module or step.name}"
    return {
        "id": f"{lesson.name}.{step.name}",
        "part": step.name,
        "key": lesson.name if lesson.one_scene and not recap else f"{lesson.name}-{step.name}",
        "module": served().script(module),
        "start": step.start,
        "follows": step.follows,
        "goals": step.goals,
        "optional": step.optional,
        "response": step.response,
        "solves": step.solves,
        "question": step.question,
        "options": _recap_options(t, lesson) if recap else step.options,
        "explain": prose.pop("explain"),
        "formula": prose.pop("formula", ""),
        "account": prose.pop("", ""),
        "folds": prose,
    }


@cache
def _lesson(t: Text) -> str:
    lesson = lessons()[t.page]
    text = "".join(sections(t.lang, t.page).values())
    own = {
        "steps": [_step(t, lesson, step) for step in lesson.with_recap],
        "stops": stops(t.lang),
        "glossary": {key: entry for key, entry in glossary(t.lang).items() if f"](#{key})" in text},
    }
    return canvas.encode(canvas.page_setup(t, "course") | own)


class AskSetup(Ask, frozen=True):
    lang: Language


class AskLesson(AskSetup, frozen=True):
    name: Token


class SetupText(Message, frozen=True):
    """JSON, as a page would have sent it."""

    text: str


@question("lesson")
def lesson_text(ask: AskLesson) -> SetupText:
    """For a room's phones, which change lesson without changing page."""
    if ask.name not in lessons():
        raise RefusedError("refused")
    return SetupText(_lesson(Text(ask.lang, ask.name)))


def show_lesson(t: Text, linked: Scene | None = None) -> None:
    """Show the lesson that has the page's name. A `linked` scene replaces the student's."""
    canvas.mount(t, _lesson(t), linked)


@cache
def _footer(lang: str) -> dict[str, object]:
    tables = {"words": "footer.", "backup": "backup.", "notices": "notice."}
    words = {name: canvas.table(lang, "common", prefix) for name, prefix in tables.items()}
    return words | {"lang": lang, "languages": LANGUAGES, "stops": [*map(asdict, stops(lang))]}


def show_footer(t: Text) -> None:
    """It also listens to a presenter's clicker, and says what is amiss with storage or the server."""
    canvas.component("svm-footer", with_imports(served().script("course/web/footer")), _footer(t.lang))
