"""Memory for files, on their way in and once they are here. A browser waits for its share before it sends.

It asks with a ticket of its own choosing until the ticket is admitted, first come, first served. Room is made
by dropping files that no work has needed for a while. All but `get` is on the event loop.
"""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from svm_ui.server.shared import Shared

MAX_TICKETS = 1000
# A ticket that nobody has asked about for this long is dropped.
PATIENCE_SECONDS = 30.0
# After a file was last needed, it keeps its room for this long whoever is waiting.
IDLE_SECONDS = 20.0


class NoRoomError(Exception):
    """The browser should ask again later."""


def body_size(file_size: int) -> int:
    """The most that a request takes to carry a file: Base64, and the JSON around it."""
    return file_size * 4 // 3 + 1000


@dataclass
class _File:
    data: bytes
    needed: float


@dataclass
class _Ticket:
    size: int
    asked: float
    admitted: bool = False
    arriving: bool = False


class Uploads:
    """Files and arriving bodies take `size` bytes at most. A file is dropped after `seconds` unasked for."""

    def __init__(self, size: int, seconds: float | None = None) -> None:
        self._size = size
        self._files: Shared[_File] = Shared(size, lambda file: len(file.data), seconds)
        self._tickets: dict[object, _Ticket] = {}

    def wait(self, ticket: str, size: int) -> int | None:
        """How many tickets are ahead of this one. None once it may send `size` bytes."""
        self._admit()
        if ticket not in self._tickets and len(self._tickets) >= MAX_TICKETS:
            raise NoRoomError
        own = self._tickets.setdefault(ticket, _Ticket(size, 0.0))
        own.asked = time.monotonic()
        self._admit()
        waiting = [name for name, other in self._tickets.items() if not other.admitted]
        return None if own.admitted else waiting.index(ticket)

    @contextmanager
    def receiving(self, ticket: str, size: int) -> Iterator[None]:
        """Around a request with a body of this size. Without a ticket it gets room that nobody waits for."""
        name: object = ticket
        own = self._tickets.get(ticket)
        if own is None or not own.admitted or own.arriving or own.size < size:
            self._admit()
            if not (all(other.admitted for other in self._tickets.values()) and self._make_room(size)):
                raise NoRoomError
            own, name = _Ticket(size, -math.inf, admitted=True), object()
            self._tickets[name] = own
        own.arriving = True
        try:
            yield
            del self._tickets[name]
        finally:  # A body that broke off keeps its room for another try, while its browser keeps asking.
            own.arriving = False

    def promised(self, ticket: str) -> int:
        """The size that a ticket was given, or 0."""
        return own.size if (own := self._tickets.get(ticket)) else 0

    def put(self, digest: str, data: bytes) -> None:
        self._files.put(digest, _File(data, time.monotonic()))

    def get(self, digest: str) -> bytes | None:
        """For work that needs the file, now or when its turn comes."""
        if (file := self._files.peek(digest)) is None:
            return None
        file.needed = time.monotonic()
        return file.data

    def keep(self, digest: str) -> bool:
        """Hold the file on, unless someone needs its room."""
        return self._files.peek(digest) is not None

    def _admit(self) -> None:
        self._tickets = {
            name: ticket
            for name, ticket in self._tickets.items()
            if ticket.arriving or time.monotonic() - ticket.asked < PATIENCE_SECONDS
        }
        for ticket in self._tickets.values():
            if not ticket.admitted:
                if not self._make_room(ticket.size):
                    break
                ticket.admitted = True

    def _make_room(self, size: int) -> bool:
        """Nothing is dropped unless that makes enough."""
        files = sorted(self._files.items(), key=lambda item: item[1].needed)
        promised = sum(ticket.size for ticket in self._tickets.values() if ticket.admitted)
        lacking, dropped = size + promised + sum(len(file.data) for _, file in files) - self._size, []
        for digest, file in files:
            if lacking > 0 and time.monotonic() - file.needed >= IDLE_SECONDS:
                lacking -= len(file.data)
                dropped.append(digest)
        if lacking > 0:
            return False
        for digest in dropped:
            self._files.drop(digest)
        return True
