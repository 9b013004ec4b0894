"""A live room: how soon the phones follow, whether every response counts, and what waiting costs."""

import asyncio
import random
import time
from contextlib import AbstractContextManager, AsyncExitStack, nullcontext
from dataclasses import dataclass

import aiohttp
import msgspec
import numpy as np

from benchmarks.apps import cpu_seconds, megabytes
from benchmarks.student import page_open
from svm_ui.course.catalogue import edition
from tests.browser.harness import Server
from tests.room.people import BALLOT, Phone, Teacher, a_round, over_http, whole_course

STEPS = ("lines", "street", "best")
RESPONSE_SECONDS = 5
TALLY_SECONDS = 1


@dataclass(frozen=True)
class Class:
    p95_s: float  # From the teacher's change until a phone has heard of it.
    solved_p95_s: float  # Until it also has Python's answer for the new step.
    counted: int
    counted_s: float  # After the last response was due.
    idle_share: float
    megabytes: float


def measure(
    server: Server,
    size: int,
    idle_seconds: float,
    limit: AbstractContextManager[None] | None = None,
    laps: int = 1,
) -> Class:
    """Each phone has /join open. It asks about each new step's scene, which no cache has seen."""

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
                scene = msgspec.to_builtins(edition("idea", "pt").steps[part].start.but(probe=(began % 1, 0)))
                await phone.post("step", {"scene": scene, "lesson": "idea", "part": part, "lang": "pt"})
                return heard - began, time.perf_counter() - began

            async def respond(phone: Phone) -> None:
                await asyncio.sleep(random.uniform(0, RESPONSE_SECONDS))
                await phone.vote(1)

            async def stay(person: Phone | Teacher) -> None:
                while True:
                    await person.wait()

            votes, tallied = {}, 0.0

            async def count() -> int:
                """As with a paired phone, where the round is tallied while its responses come in."""
                nonlocal tallied
                for name, view in (await teacher.wait())["seats"].items():
                    if view["seat"]["responses"]:
                        votes[name] = view["seat"]["responses"]["q/0"]
                if len(votes) < size and time.perf_counter() < tallied + TALLY_SECONDS:
                    return 0
                tallied = time.perf_counter()
                ask = {"round": a_round("choice", votes, choice=BALLOT), "stage": 0, "lang": "pt"}
                return int((await post("room.tally", ask | {"secret": teacher.secret}))["total"])

            waits = []
            with limit or nullcontext():
                for part in STEPS * laps:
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


def summarise(server: Server, size: int) -> tuple[int, float, float]:
    """The rounds, the request's megabytes and the seconds of a summary of the whole course."""

    async def run() -> tuple[int, float, float]:
        async with aiohttp.ClientSession() as session:
            post, ask = over_http(session, server.url), whole_course(size)
            await post("room.summary", whole_course(1))
            began = time.perf_counter()
            assert (await post("room.summary", ask))["students"] == size
            return len(ask["rounds"]), len(msgspec.json.encode(ask)) / 1e6, time.perf_counter() - began

    return asyncio.run(run())
