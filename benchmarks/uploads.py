"""A class on /your_data, on one core: python -m benchmarks.uploads [ordinary] [large] [mixed] [worst]"""

import asyncio
import base64
import itertools
import json
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np
import psutil
from sklearn.datasets import make_classification

from benchmarks.apps import cpu_seconds, megabytes
from benchmarks.classroom import on_one_core
from benchmarks.student import page_open
from benchmarks.tables import make_file
from svm_ui.homework.gathering import MAX_FILE as MAX_RECEIPTS
from svm_ui.your_data.caches import KEPT_SECONDS
from svm_ui.your_data.messages import MAX_FILE, MAX_LINES, MAX_WORKBOOK_CELLS
from tests.browser.harness import Server
from tests.server.asking import fetch
from tests.tables.samples import archive, xlsx
from tests.your_data.student import Student, messages, send

CLASS = 60
ARRIVAL_SECONDS = 10
COLUMNS = 20
# Longer than a file keeps its room.
READING_SECONDS = 25
# Where memory is the question. A fold takes less of it than the final fit, and most of the time.
FEW_FOLDS = 2

uploads: list[str] = []


def ask(server: Server, question: str, /, **fields: object) -> Any:
    """As the browser does, it tries again when the server is full."""
    body = json.dumps({"ask": fields})
    while True:
        uploads.extend([question] * question.startswith("data.put"))
        with suppress(ConnectionError, TimeoutError):  # A body that is turned away is not read.
            if (reply := fetch(server, f"/api/{question}", body))[0] != 503:
                said = json.loads(reply[2])
                return said.get("reply") or said["refusal"]
        time.sleep(0.5)


def megabyte(seed: int) -> bytes:
    X, y = make_classification(14_500, 10, flip_y=0.1, random_state=seed)
    lines = (",".join([*(f"{x:.4f}" for x in row), str(label)]) for row, label in zip(X, y, strict=True))
    return "\n".join([",".join([*"abcdefghij", "class"]), *lines]).encode()


def class_tables(count: int) -> list[bytes]:
    """Of 1 MB each. One in ten is of messages, with more words than there are columns for."""
    return [messages(14_000, k, rare=3000) if k % 10 == 5 else megabyte(k) for k in range(count)]


