"""A table on the canvas: its columns, classes, sample and units, and where its names go from there."""

import csv
import io
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_ui.canvas.board import Board
from svm_ui.exercises.posed import pose_code
from svm_ui.paper.problems import Printed
from svm_ui.scene import Names, Scene, links, preset_scene, units
from tests.math.node import evaluate
from tests.programs import require
from tests.server.asking import ask
from tests.your_data.student import Student, loans

LOANS = pd.read_csv(io.BytesIO(loans()), sep=";")
X, APPROVED = LOANS[["renda", "idade"]].to_numpy(float), LOANS["situacao"] == "aprovado"
HOSTILE = Names(('<img src=x> "$a$" \\', "=1+1 <<C>> %{x}"), ("'); stop('é`", "_</script>&amp;"))


def plotted(table, lang="en", **choices):
    found = Student(table).step("plot", lang=lang, **choices)
    return (links.decode(found["link"]), found["choices"]) if "link" in found else found["code"]


def switched(scene, on):
    return msgspec.convert(ask("standardise", scene=scene, on=on)["scene"], Scene)


@pytest.fixture(scope="module")
def scene():
    return plotted(loans())[0]


def test_a_teachers_table_has_its_names_and_units_and_is_standardised(scene):
    assert scene.names == Names(("renda", "idade"), ("negado", "aprovado"))
    assert units.own_columns(scene).tolist() == X.tolist()
    theirs = make_pipeline(StandardScaler(), SVC(kernel="linear", tol=1e-9)).fit(X, ~APPROVED)
    np.testing.assert_allclose(Board(scene).svm.w, theirs[-1].coef_[0], atol=1e-5)


def test_the_switch_changes_the_svm_and_leaves_the_picture_and_the_data(scene):
    def on_screen(one):
        return (np.vstack([one.X, one.probe]) - one.view[:2]) / units.half_sides(one.view[2], one.aspect)

    off = switched(scene, on=False)
    assert (off.scaling, off.X.tolist(), off.names) == (None, X.tolist(), scene.names)
    np.testing.assert_allclose(on_screen(off), on_screen(scene), atol=1e-9)
    # Unscaled, the margin is in reais: at least the gap between the classes' incomes.
    assert (
        Board(off).svm.margin >= X[APPROVED, 0].min() - X[~APPROVED, 0].max() > 100 * Board(scene).svm.margin
    )
    assert switched(off, on=True) == scene


def test_recoded_classes_keep_the_axes():
    scene, _ = plotted(loans().replace(b"aprovado", b"1").replace(b"negado", b"-1"))
    assert (scene.names, (scene.y > 0).tolist()) == (Names(("renda", "idade")), APPROVED.tolist())
    assert scene.scaling


def test_like_scales_stay_as_they_are_and_a_built_in_table_is_translated():
    scene, choices = plotted(
        "iris", "pt", columns=["sepal length (cm)", "sepal width (cm)"], without=["setosa"]
    )
    assert (scene.scaling, scene.aspect, scene.names.classes) == (None, 1, ("virginica", "versicolor"))
    assert scene.names.axes == tuple(choices["columns"][:2])
    assert (choices["rows"], choices["others"], choices["incomplete"]) == (100, 50, 0)
    assert "sépala" in scene.names.axes[0]
    again, _ = plotted("iris", "pt", columns=scene.names.axes[::-1], classes=["setosa", "virginica"])
    assert units.own_points(again.points, again.scaling)[0] == (3.5, 5.1, 1)


def test_the_columns_that_tell_the_classes_apart_come_first():
    assert plotted("iris")[0].names.axes == ("petal length (cm)", "petal width (cm)")


def test_the_alpha_table_reads_back_as_plain_points_and_numbered_columns_are_a_table():
    moons = preset_scene("moons", 12)
    back, _ = plotted(ask("scene_table", scene=moons, lang="pt", solution=True)["text"].encode())
    assert (back.points, back.names) == (moons.points, None)
    assert plotted(b"x1,x2,x3,y\n1,5,1,1\n2,4,9,-1\n1,4,2,1\n2,5,8,-1")[0].names.axes == ("x1", "x3")


