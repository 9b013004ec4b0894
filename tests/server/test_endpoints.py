"""Whatever passes a question's type is answered or refused, and the browser has the same types."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_ui.scene import Scene, preset_scene
from svm_ui.server import declarations
from svm_ui.server.endpoints import Ask, Endpoint, Message, all_endpoints
from tests.homework import papers
from tests.room.people import Phone, Teacher, a_round
from tests.server.asking import ask
from tests.your_data import student

SCENE = msgspec.to_builtins(preset_scene("lecture").but(C=1.0))
DRAFT = {"draft": papers.draft(papers.generated("distance"), graded=True), "lang": "pt"}
SET_CODE = papers.links(DRAFT["draft"])[0]
RECEIPT = papers.receipt(SET_CODE, "12", [[["1"]]])
SUBMISSION = {"id": "a", "found": {"source": "a.txt", "text": RECEIPT}, "marked": {"scores": [[1, 3, []]]}}
ROLL = papers.roll("12")
OWN = papers.own("numbers", quantities=["M"])
FILE = papers.as_file(json.dumps({"app": "svm-lab", "format": 1, **DRAFT["draft"]}).encode())
GESTURE = {"scene": SCENE, "lang": "pt", "starts": {"": [[1, 2, 0.5]]}}
STEP = GESTURE | {
    "lesson": "margin",
    "part": "primal",
    "earlier": None,
    "selected": 0,
    "note": {},
    "whole": True,
}
ABOUT = {"problem": "1-distance-1-7", "scene": None}
ROUND = a_round("typed", {"a": {"type": "typed", "tries": [[["1"]]]}}, **ABOUT)
TEACHER = Teacher(None)
CODE = ask("room.lead", **TEACHER.ask, seen="")["code"]
TABLE = {"who": "", "source": student.built_in("iris")}
SEARCH = TABLE | {"split": student.SPLIT, "tuning": student.TUNING}
FIT = SEARCH | {"cell": [2, 2]}
PAST = {"history": {"margin-double": [[3, False]]}, "today": 4, "lang": "pt"}
EXAMPLES = {
    "addresses": {},
    "data.admit": {"ticket": "a", "size": 3},
    "data.download": FIT | {"what": "r", "machine": None, "second": None, "lang": "pt"},
    "data.grid": SEARCH,
    "data.keep": TABLE,
    "data.machine": FIT | {"machine": None, "axes": [0, 0]},
    "data.outline": TABLE,
    "data.picture": TABLE | {"split": student.SPLIT, "apart": True, "lang": "pt"},
    "data.plot": TABLE | {"lang": "pt", "label": "class", "columns": [], "classes": ["setosa", "virginica"]},
    "data.words": {"lang": "pt"},
    "data.put": {"data": "YSxi"},
    "data.search": SEARCH,
    "data.second": FIT | {"second": student.upload(b"1,2,3,4\n")},
    "data.sketch": TABLE | {"split": student.SPLIT, "kernel": "rbf"},
    "data.split": TABLE | {"split": student.SPLIT},
    "data.test": FIT,
    "data.typed": FIT | {"typed": [["x", "1"]], "lang": "en"},
    "exercises.marks": {"code": "1-distance-1-7", "lang": "en", "answers": [["1"]]},
    "exercises.problem": {"code": "1-distance-1-7", "lang": "en"},
    "exercises.set": {"code": SET_CODE, "student": "12"},
    "exercises.standing": {
        "code": "1-widen-1-7",
        "lang": "en",
        "moves": {"points": [], "cost": 1, "gamma": 1},
    },
    "exercises.topics": {
        "attempts": [{"kind": "solve", "level": 1, "solved": False, "misses": 1, "help": 0, "moved": False}],
        "lang": "pt",
    },
    "handout.plan": {"lecture": {"stops": ["margin.scale", "slide.end"]}, "base": "http://a/", "lang": "pt"},
    "handout.chapter": {
        "place": 0,
        "lesson": "margin",
        "parts": ["scale"],
        "taught": ["recap"],
        "wordings": {},
        "base": "http://a/",
        "lang": "pt",
    },
    "hosting.check": {"held": False},
    "homework.result": {"code": papers.links(DRAFT["draft"])[1], "pasted": RECEIPT, "lang": "pt"},
    "homework.check": {"question": OWN, "scene": SCENE},
    "homework.gather": FILE,
    "homework.answers": DRAFT | {"receipt": RECEIPT},
    "homework.mark": DRAFT | {"receipts": ["SVM1.", RECEIPT]},
    "homework.grades": DRAFT
    | {"submissions": [SUBMISSION], "forms": [], "roll": ROLL, "picks": {"12": "a"}, "given": {"a": "1"}},
    "homework.sort": DRAFT | {"found": [SUBMISSION["found"]]},
    "homework.roll_file": papers.as_file(b"12;Ana"),
    "homework.link": DRAFT | {"base": "http://a/"},
    "homework.moodle": DRAFT | {"variants": 1},
    "homework.open": FILE,
    "homework.preview": DRAFT | {"place": 0},
    "homework.receipt": {"code": SET_CODE, "student": "1", "name": "", "work": [[]], "lang": "en"},
    "homework.roll": {"roll": ROLL},
    "homework.scene": {"question": OWN},
    **{
        f"homework.{what}": DRAFT | {"base": "http://a/", "roll": ROLL} for what in ("sheet", "key", "quarto")
    },
    "homework.words": {"texts": [["$x$", True]]},
    "lecture.link": {"base": "http://a/", "lecture": {"stops": ["idea.lines"]}, "lang": "pt"},
    "lecture.open": {"code": "1-1-idea.lines", "file": ""},
    "lecture.scene": {"scene": SCENE},
    "lecture.wording": {"stop": "slide.end", "wording": {"text": "$x$"}, "lang": "pt", "home": "http://a/"},
    "step.proof": {"name": "margin", "part": "scale", "lang": "pt"},
    "lesson": {"name": "idea", "lang": "pt"},
    "review.advice": PAST | {"lessons": ["margin"], "missed": ["margin-double"]},
    "review.draw": PAST | {"kind": "exam", "lessons": ["margin"], "seed": 1},
    "review.questions": {"ids": ["margin-double"], "lang": "pt"},
    "review.standing": PAST,
    "room.find": {"code": CODE},
    "room.follow": Phone(None, TEACHER.room).ask | {"seen": ""},
    "room.lead": TEACHER.ask | {"seen": "", "revision": 10**14},
    "room.setup": {"lang": "pt"},
    "room.summary": {"roster": {"a": "7"}, "simulated": [], "rounds": [ROUND], "lang": "pt"},
    "room.tally": {"round": ROUND, "stage": 1, "secret": TEACHER.secret, "lang": "en"},
    "room.typical": ABOUT,
    "link": {"base": "http://a/", "scene": SCENE, "lang": "en", "projector": True},
    "page_link": {"base": "http://a/", "query": {"part": "sum"}},
    "points": {"text": "1, 2", "label": 1},
    "preset": {"name": "moons", "n": 10, "noise": 0.1, "seed": 3},
    "program": {"scene": SCENE, "lang": "en", "form": "script"},
    "scene_table": {"scene": SCENE, "lang": "pt", "solution": True},
    "standardise": {"scene": SCENE, "on": True},
    "probe": {"scene": SCENE, "axis": 0, "text": "1,5", "lang": "pt"},
    "step": STEP,
    "step.show": STEP,
    "test_points": {"population": ["moons", 0.2]},
}

numbers = st.sampled_from([0, 1, -1, 2, 3, 4, 0.5, 1e-3, 1e3, 1e6, -1e6, 1e12, 1e308, 2**70])
points = st.lists(st.tuples(numbers, numbers, st.sampled_from([1, -1, 1, -1, 2, 3])), max_size=6)
names = st.sampled_from(["", "step", "corner", "guess", "kind", "level", "seed", "bundle", "samples", "rbf"])
junk = (
    st.recursive(
        st.none() | st.booleans() | numbers | st.text(max_size=5),
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
        max_leaves=8,
    )
    | points
    | st.dictionaries(names, numbers | points)
    | st.sampled_from(["linear", "polynomial", "rbf", "sigmoid"])
)


def test_the_browsers_types_are_pythons():
    written = declarations.FILE.read_text(encoding="utf-8")
    assert written == declarations.declarations(all_endpoints()), "run python -m svm_ui.server.declarations"


def test_types_are_written_as_the_json_has_them():
    class AskSum(Ask, frozen=True):
        first_terms: list[int | None]
        exact: bool = False

    class Sum(Message, frozen=True, tag="sum"):
        pair: tuple[float, str] = (0, "")

    text = declarations.declarations({"sum": Endpoint("sum", AskSum, Sum, lambda _: Sum())})
    assert '"sum": { ask: AskSum; reply: Sum };' in text
    assert "interface AskSum {\n  firstTerms: (number | null)[];\n  exact?: boolean;\n}" in text
    assert 'interface Sum {\n  type: "sum";\n  pair: [number, string];\n}' in text


@pytest.mark.parametrize("name", all_endpoints())
def test_a_sound_question_is_answered(name):
    assert "error" not in ask(name, **EXAMPLES.get(name, GESTURE))


@pytest.mark.parametrize("name", [name for name in all_endpoints() if name != "addresses"])
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_question_is_refused_or_answered(name, data):
    fields = dict(EXAMPLES.get(name, GESTURE))
    for _ in range(data.draw(st.integers(1, 2))):
        inner = Scene.__struct_fields__ if isinstance(fields.get("scene"), dict) else ()
        field = data.draw(st.sampled_from([*fields, *inner] or ["unasked"]))
        if field in inner:
            fields["scene"] = fields["scene"] | {field: data.draw(junk)}
        else:
            fields[field] = data.draw(junk)
    try:
        msgspec.json.decode(msgspec.json.encode(fields), type=all_endpoints()[name].ask)
    except msgspec.ValidationError:
        return
    assert ask(name, **fields)
