"""The other browser tests are only as good as the harness, so its alarms and gestures are tested here."""

import re

import pytest

from tests.browser.chromium import find_browser, require_browser
from tests.browser.harness import (
    ROOT,
    PrefixProxy,
    Server,
    SlowLink,
    app_frame,
    drag,
    expect,
    go,
    lift,
    open_tab,
    points,
    problems,
    settle,
    tap,
)
from tests.browser.visitors import Pool, settings

# Each way to hide some words, as the style of their element and what follows them.
SHEET = '<div style="position: fixed; inset: 0; {}"></div>'
HIDDEN = [
    ("display: none", ""),
    ("visibility: hidden", ""),
    ("opacity: 0", ""),
    ("display: block; height: 0; overflow: hidden", ""),
    ("position: fixed; top: -99px", ""),
    ("", SHEET.format("background: white")),
    ("", SHEET.format("background: white; pointer-events: none")),
    ("", "<dialog>Hello</dialog><script>document.querySelector('dialog').showModal()</script>"),
]
WRITE = """async () => {
  localStorage.left = sessionStorage.left = window.name = document.cookie = "left";
  addEventListener("pagehide", () => (localStorage.late = sessionStorage.late = "left"));
  history.pushState({}, "", "?left");
  await new Promise((onsuccess) => Object.assign(indexedDB.open("left"), { onsuccess }));
}"""
READ = """async () => ({
  stored: /left/.test(JSON.stringify([localStorage, sessionStorage, window.name, document.cookie])),
  databases: (await indexedDB.databases()).length,
  history: history.length,
  script: "scripted" in window,
  width: innerWidth,
  media: ["print", "(prefers-color-scheme: dark)"].map((query) => matchMedia(query).matches),
})"""


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    script = ROOT / "tests/browser/toy_app.py"
    with Server(script, ["--browser.gatherUsageStats=false"], cwd=tmp_path_factory.mktemp("toy")) as running:
        yield running


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_gestures_land_on_their_positions(open_page, toy, pointer):
    page = open_page(base=toy, phone=pointer == "touch")
    tap(page, 1, 2)
    settle(page)
    assert points(page) == 1
    drag(page, (-3, 4), (2, -1), release=False)
    assert page.evaluate("gestures") == [
        [pointer, "pointerdown", 1, 2],
        [pointer, "pointerup", 1, 2],
        [pointer, "pointerdown", -3, 4],
    ]
    lift(page)
    assert page.evaluate("gestures.at(-1)") == [pointer, "pointerup", 2, -1]


def test_each_kind_of_problem_raises_the_alarm(open_page, toy):
    page = open_page(base=toy)
    faults = {
        "uncaught error": lambda: page.evaluate("setTimeout(() => missing())"),
        # The toy's own server, under a name that the harness does not know.
        "another host": lambda: page.evaluate(f"new Image().src = 'http://localhost:{toy.port}/favicon.png'"),
        "on purpose": page.get_by_role("button", name="Raise").click,
    }
    for message, cause in faults.items():
        cause()
        with pytest.raises(AssertionError, match=message):
            settle(page)
        problems(page).clear()


def test_a_second_tab_shares_storage_and_the_alarm(open_page, toy):
    page = open_page(base=toy, phone=True)
    page.evaluate("localStorage.mine = sessionStorage.mine = 1")
    tab = open_tab(page, "/?q=2")
    expect(tab.get_by_test_id("stText")).to_have_text("clicks 0, query 2")
    assert tab.evaluate("[localStorage.mine, sessionStorage.mine, innerWidth]") == ["1", None, 390]
    tab.get_by_role("button", name="Raise").click()
    with pytest.raises(AssertionError, match="on purpose"):
        settle(tab)
    assert len(problems(page)) == 1
    problems(page).clear()


