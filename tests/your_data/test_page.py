"""The page's messages, memory and downloads, and the whole page on awkward tables."""

import csv
import io
from string import Formatter

import pytest
from streamlit.testing.v1 import AppTest

from svm_core.process.errors import CAUSES
from svm_core.tables.notes import GUESSES, REFUSALS, WARNINGS
from svm_ui.text import LANGUAGES, PLACEHOLDER, labels
from svm_ui.your_data import memory
from svm_ui.your_data.parts import as_csv
from tests.your_data.test_export import ROOT


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_note_and_refusal_is_translated_with_its_values(lang):
    for group, messages in (("note", GUESSES | WARNINGS), ("refusal", REFUSALS | CAUSES)):
        for code, english in messages.items():
            fields = {field for _, field, _, _ in Formatter().parse(english) if field}
            assert set(PLACEHOLDER.findall(labels(lang, "your_data")[f"{group}.{code}"])) == fields, code


@pytest.mark.parametrize(("lang", "separator", "number"), [("pt", ";", "-1,5"), ("en", ",", "-1.5")])
def test_a_download_has_no_formula(lang, separator, number):
    data = as_csv(lang, ["=A1", "x", "y"], [["@SUM(A1)", -1.5, float("nan")], ["+1", 2, "a;b,c"]])
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    assert rows == [["'=A1", "x", "y"], ["'@SUM(A1)", number, ""], ["+1", "2", "a;b,c"]]


def test_memory_keeps_the_last_results_and_a_refusal_without_its_frames():
    kept, calls = memory.Memory({}, ()), []
    for choice in "aabac":
        kept.given(choice).recall("n", lambda choice=choice: calls.append(choice), keep=2)
    assert (calls, list(kept.shelves["n"])) == (["a", "b", "c"], [("a",), ("c",)])
    assert kept.recall("refusal", lambda: int("x")).__traceback__ is None


def pasted(text):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    app.session_state["your-data-choices"] = {"source": (None, {"source": "paste", "paste": text})}
    app.switch_page("pages/your_data.py").run()
    assert not app.exception
    return app


def rows(make, n=24):
    return "".join(f"{make(i)}\n" for i in range(n))


TABLES = {
    "one predictor": ("x,y\n" + rows(lambda i: f"{i * i / 8},{i > 11}"), "with one predictor, f is a curve"),
    "constant predictors": ("a,b,c,y\n" + rows(lambda i: f"0.1,2,3,{i % 2}"), "nothing to learn from"),
    "categories alone": ("a,b,y\n" + rows(lambda i: f"k{i % 3},m{i % 2},c{i % 2}"), "exact copy in training"),
    "a lone point": ("x,y\n" + rows(lambda i: f"{i},{i > 5}", 7), "Cross-validation cannot run"),
    "three rows": ("a,b,c,y\n1,2,3,u\n4,5,7,u\n7,8,8,v\n", "Cross-validation cannot run"),
    "no class": ("a,b\n" + rows(lambda i: f"{i / 4},{i / 8}"), "the limit is 20 classes"),
    "prose": ("Bom dia!\nSegue a tabela que combinamos.", "does not look like a table"),
}


@pytest.mark.parametrize("case", TABLES)
def test_an_awkward_table_is_explained(case):
    text, expected = TABLES[case]
    app = pasted(text)
    said = " ".join(element.value for kind in (app.caption, app.warning, app.error) for element in kind)
    assert expected in said


def test_a_students_table_never_reaches_the_shared_memory():
    app = pasted(TABLES["one predictor"][0])
    assert "fit" in app.session_state["your-data-memory"][1]
    assert not [key for shelf in memory._public.values() for key in shelf if key[0][0] == "paste"]
    assert not pasted("").metric
