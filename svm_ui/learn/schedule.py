"""When each check question is due again, and how well each lesson is known."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile, zip_longest
from typing import Literal

# The day of an answer, counted by the student's own calendar, and whether it was right.
Answers = Sequence[tuple[int, bool]]
History = Mapping[str, Answers]
Standing = Literal["solid", "shaky", "untried"]

# The days until a question comes back, after it was right on 0, 1, 2, … days running.
INTERVALS = (1, 2, 4, 8, 16, 32)
# A lesson is solid once so many of its questions have been asked, and the last answer to each was right.
SOLID_FROM = 3


def lesson_of(question: str) -> str:
    return question.partition("-")[0]


def streak(answers: Answers) -> int:
    """On how many days it has been right since it was last missed. The day of the miss does not count."""
    days = sorted({day for day, _ in answers}, reverse=True)
    return len([*takewhile(lambda day: (day, False) not in answers, days)])


def due_on(answers: Answers) -> int:
    return max(day for day, _ in answers) + INTERVALS[min(streak(answers), len(INTERVALS) - 1)]


def is_missed(answers: Answers) -> bool:
    return bool(answers) and not streak(answers)


def standing(lesson: str, history: History) -> Standing:
    own = [answers for question, answers in history.items() if lesson_of(question) == lesson and answers]
    if not own:
        return "untried"
    return "solid" if len(own) >= SOLID_FROM and not any(map(is_missed, own)) else "shaky"


def _mixed(questions: Iterable[str], chance: random.Random) -> list[str]:
    """Shuffled, with the lessons taking turns."""
    by_lesson: dict[str, list[str]] = {}
    for question in chance.sample(pool := sorted(questions), len(pool)):
        by_lesson.setdefault(lesson_of(question), []).append(question)
    return [question for turn in zip_longest(*by_lesson.values()) for question in turn if question]


def for_exam(bank: Iterable[str], history: History, count: int, chance: random.Random) -> list[str]:
    """The lessons take turns. Each gives its misses first, and then what has been asked least."""
    ranked = sorted(
        _mixed(bank, chance), key=lambda one: (not is_missed(history.get(one, ())), len(history.get(one, ())))
    )
    taken: Counter[str] = Counter()

    def turn(question: str) -> int:
        taken[lesson_of(question)] += 1
        return taken[lesson_of(question)]

    chosen = sorted(ranked, key=turn)[:count]
    return chance.sample(chosen, len(chosen))


def for_today(
    bank: Iterable[str], history: History, today: int, count: int, chance: random.Random
) -> list[str]:
    """The misses, then the others that are due, then new ones from the lessons of earlier days."""
    studied = {lesson_of(one) for one, answers in history.items() if any(day < today for day, _ in answers)}
    pool = _mixed((one for one in bank if lesson_of(one) in studied), chance)
    due = [one for one in pool if history.get(one) and due_on(history[one]) <= today]
    due.sort(key=lambda one: (not is_missed(history[one]), due_on(history[one])))
    return [*due, *(one for one in pool if not history.get(one))][:count]


def to_revisit(steps: Mapping[str, str], missed: Sequence[str], history: History, count: int) -> list[str]:
    """`steps` has the step of each question that could have been asked, in the order of the course.

    First come the steps of the questions just `missed`, then of earlier misses, and then the least known.
    """

    def need(step: str) -> tuple[int, int, int]:
        own = [question for question, its in steps.items() if its == step]
        answers = [history.get(question, ()) for question in own]
        return -sum(one in missed for one in own), -sum(map(is_missed, answers)), sum(map(streak, answers))

    return sorted(dict.fromkeys(steps.values()), key=need)[:count]
