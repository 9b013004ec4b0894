"""Finding the receipts in whatever a teacher has: files, a zip, a form's spreadsheet, or pasted text."""

import html
import re
import threading
import zipfile
from collections.abc import Iterable

from svm_core.numerics.pacing import checkpoint
from svm_core.tables.decoding import as_text
from svm_core.tables.notes import TableError
from svm_core.tables.workbook import COMPOUND_FILE, WORKBOOK_PARTS, ZIP, workbook_rows
from svm_ui.homework import receipts
from svm_ui.homework.columns import limited, splittings
from svm_ui.homework.forms import MAX_SOURCE, FormColumns, Found, in_rows
from svm_ui.homework.unpacking import UnreadableError, open_zip, unpack
from svm_ui.server.endpoints import RefusedError
from svm_ui.server.workload import stand_aside

MAX_FILE = 5_000_000
MAX_UNPACKED = 20_000_000
MAX_ENTRIES = 2_000
MAX_DEPTH = 3
# Each takes a process of its own.
MAX_WORKBOOKS = 5
# Reading a text takes up to twenty times its size in memory, so those larger than this take turns.
SMALL_TEXT = 200_000

_HIDDEN = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_MARKUP = re.compile(r"</(p|div|span|body|w:t|text:p)>")
_BREAK = re.compile(r"</(p|div|w:p|text:p|td)>|<br")
_ZIP_ENTRY = b"PK\x01\x02"
_ODT = b"mimetypeapplication/vnd.oasis.opendocument.text"

_one_large_text = threading.Lock()


class TooLargeError(Exception):
    """Past a limit, once it is unpacked."""


def _whole(texts: Iterable[str]) -> int:
    return sum(map(receipts.is_whole, texts))


def _shortened(path: str) -> str:
    """Its start says who sent it, and its end which file it is."""
    half = MAX_SOURCE // 2
    return path if len(path) <= MAX_SOURCE else f"{path[:half]}…{path[1 - half :]}"


class _Gatherer:
    """It counts what has been unpacked, over all the archives within one file."""

    def __init__(self) -> None:
        self.bytes = self.entries = self.workbooks = 0
        self.forms: dict[str, FormColumns] = {}

    def in_file(self, source: str, data: bytes, depth: int) -> list[Found]:
        checkpoint()
        if data.startswith(ZIP):
            found = self._in_zip(source, data, depth)
        elif data.startswith(COMPOUND_FILE):
            found = self._in_workbook(source, data)
        elif len(data) <= SMALL_TEXT:
            found = self._in_text(source, data)
        else:
            stand_aside()
            with _one_large_text:
                found = self._in_text(source, data)
        return found or [Found(source)]

    def _taken(self, found: list[Found], form: FormColumns | None) -> list[Found]:
        if form:
            self.forms[form.id] = form
        return found

    def _in_text(self, source: str, data: bytes) -> list[Found]:
        text = (as_text(data) or "").replace("\0", "")
        if not (texts := receipts.find(text)) and not _MARKUP.search(text):
            return []
        if len(texts) > receipts.MAX_RECEIPTS:
            return [Found(source, text=text) for text in texts]
        # A form's export may have markup in its cells, and a letter may have commas.
        tables = [
            (found, form)
            for found, form in (in_rows(source, rows) for rows in splittings(text))
            if form and any(one.text and any(one.cells) for one in found)
            if _whole(one.text for one in found) >= _whole(texts)
        ]
        if tables and not text.lstrip().startswith("<"):
            return self._taken(*max(tables, key=lambda table: table[1].number is not None))
        return [Found(source, text=text) for text in receipts.find(_without_markup(text))]

    def _in_workbook(self, source: str, data: bytes) -> list[Found]:
        self.workbooks += 1
        if self.workbooks > MAX_WORKBOOKS:
            raise TooLargeError
        stand_aside()
        try:
            rows = limited(workbook_rows(data))
        except TableError as error:
            if error.code == "empty":
                return []
            raise (UnreadableError if error.code == "bad_workbook" else TooLargeError) from None
        return self._taken(*in_rows(source, rows))

    def _in_zip(self, source: str, data: bytes, depth: int) -> list[Found]:
        # Merely listing a zip takes memory for each entry, those of the Word files that it stores too.
        if depth >= MAX_DEPTH or data.count(_ZIP_ENTRY) > 20 * MAX_ENTRIES:
            raise TooLargeError
        archive = open_zip(data)
        entries = [one for one in archive.infolist() if one.filename[-1:] != "/"]
        entries = [one for one in entries if not _HIDDEN.search(one.filename)]
        names = {entry.filename for entry in entries}
        document = "content.xml" if _ODT in data[:100] else "word/document.xml"
        if document in names:
            self._allow(entries := [archive.getinfo(document)])
            return self._in_entry(source, archive, entries[0], depth + 1)
        if WORKBOOK_PARTS & names:
            return self._in_workbook(source, data)
        self._allow(entries)
        found: list[Found] = []
        for entry in entries:
            name = _shortened(f"{source}/{entry.filename}" if depth else entry.filename)
            # One student's file must not keep the rest of the class from being marked.
            try:
                found += self._in_entry(name, archive, entry, depth + 1)
            except (TooLargeError, UnreadableError) as error:
                found.append(Found(name, fault="large" if isinstance(error, TooLargeError) else "unreadable"))
            if len(found) > receipts.MAX_RECEIPTS:
                break
        return found

    def _allow(self, entries: list[zipfile.ZipInfo]) -> None:
        size = sum(entry.file_size for entry in entries if entry.file_size <= MAX_FILE)
        if self.entries + len(entries) > MAX_ENTRIES or self.bytes + size > MAX_UNPACKED:
            raise TooLargeError
        self.entries += len(entries)
        self.bytes += size

    def _in_entry(
        self, name: str, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, depth: int
    ) -> list[Found]:
        if entry.file_size > MAX_FILE:
            raise TooLargeError
        return self.in_file(name, unpack(archive, entry), depth)


def _without_markup(text: str) -> str:
    if not _MARKUP.search(text):
        return text
    return html.unescape(re.sub(r"<[^<>]*>", "", _BREAK.sub(r"\n\g<0>", text)))


def gather(source: str, data: bytes) -> tuple[list[Found], list[FormColumns]]:
    """Every file and row gives at least one entry, so that none is dropped in silence."""
    gatherer = _Gatherer()
    try:
        found = gatherer.in_file(source, data, 0)
    except TooLargeError:
        raise RefusedError("big_zip") from None
    except UnreadableError:
        raise RefusedError("bad_file") from None
    if len(found) > receipts.MAX_RECEIPTS:
        raise RefusedError("many_receipts")
    if all(one.fault for one in found):
        raise RefusedError("big_zip" if found[0].fault == "large" else "bad_file")
    return found, [*gatherer.forms.values()]
