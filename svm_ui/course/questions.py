"""What a lesson asks: a step's prediction, the recap's check questions, and the further ones of a review."""

import re
import zlib

from svm_ui.course.catalogue import Edition
from svm_ui.course.lesson import Step
from svm_ui.course.playing import GUESS
from svm_ui.course.recap import RIGHT
from svm_ui.server.endpoints import Message

# The groups of a lesson's text that hold check questions. A recap asks the first, and a review both.
QUIZ, REVIEW = "quiz", "review"


class QuizOption(Message, frozen=True):
    """In HTML. `name` is "right", "wrong1" and so on, or for a prediction "answer0" and so on."""

    name: str
    text: str
    why: str


class Question(Message, frozen=True):
    """`step` is the part that teaches it. A prediction has the place of its `right` option, and `because`.

    A myth's is −1, since its view computes the answer.
    """

    name: str
    step: str
    question: str
    options: list[QuizOption]
    right: int
    because: str = ""


def teaching_step(lesson: Edition, group: str, name: str) -> str:
    """By default it is the lesson's last."""
    steps = [step.name for step in lesson.lesson.steps]
    step = lesson.text.under(f"{group}.{name}").get("step", steps[-1])
    if step not in steps:
        raise lesson.text.error(f"step: {step}", f"the lesson has no step “{step}”")
    return step


def check_question(lesson: Edition, group: str, name: str) -> Question:
    """The options are in the order of a projector and its room. The right one's place goes round."""
    prefix, write = f"{group}.{name}", lesson.writer()
    keys = [key for key in lesson.text.under(prefix) if re.fullmatch(r"wrong\d", key)]
    if RIGHT not in lesson.text.under(prefix):
        raise lesson.text.error(f"# {prefix}", f"there is no “- {RIGHT}: …” under “# {prefix}”")
    start = zlib.crc32(lesson.name.encode())
    place = (start + (1 + start // 3 % 2) * lesson.text.names_in(group).index(name)) % (len(keys) + 1)
    keys.insert(place, RIGHT)
    options = [QuizOption(key, write(f"{prefix}.{key}"), write(f"{prefix}.{key}_why")) for key in keys]
    return Question(name, teaching_step(lesson, group, name), write(f"{prefix}.question"), options, place)


def prediction(lesson: Edition, step: Step) -> Question | None:
    """A step has one if its text has a `question`. Its options stay in their written order."""
    own, write = lesson.text.under(step.name), lesson.writer(step)
    if "question" not in own or not step.goals:
        return None
    keys = [key for key in own if re.fullmatch(r"answer\d", key)]
    options = [QuizOption(key, write(key), "") for key in keys]
    if GUESS in step.quizzes:
        return Question(GUESS, step.name, write("question"), options, -1)
    if own.get("correct") not in keys:
        cause = f"under “# {step.name}”, “- correct: …” must name one of the answers, such as answer0"
        raise lesson.text.error(f"# {step.name}", cause)
    return Question(
        GUESS, step.name, write("question"), options, keys.index(own["correct"]), write("because")
    )
