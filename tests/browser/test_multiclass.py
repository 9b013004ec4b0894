"""Several classes in the browser: ties, the preview of every machine, and the regions' colours."""

import numpy as np
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from svm_ui.lessons.multiclass.lesson import CLASSES, LAYOUTS, START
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
    """The table's two rows of numbers, and its two winners."""
    rows = [row.locator("td").all_text_contents() for row in page.locator(".svm-scores tbody tr").all()]
    return [[float(cell.replace("−", "-")) for cell in row[:-1]] for row in rows], [row[-1] for row in rows]


def fitted(scene):
    labels = [CLASSES.index(label) for label in scene.y]
    svc = SVC(kernel=scene.kernel, C=scene.C, gamma=scene.gamma, tol=1e-7)
    return {"ovr": OneVsRestClassifier(svc).fit(scene.X, labels), "ovo": svc.fit(scene.X, labels)}


def test_a_tie_is_found_and_the_machines_follow_a_drag(open_page):
    page = open_page("/multiclass")
    press(page, "One-vs-one")
    tap(page, 0, 0)
    settle(page)
    theirs = fitted(START)
    (f, votes), winners = scores(page)
    assert f == pytest.approx(theirs["ovr"].decision_function([[0, 0]])[0], rel=0.01)
    assert votes == theirs["ovo"].decision_function([[0, 0]])[0].round().tolist()
    assert winners == ["ABCD"[model.predict([[0, 0]])[0]] for model in theirs.values()]
    expect(canvas(page).locator(".svm-why")).to_contain_text("Tie between A and B")
    expect(canvas(page).locator(".svm-task .svm-good")).to_be_visible()
    expect(canvas(page).locator(".svm-chips button:visible")).to_have_count(1 + 6)

    before = boundary(page)
    drag(page, START.points[3][:2], (0.5, 1.2), release=False)
    expect(page.locator(".svm-scores tbody")).to_contain_text("≈")
    page.wait_for_timeout(200)
    (preview, _), _ = scores(page)
    assert boundary(page) != before
    lift(page)
    settle(page)
    expect(page.locator(".svm-scores tbody")).not_to_contain_text("≈")
    assert scores(page)[0][0] == pytest.approx(preview, rel=0.02)

    press(page, "Clear all points")
    press(page, "Add points of class E")
    tap(page, 1, 1)
    settle(page)
    assert points(page) == 1
    expect(canvas(page).locator(".svm-why")).to_contain_text("two classes")

    queries = np.random.default_rng(0).uniform(-4.9, 4.9, (300, 2))
    for scene in (START, START.but(points=LAYOUTS[5], kernel="rbf")):
        plain = {name: getattr(scene, name) for name in scene.__struct_fields__}
        for method, model in fitted(scene).items():
            drawn = run_module(
                page, "../../lessons/multiclass/regions.js", REGIONS, [plain, method, queries.tolist()]
            )
            expected = [[CLASSES[k]] for k in model.predict(queries)]
            # The lattice rounds off the corners where three regions meet.
            assert sum(a != b for a, b in zip(drawn, expected, strict=True)) <= 2


def test_scores_that_round_alike_are_told_apart_or_called_a_tie(open_page):
    page = open_page("/multiclass")
    press(page, "RBF")
    for slider in ("svm-gamma", "svm-C"):
        page.get_by_test_id(slider).press("End")
    tap(page, 0, 0)
    settle(page)
    (f, _), _ = scores(page)
    assert (f.count(max(f)) > 1) == ("Tie" in canvas(page).locator(".svm-why").inner_text())
