"""A run of one lesson's steps as a chapter of the handout, with its questions and exercises."""

import html
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import urlencode

from svm_ui.course.catalogue import Edition
from svm_ui.course.lesson import RECAP, Step
from svm_ui.course.page import step_words
from svm_ui.course.questions import QUIZ, Question, check_question, prediction
from svm_ui.exercises.codes import ProblemRef
from svm_ui.exercises.items import Generated
from svm_ui.exercises.posed import pose
from svm_ui.exercises.teaching import STEPS_OF_KIND
from svm_ui.handout import readouts
from svm_ui.handout.moments import Moment, Portrait, moments
from svm_ui.lecture.model import Wording
from svm_ui.paper.problems import Printed
from svm_ui.server.endpoints import Message
from svm_ui.text import Text
from svm_ui.view import Chart, Drawing, Quiz, markup

LETTERS = "abcdefghij"


class Chapter(Message, frozen=True, tag="written"):
    """`<!--picture 3 plot-->` in its HTML stands for that of portrait 3, and so for "drawing", "0", "1"…

    Those last are the charts beside the plot.
    """

    html: str
    portraits: list[Portrait]


class Scribe:
    """Writes one chapter. `base` is the app's address, which ends in a slash."""

    def __init__(self, base: str, lang: str) -> None:
        self.base, self.t = base, Text(lang, "handout")
        self.portraits: list[Portrait] = []
        self._answers: list[str] = []

    def link(self, page: str, **query: str) -> str:
        address = html.escape(f"{self.base}{page}?{urlencode({**query, 'lang': self.t.lang})}")
        return f'<a class="live" href="{address}">{self.t("open")}</a>'

    def picture(self, portrait: Portrait) -> str:
        self.portraits.append(portrait)
        return f"<!--picture {len(self.portraits) - 1} plot-->"

    def asked(self, question: str, answer: str) -> str:
        """Paper cannot unfold anything, so there the answers come after the last question."""
        number = len(self._answers) + 1
        self._answers.append(f'<div class="asked" data-number="{number}">{answer}</div>')
        fold = f"<details><summary>{self.t('see_answer')}</summary>{answer}</details>"
        return f'<div class="asked" data-number="{number}">{question}{fold}</div>'

    def problem(self, one: Printed, link: str) -> str:
        solution = one.svg(solved=True) + one.solution
        return self.asked(f"<b>{one.title}</b> {link}{one.svg()}{one.statement}{one.blanks}", solution)

    def chapter(self, place: int, title: str, body: str) -> Chapter:
        answers = "".join(self._answers)
        key = answers and f'<div class="answers"><h3>{self.t("answers")}</h3>{answers}</div>'
        # Our own prose links to other lessons by their paths.
        body = re.sub(r'<a href="/?(?!https?:|#)', lambda _: f'<a href="{html.escape(self.base)}', body + key)
        return Chapter(f'<section id="chapter-{place}"><h2>{title}</h2>{body}</section>', self.portraits)


def _options(question: Question) -> str:
    options = "".join(f"<li>{option.text}</li>" for option in question.options)
    return f'<p>{question.question}</p><ol type="a">{options}</ol>'


def _choice(question: Question, k: int) -> str:
    return f"{LETTERS[k]}. {question.options[k].text}"


def _figure(scribe: Scribe, moment: Moment, caption: str) -> str:
    screen, scene, plot = moment.screen, moment.portrait.scene, scribe.picture(moment.portrait)
    settings = " · ".join(
        filter(None, (readouts.setting(block, scene, scribe.t.lang) for block in screen.key))
    )
    parts, charts = [plot, f'<p class="several">{readouts.legend(screen.legend)}</p>'], 0
    parts += [f"<p>{scribe.t('controls')} {settings}</p>"] * bool(settings)
    for block in screen.key:
        name = "drawing" if isinstance(block, Drawing) else str(charts)
        parts.append(readouts.readout(block, scene, plot.replace("plot", name)))
        charts += isinstance(block, Chart)
    return f"<figure><figcaption>{caption}</figcaption>{''.join(parts)}</figure>"


def _looks(moment: Moment) -> object:
    screen = moment.screen
    blocks = [block for block in screen.key if readouts.readout(block, moment.portrait.scene, "a picture")]
    return moment.portrait.scene, moment.portrait.selected, screen.marks, screen.figure, blocks


def _prediction(t: Text, question: Question | None, last: Moment) -> tuple[str, str]:
    """The question, and how it turned out. A myth's view computes its own answer."""
    if question is None:
        return "", ""
    computed = (block.right for block in last.screen.key if isinstance(block, Quiz))
    right = question.right if question.right >= 0 else next(computed, None)
    answer = (
        ""
        if right is None
        else f"<p><b>{t('answer')}: {_choice(question, right)}.</b> {question.because}</p>"
    )
    return _options(question), answer


