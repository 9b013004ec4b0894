import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.stats import ks_2samp
from sklearn.svm import SVC

from svm_core.presets import CURVED, DEFAULT_GAMMA, DEFAULT_NOISE, PRESETS, make_preset

SAMPLED = [name for name in PRESETS if name != "lecture"]
seeds = st.integers(0, 2**32 - 1)

# Links in students' hands name these points. A failure here breaks those links: never update the numbers.
PINNED = {
    "blobs": ([[-2.94, 1.34], [1.68, -2.69]], [1.06, -1.35]),
    "overlap": ([[-2.65, 0.72], [1.05, -2.37]], [0.53, -0.67]),
    "moons": ([[-1.78, 1.84], [2.8, -1.39]], [-0.88, -1.3]),
    "circles": ([[-1.72, -0.22], [-0.36, -3.16]], [0.2, 1.47]),
    "xor": ([[-1.41, -1.15], [-2.6, 2.14]], [0.5, -1.87]),
    "spirals": ([[1.45, -2.4], [-3.1, 0.85]], [0.88, -0.45]),
}


def separable(X, y):
    constraints = -y[:, None] * np.column_stack([X, np.ones(len(y))])
    return linprog(np.zeros(3), A_ub=constraints, b_ub=-np.ones(len(y)), bounds=(None, None)).success


@pytest.mark.parametrize("name", SAMPLED)
def test_links_keep_their_points(name):
    first, last = PINNED[name]
    assert make_preset(name)[0][:2].tolist() == first
    assert make_preset(name, 500, 0.8, 12345)[0][-1].tolist() == last


def test_the_lecture_is_its_four_points_whatever_the_arguments():
    X, y = make_preset("lecture", n=99, noise=1, seed=5)
    assert X.tolist() == [[1, 2], [2, 3], [2, 0], [3, 1]]
    assert y.tolist() == [1, 1, -1, -1]


@given(st.sampled_from(SAMPLED), st.integers(2, 5000), st.floats(0, 1), seeds)
def test_points_are_short_balanced_and_inside_the_plot(name, n, noise, seed):
    X, y = make_preset(name, n, noise, seed)
    assert X.shape == (n, 2)
    assert np.abs(X).max() <= 4.2
    assert np.array_equal(X, X.round(2))
    assert not np.signbit(X[X == 0]).any()
    assert ((y == 1).sum(), (y == -1).sum()) == (math.ceil(n / 2), n // 2)


@given(st.sampled_from(SAMPLED), st.integers(2, 300), st.floats(0, 1), seeds)
def test_more_points_leave_the_earlier_ones_in_place(name, n, noise, seed):
    assert np.array_equal(make_preset(name, n, noise, seed)[0], make_preset(name, 301, noise, seed)[0][:n])


@pytest.mark.parametrize("name", SAMPLED)
def test_tiny_samples_and_a_large_one_share_a_centred_distribution(name):
    tiny = np.vstack([make_preset(name, 2, seed=seed)[0] for seed in range(400)])
    large, _ = make_preset(name, 5000, seed=400)
    assert np.abs(large.mean(axis=0)).max() < 0.08
    for row_class, column in np.ndindex(2, 2):
        assert ks_2samp(tiny[row_class::2, column], large[row_class::2, column]).pvalue > 1e-3


@given(seeds)
def test_blobs_are_separable_for_any_seed(seed):
    X, y = make_preset("blobs", 500, seed=seed)
    assert (y * (X @ [-1.7, 1.5]) > 0).all()


@pytest.mark.parametrize("name", PRESETS)
def test_a_line_separates_only_the_lecture_and_the_blobs(name):
    assert separable(*make_preset(name)) == (name in {"lecture", "blobs"})


@pytest.mark.parametrize("name", sorted(CURVED))
def test_the_default_gamma_learns_the_shape(name):
    model = SVC(C=1, gamma=DEFAULT_GAMMA[name], max_iter=100_000).fit(*make_preset(name))
    assert model.score(*make_preset(name, 2000, seed=1)) > 0.95


@pytest.mark.parametrize("name", PRESETS)
def test_defaults_sit_on_the_sliders_stops(name):
    assert f"{DEFAULT_GAMMA[name]:e}"[:4] in {f"{stop:.2f}" for stop in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)}
    assert round(DEFAULT_NOISE[name] * 20, 9).is_integer()


@pytest.mark.parametrize(
    ("argument", "value"),
    [("n", 1), ("n", 5001), ("n", 4.5), ("noise", -0.1), ("noise", math.nan), ("noise", "1"), ("seed", -1)],
)
def test_a_bad_argument_is_named(argument, value):
    with pytest.raises(ValueError, match=f"^{argument} must"):
        make_preset("moons", **{argument: value})


def test_an_unknown_name_lists_the_presets():
    with pytest.raises(ValueError, match="lecture, blobs"):
        make_preset("moon")
