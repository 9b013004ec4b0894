"""What a first project meets: pictures, tied cells, free text, weights, and a sigmoid's two answers."""

import html
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.feature_selection import f_classif
from sklearn.model_selection import GridSearchCV, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core import RBF, Linear
from svm_core.pipeline.built_in import built_in
from svm_core.pipeline.dataset import prepare
from svm_core.pipeline.fit import fit
from svm_core.pipeline.grid import COSTS, GAMMAS, make_grid
from svm_core.pipeline.search import Search, make_folds
from svm_core.pipeline.weights import weights
from svm_core.tables import read_table
from tests.your_data.student import Student, loans, messages, upload

SPAM = {"grátis", "prêmio", "promoção", "clique", "ganhe", "oferta"}


def said(blocks):
    return html.unescape(re.sub("<[^>]+>", "", " ".join(block.get("text", "") for block in blocks)))


def machine(student, **more):
    return student.step("machine", machine=None, axes=None, **more)


def dataset(data, label, predictors):
    return prepare(read_table(data, "").frame, label, predictors)


def test_the_first_picture_has_every_row_on_the_columns_with_the_highest_f():
    frame, student = built_in("wine").frame, Student("wine")
    data = prepare(frame, "class", list(frame.columns[:-1]))
    across, up = frame.columns[np.argsort(-f_classif(data.X, data.train.y)[0])[:2]]
    chart = student.step("picture", apart=False, lang="en")["blocks"][0]
    drawn = [point for one in chart["series"] for point in zip(one["x"], one["y"], strict=True)]
    assert sorted(drawn) == sorted(zip(frame[across], frame[up], strict=True))
    away, *classes = student.step("picture", apart=True, lang="pt")["blocks"][0]["series"]
    assert (sorted(away["x"]), len(classes)) == (sorted(data.test.rows[across]), 3)


@pytest.mark.parametrize(
    "table",
    [
        b"x,class\n" + b"1,a\n2,b\n" * 4,
        b"x,y,z,class\n" + b"1,1,1,a\n1,1,1,b\n" * 4,
        b"x,y,class\n" + b"u,v,a\nv,w,b\nw,w,c\n" * 4,
        b"x,y,class\n1,2,a\n2,3,a\n5,5,b\n",
        messages(),
    ],
    ids=["one column", "constant", "categories", "three rows", "text"],
)
def test_any_table_has_a_picture_and_a_sketch(table):
    student = Student(table)
    series = student.step("picture", apart=False, lang="en")["blocks"][0]["series"]
    assert sum(len(one["x"]) for one in series) == student.step("outline")["rows"]
    assert {y for _, _, y, _ in student.step("sketch", kernel="rbf")["points"]} == {-1, 1}


def test_the_sketch_is_an_svm_on_what_it_draws():
    flat = Student("iris").step("sketch", kernel="rbf")
    points = np.array(flat["points"], dtype=float)
    model = make_pipeline(StandardScaler(), SVC(gamma=1, tol=1e-6)).fit(points[:, :2], points[:, 2])
    grid = np.stack(np.meshgrid(*flat["ticks"]), axis=-1).reshape(-1, 2)
    np.testing.assert_allclose(flat["f"], model.decision_function(grid), atol=2e-3)


def test_among_tied_cells_the_fewest_support_vectors_win():
    data = dataset(loans(), "situacao", ["renda", "idade"])
    folds, student = make_folds(data, 5, 0), Student(loans())
    found = student.step("search")
    tied = np.argwhere(np.equal(found["scores"], np.max(found["scores"]))).tolist()

    def supports(cell):
        model = make_pipeline(StandardScaler(), SVC(C=COSTS[cell[0]], gamma=GAMMAS[cell[1]]))
        fits = cross_validate(
            model, data.X, np.take(data.codes, data.train.y), cv=folds, return_estimator=True
        )
        return sum(len(one[-1].support_) for one in fits["estimator"])

    assert (tied[0], found["best"]) == ([0, 0], min(tied, key=supports))
    solved = machine(student)
    assert (solved["support"] < solved["rows"] / 3, solved["warnings"]) == (True, [])
    assert student.step("typed", typed=[["renda", "7000"], ["idade", "45"]], lang="en")["f"] < -1


def test_it_is_said_when_every_alpha_is_at_its_bound():
    student = Student(loans())
    solved = machine(student, cell=[0, 0])
    assert solved["bounded"] == solved["rows"]
    assert "Every α is at its bound" in said(solved["warnings"])
    assert "Todos os α estão no limite" in said(student.step("test", cell=[0, 0], lang="pt")["warnings"])
    assert "class 1 is" in said(
        machine(Student(b"x,class\n" + b"1,0\n2,0\n5,1\n" * 8), cell=[0, 0])["warnings"]
    )


