"""Where rooms are kept while they last: in this process, or in a Redis or Valkey that replicas share."""

import asyncio
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from cachetools import TTLCache

SETTING = "SVM_LAB_REDIS_URL"
# A table that nobody has written to for this long is dropped. A teacher's browser writes every few seconds.
IDLE_SECONDS = 30 * 60


class Relay(ABC):
    """Tables of fields, and topics to wait on. All of it runs on the event loop."""

    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = {}

    @abstractmethod
    async def put(self, table: str, field: str, value: bytes, order: int = 0, *, most: int = 1) -> bool:
        """Write, unless the field has a later `order`. False if it would be one more than `most` fields."""

    @abstractmethod
    async def get(self, table: str, field: str) -> bytes | None: ...

    @abstractmethod
    async def all(self, table: str) -> dict[str, bytes]: ...

    @abstractmethod
    async def drop(self, table: str, field: str | None = None) -> None:
        """Remove a field, or else the whole table."""

    @abstractmethod
    async def hold(self, pool: str, room: str, most: int) -> bool:
        """Give a room a slot in a pool, unless `most` others have one. An idle room loses its slot."""

    @abstractmethod
    async def release(self, pool: str, room: str) -> None: ...

    @abstractmethod
    async def announce(self, topic: str) -> None:
        """Wake whoever waits on this topic, in any replica."""

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """Enter this before reading, so that no change falls between the reading and the waiting."""
        event = asyncio.Event()
        self._waiting.setdefault(topic, set()).add(event)
        try:
            yield event
        finally:
            self._waiting[topic].remove(event)
            if not self._waiting[topic]:
                del self._waiting[topic]

    def _wake(self, topic: str) -> None:
        for event in self._waiting.get(topic, ()):
            event.set()


class MemoryRelay(Relay):
    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        super().__init__()
        self.tables: TTLCache[str, dict[str, tuple[int, bytes]]] = TTLCache(float("inf"), idle_seconds)
        self._slots: TTLCache[tuple[str, str], None] = TTLCache(float("inf"), idle_seconds)
        self._sweep: asyncio.TimerHandle | None = None

    async def put(self, table: str, field: str, value: bytes, order: int = 0, *, most: int = 1) -> bool:
        fields = self.tables.get(table, {})
        if field not in fields and len(fields) >= most:
            return False
        if order >= fields.get(field, (0, b""))[0]:
            fields[field] = order, value
        self.tables[table] = fields
        # The cache frees memory only when it is used, and after the last class it may not be.
        if self._sweep:
            self._sweep.cancel()
        self._sweep = asyncio.get_running_loop().call_later(1.1 * self.tables.ttl, self.tables.expire)
        return True

    async def get(self, table: str, field: str) -> bytes | None:
        return self.tables.get(table, {}).get(field, (0, None))[1]

    async def all(self, table: str) -> dict[str, bytes]:
        return {field: value for field, (_, value) in self.tables.get(table, {}).items()}

    async def drop(self, table: str, field: str | None = None) -> None:
        if field is None:
            self.tables.pop(table, None)
        else:
            self.tables.get(table, {}).pop(field, None)

    async def hold(self, pool: str, room: str, most: int) -> bool:
        if (pool, room) not in self._slots and sum(own == pool for own, _ in self._slots) >= most:
            return False
        self._slots[pool, room] = None
        return True

    async def release(self, pool: str, room: str) -> None:
        self._slots.pop((pool, room), None)

    async def announce(self, topic: str) -> None:
        self._wake(topic)


@cache
def relay() -> Relay:
    if url := os.environ.get(SETTING):
        from svm_ui.room.redis_relay import RedisRelay

        return RedisRelay(url)
    return MemoryRelay()
