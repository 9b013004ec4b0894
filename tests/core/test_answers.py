import math
import pickle
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.answers import REASONS, NumberError, parse_number

READ = {
    2.12: ["2.12", "2,12", " +2,12 ", "= 2.12", "≈2,12", "２．１２", "\ufeff2.12\u00a0", "212e-2", "212%"],
    -0.5: ["-.5", "−0,5", "–1/2", "- 1 / 2", "-½", "1/-2", "-1÷2", "-1:2", "-1⁄2", "-2^-1", "1-3/2"],
    1.25: ["1.250", "1,250"],
    1250.5: ["1.250,5", "1,250.5"],
    1250000: ["1.250.000", "1,250,000", "1,25E+6"],
    sqrt(2): ["√2", "√ 2", "sqrt2", "SQRT(2)", r"\sqrt{2}", "raiz(2)", "raiz de 2", "Raíz quadrada de 2"],
    sqrt(3): ["root 3", "square root of 3", "RAIZQ(3)", "3^0,5", "3^(1/2)", "3**.5", "3^½", "√√9"],
    3 / sqrt(2): ["3/√2", "3/raiz de 2", "3√2/2", "(3/2)√2", "1,5·√2", "3.√2/2", "√(9/2)", "1½√2"],
    sqrt(8 / 9): ["2√2/3", "2*sqrt(2)/3", "2 raiz(2) / 3", "raiz de (8/9)", "⅔√2", "√8/3"],
    -4: ["-2^2", "-2²", "-(2)(2)", "2*-2", "-[1+{6/2}]", "-4.", "-16/2/2", "1-2-3"],
    4: ["(-2)^2", "(−2)²", "2^3/2", "8/4*2", "2--2", "2(1+1)"],
    1.75: ["1¾", "1 ¾"],
    -1.75: ["-1¾"],
    0.03: ["3×10⁻²", "3x10^-2", "3 * 10^(-2)", "3e-2", "3E−2"],
    2 * math.exp(-3): ["2e^-3", "2e⁻³", "2exp(-3)", "2/e^3"],
    math.exp(-2): ["eˆ-2", "eˆ(-2)", "e\u0302-2", "e^^-2", "e⁻2", "e-²", "e¯²", "e^⁻²", "𝑒^−2", "1/eˆ2"],
    0.018: ["1,8x10ˆ-2", "1,8x10-²", "1,8×10⁻2", "1,8*10**-2"],
    16: ["(1,8x10)-2", "10x1,8-2", "2*100-184", "2*10-4,0", "2(10-2)", "8+10-2", "2**10-1008"],
    math.tanh(0.5): ["tanh(1/2)"],
}
REFUSED = {
    "empty": ["", "  ", "=", "\u200b"],
    "too_long": ["1" * 101, "(" * 11 + "1" + ")" * 11, "√" * 50 + "2"],
    "unknown_symbol": ["nan", "inf", "∞", "dois", "1_000", "2;3", "3!", "٣", "2₁", "__import__('os')"],
    "syntax": ["1+", "(1", "1)", "(1]", "()", "√", "²", "³√8", "1,2,3", "1.25,5", "1..2", "1,-2", "2e",
               "2e - 3", "0,333...", "exp 2", "--1", "2,5.1"],
    "ambiguous": ["1/2√2", "1/2(3)", "1/√2√2", "raiz de 8/9", "2^1/2", "e^-1/2", "2^3^2", "2²^3", "2^2√2",
                  "1 3/4", "1 250", "(2)3", "1,5½", "0,(3)", "0,1(6)", "3.10^2", "3.10⁻²", "3.10-²",
                  "1,8x10-2", "1,8 × 10 − 2", "1.8*10+2", "1,8·10(-2)", "2.10-2", "1,8x10e-2", "10-2", "e-2",
                  "1-e-0,5", "2*e(-2)"],
    "undefined": ["1/0", "1/(1-1)", "√-1", "√(1-2)", "0^0", "0^-1", "(-8)^(1/3)"],
    "too_large": ["1e309", "9^(9^9)", "1e308*10", "1e308+1e308", "1/(1e308/1e-9)", "exp(1000)", "2⁹⁹⁹⁹"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), [(text, value) for value in READ for text in READ[value]])
def test_reads(text, value):
    assert parse_number(text) == pytest.approx(value, rel=1e-14)


@pytest.mark.parametrize(
    ("text", "reason"), [(text, reason) for reason in REASONS for text in REFUSED[reason]]
)
def test_refuses_with_a_reason(text, reason):
    with pytest.raises(NumberError) as refusal:
        parse_number(text)
    assert refusal.value.reason == reason


def test_the_error_names_the_unknown_word_and_survives_a_cache():
    with pytest.raises(ValueError, match="'metros': this symbol") as refusal:
        parse_number("2 metros")
    assert pickle.loads(pickle.dumps(refusal.value)).text == "metros"


def test_zero_has_no_sign():
    assert str(parse_number("-0")) == "0.0"


@given(st.floats(allow_nan=False, allow_infinity=False), st.sampled_from(".,"))
def test_every_float_reads_back_exactly(value, mark):
    assert parse_number(repr(value).replace(".", mark)) == value


@given(st.integers(10**5, 10**13))
def test_thousands_read_back_in_both_conventions(cents):
    english = f"{cents / 100:,.2f}"
    assert parse_number(english) == parse_number(english.translate(str.maketrans(".,", ",."))) == cents / 100


def combine(parts):
    """Strategies for (text, value) pairs that are built together, so the value owes nothing to the parser."""
    pairs = st.tuples(parts, parts)
    return st.one_of(
        pairs.map(lambda p: (f"({p[0][0]}+{p[1][0]})", p[0][1] + p[1][1])),
        pairs.map(lambda p: (f"[{p[0][0]} − {p[1][0]}]", p[0][1] - p[1][1])),
        pairs.map(lambda p: (f"({p[0][0]}·{p[1][0]})", p[0][1] * p[1][1])),
        pairs.filter(lambda p: p[1][1]).map(lambda p: (f"({p[0][0]}/{p[1][0]})", p[0][1] / p[1][1])),
        parts.filter(lambda p: p[1] >= 0).map(lambda p: (f"√{p[0]}", sqrt(p[1]))),
        parts.map(lambda p: (f"(-{p[0]}²)", -(p[1] ** 2))),
    )


@given(st.recursive(st.integers(0, 20).map(lambda n: (str(n), float(n))), combine, max_leaves=5))
def test_expressions_have_the_value_they_were_built_with(expression):
    text, value = expression
    assert parse_number(text) == pytest.approx(value, rel=1e-9, abs=1e-9)


PIECES = [*"0129.,+-−*/^()[]√²⁻¾%e x", "ˆ", "10", "raiz de ", "sqrt", "exp(", "1e308", "1e-320"]


@settings(max_examples=1000)
@given(st.text(max_size=120) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_a_finite_number_or_a_reason(text):
    try:
        outcome = parse_number(text)
    except NumberError as error:
        outcome = error.reason
    assert outcome in REASONS or math.isfinite(outcome)
