"""The deployment's check."""

import asyncio

from svm_ui import hosting
from svm_ui.room.polls import POLL_SECONDS
from tests.server.asking import ask


def test_a_held_request_waits_as_long_as_a_rooms_poll(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    assert [ask("hosting.check", held=held)["version"] for held in (False, True)] == [hosting.version()] * 2
    assert waits == [0, POLL_SECONDS]


def test_the_version_follows_the_source_but_not_its_line_ends(monkeypatch, tmp_path):
    (package := tmp_path / "svm_ui").mkdir()
    monkeypatch.setattr(hosting, "PACKAGE", package)

    def version_of(source):
        (package / "a.py").write_bytes(source)
        return hosting.version.__wrapped__()

    assert version_of(b"a\nb") == version_of(b"a\r\nb") != version_of(b"a\nc")