def test_a_reused_visitor_has_nothing_of_its_last_visit(browser, toy):
    pool = Pool(browser, toy.url)
    visitor, other = pool.lend(*settings()), pool.lend(*settings())
    page = go(visitor.page, toy.url)
    new = page.evaluate(READ)
    heard = []
    page.evaluate(WRITE)
    assert page.evaluate(READ)["stored"]
    assert go(other.page, toy.url).evaluate(READ) == new
    tab = open_tab(page, "/")
    tab.evaluate(WRITE)
    page.add_init_script("window.scripted = true")
    page.route("**/static/**", lambda route: route.abort())
    page.on("request", lambda request: heard.append(request))
    page.set_viewport_size({"width": 500, "height": 500})
    page.emulate_media(media="print", color_scheme="dark")
    pool.take_back(visitor)

    assert pool.lend(*settings()) is visitor
    assert go(page, toy.url).evaluate(READ) == new
    assert (tab.is_closed(), heard) == (True, [])

    # What is done to a whole context is not undone: that visitor is not lent again.
    visitor.context.set_offline(True)
    other.context.grant_permissions(["geolocation"])
    for spoiled in (visitor, other):
        pool.take_back(spoiled)
        assert spoiled.page.is_closed()


def test_a_message_counts_only_where_a_person_can_read_it(open_page):
    page = open_page("", base="about:blank", wait=False)
    claims = [
        lambda **how: expect(page.locator("main")).to_contain_text("room is locked", **how),
        lambda **how: expect(page.locator("main")).to_contain_text(re.compile(r"is\s+lock"), **how),
        lambda **how: expect(page.locator("p")).to_have_text(["Sorry.", "This room is locked"], **how),
        lambda **how: expect(page.get_by_text("is locked")).to_be_visible(**how),
    ]

    def show(style, after):
        page.set_content(
            f"""<div style="height: 2000px"></div>
            <main><p>Sorry.</p><p>This room <span style="{style}">is  locked</span></p></main>{after}"""
        )

    # Far down the page, taking no pointer, and under a clear sheet, it can still be read.
    show("pointer-events: none", SHEET.format(""))
    for claim in claims:
        claim()
    assert page.evaluate("scrollY") == 0
    for way in HIDDEN:
        show(*way)
        for claim in claims:
            with pytest.raises(AssertionError, match=r"cannot be seen|expected to be visible"):
                claim(timeout=300)


def test_a_hosted_app_works_over_a_slow_link_that_is_cut(open_page, toy):
    with PrefixProxy(toy) as cloud, SlowLink(cloud, round_trip_ms=100) as link:
        page = open_page("/?q=7", base=link)
        app = app_frame(page)
        assert app.url == f"{link.url}/~/+/?q=7"
        assert 0 < link.bytes_up < link.bytes_down
        with page.expect_websocket():
            link.cut()
        settle(page)
        app.get_by_role("button", name="Count").click()
        settle(page)
        assert app.get_by_test_id("stText").inner_text() == "clicks 1, query 7"
        assert cloud.strays == []
        assert app.evaluate("fetch('/_stcore/health').then((response) => response.status)") == 404
        assert cloud.strays == ["/_stcore/health"]


def test_a_restart_brings_a_fresh_process_on_the_same_port(open_page, toy):
    page = open_page(base=toy)

    def count():
        page.get_by_role("button", name="Count").click()
        settle(page)
        return page.get_by_test_id("stText").inner_text().split(",")[0]

    assert [count(), count()] == ["clicks 1", "clicks 2"]
    toy.restart()
    settle(page)
    assert count() == "clicks 1"
    assert toy.log.count(toy.url) == 2


def test_a_server_that_cannot_start_says_why():
    with pytest.raises(RuntimeError, match="does not exist"):
        Server("missing.py")


def test_a_wrong_browser_setting_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setenv("SVM_LAB_BROWSER", str(tmp_path / "missing"))
    with pytest.raises(FileNotFoundError, match="SVM_LAB_BROWSER"):
        find_browser()


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_no_browser_skips_at_home_and_fails_under_ci(monkeypatch, ci, outcome):
    monkeypatch.setattr("tests.browser.chromium.find_browser", lambda: None)
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="install Chrome") as raised:
        require_browser()
    assert raised.type is outcome
