"""A graded set tells nothing without the teacher's secret, and its receipts become marks."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from svm_core.exercises.catalogue import CodeError
from svm_ui.exercises.codes import Assignment, ProblemRef
from svm_ui.exercises.posed import pose_code
from svm_ui.homework import receipts
from svm_ui.scene import preset_scene
from tests.homework.papers import (
    BASE,
    as_file,
    draft,
    generated,
    links,
    own,
    problems_of,
    receipt,
    right_answers,
)
from tests.room.people import a_round
from tests.server.asking import ask

CHOICE = own("choice", options=["no", "yes"], option=1, explanation="BECAUSE")
SET = draft(generated("solve", points=3), generated("widen"), CHOICE, own("line"), graded=True)
CODE, RELEASE = links(SET)
STORED = json.loads((Path(__file__).parent / "version_1.json").read_text(encoding="utf-8"))


def statuses(made, text):
    (marked,) = ask("homework.mark", draft=made, lang="en", receipts=[text])["marked"]
    if marked["fault"]:
        return marked["fault"]
    problems = ask("homework.answers", draft=made, lang="en", receipt=text)["problems"]
    found = [[line["status"] for line in lines] for lines, _ in problems]
    assert [score[:2] for score in marked["scores"]] == [[one.count("right"), len(one)] for one in found]
    return found


def test_no_request_tells_an_answer_without_the_release():
    assert Assignment.read(CODE).paper.items[2].key is None
    forged = replace(Assignment.read(CODE), release=Assignment.read(CODE).id).code
    for code in (*problems_of(CODE, "12"), *problems_of(forged, "12")):
        view = ask("exercises.problem", code=code, lang="en")
        assert (view["hint"], view["solution"], view["solved"]) == ("", "", None)
        assert view["tool"] or (view["figure"]["line"], view["scene"]["points"]) == (None, [])
        assert ask("exercises.marks", code=code, lang="en", answers=[]) == {"error": "sealed"}
        assert ask("room.typical", problem=code, scene=None) == {"error": "sealed"}
        for round_ in (a_round(kind, {}, problem=code) for kind in ("typed", "line")):
            assert ask("room.tally", round=round_, stage=1, secret="a" * 64, lang="en") == {"error": "sealed"}
    assert "BECAUSE" in ask("exercises.problem", code=problems_of(RELEASE, "12")[2], lang="en")["solution"]


def test_the_problems_need_the_sets_id_and_differ_by_student():
    def first(code, student):
        return pose_code(problems_of(code, student)[0]).problem.text

    guessed = links(SET | {"secret": Assignment.read(CODE).id})[1]
    ungraded = links(SET | {"paper": SET["paper"] | {"graded": False}})[0]
    assert first(CODE, "12") == first(RELEASE, "012")
    assert first(CODE, "12") not in (first(CODE, "13"), first(guessed, "12"), first(ungraded, "12"))
    keys = [
        [one["key"] for one in ask("exercises.set", code=code, student="12")["problems"]]
        for code in (CODE, RELEASE)
    ]
    assert keys[0] == keys[1]


def test_points_and_keys_can_be_mended_but_other_problems_get_another_release():
    solve, widen, choice, line = SET["paper"]["items"]
    mended = draft(
        solve | {"points": 5}, widen, choice | {"key": choice["key"] | {"option": 0}}, line, graded=True
    )
    text = receipt(CODE, "12", [[], [], [["0"]], []])
    assert [statuses(made, text)[2] for made in (SET, mended)] == [["wrong"], ["right"]]
    other = draft(solve | {"level": 2}, widen, choice, line, graded=True)
    assert statuses(other, text) == "other_set"
    assert Assignment.read(links(other)[1]).release != Assignment.read(RELEASE).release


def test_a_receipt_is_marked_again_and_a_task_by_its_final_scene():
    solve, widen, *_ = problems_of(RELEASE, "12")
    task = pose_code(widen).problem.task
    moves = {"points": task.model.points, "cost": None, "gamma": 1}
    work = [right_answers(solve), moves, [["1"]], [["-1", "1", "0.5"]]]
    assert statuses(SET, receipt(CODE, "12", work)) == [["right"] * 3, ["right"], ["right"], ["right"]]
    assert len(receipt(CODE, "12", work)) < 350
    # Copying a friend's answers, or softening the margin by hand, does not do.
    assert statuses(SET, receipt(CODE, "13", work))[0][0] == "wrong"
    work[1] = {"points": task.start.points, "cost": 0.01, "gamma": 1}
    assert statuses(SET, receipt(CODE, "12", work))[1] == ["wrong"]


def test_blanks_and_unreadable_numbers_are_named_and_nothing_else():
    def gaps(answers):
        work = [answers, [], [["0"]], [["1", "1", "1"]]]
        found = ask("homework.receipt", code=CODE, student="12", name="", work=work, lang="en")["gaps"]
        return [(gap["place"], gap["message"][:8]) for gap in found]

    assert (
        gaps([["9", "9", "9"], ["9"], ["0"]])
        == gaps(right_answers(problems_of(RELEASE, "12")[0]))
        == [(1, "")]
    )
    assert gaps([["1", "1", "abc"], [""], ["0"]]) == [(0, "“abc” is"), (0, ""), (1, "")]


def test_what_the_first_release_of_these_formats_wrote_still_opens():
    opened = ask("homework.open", **as_file(json.dumps(STORED["file"]).encode()))["draft"]
    assert statuses(opened, STORED["receipt"]) == [["right"] * 3, ["blank"], ["right"], ["right"]]
    assert [Assignment.read(code) for code in links(opened)] == [
        Assignment.read(STORED[name]) for name in ("link", "release")
    ]
    assert ask("exercises.set", code=STORED["link"], student="12")["problems"][0]["key"] == STORED["key"]
    marks = ask("exercises.marks", code=STORED["question"], lang="en", answers=[["3/√2"]])
    assert marks["verdicts"][0]["status"] == "right"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_teachers_file_opens_however_an_editor_saved_it(encoding):
    made = draft(own("line", text="Onde está a separação?"), title="Lição nº 1")
    text = json.dumps({"app": "svm-lab", "format": 1, **made}, ensure_ascii=False, indent=1).replace(
        "\n", "\r\n"
    )
    assert ask("homework.open", **as_file(text.encode(encoding)))["draft"] == made


def test_other_files_are_refused_by_their_cause():
    whole = json.dumps(STORED["file"]).encode()
    for data in (b"", b"[]", b"\x89PNG\0\0", whole[:-9], whole.replace(b'"solve"', b'"x"'), b"[" * 100_000):
        assert ask("homework.open", **as_file(data)) == {"error": "not_a_draft"}
    assert ask("homework.open", **as_file(b'{"app": "svm-lab", "format": 2}')) == {"error": "newer_file"}


def test_a_set_past_the_size_of_a_link_is_refused():
    large = [own("choice", preset_scene("moons", 500, seed=seed), options=["a", "b"]) for seed in range(3)]
    assert len(links(draft(large[0]))[0]) < 7000
    assert ask("homework.link", draft=draft(*large), base=BASE, lang="en") == {"error": "too_long"}
    assert ask("homework.link", draft=draft(), base=BASE, lang="en") == {"error": "empty"}


def damaged(text):
    places = st.integers(0, len(text) - 1)
    changed = st.builds(lambda k, new: text[:k] + new + text[k + 1 :], places, st.text(max_size=2))
    return changed | places.map(lambda k: text[:k]) | st.text()


@pytest.mark.parametrize(
    ("read", "code"),
    [(Assignment.read, CODE), (ProblemRef.read, problems_of(CODE, "1")[2])],
    ids=["set", "problem"],
)
@given(data=st.data())
def test_a_damaged_code_is_refused_or_means_the_same(read, code, data):
    try:
        found = read(data.draw(damaged(code)))
    except CodeError:
        return
    assert found == read(code)


ANSWERS = st.lists(st.lists(st.text(max_size=8), max_size=4), max_size=3)
RECEIPTS = st.builds(receipts.Receipt, st.just("a" * 12), st.text(max_size=30), st.lists(ANSWERS, max_size=5))


@given(
    RECEIPTS,
    st.from_regex(r"[1-9][0-9A-Z]{0,19}", fullmatch=True),
    st.integers(30, 90),
    st.sampled_from(["\n", "\r\n> ", " "]),
)
def test_a_receipt_survives_wrapping_case_and_the_words_around_it(written, student, width, gap):
    text = receipts.write(student, written)
    wrapped = gap.join(text[k : k + width] for k in range(0, len(text), width))
    found = receipts.find(f"Olá, segue: {wrapped}. Obrigada!{text.upper()}abc")
    assert [(receipts.whose(one), receipts.read(one)) for one in found] == [(student, written)] * 2


@given(damaged(STORED["receipt"]))
def test_a_damaged_receipt_is_refused_or_means_the_same(text):
    for found in (text, *receipts.find(text)):
        try:
            opened = receipts.whose(found), receipts.read(found)
        except CodeError:
            continue
        assert opened == ("12", receipts.read(STORED["receipt"]))
