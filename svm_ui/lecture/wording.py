"""What is said at a stop: our words, with the teacher's in their place."""

import re

from msgspec.structs import asdict, replace

from svm_ui.canvas.asks import Base, Link
from svm_ui.course.answering import opened
from svm_ui.course.outline import END, SLIDE, stops
from svm_ui.course.text import SHARED, LessonText
from svm_ui.lecture.model import StopId, Wording
from svm_ui.scene import Scene, links
from svm_ui.server.endpoints import Ask, Message, RefusedError, endpoint
from svm_ui.text import PLACEHOLDER
from svm_ui.text.locales import Language
from svm_ui.view import markup


def ours(stop: str, lang: str) -> Wording:
    """Raises `RefusedError` for a stop that the course lacks."""
    page, part, proof, *_ = [*stop.split("."), "", ""]
    if proof or not part or page == SLIDE:
        said = LessonText.of(SHARED, lang).under(proof or (stop if page == SLIDE else page))
        title, text, question, note = (said.get(key, "") for key in ("title", "text", "ask", "expect"))
        return Wording(title, text.strip(), note=f"{question} {note}".strip())
    with opened(page, part, lang) as (lesson, step):
        write, said = lesson.writer(step), lesson.text.under(part)

        def source(key: str) -> str:
            text = re.sub(r"\[([^\]]*)\]\(#\w+\)", r"\1", said.get(key, ""))
            return PLACEHOLDER.sub(lambda name: write(name[0], "plain"), text)

        # A slide opens on the step's prediction, or else on the teacher's question.
        opening = "question" if "question" in said else "ask" if "takeaway" in said else ""
        note = " ".join(source(key) for key in ("ask", "expect") if key != opening).strip()
        return Wording(question=source(opening), sentence=source("takeaway"), note=note)


class AskWording(Ask, frozen=True):
    """`home` is where the closing slide leads, unless the teacher has chosen a link."""

    stop: StopId
    wording: Wording
    lang: Language
    home: Base | None = None


class Notes(Message, frozen=True):
    """As plain text, for the teacher alone. `live` is what to do with a room."""

    question: str
    sentence: str
    note: str
    live: str


class Worded(Message, frozen=True):
    """As HTML. `stray` is a LaTeX command that is outside any formula."""

    ours: Wording
    title: str
    lines: list[str]
    question: str
    sentence: str
    note: str
    notes: Notes
    scene: Scene | None
    link: Link | None
    stray: str


def _scene(code: str) -> Scene | None:
    try:
        return links.decode(code) if code else None
    except links.LinkError:
        raise RefusedError("bad_scene") from None


@endpoint("lecture.wording")
def worded(ask: AskWording) -> Worded:
    own = ours(ask.stop, ask.lang)
    said = replace(own, **{name: value for name, value in asdict(ask.wording).items() if str(value).strip()})
    response = next((stop.response for stop in stops(ask.lang) if stop.id == ask.stop), "")
    live = LessonText.of(SHARED, ask.lang).under("live").get(response, "")
    address = markup.web_address(said.link or (ask.home if ask.stop == END and ask.home else ""))
    spoken = said.question, said.sentence, said.note
    return Worded(
        own,
        markup.inline(said.title),
        markup.blocks(said.text),
        markup.inline(said.question),
        markup.inline(said.sentence),
        markup.inline(said.note),
        Notes(markup.plain(said.question), markup.plain(said.sentence), markup.plain(said.note), live),
        _scene(said.scene),
        Link.of(address) if address else None,
        markup.stray_command("\n\n".join([said.title, said.text, *spoken])),
    )


class AskSceneCode(Ask, frozen=True):
    scene: Scene


class SceneCode(Message, frozen=True):
    code: str


@endpoint("lecture.scene")
def scene_code(ask: AskSceneCode) -> SceneCode:
    return SceneCode(links.encode(ask.scene.but(note="", hidden=(), locked=())))
