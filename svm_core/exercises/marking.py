"""The parts of a question. Each knows every right answer, and can name the typical wrong ones."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from svm_core.answers import NumberError
from svm_core.exercises.notation import Number, Say, Vector
from svm_core.exercises.rounding import Reading, read

# Typed vectors are rounded, so they count as proportional within this share of their length.
PROPORTIONAL = 0.02

Status = Literal["right", "wrong", "blank", "unread", "written"]


@dataclass(frozen=True)
class Verdict:
    """A part's mark. An `unread` one is no attempt: `error` says what is amiss in box number `box`.

    Of a wrong vector, `entries` says which boxes are right. What is `written` is for a person to judge.
    """

    status: Status
    diagnosis: str | None = None
    box: int | None = None
    error: NumberError | None = None
    entries: tuple[bool, ...] = ()


@dataclass(frozen=True)
class Numbers:
    """One box for each of `symbols`. `mistakes` holds what each typical mistake would give, by its name."""

    symbols: tuple[str | Say, ...]
    answer: tuple[Number, ...]
    mistakes: Mapping[str, tuple[Number, ...]] = field(default_factory=dict)

    def mark(self, typed: Sequence[str]) -> Verdict:
        if len(typed) != len(self.answer) or not "".join(typed).strip():
            return Verdict("blank")
        readings = []
        for box, text in enumerate(typed):
            try:
                readings.append(read(text))
            except NumberError as error:
                return Verdict("unread", box=box, error=error)
        if self.accepts(readings):
            return Verdict("right")
        entries = self.entries(readings) if len(readings) > 1 else ()
        return Verdict("wrong", self.diagnose(readings), entries=entries)

    def entries(self, readings: Sequence[Reading]) -> tuple[bool, ...]:
        return tuple(one.means(float(truth)) for one, truth in zip(readings, self.answer, strict=True))

    def accepts(self, readings: Sequence[Reading]) -> bool:
        return all(self.entries(readings))

    def diagnose(self, readings: Sequence[Reading]) -> str | None:
        # A rounded answer can fit two mistakes, as 2.24 fits both √5 and 9/4. The nearer is the likelier.
        typed = [reading.value for reading in readings]
        misses = {
            name: round(math.dist(typed, [*map(float, values)]), 9)
            for name, values in self.mistakes.items()
            if _match(readings, values)
        }
        if misses:
            return min(misses, key=misses.__getitem__)
        pairs = zip(readings, self.answer, strict=True)
        return "rough" if all(reading.roughly_means(float(truth)) for reading, truth in pairs) else None


def number(symbol: str | Say, answer: Number, **mistakes: Number) -> Numbers:
    """A part with one box."""
    return Numbers((symbol,), (answer,), {name: (value,) for name, value in mistakes.items()})


@dataclass(frozen=True)
class Hyperplane(Numbers):
    """w and then b, in the canonical scale."""

    @classmethod
    def of(cls, w: Vector, b: Number) -> "Hyperplane":
        return cls(("w₁", "w₂", "b"), (*w, b))

    def diagnose(self, readings: Sequence[Reading]) -> str | None:
        typed, truth = [reading.value for reading in readings], [float(value) for value in self.answer]
        named, k = super().diagnose(readings), _multiple(typed, truth)
        # Whole numbers near the answer are more likely an equation that was never scaled.
        rounded = named and not all(value.is_integer() for value in typed)
        if k and not rounded and not math.isclose(k, 1, rel_tol=PROPORTIONAL):
            return "scale" if k > 0 else "flipped"
        if named or k:
            return "rough"
        if _match(readings[:-1], truth[:-1]):
            return "b_sign" if readings[-1].means(-truth[-1]) else "only_b"
        return "parallel" if _multiple(typed[:-1], truth[:-1]) else None


@dataclass(frozen=True)
class Drawn(Numbers):
    """A line drawn by hand, as w and b at any scale. It must pass `near` both `ends` of the boundary."""

    ends: tuple[tuple[float, ...], ...] = ()
    near: float = 0.0

    def _misses(self, readings: Sequence[Reading]) -> list[float]:
        w1, w2, b = (reading.value for reading in readings)
        norm = math.hypot(w1, w2)
        return [(w1 * x1 + w2 * x2 + b) / norm if norm else math.inf for x1, x2 in self.ends]

    def entries(self, readings: Sequence[Reading]) -> tuple[bool, ...]:
        """None, since its scale is free."""
        return ()

    def accepts(self, readings: Sequence[Reading]) -> bool:
        return all(abs(miss) <= self.near for miss in self._misses(readings))

    def diagnose(self, readings: Sequence[Reading]) -> str | None:
        first, last = self._misses(readings)
        return "parallel" if abs(first - last) <= self.near else "tilted"


@dataclass(frozen=True)
class Multipliers(Numbers):
    """α. The optimal ones fill the segment from `answer` to `other`, and any of them is right."""

    other: Vector = ()
    y: tuple[int, ...] = ()
    on_margin: tuple[bool, ...] = ()

    def entries(self, readings: Sequence[Reading]) -> tuple[bool, ...]:
        """Against the optimal α that agrees with the most boxes."""
        # Each box allows an interval of places t along the segment. Most overlap where one of them starts.
        allowed = []
        for reading, start, end in zip(readings, map(float, self.answer), self.other, strict=True):
            if step := float(end) - start:
                allowed.append(sorted(((reading.low - start) / step, (reading.high - start) / step)))
            else:
                allowed.append([0.0, 1.0] if reading.means(start) else [math.inf, math.inf])
        places = [0.0, *(first for first, _ in allowed if 0 <= first <= 1)]
        return max((tuple(first <= t <= last for first, last in allowed) for t in places), key=sum)

    def diagnose(self, readings: Sequence[Reading]) -> str | None:
        alpha = [reading.value for reading in readings]
        if min(alpha) < 0:
            return "alpha_negative"
        if any(value and not on for value, on in zip(alpha, self.on_margin, strict=True)):
            return "alpha_off_margin"
        if named := super().diagnose(readings):
            return named
        imbalance = sum(value * label for value, label in zip(alpha, self.y, strict=True))
        return "alpha_unbalanced" if abs(imbalance) > PROPORTIONAL * sum(alpha) else "alpha_other_w"


@dataclass(frozen=True)
class Choice:
    """One of `options`, or with `many` any number of them. An answer lists their places, from "0"."""

    prompt: Say
    options: tuple[object, ...]
    answer: frozenset[int]
    mistakes: Mapping[str, frozenset[int]] = field(default_factory=dict)
    many: bool = False

    def mark(self, typed: Sequence[str]) -> Verdict:
        chosen = {place for place in range(len(self.options)) if str(place) in typed}
        if not chosen:
            return Verdict("blank")
        if chosen == self.answer:
            return Verdict("right")
        named = next((name for name, places in self.mistakes.items() if chosen == places), None)
        if self.many and not named:
            named = "too_few" if chosen < self.answer else "too_many" if chosen > self.answer else None
        return Verdict("wrong", named)


@dataclass(frozen=True)
class Essay:
    """An answer in words."""

    def mark(self, typed: Sequence[str]) -> Verdict:
        return Verdict("written" if "".join(typed).strip() else "blank")


Part = Numbers | Choice | Essay


def mark(parts: Sequence[Part], answers: Sequence[Sequence[str]]) -> list[Verdict]:
    """A verdict for each part. Parts that have no answer are blank."""
    return [part.mark(answers[i] if i < len(answers) else ()) for i, part in enumerate(parts)]


def _match(readings: Sequence[Reading], values: Sequence[Number]) -> bool:
    return all(reading.means(float(value)) for reading, value in zip(readings, values, strict=True))


def _multiple(typed: Sequence[float], truth: Sequence[float]) -> float | None:
    """The k with typed ≈ k·truth, if there is one."""
    k = sum(a * b for a, b in zip(typed, truth, strict=True)) / sum(b * b for b in truth)
    off = math.dist(typed, [k * b for b in truth])
    return k if off < PROPORTIONAL * math.hypot(*typed) else None