def test_messages_are_classified_by_their_words():
    student = Student(messages(id=lambda k: k + 1))
    assert set(student.step("outline")["usual"]) == {"mensagem", "tipo"}
    assert student.step("test")["scores"][0]["accuracy"] == 1
    found = student.step("search")
    assert (found["best"][0], any(found["edges"])) == (len(COSTS) - 1, False)  # Nothing beats 100%.

    def typed(text):
        return student.step("typed", typed=[["mensagem", text]], lang="pt")

    assert typed("Promoção grátis") == typed("PROMOCAO, gratis!")
    assert (typed("Promoção grátis")["winner"], typed("aula amanhã")["winner"]) == ("spam", "ham")
    assert [remark["code"] for text in ("xyzzy", "") for remark in typed(text)["remarks"]] == 2 * [
        "no_known_words"
    ]
    bars = machine(student)["weights"][1]["bars"]
    assert {bar["name"].strip("“”") for bar in bars[:6]} == SPAM
    second = upload("mensagem\nGanhe, clique já\nAula amanhã\nA prova, mãe, é hoje\nUm almoço\n".encode())
    assert student.step("second", second=second)["counts"] == [["spam", 1], ["ham", 3]]


def test_beside_other_predictors_text_is_offered_and_names_are_not():
    table = messages(tamanho=lambda k: k % 7 + 0.5, nome=lambda k: f"Ana Maria {'x' * k}y")
    found = Student(table).step("outline")
    assert (found["texts"], found["usual"]) == (["mensagem"], ["tamanho", "tipo"])
    split = Student(table, predictors=["tamanho", "mensagem"]).step("split")
    assert ({name for name, *_ in split["weights"]}, split["words"]) == ({"tamanho", "mensagem"}, 58)


def test_tfidf_is_learnt_inside_each_fold_and_capped(monkeypatch):
    monkeypatch.setattr("svm_core.pipeline.encoding.MAX_COLUMNS", 30)
    frame = read_table(messages(rare=400), "").frame
    # With the classes shuffled, the scores turn on every detail of the columns.
    data = prepare(
        frame.assign(tipo=np.random.default_rng(0).permutation(frame["tipo"])), "tipo", ["mensagem"]
    )
    folds = make_folds(data, 3, 0)
    pipeline = make_pipeline(TfidfVectorizer(strip_accents="unicode", max_features=30), SVC(kernel="linear"))
    theirs = GridSearchCV(pipeline, {"svc__C": COSTS}, cv=folds)
    theirs.fit(data.train.rows["mensagem"], np.take(data.codes, data.train.y))
    ours = Search(make_grid("linear", 30), folds, True).complete(data)
    assert data.X.shape[1] == 30
    np.testing.assert_allclose(ours.scores.ravel(), theirs.cv_results_["mean_test_score"])


def test_a_linear_kernels_weights_are_scikit_learns():
    frame = built_in("breast_cancer").frame
    data = prepare(frame, "class", list(frame.columns[:-1]))
    ours = fit(data, Linear(), 0.1)
    theirs = make_pipeline(StandardScaler(), SVC(kernel="linear", C=0.1, tol=1e-6))
    w = theirs.fit(data.X, np.take(data.codes, data.train.y))[-1].coef_[0]
    found = dict(weights(ours, ours.model.machines[0]))
    np.testing.assert_allclose([found[name] for name in frame.columns[:-1]], w, atol=1e-3)
    assert "malignant" in said(machine(Student("breast_cancer", kernel="linear"), cell=[1, 0])["weights"][:1])
    assert not machine(Student("iris"), cell=[2, 2])["weights"]


def test_a_words_weight_is_the_change_in_f():
    solved = fit(dataset(messages(), "tipo", ["mensagem"]), RBF(1.0), 1.0)
    f = solved.model.decision_function(solved.coordinates(pd.DataFrame({"mensagem": ["prêmio", None]})))[:, 0]
    assert dict(weights(solved, solved.model.machines[0]))["“prêmio”"] == pytest.approx(f[0] - f[1])


def test_names_stay_text_in_what_python_describes():
    name = "<img src=x> **b** $x$ <<p>>"
    student = Student(f"{name},class\n".encode() + f"1,a\n2,{name}\n".encode() * 8, kernel="linear")
    chart = student.step("picture", apart=False, lang="en")["blocks"][0]
    assert chart["x"]["title"] == name
    bars = machine(student, cell=[2, 0])["weights"][1]["bars"]
    assert bars[0]["name"] == html.escape(name)
    assert any(key["text"].endswith(html.escape(name)) for key in chart["legend"])


def test_predictors_ticked_under_another_header_give_way_to_the_usual_ones():
    assert Student(loans(), predictors=["col2", "col3"]).step("split")["width"] == 2
    assert Student(loans(), predictors=["renda", "col3"]).step("split")["width"] == 1
    assert Student(loans(), predictors=[]).step("split")["code"] == "no_predictors"
