"""A student on a real websocket, who speaks to Streamlit as the canvas does and checks every answer."""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

import msgspec
import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from svm_ui.scene import Scene

RESEND_SECONDS = 2
GIVE_UP_SECONDS = 60


@dataclass
class Student:
    name: str
    scene: Scene
    waits: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    statuses: set[str] = field(default_factory=set)
    _cached: set[str] = field(default_factory=set)
    _widget: str = ""
    _setup: str = ""

    async def attend(self, url: str, seconds: float, every: float) -> None:
        """Open the playground, then move a point every so often."""
        chance = random.Random(self.name)
        await asyncio.sleep(chance.uniform(0, every))
        async with connect(
            url.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None
        ) as socket:
            await self._send(socket, None)
            self._setup = (await self._hear(socket, None))["version"]
            await self._gesture(socket, "open")
            self.waits.clear()
            began = time.perf_counter()
            for count in range(round(seconds / every)):
                # Each student keeps the pace on average, and nobody keeps step with another.
                await asyncio.sleep(began + (count + chance.random()) * every - time.perf_counter())
                if time.perf_counter() - began > seconds + every:
                    break
                points = list(self.scene.points)
                i = chance.randrange(len(points))
                x1, x2 = (round(x + chance.uniform(-0.5, 0.5), 2) for x in points[i][:2])
                points[i] = (x1, x2, points[i][2])
                self.scene = self.scene.but(points=tuple(points))
                await self._gesture(socket, str(count))

    async def _gesture(self, socket: ClientConnection, count: str) -> None:
        name = f"{self.name}-{count}"
        request = {"id": name, "origin": "", "setup": self._setup, "scene": msgspec.to_builtins(self.scene)}
        began = time.perf_counter()
        for tries in range(GIVE_UP_SECONDS // RESEND_SECONDS):
            await self._send(socket, request | {"tries": tries})
            try:
                data = await asyncio.wait_for(self._hear(socket, name), RESEND_SECONDS)
            except TimeoutError:
                continue
            self.waits.append(time.perf_counter() - began)
            self._check(data["reply"]["answer"])
            return
        self.faults.append(f"{name} was never answered")

    def _check(self, answer: dict[str, Any]) -> None:
        """The answer is this scene's only if its α and b give its y·f on these very points."""
        self.statuses.add(answer["status"])
        if answer["status"] != "solved" or self.scene.kernel != "rbf":
            return
        X, y = self.scene.X, self.scene.y
        yf = y * (self.scene.K(X, X) @ (y * answer["alpha"]) + answer["b"])
        if not np.allclose(yf, answer["yf"], atol=1e-6):
            self.faults.append(f"{self.name} got the answer to another scene")

    async def _send(self, socket: ClientConnection, request: dict[str, Any] | None) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.query_string = "lang=pt"
        state.cached_message_hashes.extend(self._cached)
        if request:
            state.widget_states.widgets.add(id=self._widget, json_value=json.dumps({"request": request}))
        await socket.send(message.SerializeToString())

    async def _hear(self, socket: ClientConnection, name: str | None) -> dict[str, Any]:
        while True:
            message = ForwardMsg.FromString(await socket.recv(decode=False))
            element = message.delta.new_element
            if element.HasField("exception"):
                self.faults.append(element.exception.message)
            if element.HasField("bidi_component"):
                self._widget = element.bidi_component.id
                data: dict[str, Any] = json.loads(json.loads(element.bidi_component.json)["json"])
                reply = data.get("reply", {}).get("id")
                if reply == name:
                    return data
                if reply and not reply.startswith(f"{self.name}-"):
                    self.faults.append(f"{self.name} got the reply {reply}")
            elif message.metadata.cacheable:
                self._cached.add(message.hash)
