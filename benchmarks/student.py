"""A student who speaks to the server as the canvas does, and checks every answer."""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import msgspec
import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.steps import Step
from svm_ui.scene import Scene

# As in the canvas's latest.js, channel.js and backoff.js.
REST_SECONDS = 0.25
REPLACE_AFTER = 1.0
FIRST_PATIENCE, LONGEST_PATIENCE = 8.0, 50.0
FIRST_BACKOFF, LONGEST_BACKOFF = 0.5, 8.0
GIVE_UP_SECONDS = 120


@asynccontextmanager
async def page_open(url: str, page: str = "") -> AsyncIterator[aiohttp.ClientSession]:
    """A phone's six connections, and its Streamlit session once the page's script has run."""
    connections = aiohttp.TCPConnector(limit=7)
    async with (
        aiohttp.ClientSession(url, connector=connections) as http,
        http.ws_connect("/_stcore/stream", max_msg_size=0) as socket,
    ):
        run = BackMsg()
        run.rerun_script.query_string, run.rerun_script.page_name = "lang=pt", page
        await socket.send_bytes(run.SerializeToString())
        while not (message := ForwardMsg.FromString(await socket.receive_bytes())).HasField(
            "script_finished"
        ):
            assert not message.delta.new_element.HasField("exception")

        async def answer_pings() -> None:
            async for _ in socket:
                pass

        listening = asyncio.create_task(answer_pings())
        try:
            yield http
        finally:
            listening.cancel()


@dataclass
class Student:
    """A gesture's wait ends when the screen is up to date with it, or with a later one."""

    name: str
    step: Step
    waits: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    statuses: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.scene = self.step.scene
        self._chance = random.Random(self.name)
        self._earlier: Scene | None = None
        self._following: asyncio.Task[None] | None = None
        self._turns = itertools.count()
        self._starts: dict[str, list[tuple[float, float, float]]] = {}

    def move(self) -> Scene:
        """Drag one point a little."""
        self._earlier = self.scene
        if self.step.fixed:
            self.scene = self.scene.but(probe=(self._chance.uniform(-1, 1), self._chance.uniform(-1, 1)))
            return self.scene
        points = list(self.scene.points)
        i = self._chance.randrange(len(points))
        x1, x2 = (round(x + self._chance.uniform(-0.5, 0.5), 2) for x in points[i][:2])
        points[i] = (x1, x2, points[i][2])
        self.scene = self.scene.but(points=tuple(points))
        return self.scene

    async def attend(self, http: aiohttp.ClientSession, seconds: float, every: float) -> None:
        """Keep the pace on average, in step with nobody, whether or not the answers keep up."""
        began = time.perf_counter()
        pending: list[float] = []
        flight: asyncio.Task[None] | None = None
        sent = 0.0

        async def catch_up(count: int) -> None:
            await self.ask(http)
            self.waits += [time.perf_counter() - made for made in pending[:count]]
            del pending[:count]

        for count in range(round(seconds / every)):
            await asyncio.sleep(began + (count + self._chance.random()) * every - time.perf_counter())
            pending.append(time.perf_counter())
            if flight:
                await asyncio.wait([flight], timeout=max(0, sent + REPLACE_AFTER - time.perf_counter()))
                if not flight.cancel():
                    flight.result()
            self.move()
            flight, sent = asyncio.create_task(catch_up(len(pending))), time.perf_counter()
        try:
            await asyncio.wait_for(flight or asyncio.sleep(0), GIVE_UP_SECONDS)
        except TimeoutError:
            self.faults.append(f"{self.name} was never answered")

    async def ask(self, http: aiohttp.ClientSession) -> None:
        scene, step = self.scene, self.step
        ask: dict[str, Any] = {"scene": scene, "lang": "pt", "starts": self._starts}
        if step.part:
            ask |= {
                "lesson": step.page,
                "part": step.part,
                "earlier": self._earlier if step.compares else None,
            }
        if self._following:
            self._following.cancel()
        body = msgspec.json.encode({"ask": ask, "slot": self.name, "turn": next(self._turns)})
        silences = failures = 0
        while True:
            try:
                async with (
                    asyncio.timeout(self._jittered(FIRST_PATIENCE, LONGEST_PATIENCE, silences)),
                    http.post("/api/step" if step.part else "/api/scene", data=body) as response,
                ):
                    if response.status != 503:
                        message = msgspec.json.decode(await response.read())
                        if (
                            step.part
                            and "reply" in message
                            and (step.frames or message["reply"]["extra"]["partial"])
                        ):
                            self._following = asyncio.create_task(self._ask_for_the_rest(http, ask))
                        return self._check(scene, message)
            except TimeoutError:
                silences += 1
                continue
            except aiohttp.ClientConnectionError:
                pass
            await asyncio.sleep(self._jittered(FIRST_BACKOFF, LONGEST_BACKOFF, failures))
            failures += 1

    async def _ask_for_the_rest(self, http: aiohttp.ClientSession, ask: dict[str, Any]) -> None:
        """Sweeps and frames. Nobody's wait includes them, but they take their share of the server."""
        await asyncio.sleep(REST_SECONDS)
        body = {"ask": ask | {"whole": True}, "slot": f"{self.name}+", "turn": next(self._turns)}
        with suppress(aiohttp.ClientError, RuntimeError):
            async with http.post("/api/step", data=msgspec.json.encode(body)) as response:
                await response.read()

    def _jittered(self, first: float, longest: float, tries: int) -> float:
        return float(min(first * 2**tries, longest) * random.uniform(0.5, 1))

    def _check(self, scene: Scene, message: dict[str, Any]) -> None:
        """The answer is this scene's only if its α and b give its y·f on these very points."""
        if "reply" not in message:
            return self.faults.append(f"{self.name} was refused: {message}")
        answer = message["reply"]["answer"] or {"status": "none"}
        self.statuses.add(answer["status"])
        if answer["status"] != "solved":
            return None
        # A browser sends its preview's α. These are the last answer's, which is a poorer guess.
        pairs = zip(scene.points, answer["alpha"], strict=True)
        self._starts = {"": [(x1, x2, alpha) for (x1, x2, _), alpha in pairs if alpha]}
        X, y = scene.X, scene.y
        yf = y * (scene.kernel_function(X, X) @ (y * answer["alpha"]) + answer["b"])
        if scene.kernel != "polynomial" and not np.allclose(yf, answer["yf"], atol=1e-6):
            self.faults.append(f"{self.name} got the answer to another scene")
        return None
