"""One small table, and ways of saving it. trees.xls holds the same rows, written by xlwt."""

import csv
import io
import zipfile
from html import escape

import openpyxl
import pandas as pd

NAMES = ["altura", "preço", "região", "espécie"]
ROWS = [
    [1.5, 1250.5, "Norte", "ipê"],
    [2.25, 2300.0, "Sul", "ipê"],
    [-0.75, 980.25, "São Paulo", "jatobá"],
    [3.0, 15.0, "Sul", "jatobá"],
    [4.125, 1234567.5, "Norte", "ipê"],
    [0.5, 72.0, "São Paulo", "jatobá"],
    [6.5, 410.75, "Sul", "ipê"],
    [7.0, 88.0, "Norte", "jatobá"],
]
FRAME = pd.DataFrame(ROWS, columns=NAMES)


def brazilian(x):
    return f"{x:,.2f}".translate(str.maketrans(",.", ".,")) if x > 10 else str(x).replace(".", ",")


def spelled(spell):
    return [[spell(cell) if isinstance(cell, float) else cell for cell in row] for row in ROWS]


def text(rows=(NAMES, *ROWS), separator=",", **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return buffer.getvalue()


def xlsx(edit=lambda sheet: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(sheet)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def archive(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as output:
        for name, content in parts.items():
            output.writestr(name, content)
    return buffer.getvalue()


def ods(rows, repeat=1):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, float) else '"string"'
        opening = f'<table:table-cell table:number-columns-repeated="{repeat}" office:value-type={kind}>'
        return f"{opening}<text:p>{escape(str(value))}</text:p></table:table-cell>"

    opening = f'<table:table-row table:number-rows-repeated="{repeat}">'
    body = "".join(f"{opening}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Dados">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
