"""Results that students share. Whoever needs one first computes it, while the others stand aside."""

import functools
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import Cache, LRUCache, TTLCache

from svm_ui.server.memory import give_back
from svm_ui.server.workload import stand_aside

P = ParamSpec("P")
T = TypeVar("T")


class Shared(Generic[T]):
    """Keeps the latest results, up to `size` in all by their `weight`. An error is not kept.

    With `seconds`, one that has not been used for that long is dropped, and its memory is given back.
    """

    def __init__(
        self, size: int, weight: Callable[[T], int] = lambda _: 1, seconds: float | None = None
    ) -> None:
        def weigh(result: T) -> int:
            return min(weight(result), size)

        self._results: Cache[Hashable, T] = (
            TTLCache(size, seconds, getsizeof=weigh) if seconds else LRUCache(size, weigh)
        )
        self._turns: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._lock = threading.Lock()
        self._sweeping = False

    def _use(self, key: Hashable) -> T:
        with self._lock:
            self._results[key] = result = self._results[key]
            return result

    def __contains__(self, key: Hashable) -> bool:
        with self._lock:
            return key in self._results

    def peek(self, key: Hashable) -> T | None:
        with suppress(KeyError):
            return self._use(key)
        return None

    def put(self, key: Hashable, result: T) -> None:
        with self._lock:
            self._results[key] = result
            if isinstance(self._results, TTLCache) and not self._sweeping:
                self._sweeping = True
                threading.Thread(
                    target=self._sweep, args=(self._results,), name="svm-sweep", daemon=True
                ).start()

    def items(self) -> list[tuple[Hashable, T]]:
        with self._lock:
            return [(key, result) for key in list(self._results) if (result := self._results.get(key))]

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._results.pop(key, None)

    def clear(self) -> None:
        with self._lock:
            self._results.clear()

    def _sweep(self, results: "TTLCache[Hashable, T]") -> None:
        """The cache drops old entries only when it is used, and after the last class it may not be."""
        while True:
            time.sleep(results.ttl / 10)
            with self._lock:
                if not len(results):
                    self._sweeping = False
                    break
        give_back()

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        with suppress(KeyError):
            return self._use(key)
        with self._lock:
            turn = self._turns.setdefault(key, threading.Lock())
        if turn.locked():
            stand_aside()
        with turn:
            with suppress(KeyError):
                return self._use(key)
            self.put(key, result := compute())
            return result


_stores: dict[object, Shared[Any]] = {}


def shared(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Share a function's last `size` results by its arguments."""

    def decorate(compute: Callable[P, T]) -> Callable[P, T]:
        results: Shared[T] = Shared(size)

        @functools.wraps(compute)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            return results.get((args, *kwargs.items()), lambda: compute(*args, **kwargs))

        _stores[recall] = results
        return recall

    return decorate


def known(compute: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether a `shared` function has this result already."""
    return (args, *kwargs.items()) in _stores[compute]
