"""Rooms that replicas share. It needs the `rooms` extra."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from svm_ui.room.relay import IDLE_SECONDS, Relay
from svm_ui.server.endpoints import UnavailableError

PREFIX = "svm-lab:"
# Each value starts with its order in this many digits, so that Lua can compare them as text.
DIGITS = 15
RETRY_SECONDS = 1

_PUT = f"""
local old = redis.call('HGET', KEYS[1], ARGV[1])
if not old and redis.call('HLEN', KEYS[1]) >= tonumber(ARGV[3]) then return 0 end
if not old or old:sub(1, {DIGITS}) <= ARGV[2]:sub(1, {DIGITS}) then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
end
redis.call('EXPIRE', KEYS[1], {IDLE_SECONDS})
return 1
"""
_HOLD = f"""
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[2] - {IDLE_SECONDS})
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) and redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[3]) then
  return 0
end
redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], {IDLE_SECONDS})
return 1
"""


class RedisRelay(Relay):
    def __init__(self, url: str) -> None:
        super().__init__()
        pool = BlockingConnectionPool.from_url(url, max_connections=16, health_check_interval=10)
        self._redis: Any = Redis(connection_pool=pool)
        self._listener: asyncio.Task[None] | None = None

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        self._listener = self._listener or asyncio.create_task(self._listen())
        try:
            yield self._redis
        except RedisError as error:
            raise UnavailableError from error

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as news:
                    await news.subscribe(f"{PREFIX}news")
                    async for message in news.listen():
                        # Whatever was announced before a subscription began has been missed.
                        fresh = message["type"] == "subscribe"
                        for topic in list(self._waiting) if fresh else [message["data"].decode()]:
                            self._wake(topic)
            except RedisError:
                await asyncio.sleep(RETRY_SECONDS)

    async def put(self, table: str, field: str, value: bytes, order: int = 0, *, most: int = 1) -> bool:
        with self._connected() as redis:
            return bool(
                await redis.eval(_PUT, 1, PREFIX + table, field, b"%0*d" % (DIGITS, order) + value, most)
            )

    async def get(self, table: str, field: str) -> bytes | None:
        with self._connected() as redis:
            value: bytes | None = await redis.hget(PREFIX + table, field)
        return value and value[DIGITS:]

    async def all(self, table: str) -> dict[str, bytes]:
        with self._connected() as redis:
            return {
                field.decode(): value[DIGITS:]
                for field, value in (await redis.hgetall(PREFIX + table)).items()
            }

    async def drop(self, table: str, field: str | None = None) -> None:
        with self._connected() as redis:
            await (redis.delete(PREFIX + table) if field is None else redis.hdel(PREFIX + table, field))

    async def hold(self, pool: str, room: str, most: int) -> bool:
        with self._connected() as redis:
            return bool(await redis.eval(_HOLD, 1, f"{PREFIX}rooms:{pool}", room, int(time.time()), most))

    async def release(self, pool: str, room: str) -> None:
        with self._connected() as redis:
            await redis.zrem(f"{PREFIX}rooms:{pool}", room)

    async def announce(self, topic: str) -> None:
        with self._connected() as redis:
            await redis.publish(f"{PREFIX}news", topic)
