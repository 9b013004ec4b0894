"""The five steps as the page asks for them, on tables that each invite one mistake."""

import csv
import io
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import svm_ui.your_data
from svm_core.pipeline import errors
from svm_core.pipeline.built_in import built_in
from svm_core.pipeline.dataset import prepare
from svm_core.pipeline.new_rows import Measure
from svm_core.tables import notes
from svm_ui.server.uploads import Uploads
from svm_ui.text import Text, labels
from svm_ui.your_data import caches, tables, training
from svm_ui.your_data.downloads import as_csv
from tests.tables.samples import xlsx
from tests.your_data.student import INPUTS, Student, frauds, upload


def codes(remarks, warning):
    return [remark["code"] for remark in remarks if remark["warning"] == warning]


def outline(table, **choices):
    found = Student(table, **choices).step("outline")
    return found | {"names": dict(found["classes"]).get(found["label"]), "notes": found["read"]["notes"]}


def column(*cells, **choices):
    """How a table is read whose class is these cells, ten times over."""
    return outline(
        "\n".join(["x;class", *(f"{k};{cell}" for k, cell in enumerate(cells * 10))]).encode(), **choices
    )


def test_an_error_of_the_app_is_not_blamed_on_the_table(monkeypatch, caplog):
    monkeypatch.setattr(tables, "usual_predictors", lambda _: int("a slip"))
    assert Student(b"x,never read before\n1,a\n2,b\n").step("outline")["code"] == "failed"
    assert "a slip" in caplog.text


def test_columns_of_zeros_and_ones_are_left_unscaled():
    assert Student("many_cities.csv").step("test")["scores"][0]["accuracy"] == 0.94


def test_only_evident_slips_are_merged():
    assert outline("genotypes.csv")["names"] == ["AA", "Aa", "aa"]
    slips = ("sim",) * 9 + ("não",) * 9 + ("Sim",)
    merged = column(*slips)
    assert (merged["names"], codes(merged["notes"], True)) == (["não", "sim"], ["spellings"])
    assert len(column(*slips, mergeSpellings=False)["names"]) == 3
    accents = column("Não", "Nao", "Sim")
    assert len(accents["names"]) == 3
    assert "lookalikes" in [note["code"] for note in accents["notes"]]
    declared = "@relation r\n@attribute x numeric\n@attribute class {sim,Sim,não}\n@data\n"
    assert (
        len(outline((declared + "".join(f"{k},{cell}\n" for k, cell in enumerate(slips))).encode())["names"])
        == 3
    )


def test_hundreds_of_footnotes_are_dropped():
    data = (INPUTS / "long_footnotes.csv").read_bytes()
    for more in (0, 600):
        found = outline(data + b"".join(b'"%d - Uma nota; e mais uma"\n' % k for k in range(more)))
        assert (found["rows"], len(found["columns"])) == (12, 4)


@pytest.mark.parametrize("name", ["dash_is_zero.csv", "accounting.csv"])
def test_a_dash_is_zero_where_the_file_shows_it(name):
    assert "dashes_zero" in codes(outline(name)["notes"], False)
    assert Student(name).step("split")["incomplete"] == 0
    assert Student(name, dashes="missing").step("split")["gaps"] or outline(name, dashes="missing")["sparse"]


def test_any_other_dash_is_asked_about():
    found = outline(b"x,class\n" + b"1.5,a\n-,b\n0,a\n-2.5,b\n" * 5)
    assert (found["head"][1][0], codes(found["notes"], True)) == (None, ["dashes_missing"])


@pytest.mark.parametrize("name", ["class_first.csv", "class_in_the_middle.csv", "letters.csv"])
def test_an_unsure_class_is_a_warning(name):
    assert codes(outline(name)["notes"], True) == ["unsure_class"]


def test_single_quotes_and_a_nominal_date():
    assert outline("single_quotes.csv")["names"] == ["-1", "+1"]
    assert "date" in outline("month.arff")["usual"]