def _step(scribe: Scribe, lesson: Edition, step: Step, own: Wording) -> str:
    t, words = scribe.t, step_words(lesson, step)
    first, *later = moments(lesson, step)
    last = (later or [first])[-1]
    # Our options are no answers to a question that the teacher has rewritten.
    asked, answer = _prediction(t, prediction(lesson, step), last)
    if own.question.strip():
        asked, answer = f"<p>{markup.inline(own.question)}</p>", ""
    caption = f"<b>{t('before')}</b>" * bool(later)
    if later and _looks(last) == _looks(first) and len(later) == 1:
        # All of the task is in an answer that is typed.
        caption, later = f"<b>{t('task')}</b> {last.doing}", []
    # A myth's chart starts empty.
    cells = [] if first.screen.veiled and first.screen.figure else [_figure(scribe, first, caption)]
    cells += [f'<div class="guess"><b>{t("predict")}</b>{asked}</div>'] * bool(asked)
    for one in later:
        doing = f"<b>{t('task')}</b> {one.doing} <b>{t('result')}</b>"
        cells.append(
            _figure(scribe, one, doing if one.doing else f"<b>{t('last' if one is last else 'unveiled')}</b>")
        )
    done = next((f"<p>{one.screen.task.lines['done']}</p>" for one in reversed(later) if one.doing), "")
    # A myth's closing words only point to its answer.
    done *= not first.screen.veiled
    takeaway = markup.inline(own.sentence) if own.sentence.strip() else words.takeaway
    tag = f" <small>{t('optional')}</small>" * step.optional
    return (
        f"<article><h3>{words.title}{tag} {scribe.link(lesson.name, part=step.name)}</h3>"
        f'{words.explain}{words.formula}<div class="figures">{"".join(cells)}</div>{done}{answer}'
        f'<p class="takeaway">{takeaway}</p>{words.shown}{_folds(words.folds)}</article>'
    )


def _folds(folds: Sequence[tuple[str, str]]) -> str:
    """They are open, so that they print."""
    return "".join(f"<details open><summary>{title}</summary>{text}</details>" for title, text in folds)


def _practice(scribe: Scribe, lesson: Edition, parts: Sequence[str]) -> Iterator[str]:
    """What the route's steps teach, or with the recap all of it."""
    for name in lesson.text.names_in(QUIZ):
        question = check_question(lesson, QUIZ, name)
        if {RECAP, question.step} & {*parts}:
            right = (
                f"<p><b>✓ {_choice(question, question.right)}</b> {question.options[question.right].why}</p>"
            )
            others = (k for k in range(len(question.options)) if k != question.right)
            wrong = "".join(
                f'<p class="svm-quiet">✗ {LETTERS[k]}. {question.options[k].why}</p>' for k in others
            )
            yield scribe.asked(_options(question), right + wrong)
    for kind in lesson.lesson.exercises:
        if RECAP in parts or {f"{lesson.name}.{part}" for part in parts} & {*STEPS_OF_KIND[kind]}:
            # Not the one that the recap links to, which is still there to be solved.
            ref = ProblemRef(Generated(kind, 1, 1), 2 + zlib.crc32(lesson.name.encode()) % 1000)
            if not (one := Printed(pose(ref), scribe.t.lang)).needs_the_app:
                yield scribe.problem(one, scribe.link("exercises", problem=ref.code))


def lesson_body(
    scribe: Scribe,
    lesson: Edition,
    parts: Sequence[str],
    taught: Sequence[str],
    wordings: Mapping[str, Wording],
) -> str:
    """A part is a step's name, or that and ".proof". The questions are on the parts that were `taught`."""
    pieces = []
    for part in parts:
        step = lesson.steps[part.partition(".")[0]]
        if part != step.name:
            words, link = step_words(lesson, step), scribe.link(lesson.name, part=step.name)
            pieces.append(f"<article><h3>{words.title} {link}</h3>{_folds(words.folds)}</article>")
        elif part != RECAP:
            pieces.append(_step(scribe, lesson, step, wordings.get(part, Wording())))
    if practice := "".join(_practice(scribe, lesson, taught)):
        pieces.append(f"<h3>{scribe.t('practise')}</h3>{practice}")
    if RECAP in parts:
        words = step_words(lesson, lesson.steps[RECAP])
        pieces.insert(len(pieces) - 1, words.shown + _folds(words.folds))
    return "".join(pieces)
