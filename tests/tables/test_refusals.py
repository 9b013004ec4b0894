"""Whatever the bytes, the reader returns a table or raises a ValueError that names the cause."""

import io
import random
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.tables import Options, TableError, read_table, sheet_to_csv
from svm_core.tables.limits import MAX_BYTES
from svm_core.tables.workbook import ConversionError
from tests.tables.samples import NAMES, ROWS, archive, ods, text, xlsx
from tests.tables.test_formats import SAVED

PROSE = (
    b"Dear all,\nthe class moves to room 12, as agreed.\nBring a laptop.\nThanks, and see you there, soon\n"
)


def rewritten(workbook, part, edit):
    with zipfile.ZipFile(io.BytesIO(workbook)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    return archive(parts | {part: edit(parts[part])})


REFUSED = {
    "nothing": (lambda: b"", "empty"),
    "blank lines": (lambda: b" \n,,,\n", "empty"),
    "header alone": (lambda: b"a,b,c\n", "empty"),
    "one byte too many": (lambda: b"1" * (MAX_BYTES + 1), "too_big"),
    "1,001 columns": (lambda: (b"1," * 1000 + b"1\n") * 3, "too_many_columns"),
    "one endless line": (lambda: b"1," * 5_000_000, "too_many_columns"),
    "an endless line of words": (lambda: b"1 " * 5_000_000, "too_many_columns"),
    "endless empty lines": (lambda: b"\n" * 3_000_000, "too_many_lines"),
    "six million cells": (lambda: (b"1," * 999 + b"1\n") * 6000, "too_many_cells"),
    "libsvm index": (lambda: b"1 1:1\n-1 999999999:1\n", "too_many_columns"),
    "libsvm unpacked": (lambda: b"1 999:1\n" * 6000, "too_many_cells"),
    "libsvm line": (lambda: b"1 1:1\n-1 2:1\n1 2:x\n", "bad_line"),
    "21 classes": (
        lambda: text([["x", "k"], *([n / 7, f"c{n % 21}"] for n in range(63))]).encode(),
        "too_many_classes",
    ),
    "pdf": (lambda: b"%PDF-1.7\n1,2\n3,4", "other_format"),
    "json": (lambda: b'[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]', "other_format"),
    "html": (lambda: b"<!DOCTYPE html>\n<p>a, b</p>", "other_format"),
    "word": (lambda: archive({"word/document.xml": ""}), "other_format"),
    "noise": (lambda: random.Random(0).randbytes(5000), "binary"),
    "prose": (lambda: PROSE, "not_a_table"),
    "one column": (lambda: b"x\n1\n2\n", "not_a_table"),
    "open quote": (lambda: b'x,y\n1,a\n2,"b\n3,a\n4,b\n', "quotes"),
    "unquoted decimal commas": (lambda: b"x,y\n1,5,a\n2,5,b\n1,25,a\n", "ragged"),
    "cut workbook": (lambda: xlsx(A=[NAMES, *ROWS])[:900], "bad_workbook"),
    "cut xls": (lambda: SAVED["xls"][:700], "bad_workbook"),
    "ods without a manifest": (lambda: archive({"content.xml": "<a/>"}), "bad_workbook"),
    "ods without sheets": (lambda: rewritten(ods([]), "content.xml", lambda _: b"<a/>"), "empty"),
    "xlsx with a cut sheet": (
        lambda: rewritten(xlsx(A=[NAMES, *ROWS]), "xl/worksheets/sheet1.xml", lambda xml: xml[:700]),
        "bad_workbook",
    ),
    "empty workbook": (lambda: xlsx(A=[]), "empty"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_the_refusal_names_the_cause(case):
    make, code = REFUSED[case]
    with pytest.raises(TableError) as refusal:
        read_table(make(), "upload")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("from python_calamine", "from uninstalled", "ModuleNotFoundError"),
        ("load_merged_cells=False", "load_merged_cells=True", "MergedCellsNotSupported"),
        ("load_merged_cells=False", "renamed=False", "TypeError"),
        ("repr(value)", "value.renamed", "AttributeError"),
    ],
)
def test_a_fault_in_the_converter_is_not_blamed_on_the_file(right, wrong, error, tmp_path, monkeypatch):
    faulty = tmp_path / "faulty.py"
    faulty.write_text(Path(sheet_to_csv.__file__).read_text("utf-8").replace(right, wrong), "utf-8")
    monkeypatch.setattr(sheet_to_csv, "__file__", str(faulty))
    with pytest.raises(ConversionError, match=error):
        read_table(ods([NAMES, *ROWS]), "a.ods")


def test_a_thousand_columns_are_accepted():
    assert read_table(b"1.5," * 999 + b"a\n" + b"2.5," * 999 + b"b\n", "a").frame.shape == (2, 1000)


@pytest.mark.parametrize(
    "data",
    [
        xlsx(lambda sheet: sheet.cell(1_048_576, 16_384, 1), A=[NAMES]),
        xlsx(lambda sheet: sheet.cell(90_000, 1000, 1), A=[NAMES]),
        ods([[1.0]], repeat=2500),
    ],
    ids=["a cell in the far corner", "a distant cell", "repeated cells"],
)
def test_a_small_workbook_that_unpacks_to_a_huge_one(data):
    with pytest.raises(TableError) as refusal:
        read_table(data, "a")
    assert refusal.value.code in {"too_many_cells", "heavy_workbook"}


@pytest.mark.parametrize(
    "options",
    [Options(separator="ab"), Options(encoding="rot13"), Options(label="z"), Options(header_line=-1)],
)
def test_bad_options(options):
    with pytest.raises(TableError):
        read_table(text().encode(), "a", options)


def check_table_or_refusal(data, options=None):
    try:
        table = read_table(data, "fuzz", options)
    except TableError:
        return
    assert len(table.frame) > 0
    assert table.frame.columns.is_unique
    assert table.label in table.frame.columns
    assert not np.isinf(table.frame.select_dtypes("number").to_numpy(dtype=float)).any()


PIECES = [
    *",;\t|\"' \n\n\r#%{}:.-+e()?\0é²٣",
    "1",
    "25.461",
    "1,5",
    "NA",
    "R$",
    "1:2",
    "Total",
    "sep=;",
    "9" * 400,
]
PIECES += ["@relation r\n", "@attribute a {x,y}\n", "@data\n", "\n1,2\n", "a,b\n"]
OPTIONS = st.builds(
    Options,
    separator=st.sampled_from([None, None, ",", " "]),
    header_line=st.sampled_from([None, None, 0, 2, 99]),
    encoding=st.sampled_from([None, None, None, "utf-16"]),
    labelled=st.booleans(),
)


@settings(max_examples=400)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode),
    OPTIONS,
)
def test_any_bytes(data, options):
    check_table_or_refusal(data, options)


def damaged(data, rng):
    data = bytearray(data.encode() if isinstance(data, str) else data)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice(PIECES).encode()
        data[at : at + rng.choice([0, 1, len(piece), 30])] = piece
    return bytes(data)


@pytest.mark.parametrize("form", SAVED)
def test_damaged_files(form):
    rng = random.Random(form)
    for _ in range(4):
        check_table_or_refusal(damaged(SAVED[form], rng))


@settings(max_examples=60)
@given(
    st.lists(st.floats(-1e9, 1e9).map(lambda x: round(x, 2)), min_size=4, max_size=12),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from(["{:.2f}", "{:,.2f}", "R$ {:,.2f}", "{:.2f}%"]),
    st.sampled_from([",.", ".,"]),
    st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
)
def test_numbers_survive_any_locale(values, separator, style, marks, encoding):
    cells = [style.format(x).translate(str.maketrans(",.", marks)) for x in values]
    rows = [[cell, ("sim", "não")[index % 2]] for index, cell in enumerate(cells)]
    table = read_table(text([["preço", "classe"], *rows], separator).encode(encoding), "a.csv")
    pd.testing.assert_series_equal(
        table.frame["preço"], pd.Series(values, name="preço"), check_dtype=False, check_exact=True
    )
