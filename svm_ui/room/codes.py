"""A room's short code, which is only an alias for its id."""

import hashlib
import itertools
import re
import time

from svm_ui.room.relay import relay
from svm_ui.server.endpoints import Ask, Message, RefusedError, Token, endpoint

# Without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V, which look alike, or vowels, which spell words.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6
# A class's slips fit in the burst. After it, everyone together gets one wrong code a second.
BURST = 60
SECONDS_A_GUESS = 1.0

_forgiven_at = 0.0


async def claim(room: str) -> str:
    """The first free one of a sequence that the id fixes, so a room gets its code back after a restart."""
    for attempt in itertools.count():
        digest = hashlib.sha256(f"{room} {attempt}".encode()).digest()
        code = "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:LENGTH])
        if await relay().put(f"code:{code}", room, b"."):
            return code
    raise AssertionError


class AskRoom(Ask, frozen=True):
    code: Token


class FoundRoom(Message, frozen=True):
    room: str


@endpoint("room.find")
async def find(ask: AskRoom) -> FoundRoom:
    """Right codes wait too, or a refusal would tell a guesser as much as an answer does."""
    global _forgiven_at
    code, now = re.sub(r"[\s-]", "", ask.code).upper(), time.monotonic()
    if not re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code):
        raise RefusedError("bad_code")
    if _forgiven_at - now > BURST * SECONDS_A_GUESS:
        raise RefusedError("slow_down")
    _forgiven_at = max(_forgiven_at, now) + SECONDS_A_GUESS
    for room in await relay().all(f"code:{code}"):
        _forgiven_at -= SECONDS_A_GUESS
        return FoundRoom(room)
    raise RefusedError("unknown_code")
