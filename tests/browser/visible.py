"""Playwright's `expect`, where text counts only if a person could read it, after scrolling if need be."""

import re
import time
from pathlib import Path

from playwright import sync_api

# No test is about speed, so a slow machine gets all the time that it needs.
TIMEOUT_MS = 30_000
LOOK_MS = 100
OBSTACLE = Path(__file__).with_name("visible.js").read_text(encoding="utf-8")

sync_api.expect.set_options(timeout=TIMEOUT_MS)


def expect(actual, message=None):
    """`to_contain_text`, `to_have_text` and `to_be_visible` also fail on what is hidden or covered."""
    assertions = sync_api.expect(actual, message)
    return _Readable(actual, assertions) if isinstance(actual, sync_api.Locator) else assertions


class _Readable:
    def __init__(self, locator, assertions):
        self._locator, self._assertions = locator, assertions

    def __getattr__(self, name):
        return getattr(self._assertions, name)

    def to_contain_text(self, expected, *, timeout=TIMEOUT_MS, ignore_case=None):
        __tracebackhide__ = True
        self._assertions.to_contain_text(expected, timeout=timeout, ignore_case=ignore_case)
        self._to_show(expected, timeout, ignore_case)

    def to_have_text(self, expected, *, timeout=TIMEOUT_MS, ignore_case=None):
        __tracebackhide__ = True
        self._assertions.to_have_text(expected, timeout=timeout, ignore_case=ignore_case)
        self._to_show(expected, timeout, ignore_case)

    def to_be_visible(self, *, timeout=TIMEOUT_MS):
        __tracebackhide__ = True
        self._assertions.to_be_visible(timeout=timeout)
        self._to_show(None, timeout)

    def _to_show(self, expected, timeout, ignore_case=None):
        __tracebackhide__ = True
        texts = expected if isinstance(expected, list | tuple) else [expected]
        patterns = [_pattern(text, ignore_case) for text in texts]
        deadline = time.monotonic() + timeout / 1000
        while patterns and (obstacle := self._locator.evaluate_all(OBSTACLE, patterns)):
            if time.monotonic() > deadline:
                raise AssertionError(f"{expected or 'It'!r} cannot be seen: {obstacle}\nin {self._locator}")
            self._locator.page.wait_for_timeout(LOOK_MS)


def _pattern(text, ignore_case):
    """As a JavaScript regular expression."""
    if text is None:
        return None
    if isinstance(text, str):
        text = re.compile(r"\s+".join("[\u200b\u00ad]*".join(map(re.escape, word)) for word in text.split()))
    flags = text.flags | (re.IGNORECASE if ignore_case else 0)
    letters = {"i": re.IGNORECASE, "m": re.MULTILINE, "s": re.DOTALL}
    return {"source": text.pattern, "flags": "".join(name for name, flag in letters.items() if flags & flag)}
