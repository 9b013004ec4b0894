"""Files as Orange, Weka, LIBSVM and the statistical packages write them."""

import gzip
import io
import lzma
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import savemat

from svm_core.tables import TableError, read_table
from tests.programs import require

REPORTED = Path(__file__).parent / "reported"


def read(content):
    return read_table(content.encode(), "")


def refusal(data, name=""):
    with pytest.raises(TableError) as refused:
        read_table(data, name)
    return refused.value


@pytest.mark.parametrize(
    ("name", "rows", "label", "classes"),
    [
        ("01-orange.tab", 4, "fruta", ["pera", "uva"]),
        ("02-stray-column.csv", 12, "v1", ["a", "b"]),
        ("03-y-and-split-flag.csv", 18, "y", [1, 2, 3, 4, 5, 6]),
        ("04a-comment.arff", 4, "class", ["nao", "sim"]),
        ("04b-sparse-weight.arff", 4, "class", ["nao", "sim"]),
    ],
)
def test_rows_and_class(name, rows, label, classes):
    table = read_table((REPORTED / name).read_bytes(), name)
    assert (len(table.frame), table.label, sorted(set(table.frame[label]))) == (rows, label, classes)
    assert read_table((REPORTED / name).read_bytes(), name, table.used).frame.equals(table.frame)


@pytest.mark.parametrize(
    "header",
    [
        "kind\tx\twho\tcolour\nd\tc\ts\td\nclass\t\tmeta\n",
        "kind\tx\twho\tcolour\na b\tcontinuous\tstring\tred green\nc\tunit=cm\ti\t\n",
        "kind\tx\twho\tcolour\nd\tc\ts\tnew\n\nclass\t\tmeta\tnew\n",
        "cD#kind\tC#x\tmS#who\tcolour\n",
    ],
)
@pytest.mark.parametrize("separator", "\t,")
def test_orange_declares_the_class_and_what_is_no_predictor(header, separator):
    rows = "".join(f"{'ab'[k % 2]}\t{k}.5\tp{k % 3}\t{('red', 'green')[k // 4]}\n" for k in range(8))
    table = read((header + rows).replace("\t", separator))
    assert (table.label, table.identifiers) == ("kind", ("who",))
    assert table.frame["x"].tolist() == [k + 0.5 for k in range(8)]
    assert not any(note.warning for note in table.notes)


def test_orange_without_flags():
    assert read("x\tk\nc\td\n\t\n1\ta\n2\tb\n3\ta\n").frame["x"].tolist() == [1, 2, 3]


@given(st.lists(st.tuples(*[st.sampled_from("cdi")] * 3), min_size=3, max_size=9))
def test_letters_are_not_taken_for_oranges_header(rows):
    assert len(read("\n".join(map(",".join, [("one", "two", "class"), *rows, *rows]))).frame) == 2 * len(rows)


@pytest.mark.parametrize(
    ("name", "cells"), [("split", "01"), ("isTest", "01"), ("fold", "123"), ("conjunto", ["treino", "teste"])]
)
def test_the_mark_of_a_split_is_neither_class_nor_predictor(name, cells):
    table = read(f"x,k,{name}\n" + "".join(f"{k}.5,{k % 4},{cells[k % len(cells)]}\n" for k in range(24)))
    assert (table.label, table.identifiers) == ("k", (name,))


def test_messages_with_stray_cells_or_open_quotes():
    rows = [(("ham", "spam")[k % 2], f'"see you at the station, door {k}') for k in range(60)]
    tabs = read("".join(f"{kind}\t{text}\n" for kind, text in rows))
    assert tabs.frame.to_numpy().tolist() == [*map(list, rows)]
    strays = (f'{kind},{text}",{f"rest {k}" * (k % 9 == 0)},,\n' for k, (kind, text) in enumerate(rows))
    commas = read("v1,v2,,,\n" + "".join(strays))
    assert (commas.label, [note for note in commas.notes if note.warning]) == ("v1", [])


@given(
    value=st.sampled_from(["sim", "'a % b'", '"it\'s 5%"', "45%", "d'or"]),
    sparse=st.booleans(),
    weight=st.sampled_from(["", ",{2}", ", {0.5}", " {1e-2}"]),
    comment=st.sampled_from(["", " % it's, {odd}", "\t%x"]),
)
def test_arff_comments_and_weights_are_no_data(value, sparse, weight, comment):
    head = (
        f"@relation r{comment}\n@attribute a numeric{comment}\n@attribute class {{nao,x}}{comment}\n@data\n"
    )
    row = f"{{0 7,1 {value}}}" if sparse else f"7,{value}"
    frame = read(f"{head}{row}{weight}{comment}\n{{0 2}}\n3,nao\n").frame
    assert frame.to_numpy().tolist() == [
        [7, value[1:-1] if value[0] in "'\"" else value],
        [2, "nao"],
        [3, "nao"],
    ]


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ((REPORTED / "05-multilabel.txt").read_bytes(), 1),
        (b"1 1:5 2:2\n2 1:1\n0, 2,13 2:4\n", 3),
        (b" 1:5 2:2\n2,3 1:1 2:4\n1 1:3\n", 2),
    ],
)
def test_multilabel_libsvm_is_named(data, line):
    error = refusal(data)
    assert (error.code, error.values["line"]) == ("multilabel", line)


def test_a_csv_that_ends_in_a_time_is_no_libsvm():
    assert read("1,a,2024-01-05 10:30\n2,b,2024-01-06 11:45\n3,a,2024-01-07 09:00\n").frame.shape == (3, 3)


def written(save):
    save(buffer := io.BytesIO())
    return buffer.getvalue()


FRAME = pd.DataFrame({"x": [1.5, 2.5], "y": [0, 1]})


@pytest.mark.parametrize(
    ("data", "name", "kind"),
    [
        (gzip.compress(b"RDX3\nX\n"), "a.RData", "R (.rda)"),
        (lzma.compress(b"X\n"), "a.rds", "R (.rds)"),
        (b"$FL2@(#) IBM SPSS STATISTICS", "a.csv", "SPSS (.sav)"),
        (written(lambda file: FRAME.to_stata(file, version=114)), "", "Stata (.dta)"),
        (written(lambda file: FRAME.to_stata(file, version=118)), "", "Stata (.dta)"),
        (written(lambda file: savemat(file, {"X": np.eye(2)})), "", "MATLAB (.mat)"),
        (written(lambda file: savemat(file, {"X": np.eye(2)}, format="4")), "a.mat", "MATLAB (.mat)"),
    ],
    ids=range(7),
)
def test_a_statistical_packages_file_is_named(data, name, kind):
    error = refusal(data, name)
    assert error.values["kind"] == kind
    assert "table.csv" in str(error)


def test_text_is_read_under_any_of_their_names():
    assert len(read_table(b"x y\n1 a\n2 b\n3 a\n", "a.dta").frame) == 3


@pytest.mark.slow
@pytest.mark.parametrize(("save", "name"), [("save", "a.rda"), ("saveRDS", "a.rds")])
def test_the_line_for_r_saves_the_table(save, name, tmp_path):
    require("R", shutil.which("Rscript"), "install R")
    subprocess.check_call(["Rscript", "-e", f"{save}(iris, file = '{name}')"], cwd=tmp_path)
    command = refusal((tmp_path / name).read_bytes(), name).values["command"]
    subprocess.check_call(["Rscript", "-e", command.replace("file.choose()", repr(name))], cwd=tmp_path)
    assert read_table((tmp_path / "table.csv").read_bytes(), "").frame.shape == (150, 5)
