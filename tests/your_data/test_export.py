"""Exported programs are run, and their f is compared with the app's."""

import ast
import json
import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import strip_accents_unicode

from svm_core import RBF, Linear, Polynomial, Sigmoid, solve
from svm_core.pipeline.built_in import built_in
from svm_core.pipeline.dataset import prepare
from svm_core.pipeline.fit import fit
from svm_core.pipeline.grid import make_grid
from svm_core.pipeline.search import Search, make_folds
from svm_core.presets import make_preset
from svm_ui.export import program_for_points
from svm_ui.export.practice import FILES, practice_notebook
from svm_ui.export.process import program_for_fit
from tests.programs import require
from tests.your_data.student import Student, frauds, loans, messages

ROOT = Path(__file__).parents[2]
QUERIES = np.random.default_rng(0).uniform(-4, 4, (50, 2))
HOSTILE = ['"""; raise SystemExit #', "a'\nimport os\\", "<<C>> {x} $\\frac$ \u2028", "=1+1"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Solver terminated early", "ignore:Solution may be inaccurate"),
]


@pytest.fixture(autouse=True)
def _no_plots(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)


def sources(program, kind):
    if kind == "script":
        return [program]
    return ["".join(cell["source"]) for cell in json.loads(program)["cells"] if cell["cell_type"] == "code"]


def run(program, kind):
    variables = {}
    for source in sources(program, kind):
        exec(source, variables)
    return variables


@pytest.mark.parametrize(("lang", "kind"), [("pt", "notebook"), ("en", "script")])
@pytest.mark.parametrize(
    ("preset", "kernel", "C"),
    [
        ("lecture", Linear(), math.inf),
        ("lecture", Linear(), 0.1),  # b is an interval
        ("overlap", Linear(), 10.0),
        ("spirals", Linear(), 100.0),  # With shrinking, libsvm wanders off for millions of iterations.
        ("circles", Polynomial(2, 0.5, 1.0), 1.0),
        ("circles", Polynomial(2, 1.0, 0.0), math.inf),
        ("moons", RBF(0.5), 1.0),
        ("moons", RBF(0.5), math.inf),
    ],
)
def test_points_give_the_apps_f(preset, kernel, C, lang, kind):
    X, y = make_preset(preset)
    found = run(program_for_points(X, y, kernel, C, lang, kind), kind)
    expected = solve(X, y, kernel, C).decision_function(QUERIES)
    np.testing.assert_allclose(found["f"](QUERIES), expected, atol=1e-4)
    np.testing.assert_allclose(found["svc"].decision_function(QUERIES), expected, atol=2e-3)


def test_an_indefinite_sigmoid_is_left_to_scikit_learn(capsys):
    X, y = make_preset("overlap")
    kernel = Sigmoid(0.05, -0.5)
    found = run(program_for_points(X, y, kernel, 1.0, "en", "script"), "script")
    assert "not convex" in capsys.readouterr().out
    expected = solve(X, y, kernel, 1.0).decision_function(QUERIES)
    np.testing.assert_allclose(found["svc"].decision_function(QUERIES), expected, atol=2e-3)


def test_r_is_not_left_to_scikit_learns_default():
    X, y = [[-2, 0], [-1, 0], [1, 0], [2, 0]], [-1, -1, 1, 1]
    found = run(program_for_points(X, y, Polynomial(2, 1, 1), 10, "en", "script"), "script")
    np.testing.assert_allclose(found["alpha"], [0, 0.25, 0.25, 0], atol=1e-5)
    assert list(found["svc"].predict(X)) == y


def test_inseparable_points_get_a_message_and_no_model(capsys):
    found = run(program_for_points(*make_preset("xor"), Linear(), math.inf, "pt", "script"), "script")
    assert (found["alpha"], found["solved"]) == (None, False)
    assert "Use um C finito" in capsys.readouterr().out


def hostile_data():
    X, y = make_preset("moons", n=60)
    kinds = [(*HOSTILE, None)[index % 5] for index in range(60)]
    frame = pd.DataFrame({HOSTILE[0]: X[:, 0], HOSTILE[1]: 100 * X[:, 1], HOSTILE[2]: kinds})
    return prepare(frame.assign(k=np.where(y > 0, *HOSTILE[:2])), "k", HOSTILE[:3], seed=4)


