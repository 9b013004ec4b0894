"""What a browser may ask. A request carries all that its reply depends on, so any process can answer it.

    @endpoint("preset")
    def preset(ask: AskPreset) -> NewScene: ...

The annotations are the contract: requests are checked against them, and they give the browser its types.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from svm_ui.server.uploads import Uploads

# Every module in these may register endpoints. A browser can ask before any page has run, as after a restart.
PACKAGES = (
    "svm_ui.canvas",
    "svm_ui.course",
    "svm_ui.exercises",
    "svm_ui.handout",
    "svm_ui.homework",
    "svm_ui.hosting",
    "svm_ui.learn",
    "svm_ui.lecture",
    "svm_ui.room",
)
# It needs a library that may not be installed.
OPTIONAL = ("svm_ui.room.redis_relay",)

# Room for the largest scene with the support vectors of its fifteen machines.
MAX_BODY = 512_000

# Of a value in a link. Proxies commonly refuse a request line of more than 8 kB.
MAX_CODE = 7000

Token = Annotated[str, Meta(max_length=64)]
Code = Annotated[str, Meta(max_length=MAX_CODE)]


class Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="camel"):
    """Anything that crosses the channel."""


class Ask(Message, frozen=True):
    @property
    def can_wait(self) -> bool:
        """True for what is answered only while no gesture is waiting."""
        return False

    def without_shortcuts(self) -> "Ask":
        """The request without whatever only changes the time that it takes. Equal ones are answered once."""
        return self


class Refusal(Message, frozen=True):
    """Why there is no reply. `error` names a label, and `line` and `text` point at the student's input."""

    error: str
    line: int = 0
    text: str = ""


class RefusedError(ValueError):
    def __init__(self, error: str, *, line: int = 0, text: str = "") -> None:
        super().__init__(error)
        self.refusal = Refusal(error, line, text)


class UnavailableError(Exception):
    """There is no answer now, and the browser should ask again later."""


A = TypeVar("A", bound=Ask)
R = TypeVar("R")


@dataclass(frozen=True)
class Endpoint(Generic[A, R]):
    """A `local` one is answered only to the computer that runs the app. A `private` reply is never kept.

    Its requests take their memory from `uploads`, where it has its own.
    """

    name: str
    ask: type[A]
    reply: type[Any]
    answer: Callable[[A], R]
    local: bool = False
    private: bool = False
    max_body: int = MAX_BODY
    uploads: Uploads | None = None

    def __call__(self, ask: A) -> R:
        return self.answer(ask)


_registered: dict[str, Endpoint[Any, Any]] = {}


def register(entry: Endpoint[A, R]) -> Endpoint[A, R]:
    if _registered.setdefault(entry.name, entry) is not entry:
        raise ValueError(f"two endpoints are named {entry.name!r}")
    return entry


def endpoint(
    name: str,
    *,
    local: bool = False,
    private: bool = False,
    max_body: int = MAX_BODY,
    uploads: Uploads | None = None,
) -> Callable[[Callable[[A], R]], Endpoint[A, R]]:
    """Have a function answer at `api/<name>`. It runs outside any Streamlit session, in any thread.

    An `async` one only relays or waits. It runs on the event loop, outside the line and the cache.
    """

    def decorate(answer: Callable[[A], R]) -> Endpoint[A, R]:
        ask, reply = inspect.get_annotations(answer).values()
        return register(Endpoint(name, ask, reply, answer, local, private or local, max_body, uploads))

    return decorate


@cache
def all_endpoints() -> dict[str, Endpoint[Any, Any]]:
    # The rest of its folder needs scikit-learn, which takes 105 MB.
    importlib.import_module("svm_ui.your_data.asks")
    for package in PACKAGES:
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            if module.name not in OPTIONAL:
                importlib.import_module(module.name)
    return dict(sorted(_registered.items()))
