"""A whole class on a server that is held to one core."""

import asyncio
from dataclasses import dataclass

import numpy as np
import psutil

from benchmarks.apps import megabytes, start, wait_until_idle
from benchmarks.student import Student
from svm_ui.scene import preset_scene
from tests.browser.harness import Server

EVERY = 3.0
WORST = preset_scene("overlap", 500).but(kernel="polynomial", degree=8, gamma=1.0, C=1e4)


@dataclass(frozen=True)
class Lesson:
    p95_ms: float
    gestures: int
    faults: list[str]
    megabytes: list[float]  # At the end of each quarter.


@dataclass(frozen=True)
class Classroom:
    lone: Lesson
    sixty: Lesson
    ten: Lesson
    ten_beside_worst: Lesson
    worst: Student


def _ordinary(count: int, group: str) -> list[Student]:
    return [Student(f"{group}{k}", preset_scene("moons", 40, seed=k)) for k in range(count)]


async def _lesson(server: Server, students: list[Student], seconds: float, *others: Student) -> Lesson:
    async def memory() -> list[float]:
        return [megabytes(server) for _ in range(4) if await asyncio.sleep(seconds / 4, True)]

    sampling = asyncio.create_task(memory())
    await asyncio.gather(*(student.attend(server.url, seconds, EVERY) for student in (*students, *others)))
    waits = [wait for student in students for wait in student.waits]
    faults = [fault for student in (*students, *others) for fault in student.faults]
    return Lesson(1000 * float(np.percentile(waits, 95)), len(waits), faults, await sampling)


def measure(seconds: float = 120) -> Classroom:
    """The server inherits the first core, and the simulated students move to the rest."""
    me = psutil.Process()
    cores = me.cpu_affinity()
    me.cpu_affinity(cores[:1])
    try:
        with start("lab") as server:
            me.cpu_affinity(cores[1:] or cores)

            def lesson(students: list[Student], duration: float, *others: Student) -> Lesson:
                wait_until_idle(server)
                return asyncio.run(_lesson(server, students, duration, *others))

            lesson(_ordinary(1, "warm"), EVERY)
            worst = Student("worst", WORST)
            return Classroom(
                lone=lesson(_ordinary(1, "lone"), seconds),
                sixty=lesson(_ordinary(60, "sixty"), seconds),
                ten=lesson(_ordinary(10, "ten"), seconds / 2),
                ten_beside_worst=lesson(_ordinary(10, "beside"), seconds / 2, worst),
                worst=worst,
            )
    finally:
        me.cpu_affinity(cores)
