"""Holds the optional lessons' JavaScript to svm_core and to scikit-learn."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

from svm_ui.scene import preset_scene
from tests.math.node import evaluate

PROBES = np.random.default_rng(0).uniform(-4, 4, (200, 2))
SCENES = [preset_scene(name, 40, seed=3) for name in ("overlap", "moons", "xor")]


@pytest.mark.parametrize("C", [0.01, 1, 100])
def test_the_logistic_preview_is_scikit_learns(C):
    body = "({ logistic }, [all, C]) => all.map(([X, y]) => logistic(X, y, C))"
    found = evaluate("rivals.js", body, [[(scene.X.tolist(), scene.y.tolist()) for scene in SCENES], C])
    for scene, weights in zip(SCENES, found, strict=True):
        model = LogisticRegression(C=C, tol=1e-10).fit(scene.X, scene.y)
        assert weights == pytest.approx([*model.coef_[0], *model.intercept_], abs=1e-4)


@pytest.mark.parametrize("k", [1, 5, 15])
def test_the_neighbours_preview_votes_as_scikit_learn_does(k):
    scene = SCENES[1]
    body = "({ neighbours }, [points, k, probes]) => probes.map(neighbours(points, k))"
    f = evaluate("rivals.js", body, [scene.points, k, PROBES.tolist()])
    assert np.sign(f).tolist() == KNeighborsClassifier(k).fit(scene.X, scene.y).predict(PROBES).tolist()
