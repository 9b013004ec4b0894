"""A live room: how soon the phones follow, whether every response counts, and what waiting costs."""

import asyncio
import random
import time
from contextlib import AbstractContextManager, AsyncExitStack, nullcontext
from dataclasses import dataclass

import aiohttp
import msgspec
import numpy as np
from svm_ui.course.step import lessons

from benchmarks.apps import cpu_seconds, megabytes
from benchmarks.student import page_open
from tests.browser.harness import Server
from tests.room.people import Phone, Teacher, over_http

STEPS = ("lines", "street", "best")
RESPONSE_SECONDS = 5


@dataclass(frozen=True)
class Class:
    p95_s: float  # From the teacher's change until a phone has heard of it.
    solved_p95_s: float  # Until it also has Python's answer for the new step.
    counted: int
    counted_s: float  # After the last response was due.
    idle_share: float
    megabytes: float


def measure(
    server: Server, size: int, idle_seconds: float, limit: AbstractContextManager[None] | None = None
) -> Class:
    """Each phone has /join open. It asks about each new step's scene, as the canvas does."""

    async def run() -> Class:
        async with AsyncExitStack() as stack:
            post = over_http(await stack.enter_async_context(aiohttp.ClientSession()), server.url)
            teacher = Teacher(post)
            await teacher.tell({"part": "problem"})
            sessions = [await stack.enter_async_context(page_open(server.url, "join")) for _ in range(size)]
            phones = [Phone(over_http(session, ""), teacher.room) for session in sessions]
            for phone in phones:
                await phone.tell()

            async def follow(phone: Phone, part: str, began: float) -> tuple[float, float]:
                while (await phone.wait())["showing"]["part"] != part:
                    pass
                heard = time.perf_counter()
                scene = msgspec.to_builtins(lessons()["idea"][part].start)
                await phone.post("scene", {"scene": scene, "part": part})
                return heard - began, time.perf_counter() - began

            async def respond(phone: Phone) -> None:
                await asyncio.sleep(random.uniform(0, RESPONSE_SECONDS))
                await phone.vote(1)

            async def stay(person: Phone | Teacher) -> None:
                while True:
                    await person.wait()

            async def count() -> int:
                seats = (await teacher.wait())["seats"].values()
                return sum(bool(view["seat"]["response"]) for view in seats)

            waits = []
            with limit or nullcontext():
                for part in STEPS:
                    due = time.perf_counter() + 2
                    following = asyncio.gather(*(follow(phone, part, due) for phone in phones))
                    await asyncio.sleep(due - time.perf_counter())
                    await teacher.tell({"part": part})
                    waits += await following
                due, counted = time.perf_counter() + RESPONSE_SECONDS, 0
                responding = asyncio.gather(*map(respond, phones))
                while counted < size and time.perf_counter() < due + 30:
                    counted = await count()
                late = max(0.0, time.perf_counter() - due)
                await responding

            staying = [asyncio.create_task(stay(person)) for person in (teacher, *phones)]
            await asyncio.sleep(1)
            before = cpu_seconds(server)
            await asyncio.sleep(idle_seconds)
            idle = (cpu_seconds(server) - before) / idle_seconds
            for task in staying:
                task.cancel()
            heard, solved = np.percentile(waits, 95, axis=0)
            return Class(heard, solved, counted, late, idle, megabytes(server))

    return asyncio.run(run())
