"""A lecture's links and files, the words at its stops, and the ready routes."""

import random
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.course.catalogue import edition
from svm_ui.course.lesson import RECAP
from svm_ui.course.outline import END, LIMITS, OTHER_MINUTES, PROOF, stops
from svm_ui.course.questions import QUIZ, teaching_step
from svm_ui.lecture.model import MOST
from svm_ui.lecture.routes import ROUTES, ready_routes
from svm_ui.lecture.wording import ours
from svm_ui.scene import links, preset_scene
from svm_ui.server.endpoints import MAX_CODE
from svm_ui.text.locales import LANGUAGES
from tests.server.asking import ask

FILE = Path(__file__).with_name("version_1.json").read_text(encoding="utf-8")
LECTURE = msgspec.json.decode(FILE)["lecture"]
LINK = (
    "2-eNpdT0sKwkAMvcoQuiz1hwjuvIG4tS7GTiyD7UyZSf2gPY94jl7MpyKoixCSvF8uFMU3keZripU1nA31aDsuJoZSqnUorctioS"
    "v-G7MmeL_D8k1iZ2iTklgBck6LttLKsBIO_U0DdfTBWFfC5vKrijmyE3bFi6eeR65Vf1fJeJDn1yMqyZ7m1rXCEJh16X9SiHycl4"
    "H7m48gCJ8Ei1Wipsq3Cn1G3XdesCrr9sDwSdcNfvKhHGhEpw5AXYg9WDnjTt0D8EBh7w"
)
IDS = [stop.id for stop in stops("en")]
said = st.dictionaries(
    st.sampled_from(["text", "question", "sentence", "note"]), st.text(min_size=1, max_size=30)
)
lectures = st.fixed_dictionaries(
    {
        "stops": st.lists(st.sampled_from([*IDS, END, "slide.ab"]), unique=True, max_size=8),
        "title": st.text(max_size=20),
        "wordings": st.dictionaries(st.sampled_from(IDS), said, max_size=3),
        "activity": st.just(""),
    }
)


def code_of(lecture):
    url = ask("lecture.link", base="https://a.b/teach", lecture=lecture, lang="pt")["url"]
    return parse_qs(urlsplit(url).query)["route"][0]


def worded(stop, lang="en", **wording):
    return ask("lecture.wording", stop=stop, wording=wording, lang=lang, home="https://a.b/learn")


def test_each_released_form_opens_whole():
    assert ask("lecture.open", file=FILE) == ask("lecture.open", code=LINK) == LECTURE
    route = ask("lecture.open", code="1-5-idea.lines.best-activity-margin.scale-your_data")["stops"]
    assert route == ["idea.lines", "idea.best", "activity", "margin.scale", "your_data"]


@given(lectures)
def test_a_link_gives_its_lecture_back(lecture):
    assert ask("lecture.open", code=code_of(lecture)) == lecture


@given(st.sampled_from([LINK, "1-3-idea.lines.best-your_data"]), st.data())
def test_a_link_that_was_cut_short_is_refused(code, data):
    assert (
        ask("lecture.open", code=code[: data.draw(st.integers(1, len(code) - 1))])["error"] == "link_damaged"
    )


@given(st.text(max_size=30) | st.text("12-.idealns", max_size=20).map("1-{}".format))
def test_any_other_text_is_refused_or_is_a_route(text):
    for reply in (ask("lecture.open", code=text), ask("lecture.open", file=text)):
        assert reply.get("error", "").endswith("damaged") or set(reply["stops"]) <= set(IDS)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"format": 1', '"format": 2', "file_version"),
        ("svm-lab-lecture", "svm-lab-progress", "file_damaged"),
        ('"margin.scale.proof"', '"margin.scale"', "file_damaged"),
        ('"margin.scale.proof"', '"outliers.intruder"', "unknown_stop"),
        ('"title": "Preços"', '"scene": "1AAAA"', "file_damaged"),
        ('"minutes": 7', '"minutes": 700', "file_damaged"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(old, new, error):
    assert ask("lecture.open", file=FILE.replace(old, new))["error"] == error


def test_a_lecture_too_long_for_a_link_is_refused():
    chance = random.Random(0)
    texts = {f"slide.{k}": {"text": chance.randbytes(MOST["text"] // 2).hex()} for k in range(4)}
    reply = ask(
        "lecture.link", base="https://a.b/", lecture={"stops": [*texts], "wordings": texts}, lang="en"
    )
    assert (reply["error"], reply["text"]) == ("too_long", str(MAX_CODE))


def test_the_teachers_words_replace_ours_one_by_one():
    reply = worded("margin.scale", sentence="So $M$ is **wide**.", question="  ")
    assert (
        reply["sentence"] == 'So <span class="math inline" data-plain="M">M</span> is <strong>wide</strong>.'
    )
    assert reply["notes"]["sentence"] == "So M is wide."
    assert reply["ours"]["question"] == edition("margin", "en").text.get("question", "scale")
    assert reply["notes"]["question"].startswith("We will lower k")
    assert worded("myths.plateau", "pt")["notes"]["question"].count("C de 1 para 1000") == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_stop_has_a_note_and_our_words_fit_the_form_that_rewrites_them(lang):
    for stop in [*IDS, LIMITS, END, "activity", "margin.scale.proof"]:
        own = msgspec.to_builtins(ours(stop, lang))
        assert own["note"].strip()
        reply = worded(stop, lang, **own)
        assert (reply["stray"], "$" in reply["question"] + reply["sentence"]) == ("", False), stop


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("", "https://a.b/learn"),
        (" moodle.example.org/curso?id=3 ", "https://moodle.example.org/curso?id=3"),
        ("http://example.org/ação", "http://example.org/a%C3%A7%C3%A3o"),
        ("javascript:alert(1)", None),
        ("my site", None),
    ],
)
def test_the_closing_slide_leads_to_a_web_address_or_to_none(typed, url):
    assert (worded(END, link=typed)["link"] or {}).get("url") == url


def test_a_slide_takes_the_playgrounds_scene_without_its_task():
    scene = preset_scene("moons").but(note="Find C", locked=("points",))
    code = ask("lecture.scene", scene=scene)["code"]
    assert links.decode(code) == scene.but(note="", locked=())
    assert worded("slide.a", scene=code)["scene"]["points"] == [list(point) for point in scene.points]


@pytest.mark.parametrize("name", ROUTES)
def test_a_ready_route_keeps_the_courses_order_and_leaves_a_tenth_spare(name):
    length, route = ROUTES[name]
    minutes = {stop.id: stop.minutes for stop in stops("en")} | OTHER_MINUTES
    total = sum(minutes[PROOF if stop.endswith(PROOF) else stop] for stop in route)
    assert 0.8 * length <= total <= 0.9 * length
    assert [stop for stop in route if stop in IDS] == [stop for stop in IDS if stop in route]
    assert ask("lecture.open", code=code_of({"stops": route}))["stops"] == route


@pytest.mark.parametrize(("name", "route"), ready_routes("en"))
def test_a_ready_route_has_questions_on_what_it_showed_and_ends_on_the_closing_slides(name, route):
    recaps = [edition(stop.partition(".")[0], "en") for stop in route if stop.endswith(RECAP)]
    assert len(recaps) > 1
    assert route[-2:] == [LIMITS, END]
    for lesson in recaps:
        taught = {teaching_step(lesson, QUIZ, quiz) for quiz in lesson.steps[RECAP].quizzes}
        assert {f"{lesson.name}.{step}" for step in taught} & set(route)
