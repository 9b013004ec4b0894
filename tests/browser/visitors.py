"""A visitor is a browser context. Tests reuse them, since a tab that has loaded the app loads it faster."""

import contextlib
from urllib.parse import urlsplit

from tests.browser.watch import watch_tabs, watches

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
# Streamlit closes its menu after a tap only for a phone's user agent.
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36"
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "user_agent": ANDROID,
}

# Each holds some 200 MB.
MOST_IDLE = 5
# A visitor is not used again after one of these, or after any use of its context or clock but the next two.
LASTING = (
    "add_locator_handler",
    "expose_binding",
    "expose_function",
    "route_from_har",
    "route_web_socket",
    "set_default_navigation_timeout",
    "set_extra_http_headers",
)
HARMLESS = ("new_page", "expect_page")
# Playwright's own.
TIMEOUT_MS = 30_000

# By context.
visitors = {}


def settings(phone=False, dark=False, locale="en-US", **options):
    """A context's options in two dictionaries: those that are fixed, and those that a tab can change."""
    fixed = {**(PHONE if phone else DESKTOP), "locale": locale, **options}
    usual = {"viewport": None, "color_scheme": "dark" if dark else "light", "reduced_motion": "no-preference"}
    return fixed, {name: fixed.pop(name, value) for name, value in usual.items()}


class Visitor:
    def __init__(self, browser, fixed, looks):
        self.fixed, self.looks = fixed, looks
        self.context = browser.new_context(**fixed, **looks)
        visitors[self.context] = self
        self.context.on("close", lambda context: visitors.pop(context))
        watch_tabs(self.context)
        self._sessions = {}
        self.finger_down = False
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        self._dress(page)
        return page

    def devtools(self, page):
        if page not in self._sessions:
            self._sessions[page] = type(self.context).new_cdp_session(self.context, page)
        return self._sessions[page]

    @property
    def has_touch(self):
        return self.fixed.get("has_touch", False)

    def _dress(self, page):
        media = dict(self.looks)
        page.set_viewport_size(media.pop("viewport"))
        page.emulate_media(media="null", forced_colors="null", contrast="null", **media)


class ReusableVisitor(Visitor):
    """It notes what a test does to it, in order to undo that or else to be thrown away."""

    def __init__(self, browser, fixed, looks):
        super().__init__(browser, fixed, looks)
        self._spoiled = False
        self._undo = contextlib.ExitStack()
        page = self.page
        for name in ("on", "once"):
            _after(page, name, lambda _, *listener: self._undo.callback(_remove_listener, page, *listener))
        _after(page, "add_init_script", lambda script, *_: self._undo.enter_context(script))
        for owner, names in (
            (page, LASTING),
            (page.keyboard, ["down"]),
            (page.clock, _methods(page.clock)),
            (self.context, _methods(self.context) - {*HARMLESS}),
        ):
            for name in names:
                _after(owner, name, lambda *_: setattr(self, "_spoiled", True))

    def leave(self, url):
        """Forget the visit to the server at `url`. False if that cannot be done."""
        page = self.page
        elsewhere = watches[page].origins - {urlsplit(url).netloc}
        if self._spoiled or self.finger_down or elsewhere or page.is_closed():
            return False
        self._undo.close()
        for tab in self.context.pages:
            if tab is not page:
                self._sessions.pop(tab, None)
                tab.close()
        page.unroute_all(behavior="ignoreErrors")
        page.set_default_timeout(TIMEOUT_MS)
        # The app is gone before its storage is cleared, so that it cannot write on its way out.
        page.goto(f"{url}/_stcore/health")
        page.evaluate("sessionStorage.clear(); localStorage.clear(); window.name = ''")
        devtools = self.devtools(page)
        devtools.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": "all"})
        page.goto("about:blank")
        devtools.send("Page.resetNavigationHistory")
        page.mouse.move(-1, -1)
        page.mouse.up()
        return True

    def come_back(self, looks):
        self.looks = looks
        self._dress(self.page)
        watches[self.page].problems.clear()


class Pool:
    """Lends visitors of one server, who have nothing of their last visit but the browser's caches."""

    def __init__(self, browser, url=None):
        self._browser, self.url = browser, url
        self._idle = []

    def serves(self, url):
        return bool(self.url) and urlsplit(url).netloc == urlsplit(self.url).netloc

    def lend(self, fixed, looks):
        for visitor in reversed(self._idle):
            if visitor.fixed == fixed:
                self._idle.remove(visitor)
                visitor.come_back(looks)
                return visitor
        return ReusableVisitor(self._browser, fixed, looks)

    def take_back(self, visitor):
        with contextlib.ExitStack() as otherwise:
            otherwise.callback(visitor.context.close)
            if visitor.leave(self.url):
                otherwise.pop_all()
                self._idle.append(visitor)
        if len(self._idle) > MOST_IDLE:
            self._idle.pop(0).context.close()


def _methods(owner):
    kind = type(owner)
    return {name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name))}


def _after(owner, name, note):
    """Have each call of a method followed by `note(result, *arguments)`."""
    method = getattr(owner, name)

    def noted(*arguments, **named):
        result = method(*arguments, **named)
        note(result, *arguments, *named.values())
        return result

    setattr(owner, name, noted)


def _remove_listener(page, event, listener):
    with contextlib.suppress(KeyError):  # The test has removed it, or it was for one event only.
        page.remove_listener(event, listener)
