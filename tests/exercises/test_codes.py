"""Links that teachers have handed out must open the same problems for ever. Never edit a pinned value."""

import hashlib

import pytest

from svm_core.exercises.catalogue import KINDS, LEVELS, CodeError, ExerciseSet, ProblemId, make
from svm_core.exercises.marking import Choice
from svm_core.exercises.stream import Stream
from tests.homework.papers import BASE, draft, generated, problems_of
from tests.server import asking

FINGERPRINTS = {
    "distance": "ec8a6e8c7b86",
    "scale": "02494aa28659",
    "solve": "576353612ed8",
    "support": "e5d696849f70",
    "alpha": "16acc0dbbd1e",
    "slack": "a8f2c4323e21",
    "kernel": "4456a81657df",
    "decision": "e2fdb3d72944",
    "multiclass": "634e417b00ab",
    "widen": "055c5814e3ac",
    "prune": "a7ccfb615f94",
    "overfit": "0b5cc98c9d39",
    "smo": "327088d04ca7",
    "losses": "9200e6b2a629",
    "confusion": "fecfa220ec71",
    "tube": "e438bf96312a",
    "lagrangian": "c6e68c05c881",
    "rules": "80d7af2dd586",
    "subgradient": "6fbb3388c701",
}
SHARED = "1-ac-13-1-2026-s-df81"
PERSONAL = "1-ej-2-2-7-p-2b0d"


def fingerprint(kind):
    """Of the points and answers of 60 problems. Wording is free to change, so it is left out."""
    seen = []
    for problem in (make(ProblemId(kind, level, seed)) for level in LEVELS for seed in range(20)):
        if figure := problem.figure:
            seen += [[float(value) for x in (*figure.X, figure.new or ()) for value in x], list(figure.y)]
        if task := problem.task:
            seen += [[task.start.points, task.start.gamma, task.start.C], task.model.points]
        for part in problem.parts:
            seen.append(
                sorted(part.answer) if isinstance(part, Choice) else [f"{float(x):.6g}" for x in part.answer]
            )
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


def ask(lang="en", *, kind, **question):
    return asking.ask(f"exercises.{kind}", **question, **({} if kind == "set" else {"lang": lang}))


def test_the_stream_is_sha256_of_its_name_and_count():
    stream = Stream("a", 7)
    expected = [int(hashlib.sha256(b"a|7|%d" % n).hexdigest(), 16) % 1000 for n in (1, 2)]
    assert [stream.below(1000), stream.below(1000)] == expected


def test_version_1_problems_never_change():
    assert {kind: fingerprint(kind) for kind in FINGERPRINTS} == FINGERPRINTS
    assert KINDS[: len(FINGERPRINTS)] == tuple(FINGERPRINTS)
    problem = make(ProblemId.read("1-solve-2-7"))
    assert problem.figure.X == ((-1, -1), (-1, 0), (4, 5), (-1, 2), (0, 3))
    assert problem.parts[0].answer == (1, -1, 2)


def test_version_1_set_links_never_change():
    assert problems_of(SHARED, "ignored") == [
        "1-distance-1-704338",
        "1-distance-3-594597",
        "1-solve-1-443596",
        "1-solve-3-64938",
    ]
    assert problems_of(PERSONAL, "20261234") == [
        "1-alpha-2-129246",
        "1-alpha-2-9723",
        "1-widen-2-519184",
        "1-widen-2-469209",
    ]
    items = [generated(kind, level) for kind in ("distance", "solve") for level in (1, 3)]
    link = asking.ask("homework.link", draft=draft(*items, seed=2026), base=BASE, lang="en")
    assert link["link"]["url"] == f"{BASE}?lang=en&set={SHARED}"


def test_a_student_number_has_one_spelling():
    assert problems_of(PERSONAL, " 002026.123-4 ") == problems_of(PERSONAL, "20261234")
    assert problems_of(PERSONAL, "20261234") != problems_of(PERSONAL, "20261235")
    # A browser may have kept a name as the number, and its problems must still open.
    assert len(problems_of(PERSONAL, "ANA")) == 4
    for name in ("Ana", "Maria Silva", "Ana 2026", "Matricula", ""):
        assert ask(kind="set", code=PERSONAL, student=name, typed=True) == {"error": "student"}
    for bad in (" ", "é", "<b>", "1" * 21, "١٢"):
        assert ask(kind="set", code=PERSONAL, student=bad) == {"error": "student"}


def test_a_cut_or_mistyped_code_is_refused():
    cut = [SHARED[:end] for end in range(len(SHARED))]
    slips = [
        SHARED[:i] + other + SHARED[i + 1 :]
        for i in range(len(SHARED))
        for other in "2bp٣"
        if other != SHARED[i]
    ]
    for code in (*cut, *slips, SHARED + "\n", "1-" * 50_000):
        with pytest.raises(CodeError):
            ExerciseSet.read(code)
    assert ask(kind="set", code="3" + SHARED[1:], student="") == {"error": "version"}
    for code in ("1-solve-4-1", "1-nothing-1-1", "1-solve-1-1000000", "1-solve-1-01"):
        assert ask(kind="problem", code=code) == {"error": "damaged"}
