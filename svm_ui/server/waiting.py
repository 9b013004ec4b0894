"""The line of work waiting for the core: first come, first served, with one place for each canvas.

Equal work is done once. A newer request takes over the place of the one that it replaces, so a student who
keeps moving points neither adds to the line nor goes to its end. All but `_Job.run` is on the event loop.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from svm_ui.server import workload
from svm_ui.server.endpoints import UnavailableError

# The line holds this many bytes of requests, each counted as at least the smallest size: 1,000 gestures.
MAX_BYTES = 8_000_000
SMALLEST = 8_000
# Light jobs go one at a time. The other threads hold heavy jobs, which give way to them.
THREADS = 16

T = TypeVar("T")


class ReplacedError(Exception):
    """A newer request has come from the same slot."""


@dataclass(eq=False)
class _Job(Generic[T]):
    key: bytes
    work: Callable[[], T]
    waiters: set["_Waiter[T]"] = field(default_factory=set)
    started: bool = False
    can_wait: bool = False

    def run(self, on_aside: Callable[[], object]) -> T:
        def stop_if_unwanted() -> None:
            if not self.waiters:
                raise ReplacedError

        with workload.sharing_the_core(stop_if_unwanted, on_aside, light=not self.can_wait):
            return self.work()


@dataclass(eq=False)
class _Waiter(Generic[T]):
    turn: int
    job: _Job[T]
    result: asyncio.Future[T]


class WaitingLine(Generic[T]):
    def __init__(self) -> None:
        self._queue: deque[_Job[T]] = deque()
        self._jobs: dict[bytes, _Job[T]] = {}
        self._slots: dict[str, _Waiter[T]] = {}
        self._bytes = 0
        self._threads = ThreadPoolExecutor(THREADS, "svm-answer")
        self._idle = asyncio.Semaphore(THREADS)
        self._server: asyncio.Task[None] | None = None

    async def join(
        self, slot: str, turn: int, key: bytes, work: Callable[[], T], size: int, can_wait: bool = False
    ) -> T:
        """The result of `work`, or of the equal work with this `key` that is already in the line.

        Work that `can_wait` lets all other work go first.
        """
        earlier = self._slots.get(slot)
        if earlier and earlier.turn > turn:
            raise ReplacedError
        size = max(size, SMALLEST)
        # Someone who already has a place is not turned away for swapping one gesture for another.
        if self._bytes + size > MAX_BYTES + (MAX_BYTES // 2 if earlier else 0):
            raise UnavailableError
        job = self._jobs.get(key) or self._place(_Job(key, work, can_wait=can_wait), earlier)
        waiter = _Waiter(turn, job, asyncio.get_running_loop().create_future())
        job.waiters.add(waiter)
        self.leave(slot, turn)
        self._slots[slot] = waiter
        self._bytes += size
        if self._server is None or self._server.done():
            self._server = asyncio.create_task(self._serve())
        try:
            return await waiter.result
        finally:
            self._bytes -= size
            if self._slots.get(slot) is waiter:
                self.leave(slot, turn)

    def leave(self, slot: str, turn: int) -> None:
        """Give up what a slot asked for up to this turn. Work that nobody else wants is dropped."""
        waiter = self._slots.get(slot)
        if waiter is None or waiter.turn > turn:
            return
        del self._slots[slot]
        if not waiter.result.done():
            waiter.result.set_exception(ReplacedError())
        job = waiter.job
        job.waiters.remove(waiter)
        if not job.waiters:
            self._forget(job)
            if not job.started:
                self._queue.remove(job)

    def _place(self, job: _Job[T], earlier: _Waiter[T] | None) -> _Job[T]:
        self._jobs[job.key] = job
        waited = earlier is not None and not earlier.job.started and not earlier.job.can_wait
        self._queue.insert(self._queue.index(earlier.job) if earlier and waited else len(self._queue), job)
        return job

    def _forget(self, job: _Job[T]) -> None:
        if self._jobs.get(job.key) is job:
            del self._jobs[job.key]

    async def _serve(self) -> None:
        while self._queue:
            await self._idle.acquire()
            if self._queue:
                urgent = [job for job in self._queue if not job.can_wait]
                workload.waiting = len(urgent)
                self._queue.remove(job := (urgent or self._queue)[0])
                await self._start(job)
            else:
                self._idle.release()

    async def _start(self, job: _Job[T]) -> None:
        """Returns when the job has ended or stood aside."""
        loop, aside = asyncio.get_running_loop(), asyncio.Event()
        job.started = True
        running = loop.run_in_executor(self._threads, job.run, lambda: loop.call_soon_threadsafe(aside.set))
        running.add_done_callback(lambda _: self._finish(job, running))
        with suppress(TimeoutError):
            async with asyncio.timeout(workload.LIGHT_FOR):
                await aside.wait()

    def _finish(self, job: _Job[T], running: asyncio.Future[T]) -> None:
        self._idle.release()
        self._forget(job)
        error = running.exception()
        for waiter in job.waiters:
            if waiter.result.done():
                continue
            if error:
                waiter.result.set_exception(error)
            else:
                waiter.result.set_result(running.result())
