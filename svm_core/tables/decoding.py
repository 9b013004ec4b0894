"""From bytes to text, refusing what is plainly something else."""

import io
import re
from collections.abc import Iterator

import charset_normalizer

from svm_core.numerics.pacing import checkpoint
from svm_core.tables.limits import MAX_LINES
from svm_core.tables.notes import TableError

GUESSED = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
ENCODINGS = ("utf-8", "cp1252", "utf-16", "mac-roman", "cp850")

SIGNATURES = {
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"\x1f\x8b": "gzip",
    b"Rar!": "RAR",
    b"7z\xbc\xaf": "7z",
    b"PAR1\x15": "Parquet",
    b"SQLite format": "SQLite",
    b"\xfd7zXZ": "xz",
    b"{\\rtf": "RTF",
}
MARKUP = {
    "HTML": re.compile(r"\s*<(!doctype html|html|head|body|table|meta|div|style)\b", re.IGNORECASE),
    "XML": re.compile(r"\s*<(\?xml|svg)\b"),
    "JSON": re.compile(r'\s*(\{\s*"|\[\s*[\[{])'),
}
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Padding, DOS's end-of-file mark, zero-width spaces and the marks left by joining files.
INVISIBLE = "\x00\x1a\u200b\ufeff"
# Random bytes are 10% control characters; text has a stray one at most.
MAX_CONTROL_SHARE = 0.03
HEAD = 4096
BATCH_CHARACTERS = 20_000


def _guess(data: bytes) -> charset_normalizer.CharsetMatch | None:
    return charset_normalizer.from_bytes(data, cp_isolation=GUESSED, threshold=1.0).best()


def as_text(data: bytes) -> str | None:
    """None where the bytes are not text."""
    found = _guess(data)
    return None if found is None else str(found)


def decode(data: bytes, encoding: str | None, max_lines: int = MAX_LINES) -> tuple[bytes, str]:
    """The text as UTF-8, and the encoding that it came in."""
    for signature, kind in SIGNATURES.items():
        if data.startswith(signature):
            raise TableError("other_format", kind=kind)
    if encoding:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise TableError("wrong_encoding", encoding=encoding) from None
    elif (found := _guess(data)) is None:
        raise TableError("binary")
    else:
        text, encoding = str(found), found.encoding.replace("_", "-")
    head = text[:HEAD].lstrip("\ufeff")
    if len(CONTROL.findall(head)) > 1 + MAX_CONTROL_SHARE * len(head):
        raise TableError("binary")
    for kind, pattern in MARKUP.items():
        if pattern.match(head):
            raise TableError("other_format", kind=kind)
    if (count := max(text.count("\n"), text.count("\r"))) > max_lines:
        raise TableError("too_many_lines", count=count, limit=max_lines)
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text.encode(), encoding


def lines_of(text: bytes) -> Iterator[str]:
    """Lines ended in any system's way, one at a time."""
    file = io.TextIOWrapper(io.BytesIO(text), encoding="utf-8")
    while lines := file.readlines(BATCH_CHARACTERS):
        checkpoint()
        yield from lines
