"""The teacher's home: giving a class, setting homework, and marking it."""

from svm_ui import canvas, playground
from svm_ui.course.outline import other_stops, page_titles, stops
from svm_ui.homework import page as homework
from svm_ui.lecture.keeping import MAX_FILE
from svm_ui.lecture.model import MAX_STOPS, MOST
from svm_ui.lecture.routes import ready_routes
from svm_ui.room import page as room
from svm_ui.scene import preset_scene
from svm_ui.server.endpoints import MAX_CODE
from svm_ui.text import Text


def setup(t: Text) -> str:
    guide = canvas.page_setup(t, "course", "handout", "teach") | {
        "stops": stops(t.lang),
        "others": other_stops(t.lang),
        "pages": page_titles(t.lang),
        "routes": ready_routes(t.lang),
        "most": MOST | {"stops": MAX_STOPS, "code": MAX_CODE, "file": MAX_FILE},
        "start": preset_scene("lecture"),
    }
    parts = {
        "guide": guide,
        "task": playground.setup(t.lang, "teach", "homework"),
        "homework": canvas.page_setup(t, "teach", "homework") | homework.options(t),
        "room": room.setup(t.lang),
    }
    return canvas.encode(parts)
