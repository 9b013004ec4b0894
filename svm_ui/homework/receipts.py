"""What a student hands in: a number and answers, never a mark. docs/formats.md describes it."""

import base64
import binascii
import re
import zlib
from itertools import islice
from typing import Annotated

import msgspec
from msgspec import Meta

from svm_core.exercises.catalogue import MAX_PROBLEMS, CodeError, student_number
from svm_ui.exercises.codes import Assignment, deflate, inflate
from svm_ui.exercises.posed import Moves
from svm_ui.view.form import Answers

VERSION = 1
MAX_RECEIPT = 20_000
MAX_RECEIPTS = 1_000
MAX_NAME = 100
# The characters of a set's id that a receipt carries.
SET_MARK = 12

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_RECEIPT)]
Work = Annotated[list[Answers | Moves], Meta(max_length=MAX_PROBLEMS)]

_START = re.compile(r"SVM\d{1,3}\.", re.I)
# Mail and chat programs break a long word across lines, and may quote it.
_GAP = r"[\s>\u200b\u00ad]"
_WHOLE = re.compile(rf"SVM\d+\.\w+\.[^.]+\.(?:{_GAP}*[0-9a-f]){{8}}", re.I)


class Receipt(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    set: str
    name: Name
    work: Work


def set_of(assignment: Assignment) -> str:
    return assignment.id[:SET_MARK]


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.upper().encode()):08x}"


def write(student: str, receipt: Receipt) -> str:
    # Base32 has no character that a form, a spreadsheet or a chat program would treat as formatting.
    body = f"SVM{VERSION}.{student}.{base64.b32encode(deflate(receipt)).decode().rstrip('=').lower()}"
    return f"{body}.{_checksum(body)}"


def find(text: str) -> list[str]:
    """All that starts like a receipt, whole or not. It stops once there are too many."""
    starts = [found.start() for found in islice(_START.finditer(text), MAX_RECEIPTS + 1)]
    pieces = [text[a:b][: 2 * MAX_RECEIPT] for a, b in zip(starts, [*starts[1:], None], strict=False)]
    wholes = ((_WHOLE.match(piece), piece) for piece in pieces)
    return [
        (re.sub(_GAP, "", whole[0]) if whole else piece.split()[0])[:MAX_RECEIPT] for whole, piece in wholes
    ]


def whose(text: str) -> str:
    """The number that a receipt claims, even a damaged one."""
    found = re.match(r"SVM\d+\.(\w{1,20})\.", text, re.I | re.A)
    return student_number(found[1].replace("_", "0")) if found else ""


def _parts(text: str) -> re.Match[str] | None:
    found = re.fullmatch(r"(SVM(\d{1,3})\.[0-9A-Z]{1,20}\.([^.]+))\.([0-9a-f]{8})", text, re.I | re.A)
    return found if found and text.isascii() and _checksum(found[1]) == found[4].lower() else None


def is_whole(text: str) -> bool:
    return _parts(text) is not None


def read(text: str) -> Receipt:
    """Raises `CodeError`."""
    if not (found := _parts(text)):
        raise CodeError("damaged")
    if int(found[2]) != VERSION:
        raise CodeError("version")
    try:
        return inflate(base64.b32decode(found[3] + "=" * (-len(found[3]) % 8), casefold=True), Receipt)
    except binascii.Error:
        raise CodeError("damaged") from None
