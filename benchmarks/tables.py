"""What reading a table costs, at 2 MB and at 20 MB: python -m benchmarks.tables

Each reading runs in a fresh process, since a process's peak memory never falls.
"""

import io
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from svm_core.tables import read_table

MB = 2**20
ROOT = Path(__file__).parents[1]
COLUMNS = 20


@dataclass(frozen=True)
class Reading:
    seconds: float  # Of CPU.
    megabytes: float  # The peak, above the level before reading.


def make_file(form: str, size: int) -> bytes:
    """Whole lines of distinct numbers and a class, up to `size` bytes."""
    rng = np.random.default_rng(0)
    spell: Callable[[int, float], str] = {
        "csv": lambda _, x: f"{x:.3f},",
        "brazilian": lambda _, x: f"R$ {x:_.2f};".replace(".", ",").replace("_", "."),
        "libsvm": lambda j, x: f" {j + 1}:{x:.3f}",
    }[form]
    header = {"csv": ",", "brazilian": ";"}.get(form, "")
    lines = [header.join([*(f"x{j}" for j in range(COLUMNS)), "class"]) + "\n"] if header else []
    room = size - sum(map(len, lines))
    while True:
        cells = "".join(spell(j, x) for j, x in enumerate(rng.uniform(0, 9999, COLUMNS).tolist()))
        line = f"{cells}{len(lines) % 2}\n" if header else f"{len(lines) % 2}{cells}\n"
        if (room := room - len(line)) < 0:
            return "".join(lines).encode()
        lines.append(line)


def reading(data: bytes, reader: str = "read_table") -> Reading:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table")
        path.write_bytes(data)
        command = [sys.executable, "-m", "benchmarks.tables", reader, str(path)]
        return Reading(*json.loads(subprocess.check_output(command, cwd=ROOT)))


def measure() -> dict[str, tuple[Reading, Reading]]:
    """For each form, the cost at 2 MB and at 20 MB. "pandas" is `read_csv` on the clean CSV."""
    results = {}
    for form in ("csv", "brazilian", "libsvm"):
        small, large = make_file(form, 2 * MB), make_file(form, 20 * MB)
        results[form] = reading(small), reading(large)
        if form == "csv":
            results["pandas"] = reading(small, "pandas"), reading(large, "pandas")
    return results


def _read_once(reader: str, path: str) -> None:
    def read(data: bytes) -> object:
        return pd.read_csv(io.BytesIO(data)) if reader == "pandas" else read_table(data, "table")

    read(make_file("csv", 2000))  # Pay for the lazy imports first.
    data, process, done = Path(path).read_bytes(), psutil.Process(), threading.Event()
    levels = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.002):
            levels.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    start = time.thread_time()
    read(data)
    seconds = time.thread_time() - start
    done.set()
    watcher.join()
    print(json.dumps([seconds, (max(levels) - levels[0]) / MB]))


def main() -> None:
    print("| File | 2 MB | 20 MB | Time ratio | Memory ratio |\n|---|---|---|---|---|")
    for form, (small, large) in measure().items():
        costs = " | ".join(f"{each.seconds:.2f} s, {each.megabytes:.0f} MB" for each in (small, large))
        ratios = f"{large.seconds / small.seconds:.1f} | {large.megabytes / small.megabytes:.1f}"
        print(f"| {form} | {costs} | {ratios} |")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        _read_once(*sys.argv[1:])
    else:
        main()
