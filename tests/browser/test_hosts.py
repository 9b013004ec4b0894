"""The app where it is really served: under Community Cloud's header, on a laptop, and by a busy server."""

import json
import re

import pytest

from tests.browser.canvas import canvas, press, share_link, tiles
from tests.browser.harness import PrefixProxy, Server, app_frame, drag, expect, points, settle, tap, until

# What an app's owner gets, which is more than a student does.
CLOUD_BUTTONS = """() => {
  const icon = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>".replaceAll("'", "%27");
  const items = [{ key: "share", label: "Share" }, { key: "fork", label: "Fork", icon }, { key: "", icon }];
  frames[0].postMessage({ stCommVersion: 1, type: "SET_TOOLBAR_ITEMS", items }, "*");
}"""
HEADER_CONTROLS = """
  [data-testid=stHeader] :is(button, a, [data-testid=stTopNavSection]):not([aria-hidden=true] *),
  .st-key-lang, .st-key-projector
"""


def overlap(a, b):
    return all(
        a[at] + 1 < b[at] + b[size] and b[at] + 1 < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def check_header(page, width):
    controls = app_frame(page).locator(HEADER_CONTROLS).filter(visible=True)
    boxes = [control.bounding_box() for control in controls.all()]
    assert len(boxes) >= 5
    assert [(a, b) for k, a in enumerate(boxes) for b in boxes[:k] if overlap(a, b)] == [], width
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= width for box in boxes), width


@pytest.fixture(scope="module")
def cloud():
    with Server(flags=["--client.allowedOrigins=http://127.0.0.1:*"]) as server, PrefixProxy(server) as proxy:
        yield proxy


@pytest.mark.parametrize("width", [390, 800, 1366])
def test_clouds_buttons_and_our_switches_do_not_overlap(open_page, cloud, width):
    page = open_page(base=cloud, phone=width < 500, viewport={"width": width, "height": 768}, locale="pt-BR")
    frame = app_frame(page)
    page.evaluate(CLOUD_BUTTONS)
    expect(frame.get_by_role("button", name="Fork")).to_be_visible()
    settle(page)
    check_header(page, width)
    frame.get_by_text("en", exact=True).click()
    expect(frame.get_by_role("heading", level=1)).to_contain_text("Tap to add")


def test_the_menu_of_pages_ends_before_the_switches_on_a_phone_held_sideways_and_a_tablet(open_page):
    page = open_page("/learn", locale="pt-BR")
    for width in (780, 844, 915, 1024):
        page.set_viewport_size({"width": width, "height": 390})
        settle(page)
        check_header(page, width)
        assert "more" not in page.get_by_test_id("stHeader").inner_text()


def test_on_localhost_links_use_the_laptops_network_address(open_page, server):
    page = open_page()
    assert share_link(page).startswith(server.url)
    expect(canvas(page)).to_contain_text("works on this computer only")

    # The hotspot is switched on. These addresses are only ever written into links.
    found = {"reply": {"addresses": ["192.0.2.1", "192.0.2.7"]}}
    page.route("**/api/addresses", lambda route: route.fulfill(json=found))
    link = page.get_by_test_id("svm-link")
    expect(link).to_have_value(re.compile(rf"^http://192\.0\.2\.1:{server.port}/\?lang=en&s="))
    expect(canvas(page)).not_to_contain_text("works on this computer only")
    page.get_by_label("address for the phones").select_option("192.0.2.7")
    expect(link).to_have_value(re.compile(r"^http://192\.0\.2\.7:"))

    page.get_by_role("link", name="Teach").first.click()
    page.get_by_role("link", name="Set homework").click()
    settle(page)
    expect(link).to_have_value(re.compile(rf"^http://192\.0\.2\.7:{server.port}/exercises\?"))


@pytest.mark.parametrize("path", ["/your_data?data=paste", "/"])
def test_a_cut_connection_gets_a_line_in_portuguese_for_as_long_as_it_lasts(open_page, path):
    with Server() as server:
        page = open_page(path, base=server, phone=True, locale="pt-BR")
        page.evaluate("""() => new MutationObserver(() => requestAnimationFrame(() => {
          window.covered ||= document.querySelector("[data-testid=stDialog]")?.textContent;
        })).observe(document.body, { childList: true })""")
        server.stop()
        expect(page.get_by_text("Sem conexão")).to_be_visible()
        page.wait_for_function("'covered' in window")
        assert page.evaluate("window.covered") is None
        server.restart()
        expect(page.get_by_text("Sem conexão")).to_be_hidden(timeout=90_000)


def test_a_gesture_is_one_request_and_reruns_no_script(open_page, server):
    page = open_page("", base="about:blank", wait=False)
    frames, asked = [], []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    page.goto(server.url)
    settle(page)
    runs = len(frames)
    page.on("request", lambda request: asked.append(request.url))
    drag(page, (3, 1), (3, 2))
    settle(page)
    assert tiles(page)[0] == "√2"
    assert (asked, len(frames)) == ([f"{server.url}/api/scene"], runs)


def test_a_full_or_confused_server_is_asked_again_for_the_latest_scene_only(open_page):
    page = open_page()
    refusals = [
        {"status": 503},
        {"body": "<h1>Sign in to the campus network</h1>"},
        {"status": 502, "json": {"error": "x"}},
    ]
    asked = []

    def turn_away(route):
        asked.append(json.loads(route.request.post_data))
        route.fulfill(**refusals[len(asked) % 3])

    page.route("**/api/scene", turn_away)
    for k in range(8):
        tap(page, 0.3 * k - 0.5, 4)
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    until(page, lambda: len(asked) > 3 and len(asked[-1]["ask"]["scene"]["points"]) == 12)
    page.unroute("**/api/scene")
    settle(page)
    assert points(page) == 12
    expect(page.get_by_text("Waiting for the server")).to_be_hidden()
    turns = [request["turn"] for request in asked]
    assert turns == sorted(turns)
    assert len({request["slot"] for request in asked}) == 1


def test_a_lesson_hands_its_scene_to_the_playground_inside_clouds_frame(open_page, cloud):
    page = open_page("/kernels?part=compare&lang=pt", base=cloud)
    press(page, "Polinomial")
    press(page, "Abrir no laboratório")
    expect(app_frame(page).get_by_role("heading", level=1)).to_contain_text("Toque")
    settle(page)
    assert points(page) == 40
    expect(canvas(page).get_by_role("button", name="Polinomial")).to_have_attribute("aria-pressed", "true")
    expect(app_frame(page).get_by_test_id("svm-plot")).to_be_in_viewport(ratio=1)
    assert cloud.strays == []
