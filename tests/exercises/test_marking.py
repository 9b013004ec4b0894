"""Rounding and diagnoses, on the lecture's example."""

import math
from contextlib import suppress
from dataclasses import astuple
from decimal import Decimal
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.answers import REASONS, NumberError, parse_number
from svm_core.exercises.marking import Hyperplane, Multipliers, mark, number
from svm_core.exercises.rounding import read
from svm_ui.exercises.form import describe_marks
from svm_ui.text.locales import LANGUAGES
from tests.core.test_answers import PIECES

M = 3 / math.sqrt(2)
LINE = Hyperplane.of((F(-2, 3), F(2, 3)), F(1, 3))
# The optimal set is (2/9 + t, 2/9 − t, t, 4/9 − t) for 0 ≤ t ≤ 2/9. A fifth point is off the margin.
ALPHA = Multipliers(
    tuple("abcde"),
    (F(2, 9), F(2, 9), 0, F(4, 9), 0),
    other=(F(4, 9), 0, F(2, 9), F(2, 9), 0),
    y=(1, 1, -1, -1, 1),
    on_margin=(True, True, True, True, False),
)


def outcome(part, *typed):
    verdict = part.mark(typed)
    return verdict.diagnosis or verdict.status


@pytest.mark.parametrize(
    ("truth", "right", "rough", "wrong"),
    [
        (
            M,
            ["3/√2", "3sqrt(2)/2", "2,12", "2.1", "2.121", "2/0.94", "≈ 2,12"],
            ["2"],
            ["2.2", "2.15", "17/8"],
        ),
        (
            2 / 3,
            ["0.67", "0,66", ".667", "66.7%", "67%", "0.6666666"],
            ["0.7", "1"],
            ["0.68", "70%", "0.65", "0.6", "0"],
        ),
        (
            -2 / 3,
            ["−0,67", "-0.66", "(-0,66)", "-(0,66)", "[−66%]"],
            ["-0.7", "(-1)"],
            ["0.67", "-0.68", "(0,66)"],
        ),
        (0.125, ["0.12", "0.13", "1/8"], ["0.1"], ["0.14", "0.11"]),
        (0.1035, ["0.10"], ["0.1"], ["0.11"]),
        (
            math.exp(-4),
            ["e^-4", "0.018", "1.8e-2", "1,8×10⁻²", "183e-4", "18x10ˆ-3", "0,018."],
            ["0.02", "2e-2"],
            ["0.019", "0.00", "185e-4", "180e-4"],
        ),
        (327, ["3,3×10²", "33e1"], ["3e2"], ["330", "(1,8×10)²", "9,6×10/0,3"]),
        (0, ["0", "-0", "0,00"], [], ["0.001"]),
        (250, ["250", "250.0"], [], ["251", "249"]),
        (0.5, ["0,5", "1/2", "0.50"], [], ["0.49", "0.51", "0.4"]),
    ],
)
def test_sensible_rounding_is_right(truth, right, rough, wrong):
    expected = {
        **dict.fromkeys(right, "right"),
        **dict.fromkeys(rough, "rough"),
        **dict.fromkeys(wrong, "wrong"),
    }
    assert {text: outcome(number("x", truth), text) for text in expected} == expected


@given(st.integers(1, 9999), st.integers(1, 6), st.sampled_from(["", "-"]))
def test_a_decimal_is_marked_alike_however_it_is_written(digits, places, sign):
    plain = f"{Decimal(digits).scaleb(-places):f}"
    expected = astuple(read(sign + plain))
    for form in (
        f"({sign}{plain})",
        f"= {sign}[{plain}]",
        f"{sign}{digits}e-{places}",
        f"{sign}{digits}×10^(-{places})",
    ):
        assert astuple(read(form)) == pytest.approx(expected, rel=1e-12), form


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*PIECES, "1e-400", "0e999"]), max_size=7).map("".join))
def test_whatever_is_read_is_right_for_its_own_value(text):
    with suppress(NumberError):
        assert read(text).means(parse_number(text))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("-2/3 2/3 1/3", "right"),
        ("-0,67 0,67 0,33", "right"),
        ("-0.7 0.7 0.3", "rough"),
        ("-1 1 1/2", "scale"),
        ("-2 2 1", "scale"),
        ("-0.71 0.71 0.35", "scale"),
        ("2/3 -2/3 -1/3", "flipped"),
        ("2 -2 -1", "flipped"),
        ("-2/3 2/3 -1/3", "b_sign"),
        ("-2/3 2/3 1", "only_b"),
        ("-1 1 3", "parallel"),
        ("1 2 3", "wrong"),
        ("0 0 0", "wrong"),
        ("1e308 -1e308 1e308", "flipped|parallel|wrong"),
        ("5e-324 0 0", "wrong"),
    ],
)
def test_a_wrong_line_is_diagnosed(typed, expected):
    assert outcome(LINE, *typed.split()) in expected.split("|")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2/9 2/9 0 4/9 0", "right"),
        ("4/9 0 2/9 2/9 0", "right"),
        ("1/3 1/9 1/9 1/3 0", "right"),
        ("0.32 0.12 0.1 0.34 0", "right"),
        ("4/9 2/9 2/9 4/9 0", "alpha_other_w"),  # each is optimal in some solution, but not together
        ("5/9 -1/9 1/3 1/9 0", "alpha_negative"),
        ("2/9 1/9 0 4/9 1/9", "alpha_off_margin"),
        ("2/9 2/9 0 2/9 0", "alpha_unbalanced"),
    ],
)
def test_any_optimal_alpha_is_right(typed, expected):
    assert outcome(ALPHA, *typed.split()) == expected


@pytest.mark.parametrize(
    ("part", "typed", "entries"),
    [
        (LINE, "-2/3 0,67 -1/3", (True, True, False)),
        (LINE, "2/3 2/3 1/3", (False, True, True)),
        (LINE, "-2/3 2/3 1/3", ()),
        # Against α = (2/9 + t, 2/9 − t, t, 4/9 − t, 0), at t = 2/9 and then at t = 1/9.
        (ALPHA, "4/9 2/9 2/9 2/9 0", (True, False, True, True, True)),
        (ALPHA, "1/3 1/9 1/9 1/3 1", (True, True, True, True, False)),
    ],
)
def test_each_entry_of_a_wrong_vector_is_marked(part, typed, entries):
    assert part.mark(typed.split()).entries == entries


def test_blank_and_unreadable_answers_are_no_attempt():
    verdicts = mark([LINE, LINE, LINE], [["", " ", ""], ["1", "", "2"]])
    assert [(verdict.status, verdict.box) for verdict in verdicts] == [
        ("blank", None),
        ("unread", 1),
        ("blank", None),
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_refusal_has_its_own_message_and_typed_text_stays_text(lang):
    typed = ["", "1" * 101, "<img src=x>", "2+", "1/2√2", "1/0", "1e999"]
    answers = [["1", "1", text] for text in typed]
    assert tuple(verdict.error.reason for verdict in mark([LINE] * 7, answers)) == REASONS
    messages = [verdict.message for verdict in describe_marks([LINE] * 7, answers, lang).verdicts]
    assert len(set(messages)) == len(REASONS)
    assert "“&lt;”" in messages[2]
