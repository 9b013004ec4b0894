"""Prints the figures of docs/performance.md: `python -m benchmarks [part ...]`. Run it on an idle machine."""

import sys
from statistics import median

from benchmarks import classroom, gestures, grid_search, precision, solver, tables
from benchmarks.apps import APPS, start
from tests.browser.harness import launch_browser

SIZES = (40, 200)
COLD_STARTS = 5


def row(measure: str, figures: str, ratio: float, target: str, met: bool) -> None:
    print(f"| {measure} | {figures} | {ratio:.2f} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def at_most(measure: str, unit: str, lab: float, default: float, tuned: float, limit: float) -> None:
    figures = f"{lab:.3g} {unit}; baseline {default:.3g}, tuned {tuned:.3g} (ratio {lab / tuned:.2f})"
    row(measure, figures, lab / default, f"≤ {limit:g}", lab / default <= limit)


def repaints() -> None:
    with launch_browser() as browser, start("lab") as server:
        for n in SIZES:
            found = gestures.repaints(browser, server, n)
            bare = f"bare line {found.bare_line:.0f}, bare contour {found.bare_contour:.0f}"
            for name, rate in (("drag", found.drag), ("γ slider", found.slider)):
                ratio = rate / found.bare_line
                row(
                    f"Repaints a second, {name}, n = {n}", f"{rate:.0f}; {bare}", ratio, "≥ 0.6", ratio >= 0.6
                )
            cpu = f"{1000 * found.cpu_during:.0f} ms; at rest {1000 * found.cpu_at_rest:.0f} ms"
            print(f"| Server CPU in 8 s of gestures, n = {n} | {cpu} | | none | |")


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
        at_most(f"Release to answer, n = {n}, {round_trip} ms round trip", "ms", lab, default, tuned, 0.6)
    lab, default, tuned = (costs[app, cases[0]].cpu_ms for app in APPS)
    at_most("Server CPU a gesture, n = 40", "ms", lab, default, tuned, 0.25)
    lab, default, tuned = (costs[app, cases[0]].bytes / 1000 for app in APPS)
    at_most("Bytes a gesture, n = 40", "kB", lab, default, tuned, 0.2)


def cold() -> None:
    with launch_browser() as browser:
        rounds = [[gestures.cold_start(browser, app) for app in APPS] for _ in range(COLD_STARTS)]
    for k, name in enumerate(("first plot", "first certified answer")):
        lab, default, tuned = (median(times[k] for times in app) for app in zip(*rounds, strict=True))
        at_most(f"Cold process to {name}", "s", lab, default, tuned, 1)


def class_() -> None:
    found = classroom.measure()
    sixty, beside = found.sixty, found.ten_beside_worst
    ratio = sixty.p95_ms / found.lone.p95_ms
    counts = f"{sixty.gestures} gestures, {len(sixty.faults)} faults"
    figures = f"{sixty.p95_ms:.0f} ms; alone {found.lone.p95_ms:.0f}; {counts}"
    row("60 students, p95", figures, ratio, "≤ 5", ratio <= 5 and not sixty.faults)
    memory = sixty.megabytes
    figures = f"{', '.join(f'{size:.0f}' for size in memory)} MB"
    row("60 students, memory by quarter", figures, memory[-1] / memory[1], "< 500 MB", max(memory) < 500)
    ratio = beside.p95_ms / found.ten.p95_ms
    worst = (
        f"the worst waits up to {max(found.worst.waits):.1f} s ({', '.join(sorted(found.worst.statuses))})"
    )
    figures = f"{beside.p95_ms:.0f} ms; without {found.ten.p95_ms:.0f}; {worst}"
    row("10 students beside the worst settings, p95", figures, ratio, "≤ 2", ratio <= 2 and not beside.faults)
    for fault in sixty.faults + beside.faults:
        print(fault, file=sys.stderr)


TABLE = {"repaints": repaints, "releases": releases, "cold": cold, "class": class_}
REPORTS = {
    "solver": solver.main,
    "precision": precision.main,
    "tables": tables.main,
    "grid": grid_search.main,
}


def main() -> None:
    wanted = sys.argv[1:] or [*TABLE, *REPORTS]
    if not set(wanted) <= {*TABLE, *REPORTS}:
        sys.exit(f"The parts are: {', '.join([*TABLE, *REPORTS])}")
    sys.argv[1:] = []
    if any(part in TABLE for part in wanted):
        print("| Measure | Figures | Ratio | Target | |\n|---|---|---|---|---|")
    for part in filter(wanted.__contains__, TABLE):
        TABLE[part]()
    for part in filter(wanted.__contains__, REPORTS):
        print()
        REPORTS[part]()


if __name__ == "__main__":
    main()
