"""The two long polls. Each carries all that its sender knows, and returns when there is news for it."""

import asyncio
import hashlib
import time
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from svm_ui.room import codes
from svm_ui.room.messages import (
    MAX_STUDENTS,
    Access,
    Count,
    Feedback,
    Hex,
    Outcome,
    Preview,
    Seat,
    SeatId,
    Showing,
    Uncounted,
)
from svm_ui.room.relay import relay
from svm_ui.server.endpoints import Ask, Message, RefusedError, Token, UnavailableError, endpoint

# Of classes. Rehearsals have as many slots of their own, and so have rooms that have ended.
MAX_ROOMS = 50
# Beyond the students' seats, so that the teacher's phone can be paired in a full room.
SPARE_SEATS = 4
# In bytes of JSON.
MAX_SEAT = 2_000
MAX_HEAD = 150_000
MAX_WAITING = 4_000
# Proxies cut a request that is silent for 30 s or more.
POLL_SECONDS = 20.0
# A phone that has not asked for this long is asleep or gone.
PRESENT_SECONDS = POLL_SECONDS + 15
# The teacher hears of a burst of responses in batches.
BATCH_SECONDS = 0.25

T = TypeVar("T")
_waiting = 0


class Head(Message, frozen=True):
    revision: int
    code: str
    showing: Showing
    access: Access
    feedback: Feedback
    preview: Preview | None
    received: dict[str, int]


class Kept(Message, frozen=True):
    seen: float
    seat: Seat

    @property
    def present(self) -> bool:
        return not self.seat.left and time.time() - self.seen < PRESENT_SECONDS


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _encoded(value: object, limit: int) -> bytes:
    if len(text := msgspec.json.encode(value)) > limit:
        raise RefusedError("too_big")
    return text


async def _read(table: str, field: str, kind: type[T]) -> T | None:
    text = await relay().get(table, field)
    return msgspec.json.decode(text, type=kind) if text else None


async def _news(
    topic: str,
    seen: str,
    look: Callable[[], Awaitable[T]],
    pause: float = 0,
    newsworthy: Callable[[T], object] = lambda found: found,
) -> tuple[str, T]:
    """What `look` finds, with its digest, as soon as that is not `seen` or the poll's time is up."""
    global _waiting
    deadline = time.monotonic() + POLL_SECONDS
    while True:
        with relay().watch(topic) as changed:
            found = await look()
            digest = f"{zlib.crc32(msgspec.json.encode(newsworthy(found))):08x}"
            if digest != seen or time.monotonic() >= deadline:
                return digest, found
            if _waiting >= MAX_WAITING:
                raise UnavailableError
            _waiting += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(deadline - time.monotonic()):
                        await changed.wait()
                await asyncio.sleep(pause)
            finally:
                _waiting -= 1


class AskLead(Ask, frozen=True):
    """`received` has the turn of each seat whose responses, or whose leaving, this browser has stored."""

    secret: Hex
    revision: Count
    rehearsal: bool
    showing: Showing
    access: Access
    feedback: Feedback
    preview: Preview | None
    received: dict[SeatId, Count]
    seen: Token


class SeatView(Message, frozen=True):
    present: bool
    seat: Seat


class LeadReply(Message, frozen=True):
    seen: str
    room: str
    code: str
    seats: dict[str, SeatView]


async def _seats(table: str) -> dict[str, Kept]:
    return {name: msgspec.json.decode(text, type=Kept) for name, text in (await relay().all(table)).items()}


async def _hold_slot(room: str, ask: AskLead) -> bool:
    """A room that has ended is kept, where there is space, only for phones that have yet to hear of it."""
    pool = "rehearsals" if ask.rehearsal else "classes"
    if ask.showing.ended:
        await relay().release(pool, room)
        return await relay().hold("ended", room, MAX_ROOMS)
    if not await relay().hold(pool, room, MAX_ROOMS):
        raise RefusedError("no_room_left")
    return True


