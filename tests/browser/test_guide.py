"""The recipes of docs/extending.md, followed in a copy of the project."""

import math
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.svm import SVC

from svm_core.presets import make_preset
from svm_ui.scene import preset_scene
from tests.browser.canvas import boundary, share_link, tiles
from tests.browser.harness import ROOT, Server, drag, expect, go, lift, settle, tap
from tests.browser.steps import done, onward, press, slide, task

BLOCK = re.compile(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```\n", re.DOTALL)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Each block of the guide is added to the end of the file that it names."""
    copy = tmp_path_factory.mktemp("project")
    for name in ("svm_core", "svm_ui", "pages", ".streamlit"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "app.py", copy)
    for name, text in BLOCK.findall((ROOT / "docs/extending.md").read_text(encoding="utf-8")):
        (copy / name).parent.mkdir(exist_ok=True)
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}")
    broken = copy / "svm_ui/lessons/broken"
    shutil.copytree(copy / "svm_ui/lessons/outliers", broken)
    (broken / "lesson.py").write_text("import math\n\nLESSON = math.lesson\n", encoding="utf-8")
    return copy


@pytest.fixture(scope="module")
def extended(project):
    with Server(cwd=project) as running:
        yield running


def test_a_new_lesson_is_found_works_in_one_language_and_names_its_mistakes(open_page, project, extended):
    page = open_page("/learn?lang=pt", base=extended)
    page.get_by_test_id("svm-canvas").get_by_role("link", name="Outliers").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("One point decides")
    settle(page)
    drag(page, (2, 0), (-1.5, 0))
    settle(page)
    assert done(page)
    onward(page)
    assert task(page).endswith("Now: 2.")
    slide(page, "The intercept b", 8)
    assert done(page)

    text = project / "svm_ui/lessons/outliers/en.md"
    sound = text.read_text(encoding="utf-8")
    for old, new, shown in [
        ("between the classes", "in the gap", "The line is in the gap."),
        ("<<wrong>>", "<<wrnog>>", "outliers/en.md, line 19: no value was given for <<wrnog>>"),
        ("- slider:", "- slidr:", "outliers/en.md: there is no “- slider: …” under “# shift”"),
        ("(#margin)", "(#margn)", "outliers/en.md, line 14: the glossary has no term “margn”"),
        ("Sliding the line", "<b>Sliding</b>", "outliers/en.md, line 17: <b> is HTML"),
    ]:
        text.write_text(sound.replace(old, new), encoding="utf-8")
        page.reload()
        expect(page.get_by_text(shown)).to_be_visible()
    expect(go(page, "/broken").get_by_text("broken/lesson.py, line 3: AttributeError")).to_be_visible()


def test_a_new_kernel_works_in_the_playground_its_links_and_its_program(open_page, extended):
    page = open_page("/?preset=xor&n=20", base=extended)
    press(page, "Laplacian")
    X, y = make_preset("xor", 20)
    gamma = preset_scene("xor").gamma
    theirs = SVC(kernel=lambda A, B: np.exp(-gamma * cdist(A, B)), tol=1e-8).fit(X, y)
    assert tiles(page)[3] == str(len(theirs.support_))
    drawn = boundary(page)
    drag(page, X[0], (0, 0), release=False)
    lift(page)
    settle(page)
    assert boundary(page) not in (drawn, None)
    press(page, "Undo")

    link = share_link(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Python").click()
    program = {}
    # The rest only draws.
    exec(Path(saved.value.path()).read_text(encoding="utf-8").partition("def draw")[0], program)
    assert program["alpha"][theirs.support_] == pytest.approx(abs(theirs.dual_coef_[0]), abs=1e-3)
    page.get_by_role("button", name="R", exact=True).click()
    expect(page.get_by_text("Download the Python program instead")).to_be_visible()
    assert boundary(go(page, link)) == drawn
    expect(go(page, "/kernels?part=compare").get_by_test_id("svm-task")).to_be_visible()


def test_a_script_in_pages_is_in_the_menu_and_hears_its_canvas(open_page, extended):
    page = open_page("/learn", base=extended)
    page.get_by_text("More", exact=True).first.click()
    page.get_by_role("link", name="My kernel").click()
    # By symmetry every α is a, with a(1 + K(diagonal) − 2K(side)) = 1, and ‖w‖² = 4a.
    norms = [math.sqrt(4 / (1 + 1 / (1 + 32 / w**2) - 2 / (1 + 16 / w**2))) for w in (2, 2.01)]
    expect(page.get_by_text(f"4 points, and ‖w‖ = {norms[0]:.3f}")).to_be_visible()
    settle(page)
    page.get_by_role("slider", name="Width").press("ArrowRight")
    expect(page.get_by_text(f"4 points, and ‖w‖ = {norms[1]:.3f}")).to_be_visible()
    settle(page)
    assert (tiles(page)[1], bool(boundary(page))) == (f"{norms[1]:.4g}", True)
    tap(page, 0, 1)
    expect(page.get_by_text("5 points")).to_be_visible()
    page.reload()
    expect(page.get_by_text("5 points")).to_be_visible()
