"""A teacher and students who speak to a room as their browsers do. The benchmark uses them too."""

import hashlib
import secrets

import aiohttp
import msgspec

from svm_ui.course.catalogue import edition
from svm_ui.course.lesson import RECAP
from svm_ui.course.outline import stops

SHOWING = {
    **{"page": "idea", "part": "lines", "problem": "", "upcoming": "", "scene": None, "sent": 0},
    "prompt": {"key": "q/0", "topic": "q", "kind": "choice", "index": 0, "state": "open"},
    **dict.fromkeys(("paused", "roaming", "asksNumber", "ended"), False),
}
SEAT = {"turn": 0, "number": "", "responses": {}, "left": False, "remote": False, "commands": []}
BALLOT = {"question": "Which?", "options": ["this", "that", "neither"], "right": 1}


def vote(option):
    return {"type": "choice", "option": option}


def line(w1, w2, b):
    return {"type": "line", "w": [w1, w2], "b": b}


def goal(done=False, stuck=False, tried=False):
    return {"type": "goal", "done": done, "stuck": stuck, "tried": tried}


def a_round(kind, responses, **fields):
    blank = {"topic": "q", "number": 0, "title": "Q", "problem": "", "scene": None, "choice": None}
    return blank | {"kind": kind, "responses": responses} | fields


def whole_course(size):
    """A request for a summary, after everyone has responded at every step and to four checks a recap."""
    seats = [f"{k:012x}" for k in range(size)]
    responses = {
        "goal": lambda k: goal(done=k % 3 > 0, tried=True),
        "choice": lambda k: vote(k % 3),
        "line": lambda k: line(-(0.5**0.5), 0.5**0.5, k / 777),
        "typed": lambda k: {"type": "typed", "tries": [[["-1", "1", f"{k}/7"], ["3/√2"], ["0"]]] * 2},
        "point": lambda k: {"type": "point", "point": [k / 100, k % 7, k % 2 or -1]},
        "tune": lambda k: {"type": "tune", "stops": [k % 11, k % 7]},
    }
    rounds = []
    for stop in (stop for stop in stops("en") if stop.part):
        step = edition(stop.page, "en").steps[stop.part]
        own = {seat: responses[step.response](k) for k, seat in enumerate(seats)}
        about = (
            {"scene": msgspec.to_builtins(step.start)}
            if step.response in {"line", "typed"}
            else {"choice": BALLOT}
        )
        for index in range(4 if stop.part == RECAP else 1):
            rounds.append(a_round(step.response, own, topic=f"{stop.id}/{step.response}/{index}", **about))
    roster = {seat: str(20260000 + k) for k, seat in enumerate(seats)}
    return {"roster": roster, "simulated": [], "rounds": rounds, "lang": "pt"}


class Teacher:
    """`post(name, ask)` is a coroutine that returns the reply or the refusal."""

    def __init__(self, post, rehearsal=False):
        self.post = post
        self.secret = secrets.token_hex()
        self.room = hashlib.sha256(self.secret.encode()).hexdigest()
        self.ask = {
            **{"secret": self.secret, "revision": 0, "rehearsal": rehearsal, "showing": SHOWING},
            "access": {"admitted": None, "pairing": False, "remote": ""},
            **{"feedback": {"results": {}, "uncounted": {}}, "preview": None, "received": {}},
        }
        self.seen = ""

    async def tell(self, showing=(), access=(), **fields):
        self.ask["showing"] = self.ask["showing"] | dict(showing)
        self.ask["access"] = self.ask["access"] | dict(access)
        self.ask |= {"revision": self.ask["revision"] + 1, **fields}
        self.seen = ""
        return await self.wait()

    async def wait(self):
        reply = await self.post("room.lead", self.ask | {"seen": self.seen})
        self.seen = reply.get("seen", "")
        seats = {name: view["seat"] for name, view in reply.get("seats", {}).items()}
        self.ask["received"] = {
            name: seat["turn"] for name, seat in seats.items() if seat["responses"] or seat["left"]
        }
        return reply


class Phone:
    def __init__(self, post, room):
        self.post = post
        self.ask = {"room": room, "token": secrets.token_hex(), "seat": SEAT}
        self.seen = self.id = ""

    async def tell(self, **seat):
        self.ask["seat"] = self.ask["seat"] | {"turn": self.ask["seat"]["turn"] + 1, **seat}
        self.seen = ""
        return await self.wait()

    async def vote(self, option):
        return await self.tell(responses={"q/0": vote(option)})

    async def wait(self):
        reply = await self.post("room.follow", self.ask | {"seen": self.seen})
        self.seen, self.id = reply.get("seen", ""), reply.get("id", self.id)
        admission = reply.get("admission", reply)
        if admission.get("received", 0) >= self.ask["seat"]["turn"]:
            self.ask["seat"] = self.ask["seat"] | {"responses": {}}
        return admission


def over_http(session, url):
    """`post` for a real server, through an aiohttp session."""

    async def send(name, ask):
        async with session.post(f"{url}/api/{name}", json={"ask": ask}) as response:
            return await response.json()

    async def post(name, ask):
        try:
            message = await send(name, ask)
        except aiohttp.ClientConnectionError:
            # The server closed an idle connection just as it was reused. A browser, too, sends again.
            message = await send(name, ask)
        return message.get("reply") or message["refusal"]

    return post
