"""A round's results and a class's summary, from the responses alone."""

import csv
import hashlib
import io
from math import sqrt

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from svm_core.exercises.catalogue import KINDS, ProblemId, make
from svm_core.experiments.populations import sample_circles
from svm_ui.lessons.example.problem import LECTURE
from svm_ui.room import activities
from svm_ui.room.summary import MAX_ROOM
from svm_ui.scene import Scene
from svm_ui.server.endpoints import all_endpoints
from tests.homework import papers
from tests.room.people import BALLOT, a_round, goal, line, vote, whole_course
from tests.server.asking import ask

RIGHT = [["-2/3", "2/3", "1/3"], ["3/√2"], ["0"]]
UNSCALED = [["-1", "1", "0,5"], ["<b>x</b>"], []]
# The widest street runs along x₁ = 0, and is 2 wide.
TWO_POINTS = Scene(((1.0, 0.0, 1), (-1.0, 0.0, -1)))
LINES = {"best": line(3, 0, 0), "near": line(1, 0, 0.04), "slant": line(1, 1, 0), "on": line(1, 0, -1)}


def tally(round_, stage=1, secret="a" * 64, lang="en"):
    return ask("room.tally", round=round_, stage=stage, secret=secret, lang=lang)


def bars(round_):
    return [(bar["label"], bar["count"]) for bar in tally(round_)["bars"]]


def summary(roster, *rounds, lang="en", simulated=()):
    return ask("room.summary", roster=roster, simulated=simulated, rounds=rounds, lang=lang)


def rows(roster, *rounds):
    """Without the heading, and without each student's place."""
    return [row[1:] for row in csv.reader(io.StringIO(summary(roster, *rounds)["csv"]))][1:]


def typed(*tries):
    return {"type": "typed", "tries": tries}


def test_the_latest_try_says_who_is_right_and_both_say_what_went_wrong():
    responses = {"a": typed(RIGHT), "b": typed(UNSCALED, RIGHT), "c": typed(UNSCALED)}
    round_ = a_round("typed", responses, scene=LECTURE)
    assert bars(round_) == [("All correct", 2), ("This is the right line at the wrong scale.", 2)]
    mistake = tally(round_)["bars"][1]
    assert (mistake["line"], mistake["seat"]) == ([-1, 1, 0.5], "b")
    assert [row[2] for row in rows(dict.fromkeys("abc", ""), round_)] == ["right", "right", "wrong"]


def test_a_diagnosis_is_plain_text():
    (_, (label, _)) = bars(a_round("typed", {"a": typed([["-2/3", "2/3", "-1/3"]])}, scene=LECTURE))
    assert label == "w is right, but b has the wrong sign."


@pytest.mark.parametrize("kind", [kind for kind in KINDS if make(ProblemId.read(f"1-{kind}-1-1")).parts])
def test_a_simulated_student_who_knows_is_marked_right(kind):
    code = f"1-{kind}-1-1"
    assert bars(a_round("typed", {"a": typed(papers.right_answers(code))}, problem=code))[0][1] == 1


def test_a_phone_learns_its_width_then_its_place_then_its_share():
    round_ = a_round("line", LINES | {"twin": line(1, 0, -0.04), "none": line(0, 0, 1)}, scene=TWO_POINTS)
    whole = {
        "best": [2, 1, 1],
        "near": [1.92, 2, 0.96],
        "twin": [1.92, 2, 0.96],
        "slant": [sqrt(2), 4, sqrt(0.5)],
        "on": [0, 5, 0],
    }
    assert tally(round_, stage=0)["results"] == {}
    for stage in (1, 2, 3):
        expected = {seat: pytest.approx(own[:stage]) for seat, own in whole.items()}
        assert tally(round_, stage)["results"] == expected
    assert [count for _, count in bars(round_)] == [4, 1]


@pytest.mark.parametrize(("step", "slant"), [("idea.lines", "right"), ("idea.street", "wrong")])
def test_a_line_is_right_if_it_does_its_own_steps_task(step, slant):
    round_ = a_round("line", LINES, scene=TWO_POINTS, topic=f"{step}/line/0")
    assert [row[2] for row in rows(dict.fromkeys(LINES, ""), round_)] == ["right", "right", slant, "wrong"]


def test_a_line_for_a_teachers_question_is_marked_as_in_homework():
    (code,) = papers.problems_of(papers.links(papers.draft(papers.own("line", TWO_POINTS)))[0])
    round_ = a_round("line", LINES, scene=TWO_POINTS, problem=code)
    assert [row[2] for row in rows(dict.fromkeys(LINES, ""), round_)] == ["right", "right", "wrong", "wrong"]


def test_each_point_learns_its_alpha():
    points = {"a": (-1, 0, 1), "b": (1, 0, -1), "c": (4, 0, -1)}
    responses = {seat: {"type": "point", "point": point} for seat, point in points.items()}
    # Two points at a distance of 2 each have α = 2/2².
    half = pytest.approx([0.5])
    assert tally(a_round("point", responses))["results"] == {"a": half, "b": half, "c": [0]}
    del responses["a"]
    assert tally(a_round("point", responses))["results"] == {}


