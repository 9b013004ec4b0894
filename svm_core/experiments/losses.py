"""What a point costs, given its y·f, and its pull: minus the slope. At a corner or a jump there is none."""

import math


def hinge_loss(yf: float) -> tuple[float, float | None]:
    return max(0.0, 1 - yf), None if yf == 1 else float(yf < 1)


def log_loss(yf: float) -> tuple[float, float | None]:
    """ln(1 + exp(−y·f)) and 1/(1 + exp(y·f)), in forms that cannot overflow."""
    return max(0.0, -yf) + math.log1p(math.exp(-abs(yf))), (1 - math.tanh(yf / 2)) / 2


def zero_one_loss(yf: float) -> tuple[float, float | None]:
    return float(yf < 0), None if yf == 0 else 0.0
