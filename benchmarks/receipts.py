"""Marking a full pile of receipts, and the heaviest files, on one core: python -m benchmarks.receipts"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import msgspec
import numpy as np

from benchmarks.classroom import on_one_core
from benchmarks.uploads import ask, measured
from svm_core.exercises.catalogue import KINDS
from svm_ui.homework.gathering import MAX_FILE
from svm_ui.homework.grade_asks import MARKED_AT_A_TIME
from svm_ui.homework.receipts import MAX_RECEIPTS
from svm_ui.scene import preset_scene
from tests.browser.harness import Server
from tests.homework import papers
from tests.server.asking import fetch

DRAFT = papers.draft(*map(papers.generated, KINDS[:6]), graded=True)
# As many files as the page sends at a time.
AT_A_TIME = 6
_seeds = count()


def gesture(server: Server) -> float:
    """How long a student waits for a new scene of 40 points, in milliseconds."""
    time.sleep(0.1)
    scene, began = msgspec.to_builtins(preset_scene("moons", seed=next(_seeds))), time.monotonic()
    ask(server, "scene", scene=scene)
    return 1000 * (time.monotonic() - began)


def mark(server: Server, form: bytes, roll: str) -> None:
    teacher = {"draft": DRAFT, "lang": "pt"}
    gathered = ask(server, "homework.gather", **papers.as_file(form))
    texts, marked = [found["text"] for _, found in gathered["found"]], []
    for k in range(0, len(texts), MARKED_AT_A_TIME):
        marked += ask(server, "homework.mark", **teacher, receipts=texts[k : k + MARKED_AT_A_TIME])["marked"]
    pairs = zip(gathered["found"], marked, strict=True)
    sent = [{"id": name, "found": found, "marked": one} for (name, found), one in pairs]
    fields, began = (
        {"submissions": sent, "forms": gathered["forms"], "picks": {}, "given": {}},
        time.monotonic(),
    )
    book = ask(server, "homework.grades", **teacher, **fields, roll=papers.roll(roll))
    assert book["graded"] == MAX_RECEIPTS
    print(f"The table again, as after a pick: {time.monotonic() - began:.1f} s")


def main() -> None:
    code, _ = papers.links(DRAFT)
    names = (f"Ana {''.join(chr(ord('a') + int(digit)) for digit in f'{k:03}')}" for k in count())
    students = [(str(20260000 + k), next(names)) for k in range(MAX_RECEIPTS)]
    work = [[["1", "2", "3"], ["1"], ["1"]]] * len(DRAFT["paper"]["items"])
    rows = [f"{number};{name};{papers.receipt(code, number, work, name)}" for number, name in students]
    form, roll = "\n".join(["RA;Nome;Comprovante", *rows]).encode(), "\n".join(map(";".join, students))
    with on_one_core() as server, ThreadPoolExecutor(AT_A_TIME) as pool:
        alone, beside = [gesture(server) for _ in range(40)][10:], []
        with measured(f"{MAX_RECEIPTS} receipts", server):
            marking = pool.submit(mark, server, form, roll)
            while not marking.done():
                beside.append(gesture(server))
            marking.result()
        for name, waits in (("alone", alone), ("meanwhile", beside)):
            print(f"A gesture {name}: median {np.median(waits):.0f} ms, longest {max(waits):.0f}")

        for name, filler, size in (("CSV", "0,0\n", 4 * MAX_FILE), ("HTML", "<p>é</p>", MAX_FILE)):
            text = f"{rows[0]}\n{filler * (size // len(filler.encode()) - 200)}"
            files = [papers.zipped({f"{k}.txt": text}) for k in range(AT_A_TIME)]
            bodies = [json.dumps({"ask": papers.as_file(file)}) for file in files]
            with measured(f"{AT_A_TIME} zips, each with {size // 10**6} MB of {name}", server):
                list(pool.map(lambda body: fetch(server, "/api/homework.gather", body), bodies))


if __name__ == "__main__":
    main()
