"""Draws every step, before and after its `show`, on contact sheets.

uv run python -m tests.browser.sheets [--phone] [--dark] [--lang pt] [margin dual.sum …]
"""

import argparse
import io
from pathlib import Path

from PIL import Image, ImageDraw

from svm_ui.course.outline import stops
from tests.browser.harness import Server, go, launch_browser, problems, settle, visit
from tests.browser.steps import debris, open_part

SHEET_WIDTH = 2000


def pictures(page, stop):
    """The step as it opens, and as Show me leaves it."""
    for name in ("before", "after") if stop.goals else ("",):
        if name == "after":
            page.get_by_test_id("svm-show").click()
            settle(page)
        page.get_by_test_id("stMain").evaluate("(main) => main.scrollTo(0, 0)")
        if faults := debris(page):
            print(stop.id, name, faults)
        yield f"{stop.id} {name}", Image.open(io.BytesIO(page.screenshot()))


def save(shots, columns, file):
    width = SHEET_WIDTH // columns
    height = width * shots[0][1].height // shots[0][1].width
    sheet = Image.new("RGB", (SHEET_WIDTH, (height + 4) * -(-len(shots) // columns)), "gray")
    for k, (name, shot) in enumerate(shots):
        corner = k % columns * width, k // columns * (height + 4)
        sheet.paste(shot.resize((width - 4, height), Image.LANCZOS), corner)
        ImageDraw.Draw(sheet).text(
            (corner[0] + width // 2, corner[1] + height - 16), name, "red", font_size=14
        )
    sheet.save(file)
    print(file)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="lessons or steps; all by default")
    parser.add_argument("--out", type=Path, default=Path("sheets"))
    parser.add_argument("--lang", default="en")
    for flag in ("phone", "dark"):
        parser.add_argument(f"--{flag}", action="store_true")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    wanted = [
        s for s in stops(options.lang) if s.part and (not options.only or {s.id, s.page} & {*options.only})
    ]
    # A phone's is tall enough for what a student scrolls to.
    size = (390, 1300) if options.phone else (1366, 768)
    columns, rows = (6, 1) if options.phone else (2, 3)
    query = f"lang={options.lang}"
    with Server() as server, launch_browser() as browser:
        look = {"phone": options.phone, "dark": options.dark, "reduced_motion": "reduce"}
        page = visit(browser, f"{server.url}/learn", viewport={"width": size[0], "height": size[1]}, **look)
        for lesson in dict.fromkeys(stop.page for stop in wanted):
            steps, shots = [stop for stop in wanted if stop.page == lesson], []
            go(page, f"/{lesson}?{query}&part={steps[0].part}")
            for stop in steps:
                open_part(page, stop.part)
                shots += pictures(page, stop)
            for k in range(0, len(shots), columns * rows):
                save(
                    shots[k : k + columns * rows],
                    columns,
                    options.out / f"{lesson}-{k // (columns * rows) + 1}.png",
                )
        print(*problems(page), sep="\n")


if __name__ == "__main__":
    main()
