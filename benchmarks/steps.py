"""The steps of the course, and what the canvas asks in each after a gesture."""

from dataclasses import dataclass

from svm_ui.course.catalogue import editions
from svm_ui.scene import Scene, preset_scene
from svm_ui.view import Answer, Player, Slider
from tests.lessons.student import Student


@dataclass(frozen=True)
class Step:
    """Where the points are `fixed`, a gesture moves the probe. With `frames`, it is asked about twice."""

    page: str
    scene: Scene
    part: str = ""
    fixed: bool = False
    compares: bool = False
    frames: bool = False

    @property
    def name(self) -> str:
        return f"/{self.page}?part={self.part}" if self.part else f"/{self.page}"


def playground(seed: int = 0) -> Step:
    return Step("", preset_scene("moons", 40, seed=seed))


def lesson_steps() -> list[Step]:
    """All that have points."""
    found = []
    for name, lesson in editions("pt").items():
        for part, step in lesson.steps.items():
            # A myth computes nothing before the prediction.
            student = Student(f"{name}.{part}").does(*[Answer("guess", "0")] * ("guess" in step.quizzes))
            view = student.view
            frames = any(isinstance(b, Player) or (isinstance(b, Slider) and b.frames) for b in view.blocks())
            if step.start.points:
                found.append(Step(name, student.state.scene, part, view.fixed, "before" in step.uses, frames))
    return found
