"""What the browser asks for a handout: its plan, and then each lesson's chapter."""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from svm_ui.canvas.asks import Base
from svm_ui.course.answering import opened
from svm_ui.course.glossary import glossary
from svm_ui.course.outline import ACTIVITY, END, SLIDE, page_label, stops
from svm_ui.exercises.codes import Assignment
from svm_ui.exercises.own import model_of
from svm_ui.exercises.posed import pose, refusing_bad_codes
from svm_ui.exercises.typeset import Typesetter
from svm_ui.handout.chapters import Chapter, Scribe, lesson_body
from svm_ui.handout.moments import Portrait
from svm_ui.lecture.keeping import MAX_FILE, checked
from svm_ui.lecture.model import MAX_STOPS, Lecture, StopId, Wording
from svm_ui.lecture.wording import AskWording, worded
from svm_ui.menu import LESSONS
from svm_ui.paper import page
from svm_ui.paper.problems import Printed
from svm_ui.server.endpoints import Ask, Message, RefusedError, Token, endpoint
from svm_ui.text import Text, sections
from svm_ui.text.locales import Language
from svm_ui.text.prose import as_html

STYLE = Path(__file__).with_name("handout.css")

Parts = Annotated[list[StopId], Meta(max_length=MAX_STOPS)]


class AskChapter(Ask, frozen=True, tag="wanted"):
    """A class that asks for the same course is answered once, and only while no gesture is waiting."""

    place: Annotated[int, Meta(ge=0, le=MAX_STOPS)]
    lesson: Token
    parts: Parts
    taught: Parts
    wordings: Annotated[dict[StopId, Wording], Meta(max_length=MAX_STOPS)]
    base: Base
    lang: Language

    @property
    def can_wait(self) -> bool:
        return True


@endpoint("handout.chapter")
def chapter(ask: AskChapter) -> Chapter:
    steps = [part.partition(".")[0] for part in ask.parts]
    with opened(ask.lesson, next(iter(steps), ""), ask.lang) as (lesson, _):
        if not lesson.steps.keys() >= {*steps}:
            raise RefusedError("refused")
        scribe = Scribe(ask.base, ask.lang)
        body = lesson_body(scribe, lesson, ask.parts, ask.taught, ask.wordings)
        return scribe.chapter(ask.place, lesson.writer()("name"), body)


class AskHandout(Ask, frozen=True):
    """With no `lecture` it is the whole course. `base` is the app's address."""

    lecture: Lecture | None
    base: Base
    lang: Language

    @property
    def can_wait(self) -> bool:
        return True


class Handout(Message, frozen=True):
    """The file is its chapters in order. Those that are still wanted are asked for as they stand."""

    name: str
    chapters: list[Chapter | AskChapter]


def _slide(scribe: Scribe, stop: str, own: Wording) -> tuple[str, str]:
    said = worded(AskWording(stop, own, scribe.t.lang))
    # Our own closing words are about the QR code on the projector.
    body = "".join(said.lines) if stop != END or own.text.strip() else ""
    body = re.sub(r"<(/?)h[1-3]>", r"<\1h4>", body)
    if scene := said.scene:
        setting = Typesetter(scribe.t.lang)(model_of(scene))
        figure = f"<figure>{scribe.picture(Portrait(scene))}{setting} {scribe.link('', s=own.scene)}</figure>"
        body += f'<div class="figures">{figure}</div>'
    if said.link:
        body += f'<p><a href="{html.escape(said.link.url)}">{html.escape(said.link.url)}</a></p>'
    return said.title, body


def _activity(scribe: Scribe, code: str) -> tuple[str, str]:
    """A graded set's link has no answers, and a personal one no problems until it has a student."""
    assignment, lang = Assignment.read(code), scribe.t.lang
    refs = [] if assignment.personal else assignment.refs("")
    body = "".join(scribe.problem(Printed(pose(ref), lang), "") for ref in refs)
    link = scribe.link("exercises", set=assignment.for_students.code)
    return html.escape(assignment.paper.title) or scribe.t("own"), f"<p>{link}</p>{body}"


