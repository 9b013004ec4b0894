"""A kernel's parameters: the values that each may take, and what scikit-learn calls it."""

import math
from dataclasses import dataclass, field
from typing import Any

from svm_core.numerics.arrays import as_number


@dataclass(frozen=True)
class Range:
    """The finite numbers that are greater than `above`, and from `least` to `most`."""

    above: float = -math.inf
    least: float = -math.inf
    most: float = math.inf
    whole: bool = False

    def check(self, value: object, name: str) -> float:
        """The value as a plain int or float, so that equal kernels print and hash alike."""
        number = as_number(value, name)
        if math.isinf(number):
            raise ValueError(f"{name} must be finite.")
        if number <= self.above:
            raise ValueError(f"{name} must be greater than {self.above:g}, not {number:g}.")
        if number < self.least:
            raise ValueError(f"{name} must be {self.least:g} or more, not {number:g}.")
        if number > self.most:
            raise ValueError(f"{name} must be {self.most:g} or less, not {number:g}.")
        if self.whole and not number.is_integer():
            raise ValueError(f"{name} must be a whole number, not {number:g}.")
        return int(number) if self.whole else number


def parameter(default: float, allowed: Range, *, svc: str = "") -> Any:
    """Declare a field of a kernel. `svc` is the argument of scikit-learn's SVC that takes its value."""
    return field(default=default, metadata={"range": allowed, "svc": svc})
