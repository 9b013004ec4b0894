"""A teacher's own questions, against answers worked by hand."""

from itertools import combinations

import msgspec
import pytest

from svm_ui.exercises.codes import ProblemRef
from svm_ui.exercises.items import Own
from svm_ui.scene import Scene, links, preset_scene
from svm_ui.text.locales import LANGUAGES
from tests.homework.papers import LECTURE, check
from tests.server.asking import ask

# One point a side, 2 apart: w = (1, 0), b = 0 and α = 1/2. With C = 1/4, α = C and w = (1/2, 0).
PAIR = Scene(((1, 0, 1), (-1, 0, -1), (3, 1, 1)), probe=(2.0, 5.0))
# In one dimension, with C = 1: w = 0.5, b = −1 and α = (0.875, 1, 0.875, 0, 1).
SOFT = Scene(((0, 0, -1), (1, 0, -1), (4, 0, 1), (6, 0, 1), (-2, 0, 1)), C=1.0, probe=(3.0, 0.0))
MOONS = preset_scene("moons").but(C=100.0, gamma=1.0)
FORTY = MOONS.but(kernel="linear")


def verdicts(checked, *answers):
    marks = ask("exercises.marks", code=checked["code"], lang="en", answers=list(answers))["verdicts"]
    return [one["message"] or one["status"] for one in marks]


def test_numbers_are_the_scenes_and_get_the_usual_diagnoses():
    asked = check("numbers", quantities=["w", "b", "M", "f"])
    assert verdicts(asked, ["-2/3", "0,67", "1/3"], ["3/√2"], ["1/3"]) == ["right"] * 3
    scale, half, no_b = verdicts(asked, ["-2", "2", "1"], ["1.06"], ["0"])
    assert ["wrong scale" in scale, "one edge" in half, "left out the intercept" in no_b] == [True] * 3

    asked = check("numbers", SOFT, quantities=["w", "M", "f", "xi", "alpha"])
    right = [["1/2", "0"], ["4"], ["0.5"], ["0", "1/2", "0", "0", "3"], ["7/8", "1", "7/8", "0", "1"]]
    assert verdicts(asked, *right) == ["right"] * 5
    assert "never negative" in verdicts(asked, [], [], [], ["0", "1/2", "0", "-1", "3"])[3]


def test_support_vectors_a_line_and_a_choice():
    assert verdicts(check("support", PAIR), ["0", "1"]) == ["right"]
    assert "there are more" in verdicts(check("support", PAIR), ["0"])[0]
    line = check("line", PAIR)
    assert [verdicts(line, typed)[0] for typed in (["5", "0", "0.5"], ["-1", "0.05", "0"])] == ["right"] * 2
    assert "parallel" in verdicts(line, ["1", "0", "0.6"])[0]
    assert "direction" in verdicts(line, ["1", "0.5", "0"])[0]
    assert verdicts(line, ["0", "0", "0"]) != ["right"]
    choice = check("choice", options=["a", "b", "c"], option=2)
    assert [verdicts(choice, [k])[0] for k in "012"] == ["wrong", "wrong", "right"]


def right_sets(scene):
    asked, places = check("support", scene), "0123456"[: len(scene.points)]
    subsets = (chosen for size in range(len(places)) for chosen in combinations(places, size + 1))
    return {"".join(chosen) for chosen in subsets if verdicts(asked, list(chosen)) == ["right"]}


def test_the_support_vectors_of_every_optimal_alpha_are_right_and_no_others():
    # Σαy = 0 and Σαyx = w leave α = (t, 4/9 − t, t − 2/9, 2/3 − t), for 2/9 ≤ t ≤ 4/9.
    assert right_sets(LECTURE) == {"013", "023", "0123"}
    view = ask("exercises.problem", code=check("support")["code"], lang="en")
    ringed = ask("scene", scene=msgspec.to_builtins(LECTURE))["answer"]["alpha"]
    assert f"such as <b>{'; '.join(str(i + 1) for i, a in enumerate(ringed) if a)}</b>" in view["solution"]
    # One point faces three in a row. The middle one will do, or the outer two, but not it and one of them.
    row = Scene(((0, 0, -1), (2, -1, 1), (2, 0, 1), (2, 1, 1), (5, 0, 1)))
    assert right_sets(row) == {"02", "013", "0123"}


def test_the_answer_follows_from_the_digits_that_the_student_sees():
    # Shown as 1 and 1.1, which are 0.1 apart, so w₁ = 20. The teacher's own digits give 20.16.
    asked = check("numbers", Scene(((1.0004, 0, -1), (1.0996, 0, 1))), quantities=["w"])
    assert verdicts(asked, ["20", "0"]) == ["right"]