def workbook(cells: int) -> bytes:
    rows = np.random.default_rng(0).uniform(0, 99, (cells // COLUMNS - 1, COLUMNS - 1)).round(3).tolist()
    head = [*(f"x{k}" for k in range(COLUMNS - 1)), "class"]
    return xlsx(Dados=[head, *([*row, "ab"[k % 2]] for k, row in enumerate(rows))])  # type: ignore[no-any-return]


def numbers(size: int, seed: int) -> bytes:
    return make_file("csv", size).replace(b"x0", b"v%d" % seed, 1)


def costly_tables() -> list[bytes]:
    """Each is at a limit, in the shape that was found to take the most memory."""
    rng = np.random.default_rng(0)

    def table(head: str, line: Callable[[int], str], rows: int) -> bytes:
        data = "".join([head, ",class\n", *(f"{line(k)},{'ab'[k % 2]}\n" for k in range(rows))]).encode()
        assert len(data) <= MAX_FILE
        return data

    def cells(width: int, rows: int, spell: Callable[[int], str]) -> bytes:
        head = ",".join(f"x{j}" for j in range(width))
        return table(head, lambda _: ",".join(map(spell, rng.integers(0, 99, width).tolist())), rows)

    return [
        cells(999, 5000, lambda x: f"{x / 10}"),
        cells(99, 50_000, lambda x: ("sim", "nao")[x % 2]),
        cells(4, 800_000, lambda x: f"1.{100 + x}"),
        table("name,x", lambda k: f"João {k},{k % 997}", MAX_LINES - 1),
        table("price", lambda k: f"R$ {k}.50", MAX_LINES - 1),
        workbook(MAX_WORKBOOK_CELLS),
    ]


def five_steps(
    server: Server, table: bytes | str, place: int, reading: float = 0, folds: int = 5
) -> tuple[float, float]:
    """When the student asked for the search, and when it came. They stop `reading` before the first step."""
    time.sleep(ARRIVAL_SECONDS * (place % CLASS) / CLASS)
    student = Student(table, partial(ask, server), str(place), folds=folds)

    def step(name: str, **more: object) -> Any:
        while (found := student.step(name, **more)).get("code") == "resend":
            send(table, partial(ask, server))
        assert "code" not in found, found
        return found

    assert not step("outline")["read"]["refusal"]
    step("picture", apart=False, lang="en")
    time.sleep(reading)
    step("split")
    step("picture", apart=True, lang="en")
    step("sketch", kernel="rbf")
    asked, searched = time.monotonic(), step("search")
    served, cell = time.monotonic(), searched["best"]
    assert "ours" in step("machine", cell=cell, machine=None, axes=None)
    assert "scores" in step("test", cell=cell)
    assert "winner" in step("typed", cell=cell, typed=[], lang="en")
    return asked, served


@contextmanager
def pages_open(server: Server) -> Iterator[None]:
    """Each student's Streamlit session."""
    with asyncio.Runner() as runner:
        pages, over = AsyncExitStack(), threading.Event()
        for _ in range(CLASS):
            runner.run(pages.enter_async_context(page_open(server.url, "your_data")))
        listening = threading.Thread(target=runner.get_loop().run_until_complete, args=[_until(over)])
        listening.start()
        try:
            yield
        finally:
            over.set()
            listening.join()
            runner.run(pages.aclose())


async def _until(over: threading.Event) -> None:
    await asyncio.to_thread(over.wait)


@contextmanager
def measured(name: str, server: Server) -> Iterator[None]:
    sizes, cpu, over = [megabytes(server)], cpu_seconds(server), threading.Event()
    began, process = time.monotonic(), psutil.Process(server.pid)
    uploads.clear()

    def watch() -> None:
        while not over.wait(0.01):
            with suppress(psutil.NoSuchProcess):  # A workbook opens in a child process.
                children = [one for one in process.children() if one.cmdline() != process.cmdline()]
                sizes.append(megabytes(server) + sum(one.memory_info().rss for one in children) / 1e6)

    threading.Thread(target=watch).start()
    try:
        yield
    finally:
        over.set()
    spent, start, peak = cpu_seconds(server) - cpu, sizes[0], max(sizes)
    times = f"{time.monotonic() - began:.1f} s, {spent:.1f} of CPU"
    print(f"{name}: {times}; {start:.0f} MB before, peak {peak:.0f}; {len(uploads)} uploads", flush=True)


def together(server: Server, tables: list[bytes] | list[str], reading: float = 0, folds: int = 5) -> Any:
    with ThreadPoolExecutor(len(tables)) as pool:
        steps = partial(five_steps, server, reading=reading, folds=folds)
        return np.array([*pool.map(steps, tables, range(len(tables)))])


def ordinary(server: Server) -> None:
    start = megabytes(server)
    with measured("One student, 1 MB", server):
        five_steps(server, megabyte(CLASS), 0)
    tables = class_tables(CLASS)
    with measured(f"{CLASS} students, 1 MB each", server):
        times = together(server, tables)
    asked, served = times[times[:, 0].argsort()].T
    print(f"First search: {served[0] - asked[0]:.1f} s; longest: {(served - asked).max():.0f} s.")
    print(f"Searches that overtook an earlier one: {(served < np.maximum.accumulate(served)).sum()}")
    time.sleep(1.25 * KEPT_SECONDS)
    print(f"Afterwards: {megabytes(server):.0f} MB ({megabytes(server) / start:.2f} of the start)")
    with measured(f"{CLASS} students, the digits", server):
        together(server, ["digits"] * CLASS)
    for name, cells in (("The largest", MAX_WORKBOOK_CELLS), ("Too large a", MAX_WORKBOOK_CELLS + COLUMNS)):
        data = workbook(cells)
        with measured(f"{name} workbook", server):
            refusal = Student(data, partial(ask, server)).step("outline")["read"]["refusal"]
        assert bool(refusal) == (cells > MAX_WORKBOOK_CELLS), refusal


def large(server: Server) -> None:
    tables = [numbers(10**7, k) for k in range(20)]
    with measured("20 students, 10 MB each", server):
        together(server, tables, READING_SECONDS, FEW_FOLDS)


def mixed(server: Server) -> None:
    tables = class_tables(CLASS)
    for k in range(5):
        tables.insert(13 * k, numbers(19 * 10**6, k))
    with measured(f"{CLASS} students with 1 MB, and 5 with 19 MB", server):
        together(server, tables, folds=FEW_FOLDS)


def worst(server: Server) -> None:
    """Tables at the limits, while a teacher sends one largest file of receipts after another."""
    tables, over = [*costly_tables(), *class_tables(10)], threading.Event()
    line = b"Maria,20231001,a receipt was not pasted here\n"
    text = line * (MAX_RECEIPTS // len(line))

    def teacher() -> None:
        for k in itertools.count():
            data = (text, archive({"a.csv": text}))[k % 2]
            ask(server, "homework.gather", name=str(k), data=base64.b64encode(data).decode())
            if over.wait(5):
                return

    with measured("Tables at the limits, 10 of 1 MB, and receipts", server), ThreadPoolExecutor() as pool:
        marking = pool.submit(teacher)
        try:
            together(server, tables, folds=FEW_FOLDS)
        finally:
            over.set()
        marking.result()


def main(*names: str) -> None:
    loads = {load.__name__: load for load in (ordinary, large, mixed, worst)}
    for name in names or loads:
        with on_one_core() as server, pages_open(server):
            five_steps(server, "wine", 0)
            loads[name](server)


if __name__ == "__main__":
    main(*sys.argv[1:])
