"""A class that asks for the handout at once, on a server that has not made one yet."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from benchmarks.uploads import ask
from tests.browser.harness import Server


def fetch_chapters(server: Server) -> float:
    """The seconds that a browser spends asking. Drawing the figures is its own work."""
    began = time.monotonic()
    for chapter in ask(server, "handout.plan", lecture=None, base="https://a.br/", lang="pt")["chapters"]:
        if chapter["type"] == "wanted":
            ask(server, "lesson", name=chapter["lesson"], lang="pt")
            assert ask(server, "handout.chapter", **chapter)["portraits"]
    return time.monotonic() - began


@contextmanager
def asking(server: Server, size: int, waits: list[float]) -> Iterator[None]:
    with ThreadPoolExecutor(size) as pool:
        students = pool.map(fetch_chapters, [server] * size)
        yield
        waits += students
