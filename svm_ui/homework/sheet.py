"""An exercise set to print, with its answer key: one HTML file that asks the network for nothing."""

import html
from collections.abc import Mapping
from pathlib import Path

from svm_core.exercises.marking import Choice, Drawn, Multipliers, Part
from svm_core.exercises.notation import Rounded
from svm_core.numerics.pacing import checkpoint
from svm_ui.canvas.asks import Link
from svm_ui.exercises.codes import Assignment
from svm_ui.exercises.posed import Posed, pose
from svm_ui.exercises.typeset import Typesetter
from svm_ui.exercises.views import solution_of, title_of
from svm_ui.homework.drawing import drawing
from svm_ui.homework.roll import Student
from svm_ui.text import Text

# Problems in one file, over all its students. It keeps the wait to a few seconds.
MAX_PRINTED = 600
# Nobody would type a longer link from paper.
MAX_TYPED_LINK = 200
STYLE = Path(__file__).parent / "sheet.css"


def _blanks(part: Part, write: Typesetter) -> str:
    if isinstance(part, Choice):
        options = "".join(f'<span><i class="tick"></i>{write(option)}</span>' for option in part.options)
        return f"<span>{write(part.prompt)}:</span>{options}"
    return "".join(f'<span>{write.symbol(symbol)} = <i class="blank"></i></span>' for symbol in part.symbols)


def _answer(part: Part, write: Typesetter, t: Text) -> str:
    if isinstance(part, Choice):
        chosen = [part.options[i] for i in sorted(part.answer)]
        return f"<span>{write(part.prompt)}: <b>{write(chosen)}</b></span>"
    pairs = zip(part.symbols, part.answer, strict=True)
    values = "".join(
        f"<span>{write.symbol(symbol)} = <b>{write(Rounded(x))}</b></span>" for symbol, x in pairs
    )
    if isinstance(part, Multipliers) and part.other != part.answer:
        values += f"<span>{t('sheet.other_alpha', alpha=write(part.other))}</span>"
    return values


def _answers(posed: Posed, t: Text, *, worked: bool) -> str:
    problem, write = posed.problem, Typesetter(t.lang)
    answers = "".join(_answer(part, write, t) for part in posed.parts)
    solution = f'<div class="worked">{solution_of(problem, write)}</div>' if worked or problem.task else ""
    return f'<div class="line">{answers}</div>{solution}'


def _article(posed: Posed, t: Text, before: str, after: str) -> str:
    problem = posed.problem
    statement = Typesetter(t.lang).paragraphs(problem.text, ".statement")
    figure = drawing(problem.figure, t("sheet.figure"), posed.scene) if problem.figure else ""
    return f"<article><div>{before}{statement}{after}</div>{figure}</article>"


def preview(posed: Posed, t: Text) -> str:
    checkpoint()
    return _article(posed, t, "", _answers(posed, t, worked=False))


def _heading(number: int, posed: Posed, whose: str, t: Text) -> str:
    """It has the student's number, which is how every page comes to have it."""
    notes = " · ".join(filter(None, (posed.ref.code if posed.ref.plain else "", whose)))
    return f"<h2>{number}. {title_of(posed.problem, Typesetter(t.lang))} <small>{notes}</small></h2>"


def _question(number: int, posed: Posed, whose: str, t: Text) -> str:
    checkpoint()
    problem, write = posed.problem, Typesetter(t.lang)
    typed = [part for part in problem.parts if not isinstance(part, Drawn)]
    lines = [f'<div class="line">{_blanks(part, write)}</div>' for part in typed]
    if not typed:
        sliders = problem.task and problem.task.tool == "sliders"
        lines.append(f"<p>{t('sheet.in_app' if sliders else 'sheet.on_figure')}</p>")
    return _article(posed, t, _heading(number, posed, whose, t), "".join(lines))


def printable(
    t: Text, assignment: Assignment, students: Mapping[str, Student], link: Link, *, key: bool
) -> str:
    """A sheet for each student, and then the key. Only a shared set's key has the worked solutions."""
    title = html.escape(assignment.paper.title) or t("sheet.title", seed=assignment.paper.seed)
    rules = f"{t('sheet.rules')} {t('sheet.hand_in' if assignment.id else 'sheet.online')}"
    address = f"<p>{html.escape(link.url)}</p>" if len(link.url) <= MAX_TYPED_LINK else ""
    qr = f'<img src="{link.qr}" alt="{t("sheet.qr")}">' if link.qr else ""
    sheets, keys = [], []
    for student, one in students.items():
        numbered = list(enumerate(map(pose, assignment.refs(student)), start=1))
        whose = student and f"{t('sheet.student')}: {html.escape(one.spelling)}"
        blanks = (
            f"{t('sheet.name')}: " + (html.escape(one.name) or '<i class="blank long"></i>'),
            whose or f'{t("sheet.student")}: <i class="blank"></i>',
        )
        line = "".join(f"<span>{blank}</span>" for blank in blanks)
        head = f'<h1>{title}</h1><div class="line">{line}</div><p>{rules}</p>{address}'
        questions = "".join(_question(*entry, whose, t) for entry in numbered)
        sheets.append(f"<section><header><div>{head}</div>{qr}</header>{questions}</section>")
        for entry in numbered if key else ():
            answers = _answers(entry[1], t, worked=not student)
            keys.append(f"<article><div>{_heading(*entry, whose, t)}{answers}</div></article>")
    if key:
        sheets.append(f'<section id="key"><h1>{t("sheet.key")} · {title}</h1>{"".join(keys)}</section>')
    return (
        f'<!doctype html><html lang="{t.locale.tag}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{STYLE.read_text(encoding='utf-8')}</style></head>"
        f"<body>{''.join(sheets)}</body></html>"
    )
