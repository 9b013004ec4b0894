"""Where a wrong answer leads, how a topic stands, and what is suggested."""

import pytest

from svm_core.exercises.catalogue import KINDS
from svm_ui.course.catalogue import editions
from svm_ui.course.outline import stops
from svm_ui.exercises.teaching import DIAGNOSES_OF_STEP, OPTIONAL, REQUIRED, STEPS_OF_KIND
from svm_ui.text import labels
from tests.homework.papers import check
from tests.server.asking import ask


def revisits(code, *answers):
    verdicts = ask("exercises.marks", code=code, lang="en", answers=answers)["verdicts"]
    return [(step := one["revisit"]) and f"{step['page']}.{step['part']}" for one in verdicts]


def tried(kind, level=1, *, solved=True, misses=0, help=0, moved=False):
    return {"kind": kind, "level": level, "solved": solved, "misses": misses, "help": help, "moved": moved}


def topics(*attempts):
    return ask("exercises.topics", attempts=attempts, lang="en")


def suggested(*attempts):
    topic = topics(*attempts)["suggested"]
    return topic["kind"], topic["level"]


def test_every_kind_is_taught_by_a_step_of_a_lesson_that_offers_it():
    assert sorted(STEPS_OF_KIND) == sorted(KINDS)
    named = {step for steps in STEPS_OF_KIND.values() for step in steps} | set(DIAGNOSES_OF_STEP)
    assert named <= {stop.id for stop in stops("en")}
    for kind, (step, *_) in STEPS_OF_KIND.items():
        assert kind in editions("en")[step.split(".")[0]].lesson.exercises
    diagnoses = {f"diagnosis.{name}" for names in DIAGNOSES_OF_STEP.values() for name in names}
    assert diagnoses <= set(labels("en", "problems"))
    assert OPTIONAL == ("smo", "subgradient", "losses", "confusion", "tube")


def test_the_first_wrong_line_leads_to_its_diagnosis_step_or_else_its_own():
    # f(−4, 4) = 16 − 12 + 5 = 9, and ‖w‖ = 5.
    code = "1-distance-1-1"
    assert revisits(code, ["-1"], ["1"], ["9"]) == ["margin.sign", None, None]
    assert revisits(code, ["9"], ["1"], []) == [None, "hyperplane.line", None]
    assert revisits(code, ["9"], [], ["77"]) == [None, None, "hyperplane.distance"]
    assert revisits(code, ["9+"], ["0"], ["2"]) == [None] * 3
    assert revisits("1-solve-1-1", [], ["77"], []) == [None, "example.margin", None]


def test_a_teachers_question_leads_somewhere_only_by_a_diagnosis():
    code = check("numbers", quantities=["M"])["code"]
    assert [revisits(code, [M]) for M in ("√5", "77")] == [["example.lines"], [None]]


@pytest.mark.parametrize(
    ("attempts", "standing"),
    [
        ([], "untried"),
        ([tried("slack", solved=False)], "untried"),
        ([tried("slack", 7), tried("own", 0)], "untried"),
        ([tried("slack", solved=False, misses=1)], "shaky"),
        ([tried("slack", solved=False, moved=True)], "shaky"),
        ([tried("slack", help=1)], "shaky"),
        ([tried("slack", misses=2)], "shaky"),
        ([tried("slack"), tried("slack", 2, solved=False, help=2)], "shaky"),
        ([tried("slack", misses=1)], "solid"),
        ([tried("slack", help=2), tried("slack"), tried("slack", solved=False)], "solid"),
    ],
)
def test_a_topic_stands_as_its_latest_problem_went(attempts, standing):
    (topic,) = (one for one in topics(*attempts)["topics"] if one["kind"] == "slack")
    assert (topic["standing"], bool(topic["revisit"])) == (standing, standing == "shaky")


def test_misses_come_first_and_the_optional_lessons_last():
    assert suggested() == ("distance", 1)
    assert suggested(tried("distance"), tried("widen")) == ("scale", 1)
    assert suggested(tried("alpha", misses=3), tried("slack", 3, help=1), tried("scale")) == ("slack", 3)
    assert suggested(tried("slack", 3, solved=False, help=2)) == ("slack", 2)
    assert suggested(*(tried(kind) for kind in reversed(REQUIRED))) == ("multiclass", 2)
    assert suggested(*(tried(kind, 3) for kind in REQUIRED)) == ("smo", 1)
    assert suggested(*(tried(kind, 3) for kind in (*OPTIONAL[::-1], *REQUIRED))) == ("tube", 3)
