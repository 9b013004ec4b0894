"""Grades, by arithmetic done by hand, and whose receipt counts."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_ui.homework import grading
from tests.homework.papers import REPORTED, draft, gradebook, links, own, receipt, zipped
from tests.server.asking import ask

# The lecture's example: three lines for 3 points, and a choice for 1.
NUMBERS = own("numbers", quantities=["w", "b", "M", "f"], points=3)
SET = draft(NUMBERS, own("choice", options=["<no>", "yes"], option=1), graded=True)
CODE, _ = links(SET)
WORK = {
    10: [[["-2/3", "2/3", "1/3"], ["3/√2"], ["1/3"]], [["1"]]],
    5: [[["-2", "2", "1"], ["3/√2"], [""]], [["1"]]],
    2.5: [[["-2", "2", "1"], ["3/√2"], [""]], [["0"]]],
    0: [[], []],
}
ROLL = "11 Ana Maria de Lima\n22 Beto Reis"


def earning(grade, student="11", name="Ana Lima"):
    return receipt(CODE, student, WORK[grade], name)


def grades(book):
    return {one["number"]: one["grade"] for one in book["students"]}


def kinds(book):
    return sorted(f"{notice['kind']} {notice['student']}" for notice in book["notices"])


def moodle(*sent):
    ids = {name: k for k, (name, _) in enumerate(sent)}
    paths = (f"{name}_{ids[name]}_assignsubmission_onlinetext/{k}.html" for k, (name, _) in enumerate(sent))
    return {"all.zip": zipped({path: f"<p>{text}</p>" for path, (_, text) in zip(paths, sent, strict=True)})}


def form(heads, *rows):
    return {"form.csv": "\n".join(map(";".join, [[*heads.split(";"), "Comprovante"], *rows]))}


def test_each_line_counts_the_same_and_the_grade_is_out_of_10():
    book = gradebook(
        SET, {"a": earning(5), "b": earning(2.5, "22", "Beto"), "c": earning(2.5, "3", "Álvaro")}
    )
    assert [(one["name"], one["scores"], one["grade"]) for one in book["students"]] == [
        ("Álvaro", [1, 0], 2.5),
        ("Ana Lima", [1, 1], 5),
        ("Beto", [1, 0], 2.5),
    ]
    assert (book["mean"], book["graded"], book["notices"]) == (3.33, 3, [])
    scale, option = book["mistakes"]
    assert ("wrong scale" in scale["text"], "<" in scale["text"], scale["count"]) == (True, False, 3)
    assert option == {"text": "Problem 2: chose “<no>”", "count": 2}


def test_a_half_is_rounded_up():
    # 0.015 of 1.2 points is 0.125 out of 10.
    made = draft(NUMBERS | {"points": 0.045}, SET["paper"]["items"][1] | {"points": 1.155}, graded=True)
    (one,) = gradebook(made, {"a": earning(2.5)})["students"]
    assert (one["scores"], one["grade"]) == ([0.02, 0], 0.13)


def test_all_that_is_amiss_is_listed():
    other = receipt(links(draft(NUMBERS, graded=True))[0], "5", [[]])
    files = {
        "a": earning(0),
        "b": earning(10),
        "c": earning(5, "3", "Caio"),
        "d": earning(5, "3", "Caio").upper(),
        "e": "SVM1.4.abc",
        "f": other,
        "photo.jpg": b"\xff\xd8\xff",
    }
    book = gradebook(SET, files, "22\n11\n4")
    assert list(grades(book).items()) == [("22", None), ("11", 10), ("4", None), ("3", 5)]
    expected = "damaged 4,empty ,missing 22,missing 4,other_set 5,repeated 3,several 11,unlisted 3"
    assert kinds(book) == expected.split(",")
    first = book["students"][1]["candidates"][0]["id"]
    assert grades(gradebook(SET, files, picks={"11": first}))["11"] == 0
    assert [row[0] for row in csv.reader(io.StringIO(book["csv"]))][1:] == ["22", "11", "4", "3", "5", ""]


@pytest.mark.parametrize("signed", ["Beto Reis", "Ana Lima"])
@pytest.mark.parametrize("way", [1, -1])
def test_a_receipt_under_anothers_number_never_takes_the_owners_grade(signed, way):
    hers, his = earning(10), earning(0, name=signed)
    settled = [
        (moodle(*[("ANA MARIA DE LIMA", hers), ("Beto Reis", his)][::way]), ROLL),
        (form("Nome;Seu RA", *[("Ana", "11", hers), ("Beto", "22", his)][::way]), ROLL),
        (form("Seu RA", *[("011", hers), ("22", his)][::way]), ""),
        (form("Nome;Seu RA", *[("Ana Lima", "11", hers), ("Beto Reis", "11", his)][::way]), ROLL),
    ]
    for files, roll in settled:
        book = gradebook(SET, files, roll)
        assert [one["grade"] for one in book["students"]][:2] in ([10], [10, None])
        assert "borrowed 11" in kinds(book)
    unsettled = [
        (moodle(*[("Ana Lima", hers), ("Beto Reis", his)][::way]), ""),
        (moodle(*[("Ana Lima", hers), ("Beto Reis", his)][::way]), "11\n22"),
        (form("Nome;RA", *[("Ana", "11", hers), ("Zé", "11", his)][::way]), ROLL),
        (form("E-mail;RA", *[("a@u.br", "11", hers), ("b@u.br", "11", his)][::way]), "11"),
    ]
    for files, roll in unsettled:
        book = gradebook(SET, files, roll)
        ana = book["students"][0]
        assert (ana["grade"], book["mean"], book["notices"][0]["kind"]) == (None, None, "disputed")
        picked = gradebook(SET, files, roll, {"11": ana["candidates"][::way][0]["id"]})
        assert (grades(picked)["11"], "disputed 11" in kinds(picked)) == (10, False)


def test_a_classmates_receipt_is_no_grade_for_one_who_sent_none():
    for files in (moodle(("Beto Reis", earning(5))), {"a.txt": earning(5, name="Beto Reis")}):
        book = gradebook(SET, files, ROLL)
        assert grades(book) == {"11": None, "22": None}
        assert kinds(book) == ["borrowed 11", "disputed 11", "lent 22", "missing 22"]


def test_a_strangers_receipt_is_no_grade_for_one_whose_own_did_not_arrive_whole():
    cut, his = earning(10)[:40], earning(0)
    for files in (
        form("RA", ("11", "esqueci"), ("22", his)),
        form("RA", ("11", cut), ("22", his)),
        moodle(("Ana Lima", cut), ("Beto Reis", his)),
    ):
        assert grades(gradebook(SET, files)) == {"11": None}
    assert grades(gradebook(SET, form("Nome;RA", ("Ana", "11", cut), ("Ana", "11", earning(10))))) == {
        "11": 10
    }


def test_a_students_own_later_receipt_counts_however_they_wrote_their_name_or_number():
    first, last = earning(0), earning(10, name="ana m. lima")
    for files in (
        moodle(("Aninha", first), ("Aninha", last)),
        form("Nome;RA", ("Ana", "11", first), ("ANA LIMA", "11.0", last)),
        form("Nome;RA", ("Ana Lima", "11", first)) | {"late.txt": last},
        form("Nome;RA", ("Ana Lima", "1l", last)),
        moodle(("Ana Lima", last), ("Zé", last)),
    ):
        assert grades(gradebook(SET, files, ROLL))["11"] == grades(gradebook(SET, files))["11"] == 10


def test_a_number_that_excel_cut_short_is_a_mismatch_only_if_its_digits_are():
    text = (REPORTED / "13-form-exponent.csv").read_text(encoding="utf-8").split("SVM1")[0]
    assert kinds(gradebook(SET, {"a": text + earning(10, "202310010011")})) == []
    assert kinds(gradebook(SET, {"a": text + earning(10, "202410010011")})) == ["mismatch 202410010011"]


def test_the_teachers_choice_of_a_forms_columns_decides():
    files = form("RA do colega;Quem", ("22", "11", earning(10)), ("11", "22", earning(0)))
    assert [grades(gradebook(SET, files, columns={"number": k})).popitem()[1] for k in (0, 1)] == [0, 10]


def test_the_spreadsheet_keeps_numbers_as_the_roll_spells_them_and_names_as_text():
    files = {"a": earning(2.5, "123", "=1+1"), "b": earning(5, "202310010011", "Conceição")}
    text = gradebook(SET, files, "2023100100-11\n00123", lang="pt")["csv"]
    assert text[0] == "\ufeff"
    assert list(csv.reader(io.StringIO(text), delimiter=";"))[1:] == [
        ['="2023100100-11"', "Conceição", "1", "1", "5", ""],
        ['="00123"', "'=1+1", "1", "0", "2,5", ""],
    ]
    assert gradebook(SET, files, "1 Ana\n1 Bia") == {"error": "roll_twice", "line": 2, "text": "1"}


def test_our_own_failure_on_a_receipt_blames_nobody_and_lets_no_older_one_count(monkeypatch):
    score = grading.score
    monkeypatch.setattr(grading, "score", lambda posed, work: score(posed, work) if work else 1 / 0)
    book = gradebook(SET, {"a": earning(5), "b": earning(0), "c": earning(10, "22", "Beto")})
    assert (grades(book), kinds(book)) == ({"11": None, "22": 10}, ["failed 11", "several 11"])


def test_receipts_that_were_kept_together_go_to_their_own_sets():
    last_week = draft(NUMBERS, graded=True)
    old, sources = receipt(links(last_week)[0], "5", [[]]), ["old.csv", "old.csv", "new.txt", "photo.jpg"]
    found = [
        {"source": name, "text": text} for name, text in zip(sources, [old, "", earning(5), ""], strict=True)
    ]
    then, now = (ask("homework.sort", draft=made, lang="en", found=found) for made in (last_week, SET))
    assert now["sets"] == [then["set"]] * 2 + [now["set"]] * 2
    assert then["set"] != now["set"]


SENT = {
    (grade, name): earning(grade, name=name) for grade in (0, 5) for name in ("Ana Lima", "Beto Reis", "")
}


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.sampled_from(["Beto Reis", "Zé", "Caio Melo"]), st.sampled_from([*SENT.values()])),
        max_size=3,
    ),
    st.integers(0, 3),
    st.sampled_from([ROLL, ""]),
)
def test_whatever_others_send_the_owner_has_her_own_grade_or_none_yet(others, place, roll):
    others.insert(place, ("Ana Lima", earning(10)))
    assert grades(gradebook(SET, moodle(*others), roll))["11"] == (10 if roll or len(others) == 1 else None)
