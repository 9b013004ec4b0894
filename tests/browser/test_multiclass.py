"""Several classes in the browser: the preview of every machine, and the regions' colours."""

import numpy as np
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from svm_ui.lessons.multiclass.lesson import START
from svm_ui.lessons.multiclass.machines import CLASSES, LAYOUTS
from tests.browser.canvas import boundary, canvas, press, run_module
from tests.browser.harness import drag, expect, lift, points, settle, tap

# The class whose region holds each query, from the browser's own preview.
REGIONS = """async ({ regionMarks }, [scene, method, queries]) => {
  const { Machines } = await import(new URL("math/machines.js", main.name));
  const machines = new Machines(method);
  while (machines.solve(scene).computing);
  const pen = document.createElement("canvas").getContext("2d");
  const areas = regionMarks(machines.solve(scene)).filter(({ colour }) => typeof colour === "number");
  const path = ({ loops }) => new Path2D(loops.map((loop) => `M${loop.join(" ")}Z`).join(""));
  const paths = new Map(areas.map((area) => [area.colour, path(area)]));
  const holds = (at) => (label) => pen.isPointInPath(paths.get(label), ...at, "evenodd");
  return queries.map((at) => [...paths.keys()].filter(holds(at)));
}"""


def scores(page):
    *numbers, _ = canvas(page).locator(".svm-tiles dd").all_text_contents()
    return [float(text.replace("−", "-").replace("≈", "")) for text in numbers]


def fitted(scene):
    labels = [CLASSES.index(label) for label in scene.y]
    svc = SVC(kernel=scene.kernel, C=scene.C, gamma=scene.gamma, tol=1e-7)
    return {"ovr": OneVsRestClassifier(svc).fit(scene.X, labels), "ovo": svc.fit(scene.X, labels)}


def test_the_regions_and_the_scores_follow_a_drag(open_page):
    page = open_page("/multiclass")
    tiles = canvas(page).locator(".svm-tiles")
    tap(page, 0, 0)
    settle(page)
    assert scores(page) == pytest.approx(fitted(START)["ovr"].decision_function([[0, 0]])[0], rel=0.01)

    before = boundary(page)
    drag(page, START.points[3][:2], (0.5, 1.2), release=False)
    expect(tiles).to_contain_text("≈")
    page.wait_for_timeout(200)
    preview = scores(page)
    assert boundary(page) != before
    lift(page)
    settle(page)
    expect(tiles).not_to_contain_text("≈")
    assert scores(page) == pytest.approx(preview, rel=0.02)

    press(page, "Clear all points")
    press(page, "Add points of class E")
    tap(page, 1, 1)
    settle(page)
    assert points(page) == 1

    queries = np.random.default_rng(0).uniform(-4.9, 4.9, (300, 2))
    for scene in (START, START.but(points=LAYOUTS[5], kernel="rbf")):
        plain = {name: getattr(scene, name) for name in scene.__struct_fields__}
        for method, model in fitted(scene).items():
            drawn = run_module(page, "plot/regions.js", REGIONS, [plain, method, queries.tolist()])
            expected = [[CLASSES[k]] for k in model.predict(queries)]
            # The lattice rounds off the corners where three regions meet.
            assert sum(a != b for a, b in zip(drawn, expected, strict=True)) <= 2
