import csv
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import numpy as np
import pytest
from sklearn.svm import SVC

from svm_core.presets import fresh_points
from svm_ui.scene import Scene, as_points, links, preset_scene
from svm_ui.scene.typed import parse_points
from svm_ui.text.locales import LOCALES
from tests.browser.canvas import (
    address_of,
    canvas,
    column,
    press,
    run_module,
    share_link,
    shared_scene,
    slide_to,
    tiles,
)
from tests.browser.harness import drag, expect, go, points, settle, spot, swipe, tap
from tests.browser.projector import faults
from tests.ui.test_text import NUMBERS
from tests.your_data.student import loans

LECTURE = preset_scene("lecture")
XOR = ((1, 1, 1), (-1, -1, 1), (1, -1, -1), (-1, 1, -1))
# The plot's labels are painted, and so are not in the page.
NOTE_LABELS = """{
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.labels = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    labels.add(text);
    return fillText.call(this, text, ...rest);
  };
}"""


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path()).read_bytes()


def test_it_opens_on_the_lectures_solution_and_explains_c(open_page):
    page = open_page(script=NOTE_LABELS)
    assert {"margin M = 2.121", "α = 4/9"} <= set(page.evaluate("[...labels]"))
    press(page, "Solution", "tab")
    assert tiles(page) == ["3/√2", "2√2/3", "1/3", "3", "0"]
    assert column(page, 3) == ["2/9", "2/9", "0", "4/9"]
    expect(canvas(page)).to_contain_text("w = (−2/3, 2/3) f(x) = −(2/3) x1 + (2/3) x2 + 1/3")

    slide_to(page, "svm-C", "2")
    expect(canvas(page)).to_contain_text("nothing changes for C ≥ 1/3")
    slide_to(page, "svm-C", "0.25")
    assert column(page, 3) == ["1/4", "5/36", "5/36", "1/4"]
    slide_to(page, "svm-C", "0.1")
    expect(canvas(page)).to_contain_text("every b from −0.6 to 0.2 is optimal")

    page.get_by_text("The whole method in Python").click()
    expect(page.get_by_test_id("stCode")).to_contain_text("def solve_dual")


@pytest.mark.parametrize("phone", [False, True])
def test_add_drag_flip_erase_undo_and_clear(open_page, phone):
    page = open_page(phone=phone)
    press(page, "Data", "tab")
    canvas(page).get_by_label("Snap to the grid").check()
    tap(page, 0.1, 3.9)
    drag(page, (3, 1), (4.1, 0.4))
    press(page, "Flip a point’s class")
    tap(page, 2, 3)
    press(page, "Erase points")
    tap(page, 2, 0)
    edited = ((1, 2, 1), (2, 3, -1), (4, 0.5, -1), (0, 4, 1))
    assert shared_scene(page).points == edited

    press(page, "Clear all points")
    expect(canvas(page)).to_contain_text("Tap the plot to place points")
    for _ in range(5):
        press(page, "Undo")
    assert shared_scene(page).points == LECTURE.points
    for _ in range(4):
        press(page, "Redo")
    assert shared_scene(page).points == edited


