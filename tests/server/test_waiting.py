"""Under overload everyone slows and nobody starves. The jobs here wait on events, never on the clock."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from svm_core.numerics.pacing import checkpoint
from svm_ui.server import waiting, workload
from svm_ui.server.endpoints import UnavailableError
from svm_ui.server.waiting import ReplacedError, WaitingLine


class Room:
    """A line whose core is taken by a first job until `finish`."""

    def __init__(self):
        self.line, self.done, self.asked = WaitingLine(), [], []
        self.gate, self.busy = threading.Event(), threading.Event()

    def hold(self):
        self.busy.set()
        self.gate.wait(20)
        checkpoint()

    async def ask(self, slot, name, turn=0, first=lambda: None):
        def work():
            first()
            self.done.append(name)
            return name

        self.asked.append(asyncio.create_task(self.line.join(slot, turn, name.encode(), work, 0)))
        await asyncio.sleep(0)

    async def finish(self):
        self.gate.set()
        results = await asyncio.wait_for(asyncio.gather(*self.asked, return_exceptions=True), 20)
        return [type(result) if isinstance(result, Exception) else result for result in results][1:]


def in_a_busy_room(test):
    async def scenario():
        room = Room()
        await room.ask("first", "first", first=room.hold)
        await asyncio.to_thread(room.busy.wait)
        await test(room)

    def run():
        # In a thread, since Playwright may be holding the main one's event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, scenario()).result()

    return run


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(workload, "LIGHT_FOR", 60)


@in_a_busy_room
async def test_first_come_first_served_and_equal_work_once(room):
    for slot, name in enumerate(["a", "b", "a", "c", "b"]):
        await room.ask(str(slot), name)
    assert await room.finish() == ["a", "b", "a", "c", "b"]
    assert room.done == ["first", "a", "b", "c"]


@in_a_busy_room
async def test_a_newer_request_takes_the_place_of_the_one_it_replaces(room):
    await room.ask("restless", "old", turn=1)
    await room.ask("other", "other")
    await room.ask("restless", "new", turn=3)
    await room.ask("restless", "delayed", turn=2)
    assert await room.finish() == [ReplacedError, "other", "new", ReplacedError]
    assert room.done == ["first", "new", "other"]


@in_a_busy_room
async def test_replaced_work_is_kept_for_whoever_else_wants_it(room):
    await room.ask("one", "common")
    await room.ask("two", "common")
    await room.ask("one", "own", turn=1)
    assert await room.finish() == [ReplacedError, "common", "own"]


@in_a_busy_room
async def test_a_resend_does_not_cancel_the_work_under_way(room):
    await room.ask("first", "first")
    assert await room.finish() == ["first"]
    assert room.done == ["first"]


@in_a_busy_room
async def test_work_under_way_stops_once_it_is_replaced(room):
    await room.ask("first", "newer", turn=1)
    assert await room.finish() == ["newer"]
    assert room.done == ["newer"]


@in_a_busy_room
async def test_a_full_line_turns_newcomers_away_and_has_room_again_later(room):
    places = waiting.MAX_BYTES // waiting.SMALLEST - 1
    for slot in range(places + 1):
        await room.ask(str(slot), "same")
    await room.ask("0", "changed", turn=1)
    assert await room.finish() == [ReplacedError, *["same"] * (places - 1), UnavailableError, "changed"]
    await room.ask("late", "late")
    assert (await room.finish())[-1] == "late"


@in_a_busy_room
async def test_a_job_that_stands_aside_or_fails_holds_nobody_up(room):
    light_done = threading.Event()
    await room.ask("heavy", "heavy", first=lambda: (workload.stand_aside(), light_done.wait(20)))
    await room.ask("broken", "broken", first=lambda: 1 / 0)
    await room.ask("light", "light")
    room.asked[-1].add_done_callback(lambda _: light_done.set())
    assert await room.finish() == ["heavy", ZeroDivisionError, "light"]
    assert room.done == ["first", "light", "heavy"]
