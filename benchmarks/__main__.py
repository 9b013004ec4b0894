"""Prints the figures of docs/performance.md: `python -m benchmarks [part ...]`. Run it on an idle machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from statistics import median

from benchmarks import (
    classroom,
    first_visit,
    gestures,
    grid_search,
    handout,
    precision,
    rbf_grid,
    receipts,
    room,
    solver,
    tables,
    uploads,
)
from benchmarks.apps import APPS, start
from benchmarks.steps import lesson_steps
from benchmarks.student import Student
from tests.browser.harness import Server, launch_browser

SIZES = (40, 200)
COLD_STARTS = 5
FIRST_VISITS = 3
CLASS_SIZES = range(150, 601, 30)


def row(measure: str, figures: str, ratio: float | None = None) -> None:
    print(f"| {measure} | {figures} | {'' if ratio is None else f'{ratio:.2f}'} |", flush=True)


def against_baseline(measure: str, unit: str, lab: float, default: float, tuned: float) -> None:
    figures = f"{lab:.3g} {unit}; baseline {default:.3g}, tuned {tuned:.3g} (ratio {lab / tuned:.2f})"
    row(measure, figures, lab / default)


def repaints() -> None:
    with launch_browser() as browser, start("lab") as server:
        for n in SIZES:
            found = gestures.repaints(browser, server, n)
            bare = f"bare line {found.bare_line:.0f}"
            for name, rate in (("drag", found.drag), ("γ slider", found.slider)):
                row(f"Repaints a second, {name}, n = {n}", f"{rate:.0f}; {bare}", rate / found.bare_line)
            cpu = f"{1000 * found.cpu_during:.0f} ms; at rest {1000 * found.cpu_at_rest:.0f} ms"
            row(f"Server CPU in 8 s of gestures, n = {n}", cpu)


def releases() -> None:
    cases = [(n, round_trip) for round_trip in (0, gestures.ROUND_TRIP_MS) for n in SIZES]
    costs = {}
    with launch_browser() as browser:
        for app in APPS:
            with start(app) as server:
                for case in cases:
                    costs[app, case] = gestures.finished_gestures(browser, server, app, *case)
    for n, round_trip in cases:
        lab, default, tuned = (costs[app, (n, round_trip)].wait_ms for app in APPS)
        against_baseline(f"Release to answer, n = {n}, {round_trip} ms round trip", "ms", lab, default, tuned)
    lab, default, tuned = (costs[app, cases[0]].cpu_ms for app in APPS)
    against_baseline("Server CPU a gesture, n = 40", "ms", lab, default, tuned)
    lab, default, tuned = (costs[app, cases[0]].bytes / 1000 for app in APPS)
    against_baseline("Bytes a gesture, n = 40", "kB", lab, default, tuned)


def cold() -> None:
    with launch_browser() as browser:
        rounds = [[gestures.cold_start(browser, app) for app in APPS] for _ in range(COLD_STARTS)]
    for k, name in enumerate(("first plot", "first certified answer")):
        lab, default, tuned = (median(times[k] for times in app) for app in zip(*rounds, strict=True))
        against_baseline(f"Cold process to {name}", "s", lab, default, tuned)


def visits() -> None:
    """The median of a few visits, by the time to their picture."""
    cases = [
        ("stock", "/", "gzip"),
        *(("lab", path, how) for path in ("/", "/idea") for how in ("br", "gzip")),
    ]
    found = {}
    with launch_browser() as browser:
        for app, path, encoding in cases:
            with start(app) as server:
                tries = [
                    first_visit.visit_slowly(browser, server, app, path, encoding)
                    for _ in range(FIRST_VISITS)
                ]
            found[app, path, encoding] = sorted(tries, key=lambda visit: visit.picture)[FIRST_VISITS // 2]
    stock = found[cases[0]]
    for (app, path, encoding), visit in found.items():
        touchable = f"touchable {visit.touchable:.1f} s, " if visit.touchable else ""
        times = f"painted {visit.painted:.1f} s, {touchable}picture {visit.picture:.1f} s"
        files = (
            f"{visit.megabytes:.2f} MB in {len(visit.files)} files; {len(visit.fetched_again)} fetched again"
        )
        row(f"First visit, {app} {path}, {encoding}", f"{times}; {files}", visit.picture / stock.picture)
    lab, baseline = (
        first_visit.crowd_on_a_fresh_server(*case[:2], found[case]) for case in (cases[2], cases[0])
    )
    row(
        f"Server CPU for {first_visit.CROWD} first visits",
        f"{lab:.1f} s; stock {baseline:.1f}",
        lab / baseline,
    )


def report(measure: str, found: classroom.Session, ratio: float | None = None, more: str = "") -> None:
    waits = f"median {found.median_ms:.0f} ms, p95 {found.p95_ms:.0f}, longest {found.longest_s:.1f} s"
    counts = f"{found.gestures} gestures, {found.answered} answered, {len(found.faults)} faults"
    row(measure, f"{waits}; {found.cpu_ms:.1f} ms of CPU; {counts}{more}", ratio)
    for fault in found.faults:
        print(fault, file=sys.stderr)


def class_() -> None:
    with classroom.on_one_core() as server:
        lone = classroom.session(server, classroom.in_playground(1, "lone"), 45)
        report("One student", lone)
        sixty = classroom.session(server, classroom.in_playground(60, "sixty"), 60)
        memory = f"; {', '.join(f'{size:.0f}' for size in sixty.megabytes)} MB"
        report("60 students, p95 against one", sixty, sixty.p95_ms / lone.p95_ms, memory)
        alone = classroom.solve_alone_ms(60 / classroom.EVERY)
        row("CPU a gesture, against solve alone", f"{sixty.cpu_ms:.1f} ms; {alone:.1f}", sixty.cpu_ms / alone)
        ten = classroom.session(server, classroom.in_playground(10, "ten"), 30)
        worst = Student("worst", classroom.WORST)
        beside = classroom.session(server, classroom.in_playground(10, "beside"), 30, worst)
        more = (
            f"; without {ten.p95_ms:.0f}; the worst waits up to {max(worst.waits):.1f} s for {worst.statuses}"
        )
        report("10 students beside the worst settings, p95", beside, beside.p95_ms / ten.p95_ms, more)
        limit = classroom.held_to(classroom.LEAST_CORE, server)
        starved = classroom.session(server, classroom.in_playground(30, "starved"), 30, limit=limit)
        report(f"30 students on {classroom.LEAST_CORE} of a core", starved)


def steps() -> None:
    """The ratio is of CPU a gesture, against the playground's."""
    with classroom.on_one_core() as server:
        playground = classroom.session(server, classroom.in_playground(60, "playground"), 15)
        report("60 students in the playground", playground)
        for step in lesson_steps():
            students, quarter = classroom.in_step(60, step), classroom.held_to(0.25, server)
            found = classroom.session(server, students, 9, limit=quarter)
            report(
                f"60 students on {step.name}, on a quarter of a core", found, found.cpu_ms / playground.cpu_ms
            )