@pytest.mark.parametrize("phone", [False, True])
def test_the_plot_and_the_controls_share_the_first_screen(open_page, phone):
    page = open_page("/?preset=moons&lang=pt", phone=phone)
    canvas(page).get_by_role("button", name="Polinomial").click()
    settle(page)
    for part in ["[data-testid=svm-plot]", ".svm-card", ".svm-tiles"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    box = page.get_by_test_id("svm-plot").bounding_box()
    assert box["width"] == box["height"]
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    if phone:
        x, y = spot(page, 4.5, -4.5)
        swipe(page, (x, y), (x, y - 200))
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollTop") > 100
        assert points(page) == 40


def test_the_boundary_and_margins_are_drawn_where_they_belong(open_page):
    page = open_page(address_of(Scene(((1, 1, -1), (3, 1, 1)))))
    left_edges = (
        canvas(page)
        .locator(".svm-graph .scatterlayer path.js-line")
        .evaluate_all("paths => paths.map(path => path.getBoundingClientRect().left)")
    )
    np.testing.assert_allclose(sorted(left_edges), [spot(page, x1, 0)[0] for x1 in (1, 2, 3)], atol=1.5)


def test_each_state_explains_itself(open_page):
    page = open_page(address_of(Scene(XOR)))
    message = canvas(page).locator(".svm-message")
    expect(message).to_contain_text("No line separates these points")
    press(page, "Use the soft margin with C = 1")
    expect(message).to_contain_text("w = 0")
    assert tiles(page)[:2] == ["∞", "0"]
    press(page, "Sigmoid")
    slide_to(page, "svm-theta", "−1")
    expect(message).to_contain_text("negative eigenvalue")
    assert tiles(page)[:2] == ["—", "—"]
    press(page, "Erase points")
    tap(page, 1, 1)
    tap(page, -1, -1)
    expect(message).to_contain_text("All the points are of one class")


def test_typed_points_presets_and_the_limit(open_page):
    page = open_page()
    press(page, "Data", "tab")
    box = canvas(page).get_by_label("type points")
    box.fill("0; 0; -1\n<img src=x>; 4; +1")
    press(page, "Replace all")
    expect(canvas(page).get_by_role("alert")).to_contain_text("Line 2 (“<img src=x>; 4; +1”)")
    assert points(page) == 4
    box.fill("0; 0; -1\n30; 40; +1")
    press(page, "Replace all")
    settle(page)
    assert tiles(page)[0] == "50"

    canvas(page).get_by_label("Data sets").first.select_option("circles")
    settle(page)
    press(page, "Another sample")
    settle(page)
    canvas(page).get_by_label("Number of points").press("End")
    settle(page)
    tap(page, 4.9, 4.9)
    expect(canvas(page)).to_contain_text("at most 500 points")
    assert shared_scene(page) == preset_scene("circles", 500, seed=1)


def test_a_dropped_table_keeps_its_names_and_units_through_every_control(open_page):
    page, drop = (
        open_page(),
        """(plot, text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "loans.csv"));
          plot.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
    )
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => /your_data/.test(name))"
    )
    page.get_by_test_id("svm-plot").evaluate(drop, "a,b,class\n1,x,yes\n2,y,no")
    panel = page.get_by_test_id("svm-table-panel")
    expect(panel).to_contain_text("loans.csv was not read. The plot needs two columns of numbers")
    assert points(page) == 4

    page.get_by_test_id("svm-plot").evaluate(drop, loans().decode().replace("aprovado", "<i>ok</i>"))
    expect(canvas(page).locator(".svm-legend")).to_contain_text("+1: negado −1: <i>ok</i>")
    expect(panel).not_to_contain_text("was not read")
    settle(page)
    scaled = tiles(page)
    canvas(page).get_by_label("Snap to the grid").check()
    tap(page, 1020, 44)
    canvas(page).get_by_label("Standardise").uncheck()
    settle(page)
    assert shared_scene(page).points[-1] == (1000, 45, 1)
    assert float(tiles(page)[0]) > 1000 * float(scaled[0])
    assert (column(page, 1)[1], column(page, 2)[1]) == ("(7198, 38)", "<i>ok</i>")

    press(page, "Layers", "tab")
    canvas(page).get_by_label("Probe: read f anywhere").check()
    canvas(page).get_by_label("renda", exact=True).fill("8.000")
    canvas(page).get_by_label("Points only").check()
    expect(page.get_by_test_id("svm-case")).to_contain_text(
        "renda = 8000 and idade = 34 is classified as <i>ok</i>"
    )
    expect(canvas(page).locator(".svm-graph path.js-line")).to_have_count(0)

    page.reload()
    settle(page)
    press(page, "Data", "tab")
    panel.get_by_label("Horizontal axis").select_option("idade")
    expect(panel.get_by_label("Vertical axis")).to_have_value("renda")
    press(page, "Undo")
    expect(panel.get_by_label("Vertical axis")).to_have_value("idade")
    canvas(page).get_by_label("Data sets").first.select_option("moons")
    expect(canvas(page).get_by_label("Standardise")).to_be_hidden()
    expect(panel).to_be_hidden()

    page.set_viewport_size({"width": 1024, "height": 768})
    go(page, "/your_data?data=breast_cancer&lang=pt&projector=true")
    page.get_by_test_id("svm-to-playground").click()
    expect(canvas(page)).to_have_attribute("data-points", "500")
    settle(page)
    assert faults(page) == []
    press(page, "Solução, dados, camadas e link")
    expect(panel).to_contain_text("amostra de 500 das 569 linhas")


def test_the_probe_reads_f_and_a_row_picks_its_point(open_page):
    page = open_page()
    press(page, "Solution", "tab")
    press(page, "Highlight point 2")
    expect(canvas(page).get_by_label("Highlight point 2")).to_have_attribute("aria-pressed", "true")
    tap(page, 3, 1)
    expect(canvas(page).get_by_label("Highlight point 4")).to_have_attribute("aria-pressed", "true")
    press(page, "Layers", "tab")
    for name in ["Probe: read f anywhere", "Slack ξ", "Vector w (linear kernel)"]:
        canvas(page).get_by_label(name).check()
    expect(canvas(page)).to_contain_text("f(2, 2) = 0.3333 → class +1")


def test_the_language_follows_the_browser_and_the_switch_keeps_the_scene(open_page):
    page = open_page("/?preset=moons", locale="pt-BR")
    expect(canvas(page)).to_contain_text("exp(−0,5")
    assert page.locator("html").get_attribute("lang") == "pt-BR"
    tap(page, 4, 4)
    page.locator(".st-key-lang").get_by_text("en").click()
    expect(canvas(page)).to_contain_text("exp(−0.5")
    settle(page)
    assert (points(page), page.locator("html").get_attribute("lang")) == (41, "en")
    page.get_by_role("link", name="Course").click()
    settle(page)
    assert page.url.endswith("/learn?lang=en")

    written = run_module(
        page,
        "ui/words.js",
        "({ Words }, [xs, locales]) => xs.map((x) => locales.map((locale) => new Words({ locale }).num(x)))",
        [[x for x, *_ in NUMBERS], [msgspec.to_builtins(LOCALES[lang]) for lang in ("en", "pt")]],
    )
    assert written == [[en, pt] for _, en, pt in NUMBERS]


def test_downloads_hold_the_scene_and_its_solution(open_page):
    scene = Scene(as_points([[0, 0], [1.5, 2]], [-1, 1]), layers=("regions", "margin", "alpha", "w", "probe"))
    page = open_page(address_of(scene) + "&lang=pt")
    share_link(page, "Compartilhar")
    assert tuple(parse_points(downloaded(page, "Pontos (CSV)").decode(), 1)) == scene.points
    rows = csv.DictReader(io.StringIO(downloaded(page, "Tabela de α (CSV)").decode()), delimiter=";")
    assert [float(row["alpha"].replace(",", ".")) for row in rows] == pytest.approx([2 / 2.5**2] * 2)
    assert downloaded(page, "PNG").startswith(b"\x89PNG")
    svg = ElementTree.fromstring(downloaded(page, "SVG"))
    outlines = {path.get("fill"): path.get("d") for path in svg.findall(".//*[@stroke-width='.9']")}
    assert [outlines[colour].count("M") for colour in ("#E69F00", "#0072B2")] == [1, 1]
    assert "α = 8/25" in "".join(svg.itertext())
    assert b"SVC(" in downloaded(page, "Script em Python")
    assert b'"nbformat"' in downloaded(page, "Notebook do Colab")


def test_a_teachers_link_hides_locks_and_instructs(open_page):
    page = open_page("/?preset=moons")
    canvas(page).get_by_role("tab", name="Share").click()
    page.get_by_text("Make the link a task").click()
    canvas(page).get_by_label("Instructions for the students").fill("<b>Find</b> ![](x) γ")
    canvas(page).get_by_label("Editing points").select_option("locked")
    canvas(page).get_by_role("combobox", name="C", exact=True).select_option("locked")
    canvas(page).get_by_label("f(x) and α table").select_option("hidden")
    canvas(page).get_by_label("Open in projector mode").check()
    link = share_link(page)
    press(page, "Enlarge the QR code")
    assert canvas(page).locator("dialog img").bounding_box()["height"] > 700

    student = open_page("", base=link)
    expect(canvas(student).locator(".svm-banner p")).to_have_text("<b>Find</b> ![](x) γ")
    expect(student.get_by_test_id("svm-C")).to_be_disabled()
    expect(student.get_by_test_id("svm-gamma")).to_be_enabled()
    press(student, "Solution, data, layers and link")
    expect(canvas(student).get_by_role("tab", name="Share")).to_be_visible()
    expect(canvas(student).get_by_role("tab", name="Solution")).to_be_hidden()
    expect(student.get_by_test_id("stHeader")).to_be_hidden()
    expect(student.get_by_test_id("svm-plot")).to_be_in_viewport(ratio=1)
    tap(student, 4, 4)
    assert points(student) == 40
    student.get_by_role("button", name="Menu").click()
    student.get_by_role("link", name="Hyperplane").click()
    expect(student).to_have_url(re.compile(r"/hyperplane\?.*projector=true"))
    expect(student.get_by_test_id("stPopoverBody")).to_have_count(0)


@pytest.mark.parametrize("phone", [False, True])
def test_a_task_is_in_a_link_that_is_copied_at_once_and_its_form_comes_back(open_page, phone):
    page = open_page("/teach?part=task", phone=phone, permissions=["clipboard-read", "clipboard-write"])
    canvas(page).get_by_label("f(x) and α table").select_option("hidden")
    note = canvas(page).get_by_label("Instructions for the students")
    note.fill("Find C")
    press(page, "Copy")
    expect(canvas(page)).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert links.decode(link.partition("&s=")[2]).note == "Find C"
    page.reload()
    settle(page)
    expect(note).to_have_value("Find C")

    student = open_page("", base=link)
    share_link(student)
    svg = ElementTree.fromstring(downloaded(student, "SVG"))
    assert "α" not in "".join(svg.itertext())
    student.goto(link.partition("?")[0] + "teach?part=task")
    expect(canvas(student).get_by_label("Instructions for the students")).to_have_value("Find C")


def test_messages_are_true_of_the_scene(open_page):
    page = open_page(address_of(preset_scene("overlap").but(C=None)))
    press(page, "Use the soft margin with C = 1")
    settle(page)
    expect(canvas(page)).not_to_contain_text("did not move")

    page = open_page(address_of(Scene(XOR, kernel="rbf", gamma=1000.0)))
    expect(canvas(page)).to_contain_text("f is practically 0")
    expect(canvas(page).locator(".svm-graph path.js-line:not([style*=dasharray])")).to_have_count(0)

    page = open_page(address_of(Scene(((0, 0, 1), (2, 0, -1)))))
    expect(canvas(page)).to_contain_text("f(x) = −x1 + 1")


def test_the_keyboard_selects_moves_adds_and_deletes(open_page):
    page = open_page()
    page.get_by_test_id("svm-plot").focus()
    for key in ["n", "Shift+ArrowLeft", "ArrowUp", "n", "Delete", "Shift+ArrowUp", "Enter", "p", "f"]:
        page.keyboard.press(key)
    settle(page)
    # This is for a screen reader, so it is in the accessibility tree and out of sight.
    assert "Point 4, class −1: (2, 4). Margin:" in canvas(page).locator("[aria-live]").aria_snapshot()
    assert shared_scene(page).points == ((0, 2.1, 1), (2, 0, -1), (3, 1, -1), (2, 4, -1))


def test_a_preset_gives_overfitting_a_number_and_its_link_keeps_the_test_points(open_page):
    page = open_page("/?preset=moons&n=40")
    scene, panel = preset_scene("moons", 40), page.get_by_test_id("svm-test-error")
    panel.get_by_role("checkbox").check()
    slide_to(page, "svm-gamma", "100")
    svc = SVC(gamma=100, tol=1e-9).fit(scene.X, scene.y)
    expected = [
        100 * (1 - svc.score(*data)) for data in ((scene.X, scene.y), fresh_points(*scene.population))
    ]
    text = panel.inner_text()
    assert [float(value) for value in re.findall(r"([\d.]+)%", text)] == pytest.approx(expected, abs=0.5)
    assert "≈" not in text
    expect(page.locator(".svm-legend")).to_contain_text("test points")

    other = open_page(address_of(shared_scene(page)))
    assert other.get_by_test_id("svm-test-error").inner_text() == text
    press(other, "Data", "tab")
    expect(other.locator(".svm-sample h2")).to_contain_text("Moons")
    expect(open_page("/").get_by_test_id("svm-test-error")).to_be_hidden()


def test_a_point_in_a_corner_is_drawn_whole(open_page):
    blue = """(marks) => {
      const { data } = marks.getContext("2d").getImageData(0, 0, marks.width, marks.height);
      return data.filter((_, k) => k % 4 === 2 && data[k] - data[k - 2] > 100 && data[k + 1] > 200).length;
    }"""
    page = open_page(address_of(Scene(((0, 0, 1),), view=(0, 0, 5))))
    marks = page.locator(".svm-holder > canvas").last
    whole = marks.evaluate(blue)
    drag(page, (0, 0), (5.2, 5.2))
    settle(page)
    assert shared_scene(page).points == ((5, 5, 1),)
    assert 0.9 * whole < marks.evaluate(blue) < 1.1 * whole
