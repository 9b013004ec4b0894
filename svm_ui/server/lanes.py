"""Long work, one job at a time and first come, first served. The browser asks again until it is done."""

import asyncio
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from svm_ui.server.endpoints import UnavailableError
from svm_ui.server.workload import sharing_the_core

MAX_JOBS = 400
# A quick job is answered in the request that brought it.
HOLD_SECONDS = 1.0
# A job that nobody has asked about for this long is dropped.
PATIENCE_SECONDS = 30.0

T = TypeVar("T")
Report = Callable[[float], None]


class AbandonedError(Exception):
    """Nobody waits for the job any more."""


@dataclass(frozen=True)
class Waiting:
    """How many jobs are ahead of one, and the share of it that is done."""

    ahead: int
    share: float


@dataclass(eq=False)
class _Job(Generic[T]):
    asked: dict[str, float]
    share: float = 0.0
    future: Future[T] = field(init=False)

    def check(self) -> None:
        if time.monotonic() - max(self.asked.copy().values(), default=-PATIENCE_SECONDS) > PATIENCE_SECONDS:
            raise AbandonedError

    def run(self, work: Callable[[Report], T]) -> T:
        self.check()
        with sharing_the_core(self.check):
            return work(lambda share: setattr(self, "share", share))


class Lane(Generic[T]):
    """`work` should keep its own result, since a job is forgotten when it ends."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._jobs: dict[Hashable, _Job[T]] = {}

    async def turn(self, who: str, key: Hashable, work: Callable[[Report], T]) -> T | Waiting:
        """Equal keys share a job. Whoever asks for another gives up the last."""
        self._jobs = {name: job for name, job in self._jobs.items() if not job.future.done()}
        for name, other in self._jobs.items():
            if name != key:
                other.asked.pop(who, None)
        if (job := self._jobs.get(key)) is None:
            if len(self._jobs) >= MAX_JOBS:
                raise UnavailableError
            job = self._jobs[key] = _Job({who: time.monotonic()})
            job.future = self._thread.submit(job.run, work)
        job.asked[who] = time.monotonic()
        ended = asyncio.wrap_future(job.future)
        ended.add_done_callback(lambda done: done.exception())
        await asyncio.wait([ended], timeout=HOLD_SECONDS)
        if job.future.done() and not isinstance(job.future.exception(), AbandonedError):
            return job.future.result()
        jobs = [
            other
            for other in self._jobs.values()
            if other is job or (other.asked and not other.future.done())
        ]
        return Waiting(jobs.index(job) if job in jobs else len(jobs), job.share)
