"""A lesson's last step: its check questions, then what each step showed, and the way to its exercises."""

from svm_core.exercises.catalogue import VERSION
from svm_ui.course.lesson import RECAP, Lesson, Step
from svm_ui.course.state import State
from svm_ui.course.text import LessonText
from svm_ui.scene import Scene
from svm_ui.text import labels
from svm_ui.view import Answer, Block, Buttons, Group, Items, Note, Option, Quiz, Say, Typeset, View

RIGHT = "right"


def recap(lesson: Lesson, text: LessonText) -> list[Step]:
    """None for a lesson with no check questions."""
    quizzes = text.names_in("quiz")
    takeaways = Items(
        [Say(f"{step.name}.takeaway", **step.facts) for step in lesson.steps if not step.optional]
    )
    titles = labels(text.lang, "problems")
    exercises = [
        Option(
            kind, Typeset(titles[f"problem.{kind}.title"]), opens=f"exercises?problem={VERSION}-{kind}-1-1"
        )
        for kind in lesson.exercises
    ]
    practice = [Group([Note("practise"), Buttons(exercises, lead_away=True)], "aside")] if exercises else []

    def view(s: State) -> View:
        right = sum(s.note.get(name) == RIGHT for name in quizzes)
        ideas: list[Block] = [Note("ideas"), takeaways] if s.note.keys() >= set(quizzes) else []
        return View(
            key=[*map(Quiz, quizzes), *ideas],
            details=practice,
            goals={"quiz": right == len(quizzes)},
            facts={"right": right, "count": len(quizzes)},
        )

    step = Step(
        RECAP,
        Scene(),
        view,
        goals=["quiz"],
        show=[Answer(name, RIGHT) for name in quizzes],
        uses=["note"],
        solves=False,
        quizzes=quizzes,
        response="choice",
        minutes=4,
    )
    return [step] if quizzes else []