def test_a_long_table_is_sampled_class_by_class_and_says_what_it_left_out():
    rows = [f"{k}.5,{k % 7 if k % 100 else ''},{'rare' if k % 10 == 1 else 'usual'}" for k in range(1000)]
    scene, choices = plotted("\n".join(["a,b,class", *rows]).encode())
    assert (choices["rows"], choices["drawn"], choices["incomplete"]) == (990, 500, 10)
    drawn = units.own_points(scene.points, scene.scaling)
    assert len(set(drawn)) == 500
    assert all((b, y < 0) == (int(a) % 7, int(a) % 10 == 1) for a, b, y in drawn)
    assert sum(y < 0 for *_, y in drawn) == round(500 * 100 / 990)


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("idade,cidade,classe\n1,a,sim\n2,b,não\n3,a,sim", "two_columns"),
        ("a,b,classe\n1,2,sim\n2,3,sim\n5,1,sim", "one_class"),
        ("a,b,classe\n1,,sim\n,3,não\n2,,não\n,4,sim", "no_complete_rows"),
        ("a,b,classe\n1e200,2,sim\n2,3,não", "huge_values"),
    ],
)
def test_a_table_that_cannot_be_plotted_says_why(table, code):
    assert plotted(table.encode()) == code
    assert f"refusal.{code}" in ask("data.words", lang="pt")["labels"]


def test_large_values_are_plotted_only_standardised():
    scene, _ = plotted(b"pib,habitantes,classe\n2e12,2e11,a\n3e11,9e11,b\n1e12,1e12,a")
    assert units.own_columns(scene)[0].tolist() == [2e12, 2e11]
    assert ask("standardise", scene=scene, on=False) == {"error": "too_large"}


def test_long_names_that_start_alike_can_be_told_apart():
    head = ",".join(f"{'Em uma escala de zero a dez, quanto você '.replace(',', '')} {end}" for end in "abc")
    table = f"{head},classe\n1,2,3,sim\n4,6,5,não\n7,9,9,sim".encode()
    columns = plotted(table)[1]["columns"]
    scene, _ = plotted(table, columns=columns[:0:-1])
    assert units.own_columns(scene)[0].tolist() == [3, 2]


@given(
    st.lists(st.tuples(*[st.integers(-(10**9), 10**9).map(lambda k: k / 1000)] * 2), min_size=1, max_size=6)
)
def test_a_value_comes_back_from_standardising_as_it_was(rows):
    scene = units.placed(Scene(), np.array(rows), np.ones(len(rows)), standardise=True)
    assert units.own_columns(scene).tolist() == [*map(list, rows)]


def test_the_browser_gives_the_same_own_values(scene):
    own = evaluate("units.js", "({ ownPoints }, scene) => ownPoints(scene)", scene)
    assert [row[:2] for row in own] == X.tolist()


def test_your_data_gets_the_scene_back_by_name_and_in_its_units(scene):
    student = Student("playground")
    student.source |= {"points": scene.points, "names": scene.names, "scaling": scene.scaling}
    outline = student.step("outline")
    assert (outline["columns"], outline["head"][0]) == (["renda", "idade", "y"], [*X[0], "negado"])


def test_downloads_are_in_the_datas_units_and_read_back(scene):
    text = ask("scene_table", scene=scene, lang="pt", solution=False)["text"]
    assert plotted(text.encode())[0] == scene
    table = pd.read_csv(io.StringIO(ask("scene_table", scene=scene, lang="en", solution=True)["text"]))
    assert table[["renda", "idade", "class"]].values.tolist() == LOANS.iloc[:, 1:].values.tolist()
    w = (table["alpha"] * table["y"]) @ table[["renda (standardised)", "idade (standardised)"]]
    np.testing.assert_allclose(w, Board(scene).svm.w)
    hostile = ask("scene_table", scene=scene.but(names=HOSTILE), lang="en", solution=False)["text"]
    assert next(csv.reader(io.StringIO(hostile.lstrip("\ufeff"))))[:2] == [
        HOSTILE.axes[0],
        f"'{HOSTILE.axes[1]}",
    ]


