"""What is asked about questions and sets, and for a receipt. A draft has a secret, so no reply is kept."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from svm_core.exercises.catalogue import MAX_PROBLEMS, CodeError, typed_number
from svm_core.exercises.marking import mark
from svm_core.tables.decoding import as_text
from svm_ui.canvas.asks import Base, Link
from svm_ui.exercises.codes import Assignment, ProblemRef
from svm_ui.exercises.form import verdict_message
from svm_ui.exercises.items import Digest, Own, Paper, Prose
from svm_ui.exercises.own import as_plain, as_stated, unmet_start
from svm_ui.exercises.posed import Moves, pose, refusing_bad_codes
from svm_ui.exercises.typeset import Typesetter
from svm_ui.homework import gathering, receipts
from svm_ui.homework.forms import Source
from svm_ui.scene import Scene, links
from svm_ui.server.endpoints import Ask, Code, Message, RefusedError, Token, endpoint
from svm_ui.text.locales import Language
from svm_ui.view import markup

FILE_FORMAT = 1
MAX_DRAFT_FILE = 500_000
FILE_BODY = gathering.MAX_FILE * 4 // 3 + 2000


class Draft(Message, frozen=True):
    paper: Paper
    secret: Digest

    @property
    def assignment(self) -> Assignment:
        return Assignment.of(self.paper, self.secret)


class AskDraft(Ask, frozen=True):
    draft: Draft
    lang: Language


class AskOwn(Ask, frozen=True):
    """A question as the editor has it. Its own `scene` is ignored."""

    question: Own
    scene: Scene


class Checked(Message, frozen=True):
    question: Own
    code: str


@endpoint("homework.check", private=True)
@refusing_bad_codes()
def check(ask: AskOwn) -> Checked:
    own, scene = ask.question, ask.scene.but(note="", hidden=(), locked=(), population=None)
    if own.how == "numbers":
        scene = as_stated(scene)
    if own.how == "goal" and own.key:
        start = unmet_start(own, scene)
        own, scene = replace(own, key=replace(own.key, setting=(scene.cost, scene.gamma))), start
    ref = ProblemRef(own := replace(own, scene=links.encode(scene)))
    pose(ref)
    return Checked(own, ref.code)


class AskEdit(Ask, frozen=True):
    question: Own


class Edited(Message, frozen=True):
    scene: Scene


@endpoint("homework.scene", private=True)
@refusing_bad_codes()
def scene_of(ask: AskEdit) -> Edited:
    """As the teacher had it, with a goal's own C and γ."""
    scene, key = links.decode(ask.question.scene), ask.question.key
    return Edited(scene.but(C=key.setting[0], gamma=key.setting[1]) if key and key.setting else scene)


class AskFile(Ask, frozen=True):
    name: Source
    data: Annotated[bytes, Meta(max_length=gathering.MAX_FILE)]


class DraftFile(Draft, frozen=True):
    app: Literal["svm-lab"]
    format: int


class OpenedDraft(Message, frozen=True):
    """`set` is what the receipts of a graded one carry."""

    draft: Draft
    set: str


@endpoint("homework.open", private=True)
def open_draft(ask: AskFile) -> OpenedDraft:
    try:
        fields = msgspec.json.decode(as_text(ask.data[: MAX_DRAFT_FILE + 1]) or "", type=dict)
        if fields.get("app") == "svm-lab" and fields.get("format", 1) != FILE_FORMAT:
            raise RefusedError("newer_file")
        found = msgspec.convert(fields, DraftFile)
        for ref in found.assignment.refs("1"):
            pose(ref)
    except (msgspec.DecodeError, CodeError, RecursionError):
        raise RefusedError("not_a_draft") from None
    return OpenedDraft(Draft(found.paper, found.secret), receipts.set_of(found.assignment))


class AskSetLink(AskDraft, frozen=True):
    base: Base


class SetLinks(Message, frozen=True):
    code: str
    link: Link
    release: Link | None


@endpoint("homework.link", private=True)
@refusing_bad_codes()
def link(ask: AskSetLink) -> SetLinks:
    """Both are made now, so that a set whose solutions would not fit in a link is never handed out."""
    assignment = ask.draft.assignment
    if assignment.paper.hand_in.strip() and not assignment.paper.address:
        raise RefusedError("hand_in")
    for ref in assignment.refs("1" * 20):
        _ = ref.code
    code = assignment.for_students.code
    release = Link.to(ask.base, lang=ask.lang, set=assignment.code) if assignment.id else None
    return SetLinks(code, Link.to(ask.base, lang=ask.lang, set=code), release)


class AskOwnWords(Ask, frozen=True):
    """Each text, and whether it is Markdown."""

    texts: Annotated[list[tuple[Prose, bool]], Meta(max_length=2 * MAX_PROBLEMS)]


class OwnWords(Message, frozen=True):
    """`html` is empty where all the texts read as typed. `stray` is a command outside any formula."""

    html: list[str]
    plain: list[str]
    stray: str


@endpoint("homework.words", private=True)
def words(ask: AskOwnWords) -> OwnWords:
    written = ["".join(markup.blocks(text)) if markdown else "" for text, markdown in ask.texts]
    return OwnWords(
        written if re.search("<(?!/?p>|br)", "".join(written)) else [],
        [as_plain(*text) for text in ask.texts],
        markup.stray_command("\n\n".join(text for text, markdown in ask.texts if markdown)),
    )


class AskReceipt(Ask, frozen=True):
    code: Code
    student: Token
    name: receipts.Name
    work: receipts.Work
    lang: Language


class Gap(Message, frozen=True):
    """A problem with something left blank, or else with a number that cannot be read, and why."""

    place: int
    message: str


class Written(Message, frozen=True):
    text: str
    gaps: list[Gap]


@endpoint("homework.receipt", private=True)
@refusing_bad_codes()
def receipt(ask: AskReceipt) -> Written:
    """It says what is blank or unreadable, and nothing of what is right."""
    assignment, student, write = Assignment.read(ask.code), typed_number(ask.student), Typesetter(ask.lang)
    if not assignment.id or len(ask.work) != len(assignment.paper.items):
        raise CodeError("damaged")
    gaps, kept = [], []
    for place, (ref, work) in enumerate(zip(assignment.refs(student), ask.work, strict=True)):
        problem = pose(ref).problem
        sliders = problem.task and problem.task.tool == "sliders"
        kept.append(replace(work, points=()) if sliders and isinstance(work, Moves) else work)
        if not isinstance(work, Moves):
            verdicts = [one for one in mark(problem.parts, work) if one.status in {"blank", "unread"}]
            messages = [verdict_message(one, write) for one in verdicts] or [""] * bool(problem.task)
            gaps += [Gap(place, message) for message in dict.fromkeys(messages)]
    text = receipts.write(student, receipts.Receipt(receipts.set_of(assignment), ask.name.strip(), kept))
    if len(text) > receipts.MAX_RECEIPT:
        raise CodeError("too_long")
    return Written(text, gaps)
