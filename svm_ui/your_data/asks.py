"""The page's endpoints. They import pandas and scikit-learn only when one is asked."""

import asyncio
import hashlib
import importlib
import logging
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from svm_ui.canvas.asks import Download
from svm_ui.server.endpoints import Ask, Endpoint, Message, Token, endpoint, register
from svm_ui.server.lanes import HOLD_SECONDS, AbandonedError, Lane, Report, Waiting
from svm_ui.server.uploads import body_size
from svm_ui.server.workload import one_at_a_time
from svm_ui.text import labels
from svm_ui.text.locales import Language
from svm_ui.your_data import caches
from svm_ui.your_data import messages as m

A = TypeVar("A", bound=m.AskTable)

_log = logging.getLogger(__name__)
# A search takes seconds, and must not hold up those who only want to see their table.
_searches: Lane[m.Turn[Any]] = Lane("svm-search")
_others: Lane[m.Turn[Any]] = Lane("svm-table")


class AskToSend(Ask, frozen=True):
    """For a file of this many bytes, which `data.put?ticket=` will bring."""

    ticket: Token
    size: Annotated[int, Meta(ge=0, le=m.MAX_FILE)]


class ToSend(Message, frozen=True):
    """`ahead` is None once the file may be sent."""

    ahead: int | None


class AskPut(Ask, frozen=True):
    data: Annotated[bytes, Meta(max_length=m.MAX_FILE)]


class Stored(Message, frozen=True):
    digest: str


@endpoint("data.admit")
async def admit(ask: AskToSend) -> ToSend:
    """The browser asks until there is room, and now and then while it sends."""
    if caches.files.wait(ask.ticket, body_size(ask.size)) is not None:
        await asyncio.sleep(HOLD_SECONDS)
    return ToSend(caches.files.wait(ask.ticket, body_size(ask.size)))


@endpoint("data.put", max_body=body_size(m.MAX_FILE), uploads=caches.files)
async def put(ask: AskPut) -> Stored:
    """Only someone who has the file knows its digest."""
    digest = hashlib.sha256(ask.data).hexdigest()
    caches.files.put(digest, ask.data)
    return Stored(digest)


@endpoint("data.keep")
async def keep(ask: m.AskTable) -> Stored:
    """The page is still open."""
    for key, _ in caches.samples.items():
        if isinstance(key, tuple) and ask.source in key:
            caches.samples.peek(key)
    file = ask.source.file
    return Stored(file.digest if file and caches.files.keep(file.digest) else "")


class AskWords(Ask, frozen=True):
    lang: Language


class TableWords(Message, frozen=True):
    labels: dict[str, str]
    most_bytes: int


@endpoint("data.words")
def words(ask: AskWords) -> TableWords:
    """What the playground may have to say of a table. It asks only once it is given one."""
    found = labels(ask.lang, "your_data").items()
    wanted = ("data.", "mark.", "note.", "refusal.", "plot.")
    return TableWords({key: label for key, label in found if key.startswith(wanted)}, m.MAX_FILE)


def _files_needed(ask: m.AskTable) -> list[m.Upload]:
    keys = [("sample", ask.source, ask.split), ("heading", ask.source)] if isinstance(ask, m.AskSplit) else []
    sampled = keys and all(map(caches.samples.peek, keys))
    return [file for file in (None if sampled else ask.source.file, getattr(ask, "second", None)) if file]


def _attempt(step: str, ask: m.AskTable, report: Report) -> m.Turn[Any]:
    module, name = step.split(".")
    answer: Callable[..., Any] = getattr(importlib.import_module(f"svm_ui.your_data.{module}"), name)
    from svm_ui.your_data.remarks import REFUSALS, refusal

    try:
        if name == "search":  # It lets others in between its folds.
            return m.Turn(answer(ask, report))
        with one_at_a_time():
            return m.Turn(answer(ask))
    except REFUSALS as error:
        return m.Turn(fault=refusal(error))
    except (AbandonedError, caches.ResendError):
        raise
    except Exception:
        _log.exception("The step %s failed.", step)
        return m.Turn(fault=m.Remark("failed", {}))


def _step(step: str, kind: type[A], reply: type, lane: Lane[m.Turn[Any]] = _others) -> None:
    """Have `<module>.<function>` of this folder answer at `data.<function>`, in its turn."""

    async def answer(ask: A) -> m.Turn[Any]:
        key = step, hashlib.sha256(msgspec.json.encode(replace(ask, who=""))).digest()
        own = (
            ask.source.file or ask.source.points or isinstance(ask, m.AskSecond | m.AskTyped | m.AskDownload)
        )
        kept = caches.replies if own else caches.public_replies

        def work(report: Report) -> m.Turn[Any]:
            turn = _attempt(step, ask, report)
            kept.put(key, (turn, 3 * len(msgspec.json.encode(turn))))
            return turn

        if found := kept.peek(key):
            return found[0]  # type: ignore[no-any-return]
        for file in _files_needed(ask):  # They keep their room while the job waits.
            caches.files.get(file.digest)
        try:
            turn = await lane.turn(ask.who, key, work)
        except caches.ResendError as error:
            return m.Turn(fault=m.Remark("resend", {"digest": str(error)}))
        return m.Turn(ahead=turn.ahead, share=turn.share) if isinstance(turn, Waiting) else turn

    register(Endpoint(f"data.{step.split('.')[1]}", kind, m.Turn[reply], answer))  # type: ignore[valid-type]


_step("training.outline", m.AskTable, m.Outline)
_step("training.split", m.AskSplit, m.Partition)
_step("pictures.picture", m.AskPicture, m.Picture)
_step("pictures.sketch", m.AskSketch, m.Flat)
_step("plotting.plot", m.AskPlot, m.Plotted)
_step("training.grid", m.AskSearch, m.Searched)
_step("training.search", m.AskSearch, m.Searched, _searches)
_step("machines.machine", m.AskMachine, m.SolvedDual)
_step("testing.test", m.AskTest, m.Tested)
_step("testing.typed", m.AskTyped, m.Classified)
_step("testing.second", m.AskSecond, m.Counted)
_step("downloads.download", m.AskDownload, Download)
