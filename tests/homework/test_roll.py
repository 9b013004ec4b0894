"""A roll is read as teachers really have it, or refused by its line. No number is ever guessed."""

import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.homework.papers import REPORTED, as_file, roll, workbook
from tests.server.asking import ask

TWO = [["20231001", "Ana Lima"], ["20231002", "Beto Reis"]]


def read(text, columns=None):
    reply = ask("homework.roll", roll=roll(text, columns))
    return (reply["fault"]["error"], reply["fault"]["line"]) if reply["fault"] else reply["students"]


def from_file(data):
    reply = ask("homework.roll_file", **as_file(data))
    return reply.get("error") or read(reply["text"])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("09a-roll-hyphen.txt", TWO[:1]),
        ("09b-roll-decimals.txt", TWO[:1]),
        ("09c-roll-same-number.txt", ("roll_twice", 2)),
        ("10a-roll-sigaa.txt", [["20230011111", "ANA LIMA"]]),
        ("10b-roll-heading.txt", [["12345678", "Ana Lima"]]),
    ],
)
def test_the_reported_rolls(name, expected):
    assert from_file((REPORTED / name).read_bytes()) == expected


@pytest.mark.parametrize(
    "text",
    [
        "20231001 Ana Lima\n20231002 - Beto Reis",
        "Ana Lima-20231001\nBeto Reis (20231002)",
        "20231001–Ana Lima\n20231002: Beto Reis beto2@ufpe.br",
        "20231001Ana Lima\n20231002/Beto Reis",
        "1. Ana Lima 20231001\n2. Beto Reis 20231002",
        "Turma 01 - 2026.1\nMatrícula Nome\n20231001 Ana Lima\n20231002 Beto Reis\nTotal: 2",
        "20231001,0;Ana Lima\n20231002,0;Beto Reis",
        "20231001,00 Ana Lima\n20231002,00 Beto Reis",
        "20231001,Ana Lima\n20231002,Beto Reis\n20231001,ANA LIMA",
        "1\t20231001\tAna Lima\t7,5\n2\t20231002\tBeto Reis\t8",
        "Nº;CPF;RA;Aluno\n1;111.222.333-44;20231001;Ana Lima\n2;555.666.777-88;20231002;Beto Reis",
        "Curso,Nome,Sobrenome,Número de identificação\nEST,Ana,Lima,20231001\nEST,Beto,Reis,20231002",
        'Quem;Qual\nAna Lima;="20231001"\nBeto Reis;\'20231002',
        "| Student ID | Name |\n|---|---|\n| 20231001 | Ana Lima |\n| 20231002 | Beto Reis |",
        "Discente\tFaltas\n20231001 - Ana Lima\t2\n20231002 - Beto Reis\t4",
        "RA\tNome\n20231001\tAna Lima\nRA\tNome\n20231002 Beto Reis\nTotal\t2\nEmitido em 01/03/2026",
    ],
)
def test_the_ways_that_one_roll_is_written(text):
    assert read(text) == TWO


def test_a_roll_that_was_typed_on_from_a_table_keeps_its_order_and_spelling():
    pasted = 'Nome\tMatrícula\nAna Lúcia\t2026.001-2\n\n"007";"Bia, a segunda";bia2@ufpe.br\n8 - Caio\n;;\n'
    assert read(pasted) == [["2026.001-2", "Ana Lúcia"], ["007", "Bia a segunda"], ["8", "Caio"]]
    assert read("RA;Turma\n20231001-Ana;A\n2023-EST01;A") == [["20231001", "Ana"], ["2023-EST01", ""]]
    assert read("9;3;1234-X") == [["9", ""], ["3", ""], ["1234-X", ""]]


def test_what_could_be_another_number_is_refused_by_its_line():
    for bad in ("Ana", "123 456", "1\t20261234\tAna", "12é", "123.0"):
        assert read(f"1\n{bad}") == ("roll_entry", 2)
    assert read("RA;Nome;Faltas\n11;Ana;0\n;Beto;3") == ("roll_entry", 3)
    assert read("RA;Nome\n11;Ana\n;Beto") == ("roll_entry", 3)
    assert read("Matrícula;Nome\n2,0231E+11;Ana") == ("roll_exponent", 2)
    assert read("2.0231E+11 Ana") == read("2,0231E+11\tAna") == ("roll_exponent", 1)
    assert read("\n".join(map(str, range(1001)))) == ("roll_long", 0)


def test_a_workbook_from_sigaa():
    rows = [
        [None, "PLANILHA DE NOTAS"],
        [None, "ET586 - APRENDIZADO (60h) - Turma: 01 (2026.1)"],
        [],
        [None, "Não altere a matrícula, nem o nome. Use vírgula nas notas."],
        [None, "Matrícula", "Nome", "Unid. 1", "Rec.", "Resultado", "Faltas", "Sit."],
        [None, 20260011111, "ANA LIMA", 7.5, "-", 7.5, 2, "APR"],
        [None, "00123", "JOÃO D'ÁVILA", "-", "-", 0, 0, "REP"],
    ]
    assert from_file(workbook(rows)) == [["20260011111", "ANA LIMA"], ["00123", "JOÃO D'ÁVILA"]]
    assert from_file(b"%PDF-1.7") == from_file(b"") == from_file(workbook(rows)[:-99]) == "roll_file"


def test_the_teachers_columns_count_for_the_table_that_they_were_chosen_for():
    text = "Código\tSIAPE\tNome\tNome social\n55501\t71\tJosé\tAna\n55502\t72\tBeto\tBeto"
    guessed = ask("homework.roll", roll=roll(text))["columns"]
    assert (guessed["number"], guessed["name"]) == (0, 2)
    chosen = guessed | {"number": 1, "name": 3}
    assert read(text, chosen) == [["71", "Ana"], ["72", "Beto"]]
    assert read("RA\tNome\n20231001\tAna Lima", chosen) == TWO[:1]
    wrong = ask("homework.roll", roll=roll(text, guessed | {"number": 3}))
    assert (wrong["fault"]["error"], wrong["columns"]["number"]) == ("roll_entry", 3)


NUMBERS = st.from_regex(r"0{0,2}[1-9][0-9]{5,10}(-[0-9X])?", fullmatch=True)
NAMES = st.sampled_from(["Ana Lima", "Lima, Bia", "JOÃO D'ÁVILA", 'Zé "Ninguém"', "Ra Nomura", "Page Turner"])


@given(
    st.lists(st.tuples(NUMBERS, NAMES), min_size=1, max_size=6, unique_by=lambda one: one[0].lstrip("0")[:6]),
    st.permutations(range(4)),
    st.sampled_from("\t;,"),
    st.booleans(),
)
def test_any_table_gives_its_students(students, order, separator, headed):
    rows = [("Nº", "Matrícula", "Nome", "Nota")] * headed
    rows += [(k, number, name, "7,5") for k, (number, name) in enumerate(students, start=1)]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([row[k] for k in order] for row in rows)
    assert read(file.getvalue()) == [list(one) for one in students]


@given(st.text(max_size=30) | st.text('12a0 .;,\t\n"@=-', max_size=14) | st.text("1R A;\n", max_size=14))
def test_any_text_gives_numbers_that_it_holds_or_names_its_line(text):
    found = read(text)
    if isinstance(found, tuple):
        assert 0 < found[1] <= len(text.splitlines())
    else:
        assert all(re.search("[0-9]", number) and set(number) <= set(text) for number, _ in found)
