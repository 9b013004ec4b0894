"""A lecture as a link and as a file. docs/formats.md describes both."""

from typing import Literal

import msgspec

from svm_core.exercises.catalogue import CodeError
from svm_ui.canvas.asks import Base, Link
from svm_ui.course.outline import ACTIVITY, PROOF, SLIDE, stops
from svm_ui.exercises.codes import pack, unpack
from svm_ui.lecture.model import Lecture
from svm_ui.scene import links
from svm_ui.server.endpoints import MAX_CODE, Ask, RefusedError, endpoint
from svm_ui.text.locales import Language

FORMAT = 1
MAX_FILE = 2_000_000
_VERSION_2 = "2-"


def checked(lecture: Lecture) -> Lecture:
    """Raises `CodeError`."""
    course = stops("en")
    known = {ACTIVITY, *(stop.id for stop in course), *(f"{stop.id}.{PROOF}" for stop in course if stop.why)}
    unknown = [stop for stop in lecture.stops if stop not in known and stop.rpartition(".")[0] != SLIDE]
    if unknown:
        raise RefusedError("unknown_stop", text=unknown[0])
    if len(set(lecture.stops)) < len(lecture.stops):
        raise CodeError("damaged")
    try:
        for wording in lecture.wordings.values():
            if wording.scene:
                links.decode(wording.scene)
    except links.LinkError:
        raise CodeError("damaged") from None
    return lecture


def _version_1(code: str) -> Lecture:
    """Such as 1-3-idea.lines.best-your_data. The count gives away one that was cut short."""
    _, count, *groups = code.split("-")
    ids = []
    for page, *parts in (group.split(".") for group in groups):
        ids += [f"{page}.{part}" for part in parts] or [page]
    if count != str(len(ids)):
        raise CodeError("damaged")
    try:
        return checked(msgspec.convert({"stops": ids}, Lecture))
    except (msgspec.ValidationError, RefusedError):
        raise CodeError("damaged") from None


def from_code(code: str) -> Lecture:
    """Raises `CodeError`, or `RefusedError` for a stop that this course lacks."""
    return _version_1(code) if code.startswith("1-") else checked(unpack(_VERSION_2, code, Lecture))


class _Head(msgspec.Struct):
    app: Literal["svm-lab-lecture"]
    format: int
    lecture: msgspec.Raw


def from_file(text: str) -> Lecture:
    """Raises as `from_code` does."""
    try:
        head = msgspec.json.decode(text, type=_Head)
        if head.format > FORMAT:
            raise CodeError("version")
        return checked(msgspec.json.decode(head.lecture, type=Lecture))
    except (msgspec.DecodeError, RecursionError):
        raise CodeError("damaged") from None


class AskOpen(Ask, frozen=True):
    """A link's `route`, or else the text of a file."""

    code: str = ""
    file: str = ""


@endpoint("lecture.open", private=True, max_body=2 * MAX_FILE)
def open_lecture(ask: AskOpen) -> Lecture:
    try:
        return from_code(ask.code) if ask.code else from_file(ask.file)
    except CodeError as error:
        raise RefusedError(f"{'link' if ask.code else 'file'}_{error.reason}") from None


class AskLectureLink(Ask, frozen=True):
    base: Base
    lecture: Lecture
    lang: Language


@endpoint("lecture.link", private=True, max_body=2 * MAX_FILE)
def lecture_link(ask: AskLectureLink) -> Link:
    try:
        return Link.to(ask.base, route=pack(_VERSION_2, ask.lecture), lang=ask.lang)
    except CodeError:
        raise RefusedError("too_long", text=str(MAX_CODE)) from None
