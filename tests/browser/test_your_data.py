"""A student takes a table through the five steps."""

import csv
import hashlib
import io
import json
import re

from tests.browser.harness import Server, expect, settle
from tests.browser.steps import debris, open_part, press, side, switch_language, tiles
from tests.your_data.student import INPUTS, frauds, loans, messages

IMAGE, TAG, FORMULA = "![](/leak.png)", "<img src=/leak.png>", "=1+1"
MESSY = f"Pesquisa de 2024\nid;{IMAGE};renda;{TAG}\n" + "".join(
    f"{i + 1};{i % 7},5;{10 + i}.{100 + 7 * i};{FORMULA if i < 20 else TAG + 'ã'}\n" for i in range(40)
)
STORE = """([stored, tag, text]) => new Promise((done) => {
  localStorage.setItem("svm-lab:data", stored);
  const bytes = new TextEncoder().encode(text).buffer;
  const opening = indexedDB.open("svm-lab", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("files").put({format: 1, tag, bytes}, "upload");
  opening.onsuccess = () => done();
})"""


def upload(page, file):
    """Text, or the name of one of the inputs."""
    data = file.encode("cp1252") if "\n" in file else (INPUTS / file).read_bytes()
    name = "dados.csv" if "\n" in file else file
    page.locator(".svm-your_data input[type=file]").set_input_files(
        {"name": name, "mimeType": "", "buffer": data}
    )
    expect(page.locator(".svm-file")).to_have_text(name)
    settle(page)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def stage(page):
    return page.locator(".svm-stage")


def test_the_playgrounds_scene_is_a_source(open_page):
    page = open_page("/?preset=moons&n=60&lang=en")
    page.get_by_text("The whole method in Python").click()
    program = page.get_by_label("The dual on your points")
    expect(program).to_have_value(re.compile(r"np\.exp"))
    page.get_by_role("button", name="Linear", exact=True).click()
    expect(program).to_have_value(re.compile(r"return A @ B\.T"))
    page.get_by_text("More", exact=True).first.click()
    page.get_by_role("link", name="Your data").click()
    press(page, "Playground scene")
    expect(stage(page)).to_contain_text("a table with 60 rows")
    open_part(page, "dual")
    expect(stage(page)).to_contain_text("This is the model itself")
    page.go_back()
    expect(stage(page)).to_contain_text("a table with 60 rows")


def test_a_tapped_cell_outlives_a_language_switch_and_reaches_the_programs(open_page):
    page = open_page("/your_data?lang=en&part=kernel", phone=True)
    press(page, "Polynomial")
    press(page, "Next")
    page.get_by_role("button", name="C = 0.01; d = 2").tap()
    switch_language(page, "pt")
    assert "C = 0,01; d = 2" in " ".join(tiles(page))
    open_part(page, "dual")
    expect(stage(page).locator(".svm-chart")).to_be_in_viewport(ratio=1)
    assert not debris(page)

    open_part(page, "test")
    notebook = "".join(
        line for cell in json.loads(download(page, "Colab"))["cells"] for line in cell["source"]
    )
    assert "SVC(C=0.01, kernel='poly', degree=2" in notebook
    assert "Acurácia no teste" in notebook
    assert "degree = 2, gamma" in download(page, "Script em R")
    open_part(page, "search")
    press(page, "Usar a melhor célula")
    assert "Nenhuma célula tem resultado melhor" in side(page)


def test_a_messy_upload_from_preview_to_predictions(open_page):
    page = open_page("/your_data?lang=en&data=upload")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    upload(page, MESSY)
    page.get_by_text("How the file was read").click()
    for said in (
        "Separator: semicolon",
        "Header: line 2",
        "free text: id",
        "read as 10100, but it could be 10.1",
    ):
        assert said in side(page)
    page.get_by_role("button", name="10.1", exact=True).click()
    expect(stage(page).locator("tbody tr").first).to_contain_text("10.1")
    assert "is ambiguous" not in side(page)
    expect(stage(page).locator("thead")).to_contain_text(TAG)
    open_part(page, "dual")
    expect(stage(page).locator(".xtitle")).to_have_text(IMAGE)

    # Next goes through the steps before it leaves for the next lesson.
    page.get_by_test_id("svm-next").click()
    expect(page.get_by_role("region", name="Confusion matrix")).to_be_visible()
    page.get_by_test_id("svm-next").click()
    expect(page.get_by_text("Predict first")).to_be_visible()
    page.go_back()
    for typed, expected in (
        ("11,5", "=1+1, since"),
        ("abc", "needs a number"),
        ("49", "img"),
        ("9000", "far outside"),
    ):
        page.get_by_label("renda").fill(typed)
        expect(page.locator(".svm-answer")).to_contain_text(expected)
    press(page, "Upload a file")
    upload(page, f"Renda;{IMAGE}\n11,5;2,5\n;1\n")
    with page.expect_download() as started:
        page.get_by_role("button", name="Predictions (CSV)", exact=True).click()
    rows = list(csv.reader(io.StringIO(started.value.path().read_text(encoding="utf-8-sig"))))
    assert rows[1:] == [["11.5", "2.5", "'" + FORMULA], ["", "1.0", ""]]
    assert not [url for url in requests if "leak" in url]