def _runs(lecture: Lecture) -> Iterator[tuple[str, list[str]]]:
    """Each run of one lesson's stops, and each other stop alone. A step has its derivation already."""
    wanted = [
        stop for stop in lecture.stops if stop.rpartition(".")[0] not in lecture.stops or stop.count(".") < 2
    ]
    for name, run in groupby(
        wanted, lambda stop: stop.split(".")[0] if stop.split(".")[0] in LESSONS else stop
    ):
        yield name, [stop.removeprefix(f"{name}.") for stop in run]


def _chapters(ask: AskHandout, lecture: Lecture) -> Iterator[tuple[int, str, Chapter | AskChapter]]:
    runs = [*_runs(lecture)]
    for place, (name, parts) in enumerate(runs):
        scribe = Scribe(ask.base, ask.lang)
        if name in LESSONS:
            last = name not in dict(runs[place + 1 :])
            taught = [part for other, run in runs if other == name for part in run] * last
            # The teacher's notes are for the teacher alone.
            own = {part: lecture.wordings.get(f"{name}.{part}") for part in parts}
            said = {
                part: Wording(question=one.question, sentence=one.sentence)
                for part, one in own.items()
                if one
            }
            title = html.escape(page_label(name, ask.lang, "name"))
            yield place, title, AskChapter(place, name, parts, taught, said, ask.base, ask.lang)
            continue
        if name.startswith(f"{SLIDE}."):
            title, body = _slide(scribe, name, lecture.wordings.get(name, Wording()))
        elif name == ACTIVITY:
            title, body = _activity(scribe, lecture.activity) if lecture.activity else ("", "")
        else:
            title, aim = (html.escape(page_label(name, ask.lang, key)) for key in ("name", "aim"))
            body = f"<p>{aim} {scribe.t('only_live')} {scribe.link(name)}</p>"
        if body or lecture.wordings.get(name, Wording()).title:
            title = title or scribe.t("slide")
            yield place, title, scribe.chapter(place, title, body)


def _reference(t: Text) -> str:
    entries = sorted(
        glossary(t.lang).items(), key=lambda entry: unicodedata.normalize("NFD", entry[1]["term"].lower())
    )
    terms = "".join(
        f'<div id="{key}"><dt>{one["term"]}</dt><dd>{one["html"]}</dd></div>' for key, one in entries
    )
    formulas = "".join(f"<div>{as_html(section)}</div>" for section in sections(t.lang, "learn").values())
    return (
        f'<section id="chapter-glossary"><h2>{t("glossary")}</h2><dl class="columns">{terms}</dl></section>'
        f'<section id="chapter-formulas"><h2>{t("formulas")}</h2>'
        f'<div class="columns">{formulas}</div></section>'
    )


@endpoint("handout.plan", private=True, max_body=2 * MAX_FILE)
@refusing_bad_codes()
def plan(ask: AskHandout) -> Handout:
    t = Text(ask.lang, "handout")
    lecture = checked(ask.lecture) if ask.lecture else Lecture([stop.id for stop in stops(ask.lang)])
    chapters, name = [*_chapters(ask, lecture)], lecture.title.strip()
    title = html.escape(f"{t('title')}: {name}" if name else t("title"))
    places = [(str(place), re.sub(r"</?a\b[^>]*>", "", heading)) for place, heading, _ in chapters]
    places += [(key, t(key)) for key in ("glossary", "formulas")]
    contents = "".join(f'<li><a href="#chapter-{place}">{heading}</a></li>' for place, heading in places)
    about = f"{t('about')} {Scribe(ask.base, ask.lang).link('learn')}"
    front = f"<header><h1>{title}</h1><p>{about}</p><ol>{contents}</ol></header>"
    first, last = page.opening(t, title, STYLE) + front, _reference(t) + page.CLOSING
    return Handout(
        f"{t('file')} {name}", [Chapter(first, []), *(one for *_, one in chapters), Chapter(last, [])]
    )
