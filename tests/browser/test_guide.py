"""The recipes of docs/extending.md, followed in a copy of the project."""

import re
import shutil

import pytest

from tests.browser.harness import ROOT, Server, drag, expect, go, settle
from tests.browser.steps import done, onward, slide, task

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
    expect(page.get_by_role("heading", level=1)).to_have_text("What can one point do?")
    settle(page)
    drag(page, (2, 0), (-1.5, 0))
    settle(page)
    assert done(page)
    onward(page)
    assert task(page).endswith("Now: 2.")
    slide(page, "The intercept b", 8)
    assert done(page)

    text = project / "svm_ui/lessons/outliers/en.md"
    for old, new, shown in [
        ("between the classes", "in the gap", "The line is in the gap."),
        ("- slider:", "- slidr:", "outliers/en.md: there is no “- slider: …” under “# shift”"),
        ("Sliding the line", "<b>Sliding</b>", "outliers/en.md, line 17: <b> is HTML"),
    ]:
        text.write_text(text.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        page.reload()
        expect(page.get_by_text(shown)).to_be_visible()
    expect(go(page, "/broken").get_by_text("broken/lesson.py, line 3: AttributeError")).to_be_visible()
