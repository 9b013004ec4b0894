"""The mixed review. The browser keeps the answers, and sends them with each request."""

import random
from typing import Annotated, Literal

from msgspec import Meta

from svm_ui.course.catalogue import editions
from svm_ui.course.questions import QUIZ, REVIEW, Question, check_question, teaching_step
from svm_ui.learn import schedule
from svm_ui.learn.schedule import Standing, lesson_of
from svm_ui.server.endpoints import Ask, Message, Token, endpoint
from svm_ui.text.locales import Language

EXAM, DAILY, REVISITED = 10, 5, 3

Day = Annotated[int, Meta(ge=0, le=10**6)]
Tokens = Annotated[list[Token], Meta(max_length=100)]


def bank(lang: str) -> dict[str, tuple[str, str]]:
    """The group and the name of each check question, by its id: its lesson, a hyphen and its name."""
    return {
        f"{lesson.name}-{name}": (group, name)
        for lesson in editions(lang).values()
        for group in (QUIZ, REVIEW)
        for name in lesson.text.names_in(group)
    }


class AskRecall(Ask, frozen=True):
    history: Annotated[
        dict[Token, Annotated[list[tuple[Day, bool]], Meta(max_length=40)]], Meta(max_length=2000)
    ]
    today: Day
    lang: Language


class LessonStandings(Message, frozen=True):
    """`offered` is how many questions today's review would have."""

    lessons: dict[str, Standing]
    offered: int


@endpoint("review.standing", private=True)
def standings(ask: AskRecall) -> LessonStandings:
    questions = bank(ask.lang)
    history = {name: answers for name, answers in ask.history.items() if name in questions}
    asking = dict.fromkeys(map(lesson_of, questions))
    lessons = {lesson: schedule.standing(lesson, history) for lesson in asking}
    return LessonStandings(
        lessons, len(schedule.for_today(questions, history, ask.today, DAILY, random.Random(0)))
    )


class AskDraw(AskRecall, frozen=True):
    kind: Literal["exam", "daily"]
    lessons: Tokens
    seed: int


class DrawnReview(Message, frozen=True):
    ids: list[str]


@endpoint("review.draw", private=True)
def draw(ask: AskDraw) -> DrawnReview:
    questions, chance = bank(ask.lang), random.Random(ask.seed)
    if ask.kind == "daily":
        return DrawnReview(schedule.for_today(questions, ask.history, ask.today, DAILY, chance))
    chosen = [name for name in questions if lesson_of(name) in ask.lessons]
    return DrawnReview(schedule.for_exam(chosen, ask.history, EXAM, chance))


class AskQuestions(Ask, frozen=True):
    ids: Tokens
    lang: Language


class Questions(Message, frozen=True):
    """By id. One that the course no longer has is left out."""

    questions: dict[str, Question]


@endpoint("review.questions")
def questions(ask: AskQuestions) -> Questions:
    lessons, known = editions(ask.lang), bank(ask.lang)
    return Questions(
        {name: check_question(lessons[lesson_of(name)], *known[name]) for name in ask.ids if name in known}
    )


class AskAdvice(AskRecall, frozen=True):
    lessons: Tokens
    missed: Tokens


class Advice(Message, frozen=True):
    """The stops that are most worth revisiting."""

    stops: list[str]


@endpoint("review.advice", private=True)
def advice(ask: AskAdvice) -> Advice:
    lessons = editions(ask.lang)
    steps = {
        name: f"{lesson}.{teaching_step(lessons[lesson], *place)}"
        for name, place in bank(ask.lang).items()
        if (lesson := lesson_of(name)) in ask.lessons
    }
    return Advice(schedule.to_revisit(steps, ask.missed, ask.history, REVISITED))
