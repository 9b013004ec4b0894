"""Shares one core among a class: a run that has become heavy stands aside while light ones are served."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from svm_core.numerics.pacing import checkpoint, paced

# CPU seconds after which a run counts as heavy. An ordinary gesture takes less.
HEAVY_AFTER = 0.04
# A heavy run waits this long at most and then works for a turn, so it ends even on a saturated server.
LONGEST_WAIT = 0.15
TURN = 0.004

# A run that has lasted this long is not light, whatever its CPU time: it may be waiting for a heavy one.
LIGHT_FOR = 0.5

# With this many gestures in the line, the last would wait noticeably.
CROWD = 3

# How many there were when the last one was taken.
waiting = 0
# When each light run began, by thread.
_light: dict[int, float] = {}
_changed = threading.Condition()
_run = threading.local()
# The threads inside `one_at_a_time`, of which the first is working.
_large: deque[int] = deque()


def is_crowded() -> bool:
    return waiting >= CROWD


def stand_aside() -> None:
    """Stop counting this run as light. Call it before blocking on another thread's work."""
    with _changed:
        was_light = _light.pop(threading.get_ident(), None) is not None
        _changed.notify_all()
    if was_light:
        _run.on_aside()


def _nobody_light() -> bool:
    return all(time.monotonic() - began > LIGHT_FOR for began in _light.values())


def _give_way() -> None:
    if time.thread_time() < _run.next_pause:
        return
    stand_aside()
    # The server's own thread needs the interpreter to take in the next request.
    time.sleep(0.0002)
    with _changed:
        _changed.wait_for(_nobody_light, timeout=LONGEST_WAIT)
    _run.next_pause = time.thread_time() + TURN


@contextmanager
def sharing_the_core(
    check: Callable[[], None] = lambda: None,
    on_aside: Callable[[], object] = lambda: None,
    *,
    light: bool = True,
) -> Iterator[None]:
    """Make `checkpoint` give way to light runs, and call `check`, which may raise to give up.

    Every page and every endpoint runs inside it. `on_aside` is called once, when the run stops being light.
    One that is not `light` gives way from its first checkpoint.
    """

    def at_checkpoint() -> None:
        check()
        _give_way()

    outermost = not hasattr(_run, "next_pause")
    if outermost:
        _run.next_pause, _run.on_aside = time.thread_time() + HEAVY_AFTER * light, on_aside
        with _changed:
            _light[threading.get_ident()] = time.monotonic()
    try:
        with paced(at_checkpoint):
            yield
    finally:
        if outermost:
            del _run.next_pause
            stand_aside()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Around work on a file or a table, which may take 150 MB. Two at once would not fit in a small host."""
    me = threading.get_ident()
    with _changed:
        _large.append(me)
    try:
        while _large[0] != me:
            stand_aside()
            checkpoint()
            with _changed:
                _changed.wait_for(lambda: _large[0] == me, timeout=LIGHT_FOR)
        yield
    finally:
        with _changed:
            _large.remove(me)
            _changed.notify_all()
