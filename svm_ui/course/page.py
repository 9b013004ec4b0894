"""A lesson's page. The browser gets the words of all its steps at once, and asks for each step's view."""

from dataclasses import asdict, dataclass
from functools import lru_cache

import streamlit as st

from svm_ui import canvas
from svm_ui.course.answering import opened
from svm_ui.course.catalogue import Edition, blame, edition
from svm_ui.course.glossary import glossary
from svm_ui.course.lesson import RECAP, Step
from svm_ui.course.outline import Stop, other_stops, stops
from svm_ui.course.playing import GUESS
from svm_ui.course.questions import QUIZ, check_question, prediction
from svm_ui.course.slides import proof_lines
from svm_ui.course.text import LessonError
from svm_ui.menu import LESSONS
from svm_ui.scene import Scene
from svm_ui.server.endpoints import Ask, Message, RefusedError, Token, endpoint
from svm_ui.server.files import served, with_imports
from svm_ui.text import PLACEHOLDER, Text
from svm_ui.text.locales import LANGUAGES, LOCALES, Language
from svm_ui.view import Say

# The sections of a step's text that are not folded.
IN_SIGHT = ("explain", "formula", "shown")


@dataclass(frozen=True)
class StepWords:
    """As HTML. Each fold is a title and its prose."""

    title: str
    takeaway: str
    explain: str
    formula: str
    shown: str
    folds: list[tuple[str, str]]


def step_words(lesson: Edition, step: Step) -> StepWords:
    write, own = lesson.writer(step), lesson.text.under(step.name)
    prose = {key: write.prose(text) for key, text in own.items() if text.endswith("\n")}
    folded = [key for key in prose if key not in IN_SIGHT and (key == "proof" or f"{key}_title" in own)]
    return StepWords(
        title=write("title"),
        takeaway=write("takeaway") if step.name != RECAP else "",
        folds=[(write("why" if key == "proof" else f"{key}_title"), prose[key]) for key in folded],
        **{name: prose.get(name, "") for name in IN_SIGHT},
    )


def _step(lesson: Edition, step: Step) -> dict[str, object]:
    write, own = lesson.writer(step), lesson.text.under(step.name)
    guess = prediction(lesson, step)
    shared_scene = lesson.lesson.one_scene and step.name != RECAP
    names = step.start.names
    classes = dict(zip((1, -1), names.classes, strict=True)) if names else step.classes
    return {
        "id": f"{lesson.name}.{step.name}",
        "part": step.name,
        "key": lesson.name if shared_scene else f"{lesson.name}-{step.name}",
        "sharesScene": shared_scene,
        "endpoint": "step",
        "drawing": step.drawing and served().script(f"lessons/{lesson.name}/drawings/{step.drawing}"),
        **{name: getattr(step, name) for name in ("start", "follows", "goals", "uses", "solves", "tools")},
        **{name: getattr(step, name) for name in ("status", "response", "optional")},
        "formulaFirst": step.formula_first,
        "shows": bool(step.show),
        "axes": [write(name, "plain") for name in (names.axes if names else step.axes)],
        "classes": [(label, write(name, "plain")) for label, name in classes.items()],
        "quizzes": [guess if name == GUESS else check_question(lesson, QUIZ, name) for name in step.quizzes],
        "prediction": None if GUESS in step.quizzes else guess,
        "ask": guess.question if guess else write("ask") if "ask" in own else "",
        **asdict(step_words(lesson, step)),
    }


@lru_cache(64)
def _setup(lesson: Edition, lang: str, course: tuple[Stop, ...]) -> str:
    text, write = "".join(lesson.text.entries.values()), lesson.writer()
    page = canvas.page_setup(Text(lang, "course"), "course")
    # A drawing fills in its own placeholders.
    drawing = {
        key: write(
            Say(f"drawing.{key}", **{name: f"<<{name}>>" for name in PLACEHOLDER.findall(label)}), "plain"
        )
        for key, label in lesson.text.under("drawing").items()
    }
    own = {
        "page": lesson.name,
        "name": write("name", "plain"),
        "edition": str(lesson.text.edition),
        # A lesson in one language keeps that language's numbers.
        "locale": LOCALES[lesson.text.lang],
        "labels": page["labels"] | drawing,
        "steps": [_step(lesson, step) for step in lesson.steps.values()],
        "stops": course,
        "glossary": {key: entry for key, entry in glossary(lesson.text.lang).items() if f"](#{key})" in text},
    }
    return canvas.encode(page | own)


def lesson_setup(name: str, lang: str) -> str:
    """Raises `LessonError`."""
    try:
        return _setup(edition(name, lang), lang, stops(lang))
    except (KeyError, TypeError) as error:
        raise blame(LESSONS[name], error, lang) from error


class AskSetup(Ask, frozen=True):
    lang: Language


class AskLesson(AskSetup, frozen=True):
    name: Token


class SetupText(Message, frozen=True):
    """JSON, as a page would have sent it."""

    text: str


@endpoint("lesson")
def lesson_text(ask: AskLesson) -> SetupText:
    """For a room's phones, which change lesson without changing page."""
    if ask.name not in LESSONS:
        raise RefusedError("refused")
    return SetupText(lesson_setup(ask.name, ask.lang))


class AskProof(AskLesson, frozen=True):
    part: Token
    edition: Token = ""


class Proof(Message, frozen=True):
    lines: list[str]


@endpoint("step.proof")
def proof(ask: AskProof) -> Proof:
    """For a projector, which shows a derivation a line at a time."""
    with opened(ask.name, ask.part, ask.lang) as (lesson, step):
        lines = proof_lines(lesson.text.under(step.name).get("proof", ""))
        return Proof([lesson.writer(step).prose(line) for line in lines])


def show_lesson(t: Text, linked: Scene | None = None) -> None:
    """Show the lesson that has the page's name. A `linked` scene replaces the student's."""
    try:
        canvas.mount(t, lesson_setup(t.page, t.lang), linked)
    except LessonError as error:
        st.error(Text(t.lang, "course")("course.mistake"))
        st.code(str(error), language=None, wrap_lines=True)


@lru_cache(8)
def _footer(lang: str, course: tuple[Stop, ...]) -> dict[str, object]:
    tables = {"words": "footer.", "notices": "notice.", "pace": "pace."}
    words = {name: canvas.table(lang, "common", prefix) for name, prefix in tables.items()}
    outline = {"stops": [*map(asdict, course)], "others": other_stops(lang)}
    return words | outline | {"lang": lang, "languages": LANGUAGES}


def show_footer(t: Text) -> None:
    """It also listens to a presenter's clicker, and says what is amiss with storage or the server."""
    modules = with_imports(served().script("course/web/footer"))
    canvas.component("svm-footer", modules, _footer(t.lang, stops(t.lang)))
