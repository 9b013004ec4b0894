"""Holds the browser's preview to svm_core, so that the two cannot drift apart."""

import numpy as np
import pytest

from svm_core.kernels import KERNEL_TYPES
from svm_ui.canvas.board import Board
from svm_ui.scene import preset_scene
from tests.math.node import evaluate

# On f, as a share of max(1, |f|).
TOLERANCE = 0.01
PROBES = np.random.default_rng(0).uniform(-4, 4, (25, 2))
KERNELS = [
    {"kernel": "linear"},
    {"kernel": "polynomial", "degree": 2, "gamma": 1.0, "r": 1.0},
    {"kernel": "polynomial", "degree": 4, "gamma": 0.1, "r": 0.5},
    {"kernel": "rbf", "gamma": 0.05},
    {"kernel": "rbf", "gamma": 0.5},
    {"kernel": "rbf", "gamma": 100.0},
    {"kernel": "sigmoid", "kappa": 0.1, "theta": 0.0},
    {"kernel": "sigmoid", "kappa": 0.02, "theta": -1.0},
]

# One Preview takes the scenes in turn, so each starts from the α of the one before, as in a gesture.
PREVIEW = """({ Preview }, { scenes, probes }) => {
  const preview = new Preview();
  return scenes.map((scene) => {
    let solution;
    do solution = preview.solve(scene);
    while (solution.status === "computing");
    const { status, model } = solution;
    return { status, f: model && probes.map(model.f), wNorm: model?.wNorm };
  });
}"""


def gestures(settings):
    """Sweeps of C, then a point dragged, added and removed."""
    for seed, (name, n) in enumerate([("blobs", 20), ("overlap", 40), ("moons", 120)]):
        scene = preset_scene(name, n, seed=seed).but(**settings)
        for C in [1e-3, 0.1, 1.0, 100.0, 1e4, None, 3.0]:
            yield (scene := scene.but(C=C))
        (x1, x2, y), *rest = scene.points
        for step in range(1, 4):
            yield (scene := scene.but(points=((x1 - 0.5 * step, x2 + 0.25 * step, y), *rest)))
        yield scene.but(points=(*scene.points, (0.0, 0.0, 1)))
        yield scene.but(points=tuple(rest))


@pytest.mark.slow
def test_the_preview_agrees_with_the_solver():
    assert (
        {settings["kernel"] for settings in KERNELS}
        == set(evaluate("kernels.js", "({ KERNELS }) => Object.keys(KERNELS)"))
        <= set(KERNEL_TYPES)
    )
    for settings in KERNELS:
        scenes = list(gestures(settings))
        compared = 0
        previews = evaluate("preview.js", PREVIEW, {"scenes": scenes, "probes": PROBES.tolist()})
        for scene, preview in zip(scenes, previews, strict=True):
            outcome = Board(scene).outcome
            where = f"{settings}, C = {scene.C}, n = {len(scene.points)}"
            if outcome.status in {"not_separable", "unbounded"}:
                assert preview["status"] != "solved", where
            elif outcome.svm and preview["status"] == "solved":
                f = outcome.svm.decision_function(PROBES)
                assert (np.abs(preview["f"] - f) <= TOLERANCE * np.maximum(1, np.abs(f))).all(), where
                if settings["kernel"] != "sigmoid":
                    assert preview["wNorm"] == pytest.approx(outcome.svm.w_norm, rel=TOLERANCE), where
                compared += 1
            else:
                # Only a hard margin may be beyond the preview, and then it must say so.
                assert scene.C is None, where
        assert compared >= len(scenes) - 3
