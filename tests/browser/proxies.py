"""What stands between a student and a hosted app: a slow link, and Community Cloud's iframe."""

import asyncio
import contextlib
import html
import threading
import time

from tests.browser.server import HOST

PREFIX = "/~/+"
CHUNK = 65536
HOST_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Host</title>
<iframe title="app" src="{source}" allow="clipboard-read; clipboard-write; fullscreen"
  sandbox="allow-downloads allow-forms allow-modals allow-popups allow-same-origin allow-scripts"
  style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
"""


class _Proxy:
    """Relays a free loopback port to `upstream`, a Server or another proxy. A context manager."""

    def __init__(self, upstream, one_way_seconds=0.0):
        self.bytes_up = 0  # from the browser to the server
        self.bytes_down = 0
        self._upstream_port = upstream.port
        self._delay = one_way_seconds
        self._connections = set()
        # Playwright owns the main thread's event loop.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._accept, HOST, 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()

    def cut(self):
        """Drop every open socket, with whatever is in flight. New connections still work."""
        self._run(self._cut())

    def stop(self):
        if self._loop.is_closed():
            return
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(timeout=10)

    async def _cut(self):
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _accept(self, reader, writer):
        connection = asyncio.current_task()
        self._connections.add(connection)
        try:
            with contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
                await self._serve(reader, writer)
        finally:
            writer.close()
            self._connections.discard(connection)

    async def _serve(self, reader, writer, head=b""):
        """Send `head` upstream, then carry bytes both ways until either side closes."""
        server_reader, server_writer = await asyncio.open_connection(HOST, self._upstream_port)
        server_writer.write(head)
        up, down = asyncio.Queue(), asyncio.Queue()
        readers = [self._read(reader, up, "bytes_up"), self._read(server_reader, down, "bytes_down")]
        writers = [self._write(up, server_writer), self._write(down, writer)]
        tasks = [asyncio.create_task(job) for job in readers + writers]
        try:
            await asyncio.wait(tasks[len(readers) :], return_when=asyncio.FIRST_COMPLETED)
        finally:
            server_writer.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _read(self, reader, queue, counter):
        # Reading never waits for the delay, so the link adds latency and leaves the bandwidth alone.
        with contextlib.suppress(OSError):
            while chunk := await reader.read(CHUNK):
                setattr(self, counter, getattr(self, counter) + len(chunk))
                queue.put_nowait((time.monotonic() + self._delay, chunk))
        queue.put_nowait(None)

    async def _write(self, queue, writer):
        while parcel := await queue.get():
            due, chunk = parcel
            await asyncio.sleep(due - time.monotonic())
            writer.write(chunk)
            await writer.drain()


class SlowLink(_Proxy):
    """A link with a round trip of `round_trip_ms`. It counts `bytes_up` and `bytes_down`, and can be cut."""

    def __init__(self, upstream, round_trip_ms=150):
        super().__init__(upstream, one_way_seconds=round_trip_ms / 2000)


class PrefixProxy(_Proxy):
    """Imitates Community Cloud: /path?query is a host page, with the app in an iframe on /~/+/path?query.

    `strays` lists what the app asked for outside the prefix, where a hosted app finds nothing.
    """

    def __init__(self, upstream):
        self.strays = []
        super().__init__(upstream)

    async def _serve(self, reader, writer):
        request, *headers = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        method, target, version = request.split(" ")
        lowered = [header.lower() for header in headers]
        if target.startswith(f"{PREFIX}/"):
            if "upgrade: websocket" not in lowered:
                # One request a connection, since only the first has its path rewritten.
                headers = [header for header in headers if not header.lower().startswith("connection:")]
                headers.append("Connection: close")
            lines = [f"{method} {target.removeprefix(PREFIX)} {version}", *headers, "", ""]
            await super()._serve(reader, writer, "\r\n".join(lines).encode("latin-1"))
        elif "sec-fetch-dest: document" in lowered:
            writer.write(_response("200 OK", HOST_PAGE.format(source=html.escape(PREFIX + target))))
        else:
            self.strays.append(target)
            writer.write(_response("404 Not Found", ""))


def _response(status, page):
    body = page.encode()
    headers = f"Content-Type: text/html; charset=utf-8\r\nContent-Length: {len(body)}\r\nConnection: close"
    return f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n".encode() + body