@endpoint("room.lead")
async def lead(ask: AskLead) -> LeadReply:
    """Opens the room, restores it, changes it, or ends it."""
    room = _hash(ask.secret)
    old = await _read(f"head:{room}", "", Head)
    if old and old.revision > ask.revision:
        raise RefusedError("superseded")
    _encoded(ask, MAX_HEAD)
    held, code = await _hold_slot(room, ask), await codes.claim(room)
    head = Head(ask.revision, code, ask.showing, ask.access, ask.feedback, ask.preview, ask.received)
    if held:
        await relay().put(f"head:{room}", "", msgspec.json.encode(head), head.revision)
    else:
        for table in (f"head:{room}", f"seats:{room}", f"left:{room}", f"code:{code}"):
            await relay().drop(table)
    # No phone is woken for what was `received`. It hears of that with its next news.
    if not old or (old.showing, old.access, old.feedback) != (head.showing, head.access, head.feedback):
        await relay().announce(room)
    if old != head:
        await relay().announce(f"{room} remote")
    for name, one in (await _seats(f"left:{room}")).items():
        if ask.received.get(name, -1) >= one.seat.turn:
            await relay().drop(f"left:{room}", name)

    async def look() -> dict[str, SeatView]:
        kept = await _seats(f"seats:{room}") | await _seats(f"left:{room}")
        return {name: SeatView(kept[name].present, kept[name].seat) for name in sorted(kept)}

    seen, seats = await _news(f"{room} seats", ask.seen, look, BATCH_SECONDS)
    return LeadReply(seen, room, code, seats)


class AskFollow(Ask, frozen=True):
    room: Hex
    token: Hex
    seat: Seat
    seen: Token


class Admission(Message, frozen=True):
    """An "absent" room has expired or is yet to be restored. The server cannot tell which."""

    status: Literal["in", "absent", "locked", "full", "left"]
    code: str = ""
    showing: Showing | None = None
    results: Outcome | None = None
    uncounted: Uncounted | None = None
    received: int = 0
    steers: bool = False
    preview: Preview | None = None


class FollowReply(Message, frozen=True):
    seen: str
    id: str
    admission: Admission


def _may_enter(access: Access, name: str, seat: Seat) -> bool:
    if seat.remote:
        return access.pairing or access.remote == name
    return access.admitted is None or name in access.admitted


async def _sit(room: str, name: str, seat: Seat, text: bytes) -> bool:
    """False if the room is full."""
    old = await _read(f"seats:{room}", name, Kept)
    # A request that was overtaken by its phone's leaving must not take the seat again.
    if not old and await relay().get(f"left:{room}", name):
        return True
    most = MAX_STUDENTS + SPARE_SEATS * seat.remote
    if not await relay().put(f"seats:{room}", name, text, seat.turn, most=most):
        return False
    if not (old and old.present and old.seat == seat):
        await relay().announce(f"{room} seats")
    return True


async def _leave(room: str, name: str, seat: Seat, text: bytes) -> None:
    """The seat is free at once. What it held waits until the teacher's browser has received it."""
    if await relay().get(f"seats:{room}", name):
        await relay().put(f"left:{room}", name, text, seat.turn, most=MAX_STUDENTS)
        await relay().drop(f"seats:{room}", name)
        await relay().announce(f"{room} seats")
        # Only a full room has phones that wait for a seat.
        if len(await relay().all(f"seats:{room}")) >= MAX_STUDENTS - 1:
            await relay().announce(room)


@endpoint("room.follow")
async def follow(ask: AskFollow) -> FollowReply:
    """Takes a seat, writes to it, or gives it up. Only its own token names a seat."""
    room, seat, name = ask.room, ask.seat, _hash(ask.room + ask.token)[:12]
    text = _encoded(Kept(time.time(), seat), MAX_SEAT)
    if seat.left:
        await _leave(room, name, seat, text)
        return FollowReply("", name, Admission("left"))
    seated = False

    async def look() -> Admission:
        nonlocal seated
        head = await _read(f"head:{room}", "", Head)
        if head is None:
            return Admission("absent")
        allowed = _may_enter(head.access, name, seat)
        seated = seated or (allowed and await _sit(room, name, seat, text))
        if not (allowed and seated) and not head.showing.ended:
            return Admission("full" if allowed else "locked")
        results, uncounted = head.feedback.results.get(name), head.feedback.uncounted.get(name)
        steers = head.access.remote == name
        own = results, uncounted, head.received.get(name, 0), steers, head.preview if steers else None
        return Admission("in", head.code, head.showing, *own)

    topic = f"{room} remote" if seat.remote else room
    seen, admission = await _news(topic, ask.seen, look, newsworthy=lambda found: replace(found, received=0))
    return FollowReply(seen, name, admission)
