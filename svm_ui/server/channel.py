"""The one way from a browser to Python: `POST api/<endpoint>`. Its other end is the canvas's channel.js."""

import asyncio
import hashlib
import inspect
import logging
import secrets
from contextlib import nullcontext
from functools import partial
from typing import Annotated, Any, Generic

import msgspec
from cachetools import TTLCache
from msgspec import Meta
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from svm_ui.server.endpoints import (
    MAX_BODY,
    A,
    Ask,
    Endpoint,
    Message,
    Refusal,
    RefusedError,
    Token,
    UnavailableError,
    all_endpoints,
)
from svm_ui.server.network import base_path, is_from_this_computer
from svm_ui.server.uploads import NoRoomError, Uploads
from svm_ui.server.waiting import ReplacedError, WaitingLine
from svm_ui.server.workload import one_at_a_time

# A reply is kept for the rest of the class, who open the same page, and for a resend that just missed it.
KEPT_BYTES = 8_000_000
KEPT_SECONDS = 120
# Large bodies other than tables, in bytes, from their first byte until they are answered.
MAX_ARRIVING = 15_000_000
# A phone that leaves the network says nothing, and must not keep its room.
SILENT_SECONDS = 30

_log = logging.getLogger(__name__)

Reply = tuple[int, bytes]


class Envelope(Message, Generic[A], frozen=True):
    """Each canvas has a random `slot`, where a later `turn` replaces an earlier one."""

    ask: A
    slot: Token = ""
    turn: Annotated[int, Meta(ge=0)] = 0


def _refuse(status: int, refusal: Refusal) -> Reply:
    return status, msgspec.json.encode({"refusal": refusal})


def _answer(endpoint: Endpoint[Any, Any], ask: Ask) -> Reply:
    has_file = any(isinstance(value, bytes) for value in msgspec.structs.astuple(ask))
    try:
        with one_at_a_time() if has_file else nullcontext():
            return 200, msgspec.json.encode({"reply": endpoint(ask)})
    except RefusedError as error:
        return _refuse(422, error.refusal)


async def _read(request: Request, limit: int) -> bytearray | None:
    """The body, or None as soon as it is too long."""
    body = bytearray()
    try:
        async with asyncio.timeout(SILENT_SECONDS) as silence:
            async for chunk in request.stream():
                silence.reschedule(asyncio.get_running_loop().time() + SILENT_SECONDS)
                body += chunk
                if len(body) > limit:
                    return None
    except TimeoutError:
        raise ClientDisconnect from None
    return body


class Channel:
    def __init__(self, endpoints: dict[str, Endpoint[Any, Any]]) -> None:
        self._endpoints = endpoints
        self._decoders = {
            name: msgspec.json.Decoder(Envelope.__class_getitem__(entry.ask))  # type: ignore[attr-defined]
            for name, entry in endpoints.items()
        }
        self._arriving = Uploads(MAX_ARRIVING)
        self._line: WaitingLine[Reply] = WaitingLine()
        self._kept: TTLCache[bytes, bytes] = TTLCache(KEPT_BYTES, KEPT_SECONDS, getsizeof=len)

    async def respond(self, request: Request) -> Response:
        try:
            status, body = await self._reply(request)
        except (ReplacedError, ClientDisconnect):
            return Response(status_code=409)
        except (UnavailableError, NoRoomError):
            return Response(status_code=503, headers={"Retry-After": "2"})
        return Response(body, status, {"Cache-Control": "no-store"}, "application/json")

    async def _reply(self, request: Request) -> Reply:
        endpoint = self._endpoints.get(request.path_params["name"])
        if endpoint is None or (endpoint.local and not is_from_this_computer(request)):
            return _refuse(404, Refusal("refused"))
        uploads, ticket = endpoint.uploads or self._arriving, request.query_params.get("ticket", "")
        declared = request.headers.get("content-length", "")
        size = int(declared) if declared.isdecimal() else uploads.promised(ticket) or endpoint.max_body
        if size > endpoint.max_body:
            return _refuse(413, Refusal("refused"))
        with uploads.receiving(ticket, size) if endpoint.uploads or size > MAX_BODY else nullcontext():
            return await self._receive(request, endpoint, size)

    async def _receive(self, request: Request, endpoint: Endpoint[Any, Any], limit: int) -> Reply:
        if (body := await _read(request, limit)) is None:
            return _refuse(413, Refusal("refused"))
        try:
            envelope, size = self._decoders[endpoint.name].decode(body), len(body)
        except (msgspec.DecodeError, UnicodeError) as error:
            return _refuse(400, Refusal("refused", text=ascii(str(error)[:200])))
        del body

        try:
            return await self._answer(endpoint, envelope, size)
        except RefusedError as error:
            return _refuse(422, error.refusal)
        except (ReplacedError, UnavailableError, NoRoomError):
            raise
        except Exception:
            _log.exception("The endpoint %s failed.", endpoint.name)
            return _refuse(500, Refusal("failed"))

    async def _answer(self, endpoint: Endpoint[Any, Any], envelope: Envelope[Any], size: int) -> Reply:
        if inspect.iscoroutinefunction(endpoint.answer):
            return 200, msgspec.json.encode({"reply": await endpoint(envelope.ask)})
        key = hashlib.blake2b(msgspec.json.encode((endpoint.name, envelope.ask.without_shortcuts()))).digest()
        slot = envelope.slot or secrets.token_hex()
        if (kept := self._kept.get(key)) is not None:
            self._line.leave(slot, envelope.turn)
            return 200, kept
        work = partial(_answer, endpoint, envelope.ask)
        status, reply = await self._line.join(slot, envelope.turn, key, work, size, envelope.ask.can_wait)
        if status == 200 and not endpoint.private and len(reply) < KEPT_BYTES // 4:
            self._kept[key] = reply
        return status, reply


def route() -> Route:
    channel = Channel(all_endpoints())
    return Route(f"{base_path()}api/{{name}}", channel.respond, methods=["POST"])
