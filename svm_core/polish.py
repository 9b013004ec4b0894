"""From a rough β to one where each α is exactly 0, exactly C or free: an active-set method.

Minimise over the free β, stopping at the first bound in the way; then free the point that most violates
the KKT conditions; repeat. No threshold on α decides who is a support vector.
"""

import math

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.errors import UnboundedError
from svm_core.face import Face
from svm_core.pacing import checkpoint
from svm_core.problem import Problem

# A vote violates the KKT conditions when it is off by more than this many rounding floors.
FLOORS = 4.0
# A free α is at its bound when the gap is lost in rounding, both beside the other free α and in w.
NEAR_IN_ALPHA = 1e-11
NEAR_IN_W = 1e-13
# A cap on the arithmetic of one polish, about ten seconds' worth. It counts work, not time, so that a busy
# machine gives the same answers as an idle one.
MAX_WORK = 2e11
# Flat directions are sought among this many free β first: a seed may have thousands where three will remain.
FIRST_WINDOW = 96
# Swapping all violators at once settles in a few rounds, or not at all.
LEAP_ROUNDS = 12


def polish(problem: Problem, beta: Floats, max_pivots: int, floors: float = FLOORS) -> Floats | None:
    """Descend from a feasible β to a KKT point. Return None if the budget runs out first."""
    beta, n = beta.copy(), len(beta)
    free = problem.free(beta)
    visited: set[int] = set()
    window, work = FIRST_WINDOW, 0.0
    for _ in range(max_pivots):
        checkpoint()
        indices = free.nonzero()[0]
        work += n * n + min(len(indices), window) ** 2 * (100 + min(len(indices), window) / 3)
        if work > MAX_WORK:
            break
        if len(indices):
            face = Face(problem, indices[:window])
            if face.has_minimum and window < len(indices):
                window *= 2
                continue
            stopped = _descend(problem, face, beta)
            if stopped.any():
                free[face.indices[stopped]] = False
                continue

        # Exact arithmetic never returns to the same β. If rounding does, it is larger than assumed.
        fingerprint = hash(beta.tobytes())
        if fingerprint in visited:
            floors *= 4
        visited.add(fingerprint)

        votes, doubt = problem.votes(beta), floors * problem.floor(beta)
        at_least = np.where(beta < problem.high, votes - doubt, -np.inf)
        at_most = np.where(beta > problem.low, votes + doubt, np.inf)
        i, j = at_least.argmax(), at_most.argmin()
        if at_least[i] <= at_most[j]:
            return beta
        if len(indices):
            b = votes[face.indices[0]]
            free[i if at_least[i] - b > b - at_most[j] else j] = True
        else:
            free[i] = free[j] = True
    return None


def _descend(problem: Problem, face: Face, beta: Floats) -> Mask:
    """Move β, in place, as far down the face as the bounds allow. Tell which of its values reached one."""
    indices = face.indices
    old, low, high = beta[indices], problem.low[indices], problem.high[indices]
    if face.has_minimum:
        new = face.minimum(beta)
        direction, reach = new - old, 1.0
    else:
        new, direction, reach = old, face.flat_direction(beta), math.inf
    room = np.where(direction != 0, (np.where(direction > 0, high, low) - old) / direction, np.inf)
    step = min(float(room.min()), reach)
    if step == math.inf:
        raise UnboundedError("The dual objective grows without limit under this hard margin. Use a finite C.")
    if step < reach:
        new = old + step * direction
    beta[indices] = new
    stopped: Mask = (room <= step) | _at_bound(problem, face, beta)
    beta[indices] = np.where(stopped, np.where(new - low < high - new, low, high), new)
    return stopped


def _at_bound(problem: Problem, face: Face, beta: Floats) -> Mask:
    alpha = np.abs(beta[face.indices])
    gap = np.minimum(alpha, problem.C - alpha)
    near: Mask = gap <= NEAR_IN_ALPHA * alpha.max()
    if near.any():
        near &= gap * problem.sizes[face.indices] <= NEAR_IN_W * (problem.sizes @ np.abs(beta))
    return near


def leap(problem: Problem, beta: Floats) -> Floats | None:
    """A short cut from a good seed: move every misplaced point at once, instead of one per pivot.

    It ends on the same conditions as `polish`, but nothing makes it converge: it may give up with None.
    """
    beta, free = beta.copy(), problem.free(beta)
    fewest = len(beta)
    for _ in range(LEAP_ROUNDS):
        checkpoint()
        indices = free.nonzero()[0]
        if not len(indices):
            break
        face = Face(problem, indices)
        if not face.has_minimum:
            break
        beta[face.indices] = face.minimum(beta)
        votes, doubt = problem.votes(beta), FLOORS * problem.floor(beta)
        anchor = face.indices[0]
        excess = votes - votes[anchor]
        can_follow = np.where(excess > 0, beta < problem.high, beta > problem.low)
        entering = can_follow & (np.abs(excess) > doubt + doubt[anchor])
        after = np.where(free, problem.free(beta), entering)
        moves = np.count_nonzero(after != free)
        if not moves:
            return None if (entering & free).any() or _at_bound(problem, face, beta).any() else beta
        if moves > 2 * fewest + 4:
            break
        beta, free, fewest = (
            np.minimum(np.maximum(beta, problem.low), problem.high),
            after,
            min(moves, fewest),
        )
    return None
