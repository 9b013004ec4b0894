"""The canvas in Firefox, driven over WebDriver BiDi because Playwright needs a build of its own."""

import itertools
import json
import os
import shutil
import subprocess
import time

import pytest
from websockets.sync.client import connect

from tests.browser.server import HOST, free_port

PATIENCE_SECONDS = 90


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, "Firefox did not get there"
        time.sleep(0.1)
    return result


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            pass
        assert message["type"] == "success", message
        return message["result"]

    def read(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        found = self.send(
            "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=False
        )
        return json.loads(found["result"]["value"])

    def mouse(self, *actions):
        self.send(
            "input.performActions",
            context=self.context,
            actions=[{"type": "pointer", "id": "m", "actions": actions}],
        )


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox was not found")
    # No name resolves, so Firefox reaches nothing but the app's own server.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    port = free_port()
    command = [program, "--headless", "--no-remote", "--profile", tmp_path, f"--remote-debugging-port={port}"]

    def socket():
        try:
            return connect(f"ws://{HOST}:{port}/session", proxy=None, max_size=None)
        except OSError:
            return None

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            with eventually(socket) as opened:
                yield Firefox(opened)
        finally:
            process.terminate()


def test_a_drag_is_previewed_and_then_certified(firefox, server):
    firefox.send(
        "browsingContext.setViewport", context=firefox.context, viewport={"width": 1366, "height": 768}
    )
    firefox.send("browsingContext.navigate", context=firefox.context, url=f"{server.url}/?lang=en")
    margin = "document.querySelector('.svm-tiles dd')?.firstChild.textContent"
    eventually(lambda: firefox.read(margin) == "3/√2")
    box = firefox.read("document.querySelector('[data-testid=svm-plot]').getBoundingClientRect()")

    def move_to(x1, x2):
        # The lecture's scene shows −1 to 5 across and −1.5 to 4.5 up.
        x, y = box["left"] + (x1 + 1) / 6 * box["width"], box["top"] + (4.5 - x2) / 6 * box["height"]
        return {"type": "pointerMove", "x": round(x), "y": round(y)}

    firefox.mouse(move_to(3, 1), {"type": "pointerDown", "button": 0}, move_to(3, 2))
    eventually(lambda: firefox.read(margin).startswith("≈ 1.4"))
    assert firefox.read("document.querySelectorAll('.svm-graph path.js-line').length") == 3
    firefox.mouse({"type": "pointerUp", "button": 0})
    eventually(lambda: firefox.read("document.querySelector('[data-state=settled]') !== null"))
    assert firefox.read(margin) == "√2"