@pytest.mark.parametrize("on", [True, False])
def test_exported_python_gives_the_same_f_and_classifies_the_probe_by_name(scene, on, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)
    scene = switched(scene, on).but(names=HOSTILE, kernel="rbf", gamma=0.5)
    scene, found = scene.but(probe=scene.points[2][:2]), {}
    exec(ask("program", scene=scene, lang="pt", form="script")["text"], found)
    np.testing.assert_allclose(found["decide"](X), Board(scene).svm.decision_function(scene.X), atol=1e-4)
    assert found["predictors"] == [*HOSTILE.axes]
    assert capsys.readouterr().out.endswith(f"-> {HOSTILE.classes[0]}\n")
    exec(ask("program", scene=scene, lang="en", form="short")["text"], found := {})
    np.testing.assert_allclose(found["alpha"].value, Board(scene).svm.alpha, atol=1e-3)


def test_exported_r_gives_the_same_f(scene, tmp_path):
    require("Rscript", shutil.which("Rscript"))
    scene = scene.but(names=HOSTILE, probe=scene.points[1][:2])
    source = ask("program", scene=scene, lang="en", form="r")["text"].replace("interactive()", "TRUE")
    (tmp_path / "a.R").write_text(f"{source}\ncat(f(X))", encoding="utf-8")
    run = subprocess.run(["Rscript", "a.R"], cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    *_, case, f = run.stdout.splitlines()
    assert case.strip().endswith(f"-> {HOSTILE.classes[1]}")
    np.testing.assert_allclose(
        [*map(float, f.split())], Board(scene).svm.decision_function(scene.X), atol=2e-3
    )


def question(scene, how):
    own = {"type": "own", "text": "?", "scene": "", "how": how, "quantities": ["M"] * (how == "numbers")}
    own |= {"options": [], "shown": False, "goal": None, "points": 1}
    return ask(
        "homework.check",
        scene=scene,
        question=own | {"key": {"option": 0, "explanation": "", "setting": None}},
    )


def test_a_question_states_the_names_and_the_plane_of_its_answer():
    # Standardised, the points are (∓1, ∓1), so M = 2√2.
    start = Scene(names=HOSTILE)
    scene = units.placed(start, np.array([[1000.0, 20], [3000, 40]]), [-1, 1], standardise=True)
    code = question(scene, "numbers")["code"]
    posed = pose_code(code)
    assert float(posed.parts[0].answer[0]) == pytest.approx(8**0.5)
    assert (posed.scene.names, posed.scene.scaling) == (HOSTILE, scene.scaling)
    page = Printed(posed, "en").with_answer
    said = "".join(ElementTree.fromstring(page.replace("<br>", "").replace("&NoBreak;", "")).itertext())
    assert f"x₁ = ({HOSTILE.axes[0]} − 2000)/1000" in said
    assert f"Class +1 (circles) is {HOSTILE.classes[0]}" in said
    assert ">3000</text>" in page
    assert said.count(HOSTILE.axes[1]) == 2


def test_a_street_is_not_to_be_drawn_by_eye_on_unequal_axes(scene):
    assert "code" in question(scene.but(C=None), "line")
    assert question(switched(scene, on=False), "line") == {"error": "own_stretched"}


def test_a_slide_keeps_the_names(scene):
    wording = {"scene": ask("lecture.scene", scene=scene)["code"]}
    assert (
        msgspec.convert(ask("lecture.wording", stop="slide.a", wording=wording, lang="pt")["scene"], Scene)
        == scene
    )


def test_the_playground_loads_no_library_for_tables_until_it_is_given_one():
    script = """
import sys
from svm_ui import playground
from tests.server.asking import ask
playground.setup("pt")
print(ask("points", text="x1;x2;y\\n1;2;1", label=1), ask("points", text="a;b;c\\n1;2;x", label=1))
print({"pandas", "sklearn"} & set(sys.modules))"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["{'points': [[1.0, 2.0, 1]]} {'error': 'table'}", "set()"]
