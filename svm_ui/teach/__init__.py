"""The teacher's home: routes to present, tasks and questions of their own, exercise sets, and grades."""

from svm_ui import canvas, playground
from svm_ui.course.catalogue import edition
from svm_ui.course.lesson import RECAP
from svm_ui.course.outline import Stop, page_titles, stops
from svm_ui.homework import page as homework
from svm_ui.room import page as room
from svm_ui.teach.routes import ROUTES
from svm_ui.text import Text


def _advice(lang: str, stop: Stop) -> dict[str, str]:
    """A step's is in its lesson's text."""
    keys = ("ask", "expect")
    if stop.part in {"", RECAP}:
        return {key: Text(lang, "teach")(f"teach.{stop.part or stop.page}.{key}") for key in keys}
    lesson = edition(stop.page, lang)
    write = lesson.writer(lesson.steps[stop.part])
    return {key: write(lesson.text.find(key, stop.part), "plain") for key in keys}


def setup(t: Text) -> str:
    guide = canvas.page_setup(t, "course", "teach") | {
        "stops": stops(t.lang),
        "pages": page_titles(t.lang),
        "advice": {stop.id: _advice(t.lang, stop) for stop in stops(t.lang)},
        "routes": ROUTES,
    }
    parts = {
        "guide": guide,
        "task": playground.setup(t.lang, "teach", "homework"),
        "homework": canvas.page_setup(t, "teach", "homework") | homework.options(t),
        "room": room.setup(t.lang),
    }
    return canvas.encode(parts)
