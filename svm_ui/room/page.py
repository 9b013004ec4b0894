"""What the room's screens need. Most visitors are in no room, so it is fetched only by those who are."""

from functools import cache

from svm_ui import canvas
from svm_ui.course.outline import other_stops, page_titles, stops
from svm_ui.course.page import AskSetup, SetupText
from svm_ui.room import activities
from svm_ui.room.messages import MAX_STUDENTS
from svm_ui.room.polls import MAX_ROOMS
from svm_ui.server.endpoints import endpoint
from svm_ui.server.files import served, with_imports
from svm_ui.text import Text


@cache
def setup(lang: str) -> dict[str, object]:
    own = {
        "stops": stops(lang),
        "others": other_stops(lang),
        "pages": page_titles(lang),
        "scenes": {"point": activities.CLASS_SCENE, "tune": activities.TUNING_SCENE},
        "tuning": {"C": activities.COSTS, "gamma": activities.GAMMAS, "testSize": activities.TEST_SIZE},
        "most": {"students": MAX_STUDENTS, "rooms": MAX_ROOMS},
    }
    return canvas.page_setup(Text(lang, "join"), "course", "room") | own


@endpoint("room.setup")
def room_setup(ask: AskSetup) -> SetupText:
    return SetupText(canvas.encode(setup(ask.lang)))


def show_overlay(t: Text) -> None:
    """A teacher's corner or a student's strip, over any page of a tab that is in a room."""
    modules = with_imports(served().script("room/web/overlay"))
    canvas.component("svm-room", modules, {"lang": t.lang, "files": canvas.files()})
