"""Sets and receipts, made as the pages make them."""

import base64
import io
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import msgspec
import openpyxl

from svm_ui.scene import preset_scene
from tests.server.asking import ask

BASE = "https://example.org/svm/exercises"
REPORTED = Path(__file__).parent / "reported"
SECRET = "0123456789abcdef" * 2
# w = (−2/3, 2/3), b = 1/3, M = 3/√2 and f(2, 2) = 1/3. α is not unique.
LECTURE = preset_scene("lecture")


def generated(kind, level=1, points=1):
    return {"type": "generated", "kind": kind, "level": level, "points": points}


def check(how, scene=LECTURE, *, option=0, explanation="", **fields):
    key = {"option": option, "explanation": explanation, "setting": None}
    blank = {"type": "own", "text": "Why?", "scene": "", "quantities": [], "options": [], "shown": False}
    question = blank | {"how": how, "goal": None, "key": key, "points": 1, "markdown": True} | fields
    return ask("homework.check", question=question, scene=msgspec.to_builtins(scene))


def own(*how, **fields):
    return check(*how, **fields)["question"]


def draft(*items, graded=False, personal=False, seed=7, title="", secret=SECRET, **more):
    paper = {
        "title": title,
        "items": list(items),
        "seed": seed,
        "personal": personal or graded,
        "graded": graded,
        **more,
    }
    return {"paper": paper, "secret": secret}


def links(made):
    """The students' code, and the one that releases the solutions."""
    reply = ask("homework.link", draft=made, base=BASE, lang="en")
    return reply["code"], reply["release"] and parse_qs(urlsplit(reply["release"]["url"]).query)["set"][0]


def problems_of(code, student=""):
    return [problem["code"] for problem in ask("exercises.set", code=code, student=student)["problems"]]


def right_answers(code):
    return [part[0] for part in ask("room.typical", problem=code, scene=None)["parts"]]


def receipt(code, student, work, name="Ana"):
    return ask("homework.receipt", code=code, student=student, name=name, work=work, lang="en")["text"]


def as_file(data, name="file"):
    return {"name": name, "data": base64.b64encode(data).decode()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def roll(text, columns=None):
    return {"text": text, "columns": columns}


def gradebook(made, files, names="", picks=None, lang="en", columns=None, given=None):
    """`files` has each one's text or bytes by its name, and `columns` overrides those of every form."""
    found, forms = [], []
    for name, data in files.items():
        gathered = ask("homework.gather", **as_file(data.encode() if isinstance(data, str) else data, name))
        found += gathered["found"]
        forms += [form | (columns or {}) for form in gathered["forms"]]
    submissions = []
    for id_, one in found:
        marked = (
            one["text"] and ask("homework.mark", draft=made, lang=lang, receipts=[one["text"]])["marked"][0]
        )
        submissions.append({"id": id_, "found": one, "marked": marked or None})
    fields = {
        "submissions": submissions,
        "forms": forms,
        "roll": roll(names),
        "picks": picks or {},
        "given": given or {},
    }
    return ask("homework.grades", draft=made, lang=lang, **fields)
