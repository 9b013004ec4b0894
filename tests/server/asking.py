"""Asking an endpoint as a browser does: in this process, or of a real server."""

import asyncio
import http.client
import inspect
import json
from contextlib import closing, nullcontext

import msgspec

from svm_ui.server.endpoints import RefusedError, all_endpoints
from tests.browser.server import HOST


def ask(endpoint, /, **fields):
    """The reply as JSON values, or the fields of the refusal that say something."""
    name, _, ticket = endpoint.partition("?ticket=")
    entry, body = all_endpoints()[name], msgspec.json.encode(fields)
    try:
        with entry.uploads.receiving(ticket, len(body)) if entry.uploads else nullcontext():
            reply = entry(msgspec.json.decode(body, type=entry.ask))
            if inspect.isawaitable(reply):
                reply = asyncio.run(reply)
    except RefusedError as error:
        return {name: value for name, value in msgspec.to_builtins(error.refusal).items() if value}
    text = msgspec.json.encode(reply)
    # The browser's types are made from the declared one, so the reply must really be of that type.
    msgspec.json.decode(text, type=entry.reply)
    return json.loads(text)


def fetch(server, path, body=None, headers=None):
    """The status, headers and body of a GET, or with a body of a POST."""
    with closing(http.client.HTTPConnection(HOST, server.port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()
