"""Every page in Safari's engine, driven over WebDriver because Playwright needs a build of its own."""

import http.client
import json
import os
import signal
import subprocess
from contextlib import closing

import pytest

from svm_ui.menu import ORDER
from tests.browser.engines import PATIENCE_SECONDS, drag_the_lectures_point, eventually, require_program
from tests.browser.server import HOST, free_port


class WebKit:
    def __init__(self, port):
        self._port, self._session = port, ""
        eventually(self._listening)
        self._session = "/" + self.send("", capabilities={})["sessionId"]

    def _listening(self):
        with closing(http.client.HTTPConnection(HOST, self._port)) as connection:
            try:
                connection.connect()
            except OSError:
                return False
        return True

    def send(self, path, **fields):
        with closing(http.client.HTTPConnection(HOST, self._port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST", f"/session{self._session}{path}", json.dumps(fields))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def read(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def mouse(self, *actions):
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


@pytest.fixture(scope="module")
def webkit():
    screen, driver, port = require_program("xvfb-run"), require_program("WebKitWebDriver"), free_port()
    command = [screen, "--auto-servernum", "--server-args=-screen 0 1366x900x24", driver, f"--port={port}"]
    env = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": HOST}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            browser = WebKit(port)
            browser.send("/window/rect", width=1366, height=900)
            yield browser
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.parametrize("name", ORDER[1:])
def test_a_page_loads_and_solves(webkit, server, name):
    webkit.send("/url", url=f"{server.url}/{name}?lang=pt")
    plotless = {
        "your_data": ".svm-scrolls",
        "learn": ".svm-map",
        "teach": ".svm-jobs",
        "join": ".svm-entry",
        "my_work": ".svm-folded",
        "hosting": ".st-key-svm-check",
    }
    drawn = plotless.get(name, "[data-state=settled] .js-plotly-plot")
    eventually(lambda: webkit.read(f"document.querySelector('{drawn}') !== null"))
    eventually(lambda: webkit.read("document.querySelector('#svm-splash') === null"))
    assert webkit.read("document.querySelector('[data-testid=stException]')") is None


def test_a_drag_is_previewed_and_then_certified(webkit, server):
    webkit.send("/url", url=f"{server.url}/?lang=en")
    drag_the_lectures_point(webkit)
