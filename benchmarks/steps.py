"""The steps of the course that ask Python after a gesture, and what the canvas asks in each."""

from dataclasses import dataclass

from svm_ui.course.step import lessons

from svm_ui.scene import Scene, preset_scene


@dataclass(frozen=True)
class Step:
    page: str
    scene: Scene
    question: str = "scene"
    part: str = ""
    solves: bool = True

    @property
    def name(self) -> str:
        return f"/{self.page}?part={self.part}" if self.part else f"/{self.page}"


def playground(seed: int = 0) -> Step:
    return Step("", preset_scene("moons", 40, seed=seed))


def lesson_steps() -> list[Step]:
    """Of those that ask the same about as many points of as many classes, the first."""
    found: dict[object, Step] = {}
    for lesson in lessons().values():
        for step in lesson.steps:
            # A myth computes nothing before the prediction.
            scene = step.start.but(values={"guess": 0, **step.start.values})
            if step.question and scene.points:
                kind = step.question, len(scene.points) // 10, len(set(scene.y))
                found.setdefault(kind, Step(lesson.name, scene, step.question, step.name, step.solves))
    return list(found.values())