def test_a_saved_question_on_many_points_still_opens_and_lists_them():
    saved = check("numbers", quantities=["w", "b"])["question"] | {"scene": links.encode(FORTY)}
    view = ask("exercises.problem", code=ProblemRef(msgspec.convert(saved, Own)).code, lang="en")
    assert all(f">{x1:g}<".replace("-", "−") in view["statement"] for x1, _, _ in FORTY.points)


def test_a_goal_starts_unmet_and_takes_only_the_sliders_from_the_student():
    asked = check("goal", MOONS, goal={"errors": 0, "support": 19, "margin": None})
    start = ask("exercises.problem", code=asked["code"], lang="en")["scene"]

    def met(C, gamma, points=()):
        moves = {"points": points, "cost": C, "gamma": gamma}
        return ask("exercises.standing", code=asked["code"], lang="en", moves=moves)["met"]

    assert not met(start["C"], start["gamma"], [[0, 0, 1], [1, 1, -1]])
    assert ask("homework.scene", question=asked["question"])["scene"]["C"] == 100
    assert met(100, 1)


@pytest.mark.parametrize(
    ("how", "scene", "fields", "error"),
    [
        ("numbers", LECTURE, {"quantities": []}, "nothing"),
        ("numbers", LECTURE, {"quantities": ["alpha"]}, "alpha_open"),
        ("numbers", Scene(PAIR.points[:2], C=0.25), {"quantities": ["b"]}, "b_open"),
        ("numbers", PAIR.but(kernel="rbf"), {"quantities": ["w"]}, "not_linear"),
        *(("numbers", FORTY, {"quantities": [name]}, "many_boxes") for name in ("w", "b", "M", "f")),
        ("numbers", Scene(((10001, 0, 1), (10003, 0, -1))), {"quantities": ["M"]}, "digits"),
        ("numbers", MOONS, {"quantities": ["xi"]}, "many_boxes"),
        ("line", MOONS.but(kernel="linear", C=None), {}, "unsolved"),
        ("line", LECTURE, {"text": " "}, "no_text"),
        ("support", preset_scene("moons", 61), {}, "many_points"),
        ("choice", LECTURE, {"options": ["a", "a"]}, "options"),
        ("goal", LECTURE, {"goal": {"errors": 0, "support": None, "margin": None}}, "hard"),
        ("goal", MOONS, {"goal": {"errors": None, "support": 1, "margin": None}}, "goal_unmet"),
        ("goal", MOONS, {"goal": {"errors": 40, "support": None, "margin": None}}, "goal_easy"),
    ],
)
def test_a_question_with_no_single_answer_is_refused_with_its_reason(how, scene, fields, error):
    assert check(how, scene, **fields) == {"error": f"own_{error}"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_saved_questions_words_stay_text_and_the_canvas_starts_with_no_svm(lang):
    words = "<img src=x> `a` <<text>>"
    asked = check("choice", text=words, options=[words, "b"], explanation=words, markdown=False)
    view = ask("exercises.problem", code=asked["code"], lang=lang)
    for html in (view["statement"], view["solution"], view["parts"][0]["options"][0]):
        assert "&lt;img src=x&gt; `a` &lt;&lt;text&gt;&gt;" in html
        assert "<img" not in html
    assert (view["scene"]["points"], len(view["solved"]["points"])) == ([], 4)


def test_a_new_question_takes_markdown_and_latex_and_no_html():
    words = "**Justifique** $\\frac{2}{\\|w\\|}$ <img src=x>\npor R$ 5 ou R$ 7\n\n- um"
    asked = check("choice", text=words, options=["$a_1$", "*b*"], explanation=words)
    view = ask("exercises.problem", code=asked["code"], lang="pt")
    for html in (view["statement"], view["solution"]):
        assert "<div><strong>Justifique</strong> <span" in html
        assert r">\frac{2}{\|w\|}</span> &lt;img src=x&gt;<br />" in html
        assert "por R$ 5 ou R$ 7</div><div><ul>" in html
    assert view["parts"][0]["options"][1] == "<em>b</em>"
    assert view["asked"] == "Justifique 2/‖w‖ <img src=x> por R$ 5 ou R$ 7 um"


def test_an_open_question_needs_a_model_solution_and_is_never_called_right_or_wrong():
    assert check("open") == {"error": "own_no_model"}
    asked = check("open", Scene(), explanation="Since $M = 2/\\|w\\|$.")
    assert [verdicts(asked, [text])[0] for text in ("Because.", " ")] == ["written", "blank"]
    view = ask("exercises.problem", code=asked["code"], lang="en")
    assert (view["figure"], view["response"], "Since" in view["solution"]) == (None, "goal", True)
