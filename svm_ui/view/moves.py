"""What a student can do, as values. A step's `show` is the moves that do its task."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from svm_ui.scene import Scene

Vec = tuple[float, float]
Lines = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Drag:
    """A point, by its index."""

    point: int
    to: Vec


@dataclass(frozen=True)
class Pull:
    """A handle, from one place to another. `sets` is what that does, and by default it moves the probe."""

    start: Vec
    to: Vec
    sets: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Turn:
    """A drawing in three dimensions, to these angles in radians."""

    yaw: float
    pitch: float


@dataclass(frozen=True)
class Slide:
    """A slider or a player, to one of its stops. The hard margin is None."""

    name: str
    to: float | None


@dataclass(frozen=True)
class Press:
    """An option, by its name."""

    name: str


@dataclass(frozen=True)
class Pick:
    """A tap on a point."""

    point: int


@dataclass(frozen=True)
class Add:
    at: Vec
    label: int = 1


@dataclass(frozen=True)
class Erase:
    point: int


@dataclass(frozen=True)
class Answer:
    """A quiz, by the name of an option. A prediction that the student has made already stands."""

    quiz: str
    option: str


@dataclass(frozen=True)
class Type:
    """A form: for each line, the text of its boxes or the places of its chosen options.

    In a lesson of one scene, they are a function of the scene, which gives None where there is no form.
    """

    answers: Lines | Callable[[Scene], Lines | None]

    def on(self, scene: Scene) -> Lines | None:
        return self.answers(scene) if callable(self.answers) else self.answers


Move = Drag | Pull | Turn | Slide | Press | Pick | Add | Erase | Answer | Type