@pytest.mark.parametrize(
    ("kernel", "lang", "kind", "standardise"),
    [
        ("linear", "pt", "script", True),
        ("polynomial", "en", "notebook", True),
        ("rbf", "pt", "notebook", False),
        ("sigmoid", "en", "script", True),
    ],
)
def test_a_table_gives_the_apps_scores_f_and_names(kernel, lang, kind, standardise):
    data = hostile_data()
    grid = make_grid(kernel, data.X.shape[1])
    ours = fit(data, grid.kernels[0], 10.0, standardise)
    found = run(program_for_fit(ours, grid, 3, 4, lang, kind), kind)

    search = Search(grid, make_folds(data, 3, 4), standardise).complete(data)
    np.testing.assert_array_equal(found["search"].cv_results_["mean_test_score"], search.scores.ravel())
    X = ours.coordinates(data.test.rows)
    expected = ours.model.decision_function(X)[:, 0]
    np.testing.assert_allclose(found["model"].decision_function(found["X_test"]), expected, atol=2e-3)
    if kernel != "sigmoid":
        np.testing.assert_allclose(found["f"](X), expected, atol=1e-4)
    assert (found["accuracy"], found["baseline"]) == (ours.accuracy, ours.baseline)
    np.testing.assert_array_equal(found["confusion"], ours.confusion)
    assert (found["predictors"], tuple(found["names"].values())) == (HOSTILE[:3], data.classes)


def test_three_classes_without_cross_validation():
    table = built_in("iris")
    data = prepare(table.frame, "class", list(table.frame.columns[:4]))
    ours = fit(data, RBF(0.1), 1.0)
    found = run(program_for_fit(ours, make_grid("rbf", 4), None, 0, "en", "script"), "script")
    expected = ours.model.decision_function(ours.coordinates(data.test.rows))
    np.testing.assert_allclose(found["model"].decision_function(found["X_test"]), expected, atol=1e-3)
    np.testing.assert_array_equal(found["confusion"], ours.confusion)


CHOICES = [
    ("turma.csv", {"weighted": True, "fill": True, "wider": [0, 1, 1, 0]}),
    ("many_cities.csv", {"kernel": "polynomial", "folds": 3}),
    ("offset.csv", {"kernel": "linear", "standardise": False}),
    ("class_in_the_middle.csv", {"label": "emprego", "codes": ["default"], "folds": 2}),
    (frauds(), {"weighted": True}),
    ("iris", {}),
    (messages(60), {"kernel": "linear", "folds": 2}),
    (
        messages(60, x=lambda k: k % 7, k=lambda k: "uvw"[k % 3]),
        {"predictors": [*"xk", "mensagem"], "folds": 2},
    ),
]
IDS = ["filled", "cities", "offset", "codes", "frauds", "iris", "text", "mixed"]


@pytest.mark.parametrize(("table", "choices"), CHOICES, ids=IDS)
def test_python_follows_every_choice(table, choices):
    student = Student(table, **choices)
    found = run(student.program("notebook"), "notebook")
    np.testing.assert_allclose(
        found["search"].cv_results_["mean_test_score"], np.ravel(student.step("search")["scores"])
    )
    assert found["confusion"].tolist() == student.step("test")["confusion"]
    searched = student.step("search")
    assert found["order"][0] == np.ravel_multi_index(searched["best"], np.shape(searched["scores"]))
    if blocks := student.step("machine", machine=0, axes=None)["weights"]:
        heaviest, theirs = blocks[1]["bars"][0], found["weights"][0]
        ours = float(heaviest["value"].replace("−", "-"))
        assert theirs.loc[strip_accents_unicode(heaviest["name"].strip("“”"))] == pytest.approx(
            ours, rel=0.01
        )


def test_the_page_and_the_programs_say_why_a_sigmoid_has_two_accuracies(capsys):
    student, cell = Student("breast_cancer", kernel="sigmoid", folds=2), [3, 3]
    tested = student.step("test", cell=cell)
    ours, theirs = (
        tested["scores"][0]["accuracy"],
        run(student.program("script", cell=cell), "script")["accuracy"],
    )
    assert ours != theirs
    assert re.findall(r"[\d.]+(?=%)", tested["warnings"][-1]["text"]) == [
        f"{round(100 * x, 1):g}" for x in (ours, theirs)
    ]
    for text in (capsys.readouterr().out, student.program("r", cell=cell)):
        assert re.search(f"{ours:.1%}.*different local solutions", text)


@pytest.mark.parametrize(
    ("preset", "kernel", "C"),
    [
        ("lecture", Linear(), math.inf),
        ("overlap", Linear(), 10.0),
        ("circles", Polynomial(2, 0.5, 1.0), 1.0),
        ("moons", RBF(0.5), 1.0),
    ],
)
def test_the_short_dual_gives_the_apps_f_in_15_lines(preset, kernel, C):
    X, y = make_preset(preset)
    program = program_for_points(X, y, kernel, C, "pt", "short")
    found = run(program, "script")
    f = found["kernel"](QUERIES, found["X"]) @ (found["alpha"].value * found["y"]) + found["b"]
    np.testing.assert_allclose(f, solve(X, y, kernel, C).decision_function(QUERIES), atol=1e-4)
    assert len([line for line in program.splitlines() if line and not line.startswith("#")]) <= 15
    assert "# Os seus pontos" in program


