"""The lesson's text, the writer, and what a gesture is told apart by."""

import math
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_core.numerics.radical import Radical
from svm_ui.course.answering import difference
from svm_ui.course.text import LessonError, parse
from svm_ui.server.files import _read
from svm_ui.view import Add, Drag, Erase, Say, Slide, factor, linear, percent, signed
from svm_ui.view.tex import as_unicode
from svm_ui.view.writer import Writer
from tests.lessons.student import Student
from tests.lessons.test_steps import patched

FILE = Path("svm_ui/lessons/mine/en.md")
NAMES = st.from_regex(r"[a-z]{1,5}", fullmatch=True)
WORDS = st.from_regex(r"[a-zç:*-]+( (\$[a-z<>]\$|<<n>>|[a-z#]+))*", fullmatch=True)


def write(value, lang="en", mode="html"):
    return Writer(lang, {"band": "Width $<<M>>$"}.__getitem__, {})(value, mode)


@given(
    st.dictionaries(NAMES, st.dictionaries(NAMES, WORDS, max_size=3), max_size=3),
    st.sampled_from(["\n", "\r\n"]),
)
def test_every_label_comes_back_from_its_file(groups, newline):
    lines = [
        line
        for group, own in groups.items()
        for line in (f"# {group}", *(f"- {k}: {v}" for k, v in own.items()), "")
    ]
    assert parse(newline.join(lines), FILE) == {
        f"{g}.{k}": v for g, own in groups.items() for k, v in own.items()
    }


@given(st.text("#- a:$`<>/b\n\\"))
def test_any_text_is_read_or_refused_by_its_line(text):
    try:
        assert all(isinstance(value, str) for value in parse(text, FILE).values())
    except LessonError as error:
        assert str(error).startswith("lessons/mine/en.md, line ")  # noqa: PT017


def test_prose_keeps_its_lists_and_code():
    prose = "- one: item\n\n```python\n# a comment <b>\n```"
    assert parse(f"# a\n## explain\n{prose}\n\n# b\n- title: B", FILE) == {
        "a.explain": f"{prose}\n",
        "b.title": "B",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- a: x\n- a: y", "line 2: “a” is written twice"),
        ("- a: <i>x</i>", "line 1: <i> is HTML"),
        ("# s\n\n- a: it costs $5", "line 3: a formula has no closing"),
        ("# My step", "a heading is one name"),
        ("title: x", "write a label as"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(LessonError, match=cause):
        parse(text, FILE)


@pytest.mark.parametrize(
    ("value", "en", "pt"),
    [
        (Say("band", M=2.5), "Width 2.5", "Width 2,5"),
        (Say("$<<w>>$", w=(Fraction(-2, 3), 0.5)), "(−2/3, 0.5)", "(−2/3; 0,5)"),
        (Say("$<<M>>$", M=Radical(Fraction(9, 2))), "3/√2", "3/√2"),
        (Fraction(528, 12251), "0.0431", "0,0431"),
        (Say("$a <<x>> <<y>>$", x=signed(-2e-7), y=factor(-1)), "a − 2×10⁻⁷ (−1)", "a − 2×10⁻⁷ (−1)"),
        (Say("$<<f>>$", f=linear((-1, 2), 1e-17)), "− x₁ + 2x₂ + 0", "− x₁ + 2x₂ + 0"),
        (percent(0.0625), "6.3%", "6,3%"),
        (percent(math.nan), "—", "—"),
    ],
)
def test_numbers_are_written_in_the_language_inside_and_outside_formulas(value, en, pt):
    assert [write(value, lang, "plain") for lang in ("en", "pt")] == [en, pt]


def test_a_decimal_comma_is_not_spaced_as_a_list_and_a_value_is_never_markup():
    assert ">2{,}5</span>" in write(Say("band", M=2.5), "pt")
    assert write(Say("**<<x>>**", x="<b>$1$ <<x>>")) == "<strong>&lt;b&gt;$1$ &lt;&lt;x&gt;&gt;</strong>"


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\tfrac12\|\mathbf{w}\|^2", "1/2‖w‖²"),
        (r"\frac{\alpha_1 + 1}{\sqrt{2}}", "(α₁ + 1)/√2"),
        (r"y_i \varphi(\mathbf{x})^\top \ge -1", "yᵢ φ(x)ᵀ ≥ −1"),
    ],
)
def test_a_formula_as_plain_text(tex, text):
    assert as_unicode(tex) == text


@given(st.text("\\{}^_ afrc12|", max_size=30))
def test_any_formula_gives_plain_text(tex):
    assert len(as_unicode(tex)) <= 3 * len(tex)


JSON = st.recursive(
    st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
)


@given(JSON, JSON)
def test_a_frame_turns_one_screen_into_another(old, new):
    assert patched(old, difference(old, new)) == new


@pytest.mark.parametrize(("move", "moved"), [(Drag(1, (4, 3)), 1), (Add((4, 3)), None), (Erase(1), None)])
def test_only_a_drag_counts_as_moving_a_point(move, moved):
    student = Student("margin.primal").does(move)
    assert (student.state.moved, student.state.changed) == (moved, {"points"})
    assert student.undoes().state.before is None


def test_a_move_that_the_view_does_not_offer_is_refused():
    with pytest.raises(ValueError, match="no slider of that name has that stop"):
        Student("margin.scale").does(Slide("k", 0.51))


def test_a_lessons_styles_cannot_reach_another(tmp_path):
    sheet = tmp_path / "mine" / "drawings" / "style.css"
    sheet.parent.mkdir(parents=True)
    sheet.write_text(
        "/* {x} */\n.a, b > i { color: red; }\n@media (width > 1px) { .c { top: 0 } }", encoding="utf-8"
    )
    assert " ".join(_read(sheet).decode().split()) == (
        ".svm-mine :is(.a, b > i ){ color: red; } @media (width > 1px) { .svm-mine :is(.c ){ top: 0 } }"
    )
