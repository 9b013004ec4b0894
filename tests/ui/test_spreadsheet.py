"""CSV files, read back by Python's own reader."""

import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.canvas.asks import AskSceneTable, scene_table
from svm_ui.scene import preset_scene
from svm_ui.server.endpoints import RefusedError
from svm_ui.text.spreadsheet import Identifier, as_csv


def read(text, separator):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=separator))


def test_portuguese_has_semicolons_decimal_commas_and_the_mark_that_excel_needs_for_accents():
    rows = [("João; Zé", 8.5, 10.0, -0.0, None)]
    assert as_csv(rows, "pt") == '\ufeff"João; Zé";8,5;10;0;\r\n'
    assert as_csv([("a, b", 8.5)], "en") == '"a, b",8.5\r\n'


@pytest.mark.parametrize("number", ["00123", "202612345678", "2026-1", "12.345", "123E4", "1/2"])
def test_a_student_number_that_excel_would_change_is_marked_as_text(number):
    assert read(as_csv([[Identifier(number)]], "pt"), ";") == [[f'="{number}"']]


@pytest.mark.parametrize("number", ["20261234567", "AB0012"])
def test_any_other_student_number_is_written_plainly(number):
    assert as_csv([[Identifier(number)]], "pt") == f"{number}\r\n"


@given(st.text('=+-@\t\r\n "1;,A()'), st.sampled_from([str, Identifier]), st.floats(allow_nan=False))
def test_text_never_becomes_a_formula_and_numbers_come_back_exactly(text, kind, number):
    ((cell, written),) = read(as_csv([[kind(text), number]], "pt"), ";")
    assert float(written.replace(",", ".")) == number
    assert cell in (text, f"'{text}", f'="{text}"')
    assert not cell.lstrip().startswith(tuple("=+-@")) or re.fullmatch('="[^"]*"', cell)


def test_the_alpha_table_of_the_lectures_example():
    scene = preset_scene("lecture")
    head, *rows = read(scene_table(AskSceneTable(scene, "en", solution=True)).text, ",")
    assert head == ["x1", "x2", "y", "alpha", "yf", "xi", "role"]
    assert [float(row[3]) for row in rows] == pytest.approx([2 / 9, 2 / 9, 0, 4 / 9], abs=1e-12)
    assert [row[6] for row in rows] == ["free", "free", "touching", "free"]
    one_class = scene.but(points=scene.points[:2])
    assert scene_table(AskSceneTable(one_class, "pt", solution=False)).text == "x1;x2;y\r\n1;2;1\r\n2;3;1\r\n"
    with pytest.raises(RefusedError):
        scene_table(AskSceneTable(one_class, "pt", solution=True))
