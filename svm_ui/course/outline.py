"""The course as one list of stops: each lesson's steps, and the pages of practice among them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from svm_ui.course.catalogue import Edition, editions
from svm_ui.course.text import SHARED, LessonError, LessonText
from svm_ui.menu import COURSE, FURTHER, LESSONS
from svm_ui.text import Text
from svm_ui.view.writer import Writer

# The pages of the course that are not lessons.
PRACTICE_MINUTES = {"your_data": 10, "exercises": 15}
# What else a route can stop at: its two closing slides, a teacher's own, a derivation, and own questions.
LIMITS, END, SLIDE, PROOF, ACTIVITY = "slide.limits", "slide.end", "slide", "proof", "activity"
OTHER_MINUTES = {LIMITS: 2, END: 1, SLIDE: 2, PROOF: 3, ACTIVITY: 10}


@dataclass(frozen=True)
class Stop:
    """`id` is the page and the part, with a full stop between them. `further` is the optional last part.

    `why` is the title of its derivation, if it has one, and `short` the name on its dot.
    """

    id: str
    page: str
    part: str
    title: str
    minutes: int
    goals: tuple[str, ...] = ()
    optional: bool = False
    response: str = ""
    further: bool = False
    why: str = ""
    short: str = ""


@lru_cache(8)
def _stops(lang: str, lessons: tuple[Edition, ...]) -> tuple[Stop, ...]:
    found = {
        page: [Stop(page, page, "", Text(lang, page)(f"page.{page}"), minutes)]
        for page, minutes in PRACTICE_MINUTES.items()
    }
    for lesson in lessons:
        found[lesson.name] = [
            Stop(
                f"{lesson.name}.{step.name}",
                lesson.name,
                step.name,
                lesson.writer(step)("title", "plain"),
                step.minutes,
                tuple(step.goals),
                step.optional,
                step.response if step.goals else "",
                lesson.name in FURTHER,
                lesson.writer(step)("why", "plain") if "proof" in lesson.text.under(step.name) else "",
                lesson.writer(step)(
                    "dot_name" if lesson.text.find("dot_name", step.name) else "title", "plain"
                ),
            )
            for step in lesson.steps.values()
        ]
    return tuple(stop for page in COURSE for stop in found.get(page, ()))


def stops(lang: str) -> tuple[Stop, ...]:
    return _stops(lang, tuple(editions(lang).values()))


def other_stops(lang: str) -> dict[str, dict[str, object]]:
    titles = LessonText.of(SHARED, lang).entries
    return {
        name: {"title": titles[f"{name}.title"], "minutes": minutes}
        for name, minutes in OTHER_MINUTES.items()
    }


def page_label(page: str, lang: str, key: Literal["name", "headline", "aim"]) -> str:
    """As plain text. A lesson whose text cannot be read goes by its folder's name."""
    if page not in LESSONS:
        return Text(lang, page)(f"page.{page}" if key == "name" else key)
    try:
        text = LessonText.of(LESSONS[page], lang)
        return Writer(text.lang, text.get, {})(text.find(key) or "", "plain")
    except (LessonError, KeyError):
        return page


def page_titles(lang: str) -> dict[str, str]:
    """Of the pages of the course that can be opened."""
    return {page: page_label(page, lang, "name") for page in dict.fromkeys(stop.page for stop in stops(lang))}