def test_the_short_dual_stops_at_an_indefinite_kernel():
    with pytest.raises(AssertionError, match="not convex"):
        run(program_for_points(*make_preset("overlap"), Sigmoid(0.5, 0.0), 1.0, "en", "short"), "script")


@pytest.mark.parametrize(
    ("table", "choices"), [(frauds(), {"weighted": True}), (loans(), {})], ids=["weighted", "loans"]
)
def test_the_short_dual_of_a_table_gives_the_pages_b(table, choices):
    student = Student(table, **choices)
    b = student.step("machine", cell=[2, 3], machine=None, axes=None)["ours"]["b"]
    assert run(student.program("short", cell=[2, 3]), "script")["b"] == pytest.approx(b, abs=1e-4)


def test_where_svc_does_not_converge_the_notebook_says_so_and_gives_the_pages_score(capsys):
    student = Student("turma.csv", kernel="linear", standardise=False)
    found = run(student.program("notebook"), "notebook")
    assert "SVC stopped before it converged" in capsys.readouterr().out
    assert found["right"].mean() == student.step("test")["scores"][0]["accuracy"]


def run_r(program, expression, folder):
    """The numbers of an expression, after the program has run in an ASCII locale."""
    found = shutil.which("Rscript") and not subprocess.call(["Rscript", "-e", "library(e1071)"])
    require("R", found, "install R and its e1071 package")
    (folder / "svm.R").write_text(
        f'{program}\ncat("\\n", format({expression}, digits = 12))\n', encoding="utf-8"
    )
    printed = subprocess.check_output(["Rscript", "svm.R"], cwd=folder, env=os.environ | {"LC_ALL": "C"})
    return np.array(printed.splitlines()[-1].split(), dtype=float)


@pytest.mark.parametrize(("table", "choices"), CHOICES, ids=IDS)
def test_r_follows_every_choice(table, choices, tmp_path):
    student = Student(table, **choices)
    found = run_r(student.program("r", "pt"), "c(max(grid$score), t(confusion))", tmp_path)
    assert found[0] == pytest.approx(student.validation(), abs=0.02)
    assert found[1:].tolist() == np.ravel(student.step("test")["confusion"]).tolist()


def test_names_stay_text_in_r(tmp_path):
    ours = fit(hostile_data(), RBF(0.1), 10.0)
    program = program_for_fit(ours, make_grid("rbf", 6), None, 4, "en", "r")
    found = run_r(program, "c(t(confusion), nchar(predictors))", tmp_path)
    assert found.tolist() == [*ours.confusion.ravel(), *map(len, HOSTILE[:3])]


@pytest.mark.parametrize(
    ("preset", "kernel", "C"),
    [("lecture", Linear(), math.inf), ("circles", Polynomial(2, 0.5, 1.0), 1.0), ("moons", RBF(0.5), 1.0)],
)
def test_points_give_the_apps_f_in_r(preset, kernel, C, tmp_path):
    X, y = make_preset(preset)
    found = run_r(program_for_points(X, y, kernel, C, "pt", "r"), "f(X)", tmp_path)
    np.testing.assert_allclose(found, solve(X, y, kernel, C).decision_function(X), atol=2e-3)


def test_a_program_imports_only_what_colab_has():
    program = program_for_fit(fit(hostile_data(), RBF(), 1.0), make_grid("rbf", 6), 5, 0, "en", "script")
    imports = [node for node in ast.walk(ast.parse(program)) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name).split(".")[0] for node in imports}
    assert modules == {"cvxpy", "matplotlib", "numpy", "pandas", "sklearn"}


def test_the_playgrounds_export_stays_light():
    check = "import sys, svm_ui.export; print(sorted({'pandas', 'sklearn'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "[]"


@pytest.mark.parametrize("lang", FILES)
def test_the_committed_practice_is_current(lang):
    committed = (ROOT / "notebooks" / FILES[lang]).read_text(encoding="utf-8")
    assert committed == practice_notebook(lang), "run python -m svm_ui.export.practice"


def test_the_practice_solves_the_example_and_shows_the_radial_kernel_winning():
    variables, accuracies = {}, []
    for source in sources(practice_notebook("pt"), "notebook"):
        exec(source, variables)
        if source.startswith("predicted ="):
            accuracies.append(variables["accuracy"])
    np.testing.assert_allclose([*variables["w"], variables["b"]], [-2 / 3, 2 / 3, 1 / 3], atol=1e-5)
    linear, radial = accuracies
    assert linear < 0.75 < 0.9 < radial


def test_the_plot_is_drawn_where_matplotlib_is_installed(monkeypatch):
    monkeypatch.undo()
    pytest.importorskip("matplotlib").use("agg")
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    found = run(program_for_points(*make_preset("lecture"), Linear(), math.inf, "en", "script"), "script")
    [axes] = found["plt"].gcf().axes
    np.testing.assert_array_equal(axes.collections[2].get_offsets(), [[1, 2], [2, 3]])
    found["plt"].close()
