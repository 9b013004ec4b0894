"""One browser for all browser tests, and a new visitor for each page."""

import contextlib
import itertools

import pytest

from tests.browser.chromium import launch_browser, require_browser
from tests.browser.harness import go, problems
from tests.browser.visitors import Pool, Visitor, settings


# Playwright holds the thread's event loop while it lives, so it ends before the other tests begin.
@pytest.fixture(scope="package")
def browser():
    require_browser()
    with launch_browser() as running:
        yield running


@pytest.fixture(scope="package")
def pool(browser):
    return Pool(browser)


@pytest.fixture
def open_page(browser, pool, request):
    """Opens a settled page of the app, or of `base`: another Server, a proxy or a URL. Each is a new visitor.

    Only on the shared server are its caches warm. `script` runs before the app at each load, and the other
    options are those of `visit`. The test fails if any of the visitor's tabs has an uncaught error or an
    exception box, or asks another host for anything.
    """
    found = []

    def open_(path="/", base=None, wait=True, script=None, **options):
        if base is None:
            base = pool.url = request.getfixturevalue("server").url
        url = getattr(base, "url", base) + path
        if pool.serves(url):
            visitor = pool.lend(*settings(**options))
            ending.callback(pool.take_back, visitor)
        else:
            visitor = Visitor(browser, *settings(**options))
            ending.callback(visitor.context.close)
        if script:
            visitor.page.add_init_script(script)
        found.append(problems(visitor.page))
        return go(visitor.page, url, wait=wait)

    with contextlib.ExitStack() as ending:
        yield open_
    assert not any(found), "\n".join(itertools.chain(*found))
