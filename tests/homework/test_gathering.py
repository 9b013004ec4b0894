"""Receipts are found in files as teachers really get them, and nothing is dropped in silence."""

import csv
import io
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.homework import gathering, receipts
from tests.homework.papers import REPORTED, as_file, draft, generated, links, receipt, workbook, zipped
from tests.server.asking import ask

METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
CODE, _ = links(draft(generated("distance"), graded=True))
ANA, BIA = (receipt(CODE, student, [[["1"]]]) for student in ("11", "22"))
FORM = [
    ["Carimbo de data/hora", "Nome", "Matrícula", "Cole o comprovante (ele tem a sua matrícula)"],
    ["2026/03/01 10:00", "Conceição, Ana", "011", ANA],
    ["2026/03/01 10:05", "Caio", "33", f"segue {BIA[:40]}\n{BIA[40:]} obrigado"],
    ["2026/03/01 10:09", "Duda", "44", "não consegui"],
]
FROM_FORM = [(2, ANA, "011"), (3, BIA, "33"), (4, "", "44")]


def gather(data):
    """Each entry's place, its receipt or fault, and what the form has for its number."""
    reply = ask("homework.gather", **as_file(data.encode() if isinstance(data, str) else data))
    numbers = {form["id"]: form["number"] for form in reply.get("forms", [])}
    return reply.get("error") or [
        (
            one["row"] or one["source"],
            one["text"] or one["fault"],
            "" if numbers.get(one["form"]) is None else one["cells"][numbers[one["form"]]],
        )
        for _, one in reply["found"]
    ]


def taken(text):
    (form,) = ask("homework.gather", **as_file(text.encode()))["forms"]
    return [None if form[role] is None else form["heads"][form[role]] for role in ("number", "name", "email")]


def as_csv(delimiter):
    return "".join(delimiter.join(f'"{cell}"' for cell in row) + "\r\n" for row in FORM)


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8"), (";", "cp1252"), (";", "utf-8-sig"), ("\t", "utf-16")]
)
def test_a_forms_export(delimiter, encoding):
    data = as_csv(delimiter).encode(encoding)
    assert gather(data) == gather(zipped({"Lista 1.csv": data})) == FROM_FORM


def test_a_forms_workbook_with_numbers_as_numbers():
    rows = [[int(cell) if cell in ("33", "44") else cell for cell in row] for row in FORM]
    assert gather(workbook(rows)) == FROM_FORM
    assert gather(workbook([["Lista 1"], [], *rows])) == [(row + 2, *rest) for row, *rest in FROM_FORM]


def test_the_reported_forms():
    def claims(name):
        return [(bool(text), number) for _, text, number in gather((REPORTED / name).read_bytes())]

    assert claims("11-form-id-column.csv") == [(True, "202310010011")]
    assert claims("12-form-row-vanishes.csv") == [(True, "202310010011"), (False, "202310020022")]
    assert claims("13-form-exponent.csv") == [(True, "2,0231E+11")]


@pytest.mark.parametrize(
    ("heads", "row", "columns"),
    [
        ("ID;Email;Nome;Nome completo;Qual é o seu RA?", "1;a@b.br;;Ana Lima;12", [4, 3, 1]),
        ("Número;Telefone;Quem é você?;Nome de usuário", "1;8199;11;alima", [2, None, None]),
        ("Nome;Turma;Nº USP", "Ana;11;12", [2, 0, None]),
        ("Id;Aluno(a)", "1;Ana", [None, 1, None]),
    ],
)
def test_the_columns_that_are_taken(heads, row, columns):
    names = [None if k is None else heads.split(";")[k] for k in columns]
    assert taken(f"{heads};Resposta\n{row};{ANA}\n") == names


def test_a_letter_is_no_table_and_rows_with_no_heading_are_one():
    letter = f"Olá professora, meu nome é Ana, matrícula 11\nSegue, enfim, {ANA[:30]}\n{ANA[30:]}\nAté, Ana"
    assert gather(letter) == [("file", ANA, "")]
    assert gather(f"11\t{ANA}\n33\t{BIA}\n") == [(1, ANA, "11"), (2, BIA, "33")]


WORDS = st.text('ab é,;"\n\t', max_size=6)


@given(
    st.lists(
        st.tuples(st.integers(10**5, 10**12).map(str), WORDS, st.sampled_from([ANA, BIA, ""])), max_size=5
    ),
    st.permutations(range(3)),
    st.sampled_from("\t;,"),
)
def test_every_row_of_a_form_is_found_with_its_number(rows, order, separator):
    rows, file = [*rows, ("11", "Ana", ANA)], io.StringIO()
    table = [("Matrícula", "Nome", "Comprovante"), *rows]
    csv.writer(file, delimiter=separator).writerows([row[k] for k in order] for row in table)
    assert gather(file.getvalue()) == [(k, text, number) for k, (number, _, text) in enumerate(rows, start=2)]


