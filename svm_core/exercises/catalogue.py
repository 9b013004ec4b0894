"""Every kind of problem, and the codes that name a problem or a set. A released version never changes."""

import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from svm_core.exercises import building, further, linear, nonlinear, optimisation, tasks
from svm_core.exercises.problem import Problem
from svm_core.exercises.stream import Stream

VERSION = 1
LEVELS = (1, 2, 3)
MAX_SEED = 999_999
MAX_EACH = 5
MAX_PROBLEMS = 40
MAX_STUDENT = 20

# A set's code spells each kind as the letter of its place here, so new kinds go at the end.
_MAKERS: dict[str, Callable[[Stream, int], Problem]] = {
    "distance": linear.distance,
    "scale": linear.scale,
    "solve": linear.solve,
    "support": linear.support,
    "alpha": linear.alpha,
    "slack": linear.slack,
    "kernel": nonlinear.kernel,
    "decision": nonlinear.decision,
    "multiclass": nonlinear.multiclass,
    "widen": tasks.widen,
    "prune": tasks.prune,
    "overfit": tasks.overfit,
    "smo": further.smo,
    "losses": further.losses,
    "confusion": further.confusion,
    "tube": further.tube,
    "lagrangian": optimisation.lagrangian,
    "rules": building.rules,
    "subgradient": optimisation.subgradient,
}
KINDS = tuple(_MAKERS)
_LETTERS = {kind: chr(ord("a") + place) for place, kind in enumerate(KINDS)}


Reason = Literal["damaged", "version", "empty", "too_many", "too_long", "student", "sealed"]


class CodeError(ValueError):
    """A code, a set or a student number that cannot be used."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def _fields(code: str, pattern: str) -> tuple[str, ...]:
    version = re.match(r"([1-9][0-9]{0,2})-", code)
    if version and int(version[1]) > VERSION:
        raise CodeError("version")
    found = re.fullmatch(f"{VERSION}-{pattern}", code)
    if not found:
        raise CodeError("damaged")
    return found.groups()


@dataclass(frozen=True)
class ProblemId:
    """A problem's name. Its code reads 1-distance-2-4711."""

    kind: str
    level: int
    seed: int

    def __post_init__(self) -> None:
        if self.kind not in KINDS or self.level not in LEVELS or not 0 <= self.seed <= MAX_SEED:
            raise CodeError("damaged")

    @classmethod
    def read(cls, code: str) -> "ProblemId":
        kind, level, seed = _fields(code, "([a-z]{1,20})-([0-9])-(0|[1-9][0-9]{0,5})")
        return cls(kind, int(level), int(seed))

    @property
    def code(self) -> str:
        return f"{VERSION}-{self.kind}-{self.level}-{self.seed}"


@lru_cache(maxsize=256)
def make(name: ProblemId) -> Problem:
    return _MAKERS[name.kind](Stream(name.code), name.level)


def make_graded(kind: str, level: int, *whose: str | int) -> Problem:
    """No `ProblemId` names it, since no code starts with "graded". It is never cached, being a secret."""
    return _MAKERS[ProblemId(kind, level, 0).kind](Stream("graded", *whose), level)


def drawn(seed: int, whose: str, kind: str, level: int, copy: int) -> ProblemId:
    """A set's problem. `copy` counts the earlier ones of its kind and level."""
    return ProblemId(kind, level, Stream("set", seed, whose, kind, level, copy).below(MAX_SEED + 1))


def student_number(text: str) -> str:
    """One spelling of a student number: spreadsheets drop its leading zeros, and people its punctuation."""
    bare = re.sub(r"[\s./-]", "", text)
    if not (bare.isascii() and bare.isalnum() and len(bare) <= MAX_STUDENT):
        raise CodeError("student")
    return bare.upper().lstrip("0") or "0"


def typed_number(text: str) -> str:
    """With no digit it is a name or a heading, which would give somebody else's problems."""
    if not re.search("[0-9]", text) or re.search(r"[A-Za-z]{2}\s|\s[A-Za-z]{2}", text.strip()):
        raise CodeError("student")
    return student_number(text)


@dataclass(frozen=True)
class ExerciseSet:
    """`each` problems for every kind and level. In a `personal` set they depend on the student's number."""

    kinds: frozenset[str]
    levels: frozenset[int]
    each: int
    seed: int
    personal: bool

    def __post_init__(self) -> None:
        known = self.kinds <= set(KINDS) and self.levels <= set(LEVELS)
        if not (known and 1 <= self.each <= MAX_EACH and 0 <= self.seed <= MAX_SEED):
            raise CodeError("damaged")
        if not 0 < self.size <= MAX_PROBLEMS:
            raise CodeError("too_many" if self.size else "empty")

    @property
    def size(self) -> int:
        return len(self.kinds) * len(self.levels) * self.each

    @classmethod
    def read(cls, code: str) -> "ExerciseSet":
        pattern = "([a-z]{1,26})-([0-9]{1,3})-([0-9])-([0-9]{1,6})-([sp])-[0-9a-f]{4}"
        letters, levels, each, seed, whose = _fields(code, pattern)
        kinds = frozenset(kind for kind in KINDS if _LETTERS[kind] in letters)
        try:
            found = cls(kinds, frozenset(map(int, levels)), int(each), int(seed), whose == "p")
        except CodeError:
            raise CodeError("damaged") from None
        if found.code != code:
            raise CodeError("damaged")
        return found

    @property
    def code(self) -> str:
        """It ends in a checksum, since a slip in copying would otherwise open another set."""
        letters = "".join(sorted(_LETTERS[kind] for kind in self.kinds))
        levels = "".join(map(str, sorted(self.levels)))
        body = f"{VERSION}-{letters}-{levels}-{self.each}-{self.seed}-{'p' if self.personal else 's'}"
        return f"{body}-{zlib.crc32(body.encode()) & 0xFFFF:04x}"

    @property
    def order(self) -> list[tuple[str, int]]:
        """Each problem's kind and level: in the order of the lecture, and within a kind from the easiest."""
        chosen = [(kind, level) for kind in KINDS if kind in self.kinds for level in sorted(self.levels)]
        return [one for one in chosen for _ in range(self.each)]
