"""A server that is started as a Mac's terminal starts it, with room for 256 open files."""

import socket
import sys
from contextlib import ExitStack

import pytest

from svm_ui.room.messages import MAX_STUDENTS
from svm_ui.server import startup
from tests.browser.server import HOST, Server
from tests.server.asking import fetch

resource = pytest.importorskip("resource", reason="Windows has no limit on open files")
CONNECTIONS = 7 * MAX_STUDENTS


@pytest.mark.slow
def test_a_full_room_can_connect():
    startup.allow_more_files()  # For this end of the connections.
    limited = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", sys.executable]
    with Server(command=[*limited, "-m", "streamlit", "run", "app.py"]) as server, ExitStack() as stack:
        phones = []
        for _ in range(CONNECTIONS):
            phones.append(stack.enter_context(socket.create_connection((HOST, server.port), timeout=20)))
            phones[-1].sendall(f"GET /_stcore/health HTTP/1.1\r\nHost: {HOST}\r\n".encode())
        # Every request is still unfinished, so the server holds them all.
        assert fetch(server, "/_stcore/health")[0] == 200
        for phone in phones:
            phone.sendall(b"\r\n")
        assert {phone.recv(12) for phone in phones} == {b"HTTP/1.1 200"}


@pytest.mark.parametrize(
    ("given", "raised"),
    [
        ((256, resource.RLIM_INFINITY), [(10_240, resource.RLIM_INFINITY)]),
        ((256, 4096), [(4096, 4096)]),
        ((65_536, 65_536), []),
        ((resource.RLIM_INFINITY, resource.RLIM_INFINITY), []),
    ],
)
def test_the_limit_is_never_lowered_nor_raised_past_what_the_system_takes(given, raised, monkeypatch):
    asked = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: given)
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: asked.append(limits))
    startup.allow_more_files()
    assert asked == raised
