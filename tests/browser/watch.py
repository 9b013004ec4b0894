"""What a visitor's tabs have in flight, and what has gone wrong in them."""

import time
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.server import HOST

# Streamlit may answer two requests for a run with one run, so the second is awaited only this long after it.
SECOND_RUN_SECONDS = 0.3
# A module that has arrived is compiled on another thread, where nothing shows it.
COMPILE_SECONDS = 0.1

watches = WeakKeyDictionary()


def watch_tabs(context):
    """Watch every tab that the context opens. They share their problems, and the origins visited."""
    problems, origins = [], set()
    context.expose_function("reportExceptionBox", lambda text: problems.append(f"exception: {text}"))
    context.add_init_script(path=Path(__file__).with_name("watch.js"))
    context.on("page", lambda page: watches.update({page: Watch(page, problems, origins)}))


class Watch:
    def __init__(self, page, problems, origins):
        self.problems = problems
        self.origins = origins
        # It rises whenever something starts or ends.
        self.events = 0
        self._requests = set()
        self._runs = 0
        self._runs_due = self._compiled = 0.0
        page.on("pageerror", lambda error: problems.append(f"uncaught error: {error.stack or error}"))
        page.on("request", self._request)
        page.on("requestfinished", self._request_ended)
        page.on("requestfailed", self._request_ended)
        page.on("domcontentloaded", self._new_document)
        page.on("websocket", self._websocket)

    def busy_with(self):
        if self._requests:
            return f"loading {next(iter(self._requests)).url[:200]}"
        if time.monotonic() < self._compiled:
            return "compiling"
        if time.monotonic() > self._runs_due:
            self._runs = 0
        return "awaiting a run of the script" if self._runs else None

    def _request(self, request):
        self._check_host(request.url)
        if request.resource_type == "document":
            self.origins.add(urlsplit(request.url).netloc)
        standing = request.url.endswith(("/room.lead", "/room.follow"))
        if request.resource_type in {"document", "script", "fetch", "stylesheet", "font"} and not standing:
            self._requests.add(request)
            self.events += 1

    def _request_ended(self, request):
        if request in self._requests:
            self._requests.remove(request)
            self.events += 1
            if request.resource_type == "script":
                self._compiled = time.monotonic() + COMPILE_SECONDS

    def _new_document(self, _):
        # A request that a reload abandons may never be reported as ended.
        self._requests.clear()
        self._runs = 0

    def _websocket(self, socket):
        self._check_host(socket.url)
        self._runs = 0
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, frame):
        if BackMsg.FromString(frame).HasField("rerun_script"):
            self._runs += 1
            self._runs_due = float("inf")
            self.events += 1

    def _received(self, frame):
        self.events += 1
        message = ForwardMsg.FromString(frame)
        cut_short = message.script_finished == message.FINISHED_EARLY_FOR_RERUN
        if message.HasField("script_finished") and not cut_short:
            self._runs = max(0, self._runs - 1)
            self._runs_due = time.monotonic() + SECOND_RUN_SECONDS

    def _check_host(self, url):
        if urlsplit(url).hostname not in {HOST, None}:  # blob: and data: have no host
            self.problems.append(f"request to another host: {url}")
