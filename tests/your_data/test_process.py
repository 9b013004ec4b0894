"""The five steps, against scikit-learn and against what can be counted by hand."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core import RBF, Linear, Polynomial
from svm_core.multiclass import one_vs_one
from svm_core.numerics.pacing import paced
from svm_core.pipeline.built_in import built_in
from svm_core.pipeline.dataset import prepare
from svm_core.pipeline.errors import ProcessError
from svm_core.pipeline.fit import UNCLASSIFIED, fit
from svm_core.pipeline.grid import COSTS, DEGREES, GAMMAS, make_grid
from svm_core.pipeline.libsvm import second_opinion
from svm_core.pipeline.new_rows import align
from svm_core.pipeline.plane import on_components, on_predictors, telling_axes
from svm_core.pipeline.search import Search, make_folds, scale_effect, scale_gamma
from svm_core.tables import Options, Table, read_table


def dataset(name, columns=slice(-1), **choices):
    frame = built_in(name).frame
    return prepare(frame, "class", list(frame.columns[columns]), **choices)


def table(y, **predictors):
    return pd.DataFrame({**(predictors or {"x": np.arange(len(y), dtype=float)}), "y": y})


def cause(call):
    with pytest.raises(ProcessError) as refusal:
        call()
    return refusal.value.code


def test_the_split_is_stratified_disjoint_and_seeded():
    data = dataset("iris", test_share=0.2)
    assert np.bincount(data.test.y).tolist() == [10, 10, 10]
    assert sorted([*data.train.rows.index, *data.test.rows.index]) == list(range(150))
    assert (data.train.y == data.train.rows.index // 50).all()
    assert data.test.rows.equals(dataset("iris", test_share=0.2).test.rows)
    assert not data.test.rows.equals(dataset("iris", test_share=0.2, seed=1).test.rows)


def test_a_large_sorted_table_is_sampled_in_proportion_and_keeps_a_rare_class():
    data = prepare(table(["a"] * 30_000 + ["b"] * 10_000 + ["c"] * 3), "y", ["x"])
    assert (data.size, data.usable) == (2000, 40_003)
    np.testing.assert_allclose(np.bincount([*data.train.y, *data.test.y]), [1498, 499, 3], atol=1)
    assert data.train.rows["x"][data.train.y == 0].max() > 29_000


def test_a_missing_number_drops_a_row_and_a_missing_category_does_not():
    frame = table([*"aabbab", None], x=[1, 2, np.nan, 4, 5, 6, 7], k=["u", None, "u", "v", "v", "u", "u"])
    data = prepare(frame, "y", ["x", "k"], test_share=0.1)
    assert (data.size, data.incomplete) == (5, 2)
    assert data.encoding.features == ["x", "k = u", "k = v"]
    rows = pd.DataFrame({"x": [1, 2, 3], "k": [" V", None, "w"]})
    assert data.encoding(rows).tolist() == [[1, 0, 1], [2, 0, 0], [3, 0, 0]]
    assert (data.encoding.unknown(rows), data.encoding.unknown(rows[:2])) == (["k"], [])


def test_penguins_keep_the_rows_that_lack_only_their_sex(shared):
    penguins = read_table((shared / "reference/tables/penguins.csv").read_bytes(), "penguins.csv").frame
    assert prepare(penguins, "species", list(penguins.columns[1:])).size == 342


@pytest.mark.parametrize(
    ("labels", "classes"),
    [([-1, 1], ("+1", "-1")), ([0.0, 1.0], ("1", "0")), (["sim", "não"], ("sim", "não"))],
)
def test_the_positive_class_is_the_natural_one(labels, classes):
    assert prepare(table(labels * 4), "y", ["x"]).classes == classes


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (table([]), "one_class"),
        (table(["a"] * 5), "one_class"),
        (table(list(range(21)) * 2), "too_many_classes"),
        (table(["a", "b"]), "too_few_rows"),
        (table([*"abab"], x=[1, 2, 3, 1e200]), "huge_values"),
        (table([*"ab"] * 900, x=[f"k{n}" for n in range(1800)]), "too_wide"),
    ],
)
def test_refusals(frame, code):
    assert cause(lambda: prepare(frame, "y", ["x"])) == code


def test_a_class_smaller_than_the_folds_is_explained_and_can_still_be_fitted():
    data = prepare(table([-1] * 6 + [1]), "y", ["x"])
    with pytest.raises(
        ProcessError, match=r"Class \+1 has one training row, too few for any number of folds"
    ):
        make_folds(data, 5, 0)
    [machine] = fit(data, Linear(), 100.0, standardise=False).model.machines
    nearest = data.X[data.train.y == 1].max()
    assert machine.svm.w == pytest.approx([2 / (6 - nearest)])


@pytest.mark.parametrize(
    ("kernel", "svc", "values", "standardise"),
    [
        ("linear", SVC(kernel="linear"), {}, True),
        ("polynomial", SVC(kernel="poly", gamma=1 / 13, coef0=1), {"svc__degree": DEGREES}, True),
        ("rbf", SVC(), {"svc__gamma": GAMMAS}, True),
        ("rbf", SVC(), {"svc__gamma": GAMMAS}, False),
        ("sigmoid", SVC(kernel="sigmoid"), {"svc__gamma": GAMMAS}, True),
    ],
)
def test_scores_equal_grid_search_cv(kernel, svc, values, standardise):
    data = dataset("wine")
    folds = make_folds(data, 3, 0)
    ours = Search(make_grid(kernel, 13), folds, standardise).complete(data)
    pipeline = make_pipeline(StandardScaler() if standardise else "passthrough", svc)
    scoring = {"score": "accuracy", "support": lambda model, *_: len(model[-1].support_)}
    search = GridSearchCV(pipeline, {"svc__C": COSTS, **values}, cv=folds, scoring=scoring, refit=False)
    theirs = search.fit(data.X, data.train.y).cv_results_
    np.testing.assert_array_equal(ours.scores.ravel(), theirs["mean_test_score"])
    best = np.lexsort((theirs["mean_test_support"], theirs["rank_test_score"]))[0]
    assert np.ravel_multi_index(ours.best, ours.scores.shape) == best


def test_rounding_breaks_no_tie():
    search = Search(make_grid("linear", 4), make_folds(dataset("iris"), 3, 0), True)
    search.fold_scores[:], search.fold_supports[:] = [0.1, 0.2, 0.3], 9
    search.fold_scores[3], search.fold_supports[3] = [0.3, 0.2, 0.1], 8
    assert search.scores[3] < search.scores[0]
    assert search.best == (3, 0)


def test_a_search_gives_way_before_each_fit_and_resumes_where_it_stopped():
    data = dataset("iris")
    search, pauses = Search(make_grid("linear", 4), make_folds(data, 5, 0), True), []
    search.run(data, search.steps[0])
    assert not search.finished
    with paced(lambda: pauses.append(None)):
        search.complete(data)
    assert (search.finished, len(pauses)) == (True, 4 * len(COSTS))


@pytest.mark.filterwarnings("ignore:Solver terminated early")
def test_ages_beside_salaries_end_with_an_answer_and_a_flag():
    rng = np.random.default_rng(0)
    frame = table([*"ab"] * 20, age=rng.integers(18, 70, 40), salary=rng.integers(1500, 90_000, 40))
    data = prepare(frame, "y", ["age", "salary"])
    assert Search(make_grid("linear", 2), make_folds(data, 2, 0), False).complete(data).stopped_early.any()
    overflowed = Search(make_grid("polynomial", 2), make_folds(data, 2, 0), False)
    for step in overflowed.steps[-2:]:
        overflowed.run(data, step)
    assert overflowed.best == overflowed.grid.default
    [machine] = fit(data, Linear(), 0.01, standardise=False).model.machines
    assert machine.svm.kkt_residual <= 1e-6


def test_the_effect_of_scale_is_that_of_scikit_learns_default_model():
    assert scale_gamma(np.array([[0, 10], [2, 10], [0, 14], [2, 14]])) == pytest.approx(0.0152672, rel=1e-5)
    data = dataset("wine")
    folds = make_folds(data, 5, 0)
    models = make_pipeline(StandardScaler(), SVC()), SVC()
    expected = [cross_val_score(model, data.X, data.train.y, cv=folds).mean() for model in models]
    assert scale_effect(data, folds) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["iris", "breast_cancer"])
def test_the_report_agrees_with_scikit_learn(name):
    data = dataset(name)
    ours = fit(data, RBF(0.1), 1.0)
    theirs = make_pipeline(StandardScaler(), SVC(gamma=0.1, tol=1e-6)).fit(data.X, data.train.y)
    predicted = theirs.predict(data.test.rows.to_numpy())
    assert ours.accuracy == np.mean(predicted == data.test.y)
    np.testing.assert_array_equal(ours.confusion, pd.crosstab(data.test.y, predicted))
    assert ours.baseline == np.bincount(data.test.y).max() / len(data.test.y)
    svm = ours.model.machines[0].svm
    opinion = second_opinion(svm)
    assert (opinion.dual_objective, opinion.b) == pytest.approx((svm.dual_objective, svm.b), abs=2e-3)
    assert 0 < opinion.largest_difference < 0.01


@pytest.mark.parametrize("standardise", [True, False])
def test_a_slice_holds_the_other_predictors_at_their_means(standardise):
    solved = fit(dataset("iris"), Polynomial(2, 0.25, 1), 1.0, standardise)
    plane = on_predictors(solved, solved.model.machines[2], (3, 1))
    row = solved.data.train.rows[solved.data.train.y > 0].mean().to_frame().T
    row.iloc[0, [3, 1]] = plane.ticks[0][7], plane.ticks[1][30]
    assert plane.kind == "slice"
    assert plane.f[30, 7] == pytest.approx(solved.model.decision_function(solved.coordinates(row))[0, 2])


def test_the_picture_knows_what_it_is():
    for count, axes in ((1, (0,)), (2, (0, 1))):
        solved = fit(dataset("iris", slice(count)), RBF(), 1.0)
        assert on_predictors(solved, solved.model.machines[0], axes).kind == "model"
    solved = fit(dataset("iris", without=["virginica"]), RBF(), 1.0)
    assert set(telling_axes(solved.model.machines[0])[:2]) == {2, 3}  # The petals.
    plane = on_components(solved.model.machines[0])
    eigenvalues = np.linalg.eigvalsh(np.corrcoef(solved.data.X.T))
    assert (plane.kind, plane.share) == ("projection", pytest.approx(eigenvalues[2:].sum() / 4))


def test_where_a_projection_would_say_little_each_point_is_drawn_at_its_own_f():
    X = np.random.default_rng(0).normal(size=(60, 30))
    machine = one_vs_one(X, (X[:, 0] > 0).astype(int), RBF(0.03), 1.0).machines[0]
    plane = on_components(machine)
    drawn = np.interp(plane.points[:, 0], plane.ticks[0], plane.f[0])
    assert drawn == pytest.approx(machine.svm.decision_function(machine.svm.X))
    assert np.ptp(plane.f, axis=0).max() == 0


@pytest.mark.parametrize("content", ["B;outra;a\n0;x;0\n9;y;9\n;z;1\n", "0,0\n9,9\n1,?\n"])
def test_a_second_file_is_matched_by_name_or_else_by_place(content):
    frame = table([*"ppppqqqq"], a=[0, 1, 0, 1, 8, 9, 8, 9], b=[0, 0, 1, 1, 8, 8, 9, 9])
    solved = fit(prepare(frame, "y", ["a", "b"]), Linear(), 1.0)
    rows = align(read_table(content.encode(), "", Options(labelled=False)), Table(frame, "y"), solved.data)
    assert solved.classify(rows).y.tolist() == [1, 0, UNCLASSIFIED]


def test_a_second_file_without_a_predictor_is_refused():
    second = read_table(b"a,c\n1,2\n3,4\n", "", Options(labelled=False))
    frame = table([*"ppppqqqq"], a=range(8), b=range(8))
    assert (
        cause(lambda: align(second, Table(frame, "y"), prepare(frame, "y", ["a", "b"]))) == "missing_columns"
    )


def test_a_class_of_a_few_rows_works_with_as_many_folds():
    data = prepare(table(["a"] * 20 + ["b"] * 4), "y", ["x"])
    with pytest.raises(ProcessError, match="Class b has 3 training rows, too few for 5 folds"):
        make_folds(data, 5, 0)
    assert len(make_folds(data, 3, 0)) == 3