@pytest.mark.parametrize(("name", "plain"), [("turma.csv", "95"), ("turma.xlsx", "0,95")])
@pytest.mark.parametrize("lang", ["pt", "en"])
def test_a_typed_value_is_read_as_its_column_was(name, plain, lang):
    def typed(share, income):
        return Student(name).step("typed", typed=[["Frequência", share], ["Renda (R$)", income]], lang=lang)

    assert typed("95%", "9.000")["f"] == typed(plain, "9000")["f"]
    assert not codes(typed("95%", "9.000")["remarks"], True)
    assert codes(typed("9500", "9000")["remarks"], True) == ["far"]
    assert codes(typed("many", "9000")["remarks"], True) == ["not_a_number"]


@given(
    cents=st.integers(100_000, 1_000_000), marks=st.sampled_from([".,", ",."]), usual=st.sampled_from(".,")
)
def test_a_typed_income_is_read_in_either_convention(cents, marks, usual):
    income = Measure(900, 9000, "R$", None)
    for x, text in ((cents / 100, f"{cents / 100:,.2f}"), (cents // 100, f"{cents // 100:,}")):
        assert income.read(text.translate(str.maketrans(".,", marks)), usual) == x


@given(st.text(max_size=12) | st.text("0123456789.,%R$ -e()", max_size=12))
def test_any_typed_text_is_a_number_or_not_one(text):
    assert not np.isinf(Measure(0, 1, "%", ",").read(text, "."))


def test_a_second_file_is_read_as_the_first_was():
    second = upload("turma_new.csv")
    from_text, from_workbook = (
        Student(name).program("second", second=second) for name in ("turma.csv", "turma.xlsx")
    )
    assert from_text == from_workbook
    assert "far" not in codes(Student("turma.xlsx").step("second", second=second)["remarks"], True)


def test_a_libsvm_file_need_not_reach_the_last_feature():
    short, whole = (
        Student("train.libsvm").step("second", second=upload(file))["counts"]
        for file in ("new.libsvm", b"1 1:1.2 2:1 3:0\n-1 1:0.1 2:3 3:0\n")
    )
    assert short == whole
    assert sum(count for _, count in short) == 2


def test_an_offset_does_not_spoil_the_search():
    assert Student("offset.csv", kernel="linear", standardise=False).validation() >= 0.97


def test_unequal_classes_are_tuned_on_balanced_accuracy_and_weights_find_the_rare_one():
    def recall(student):
        found = student.step("test")
        k = found["classes"].index("fraud")
        return found["confusion"][k][k] / sum(found["confusion"][k])

    plain, weighted = Student(frauds(), kernel="linear"), Student(frauds(), kernel="linear", weighted=True)
    assert plain.step("split")["unequal"]
    assert not Student("wine").step("split")["unequal"]
    assert plain.step("search")["scores"][0] == [0.5]  # The smallest C never says "fraud".
    assert recall(plain) < 0.5 < recall(weighted)


def test_the_grid_grows_on_the_side_of_its_best_cell():
    found = Student("many_cities.csv").step("search")
    assert found["edges"] == [False, True, False, False]
    assert Student("many_cities.csv", wider=[0, 2, 0, 0]).step("grid")["costs"] == [*found["costs"], 1e3, 1e4]


def test_gaps_can_be_filled_and_codes_become_categories():
    dropped, filled = (Student("turma.csv", fill=fill).step("split") for fill in (False, True))
    assert (dropped["usable"] + dropped["incomplete"], filled["usable"]) == (120, 120)
    assert dropped["incomplete"] > 0
    table = b"zone,class\n" + b"1,a\n2,b\n3,a\n" * 10
    assert outline(table)["codes"] == ["zone"]
    assert Student(table, kernel="linear", codes=["zone"]).validation() == 1
    assert Student(table, kernel="linear").validation() < 0.7


def test_the_rivals_and_the_intervals_are_scikit_learns_and_scipys():
    frame = built_in("breast_cancer").frame
    data = prepare(frame, "class", list(frame.columns[:-1]))
    scores = {one["model"]: one for one in Student("breast_cancer", kernel="linear").step("test")["scores"]}
    for name, model in (("logistic", LogisticRegression()), ("neighbours", KNeighborsClassifier())):
        pipeline = make_pipeline(StandardScaler(), model).fit(data.train.rows, data.train.y)
        right = int((pipeline.predict(data.test.rows) == data.test.y).sum())
        assert scores[name]["accuracy"] == right / len(data.test.y)
        wilson = binomtest(right, len(data.test.y)).proportion_ci(method="wilson")
        assert scores[name]["interval"] == pytest.approx(list(wilson), abs=1e-4)


def test_the_digits_mistakes_are_pictured():
    student = Student("digits", without=[*"01234567"])
    found = student.step("test", cell=[1, 0])
    confusion = np.array(found["confusion"])
    assert 0 < len(found["pictures"]) == min(30, confusion.sum() - confusion.trace())
    frame = built_in("digits").frame
    for picture in found["pictures"]:
        [true] = frame["class"][(frame.iloc[:, :64] == picture["pixels"]).all(axis=1)]
        assert picture["caption"].startswith(f"{true} → ")


def test_a_class_shares_one_search(monkeypatch):
    runs, search = [], training.search
    monkeypatch.setattr(training, "search", lambda *args: runs.append(1) or search(*args))
    found = [Student("wine", who=str(k), seed=77, kernel="linear").step("search") for k in range(3)]
    assert (found[1:], runs) == (found[:2], [1])


def test_a_file_that_the_server_dropped_is_asked_for_again(monkeypatch):
    student = Student(b"x,class\n" + b"1,gone\n2,lost\n" * 9)
    monkeypatch.setattr(caches, "files", Uploads(1000))
    fault = student.step("outline")
    assert (fault["code"], fault["values"]) == ("resend", {"digest": student.source["file"]["digest"]})


def test_once_a_table_has_been_shown_the_five_steps_need_no_file(monkeypatch):
    student = Student(b"x,class\n" + b"1,read\n2,once\n" * 12)
    student.step("outline")
    monkeypatch.setattr(caches, "files", Uploads(1000))
    caches.worked.clear()
    assert student.step("typed", typed=[["x", "2"]], lang="en")["winner"] == "once"
    assert "SVC(" in student.program("script")


def test_text_past_the_pages_limit_of_lines_is_refused(monkeypatch):
    monkeypatch.setattr(tables, "MAX_LINES", 9)
    assert outline(b"x,lines\n" + b"1,a\n2,b\n" * 4)["rows"] == 8
    assert outline(b"x,lines\n" + b"1,a\n2,b\n" * 5)["read"]["refusal"]["code"] == "too_many_lines"


def test_a_workbook_past_the_pages_limit_is_refused(monkeypatch):
    monkeypatch.setattr("svm_ui.your_data.tables.MAX_WORKBOOK_CELLS", 1000)
    rows = [["x", "y", "z", "class"], *([k % 7, k % 5, k % 3, k % 2] for k in range(250))]
    assert outline(xlsx(Dados=rows[:-1]))["rows"] == 249
    assert outline(xlsx(Dados=rows))["read"]["refusal"]["code"] == "too_many_cells"


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1"])
def test_a_cell_never_starts_like_a_formula(text):
    written = as_csv(Text("pt", "your_data"), [text], [["-1"], [-1.5]])
    assert list(csv.reader(io.StringIO(written), delimiter=";")) == [[f"'{text}"], ["-1"], ["-1,5"]]


@pytest.mark.parametrize("lang", ["pt", "en"])
def test_every_note_and_refusal_has_words(lang):
    source = "".join(
        path.read_text(encoding="utf-8")
        for module in (notes, errors, svm_ui.your_data)
        for path in Path(module.__file__).parent.glob("*.py")
    )
    wanted = {
        f"{'note' if kind == 'Note' else 'refusal'}.{code}"
        for kind, code in re.findall(r'\b(Note|TableError|ProcessError)\(\s*"(\w+)"', source)
    }
    assert len(wanted) > 30
    assert not wanted - labels(lang, "your_data").keys()
