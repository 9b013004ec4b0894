"""The page's questions. They import pandas and scikit-learn only when one is asked."""

import hashlib
import importlib
import logging
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from svm_ui.canvas.asks import Download
from svm_ui.server.lanes import AbandonedError, Lane, Report, Waiting
from svm_ui.server.questions import Ask, Message, Question, question, register
from svm_ui.your_data import messages as m
from svm_ui.your_data import shelves

A = TypeVar("A", bound=m.AskTable)

_log = logging.getLogger(__name__)
# A search takes seconds, and must not hold up those who only want to see their table.
_searches: Lane[m.Turn[Any]] = Lane("svm-search")
_others: Lane[m.Turn[Any]] = Lane("svm-table")


class AskPut(Ask, frozen=True):
    data: Annotated[bytes, Meta(max_length=m.MAX_FILE)]


class Stored(Message, frozen=True):
    digest: str


@question("data.put", max_body=m.MAX_FILE * 4 // 3 + 1000)
async def put(ask: AskPut) -> Stored:
    """Only someone who has the file knows its digest."""
    digest = hashlib.sha256(ask.data).hexdigest()
    shelves.files.put(digest, ask.data)
    return Stored(digest)


@question("data.keep")
async def keep(ask: m.AskTable) -> Stored:
    """The page is still open."""
    file = ask.source.file
    kept = file is not None and shelves.files.peek(file.digest) is not None
    shelves.worked.peek(("table", file, True))
    return Stored(file.digest if file and kept else "")


def _attempt(step: str, ask: m.AskTable, report: Report) -> m.Turn[Any]:
    module, name = step.split(".")
    answer: Callable[..., Any] = getattr(importlib.import_module(f"svm_ui.your_data.{module}"), name)
    from svm_ui.your_data.remarks import REFUSALS, refusal

    try:
        return m.Turn(answer(ask, report) if name == "search" else answer(ask))
    except REFUSALS as error:
        return m.Turn(fault=refusal(error))
    except (AbandonedError, shelves.ResendError):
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
        kept = shelves.replies if own else shelves.public_replies

        def work(report: Report) -> m.Turn[Any]:
            turn = _attempt(step, ask, report)
            kept.put(key, (turn, 3 * len(msgspec.json.encode(turn))))
            return turn

        if ask.source.file:  # Waiting in the queue counts as using it.
            shelves.files.peek(ask.source.file.digest)
        if found := kept.peek(key):
            return found[0]  # type: ignore[no-any-return]
        try:
            turn = await lane.turn(ask.who, key, work)
        except shelves.ResendError:
            return m.Turn(fault=m.Remark("resend", {}))
        return m.Turn(ahead=turn.ahead, share=turn.share) if isinstance(turn, Waiting) else turn

    register(Question(f"data.{step.split('.')[1]}", kind, m.Turn[reply], answer))  # type: ignore[valid-type]


_step("tables.outline", m.AskTable, m.Outline)
_step("training.split", m.AskSplit, m.Parted)
_step("training.grid", m.AskSearch, m.Searched)
_step("training.search", m.AskSearch, m.Searched, _searches)
_step("training.machine", m.AskMachine, m.SolvedDual)
_step("testing.test", m.AskFit, m.Tested)
_step("testing.typed", m.AskTyped, m.Classified)
_step("testing.second", m.AskSecond, m.Counted)
_step("downloads.download", m.AskDownload, Download)
