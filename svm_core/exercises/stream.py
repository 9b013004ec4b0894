"""Random choices that are the same in every release and every Python.

Neither `random` nor NumPy promises that for anything but raw draws, so each draw here is a SHA-256.
"""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    def __init__(self, *name: str | int) -> None:
        self._name = "|".join(map(str, name))
        self._draws = 0

    def below(self, n: int) -> int:
        self._draws += 1
        return int.from_bytes(hashlib.sha256(f"{self._name}|{self._draws}".encode()).digest(), "big") % n

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self.below(high - low + 1)

    def nonzero(self, largest: int) -> int:
        return self.pick((1, -1)) * self.between(1, largest)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def some(self, options: Sequence[T], count: int) -> list[T]:
        """`count` different options, or all of them if there are fewer, in a random order."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]

    def turned(self, vector: Sequence[int]) -> tuple[int, ...]:
        """The vector with its entries in a random order and with random signs."""
        return tuple(self.pick((1, -1)) * value for value in self.some(vector, len(vector)))