def test_the_table_and_the_choices_outlast_a_reload_and_a_restart_until_they_are_forgotten(open_page):
    with Server() as server:
        page = open_page("/your_data?data=upload&lang=en", base=server, phone=True)
        upload(page, "accounting.csv")
        upload(page, "turma.xlsx")
        open_part(page, "prepare")
        press(page, "Draw again")
        page.get_by_label("Keep rows that lack a number").check()
        open_part(page, "test")
        result = side(page)
        assert "of 30" in result

        server.restart()
        assert "cross" in download(page, "Python script")
        page.reload()
        settle(page)
        assert side(page) == result

        # As for a file that the browser has no room for.
        page.evaluate(
            "indexedDB.databases().then(all => all.forEach(({name}) => indexedDB.deleteDatabase(name)))"
        )
        server.restart()
        page.reload()
        expect(page.get_by_text("Choose it again: your choices are still here")).to_be_visible()
        press(page, "Go to the table")
        upload(page, "turma.xlsx")
        expect(stage(page)).to_contain_text("120 rows")
        open_part(page, "test")
        assert side(page) == result

        open_part(page, "data")
        page.once("dialog", lambda dialog: dialog.accept())
        press(page, "Forget my tables")
        expect(stage(page)).to_be_empty()
        page.reload()
        settle(page)
        open_part(page, "test")
        assert "There is no table yet" in side(page)
        page.context.close()


def test_a_table_stored_in_format_1_opens_whole(open_page):
    text = "x;kind\n" + "".join(f"{k}.500;{'ab'[k // 10]}\n" for k in range(1, 20))
    digest = hashlib.sha256(text.encode()).hexdigest()
    stored = (
        '{"format":1,"source":"upload","files":{"upload":{"digest":"'
        + digest
        + '","name":"old.csv","reading":'
        '{"encoding":null,"separator":null,"decimal":".","headerLine":null,"sheet":null,"columnDecimals":[],'
        '"dashes":null,"mergeSpellings":true}}},"choices":{"upload":{"split":{"label":"kind","without":[],'
        '"predictors":null,"codes":[],"share":0.5,"seed":3,"fill":false},"tuning":{"standardise":true,'
        '"kernel":"linear","folds":2,"weighted":false,"wider":[0,1,0,0]},"cell":[5,0],"machine":null,'
        '"axes":null,"typed":[["x","18"]],"way":"typed"}}}'
    )
    page = open_page("/learn")
    page.evaluate(STORE, [stored, digest, text])
    page.goto(page.url.replace("/learn", "/your_data"))
    expect(page.locator(".svm-file")).to_have_text("old.csv")
    expect(stage(page).locator("tbody td").first).to_have_text("1.5")
    open_part(page, "search")
    assert "C = 1000" in side(page)
    open_part(page, "test")
    expect(page.locator(".svm-answer")).to_contain_text("Class b")


def test_the_page_asks_and_offers_what_each_table_calls_for(open_page):
    page = open_page("/your_data?data=upload&lang=en")
    upload(page, "class_first.csv")
    assert "Which column is the class?" in side(page)
    page.get_by_label("Class to predict").select_option("type")
    expect(stage(page).locator("th").first).to_have_text("type")
    assert "Which column" not in side(page)

    upload(page, frauds().decode())
    open_part(page, "search")
    assert "Balanced accuracy in validation" in side(page)
    before = tiles(page)
    page.get_by_label("Weigh the classes").check()
    settle(page)
    assert tiles(page) != before

    open_part(page, "data")
    upload(page, "many_cities.csv")
    open_part(page, "search")
    press(page, "Extend the grid")
    expect(page.locator(".svm-heat > button")).to_have_count(35)

    open_part(page, "data")
    upload(page, loans().decode())
    expect(stage(page).locator("tbody tr").first).to_contain_text("2023001")
    expect(stage(page).locator(".point")).to_have_count(40)
    open_part(page, "search")
    page.get_by_role("button", name="C = 0.01; γ = 0.001").click()
    expect(page.get_by_text("Every α is at its bound")).to_be_visible()
    press(page, "Use the best cell")
    expect(page.get_by_text("Every α is at its bound")).to_have_count(0)

    open_part(page, "prepare")
    page.get_by_text("Predictors: 2 of 3").click()
    page.get_by_label("idade").uncheck()
    open_part(page, "data")
    page.get_by_text("How the file was read").click()
    page.get_by_label("Header").select_option("None")
    open_part(page, "prepare")
    expect(page.get_by_text("Training rows:")).to_be_visible()

    open_part(page, "data")
    upload(page, messages(60, length=lambda k: k % 7 + 0.5).decode())
    open_part(page, "prepare")
    page.get_by_label("Use the words of mensagem").check()
    open_part(page, "dual")
    expect(page.get_by_text("“grátis”", exact=True).locator("visible=true")).to_be_visible()
    open_part(page, "test")
    page.get_by_label("mensagem").fill("Ganhe um premio gratis")
    expect(page.locator(".svm-answer")).to_contain_text("Class spam")


def test_a_phone_in_portuguese_shows_a_pasted_tables_whole_matrix(open_page):
    page = open_page("/your_data?data=paste&lang=pt", phone=True)
    names = ("APROVADO", "REPROVADO POR FALTA", "RECUPERAÇÃO")
    text = "nota\tsituação\n" + "".join(f"{i},5\t{names[i // 12]}\n" for i in range(36))
    page.get_by_label("Copie as células").fill(text)
    press(page, "Ler a tabela")
    open_part(page, "test")
    matrix = page.get_by_role("region", name="Matriz de confusão")
    assert matrix.evaluate("box => box.scrollWidth <= box.clientWidth")
    # A word that is broken takes two lines.
    lines = "box => { const r = new Range(); r.selectNodeContents(box); return r.getClientRects().length }"
    assert [name.evaluate(lines) for name in matrix.get_by_text(names[2]).all()] == [1, 1]
    page.reload()
    open_part(page, "data")
    expect(page.get_by_label("Copie as células")).to_have_value(text)
