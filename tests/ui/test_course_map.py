"""The course map's pictures, and how much the course asks of a student."""

from xml.etree import ElementTree

import numpy as np
import pytest

from svm_ui.course.catalogue import editions
from svm_ui.course.outline import stops
from svm_ui.course.questions import prediction
from svm_ui.learn.covers import cover
from svm_ui.menu import COURSE
from svm_ui.paper.outlines import outlines
from svm_ui.view import Add, Erase, Press, Slide

COLUMNS, ROWS = np.meshgrid(np.arange(41.0), np.arange(31.0))


def area(z):
    return abs(sum(x @ np.roll(y, 1) - y @ np.roll(x, 1) for x, y in (loop.T for loop in outlines(z)))) / 2


def test_an_outline_holds_the_area_of_its_region():
    radius = np.hypot(COLUMNS - 20, ROWS - 15)
    assert area(10.1 - radius) == pytest.approx(np.pi * 10.1**2, rel=0.005)
    assert area(radius - 10.1) == pytest.approx(40 * 30 - np.pi * 10.1**2, rel=0.005)
    assert area(10.5 - COLUMNS - ROWS) == pytest.approx(10.5**2 / 2)
    assert [len(loop) for loop in outlines(10.5 - COLUMNS - ROWS)] == [3]
    assert list(outlines(-radius)) == []


def test_each_page_of_the_course_has_a_small_picture_of_its_own():
    pictures = [cover(page) for page in (*COURSE, "a_new_lesson")]
    assert len(set(pictures)) == len(pictures)
    assert all(len(ElementTree.fromstring(svg)) > 1 and "nan" not in svg for svg in pictures)
    assert sum(map(len, pictures)) < 50_000


@pytest.mark.parametrize("lang", ["pt", "en"])
def test_dots_have_short_names_and_five_myths_are_required(lang):
    steps = [stop for stop in stops(lang) if stop.part]
    assert all(0 < len(stop.short) <= 18 for stop in steps)
    assert len({(stop.page, stop.short) for stop in steps}) == len(steps)
    assert sum(s.page == "myths" and s.part != "recap" and not s.optional for s in steps) == 5


def test_thirty_steps_outside_the_myths_open_on_a_prediction_and_each_lesson_can_be_reviewed():
    lessons = editions("pt")
    others = [lesson for name, lesson in lessons.items() if name != "myths"]
    assert sum(bool(prediction(lesson, step)) for lesson in others for step in lesson.lesson.steps) >= 30
    for name, lesson in lessons.items():
        asked = [
            key for kind in ("quiz", "review") for key in lesson.text.under(kind) if key.endswith(".question")
        ]
        assert len(asked) >= (7 if name == "example" else 10), name


def test_a_step_of_sliders_and_buttons_has_no_point_tools():
    for lesson in editions("en").values():
        for step in lesson.lesson.steps:
            moves = {type(move) for move in step.show}
            assert not (step.tools and moves <= {Slide, Press}), step.name
            assert step.tools or not moves & {Add, Erase}, step.name


def test_the_portuguese_has_the_words_of_the_exam():
    text = " ".join(" ".join(lesson.text.entries.values()) for lesson in editions("pt").values())
    wanted = "supervisionad,regularização,generalização,subajuste,gaussian,desbalancead,especificidade,"
    wanted += "margem funcional,margem geométrica,VP,FN,FP,VN,faixa"
    assert [word for word in wanted.split(",") if word not in text] == []
    assert [word for word in ("com alarme", "puxão", "morros") if word in text] == []