def capacity() -> None:
    """Larger and larger classes, until one gesture in twenty waits over half a second."""
    with classroom.on_one_core() as server:
        ceiling = 1000 * classroom.EVERY / classroom.solve_alone_ms(per_second=1000)
        for size in CLASS_SIZES:
            found = classroom.session(server, classroom.in_playground(size, f"of{size}-"), 21)
            report(
                f"{size} students, against the {ceiling:.0f} that solve alone allows", found, size / ceiling
            )
            if found.p95_ms > 500:
                break


def rooms() -> None:
    """Each against a room of one student, in the same run."""
    lone = 0.0
    for size, share, idle in ((1, 1.0, 1), (60, 0.25, 40), (300, 1.0, 20)):
        with classroom.on_one_core() as server:
            found = room.measure(server, size, idle, classroom.held_to(share, server) if share < 1 else None)
        lone = lone or found.p95_s
        figures = (
            f"step heard p95 {found.p95_s:.3f} s, solved {found.solved_p95_s:.3f} s; "
            f"{found.counted} counted, {found.counted_s:.2f} s late; "
            f"idle {found.idle_share:.2%} of a core; {found.megabytes:.0f} MB"
        )
        row(f"A room of {size} on {share:g} of a core", figures, found.p95_s / lone)
    with classroom.on_one_core() as server:
        rounds, sent, seconds = room.summarise(server, 400)
        row(f"The summary of 400 students and {rounds} rounds", f"{sent:.1f} MB sent; {seconds:.2f} s")


def handouts() -> None:
    """A room of 60 on a quarter of a core, alone and while all of them ask for the whole course."""
    waits: list[float] = []

    @contextmanager
    def load(server: Server, asking: int) -> Iterator[None]:
        with (
            classroom.held_to(0.25, server),
            handout.asking(server, asking, waits) if asking else nullcontext(),
        ):
            yield

    found = []
    for asking in (0, 60):
        with classroom.on_one_core() as server:
            found.append(room.measure(server, 60, 1, load(server, asking), laps=5))
    alone, beside = found
    figures = (
        f"step heard p95 {beside.p95_s:.2f} s, solved {beside.solved_p95_s:.2f} s; without, "
        f"{alone.p95_s:.2f} and {alone.solved_p95_s:.2f}; "
        f"all chapters in {max(waits):.0f} s; {beside.megabytes:.0f} MB"
    )
    row("A room of 60 beside 60 handouts", figures, beside.solved_p95_s / alone.solved_p95_s)


TABLE = {
    "visits": visits,
    "repaints": repaints,
    "releases": releases,
    "cold": cold,
    "class": class_,
    "steps": steps,
    "capacity": capacity,
    "room": rooms,
    "handout": handouts,
}
REPORTS = {
    "solver": solver.main,
    "precision": precision.main,
    "tables": tables.main,
    "grid": grid_search.main,
    "rbf": rbf_grid.main,
    "uploads": uploads.main,
    "receipts": receipts.main,
}


def main() -> None:
    wanted = sys.argv[1:] or [*TABLE, *REPORTS]
    if not set(wanted) <= {*TABLE, *REPORTS}:
        sys.exit(f"The parts are: {', '.join([*TABLE, *REPORTS])}")
    sys.argv[1:] = []
    if any(part in TABLE for part in wanted):
        print("| Measure | Figures | Ratio |\n|---|---|---|")
    for part in filter(wanted.__contains__, TABLE):
        TABLE[part]()
    for part in filter(wanted.__contains__, REPORTS):
        print()
        REPORTS[part]()


if __name__ == "__main__":
    main()
