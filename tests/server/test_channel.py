"""The route, on a real server that no page has been opened on."""

import asyncio
import itertools
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.requests import Request

from svm_ui.scene import preset_scene
from svm_ui.server.channel import Channel
from svm_ui.server.endpoints import MAX_BODY, Ask, Endpoint
from svm_ui.your_data.messages import MAX_FILE
from tests.browser.server import HOST, Server
from tests.server.asking import fetch

LECTURE = msgspec.to_builtins(preset_scene("lecture"))


def gesture(**changes):
    return json.dumps({"ask": {"scene": LECTURE | changes}}).encode()


def test_a_scene_is_answered_with_no_session(server):
    status, headers, body = fetch(server, "/api/scene", gesture())
    assert (status, headers["cache-control"], headers["set-cookie"]) == (200, "no-store", None)
    assert json.loads(body)["reply"]["answer"]["exact"]["alpha"] == ["2/9", "2/9", "0", "4/9"]


def test_a_class_behind_one_address_gets_each_its_own_answer(server):
    def margin(distance):
        _, _, body = fetch(server, "/api/scene", gesture(points=[[0, 0, -1], [distance, 0, 1]]))
        return 2 / json.loads(body)["reply"]["answer"]["wNorm"]

    with ThreadPoolExecutor(60) as phones:
        assert list(phones.map(margin, range(1, 61))) == pytest.approx(range(1, 61))


@pytest.mark.parametrize(
    "body",
    [
        gesture(points=[[0, 0, 1]] * 501),
        gesture(points=[[float("nan"), 0, 1]]),
        gesture(points=[[0, 0, 0]]),
        gesture(C=0),
        gesture(degree=9),
        gesture(kernel="eval"),
        gesture(view=[0, 0, 0]),
        gesture(note="x" * 281),
        gesture(note="\ud83d"),
        gesture(unknown=1),
        gesture().replace(b"null", b"1e999"),
        gesture().replace(b'"note": ""', b'"note": "\xff"'),
        gesture()[:-1],
        b'{"ask": ' + b"[" * 100_000,
        b"",
    ],
    ids=range(15),
)
def test_a_malformed_request_is_refused(server, body):
    status, _, reply = fetch(server, "/api/scene", body)
    assert (status, json.loads(reply)["refusal"]["error"]) == (400, "refused")


@given(place=st.integers(0, len(gesture())), cut=st.integers(0, 3), noise=st.binary(max_size=3))
def test_no_damage_to_a_request_makes_the_server_fail(server, place, cut, noise):
    status, _, reply = fetch(server, "/api/scene", gesture()[:place] + noise + gesture()[place + cut :])
    assert (status, *json.loads(reply)) in [(200, "reply"), (400, "refusal")]


@pytest.mark.parametrize(
    "rest",
    [
        f"Content-Length: {MAX_BODY + 1}\r\n\r\n",
        f"Transfer-Encoding: chunked\r\n\r\n{MAX_BODY + 1:x}\r\n{' ' * (MAX_BODY + 1)}\r\n",
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_request_is_refused_before_it_ends(server, rest):
    with socket.create_connection((HOST, server.port), timeout=30) as connection:
        connection.sendall(f"POST /api/scene HTTP/1.1\r\nHost: {HOST}\r\n{rest}".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.slow
def test_a_table_that_finds_no_room_is_told_before_it_is_sent():
    def ahead(ticket):
        body = json.dumps({"ask": {"ticket": ticket, "size": MAX_FILE}})
        return json.loads(fetch(server, "/api/data.admit", body)[2])["reply"]["ahead"]

    with Server() as server:
        assert [*map(ahead, "abc")] == [None, None, 0]
        small = json.dumps({"ask": {"data": "eA=="}})
        assert [fetch(server, f"/api/data.put?ticket={ticket}", small)[0] for ticket in "ca"] == [503, 200]
        assert ahead("c") is None


def test_an_unknown_endpoint_and_a_students_mistake_have_their_own_status(server):
    assert fetch(server, "/api/nothing", b"{}")[0] == 404
    status, _, body = fetch(server, "/api/points", b'{"ask": {"text": "1 two", "label": 1}}')
    assert (status, json.loads(body)["refusal"]["line"]) == (422, 1)


@pytest.mark.parametrize(
    ("headers", "status"),
    [({}, 200), ({"Host": "svm.example.edu"}, 404), ({"X-Forwarded-For": "203.0.113.9"}, 404)],
)
def test_only_the_computer_itself_learns_its_addresses(server, headers, status):
    assert fetch(server, "/api/addresses", b'{"ask": {}}', headers)[0] == status


def answering(answer, **options):
    """The replies of a channel of one endpoint to the same request, sent twice."""
    channel = Channel({"q": Endpoint("q", Ask, int, answer, **options)})

    async def receive():
        return {"type": "http.request", "body": b'{"ask": {}}'}

    async def twice():
        scope = {"type": "http", "query_string": b"", "headers": [], "path_params": {"name": "q"}}
        replies = [await channel.respond(Request(scope, receive)) for _ in range(2)]
        return [(reply.status_code, json.loads(reply.body)) for reply in replies]

    return asyncio.run(twice())


@pytest.mark.parametrize(("private", "second"), [(False, 0), (True, 1)])
def test_a_private_reply_is_never_kept(private, second):
    counter = itertools.count()
    assert answering(lambda _: next(counter), private=private)[1] == (200, {"reply": second})


async def fail_while_waiting(_):
    return 1 // 0


@pytest.mark.parametrize("answer", [lambda _: 1 // 0, fail_while_waiting])
def test_our_own_error_is_told_apart_from_a_bad_request(answer, caplog):
    status, reply = answering(answer)[0]
    assert (status, reply["refusal"]["error"]) == (500, "failed")
    assert "ZeroDivisionError" in caplog.text
