"""Save screenshots of the app: python -m tests.browser.screenshot / /example --out shots --all"""

import argparse
import re
import sys
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Error as BrowserError

from tests.browser.harness import Server, launch_browser, problems, settle, visit

LOCALES = {"en": "en-US", "pt": "pt-BR"}
# Streamlit scrolls an inner element, which Playwright's full_page does not see.
HIDDEN_HEIGHT = """() => {
  const main = document.querySelector('[data-testid="stMain"]');
  return main ? main.scrollHeight - main.clientHeight : 0;
}"""


class View(NamedTuple):
    phone: bool
    dark: bool
    lang: str

    def __str__(self):
        return f"{'phone' if self.phone else 'desktop'}-{'dark' if self.dark else 'light'}-{self.lang}"


# Any two of device, theme and language meet in all four of their combinations.
ALL_VIEWS = (
    View(False, False, "en"),
    View(False, True, "pt"),
    View(True, False, "pt"),
    View(True, True, "en"),
)


def capture(browser, url, view, file, full):
    """Save one screenshot and return what went wrong. A broken page is saved too: it shows the fault."""
    page = visit(browser, url, phone=view.phone, dark=view.dark, locale=LOCALES[view.lang], wait=False)
    try:
        settle(page)
        if full:
            size = page.viewport_size
            page.set_viewport_size({**size, "height": size["height"] + page.evaluate(HIDDEN_HEIGHT)})
            settle(page)
    except (AssertionError, TimeoutError, BrowserError) as error:
        if not problems(page):
            problems(page).append(str(error))
    page.screenshot(path=file)
    page.context.close()
    return problems(page)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.browser.screenshot", description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="PATH", help="such as /margin or '/?preset=moons'")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--phone", action="store_true", help="390×844 with touch, instead of 1366×768")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--lang", choices=LOCALES, default="en", help="the browser's language")
    parser.add_argument("--full", action="store_true", help="the whole scrolled page")
    parser.add_argument("--all", action="store_true", help=", ".join(map(str, ALL_VIEWS)))
    parser.add_argument("--script", default="app.py", help="another Streamlit script to serve")
    options = parser.parse_args()
    views = ALL_VIEWS if options.all else [View(options.phone, options.dark, options.lang)]

    failed = False
    with Server(options.script) as server, launch_browser() as browser:
        for path in options.paths:
            name = re.sub(r"\W+", "-", path).strip("-")[:80] or "playground"
            for view in views:
                file = options.out / f"{name}-{view}{'-full' if options.full else ''}.png"
                found = capture(browser, f"{server.url}/{path.lstrip('/')}", view, file, options.full)
                print(file, *found, sep="\n  ", flush=True)
                failed = failed or bool(found)
        if failed:
            print(server.log, file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