def test_a_zip_from_moodle_or_classroom():
    word = (
        f"<w:document><w:p><w:r><w:t>{BIA[:9]}</w:t></w:r><w:r><w:t>{BIA[9:]}</w:t></w:r></w:p></w:document>"
    )
    files = {
        "Ana_101_assignsubmission_file_/svm-11-Ana.txt": ANA + "\r\n",
        "Bia_102_assignsubmission_onlinetext_/a.html": f"<p><b>{BIA[:30]}</b><wbr>{BIA[30:]}&nbsp;</p>",
        "Bia.docx": zipped({"word/document.xml": word, "[Content_Types].xml": ""}),
        "Caio_103_assignsubmission_file_/foto.jpg": b"\xff\xd8\xff\xe0\0\x10" * 99,
        "Duda.zip": zipped({"cortado.txt": ANA[:50]}),
        "Edu.zip": b"PK\x03\x04 cut short",
        "__MACOSX/._Bia.docx": b"\0",
    }
    odt = {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": f"<text:p>{ANA}</text:p>"}
    files["Fê.odt"] = zipped(odt, zipfile.ZIP_STORED)
    names = [*[*files][:4], "Duda.zip/cortado.txt", "Edu.zip", "Fê.odt"]
    expected = zip(names, [ANA, BIA, BIA, "", ANA[:50], "unreadable", ANA], [""] * 7, strict=True)
    assert gather(zipped(files)) == list(expected)


def test_each_limit_is_refused():
    assert gather(zipped({"a": b"0" * (gathering.MAX_UNPACKED + 1)})) == "big_zip"
    assert gather(zipped(dict.fromkeys("abcde", b"0" * gathering.MAX_FILE))) == "big_zip"
    assert gather(zipped(dict.fromkeys(map(str, range(gathering.MAX_ENTRIES + 1)), ""))) == "big_zip"
    assert gather(zipped({"a": zipped({"b": zipped({"c": zipped({"d": ANA})})})})) == "big_zip"
    assert gather(f"{ANA}\n".encode() * (receipts.MAX_RECEIPTS + 1)) == "many_receipts"
    assert gather(zipped({"a": ANA})[:-30]) == "bad_file"


def with_field(data, offset, value):
    """A zip with some bytes of its first entry's record changed."""
    start = data.index(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


def peak_memory(data):
    tracemalloc.start()
    try:
        return gather(data), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_one_students_file_never_stops_the_rest():
    large, lzma = b"0,0\n" * 5_000_000, zipped({"a": ANA * 9}, zipfile.ZIP_LZMA)
    for content, fault in [
        (large, "large"),
        (zipped({"word/document.xml": large}), "large"),
        (zipped({"xl/workbook.xml": large}), "large"),
        (zipped({"b": zipped({"c": zipped({"d": ANA})})}), "large"),
        (lzma[:60] + b"\xff" * 8 + lzma[68:], "unreadable"),
        (with_field(zipped({"a": ANA}), 8, b"\x01"), "unreadable"),  # Encrypted.
        (with_field(zipped({"a": ANA}), 10, b"\x09"), "unreadable"),  # Deflate64.
    ]:
        found, peak = peak_memory(zipped({"theirs": content, "ana.txt": ANA}))
        assert ([text for _, text, _ in found], peak < 10_000_000) == ([fault, ANA], True)


@pytest.mark.parametrize("method", METHODS[1:])
def test_an_entry_that_understates_its_size_is_not_unpacked(method):
    assert gather(zipped({"a": ANA}, method)) == [("a", ANA, "")]
    data = with_field(zipped({"a": bytes(30_000_000)}, method), 24, (100).to_bytes(4, "little"))
    found, peak = peak_memory(data)
    # LZMA's own dictionary takes 8 MB.
    assert (found, peak < 10_000_000) == ("bad_file", True)


@pytest.mark.parametrize("filler", ["0,0\n", ",", "SVM1.", "<p>a</p>"])
def test_a_text_takes_a_bounded_multiple_of_its_size(filler):
    text = f"Matrícula,Comprovante\n11,{ANA}\n" + filler * (400_000 // len(filler))
    found, peak = peak_memory(zipped({"a.csv": text}))
    assert found == "many_receipts" or found[0][1] == ANA
    assert peak < 25 * len(text)


def test_a_workbook_that_repeats_one_long_text_is_refused():
    assert gather(workbook([["a" * 30_000] * 10] * 30)) == "big_zip"


@given(st.data(), st.sampled_from(METHODS))
def test_any_bytes_give_an_entry_or_a_reason(data, method):
    whole = zipped({"a.txt": ANA, "b.csv": as_csv(",")}, method)
    k, new = data.draw(st.integers(0, len(whole))), data.draw(st.binary(max_size=2))
    found = gather(data.draw(st.binary(max_size=60) | st.just(whole[:k] + new + whole[k + len(new) :])))
    assert found in ("bad_file", "big_zip") or (isinstance(found, list) and found)