def test_test_errors_are_scikit_learns_on_points_that_the_secret_fixes():
    stops = {"a": (4, 5), "b": (10, 10), "c": (10, 10)}
    round_ = a_round("tune", {seat: {"type": "tune", "stops": own} for seat, own in stops.items()})
    points = sample_circles(2000, int.from_bytes(hashlib.sha256(b"test " + b"a" * 64).digest()[:4]))
    good, bad = (
        1 - SVC(C=C, gamma=gamma, tol=1e-8).fit(*activities.TRAINING_SET).score(*points)
        for C, gamma in ((1, 0.3), (1000, 100))
    )
    tested = tally(round_, stage=2)
    assert tested["results"]["a"] == pytest.approx([good, good], abs=0.002)
    assert tested["results"]["b"] == pytest.approx([bad, good], abs=0.002)
    assert tested["results"] != tally(round_, 2, secret="b" * 64)["results"]
    before = tally(round_, stage=1)
    assert (before["results"], before["tuned"][0]) == ({}, {"stops": [10, 10], "count": 2, "error": None})


def test_the_bars_of_a_vote_do_not_give_its_answer_away():
    found = tally(a_round("choice", {"a": vote(0), "b": vote(1), "c": vote(1)}, choice=BALLOT))
    assert [(bar["count"], bar["tone"]) for bar in found["bars"]] == [(n, "plain") for n in (1, 2, 0)]
    assert found["results"] == {}


def test_whoever_tried_or_asked_for_help_took_part():
    task = {"a": goal(done=True), "b": goal(stuck=True), "c": goal(tried=True), "d": goal()}
    watched = a_round("goal", dict.fromkeys(task, goal()), topic="watched")
    assert rows(dict.fromkeys("abcde", ""), a_round("goal", task), watched) == [
        ["", "1", "right"],
        ["", "1", "stuck"],
        ["", "1", "tried"],
        ["", "0", ""],
        ["", "0", ""],
    ]


def test_seats_with_one_number_are_one_student():
    roster = {"a": "0077", "b": "", "c": "77", "d": "", "e": "202612345678"}
    rounds = [
        a_round("goal", {"a": goal(done=True), "c": goal()}, topic="before"),
        a_round("choice", {"a": vote(0), "c": vote(1), "b": vote(0)}, choice=BALLOT, title="Vote"),
        a_round("choice", {"c": vote(2)}, choice=BALLOT, number=1),
    ]
    assert rows(roster, *rounds) == [
        ['="0077"', "3", "right", "right", "wrong"],
        ["", "1", "", "wrong", ""],
        ["", "0", "", "", ""],
        ['="202612345678"', "0", "", "", ""],
    ]
    found = summary(roster, *rounds)
    assert (found["students"], found["questions"]) == (4, 2)
    assert found["hardest"] == [{"label": "Vote", "count": 1, "of": 2}]
    assert found["mistakes"] == [{"label": "Which? → this", "count": 1, "of": 2}]


def test_a_brazilian_spreadsheet_keeps_a_title_as_text():
    round_ = a_round("choice", {"sim0": vote(1)}, choice=BALLOT | {"right": -1}, title="=1+1")
    assert summary({}, round_, simulated=["sim0"], lang="pt")["csv"].splitlines() == [
        "\ufeffEstudante;Matrícula;Participações;'=1+1 (votação)",
        "1;simulado;1;respondeu",
    ]


@given(st.lists(st.tuples(st.sampled_from(["", "1", "01", "2", "A3"]), st.integers(0, 2)), max_size=12))
def test_the_summary_and_the_spreadsheet_agree(seats):
    roster = {f"s{k}": number for k, (number, _) in enumerate(seats)}
    round_ = a_round("choice", {f"s{k}": vote(option) for k, (_, option) in enumerate(seats)}, choice=BALLOT)
    last = {number.lstrip("0") or k: option for k, (number, option) in enumerate(seats)}
    assert [row[2] for row in rows(roster, round_)] == ["right" if k == 1 else "wrong" for k in last.values()]
    wrong = sum(share["count"] for share in summary(roster, round_)["hardest"])
    assert wrong == sum(option != 1 for option in last.values())


def test_a_full_room_that_did_the_whole_course_fits_in_one_request():
    fields = whole_course(400)
    assert len(fields["rounds"]) > 100
    assert len(msgspec.json.encode(fields)) < MAX_ROOM
    found = ask("room.summary", **fields)
    assert (found["students"], len(found["csv"].splitlines())) == (400, 401)


def test_responses_and_numbers_are_never_cached():
    assert [all_endpoints()[name].private for name in ("room.tally", "room.summary")] == [True, True]
