"""However a table was saved, it reads as the clean file does."""

import csv
import json
import unicodedata
from pathlib import Path

import pandas as pd
import pytest

from svm_core.tables import Options, read_table
from svm_core.tables.workbook import sheet_names
from tests.tables.samples import FRAME, NAMES, ROWS, brazilian, ods, spelled, text, xlsx

CLEAN = text()
BRAZILIAN = text([NAMES, *spelled(brazilian)], ";")
NUMBERED = [[number, *row] for number, row in enumerate(ROWS, start=1)]
ARFF_HEAD = (
    "% Trees\n@RELATION t\n\n@attribute altura REAL\n@Attribute 'preço' numeric\n"
    "@attribute região {Norte,Sul,'São Paulo'}\n@attribute espécie{ipê, jatobá}\n@DATA\n"
)


def priced(spell):
    return text([NAMES, *([row[0], spell(row[1]), *row[2:]] for row in ROWS)], ";")


SAVED = {
    "clean": CLEAN,
    "tabs": text(separator="\t"),
    "bars": text(separator="|"),
    "spaces": text(separator=" ").replace(" ", "  \t").replace("São  \tPaulo", "São Paulo"),
    "spaces and decimal commas": text([NAMES, *spelled(brazilian)], " "),
    "space after commas": CLEAN.replace(",", ", "),
    "space after quotes": text(quoting=csv.QUOTE_ALL).replace('",', '" ,'),
    "semicolons and decimal commas": BRAZILIAN,
    "quoted decimal commas": text([NAMES, *spelled(brazilian)]),
    "thousands commas": text([NAMES, *spelled(lambda x: f"{x:,}")]),
    "thousands spaces": priced(lambda x: brazilian(x).replace(".", "\xa0")),
    "reais": priced(lambda x: f"R$ {brazilian(x)}"),
    "euros": priced(lambda x: f"{brazilian(x)} €"),
    "percent": priced(lambda x: f"{x}%"),
    "exponents": priced(lambda x: f"{x:.8E}".replace(".", ",")),
    "typographic minus": CLEAN.replace("-0.75", "−0.75"),
    "accountant's minus": CLEAN.replace("-0.75", "(0.75)"),
    "cp1252": BRAZILIAN.encode("cp1252"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": text(separator="\t").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "windows lines": text(lineterminator="\r\n"),
    "old mac lines": text(lineterminator="\r"),
    "sep line": "sep=;\n" + BRAZILIAN,
    "titles": "Árvores, 2024\nFonte: horto\n\n" + BRAZILIAN,
    "padded title": "Árvores;;;\n;;;\n" + BRAZILIAN,
    "group names": "Medidas;;Origem;\n" + BRAZILIAN,
    "comments": "# Source: a, b, c, d\n" + CLEAN,
    "numpy header": "# " + text(separator=" "),
    "units row": text([NAMES, ["m", "R$", "", ""], *ROWS]),
    "total and footnote": text([NAMES, *ROWS, ["Total", 9, "", ""], ["Fonte: horto"]]),
    "two files joined": text([NAMES, *ROWS[:4], NAMES, *ROWS[4:]]),
    "write.csv": text([["", *NAMES], *NUMBERED], quoting=csv.QUOTE_NONNUMERIC),
    "write.table": text([NAMES, *NUMBERED], " ", quoting=csv.QUOTE_NONNUMERIC),
    "empty rows and columns": text([["", *row[:2], "", *row[2:], ""] for row in [NAMES, *ROWS]]) + ",,,\n \n",
    "trailing separators in the data": text([NAMES, *([*row, ""] for row in ROWS)]),
    "class spellings": text([NAMES, *ROWS[:6], [*ROWS[6][:3], " IPÊ"], [*ROWS[7][:3], "Jatobá. "]]),
    "lines quoted whole": text([[line] for line in BRAZILIAN.splitlines()], quoting=csv.QUOTE_ALL),
    "markdown": "```\n|" + text([NAMES, ["---"] * 4, *ROWS], "|", lineterminator="|\n|")[:-1] + "```",
    "arff": ARFF_HEAD + text(ROWS).replace("São Paulo", "'São Paulo'"),
    "sparse arff": ARFF_HEAD
    + "".join(f"{{0 {a}, 1 {b}, 2 '{c}'{', 3 ' + d if d != 'ipê' else ''}}}\n" for a, b, c, d in ROWS),
    "xlsx": xlsx(Dados=[NAMES, *ROWS]),
    "xlsx after notes": xlsx(Leia=[["Notas"]], Vazia=[], Dados=[["Título"], [], NAMES, *ROWS]),
    "xlsx with numbers as text": xlsx(Dados=[NAMES, *ROWS[:5], *spelled(brazilian)[5:]]),
    "xlsx holding a csv": xlsx(Dados=[[line] for line in CLEAN.splitlines()]),
    "xls": (Path(__file__).parent / "trees.xls").read_bytes(),
    "ods": ods([NAMES, *ROWS]),
}


@pytest.mark.parametrize("form", SAVED)
def test_reads_as_the_clean_file(form):
    data = SAVED[form]
    table = read_table(data.encode() if isinstance(data, str) else data, "upload")
    pd.testing.assert_frame_equal(table.frame, FRAME)
    assert table.label == "espécie"
    expected = ["spellings"] if form == "class spellings" else []
    assert [note.code for note in table.notes if note.warning] == expected


@pytest.mark.parametrize("form", ["cp1252", "titles", "xlsx after notes", "arff", "lines quoted whole"])
def test_the_options_used_give_the_same_reading(form):
    data = SAVED[form].encode() if isinstance(SAVED[form], str) else SAVED[form]
    pd.testing.assert_frame_equal(read_table(data, "a", read_table(data, "a").used).frame, FRAME)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_no_header_loses_no_row(separator):
    table = read_table(text(ROWS, separator).encode(), "a.data")
    pd.testing.assert_frame_equal(table.frame, FRAME.set_axis(["col1", "col2", "col3", "col4"], axis=1))


def test_libsvm_fills_absent_indices_with_zero():
    table = read_table(b"+1 1:0.5 3:1.250 # first\n-1 2:-2e-1\n-1\n+1 qid:7 3:4\n", "heart")
    expected = {"label": [1, -1, -1, 1], "f1": [0.5, 0, 0, 0], "f2": [0, -0.2, 0, 0], "f3": [1.25, 0, 0, 4]}
    assert table.frame.to_dict("list") == expected
    assert table.label == "label"


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_with_nothing_deprecated(form, monkeypatch):
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    assert read_table(SAVED[form], "a").frame.shape == (len(ROWS), len(NAMES))


@pytest.mark.parametrize("batch", [1, 2, 5])
def test_reading_in_batches_changes_nothing(batch, monkeypatch):
    cells = [
        [
            f"n{k}",
            f"R$ {k},50" if k else "US$ 1,00",
            "-" if k == 7 else k % 4,
            ("sim", "não", "Sim")[k % 5 % 3],
        ]
        for k in range(12)
    ]
    data = text([["", "preço", "filhos", "classe"], *cells], ";").encode()
    whole = read_table(data, "a")
    for module in ("columns", "grid", "numbers", "roles"):
        monkeypatch.setattr(f"svm_core.tables.{module}.BATCH", batch)
    parts = read_table(data, "a")
    pd.testing.assert_frame_equal(parts.frame, whole.frame)
    assert (parts.label, parts.units, parts.identifiers) == ("classe", {"preço": "R$"}, ())
    assert list(parts.frame["preço"][1:]) == [k + 0.5 for k in range(1, 12)]
    assert parts.frame["preço"].isna()[0]


def test_a_class_merged_down_a_column_fills_its_rows():
    rows = [[None, "x", "kind"], [None, 1.5, "a"], [None, 2.5], [None, 3.5, "b"], [None, 4.5]]
    data = xlsx(lambda sheet: [sheet.merge_cells("C2:C3"), sheet.merge_cells("C4:C5")], Data=rows)
    assert list(read_table(data, "a.xlsx").frame["kind"]) == ["a", "a", "b", "b"]


def test_another_sheet_can_be_chosen():
    data = xlsx(First=[NAMES, *ROWS], Second=[NAMES, *ROWS[:4]])
    table = read_table(data, "a.xlsx", Options(sheet="Second"))
    assert (len(table.frame), table.sheets) == (4, ("First", "Second"))
    assert (sheet_names(data), sheet_names(data[:99])) == (table.sheets, ())


def test_real_files(shared):
    for entry in json.loads((shared / "reference/tables.json").read_text(encoding="utf-8")):
        table = read_table((shared / "reference/tables" / entry["file"]).read_bytes(), entry["file"])
        assert (len(table.frame), table.label) == (entry["rows"], entry["label"])
        assert table.frame[entry["summed_column"]].sum() == pytest.approx(entry["column_sum"])
        counts = {str(name): count for name, count in table.frame[table.label].value_counts().items()}
        assert counts == {name.lstrip("+"): count for name, count in entry["class_counts"].items()}


def test_beer_consumption_is_in_thousands_and_says_that_it_may_not_be(shared):
    table = read_table((shared / "reference/tables/consumo_cerveja.csv").read_bytes(), "a.csv")
    assert table.frame["Consumo de cerveja (litros)"][0] == 25461
    assert [note.code for note in table.notes if note.warning] == ["ambiguous"]
    assert table.identifiers == ("Data",)
