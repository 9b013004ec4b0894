"""Do steps fit a projector, before their task and after? `python -m tests.browser.projector [lesson ...]`."""

import sys

from svm_ui.course.catalogue import edition
from svm_ui.menu import LESSONS
from tests.browser.harness import Server, launch_browser, settle, visit
from tests.browser.moves import do
from tests.browser.steps import open_part

SCREENS = ((1024, 768), (1280, 720), (1366, 768), (1920, 1080))
# In pixels. A smaller explanation is listed, though it is no fault.
SMALL = 15
MEASURE = """() => {
  const main = document.querySelector("[data-testid=stMain]");
  main.scrollTop = 0;
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const wide = [...document.querySelectorAll(".svm-main :is(.katex-display, .svm-scroll)"), main];
  const faults = {
    "it scrolls": main.scrollHeight > main.clientHeight + 1,
    "something is cut off sideways": wide.some((node) => node.scrollWidth > node.clientWidth + 2),
    "the bar covers the plot": box(".svm-stage").bottom > box(".svm-steps").top + 1,
    "the title runs into the menu": box(".svm-title").right > box(".st-key-svm-switches").left,
  };
  const fit = Number(document.querySelector(".svm-lesson").style.getPropertyValue("--fit"));
  const size = Number.parseFloat(getComputedStyle(document.querySelector(".svm-explain")).fontSize);
  return [Object.keys(faults).filter((name) => faults[name]), fit * size];
}"""


def measure(page, lesson, steps, screens):
    """For each step on each screen: where it is, what is wrong, and its explanation's size in pixels."""
    for step in steps:
        open_part(page, step.name)
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            settle(page)
            faults, size = page.evaluate(MEASURE)
            yield f"{lesson}.{step.name} at {width}×{height}", faults, size


def survey(page, lesson, steps, screens=SCREENS):
    """The page is in English and in projector mode. Portuguese, which is longer, gets the untouched steps."""

    def in_language(lang):
        page.goto(f"{page.url.partition('?')[0]}?projector=true&lang={lang}")
        settle(page)

    in_language("pt")
    found = [(f"{where}, pt", *rest) for where, *rest in measure(page, lesson, steps, screens)]
    in_language("en")
    for step in steps:
        if step.goals:
            open_part(page, step.name)
            do(page, f"{lesson}.{step.name}")
        found += [(f"{where}, en, done", *rest) for where, *rest in measure(page, lesson, [step], screens)]
    in_language("pt")
    return found + [(f"{where}, pt, done", *rest) for where, *rest in measure(page, lesson, steps, screens)]


def main():
    found = []
    with Server() as server, launch_browser() as browser:
        for name in sys.argv[1:] or LESSONS:
            page = visit(browser, f"{server.url}/{name}?projector=true", reduced_motion="reduce")
            for where, faults, size in survey(page, name, edition(name, "en").steps.values()):
                found.append((where, faults, size))
                if faults or size < SMALL:
                    print(f"{where}: {size:.1f} px; {', '.join(faults)}", flush=True)
            page.context.close()
    where, _, size = min(found, key=lambda one: one[2])
    print(f"{len(found)} screens. The smallest explanation is {size:.1f} px, in {where}.")
    sys.exit(any(faults for _, faults, _ in found))


if __name__ == "__main__":
    main()
